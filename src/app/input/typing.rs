//! The keys of a text field.
//!
//! Bevy's `EditableTextInputPlugin` gives a frame's keys to whichever field had the focus at its
//! start, so "24, Tab, 20" in one slow frame would all go to the first. These are the same edits,
//! made one key at a time.

use bevy::{
    input::keyboard::Key,
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextEdit, apply_text_edits},
};

use super::Shortcut;
use crate::app::{
    persistence::{TextPasted, TransferRequest},
    widgets::insert_text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_field);
    app.add_observer(|pasted: On<TextPasted>, mut commands: Commands| {
        commands.trigger(FieldKey::Type(pasted.0.clone()));
    });
}

#[derive(Event, Clone)]
pub(super) enum FieldKey {
    Type(String),
    Edit(TextEdit),
    /// These go through the platform, since Bevy's own clipboard is not the system's in this build.
    Copy,
    Cut,
    Paste,
}

impl FieldKey {
    /// `None` for a key that a field leaves to others, such as Tab.
    pub fn of(&Shortcut { ref key, ctrl, shift }: &Shortcut, typed: &Key) -> Option<Self> {
        Some(match (key, typed) {
            (Key::Character(letter), _) if ctrl => match letter.as_str() {
                "a" => Self::Edit(TextEdit::SelectAll),
                "c" => Self::Copy,
                "x" => Self::Cut,
                "v" => Self::Paste,
                _ => return None,
            },
            (_, Key::Character(text)) => Self::Type(text.to_string()),
            (Key::Space, _) => Self::Type(" ".into()),
            (Key::Backspace, _) if ctrl => Self::Edit(TextEdit::BackspaceWord),
            (Key::Backspace, _) => Self::Edit(TextEdit::Backspace),
            (Key::Delete, _) if ctrl => Self::Edit(TextEdit::DeleteWord),
            (Key::Delete, _) => Self::Edit(TextEdit::Delete),
            (Key::ArrowLeft, _) if ctrl => Self::Edit(TextEdit::WordLeft(shift)),
            (Key::ArrowLeft, _) => Self::Edit(TextEdit::Left(shift)),
            (Key::ArrowRight, _) if ctrl => Self::Edit(TextEdit::WordRight(shift)),
            (Key::ArrowRight, _) => Self::Edit(TextEdit::Right(shift)),
            (Key::Home, _) => Self::Edit(TextEdit::LineStart(shift)),
            (Key::End, _) => Self::Edit(TextEdit::LineEnd(shift)),
            _ => return None,
        })
    }
}

fn edit_field(
    key: On<FieldKey>,
    focus: Res<InputFocus>,
    mut fields: Query<&mut EditableText>,
    mut commands: Commands,
) {
    let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) else {
        return;
    };
    match key.event() {
        FieldKey::Type(text) => insert_text(&mut field, text),
        FieldKey::Edit(edit) => field.queue_edit(edit.clone()),
        FieldKey::Paste => commands.trigger(TransferRequest::Paste),
        FieldKey::Copy | FieldKey::Cut => {
            let Some(selected) = field.editor.selected_text() else { return };
            commands.trigger(TransferRequest::CopyText(selected.into()));
            if matches!(key.event(), FieldKey::Cut) {
                field.queue_edit(TextEdit::Delete);
            }
        }
    }
    // Bevy would apply it late in the frame, but the next key may be the Enter that submits it.
    commands.run_system_cached(apply_text_edits);
}
