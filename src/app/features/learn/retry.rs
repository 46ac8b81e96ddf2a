//! Fetches a mistake's game, and puts its position on the board as a drill.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{
    ActiveDrill, Mistakes,
    drill::{OpenDrill, Source},
    mistakes::load,
};
use crate::{
    app::{
        core::{Navigation, Screen},
        game::CloseExercise,
        persistence::{GameHistory, LearningProgress, StorageWorker},
    },
    record::{drill::Drill, review::Mistake},
    solver::proof::Pattern,
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch_mistake);
    app.add_observer(open_mistake);
}

/// Tries an unsolved mistake of this pattern, or of any. They come round in turn.
#[derive(Event, Clone, Copy)]
pub(super) struct TryMistake {
    pub pattern: Option<Pattern>,
    /// The game and the event of the one that was tried last.
    pub after: Option<(u64, usize)>,
}

#[derive(Event)]
struct MistakeFetched {
    /// Its `after` is this mistake.
    next: TryMistake,
    game: u64,
    mistake: Mistake,
    drill: Option<Drill>,
}

fn fetch_mistake(
    asked: On<TryMistake>,
    history: Res<GameHistory>,
    progress: Res<LearningProgress>,
    worker: Res<StorageWorker>,
    mut found: ResMut<Mistakes>,
    mut commands: Commands,
) {
    // To repeat an answer that was shown a moment ago would solve nothing.
    let is_wanted = |&(game, mistake): &(u64, Mistake)| {
        asked.pattern.is_none_or(|it| it == mistake.pattern)
            && asked.after != Some((game, mistake.event))
    };
    let unsolved: Vec<_> = found.unsolved(&history, &progress).filter(is_wanted).collect();
    let place = |(game, event): (u64, usize)| {
        (Reverse(history.get(game).map(|it| (it.ended_ms(), it.id))), event)
    };
    let is_later = |(game, it): &&(u64, Mistake)| {
        asked.after.is_none_or(|after| place((*game, it.event)) > place(after))
    };
    let Some(&(game, mistake @ Mistake { event, .. })) =
        unsolved.iter().find(is_later).or(unsolved.first())
    else {
        return commands.trigger(CloseExercise);
    };

    found.is_fetching = true;
    let next = TryMistake { after: Some((game, event)), ..*asked };
    worker.run(async move |context| {
        let mut drill = None;
        if let Some(record) = load(game, context).await {
            let job =
                Job::new(
                    |mut work| async move { Drill::of_mistake(&record, event, &mut work).await },
                );
            drill = context.think(job).await;
        }
        context.results.send(MistakeFetched { next, game, mistake, drill });
        Ok(())
    });
}

fn open_mistake(
    fetched: On<MistakeFetched>,
    navigation: Res<Navigation>,
    active: Option<Res<ActiveDrill>>,
    mut found: ResMut<Mistakes>,
    mut commands: Commands,
) {
    let MistakeFetched { next, game, mistake, ref drill } = *fetched;
    found.is_fetching = false;
    let is_in_one = active.is_some_and(|active| matches!(active.source, Source::Mistake(_)));
    let is_awaited = match navigation.current() {
        Screen::Exercise => is_in_one,
        screen => screen == Screen::Mistakes,
    };
    match drill.clone() {
        _ if !is_awaited => {}
        Some(drill) => commands.trigger(OpenDrill {
            drill,
            source: Source::Mistake(mistake.id),
            next: next.into(),
        }),
        None => {
            found.forget(game, mistake);
            commands.trigger(next);
        }
    }
}
