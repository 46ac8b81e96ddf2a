//! The tutorial: a small game, played step by step, in which no move can lose.

mod offer;
mod script;

use bevy::prelude::*;

use self::script::Step;
use crate::{
    app::{
        coach::{Highlights, HintGoal, Voices},
        core::{AppSystems, Navigation, Preferences},
        game::{
            AllowMove, CloseExercise, Exercise, ExerciseClosed, MoveTried, OpenExercise, Restart,
            Session,
        },
        input::{Fingers, TouchMode},
        persistence::Learned,
        widgets::{Arrangement, Priority, StatusBar, StatusLine, Tone},
    },
    record::{drill::unproved, learning::Entry},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Tutorial>;
    app.add_plugins(offer::plugin);
    app.add_observer(start_tutorial);
    app.add_observer(judge_move.run_if(is_on));
    app.add_observer(leave_tutorial);
    app.add_observer(|_: On<ExerciseClosed>, mut commands: Commands| {
        commands.remove_resource::<Tutorial>();
    });
    app.add_systems(
        Update,
        (
            (point_at_cells, notice_resting_thumb).in_set(AppSystems::RunSolver),
            show_step.in_set(AppSystems::AmendStatus),
        )
            .run_if(is_on),
    );
}

#[derive(Event, Clone)]
pub struct StartTutorial;

#[derive(Event, Clone)]
struct LeaveTutorial {
    to_play: bool,
}

/// It exists while the tutorial is on the board.
#[derive(Resource, Default)]
struct Tutorial {
    /// The player has picked out a number, which leaves no trace on the board.
    has_read: bool,
    /// The key of why the last move was not made.
    refusal: Option<&'static str>,
}

fn start_tutorial(_: On<StartTutorial>, preferences: Res<Preferences>, mut commands: Commands) {
    commands.trigger(Learned(Entry::TutorialOpened));
    commands.trigger(OpenExercise {
        record: script::record(preferences.ending),
        title: "tutorial",
        is_timed: false,
        on_restart: StartTutorial.into(),
    });
    commands.init_resource::<Tutorial>();
    // Its sentences say that a tap opens.
    commands.run_system_cached(|mut touch: ResMut<TouchMode>| touch.tap_flags = false);
}

fn judge_move(
    tried: On<MoveTried>,
    exercise: Res<Exercise>,
    mut tutorial: ResMut<Tutorial>,
    mut commands: Commands,
) {
    let (action, game) = (tried.0, exercise.session().game());
    let step = Step::of(game, tutorial.has_read);
    tutorial.refusal = match (step, action, game.number(action.cell())) {
        (Step::Won, ..) => return,
        (Step::Open, ..) => (action != Move::Open(script::START)).then_some("tutorial-not-start"),
        // The second half of a double click on the first cell lands here.
        (Step::Read, _, Some(0)) => return,
        (Step::Read, _, number) => (number != Some(2)).then_some("tutorial-not-two"),
        (_, Move::Mark(..), _) => unproved(game, action).map(|_| "tutorial-not-mine"),
        // The first opening proves every cell of this board.
        _ if unproved(game, action).is_some() => Some("tutorial-is-mine"),
        _ => step.skips_deduction(game, action).then_some("tutorial-not-yet"),
    };
    if tutorial.refusal.is_none() {
        tutorial.has_read |= step == Step::Read;
        commands.trigger(AllowMove(action));
    }
}

/// A long press needs one finger alone, and here there is no switch to flag by a tap.
fn notice_resting_thumb(
    fingers: Res<Fingers>,
    exercise: Res<Exercise>,
    mut tutorial: ResMut<Tutorial>,
) {
    if fingers.count() > 1 && Step::of(exercise.session().game(), tutorial.has_read) == Step::Flag {
        tutorial.refusal = Some("tutorial-one-finger");
    }
}

fn leave_tutorial(
    leave: On<LeaveTutorial>,
    own: Res<Session>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    navigation.close_all();
    commands.trigger(CloseExercise);
    if leave.to_play && own.game().status().is_over() {
        commands.trigger(Restart);
    }
}

fn point_at_cells(
    tutorial: Res<Tutorial>,
    exercise: Res<Exercise>,
    voices: Voices,
    mut highlights: ResMut<Highlights>,
    mut goal: ResMut<HintGoal>,
) {
    let game = exercise.session().game();
    let step = Step::of(game, tutorial.has_read);
    goal.0 = step.answer(game);
    let drawing = step.page(game, voices.drawn()).drawing;
    if highlights.backdrop.as_ref() != Some(&drawing) {
        highlights.backdrop = Some(drawing);
    }
}

fn show_step(
    tutorial: Res<Tutorial>,
    exercise: Res<Exercise>,
    voices: Voices,
    mut bar: ResMut<StatusBar>,
) {
    let game = exercise.session().game();
    let step = Step::of(game, tutorial.has_read);
    let detail = tutorial.refusal.map(|key| voices.words.get(key)).unwrap_or_default();
    let tone = if tutorial.refusal.is_some() { Tone::Correcting } else { Tone::Plain };
    let mut status = StatusLine {
        spoken: Some(format!("{detail}\n{}", step.page(game, voices.spoken()).text).trim().into()),
        detail,
        step: Some((step as usize + 1, Step::COUNT)),
        ..StatusLine::new(Arrangement::Prose, step.page(game, voices.drawn()).text, tone)
    };
    if step == Step::Won {
        status = status.with_main("tutorial-play", LeaveTutorial { to_play: true });
    }
    bar.offer(Priority::Mode, status.closed_by(LeaveTutorial { to_play: false }));
}
