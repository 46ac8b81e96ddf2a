//! Puts each frame's news into words. It knows cells only by their [`Look`].

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, ecs::system::SystemParam, prelude::*};

use super::Speech;
use crate::{
    app::old::{
        Flow,
        board::{Cells, Look},
        coach::OddsOverlay,
        core::{clock::Clock, preferences::Localization, state::GameState},
        game::{Jumped, MoveMade, Scoreboard},
        input::{Cursor, Focus},
        ui::{Action, Banner, Screen, UiRoot},
        view::Viewport,
    },
    rules::{Cell, Move, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>();
    app.add_observer(tell_move);
    app.add_observer(tell_jump);
    app.add_observer(answer);
    app.add_systems(OnEnter(GameState::Restarting), tell_new_game);
    app.add_systems(
        Update,
        (tell_page, tell_cursor, tell_status, speak).chain().in_set(Flow::Speak),
    );
}

/// Something that the player asks to hear.
#[derive(Event, Clone, Copy)]
pub enum Question {
    Neighbors,
    Progress,
}

/// The sentences of this frame.
#[derive(Resource, Default, Deref, DerefMut)]
struct News(Vec<String>);

#[derive(SystemParam)]
struct Narrator<'w, 's> {
    words: Res<'w, Localization>,
    cells: Cells<'w, 's>,
    viewport: Res<'w, Viewport>,
    scoreboard: Res<'w, Scoreboard>,
    overlay: Res<'w, OddsOverlay>,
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
        match self.overlay.percent(cell, look) {
            Some(percent) => {
                self.words.with("look-odds", [("look", name.into()), ("percent", percent.into())])
            }
            None => name,
        }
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

fn tell_new_game(scoreboard: Res<Scoreboard>, words: Res<Localization>, mut news: ResMut<News>) {
    let (size, mines) = (scoreboard.mode.board.size(), scoreboard.mode.board.mines());
    let board =
        [("width", size.width.into()), ("height", size.height.into()), ("mines", mines.into())];
    let is_new = scoreboard.status == Status::Ready;
    news.push(words.with(if is_new { "say-new-game" } else { "say-game" }, board));
}

fn tell_move(made: On<MoveMade>, narrator: Narrator, mut news: ResMut<News>) {
    match (made.action, narrator.cells.look(made.action.cell())) {
        (Move::Mark(..), Some(Look::Number(_))) => news.push(narrator.words.get("say-no-change")),
        (Move::Mark(..), _) => news.push(narrator.counter()),
        _ if made.opened == 0 => news.push(narrator.words.get("say-no-change")),
        _ => news.push(narrator.words.with("say-opened", [("count", made.opened.into())])),
    }
}

fn tell_jump(jumped: On<Jumped>, words: Res<Localization>, mut news: ResMut<News>) {
    if !jumped.covered.is_empty() {
        news.push(words.with("say-covered", [("count", jumped.covered.len().into())]));
    }
}

fn answer(
    question: On<Question>,
    narrator: Narrator,
    cursor: Res<Cursor>,
    clock: Res<Clock>,
    mut news: ResMut<News>,
) {
    const WAYS: [[&str; 3]; 3] = [
        ["up-left", "up", "up-right"],
        ["left", "here", "right"],
        ["down-left", "down", "down-right"],
    ];
    let Narrator { words, viewport, scoreboard, .. } = &narrator;
    match *question {
        Question::Neighbors => {
            let center = viewport.drawn(cursor.0);
            news.extend(viewport.drawn_size().neighbors(center).map(|place| {
                let way =
                    WAYS[usize::from(place.y + 1 - center.y)][usize::from(place.x + 1 - center.x)];
                let look = narrator.look(viewport.drawn(place));
                words.with("say-neighbor", [("way", way.into()), ("look", look.into())])
            }));
        }
        Question::Progress => {
            let seconds = scoreboard.stopwatch.elapsed(clock.now()).as_secs();
            let time = words.with("say-time", [("seconds", seconds.into())]);
            news.extend([narrator.counter(), time, narrator.cell(cursor.0)]);
        }
    }
}

/// Reads out a page's text when it opens, and after that whatever text is new on it.
fn tell_page(
    screen: Res<Screen>,
    root: Single<Entity, Added<UiRoot>>,
    children: Query<&Children>,
    nodes: Query<&AccessibilityNode>,
    mut news: ResMut<News>,
    mut told: Local<Vec<String>>,
) {
    let prose = nodes.iter_many(children.iter_descendants_depth_first(*root));
    let prose = prose.filter(|node| node.role() == Role::Label).filter_map(|node| node.value());
    let texts: Vec<_> = prose.filter(|text| !text.is_empty()).map(String::from).collect();
    news.extend(texts.iter().filter(|text| screen.is_changed() || !told.contains(text)).cloned());
    *told = texts;
}

fn tell_cursor(cursor: Res<Cursor>, focus: Res<Focus>, narrator: Narrator, mut news: ResMut<News>) {
    if cursor.is_changed() && focus.is_visibly_on(Action::Board) {
        news.push(narrator.cell(cursor.0));
    }
}

fn tell_status(
    banner: Res<Banner>,
    screen: Res<Screen>,
    mut news: ResMut<News>,
    mut told: Local<String>,
) {
    let shown = || format!("{}\n{}", banner.headline, banner.detail).trim().into();
    let text = banner.spoken.clone().unwrap_or_else(shown);
    if *screen == Screen::Board && text != *told {
        news.extend((!text.is_empty()).then(|| text.clone()));
        *told = text;
    }
}

fn speak(mut news: ResMut<News>, mut speech: ResMut<Speech>) {
    if !news.is_empty() {
        speech.0 = std::mem::take(&mut news.0).join("\n");
    }
}
