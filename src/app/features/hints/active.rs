//! The explanation that is being worked out or shown. It ends whenever the position changes.

use bevy::prelude::*;

use super::{CloseHint, NextHint};
use crate::{
    app::{
        board::CellIndex,
        coach::{Highlights, Voices},
        core::{AppSystems, Clock, GameState, Localization, Notices, Pacing},
        game::{
            Dealing, ExplainMove, HelpGiven, MakeGesture, PauseGame, ResumeGame, SeekReplay,
            ShownGame,
        },
        input::Cursor,
    },
    record::review,
    rules::{Cell, Game, Gesture, Mark, Status},
    solver::{
        Analysis, Fact,
        explanation::{Advice, Explanation, Page},
        proof::Goal,
    },
    support::work::{Job, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveHint>();
    app.add_observer(next_hint);
    app.add_observer(explain_move);
    app.add_observer(close_on::<CloseHint>);
    app.add_observer(close_on::<SeekReplay>);
    app.add_systems(
        Update,
        (start_thinking, finish_thinking, write_pages).chain().in_set(AppSystems::RunSolver),
    );
}

#[derive(Resource, Default)]
pub struct ActiveHint {
    /// It is taken up after this frame's moves, which would otherwise end it at once.
    asked: Option<Question>,
    job: Option<Job<Option<Explanation>>>,
    explanation: Option<Explanation>,
    /// Each page as it is shown, and its text as it is spoken.
    pages: Vec<(Page, String)>,
    page: usize,
}

enum Question {
    Hint,
    /// Of the move that is this event of the record.
    Review(usize),
}

/// The move that a hint comes to.
#[derive(Clone, Copy)]
pub(super) enum Advised {
    Open(Cell),
    Flag(Cell),
    Unflag(Cell),
}

impl ActiveHint {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn page(&self) -> Option<&(Page, String)> {
        self.pages.get(self.page)
    }

    pub fn is_on_first_page(&self) -> bool {
        self.page == 0
    }

    pub fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.pages.len()
    }

    /// A review advises nothing.
    pub(super) fn advised(&self) -> Option<Advised> {
        let hint = self.explanation.as_ref().filter(|it| it.judgement.is_none())?;
        let (cell, is_mine) = match hint.advice {
            Advice::Proof(ref proof) => (proof.cell, proof.is == Fact::Mine),
            Advice::Guess(guess) => (guess.cell, false),
            Advice::Nothing => return None,
        };
        Some(match (hint.view.is_flagged(cell), is_mine) {
            (true, _) => Advised::Unflag(cell),
            (false, true) => Advised::Flag(cell),
            (false, false) => Advised::Open(cell),
        })
    }
}

fn next_hint(
    _: On<NextHint>,
    shown: ShownGame,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    dealing: Res<Dealing>,
    mut hint: ResMut<ActiveHint>,
    mut commands: Commands,
) {
    if shown.is_replay() {
        commands.trigger(PauseGame { since: clock.now() });
    } else {
        commands.trigger(ResumeGame);
    }
    // If a pause hid the page, resuming only brings it back.
    let was_hidden = *state == GameState::Paused && hint.page().is_some();
    if was_hidden || hint.is_thinking() || dealing.is_busy() {
        return;
    }
    if hint.page().is_none() {
        hint.asked = Some(Question::Hint);
    } else if hint.is_on_last_page() {
        if let Some(advised) = hint.advised() {
            make_move(advised, shown.game(), &mut commands);
        }
        *hint = default();
    } else {
        hint.page += 1;
    }
}

fn make_move(advised: Advised, game: &Game, commands: &mut Commands) {
    let (gesture, cell) = match advised {
        Advised::Open(cell) => (Gesture::Open, cell),
        Advised::Flag(cell) | Advised::Unflag(cell) => (Gesture::Flag, cell),
    };
    let made = MakeGesture { gesture, cell, options: default() };
    // The first flag gesture on a question mark only clears it.
    if gesture == Gesture::Flag && game.mark(cell) == Some(Mark::Question) {
        commands.trigger(made);
    }
    commands.trigger(made);
}

fn explain_move(explain: On<ExplainMove>, mut hint: ResMut<ActiveHint>) {
    hint.asked = Some(Question::Review(explain.0));
}

fn close_on<E: Event>(_: On<E>, mut hint: ResMut<ActiveHint>) {
    *hint = default();
}

fn start_thinking(
    cells: Res<CellIndex>,
    cursor: Res<Cursor>,
    shown: ShownGame,
    state: Res<State<GameState>>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut hint: ResMut<ActiveHint>,
) {
    if cells.is_changed() {
        *hint = ActiveHint { asked: hint.asked.take(), ..default() };
    }
    let Some(asked) = hint.bypass_change_detection().asked.take() else { return };
    let reviewed = match (asked, shown.game().status()) {
        (Question::Review(event), _) => Some(event),
        (Question::Hint, Status::Lost(_)) => shown.last_event(),
        (Question::Hint, Status::Playing) if *state != GameState::Paused => None,
        (Question::Hint, Status::Ready) => {
            return notices.inform(words.get("notice-hint-too-early"));
        }
        (Question::Hint, _) => return,
    };
    let job = match reviewed {
        Some(event) => {
            let record = shown.record().clone();
            Job::new(|mut work| async move { review::explain(&record, event, &mut work).await })
        }
        None => Job::new(|work| find_hint(shown.game().clone(), cursor.0, work)),
    };
    notices.dismiss();
    *hint = ActiveHint { job: Some(job), ..default() };
}

async fn find_hint(game: Game, near: Cell, mut work: Work) -> Option<Explanation> {
    let (analysis, view) = Analysis::of_game(&game, &mut work).await?;
    // The last flag stakes the game on all the others, so it is advised only if they are proved.
    let is_unproved = |cell| view.is_flagged(cell) && analysis.fact(cell) != Some(Fact::Mine);
    let may_lose = game.next_flag_decides() && game.size().cells().any(is_unproved);
    let goal = if may_lose { Goal::Safe } else { Goal::AnyDeduction };
    let advice = Advice::toward(goal, &view, &analysis, near, &mut work).await;
    Some(Explanation { view, advice, judgement: None })
}

fn finish_thinking(
    mut hint: ResMut<ActiveHint>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let Some(job) = &mut hint.bypass_change_detection().job else { return };
    if let Some(explanation) = pacing.run(job) {
        *hint = ActiveHint { explanation, ..default() };
        commands.trigger(HelpGiven);
    }
}

fn write_pages(
    voices: Voices,
    mut hint: ResMut<ActiveHint>,
    mut highlights: ResMut<Highlights>,
    mut cursor: ResMut<Cursor>,
) {
    if !hint.is_changed() && !voices.words.is_changed() {
        return;
    }
    if let Some(explanation) = &hint.explanation {
        let (shown, spoken) =
            (explanation.pages(voices.drawn()), explanation.pages(voices.spoken()));
        hint.pages = shown.into_iter().zip(spoken.into_iter().map(|page| page.text)).collect();
    }
    highlights.page = hint.page().map(|(page, _)| page.drawing.clone());
    if let Some(Advised::Open(cell) | Advised::Flag(cell) | Advised::Unflag(cell)) = hint.advised()
        && hint.is_on_last_page()
    {
        cursor.0 = cell;
    }
}
