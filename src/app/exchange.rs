//! Files and codes, on their way in and out. The platform does the dialogs and the clipboard.

use bevy::prelude::*;

use super::{
    archive::{self, Archive},
    clock::Clock,
    disk::Disk,
    play::{Request, Requests, Scoreboard, Session},
    preferences::Words,
    ui::{Action, Notice, Screen},
};
use crate::{
    calendar,
    formats::{self, FileError, Format, code},
    record::Record,
    storage::history::{self, Imported},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_out);
    app.add_observer(take_in);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    CopyBoard,
    CopyPosition,
    Paste,
    OpenFile,
    Save(Format),
    SaveTable,
}

impl Share {
    fn gives_away_mines(self) -> bool {
        matches!(self, Self::CopyBoard | Self::CopyPosition | Self::Save(_))
    }
}

/// What the platform is asked to do.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Outbound {
    CopyCode(String),
    Paste,
    PickFile,
    Save { name: String, bytes: Vec<u8> },
}

/// What comes of it, or comes unasked.
#[derive(Event)]
pub enum Inbound {
    File {
        name: String,
        bytes: Result<Vec<u8>, FileError>,
    },
    Text(String),
    Game(Result<Box<Record>, FileError>),
    Imported(Imported),
    Copied,
    Saved,
    NoDialog,
    /// The clipboard or a file could not be used, for this reason.
    Failed(String),
}

fn send_out(
    action: On<Action>,
    (session, archive, disk): (Res<Session>, Res<Archive>, Res<Disk>),
    (words, clock): (Res<Words>, Res<Clock>),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Action::Share(share) = *action else { return };
    let name = |extension| {
        format!(
            "minesweeper-{}.{extension}",
            calendar::written(clock.wall_seconds()).replace([' ', ':'], "-")
        )
    };
    let outbound = match share {
        Share::CopyBoard => code::of_board(session.record()).map(Outbound::CopyCode),
        Share::CopyPosition => code::of_position(session.game()).map(Outbound::CopyCode),
        Share::Paste => Ok(Outbound::Paste),
        Share::OpenFile => Ok(Outbound::PickFile),
        Share::SaveTable => Ok(Outbound::Save { name: name("csv"), bytes: archive.to_csv() }),
        Share::Save(format @ Format::History) => {
            let name = name(format.extension());
            return disk.run(async |desk| {
                match history::export(&desk.store, desk.keeper.unfiled()).await {
                    Ok(bytes) => desk.mailer.send(Outbound::Save { name, bytes }),
                    Err(trouble) => desk.mailer.send(Inbound::Failed(trouble.to_string())),
                }
                Ok(())
            });
        }
        Share::Save(format) => {
            let bytes = match format {
                // In a replay that is the position shown, not the last one.
                Format::Position => {
                    formats::position::write(session.game()).map(String::into_bytes)
                }
                _ => format.write(session.record()),
            };
            bytes.map(|bytes| Outbound::Save { name: name(format.extension()), bytes })
        }
    };
    match outbound {
        Ok(outbound) => {
            if share.gives_away_mines() {
                requests.push_back(Request::Assist);
            }
            commands.trigger(outbound);
        }
        Err(error) => commands.trigger(Inbound::Failed(error.message(&words))),
    }
}

fn take_in(
    mut inbound: On<Inbound>,
    (disk, scoreboard): (Res<Disk>, Res<Scoreboard>),
    (words, mut notice): (Res<Words>, ResMut<Notice>),
    (mut screen, mut requests): (ResMut<Screen>, ResMut<Requests>),
) {
    // The answer is shown beside the board. The player may be away, so a pause stays as it is.
    if !matches!(*inbound, Inbound::Imported(_)) {
        screen.set_if_neq(Screen::Board);
    }
    let (name, read) = match std::mem::replace(inbound.event_mut(), Inbound::Saved) {
        Inbound::File { name, bytes: Ok(bytes) } if Format::of(&name) == Some(Format::History) => {
            notice.inform(words.get("notice-importing"));
            return import(bytes, &disk);
        }
        Inbound::File { name, bytes } => {
            let read = bytes.and_then(|bytes| formats::read(&name, &bytes));
            (shortened(&name), read.map(Record::imported))
        }
        Inbound::Text(text) => (words.get("name-code"), formats::read_text(&text)),
        Inbound::Game(read) => (words.get("name-replay"), read.map(|record| *record)),
        Inbound::Imported(Imported { added, error }) => {
            let added = words.with("notice-imported", [("count", added.into())]);
            return match error {
                None => notice.inform(added),
                Some(error) => {
                    let cause = error.message(&words).into();
                    notice.warn(
                        words.with(
                            "notice-import-failed",
                            [("cause", cause), ("added", added.into())],
                        ),
                    );
                }
            };
        }
        Inbound::Copied if scoreboard.is_at_stake => {
            return notice.inform(words.get("notice-copied-help"));
        }
        Inbound::Copied => return notice.inform(words.get("notice-copied")),
        Inbound::NoDialog => return notice.warn(words.get("notice-no-dialog")),
        Inbound::Saved => return notice.inform(words.get("notice-saved")),
        Inbound::Failed(cause) => {
            return notice.warn(words.with("notice-failed", [("cause", cause.into())]));
        }
    };
    match read {
        Ok(record) => {
            notice.clear();
            requests.push_back(Request::Open(Box::new(record)));
        }
        Err(error) => {
            let cause = error.message(&words).into();
            notice
                .warn(words.with("notice-cannot-open", [("name", name.into()), ("cause", cause)]));
        }
    }
}

fn import(bytes: Vec<u8>, disk: &Disk) {
    disk.run(async move |desk| {
        let imported = history::import(&desk.store, &bytes).await;
        archive::reload(desk).await?;
        desk.mailer.send(
            imported.map_or_else(|trouble| Inbound::Failed(trouble.to_string()), Inbound::Imported),
        );
        Ok(())
    });
}

/// The end of a file's name, in what the font can draw.
fn shortened(name: &str) -> String {
    let drawn: Vec<_> =
        name.chars().map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' }).collect();
    match drawn.len().checked_sub(28) {
        Some(cut @ 1..) => "...".chars().chain(drawn[cut..].iter().copied()).collect(),
        _ => drawn.into_iter().collect(),
    }
}
