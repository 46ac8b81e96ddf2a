//! Explains a guess or a wrong flag on the board as it was before, and offers to try again from there.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::{
        coach::{ActiveExplanation, CloseExplanation, Finale, Lesson},
        core::Preferences,
        game::{
            CloseExercise, ExerciseClosed, ExplainMove, MoveTried, NewGame, OpenExercise,
            OpenRecord, RepeatBoard, RewindReplay, ShownGame, Undo,
        },
    },
    record::{Record, review},
    rules::Move,
    solver::{Fact, explanation::Sign},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    let is_rewound = resource_exists::<Rewound>;
    app.add_observer(explain_move);
    app.add_observer(try_again);
    app.add_observer(answer_move.run_if(is_rewound));
    app.add_observer(return_to_loss.run_if(is_rewound));
    app.add_observer(act_on_loss::<Undo>.run_if(is_rewound));
    app.add_observer(act_on_loss::<RepeatBoard>.run_if(is_rewound));
    app.add_observer(|_: On<ExerciseClosed>, mut commands: Commands| {
        commands.remove_resource::<Rewound>();
    });
}

/// It exists while the player's own loss is rewound.
#[derive(Resource)]
struct Rewound(TryAgain);

/// Plays on, as practice, from just before this event.
#[derive(Event, Clone)]
struct TryAgain(Arc<Record>, usize);

fn explain_move(explain: On<ExplainMove>, shown: ShownGame, mut commands: Commands) {
    let (record, event) = (shown.record(), explain.0);
    let retry = TryAgain(record.clone().into(), event);
    if shown.is_replay() {
        commands.trigger(RewindReplay(event));
    } else {
        commands.trigger(OpenExercise {
            record: record.before(event),
            title: "review-title",
            is_timed: false,
            on_restart: NewGame(record.options.board).into(),
        });
        commands.insert_resource(Rewound(retry.clone()));
    }
    // The rewinding would end an explanation that began before it.
    commands.run_system_cached_with(start_thinking, retry);
}

fn start_thinking(In(retry): In<TryAgain>, mut active: ResMut<ActiveExplanation>) {
    active.begin(Job::new(|mut work| async move {
        let explanation = review::explain(&retry.0, retry.1, &mut work).await?;
        Some(Lesson { explanation, finale: Some(Finale("review-retry", retry.into())) })
    }));
}

fn try_again(retry: On<TryAgain>, preferences: Res<Preferences>, mut commands: Commands) {
    commands.trigger(OpenRecord(retry.0.practice_from(retry.1, preferences.ending)));
}

/// To open a cell that the last page has marked is to try again. A stray click must not be.
fn answer_move(
    tried: On<MoveTried>,
    rewound: Res<Rewound>,
    mut active: ResMut<ActiveExplanation>,
    mut commands: Commands,
) {
    let MoveTried(action, gesture) = *tried;
    let is_marked = |cell| {
        let drawing = active.page().map(|(page, _)| &page.drawing);
        drawing.is_some_and(|it| it.signs.contains(&(cell, Sign::Proved(Fact::Safe))))
    };
    let opens = !matches!(action, Move::Mark(..));
    if opens && active.is_on_last_page() && is_marked(action.cell()) {
        commands.trigger(rewound.0.clone());
        commands.trigger(gesture);
    } else {
        active.remark = Some("remark-rewound");
    }
}

fn return_to_loss(_: On<CloseExplanation>, mut commands: Commands) {
    commands.trigger(CloseExercise);
}

/// These keys are meant for the game that was lost.
fn act_on_loss<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
    event: On<E>,
    mut commands: Commands,
) {
    commands.trigger(CloseExercise);
    commands.trigger(event.clone());
}
