//! Runs the solver along a replay, and goes to the moves that it remarks on.

use std::sync::Arc;

use bevy::prelude::*;

use super::Explain;
use crate::{
    app::old::{
        Flow,
        core::{pacing::Pacing, preferences::Localization, state::GameState},
        game::{Playback, Request, Requests, Transport},
        ui::{Action, Notice, Scrub},
    },
    record::review::{self, ReviewMark},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReviewMarks>();
    app.add_observer(go_to_next_remark);
    app.add_observer(scrub);
    app.add_systems(OnEnter(GameState::Restarting), start_review);
    app.add_systems(Update, finish_review.in_set(Flow::Think));
}

#[derive(Resource, Default)]
pub struct ReviewMarks {
    pub list: Vec<ReviewMark>,
    job: Option<Job<Vec<ReviewMark>>>,
    selected: Option<usize>,
}

impl ReviewMarks {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}

fn start_review(playback: Option<Res<Playback>>, mut review_marks: ResMut<ReviewMarks>) {
    let job = playback.map(|playback| {
        let record = Arc::clone(&playback.record);
        Job::new(|mut work| async move { review::marks(&record, &mut work).await })
    });
    *review_marks = ReviewMarks { job, ..default() };
}

fn finish_review(mut review_marks: ResMut<ReviewMarks>, mut pacing: ResMut<Pacing>) {
    if let Some(list) =
        review_marks.bypass_change_detection().job.as_mut().and_then(|job| pacing.run(job))
    {
        *review_marks = ReviewMarks { list, ..default() };
    }
}

fn go_to_next_remark(
    action: On<Action>,
    playback: Option<Res<Playback>>,
    mut review_marks: ResMut<ReviewMarks>,
    (words, mut notice): (Res<Localization>, ResMut<Notice>),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Some(playback) = playback.filter(|_| *action == Action::NextRemark) else { return };
    let from = playback.next + usize::from(review_marks.selected == Some(playback.next));
    let ahead = review_marks.list.iter().find(|mark| mark.event >= from);
    match ahead.or(review_marks.list.first()).map(|mark| mark.event) {
        Some(event) => select(event, &mut review_marks, &mut requests, &mut commands),
        None if review_marks.is_thinking() => notice.inform(words.get("status-thinking")),
        None => notice.inform(words.get("notice-no-remarks")),
    }
}

fn scrub(
    scrub: On<Scrub>,
    playback: Option<Res<Playback>>,
    mut review_marks: ResMut<ReviewMarks>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Some(playback) = playback else { return };
    let distance = |event: &usize| {
        (playback.fraction_of(playback.record.events[*event].ms.into()) - scrub.fraction).abs()
    };
    let nearest = review_marks
        .list
        .iter()
        .map(|mark| mark.event)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    match nearest.filter(|event| distance(event) < scrub.snap) {
        Some(event) => select(event, &mut review_marks, &mut requests, &mut commands),
        None => {
            let ms = f64::from(scrub.fraction) * f64::from(playback.record.duration_ms());
            requests.push_back(Request::Transport(Transport::ToTime(ms.round() as u32)));
        }
    }
}

fn select(
    event: usize,
    review_marks: &mut ResMut<ReviewMarks>,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    review_marks.bypass_change_detection().selected = Some(event);
    requests.push_back(Request::Transport(Transport::ToEvent(event)));
    commands.trigger(Explain(event));
}
