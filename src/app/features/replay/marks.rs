//! Runs the solver along the replay, and goes to the guesses and wrong flags that it finds.

use bevy::prelude::*;

use super::Playback;
use crate::{
    app::{
        core::{AppSystems, GameState, JobRunner, Localization, Notices},
        game::{ExplainMove, Replay, RewindReplay},
    },
    record::{
        Hesitation,
        review::{self, ReviewMark},
    },
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReviewMarks>();
    app.add_observer(next_mark.run_if(resource_exists::<Playback>));
    app.add_observer(select_mark);
    app.add_systems(OnEnter(GameState::Restarting), start_review);
    app.add_systems(Update, finish_review.in_set(AppSystems::RunSolver));
}

#[derive(Resource, Default)]
pub struct ReviewMarks {
    pub list: Vec<ReviewMark>,
    pub(super) hesitations: Vec<Hesitation>,
    job: Option<Job<Vec<ReviewMark>>>,
    /// The event of the mark that was last gone to.
    selected: Option<usize>,
}

impl ReviewMarks {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}

#[derive(Event, Clone)]
pub(super) struct NextMark;

/// Goes to the mark at this event of the record, and has it explained.
#[derive(Event)]
pub(super) struct SelectMark(pub usize);

fn start_review(replay: Option<Res<Replay>>, mut marks: ResMut<ReviewMarks>) {
    let hesitations = replay.iter().flat_map(|it| Hesitation::longest_in(it.record())).collect();
    let job = replay.map(|replay| {
        let record = replay.record().clone();
        Job::new(|mut work| async move { review::marks(&record, &mut work).await })
    });
    *marks = ReviewMarks { job, hesitations, ..default() };
}

fn finish_review(mut marks: ResMut<ReviewMarks>, mut jobs: JobRunner) {
    let Some(job) = &mut marks.bypass_change_detection().job else { return };
    if let Some(list) = jobs.run(job) {
        (marks.list, marks.job) = (list, None);
    }
}

fn next_mark(
    _: On<NextMark>,
    replay: Res<Replay>,
    marks: Res<ReviewMarks>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let is_ahead = |mark: &&ReviewMark| {
        mark.event > replay.next()
            || (mark.event == replay.next() && marks.selected != Some(mark.event))
    };
    match marks.list.iter().find(is_ahead).or(marks.list.first()) {
        Some(mark) => commands.trigger(SelectMark(mark.event)),
        None if marks.is_thinking() => notices.inform(words.get("status-thinking")),
        None => notices.inform(words.get("notice-no-marks")),
    }
}

fn select_mark(select: On<SelectMark>, mut marks: ResMut<ReviewMarks>, mut commands: Commands) {
    marks.bypass_change_detection().selected = Some(select.0);
    commands.trigger(RewindReplay(select.0));
    commands.trigger(ExplainMove(select.0));
}
