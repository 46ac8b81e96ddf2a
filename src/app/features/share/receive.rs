//! Opens the files and codes that come in, and says how a copy or a save went.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{position::OpenPosition, send::SentMines};
use crate::{
    app::{
        core::{Clock, Localization, Navigation, Notice, Notices},
        game::{OpenRecord, PauseGame, PlayDaily, Scoreboard},
        input::Focus,
        persistence::{Backup, Content, StorageWorker, TextPasted, TransferResult},
    },
    formats::FileError,
    rules::View,
    storage::{Opened, Sink},
    support::i18n::can_draw,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_result);
    app.add_observer(take_text);
}

/// The most characters of a file's name that the status bar shows.
const LONGEST_NAME: usize = 28;

#[derive(SystemParam)]
struct Answer<'w, 's> {
    words: Res<'w, Localization>,
    clock: Res<'w, Clock>,
    navigation: ResMut<'w, Navigation>,
    notices: ResMut<'w, Notices>,
    worker: Res<'w, StorageWorker>,
    backup: ResMut<'w, Backup>,
    commands: Commands<'w, 's>,
}

impl Answer<'_, '_> {
    /// An answer is shown beside the board. The player may be away by now, so the clock stays still.
    fn begin(&mut self) {
        if self.navigation.current().is_page() {
            self.navigation.close_pages();
            self.commands.trigger(PauseGame { since: self.clock.now() });
        }
        self.notices.clear_answer();
    }

    fn open(&mut self, opened: Opened) -> Result<(), FileError> {
        match opened {
            Opened::Game(record) => {
                if let Some(source) = &record.source
                    && let Some(text) = source.disagreement(record.game().status(), &self.words)
                {
                    self.notices.warn(text);
                }
                self.commands.trigger(OpenRecord(record.imported()));
            }
            Opened::Position(view) => self.commands.trigger(OpenPosition(*view)),
            Opened::Uncounted(cells) => {
                let view = View::on_level(&cells).ok_or(FileError::CountUnknown(cells))?;
                self.notices.inform(self.words.with_board("notice-usual-count", view.board));
                self.commands.trigger(OpenPosition(view));
            }
            Opened::Daily(daily) if daily.day > self.clock.today() => {
                self.inform("notice-daily-ahead")
            }
            Opened::Daily(daily) => self.commands.trigger(PlayDaily(daily)),
            Opened::History(source) => self.backup.import(source, &self.worker),
        }
        Ok(())
    }

    fn inform(&mut self, key: &str) {
        self.notices.inform(self.words.get(key));
    }

    fn refuse(&mut self, shown_name: &str, spoken_name: &str, error: &FileError) {
        let cause = error.message(&self.words);
        let refusal = |name: &str| {
            self.words
                .with("notice-cannot-open", [("name", name.into()), ("cause", (&cause).into())])
        };
        let notice = Notice::warning(refusal(shown_name));
        self.notices.answer(Notice { spoken: Some(refusal(spoken_name)), ..notice });
    }
}

fn take_text(pasted: On<TextPasted>, focus: Focus, mut answer: Answer) {
    if focus.is_on_field() {
        return;
    }
    answer.begin();
    if let Err(error) = Opened::of_text(&pasted.0).and_then(|opened| answer.open(opened)) {
        let name = answer.words.get("name-pasted");
        answer.refuse(&name, &name, &error);
    }
}

fn take_result(
    mut result: On<TransferResult>,
    scoreboard: Res<Scoreboard>,
    sent_mines: Res<SentMines>,
    mut answer: Answer,
) {
    answer.begin();
    // An open file cannot be cloned, so it is moved out. Nothing else observes this event.
    match std::mem::replace(result.event_mut(), TransferResult::Saved) {
        TransferResult::File { name, opened } => {
            if let Err(error) = opened.and_then(|opened| answer.open(opened)) {
                answer.refuse(&drawable_name(&name, &answer.words), &name, &error);
            }
        }
        TransferResult::SaveTo(sink, Content::History) => {
            answer.backup.export(sink, &answer.worker)
        }
        TransferResult::SaveTo(sink, Content::Bytes(bytes)) => write(sink, bytes, &answer.worker),
        TransferResult::Copied if sent_mines.0 && scoreboard.is_at_stake => {
            answer.inform("notice-copied-help")
        }
        TransferResult::Copied => answer.inform("notice-copied"),
        TransferResult::Saved => answer.inform("notice-saved"),
        TransferResult::NoDialog => answer.notices.warn(answer.words.get("notice-no-dialog")),
        TransferResult::Failed(cause) => {
            answer.notices.warn(answer.words.with("notice-failed", [("cause", cause.into())]));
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
            Ok(()) => TransferResult::Saved,
            Err(error) => TransferResult::Failed(error.to_string()),
        });
        Ok(())
    });
}

/// The end of a file's name. The font has few characters beyond the game's own text, so a name with
/// others is given by its kind: "the .avf file".
fn drawable_name(name: &str, words: &Localization) -> String {
    if !name.chars().all(can_draw) {
        let extension = Path::new(name).extension().and_then(|extension| extension.to_str());
        return match extension.filter(|it| it.len() < 10 && it.chars().all(can_draw)) {
            Some(extension) => words.with("name-file-of-kind", [("extension", extension.into())]),
            None => words.get("name-file"),
        };
    }
    match name.chars().count().saturating_sub(LONGEST_NAME) {
        0 => name.into(),
        cut => "...".chars().chain(name.chars().skip(cut)).collect(),
    }
}
