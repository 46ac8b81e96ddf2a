//! Searches the stored games for mistakes.
//!
//! The storage worker does it, a few games at a time and only while a page shows the result.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use crate::{
    app::{
        core::{AppSystems, Screen},
        persistence::{
            GameHistory, LearningProgress, StorageContext, StorageFailed, StorageWorker,
        },
    },
    record::{
        Record,
        history::GameSummary,
        learning::Entry,
        review::{self, LARGEST_FOR_MISTAKES, Mistake},
    },
    storage::mistakes::{self, Reviewed},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mistakes>();
    app.add_observer(add_reviews);
    let is_shown = in_state(Screen::Learn).or_else(in_state(Screen::Mistakes));
    app.add_systems(Update, review_more.run_if(is_shown).in_set(AppSystems::RunSolver));
}

const BATCH: usize = 100;

#[derive(Resource, Default)]
pub struct Mistakes {
    by_game: HashMap<u64, Vec<Mistake>>,
    /// What earlier runs found has been asked for.
    has_begun: bool,
    /// How many games are left to search.
    pub(super) waiting: usize,
    is_reviewing: bool,
    pub(super) is_fetching: bool,
}

impl Mistakes {
    pub fn is_busy(&self) -> bool {
        self.is_reviewing || self.is_fetching
    }

    /// For one whose replay has gone.
    pub(super) fn forget(&mut self, game: u64, mistake: Mistake) {
        self.by_game.entry(game).or_default().retain(|other| *other != mistake);
    }

    /// Each once, with its game's id, from the latest game back.
    pub(super) fn unsolved<'a>(
        &'a self,
        history: &'a GameHistory,
        progress: &'a LearningProgress,
    ) -> impl Iterator<Item = (u64, Mistake)> + 'a {
        let of_game = |game: &GameSummary| {
            let id = game.id;
            self.by_game.get(&id).into_iter().flatten().map(move |&mistake| (id, mistake))
        };
        let all = history.games().iter().rev().flat_map(of_game);
        let mut seen = HashSet::new();
        all.filter(move |(_, mistake)| {
            seen.insert(mistake.id) && !progress.has(Entry::Solved(mistake.id))
        })
    }
}

#[derive(Event)]
struct GamesReviewed(Vec<Reviewed>);

fn review_more(
    history: Res<GameHistory>,
    screen: Res<State<Screen>>,
    worker: Res<StorageWorker>,
    mut found: ResMut<Mistakes>,
) {
    if found.is_reviewing || !(found.is_changed() || history.is_changed() || screen.is_changed()) {
        return;
    }
    if !found.has_begun {
        (found.has_begun, found.is_reviewing, found.waiting) = (true, true, history.games().len());
        return worker.run(async |context| {
            context
                .results
                .send(GamesReviewed(mistakes::read(&context.store).await.unwrap_or_default()));
            Ok(())
        });
    }
    let is_waiting = |game: &&GameSummary| {
        game.mode.board.size().area() <= LARGEST_FOR_MISTAKES
            && !found.by_game.contains_key(&game.id)
    };
    let mut ids: Vec<_> =
        history.games().iter().rev().filter(is_waiting).map(|game| game.id).collect();
    (found.waiting, found.is_reviewing) = (ids.len(), !ids.is_empty());
    if found.is_reviewing {
        ids.truncate(BATCH);
        worker.run(async move |context| {
            review_games(&ids, context).await;
            Ok(())
        });
    }
}

async fn review_games(ids: &[u64], context: &mut StorageContext) {
    let (mut reviewed, mut missing) = (Vec::new(), Vec::new());
    for &game in ids {
        context.catch_up().await;
        let Some(record) = load(game, context).await else {
            missing.push(Reviewed { game, mistakes: Vec::new() });
            continue;
        };
        let job = Job::new(|mut work| async move { review::mistakes(&record, &mut work).await });
        reviewed.push(Reviewed { game, mistakes: context.think(job).await });
    }
    // If this fails, the next run only searches them again. A backup may bring back the missing ones.
    mistakes::append(&context.store, &reviewed).await.ok();
    context.results.send(GamesReviewed([reviewed, missing].concat()));
}

pub(super) async fn load(game: u64, context: &StorageContext) -> Option<Record> {
    context.replay(game).await.unwrap_or_else(|error| {
        context.results.send(StorageFailed(error));
        None
    })
}

fn add_reviews(reviewed: On<GamesReviewed>, mut found: ResMut<Mistakes>) {
    found.by_game.extend(reviewed.0.iter().map(|it| (it.game, it.mistakes.clone())));
    found.is_reviewing = false;
}
