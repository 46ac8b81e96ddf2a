//! The list of keys.

use bevy::prelude::*;

use super::page;
use crate::app::old::ui::{
    style::{Type, space},
    widgets::{Kit, column, growing},
};

/// Each message is a key, a colon, and what it does.
const FIRST_HALF: [&str; 10] = [
    "key-move",
    "key-edge",
    "key-next",
    "key-open",
    "key-flag",
    "key-zoom",
    "key-pan",
    "key-neighbors",
    "key-progress",
    "key-tab",
];
const SECOND_HALF: [&str; 10] = [
    "key-hint",
    "key-undo",
    "key-pause",
    "key-new",
    "key-bring-back",
    "key-levels",
    "key-menu",
    "key-watch",
    "key-replay",
    "key-code",
];

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    let list = |keys: &'static [&str]| {
        move |half: &mut ChildSpawnerCommands| {
            half.spawn(column(space::XS)).with_children(|list| {
                keys.iter().for_each(|key| _ = list.spawn(line(kit, key)));
            });
        }
    };
    page(root, kit, "keys", list(&FIRST_HALF), list(&SECOND_HALF));
}

fn line(kit: &Kit, key: &str) -> impl Bundle {
    let message = kit.words.get(key);
    let (keys, effect) = message.split_once(": ").unwrap_or_default();
    (
        Node { column_gap: space::S, ..default() },
        children![
            (
                kit.prose(keys, Type::SmallBold, kit.palette().text),
                Node { width: percent(42), ..default() }
            ),
            (kit.prose(effect, Type::Small, kit.palette().text), growing(default())),
        ],
    )
}
