//! A line of text to edit: Bevy's `EditableText`, in a control. `input/typing.rs` gives it its keys.

use std::time::Duration;

use accesskit::{NodeId, Role, TextPosition, TextSelection};
use bevy::{
    a11y::AccessibilityNode,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
    ui::{
        ContentSize,
        widget::{TextNodeFlags, TextScroll},
    },
};

use super::{
    ControlPointer, Draggable, Emphasis, Ink, Palette, PointerPhase, SpokenName, TextStyle,
    control, growing, role, space,
};
use crate::{
    app::core::{AppSystems, Handler, Preferences},
    support::i18n::can_draw,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(point_in_field);
    app.add_systems(
        Update,
        (paint_carets.in_set(AppSystems::Draw), describe_fields.in_set(AppSystems::Describe)),
    );
}

/// Enter triggers `submit`.
pub fn text_field(name: &'static str, value: String, submit: impl Into<Handler>) -> impl Bundle {
    // A caret that blinks would cost two frames a second.
    let editable = EditableText {
        cursor_blink_period: Duration::MAX,
        cursor_width: 0.1,
        ..EditableText::new(value)
    };
    let node = Node {
        height: space::TARGET,
        padding: UiRect::axes(space::XS, px(10)),
        overflow: Overflow::clip_x(),
        ..growing(default())
    };
    (
        control(Role::TextInput, Emphasis::Field, Node { min_width: space::TARGET, ..node }),
        (Draggable, SpokenName(name.into()), submit.into()),
        (editable, TextStyle::Bold, Ink::TEXT, TextLayout::new(Justify::Center, LineBreak::NoWrap)),
        // Bevy draws an `EditableText` only with these, and leaves adding them to its input plugin.
        (TextCursorStyle::default(), TextNodeFlags::default(), ContentSize::default()),
        TextScroll::default(),
        // A screen reader finds a field's text in a child.
        children![role(Role::TextRun)],
    )
}

/// More than any field needs, and little enough to lay out at once.
const LONGEST_INSERT: usize = 100;

/// A character that the font lacks goes in as "?". Dropping it could turn a slip into a valid entry.
pub fn insert_text(field: &mut EditableText, text: &str) {
    let characters = text.trim_matches(['\r', '\n']).chars().take(LONGEST_INSERT);
    let drawn: String = characters.map(|c| if can_draw(c) { c } else { '?' }).collect();
    field.queue_edit(TextEdit::Insert(drawn.into()));
}

pub fn replace_text(field: &mut EditableText, text: &str) {
    field.queue_edit(TextEdit::SelectAll);
    insert_text(field, text);
    field.queue_edit(TextEdit::SelectAll);
}

/// The click that gives a field the focus selects its text, and later ones place the caret.
fn point_in_field(
    pointer: On<ControlPointer>,
    mut fields: Query<(&mut EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>,
    mut focus: ResMut<InputFocus>,
    mut has_just_focused: Local<bool>,
    mut commands: Commands,
) {
    let Ok((mut field, node, place, scroll)) = fields.get_mut(pointer.entity) else { return };
    let from_middle = pointer.position / node.inverse_scale_factor - place.translation;
    let point = from_middle - node.content_box().min + scroll.0;
    match pointer.phase {
        PointerPhase::Press => {
            *has_just_focused = focus.get() != Some(pointer.entity);
            focus.set(pointer.entity, FocusCause::Pressed);
            field.queue_edit(TextEdit::MoveToPoint(point));
        }
        PointerPhase::Drag => field.queue_edit(TextEdit::ExtendSelectionToPoint(point)),
        PointerPhase::Click if !*has_just_focused => {}
        PointerPhase::Click | PointerPhase::DoubleClick => field.queue_edit(TextEdit::SelectAll),
    }
    commands.run_system_cached(apply_text_edits);
}

fn paint_carets(
    preferences: Res<Preferences>,
    focus: Res<InputFocus>,
    mut carets: Query<(Entity, &mut TextCursorStyle)>,
) {
    let palette = Palette::of(preferences.theme());
    for (entity, mut caret) in &mut carets {
        *caret = TextCursorStyle {
            color: palette.text,
            selection_color: palette.accent[0],
            unfocused_selection_color: Color::NONE,
            selected_text_color: (focus.get() == Some(entity)).then_some(palette.on_accent),
        };
    }
}

fn describe_fields(
    mut fields: Query<(&EditableText, &Children, &mut AccessibilityNode)>,
    mut runs: Query<&mut AccessibilityNode, Without<EditableText>>,
) {
    for (field, children, mut node) in &mut fields {
        let Ok(mut run) = runs.get_mut(children[0]) else { continue };
        let value = field.value().to_string();
        let position = |byte| TextPosition {
            node: NodeId(children[0].to_bits()),
            character_index: value.char_indices().take_while(|&(start, _)| start < byte).count(),
        };
        let selection = field.editor.raw_selection();
        node.set_text_selection(TextSelection {
            anchor: position(selection.anchor().index()),
            focus: position(selection.focus().index()),
        });
        run.set_character_lengths(value.chars().map(|c| c.len_utf8() as u8).collect::<Vec<_>>());
        run.set_value(value.as_str());
        node.set_value(value);
    }
}
