//! Turns what the player asks to share into a request to the platform.

use bevy::prelude::*;

use crate::{
    app::{
        core::{Clock, Localization},
        game::{HelpGiven, PauseGame, ShownGame},
        persistence::{
            Content, ExportHistory, GameHistory, LearningProgress, TransferRequest, TransferResult,
        },
    },
    formats::{FileError, Format, code, position, pttacg},
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SentMines>();
    app.add_observer(|_: On<TransferRequest>, mut sent: ResMut<SentMines>| sent.0 = false);
    app.add_observer(share);
    app.add_observer(|_: On<ExportHistory>, mut commands: Commands| {
        commands.trigger(Share::Save(Format::History));
    });
}

/// Whether the latest request has the mines of the game on the board. Other features copy things too.
#[derive(Resource, Default)]
pub(super) struct SentMines(pub bool);

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    CopyBoard,
    CopyPosition,
    CopyCalculatorLink,
    Paste,
    OpenFile,
    Save(Format),
    SaveTable,
}

impl Share {
    fn gives_away_mines(self) -> bool {
        match self {
            Self::CopyBoard | Self::CopyPosition | Self::CopyCalculatorLink => true,
            Self::Save(format) => format != Format::History,
            Self::Paste | Self::OpenFile | Self::SaveTable => false,
        }
    }
}

fn share(
    share: On<Share>,
    shown: ShownGame,
    history: Res<GameHistory>,
    learning: Res<LearningProgress>,
    words: Res<Localization>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let save = |extension, content| {
        let time = calendar::written(clock.wall_seconds()).replace([' ', ':'], "-");
        TransferRequest::Save { name: format!("minesweeper-{time}.{extension}"), content }
    };
    let copy = |code| TransferRequest::CopyCode { lead: String::new(), code };
    let request = match *share {
        Share::CopyBoard => code::of_board(shown.record()).map(copy),
        Share::CopyPosition => code::of_position(shown.game()).map(copy),
        Share::CopyCalculatorLink => pttacg::write(shown.record()).map(TransferRequest::CopyLink),
        Share::Paste => Ok(TransferRequest::Paste),
        Share::OpenFile => {
            // Its dialog covers the board.
            commands.trigger(PauseGame { since: clock.now() });
            Ok(TransferRequest::PickFile)
        }
        Share::SaveTable if history.games().is_empty() => Err(FileError::NoGames),
        Share::Save(Format::History) if history.games().is_empty() && learning.is_empty() => {
            Err(FileError::NoGames)
        }
        Share::SaveTable => Ok(save("csv", Content::Bytes(history.to_csv()))),
        Share::Save(format @ Format::History) => Ok(save(format.extension(), Content::History)),
        Share::Save(format) => {
            let bytes = match format {
                // In a replay that is the position shown, not the last one.
                Format::Position => position::write(shown.game()).map(String::into_bytes),
                _ => format.write(shown.record()),
            };
            bytes.map(|bytes| save(format.extension(), Content::Bytes(bytes)))
        }
    };
    match request {
        Ok(request) => {
            if share.gives_away_mines() {
                commands.trigger(HelpGiven);
            }
            commands.trigger(request);
            // After the request, which clears it.
            commands.insert_resource(SentMines(share.gives_away_mines()));
        }
        Err(error) => commands.trigger(TransferResult::Failed(error.message(&words))),
    }
}
