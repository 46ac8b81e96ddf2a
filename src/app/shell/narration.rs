//! Puts the board into words. It knows cells only by their [`Look`], so it cannot give a mine away.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::speech::News;
use crate::{
    app::{
        board::{CellNotes, Cells, Look, Viewport},
        core::{AppSystems, Clock, GameState, Localization},
        game::{Jumped, MoveMade, PencilChanged, Replay, Scoreboard},
        input::{AddBinding, Binding, Cursor, Focus, Scope},
        widgets::StatusBar,
    },
    rules::{Cell, Move, Status},
    solver::Fact,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StrokeMade>();
    app.add_observer(tell_move);
    app.add_observer(tell_jump);
    app.add_observer(note_pencil);
    app.add_observer(tell_neighbors);
    app.add_observer(tell_progress);
    app.add_systems(OnEnter(GameState::Restarting), tell_new_game);
    app.add_systems(Update, (tell_cursor, tell_stroke).chain().in_set(AppSystems::Describe));
    app.add_binding(Binding::navigation("key-neighbors", Scope::Minefield).on('r', SayNeighbors));
    app.add_binding(Binding::navigation("key-progress", Scope::Board).on('i', SayProgress));
}

#[derive(Event, Clone)]
struct SayNeighbors;

#[derive(Event, Clone)]
struct SayProgress;

#[derive(Message)]
struct StrokeMade(Cell);

#[derive(SystemParam)]
struct Narrator<'w, 's> {
    words: Res<'w, Localization>,
    cells: Cells<'w, 's>,
    notes: Res<'w, CellNotes>,
    viewport: Res<'w, Viewport>,
    scoreboard: Res<'w, Scoreboard>,
}

impl Narrator<'_, '_> {
    fn look(&self, cell: Cell) -> String {
        let look = self.cells.look(cell).unwrap_or(Look::Covered);
        let name = match look {
            Look::Number(0) => self.words.get("look-empty"),
            Look::Number(number) => number.to_string(),
            Look::Covered => self.words.get("look-covered"),
            Look::Flag => self.words.get("look-flag"),
            Look::Question => self.words.get("look-question"),
            Look::Mine => self.words.get("look-mine"),
            Look::HitMine => self.words.get("look-hit-mine"),
            Look::WrongFlag => self.words.get("look-wrong-flag"),
        };
        let pencil = match self.cells.pencil(cell) {
            Some(Fact::Safe) => Some("look-pencil-safe"),
            Some(Fact::Mine) => Some("look-pencil-mine"),
            None => self.cells.is_contradicted(cell).then_some("look-contradicted"),
        };
        let drawn = self.notes.0.as_ref().and_then(|note| note(cell, look, &self.words));
        pencil.map(|key| self.words.get(key)).into_iter().chain(drawn).fold(name, |name, note| {
            self.words.with("look-noted", [("look", name.into()), ("note", note.into())])
        })
    }

    /// Rows and columns are counted from 1, as the board is drawn.
    fn cell(&self, cell: Cell) -> String {
        let Cell { x, y } = self.viewport.drawn(cell);
        let place =
            [("look", self.look(cell).into()), ("row", (y + 1).into()), ("column", (x + 1).into())];
        self.words.with("say-cell", place)
    }

    fn counter(&self) -> String {
        self.words.with("say-counter", [("count", self.scoreboard.mines_left.into())])
    }
}

fn tell_new_game(
    scoreboard: Res<Scoreboard>,
    replay: Option<Res<Replay>>,
    words: Res<Localization>,
    mut news: ResMut<News>,
) {
    let key = if scoreboard.status == Status::Ready && replay.is_none() {
        "say-new-game"
    } else {
        "say-game"
    };
    news.push(words.with_board(key, scoreboard.mode.board));
}

fn tell_move(made: On<MoveMade>, narrator: Narrator, mut news: ResMut<News>) {
    news.push(match (made.action, narrator.cells.look(made.action.cell())) {
        (Move::Mark(..), Some(Look::Number(_))) => narrator.words.get("say-no-change"),
        (Move::Mark(..), _) => narrator.counter(),
        _ if made.opened == 0 => narrator.words.get("say-no-change"),
        _ => narrator.words.with("say-opened", [("count", made.opened.into())]),
    });
}

fn tell_jump(jumped: On<Jumped>, words: Res<Localization>, mut news: ResMut<News>) {
    if !jumped.covered.is_empty() {
        news.push(words.with("say-covered", [("count", jumped.covered.len().into())]));
    }
}

/// The cell, and any number that its mark contradicts.
fn tell_stroke(mut strokes: MessageReader<StrokeMade>, narrator: Narrator, mut news: ResMut<News>) {
    for &StrokeMade(cell) in strokes.read() {
        let numbers = narrator.cells.size().neighbors(cell);
        news.push(narrator.look(cell));
        news.extend(
            numbers.filter(|&it| narrator.cells.is_contradicted(it)).map(|it| narrator.cell(it)),
        );
    }
}

/// The cells have their marks only after this event, so a stroke is told later in the frame.
fn note_pencil(changed: On<PencilChanged>, mut strokes: MessageWriter<StrokeMade>) {
    if let [(cell, _)] = changed.0[..] {
        strokes.write(StrokeMade(cell));
    }
}

fn tell_neighbors(
    _: On<SayNeighbors>,
    narrator: Narrator,
    cursor: Res<Cursor>,
    mut news: ResMut<News>,
) {
    const WAYS: [[&str; 3]; 3] = [
        ["up-left", "up", "up-right"],
        ["left", "here", "right"],
        ["down-left", "down", "down-right"],
    ];
    let Narrator { words, viewport, .. } = &narrator;
    let center = viewport.drawn(cursor.0);
    for place in viewport.drawn_size().neighbors(center) {
        let way = WAYS[usize::from(place.y + 1 - center.y)][usize::from(place.x + 1 - center.x)];
        let look = narrator.look(viewport.drawn(place));
        news.push(words.with("say-neighbor", [("way", way.into()), ("look", look.into())]));
    }
}

fn tell_progress(
    _: On<SayProgress>,
    narrator: Narrator,
    cursor: Res<Cursor>,
    clock: Res<Clock>,
    state: Res<State<GameState>>,
    bar: Res<StatusBar>,
    mut news: ResMut<News>,
) {
    let Narrator { words, scoreboard, .. } = &narrator;
    match state.get() {
        GameState::Paused => news.push(words.get("status-paused")),
        GameState::Won | GameState::Lost => news.push(bar.game.headline.clone()),
        _ => {}
    }
    let seconds = scoreboard.stopwatch.elapsed(clock.now()).as_secs();
    news.extend([narrator.counter(), words.with("say-time", [("seconds", seconds.into())])]);
    // A paused board is hidden from the ear too.
    if *state != GameState::Paused {
        news.push(narrator.cell(cursor.0));
    }
}

fn tell_cursor(cursor: Res<Cursor>, focus: Focus, narrator: Narrator, mut news: ResMut<News>) {
    if cursor.is_changed() && focus.shows_cursor() {
        news.push(narrator.cell(cursor.0));
    }
}
