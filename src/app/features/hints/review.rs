//! Explains a move that was a guess or a wrong flag.

use bevy::prelude::*;

use crate::{
    app::{
        coach::{ActiveExplanation, Lesson},
        game::{ExplainMove, ShownGame},
    },
    record::review,
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(explain_move);
}

fn explain_move(explain: On<ExplainMove>, shown: ShownGame, mut active: ResMut<ActiveExplanation>) {
    let (record, event) = (shown.record().clone(), explain.0);
    active.begin(Job::new(|mut work| async move {
        Some(Lesson {
            explanation: review::explain(&record, event, &mut work).await?,
            finale: None,
        })
    }));
}
