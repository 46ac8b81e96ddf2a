//! Codes and files, on their way out and in. The platform does the dialogs and the clipboard.

mod receive;
mod send;

use bevy::prelude::*;
pub use send::Share;

use crate::{
    app::{
        core::{OpenScreen, Screen},
        game::Scoreboard,
        input::{AddBinding, Binding, Scope, Shortcut},
        widgets::{
            Icon, InSlot, Ink, Phrase, Slot, TextStyle, column, menu_entry, page, small_button,
            space, text,
        },
    },
    formats::Format,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((send::plugin, receive::plugin));
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(OnEnter(Screen::Share), spawn_page);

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
    let open = [("share-file", Share::OpenFile), ("share-paste", Share::Paste)];
    let copy = [("share-board", Share::CopyBoard), ("share-position", Share::CopyPosition)];
    let save = [
        ("share-msgame", Share::Save(Format::Replay)),
        ("share-evf", Share::Save(Format::Evf)),
        ("share-mbf", Share::Save(Format::Mbf)),
        ("share-mine", Share::Save(Format::Position)),
    ];
    let export = [("share-history", Share::Save(Format::History)), ("share-csv", Share::SaveTable)];
    let copy_title =
        if cfg!(target_arch = "wasm32") { "share-copy-link" } else { "share-copy-code" };
    let warning = if scoreboard.is_at_stake { "share-is-help".into() } else { Phrase::EMPTY };
    commands.spawn(page(
        Screen::Share,
        "share",
        children![
            section("share-open", &open),
            section(copy_title, &copy),
            (
                text(warning, TextStyle::Small, Ink::MUTED),
                Node { margin: space::S.bottom(), ..default() }
            ),
        ],
        children![section("share-save", &save), section("share-export", &export)],
    ));
}

fn section(title: &'static str, offers: &[(&'static str, Share)]) -> impl Bundle + use<> {
    let buttons: Vec<_> = offers.iter().map(|&(label, share)| small_button(label, share)).collect();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        row_gap: space::XS,
        column_gap: space::XS,
        ..default()
    };
    (
        column(space::XS),
        children![
            text(title, TextStyle::SmallBold, Ink::MUTED),
            (grid, Children::spawn(SpawnIter(buttons.into_iter()))),
        ],
    )
}
