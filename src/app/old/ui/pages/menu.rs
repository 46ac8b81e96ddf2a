//! All that is one step away from the board.

use accesskit::Role;
use bevy::prelude::*;

use super::page;
use crate::app::old::ui::{
    Action, Screen,
    controls::Emphasis,
    daily,
    pictures::Icon,
    style::{Type, space},
    widgets::{Kit, column, described, growing, icon, row},
};

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    let (scoreboard, words) = (&kit.scoreboard, &kit.words);
    let plain = |action, glyph, key| entry(kit, action, glyph, &words.get(key), "");
    let standing = daily::standing(kit.clock.today(), &kit.history, words);
    page(
        root,
        kit,
        "menu",
        |half| {
            let steps = [
                (scoreboard.can_undo, Action::Undo, Icon::Undo, "undo"),
                (scoreboard.can_redo, Action::Redo, Icon::Redo, "redo"),
            ];
            if steps.iter().any(|&(is_possible, ..)| is_possible) {
                half.spawn(row(space::S)).with_children(|pair| {
                    for (_, action, glyph, key) in
                        steps.into_iter().filter(|&(is_possible, ..)| is_possible)
                    {
                        pair.spawn(Node { display: Display::Grid, ..growing(default()) })
                            .with_child(plain(action, glyph, key));
                    }
                });
            }
            if scoreboard.can_bring_back {
                half.spawn(plain(Action::BringBack, Icon::Back, "bring-back"));
            }
            half.spawn(plain(Action::Repeat, Icon::Repeat, "repeat"));
            half.spawn(entry(kit, Action::Daily, Icon::Calendar, &words.get("daily"), &standing));
            half.spawn(kit.switch(Action::ToggleOdds, "show-odds", kit.overlay.is_on));
        },
        |half| {
            half.spawn(plain(Action::Show(Screen::Statistics), Icon::Chart, "statistics"));
            half.spawn(plain(Action::Show(Screen::Share), Icon::Share, "share"));
            half.spawn(plain(Action::Show(Screen::Settings), Icon::Settings, "settings"));
            half.spawn(plain(Action::Show(Screen::Help), Icon::Help, "help"));
        },
    );
}

fn entry(kit: &Kit, action: Action, glyph: Icon, label: &str, note: &str) -> impl Bundle + use<> {
    let palette = kit.palette();
    let mut spoken = described(Role::Button, label);
    if !note.is_empty() {
        spoken.set_description(note);
    }
    let display = if note.is_empty() { Display::None } else { Display::Flex };
    (
        kit.control(
            action,
            Emphasis::Raised,
            Node { padding: UiRect::axes(space::M, space::XS), ..row(space::M) },
        ),
        spoken,
        children![
            icon(glyph, palette.text),
            (
                growing(column(px(0))),
                children![
                    kit.text(label, Type::Bold, palette.text),
                    (kit.text(note, Type::Small, palette.text), Node { display, ..default() }),
                ],
            ),
        ],
    )
}
