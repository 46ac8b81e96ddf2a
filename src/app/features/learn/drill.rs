//! Runs a drill: judges each move, and notes how the first answer went.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    app::{
        coach::{ActiveExplanation, Finale, Highlights, HintGoal, Lesson},
        core::{Clock, Entropy, Handler, pattern_title},
        game::{
            AllowMove, Exercise, ExerciseClosed, HelpGiven, MoveMade, MoveTried, OpenExercise,
            Scoreboard, StopClock,
        },
        persistence::{Learned, LearningProgress},
    },
    record::{
        drill::{Drill, unproved},
        learning::{Attempt, Entry},
        review::MistakeId,
    },
    solver::{
        Analysis,
        explanation::{Drawing, Explanation},
        proof::{Goal, Pattern},
    },
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<ActiveDrill>;
    app.add_observer(start_drill);
    app.add_observer(open_drill);
    app.add_observer(judge_move.run_if(is_on));
    app.add_observer(check_solved.run_if(is_on));
    app.add_observer(count_help_as_miss.run_if(is_on));
    app.add_observer(|_: On<ExerciseClosed>, mut commands: Commands| {
        commands.remove_resource::<ActiveDrill>();
    });
}

#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum StartDrill {
    Of(Pattern),
    Mixed,
}

/// It exists while a drill is on the board.
#[derive(Resource)]
pub struct ActiveDrill {
    pub drill: Drill,
    pub(super) source: Source,
    /// It starts the next one.
    pub(super) next: Handler,
    /// Whether the first answer was right and unaided, and its time.
    pub(super) answer: Option<(bool, u32)>,
    pub(super) is_solved: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Generated { seed: u64, is_mixed: bool },
    Mistake(MistakeId),
}

#[derive(Event)]
pub(super) struct OpenDrill {
    pub drill: Drill,
    pub source: Source,
    pub next: Handler,
}

fn start_drill(
    start: On<StartDrill>,
    progress: Res<LearningProgress>,
    mut entropy: ResMut<Entropy>,
    mut commands: Commands,
) {
    let pattern = match *start {
        StartDrill::Of(pattern) => pattern,
        StartDrill::Mixed => progress.pick(&mut Xoshiro256PlusPlus::seed_from_u64(entropy.draw())),
    };
    let seed = entropy.draw();
    let source = Source::Generated { seed, is_mixed: *start == StartDrill::Mixed };
    commands.trigger(OpenDrill {
        drill: Drill::generated(pattern, seed),
        source,
        next: (*start).into(),
    });
}

fn open_drill(open: On<OpenDrill>, mut commands: Commands) {
    let (drill, source, next) = (open.drill.clone(), open.source, open.next.clone());
    let title = match source {
        Source::Generated { is_mixed: false, .. } => pattern_title(drill.pattern),
        Source::Generated { is_mixed: true, .. } => "drill-mixed",
        Source::Mistake(_) => "mistakes",
    };
    commands.trigger(OpenExercise {
        record: drill.record.clone(),
        title,
        is_timed: true,
        on_restart: next.clone(),
    });
    commands.insert_resource(ActiveDrill { drill, source, next, answer: None, is_solved: false });
    commands.run_system_cached(show_area);
}

fn show_area(
    active: Res<ActiveDrill>,
    mut highlights: ResMut<Highlights>,
    mut goal: ResMut<HintGoal>,
) {
    goal.0 = active.drill.missed;
    let area = active.drill.area.filter(|_| !active.is_solved);
    highlights.backdrop = area.map(|_| Drawing { frame: area, extent: area, ..default() });
}

fn judge_move(
    tried: On<MoveTried>,
    active: Res<ActiveDrill>,
    exercise: Res<Exercise>,
    mut explanation: ResMut<ActiveExplanation>,
    mut commands: Commands,
) {
    let game = exercise.session().game();
    let Some(judgement) = unproved(game, tried.0) else {
        return commands.trigger(AllowMove(tried.0));
    };
    commands.run_system_cached_with(note_answer, false);

    // A mistake stays on the board, to be solved now that it has been explained.
    let finale = match active.source {
        Source::Generated { .. } => Some(Finale("drill-next", active.next.clone())),
        Source::Mistake(_) => None,
    };
    let missed = active.drill.missed.filter(|_| !active.is_solved);
    let (game, goal) = (game.clone(), missed.map_or(Goal::AnyDeduction, Goal::Cell));
    explanation.begin(Job::new(|mut work| async move {
        let (analysis, view) = Analysis::of_game(&game, &mut work).await?;
        let explanation = Explanation::review(view, &analysis, judgement, goal, &mut work).await;
        Some(Lesson { explanation, finale })
    }));
}

fn check_solved(
    _: On<MoveMade>,
    mut active: ResMut<ActiveDrill>,
    exercise: Res<Exercise>,
    mut commands: Commands,
) {
    if !active.is_solved && active.drill.is_solved(exercise.session().game()) {
        active.is_solved = true;
        commands.run_system_cached_with(note_answer, true);
        commands.run_system_cached(show_area);
    }
}

fn count_help_as_miss(_: On<HelpGiven>, mut commands: Commands) {
    commands.run_system_cached_with(note_answer, false);
}

/// Only the first answer counts.
fn note_answer(
    In(right): In<bool>,
    mut active: ResMut<ActiveDrill>,
    scoreboard: Res<Scoreboard>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if active.answer.is_some() {
        return;
    }
    let ms = scoreboard.stopwatch.ms(clock.now());
    active.answer = Some((right, ms));
    commands.trigger(StopClock);
    match active.source {
        Source::Generated { seed, .. } => {
            let attempt =
                Attempt { at: clock.wall_ms(), pattern: active.drill.pattern, seed, right, ms };
            commands.trigger(Learned(Entry::Drill(attempt)));
        }
        Source::Mistake(id) if right => commands.trigger(Learned(Entry::Solved(id))),
        Source::Mistake(_) => {}
    }
}
