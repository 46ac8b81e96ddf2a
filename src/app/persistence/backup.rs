//! Imports and exports the history, while play and saving go on.

use bevy::prelude::*;

use super::{
    history::reload,
    worker::{StorageContext, StorageWorker},
};
use crate::{
    app::core::{Localization, Notices},
    formats::FileError,
    storage::{
        Sink, Source,
        history::{self, Imported, Progress, Unstored},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backup>();
    app.add_observer(follow_backup);
}

/// The import or export that is under way, and its percentage.
#[derive(Resource, Default)]
pub struct Backup(pub Option<(Direction, usize)>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Import,
    Export,
}

#[derive(Event)]
enum Report {
    Progress(Direction, usize),
    Imported(Imported),
    /// With the count of stored files that are missing or damaged.
    Exported(Result<usize, FileError>),
}

impl Backup {
    pub fn import(&mut self, source: Source, worker: &StorageWorker) {
        self.0 = Some((Direction::Import, 0));
        worker.run(async move |context| {
            let store = context.store.clone();
            let imported =
                history::import(&store, source, progress(Direction::Import, context)).await;
            reload(context).await;
            context.results.send(Report::Imported(imported));
            Ok(())
        });
    }

    pub fn export(&mut self, sink: Sink, worker: &StorageWorker) {
        self.0 = Some((Direction::Export, 0));
        worker.run(async move |context| {
            let (store, autosave) = (context.store.clone(), &context.autosave);
            let unstored = Unstored {
                games: autosave.unfiled().into(),
                learning: autosave.unstored_learning().into(),
            };
            let faults =
                history::export(&store, &unstored, sink, progress(Direction::Export, context))
                    .await;
            context.results.send(Report::Exported(faults.map(|faults| faults.len())));
            Ok(())
        });
    }
}

fn progress(direction: Direction, context: &mut StorageContext) -> impl Progress {
    let mut shown = 0;
    async move |done, of| {
        let percent = (100 * done / of.max(1)).min(100);
        if percent != shown {
            shown = percent;
            context.results.send(Report::Progress(direction, percent));
        }
        context.catch_up().await;
    }
}

fn follow_backup(
    report: On<Report>,
    words: Res<Localization>,
    mut backup: ResMut<Backup>,
    mut notices: ResMut<Notices>,
) {
    backup.0 = None;
    let cause = |fault: &FileError| ("cause", fault.message(&words).into());
    match *report.event() {
        Report::Progress(direction, percent) => backup.0 = Some((direction, percent)),
        Report::Imported(Imported { added, has_learning, ref fault }) => {
            let key = if has_learning { "notice-imported-learning" } else { "notice-imported" };
            let added = words.with(key, [("count", added.into())]);
            match fault {
                None => notices.inform(added),
                Some(fault) => notices.warn(
                    words.with("notice-import-failed", [cause(fault), ("added", added.into())]),
                ),
            }
        }
        Report::Exported(Ok(0)) => notices.inform(words.get("notice-saved")),
        Report::Exported(Ok(count)) => {
            notices.warn(words.with("notice-saved-part", [("count", count.into())]))
        }
        Report::Exported(Err(ref fault)) => {
            notices.warn(words.with("notice-failed", [cause(fault)]))
        }
    }
}
