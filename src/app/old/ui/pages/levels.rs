//! The choice of difficulty.

use accesskit::Role;
use bevy::prelude::*;

use super::{page, settings::options};
use crate::{
    app::old::ui::{
        Action, Screen, Switch,
        controls::Emphasis,
        pictures::Icon,
        style::{Type, space},
        widgets::{Kit, column, described, growing, icon, row},
    },
    rules::{Board, Level, Logic},
    settings::Choice,
    support::i18n::Translator,
};

const LOGICS: [(Choice, &str); 4] = [
    (Choice::Logic(Logic::Any), "logic-any"),
    (Choice::Logic(Logic::Single), "logic-single"),
    (Choice::Logic(Logic::Pairs), "logic-pairs"),
    (Choice::Logic(Logic::Deep), "logic-deep"),
];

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
            half.spawn(kit.switch(
                Action::Flip(Switch::NoGuess),
                "no-guess",
                kit.preferences.no_guess,
            ));
            if kit.preferences.no_guess {
                let is_in_force = kit.scoreboard.mode.no_guess == Some(kit.preferences.logic);
                half.spawn(options(kit, "logic", &LOGICS, !is_in_force));
            }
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

pub fn board_detail(board: Board, words: &Translator) -> String {
    let (size, mines) = (board.size(), board.mines());
    words.with(
        "board-detail",
        [("width", size.width.into()), ("height", size.height.into()), ("mines", mines.into())],
    )
}

fn entry(kit: &Kit, action: Action, level: Option<Level>, board: Board) -> impl Bundle {
    let is_current = kit.scoreboard.mode.board.level() == level;
    let emphasis = if is_current { Emphasis::Accent } else { Emphasis::Raised };
    let (name, ink) = (level_name(level, &kit.words), kit.ink(emphasis));
    let detail = board_detail(board, &kit.words);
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
