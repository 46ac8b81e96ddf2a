//! The desktop's clipboard, file dialogs and dropped files.

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use arboard::Clipboard;
use bevy::prelude::*;
use pollster::block_on;
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    app::{
        core::TaskResults,
        persistence::{TextPasted, TransferRequest, TransferResult},
    },
    formats::Format,
    storage::{self, Sink},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
    app.add_systems(PreUpdate, read_dropped_files);
}

fn read_file(path: &Path) -> TransferResult {
    let name = path.file_name().unwrap_or_default().display().to_string();
    TransferResult::File { name, opened: storage::open(path) }
}

/// On X11 the copied text lasts only as long as the clipboard does, so that is kept.
fn carry_out(
    request: On<TransferRequest>,
    results: Res<TaskResults>,
    mut kept: Local<Option<Clipboard>>,
) {
    let failed = |error: &dyn ToString| TransferResult::Failed(error.to_string());
    let mut copy = |text: String| {
        let clipboard = kept.take().map_or_else(Clipboard::new, Ok)?;
        kept.insert(clipboard).set_text(text)
    };
    let answer = |copied: Result<(), arboard::Error>| {
        copied.map_or_else(|error| failed(&error), |()| TransferResult::Copied)
    };
    match request.event().clone() {
        TransferRequest::CopyCode { lead, code } => results.send(answer(copy(lead + &code))),
        TransferRequest::CopyLink(link) => results.send(answer(copy(link))),
        TransferRequest::CopyText(text) => _ = copy(text),
        TransferRequest::Paste => {
            let results = results.clone();
            thread::spawn(move || match Clipboard::new().and_then(|mut it| it.get_text()) {
                Ok(text) => results.send(TextPasted(text)),
                Err(arboard::Error::ContentNotAvailable) => results.send(TextPasted(String::new())),
                Err(error) => results.send(failed(&error)),
            });
        }
        TransferRequest::PickFile => in_background(&results, || {
            // Some dialogs match an extension's letter case.
            let cases = Format::EXTENSIONS
                .map(|(extension, _)| [extension.into(), extension.to_uppercase()]);
            let dialog = AsyncFileDialog::new()
                .add_filter("Minesweeper", cases.as_flattened())
                .add_filter("*", &["*"]);
            ask(dialog.pick_file(), read_file)
        }),
        TransferRequest::Save { name, content } => in_background(&results, move || {
            let extension = name.rsplit('.').next().unwrap_or_default();
            let dialog = AsyncFileDialog::new()
                .add_filter(format!(".{extension}"), &[extension])
                .set_file_name(&name);
            ask(dialog.save_file(), |path| {
                Sink::create(&with_extension(path, extension)).map_or_else(
                    |error| failed(&error),
                    |sink| TransferResult::SaveTo(sink, content),
                )
            })
        }),
    }
}

/// A name that was typed without one gets it, unless that would replace a file unasked.
fn with_extension(path: &Path, extension: &str) -> PathBuf {
    let extended = path.with_extension(extension);
    let is_bare = path.extension().is_none() && !path.exists();
    if is_bare && !extended.exists() { extended } else { path.into() }
}

/// A dialog that cannot open answers as if it had been cancelled, only faster than anyone could.
fn ask(
    dialog: impl Future<Output = Option<FileHandle>>,
    use_file: impl FnOnce(&Path) -> TransferResult,
) -> Option<TransferResult> {
    let asked = Instant::now();
    match block_on(dialog) {
        Some(file) => Some(use_file(file.path())),
        None => (asked.elapsed() < Duration::from_millis(300)).then_some(TransferResult::NoDialog),
    }
}

fn read_dropped_files(mut drops: MessageReader<FileDragAndDrop>, results: Res<TaskResults>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            in_background(&results, move || Some(read_file(&path_buf)));
        }
    }
}

fn in_background(
    results: &TaskResults,
    work: impl FnOnce() -> Option<TransferResult> + Send + 'static,
) {
    let results = results.clone();
    thread::spawn(move || work().map(|result| results.send(result)));
}

#[cfg(test)]
mod tests {
    use super::with_extension;

    #[test]
    fn a_bare_name_gets_its_extension_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        std::fs::write(path("old.evf"), "").unwrap();
        for (typed, saved) in [("new", "new.evf"), ("new.txt", "new.txt"), ("old", "old")] {
            assert_eq!(with_extension(&path(typed), "evf"), path(saved));
        }
    }
}
