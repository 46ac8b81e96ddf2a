//! The events by which the game uses the clipboard and the file dialogs. `platform` answers them,
//! and so do the tests.

use bevy::prelude::*;

use crate::{
    formats::FileError,
    storage::{Opened, Sink},
};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum TransferRequest {
    /// A browser copies the code as a link. The `lead` comes before it.
    CopyCode {
        lead: String,
        code: String,
    },
    /// To another site.
    CopyLink(String),
    /// It gets no answer.
    CopyText(String),
    /// It is answered with [`TextPasted`].
    Paste,
    PickFile,
    /// It is answered with [`TransferResult::SaveTo`].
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

/// What comes of a request. A dropped file comes unasked.
#[derive(Event)]
pub enum TransferResult {
    File {
        name: String,
        opened: Result<Opened, FileError>,
    },
    SaveTo(Sink, Content),
    Copied,
    Saved,
    NoDialog,
    /// The clipboard or a file could not be used, for this reason.
    Failed(String),
}

/// Text from the clipboard, a drop or a link.
#[derive(Event)]
pub struct TextPasted(pub String);

/// Asks where to save the history with its replays.
#[derive(Event, Clone)]
pub struct ExportHistory;
