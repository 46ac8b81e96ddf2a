//! The parts that screens are made of. They know no feature.
//!
//! A widget is a function that returns a bundle. It is spawned once and changes in place: its
//! components name a message, a colour or a layout, and the systems here follow the language, the
//! theme and the window.

mod accessibility;
mod button;
mod choice;
mod control;
mod field;
mod focus;
mod layout;
mod marks;
mod page;
mod pager;
mod paint;
mod palette;
mod picture;
mod popover;
mod scroll;
mod slot;
mod small_board;
mod status;
mod stepper;
mod text;

use bevy::prelude::*;

pub use self::{
    accessibility::{SpokenName, described, pressable_role, role},
    button::{button, described_entry, icon_button, list_button, menu_entry, noted_entry},
    choice::{
        choice_group, noted_label, radio, radio_list, radio_row, rule_group, setting_switch, switch,
    },
    control::{
        BlocksPointer, Control, ControlPointer, Controls, Draggable, Emphasis, Hover, Inert,
        PointerPhase, Repeatable, control, focusable, pointer_control, set_marker,
    },
    field::{insert_text, replace_text, text_field},
    focus::NeverFocusedFirst,
    layout::{
        Responsive, ZOrder, centered, column, equal_columns, growing, place, placed, row,
        set_shown, space, spread, window_rect,
    },
    marks::{MarkPicture, shade_color, spawn_spans, split_at_swatch},
    page::{Page, half_width, page, page_height, section, whole_page},
    pager::{Arrows, pager},
    paint::{Fill, Ink, Rounded},
    palette::Palette,
    picture::{Icon, Mood, Picture, icon},
    popover::popover,
    scroll::{ScrollPage, ScrollTrack},
    slot::{InSlot, Slot},
    small_board::{marked_board, small_board},
    status::{Arrangement, Overhang, Priority, StatusBar, StatusButton, StatusLine, Tone},
    stepper::{Step, stepper},
    text::{Phrase, TextStyle, centered_text, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, layout::plugin, paint::plugin, text::plugin));
    app.add_plugins((control::plugin, focus::plugin, choice::plugin, field::plugin));
    app.add_plugins((picture::plugin, page::plugin, scroll::plugin, slot::plugin, status::plugin));
}
