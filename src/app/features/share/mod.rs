//! Codes and files, on their way out and in. The platform does the dialogs and the clipboard.

mod misfit;
mod position;
mod receive;
mod send;

use bevy::prelude::*;
pub use position::Fitting;
pub use send::Share;

use crate::{
    app::{
        core::{OpenScreen, Screen},
        game::Scoreboard,
        input::{AddBinding, Binding, Scope, Shortcut},
        widgets::{
            Icon, InSlot, Ink, Phrase, Slot, TextStyle, described_entry, menu_entry, page, section,
            text,
        },
    },
    formats::Format,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((send::plugin, receive::plugin, position::plugin, misfit::plugin));
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(OnEnter(Screen::Share), spawn_page);
    app.add_systems(OnEnter(Screen::Formats), spawn_formats);

    let anywhere = |description| Binding::command(description, Scope::Anywhere);
    app.add_binding(anywhere("key-copy").on(Shortcut::ctrl('c'), Share::CopyBoard));
    // A browser keeps the next two for itself, and sends the page what is pasted.
    app.add_binding(anywhere("key-paste").on(Shortcut::ctrl('v'), Share::Paste));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_binding(anywhere("key-open-file").on(Shortcut::ctrl('o'), Share::OpenFile));
}

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Share, "share", (), OpenScreen(Screen::Share));
    commands.spawn((InSlot(Slot::MenuPages, 20), entry));
}

fn spawn_page(scoreboard: Res<Scoreboard>, mut commands: Commands) {
    let copy = if cfg!(target_arch = "wasm32") { "share-copy-link" } else { "share-copy-code" };
    let send = children![
        described_entry(Icon::Link, copy, "share-copy-note", Share::CopyBoard),
        described_entry(
            Icon::Download,
            "share-msgame",
            "share-msgame-note",
            Share::Save(Format::Replay)
        ),
        described_entry(
            Icon::Forward,
            "share-more",
            "share-more-note",
            OpenScreen(Screen::Formats)
        ),
        help_warning(&scoreboard),
    ];
    let open = children![
        described_entry(Icon::Clipboard, "share-paste", "share-paste-note", Share::Paste),
        described_entry(Icon::Folder, "share-file", "share-file-note", Share::OpenFile),
    ];
    let keep = children![described_entry(
        Icon::Download,
        "share-history",
        "share-history-note",
        Share::Save(Format::History)
    )];
    commands.spawn(page(
        Screen::Share,
        "share",
        children![section("share-this-game", send)],
        children![section("share-open", open), section("share-all-games", keep)],
    ));
}

fn spawn_formats(scoreboard: Res<Scoreboard>, mut commands: Commands) {
    let save =
        |label, note, format| described_entry(Icon::Download, label, note, Share::Save(format));
    commands.spawn(page(
        Screen::Formats,
        "share-more",
        children![
            described_entry(
                Icon::Link,
                "share-position",
                "share-position-note",
                Share::CopyPosition
            ),
            save("share-mine", "share-mine-note", Format::Position),
            save("share-mbf", "share-mbf-note", Format::Mbf),
            described_entry(
                Icon::Link,
                "share-pttacg",
                "share-pttacg-note",
                Share::CopyCalculatorLink
            ),
        ],
        children![
            save("share-evf", "share-evf-note", Format::Evf),
            save("share-rawvf", "share-rawvf-note", Format::Rawvf),
            described_entry(Icon::Chart, "share-csv", "share-csv-note", Share::SaveTable),
            help_warning(&scoreboard),
        ],
    ));
}

fn help_warning(scoreboard: &Scoreboard) -> impl Bundle + use<> {
    let warning = if scoreboard.is_at_stake { "share-is-help".into() } else { Phrase::EMPTY };
    text(warning, TextStyle::Small, Ink::MUTED)
}
