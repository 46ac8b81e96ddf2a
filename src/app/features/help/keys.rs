//! The Keys page, made from the table of bindings.

use accesskit::Role;
use bevy::prelude::*;

use crate::app::{
    core::{Localization, OpenScreen, Screen},
    input::{AddBinding, Binding, KeyBindings, Scope},
    widgets::{Ink, TextStyle, column, growing, page, role, space, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Keys), spawn_page);
    let open = OpenScreen(Screen::Keys);
    app.add_binding(
        Binding::command("key-keys", Scope::Anywhere).on('?', open.clone()).on_unlisted('？', open),
    );
}

fn heading(binding: &Binding) -> &'static str {
    match binding.scopes[0] {
        Scope::Minefield => "keys-cells",
        Scope::Board | Scope::Result => "keys-game",
        Scope::Only(Screen::Replay) => "keys-replay",
        Scope::Only(_) | Scope::Anywhere => "keys-anywhere",
    }
}

fn spawn_page(bindings: Res<KeyBindings>, words: Res<Localization>, mut commands: Commands) {
    let section = |title: &'static str| {
        let listed = bindings.iter().filter(|binding| heading(binding) == title);
        let lines: Vec<_> = listed.map(|binding| line(binding, &words)).collect();
        (
            Node { margin: space::S.bottom(), ..column(space::XS) },
            Children::spawn((
                Spawn(text(title, TextStyle::Bold, Ink::MUTED)),
                SpawnIter(lines.into_iter()),
            )),
        )
    };
    commands.spawn(page(
        Screen::Keys,
        "keys",
        children![section("keys-cells"), section("keys-game")],
        children![section("keys-anywhere"), section("keys-replay")],
    ));
}

fn line(binding: &Binding, words: &Localization) -> impl Bundle + use<> {
    let keys = text(binding.key_names(words), TextStyle::SmallBold, Ink::TEXT);
    (
        (Node { column_gap: space::S, ..default() }, role(Role::Label)),
        children![
            (keys, Node { width: percent(46), flex_shrink: 0.0, ..default() }),
            (text(binding.description, TextStyle::Small, Ink::TEXT), growing(default())),
        ],
    )
}
