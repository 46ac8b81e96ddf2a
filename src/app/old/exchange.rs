//! Files and codes, on their way in and out. The platform does the dialogs and the clipboard.

use bevy::prelude::*;

use super::{
    core::{clock::Clock, preferences::Localization},
    game::{Request, Requests, Scoreboard, Session},
    persistence::{backup::Backup, history::GameHistory, worker::StorageWorker},
    ui::{Action, Notice, Screen},
};
use crate::{
    formats::{self, FileError, Format, code},
    record::Record,
    storage::{Opened, Sink},
    support::calendar,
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
        match self {
            Self::Save(format) => format != Format::History,
            _ => matches!(self, Self::CopyBoard | Self::CopyPosition),
        }
    }
}

/// What the platform is asked to do.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Outbound {
    CopyCode(String),
    Paste,
    PickFile,
    /// To find a place for a file, and answer with [`Inbound::Place`].
    Save {
        name: String,
        content: Content,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Bytes(Vec<u8>),
    /// It is read from the store as it is written.
    History,
}

/// What comes of it, or comes unasked.
#[derive(Event)]
pub enum Inbound {
    File {
        name: String,
        opened: Result<Opened, FileError>,
    },
    Text(String),
    Game(Result<Box<Record>, FileError>),
    Place(Sink, Content),
    Copied,
    Saved,
    NoDialog,
    /// The clipboard or a file could not be used, for this reason.
    Failed(String),
}

fn send_out(
    action: On<Action>,
    (session, history): (Res<Session>, Res<GameHistory>),
    (words, clock): (Res<Localization>, Res<Clock>),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Action::Share(share) = *action else { return };
    let save = |extension, content| {
        let time = calendar::written(clock.wall_seconds()).replace([' ', ':'], "-");
        Outbound::Save { name: format!("minesweeper-{time}.{extension}"), content }
    };
    let outbound = match share {
        Share::CopyBoard => code::of_board(session.record()).map(Outbound::CopyCode),
        Share::CopyPosition => code::of_position(session.game()).map(Outbound::CopyCode),
        Share::Paste => Ok(Outbound::Paste),
        Share::OpenFile => Ok(Outbound::PickFile),
        Share::SaveTable | Share::Save(Format::History) if history.games().is_empty() => {
            Err(FileError::NoGames)
        }
        Share::SaveTable => Ok(save("csv", Content::Bytes(history.to_csv()))),
        Share::Save(format @ Format::History) => Ok(save(format.extension(), Content::History)),
        Share::Save(format) => {
            let bytes = match format {
                // In a replay that is the position shown, not the last one.
                Format::Position => {
                    formats::position::write(session.game()).map(String::into_bytes)
                }
                _ => format.write(session.record()),
            };
            bytes.map(|bytes| save(format.extension(), Content::Bytes(bytes)))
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
    (worker, scoreboard, mut backup): (Res<StorageWorker>, Res<Scoreboard>, ResMut<Backup>),
    (words, mut notice): (Res<Localization>, ResMut<Notice>),
    (mut screen, mut requests): (ResMut<Screen>, ResMut<Requests>),
) {
    // The answer is shown beside the board. The player may be away, so a pause stays as it is.
    screen.set_if_neq(Screen::Board);
    notice.clear_answer();
    let (name, read) = match std::mem::replace(inbound.event_mut(), Inbound::Saved) {
        Inbound::File { opened: Ok(Opened::History(source)), .. } => {
            return backup.import(source, &worker);
        }
        Inbound::File { name, opened: Ok(Opened::Game(record)) } => (name, Ok(record.imported())),
        Inbound::File { name, opened: Err(error) } => (shortened(&name), Err(error)),
        Inbound::Text(text) => (words.get("name-code"), formats::read_text(&text)),
        Inbound::Game(read) => (words.get("name-replay"), read.map(|record| *record)),
        Inbound::Place(sink, Content::History) => return backup.export(sink, &worker),
        Inbound::Place(sink, Content::Bytes(bytes)) => return write(sink, bytes, &worker),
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
        Ok(record) => requests.push_back(Request::Open(Box::new(record))),
        Err(error) => {
            let cause = error.message(&words).into();
            notice
                .warn(words.with("notice-cannot-open", [("name", name.into()), ("cause", cause)]));
        }
    }
}

fn write(mut sink: Sink, bytes: Vec<u8>, worker: &StorageWorker) {
    worker.run(async move |context| {
        let written = async {
            sink.write(&bytes).await?;
            sink.commit().await
        };
        context.results.send(match written.await {
            Ok(()) => Inbound::Saved,
            Err(error) => Inbound::Failed(error.to_string()),
        });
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
