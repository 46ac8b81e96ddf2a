//! Follows the stored history for one window, as other windows add to it.

use std::{collections::HashSet, io};

use super::{BATCH, FOLDER, Found, id_of, read, replay_name, summarize, table};
use crate::{
    formats::FileError,
    record::history::GameSummary,
    storage::{StorageError, Store},
};

/// Another window may still offer to undo the deletion.
const KEPT_AFTER_DELETION_MS: i64 = 7 * 24 * 3600 * 1000;

#[derive(Default)]
pub struct Follower {
    last_listed: Option<GameSummary>,
    /// The ids of [`Found::incomplete`] games, the latest last.
    incomplete: Vec<u64>,
    /// Deleted games that still have their replays.
    deleted: Vec<GameSummary>,
    /// The ids of the games that it has come across.
    seen: HashSet<u64>,
}

impl Follower {
    /// Every game. Damaged files are set aside, and the table gets the summaries that it lacks.
    pub async fn all(&mut self, store: &Store, errors: &mut Vec<StorageError>) -> Vec<GameSummary> {
        let found = read(store).await.unwrap_or_else(|error| {
            errors.push(error.into());
            Found::default()
        });
        self.incomplete = found.incomplete().map(|game| game.id).collect();
        let Found { history, faults, mut unlisted, last_listed, replays } = found;
        let games: Vec<_> = history.with_deleted().copied().collect();
        self.last_listed = last_listed;
        self.deleted = games
            .iter()
            .filter(|game| game.is_deleted() && replays.contains(&game.id))
            .copied()
            .collect();
        self.seen = replays;
        for (name, fault) in faults {
            errors.push(if name == table::NAME && fault != FileError::Newer {
                unlisted.clear();
                store.mend(&name, fault, table::lines(&games).as_bytes()).await
            } else if let FileError::System(cause) = fault {
                // The file itself may be sound, so it stays where it is.
                io::Error::other(cause).into()
            } else {
                store.reject(&name, fault).await
            });
        }
        if let Err(error) = table::append(store, &unlisted).await {
            errors.push(error.into());
        }
        games
    }

    /// Completes a few old summaries, in so little time that no save has to wait. `None` if none is left.
    pub async fn complete_some(&mut self, store: &Store) -> Option<Vec<GameSummary>> {
        let ids = self.incomplete.split_off(self.incomplete.len().saturating_sub(BATCH));
        let summaries = summarize(store, &ids).await;
        // If this fails, the next launch makes them again.
        table::append(store, &summaries).await.ok();
        (!ids.is_empty()).then_some(summaries)
    }

    /// Removes the replays of the games that [`Self::all`] found to have been deleted long enough ago.
    pub async fn remove_deleted(&mut self, store: &Store, now_ms: i64) -> io::Result<()> {
        for game in std::mem::take(&mut self.deleted) {
            if game.deletion.is_some_and(|it| it.at.saturating_add(KEPT_AFTER_DELETION_MS) < now_ms)
            {
                store.remove(&replay_name(game.id)).await?;
            }
        }
        Ok(())
    }

    /// At least the games that have been added since the last call. It seldom has to read them all.
    pub async fn news(
        &mut self,
        store: &Store,
        errors: &mut Vec<StorageError>,
    ) -> Vec<GameSummary> {
        if let Some(last) = self.last_listed
            && let Ok(Some(summaries)) = table::read_from(store, last).await
        {
            self.last_listed = summaries.last().copied();
            self.seen.extend(summaries.iter().map(|game| game.id));
            return summaries;
        }
        self.all(store, errors).await
    }

    /// The [news](Self::news), and any game that another window has stored but failed to list.
    pub async fn news_and_unlisted(
        &mut self,
        store: &Store,
        errors: &mut Vec<StorageError>,
    ) -> Vec<GameSummary> {
        let news = self.news(store, errors).await;
        let names = store.list(FOLDER).await.unwrap_or_default();
        let has_seen_all =
            names.iter().filter_map(|name| id_of(name)).all(|id| self.seen.contains(&id));
        if has_seen_all { news } else { self.all(store, errors).await }
    }
}
