//! Runs the solver along a replay, and goes to the moves that it remarks on.

use std::sync::Arc;

use bevy::prelude::*;

use super::Explain;
use crate::{
    app::{
        Flow,
        core::{pacing::Pacing, preferences::Localization, state::GameState},
        game::{Playback, Request, Requests, Transport},
        ui::{Action, Notice, Scrub},
    },
    record::review::{self, ReviewMark},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remarks>();
    app.add_observer(go_to_next_remark);
    app.add_observer(scrub);
    app.add_systems(OnEnter(GameState::Restarting), start_review);
    app.add_systems(Update, finish_review.in_set(Flow::Think));
}

#[derive(Resource, Default)]
pub struct Remarks {
    pub list: Vec<ReviewMark>,
    job: Option<Job<Vec<ReviewMark>>>,
    selected: Option<usize>,
}

impl Remarks {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}

fn start_review(playback: Option<Res<Playback>>, mut remarks: ResMut<Remarks>) {
    let job = playback.map(|playback| {
        let record = Arc::clone(&playback.record);
        Job::new(|mut work| async move { review::marks(&record, &mut work).await })
    });
    *remarks = Remarks { job, ..default() };
}

fn finish_review(mut remarks: ResMut<Remarks>, mut pacing: ResMut<Pacing>) {
    if let Some(list) =
        remarks.bypass_change_detection().job.as_mut().and_then(|job| pacing.run(job))
    {
        *remarks = Remarks { list, ..default() };
    }
}

fn go_to_next_remark(
    action: On<Action>,
    playback: Option<Res<Playback>>,
    mut remarks: ResMut<Remarks>,
    (words, mut notice): (Res<Localization>, ResMut<Notice>),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Some(playback) = playback.filter(|_| *action == Action::NextRemark) else { return };
    let from = playback.next + usize::from(remarks.selected == Some(playback.next));
    let ahead = remarks.list.iter().find(|mark| mark.event >= from);
    match ahead.or(remarks.list.first()).map(|mark| mark.event) {
        Some(event) => select(event, &mut remarks, &mut requests, &mut commands),
        None if remarks.is_thinking() => notice.inform(words.get("status-thinking")),
        None => notice.inform(words.get("notice-no-remarks")),
    }
}

fn scrub(
    scrub: On<Scrub>,
    playback: Option<Res<Playback>>,
    mut remarks: ResMut<Remarks>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Some(playback) = playback else { return };
    let distance = |event: &usize| {
        (playback.fraction_of(playback.record.events[*event].ms.into()) - scrub.fraction).abs()
    };
    let nearest = remarks
        .list
        .iter()
        .map(|mark| mark.event)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    match nearest.filter(|event| distance(event) < scrub.snap) {
        Some(event) => select(event, &mut remarks, &mut requests, &mut commands),
        None => {
            let ms = f64::from(scrub.fraction) * f64::from(playback.record.duration_ms());
            requests.push_back(Request::Transport(Transport::ToTime(ms.round() as u32)));
        }
    }
}

fn select(
    event: usize,
    remarks: &mut ResMut<Remarks>,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    remarks.bypass_change_detection().selected = Some(event);
    requests.push_back(Request::Transport(Transport::ToEvent(event)));
    commands.trigger(Explain(event));
}
