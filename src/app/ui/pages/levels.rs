//! The choice of difficulty.

use accesskit::Role;
use bevy::prelude::*;

use super::page;
use crate::{
    app::ui::{
        Action, Screen,
        controls::Emphasis,
        pictures::Icon,
        style::{Type, space},
        widgets::{Kit, column, described, growing, icon, row},
    },
    i18n::Translator,
    rules::{Board, Level},
};

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    page(
        root,
        kit,
        "difficulty",
        |half| {
            for level in Level::ALL {
                half.spawn(entry(kit, Action::Play(level.board()), Some(level), level.board()));
            }
        },
        |half| {
            half.spawn(entry(kit, Action::Show(Screen::Custom), None, kit.preferences.custom));
        },
    );
}

/// `None` is a custom board.
pub fn level_name(level: Option<Level>, words: &Translator) -> String {
    words.get(match level {
        Some(Level::Beginner) => "level-beginner",
        Some(Level::Intermediate) => "level-intermediate",
        Some(Level::Expert) => "level-expert",
        None => "level-custom",
    })
}

fn entry(kit: &Kit, action: Action, level: Option<Level>, board: Board) -> impl Bundle {
    let is_current = kit.scoreboard.board.level() == level;
    let emphasis = if is_current { Emphasis::Accent } else { Emphasis::Raised };
    let (name, ink) = (level_name(level, &kit.words), kit.ink(emphasis));
    let detail = kit.words.with(
        "board-detail",
        [
            ("width", board.size().width.into()),
            ("height", board.size().height.into()),
            ("mines", board.mines().into()),
        ],
    );
    let mark = match level {
        None => icon(Icon::Forward, ink),
        Some(_) => icon(Icon::Check, if is_current { ink } else { Color::NONE }),
    };
    let node = Node { padding: UiRect::axes(space::L, space::M), ..row(space::S) };
    (
        kit.control(action, emphasis, node),
        described(Role::Button, format!("{name}, {detail}")),
        children![
            (
                growing(column(px(0))),
                children![kit.text(&name, Type::Bold, ink), kit.text(&detail, Type::Small, ink)],
            ),
            mark,
        ],
    )
}
