//! How to play, on one screen.

use bevy::prelude::*;

use super::page;
use crate::{
    app::old::{
        board::Look,
        ui::{
            Action, Icon, Mood, Picture, Screen,
            controls::Emphasis,
            style::{Type, space},
            widgets::{Kit, growing, picture, row},
        },
        view::Tile,
    },
    rules::Ending,
};

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    let tile = |look| Picture::Tile(kit.preferences.theme(), Tile::of(look));
    let ending = match kit.scoreboard.mode.ending {
        Ending::LastFlag => "help-last-flag",
        Ending::Classic => "help-classic",
    };
    page(
        root,
        kit,
        "help",
        |half| {
            half.spawn(point(kit, tile(Look::Covered), "help-open"));
            half.spawn(point(kit, tile(Look::Number(2)), "help-number"));
            half.spawn(point(kit, tile(Look::Flag), "help-flag"));
            half.spawn(point(kit, tile(Look::Number(1)), "help-chord"));
        },
        |half| {
            half.spawn(point(kit, tile(Look::HitMine), ending));
            half.spawn(point(kit, Picture::Badge(Icon::Hint, 36), "help-hint"));
            half.spawn(point(kit, Picture::Face(Mood::Calm), "help-face"));
            half.spawn(kit.button(Action::Show(Screen::Keys), Emphasis::Raised, "keys"));
        },
    );
}

fn point(kit: &Kit, sample: Picture, key: &str) -> impl Bundle {
    let pointer = if kit.touch.in_use { "touch" } else { "mouse" };
    let text = kit.words.with(key, [("pointer", pointer.into())]);
    (
        Node { min_height: px(56), ..row(space::M) },
        children![
            picture(
                sample,
                if matches!(sample, Picture::Badge(..)) {
                    kit.palette().text
                } else {
                    Color::WHITE
                }
            ),
            (kit.prose(&text, Type::Small, kit.palette().text), growing(default())),
        ],
    )
}
