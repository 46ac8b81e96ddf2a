//! Imports and exports the history, while play and saving go on.

use bevy::prelude::*;

use super::{
    archive,
    core::preferences::Localization,
    disk::{Desk, Disk},
    ui::Notice,
};
use crate::{
    formats::FileError,
    storage::{
        Sink, Source,
        history::{self, Imported, Progress},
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
    pub fn import(&mut self, source: Source, disk: &Disk) {
        self.0 = Some((Direction::Import, 0));
        disk.run(async move |desk| {
            let store = desk.store.clone();
            let imported = history::import(&store, source, progress(Direction::Import, desk)).await;
            archive::reload(desk).await?;
            desk.results.send(Report::Imported(imported));
            Ok(())
        });
    }

    pub fn export(&mut self, sink: Sink, disk: &Disk) {
        self.0 = Some((Direction::Export, 0));
        disk.run(async move |desk| {
            let (store, unfiled) = (desk.store.clone(), desk.autosave.unfiled().to_vec());
            let faults =
                history::export(&store, &unfiled, sink, progress(Direction::Export, desk)).await;
            desk.results.send(Report::Exported(faults.map(|faults| faults.len())));
            Ok(())
        });
    }
}

fn progress(direction: Direction, desk: &mut Desk) -> impl Progress {
    let mut shown = 0;
    async move |done, of| {
        let percent = (100 * done / of.max(1)).min(100);
        if percent != shown {
            shown = percent;
            desk.results.send(Report::Progress(direction, percent));
        }
        desk.catch_up().await;
    }
}

fn follow_backup(
    report: On<Report>,
    words: Res<Localization>,
    mut backup: ResMut<Backup>,
    mut notice: ResMut<Notice>,
) {
    backup.0 = None;
    let cause = |fault: &FileError| ("cause", fault.message(&words).into());
    match *report.event() {
        Report::Progress(direction, percent) => backup.0 = Some((direction, percent)),
        Report::Imported(Imported { added, ref fault }) => {
            let added = words.with("notice-imported", [("count", added.into())]);
            match fault {
                None => notice.inform(added),
                Some(fault) => notice.warn(
                    words.with("notice-import-failed", [cause(fault), ("added", added.into())]),
                ),
            }
        }
        Report::Exported(Ok(0)) => notice.inform(words.get("notice-saved")),
        Report::Exported(Ok(count)) => {
            notice.warn(words.with("notice-saved-part", [("count", count.into())]))
        }
        Report::Exported(Err(ref fault)) => {
            notice.warn(words.with("notice-failed", [cause(fault)]))
        }
    }
}
