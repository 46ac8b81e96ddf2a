//! Works out a hint, and makes its moves if the player wants them made.

use bevy::prelude::*;

use super::AskForHint;
use crate::{
    app::{
        coach::{ActiveExplanation, Finale, HintGoal, Lesson, TurnPage},
        core::{Clock, GameState, Localization, Notices},
        game::{Dealing, ExplainMove, MakeGesture, PauseGame, ResumeGame, ShownGame},
        input::Cursor,
    },
    rules::{Cell, Ending, Game, Gesture, Mark, Status, View},
    solver::{
        Analysis, Fact,
        explanation::{Advice, Explanation},
        proof::Goal,
    },
    support::work::{Job, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_hint);
    app.add_observer(follow_advice);
}

#[derive(Event, Clone)]
struct FollowAdvice(Vec<(Gesture, Cell)>);

fn ask_for_hint(
    ask: On<AskForHint>,
    shown: ShownGame,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    dealing: Res<Dealing>,
    active: Res<ActiveExplanation>,
    mut commands: Commands,
) {
    if shown.is_replay() {
        commands.trigger(PauseGame { since: clock.now() });
    } else {
        commands.trigger(ResumeGame);
    }
    // If a pause hid the page, resuming only brings it back.
    if dealing.is_busy() || (*state == GameState::Paused && active.is_active()) {
        return;
    }
    if !active.is_active() {
        commands.run_system_cached(start_thinking);
    }
    commands.trigger(if *ask == AskForHint::Answer { TurnPage::ToAnswer } else { TurnPage::Next });
}

fn start_thinking(
    shown: ShownGame,
    (cursor, goal): (Res<Cursor>, Res<HintGoal>),
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut active: ResMut<ActiveExplanation>,
    mut commands: Commands,
) {
    match (shown.game().status(), shown.last_event()) {
        (Status::Ready, _) => notices.inform(words.get("notice-hint-too-early")),
        (Status::Playing, _) => {
            let (game, can_move) = (shown.game().clone(), !shown.is_replay());
            active.begin(Job::new(|work| find_hint(game, cursor.0, goal.0, can_move, work)));
        }
        (Status::Lost(_), Some(event)) => commands.trigger(ExplainMove(event)),
        _ => {}
    }
}

async fn find_hint(
    game: Game,
    near: Cell,
    asked: Option<Cell>,
    can_move: bool,
    mut work: Work,
) -> Option<Lesson> {
    let (analysis, view) = Analysis::of_game(&game, &mut work).await?;
    // The last flag stakes the game on all the others, so it is advised only if they are proved.
    let is_unproved = |cell| view.is_flagged(cell) && analysis.fact(cell) != Some(Fact::Mine);
    let has_unproved_flags = game.size().cells().any(is_unproved);
    let may_lose = game.next_flag_decides() && has_unproved_flags;
    let is_open_question = |cell| match analysis.fact(cell) {
        Some(Fact::Mine) => !view.is_flagged(cell),
        fact => fact.is_some(),
    };
    let goal = match asked {
        _ if may_lose => Goal::Safe,
        Some(cell) if is_open_question(cell) => Goal::Cell(cell),
        _ => Goal::AnyDeduction,
    };
    let advice = Advice::toward(goal, &view, &analysis, near, &mut work).await;

    let most_flags = match (game.options().ending, game.mines_left()) {
        (Ending::LastFlag, left @ 1..) if has_unproved_flags => left as usize - 1,
        _ => usize::MAX,
    };
    let finale = finale(&advice, &game, &view, most_flags);
    Some(Lesson {
        explanation: Explanation::hint(view, advice),
        finale: finale.filter(|_| can_move),
    })
}

/// The moves that the advice comes to. Wrong flags are taken off, and then that is all.
fn finale(advice: &Advice, game: &Game, view: &View, most_flags: usize) -> Option<Finale> {
    let (safe, mut mines) = match advice {
        Advice::Proof(proof) => (proof.proved_as(Fact::Safe), proof.proved_as(Fact::Mine)),
        Advice::Guess(guess) => (vec![guess.cell], Vec::new()),
        Advice::Nothing => return None,
    };
    let is_flagged = |cell: &Cell| game.mark(*cell) == Some(Mark::Flag);
    let wrong_flags: Vec<_> = safe.iter().copied().filter(is_flagged).collect();
    mines.retain(|cell| !is_flagged(cell));
    mines.truncate(most_flags);
    let (label, to_open, to_flag) = match (safe.len(), mines.len()) {
        _ if !wrong_flags.is_empty() => ("hint-unflag", Vec::new(), wrong_flags),
        (1, 0) => ("hint-open", safe, mines),
        (_, 0) => ("hint-open-all", safe, mines),
        (0, 1) => ("hint-flag", safe, mines),
        (0, _) => ("hint-flag-all", safe, mines),
        _ => ("hint-play-all", safe, mines),
    };
    let mut gestures: Vec<_> = to_open.into_iter().map(|cell| (Gesture::Open, cell)).collect();
    if let Advice::Proof(proof) = advice
        && let Some(number) = proof.chord(view).filter(|_| gestures.len() > 1)
    {
        gestures = vec![(Gesture::Chord, number)];
    }
    for cell in to_flag {
        // The first flag gesture on a question mark only clears it.
        if game.mark(cell) == Some(Mark::Question) {
            gestures.push((Gesture::Flag, cell));
        }
        gestures.push((Gesture::Flag, cell));
    }
    Some(Finale(label, FollowAdvice(gestures).into()))
}

fn follow_advice(advice: On<FollowAdvice>, mut commands: Commands) {
    for &(gesture, cell) in &advice.0 {
        commands.run_system_cached_with(make_unless_open, (gesture, cell));
    }
}

/// An earlier cell's flood may have opened it, and a wasted click would count against the player.
fn make_unless_open(
    In((gesture, cell)): In<(Gesture, Cell)>,
    shown: ShownGame,
    mut commands: Commands,
) {
    if gesture == Gesture::Chord || !shown.game().is_open(cell) {
        commands.trigger(MakeGesture { gesture, cell, options: default() });
    }
}
