//! The popover of levels.

use bevy::prelude::*;

use super::{ChooseBoard, guessing::guessing};
use crate::{
    app::{
        core::{AppSystems, Handler, Localization, OpenScreen, Preferences, Screen},
        game::{Session, ShownGame},
        widgets::{Emphasis, Ink, TextStyle, list_button, popover, text},
    },
    rules::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Difficulty), spawn_page);
    app.add_systems(Update, accent_current.in_set(AppSystems::UpdateUi));
}

#[derive(Component)]
struct Entry {
    /// It is the level of the game on the board.
    is_current: bool,
}

fn spawn_page(
    (shown, own): (ShownGame, Res<Session>),
    preferences: Res<Preferences>,
    words: Res<Localization>,
    mut commands: Commands,
) {
    // An exercise's board is no level.
    let current = if shown.is_exercise() { own.record() } else { shown.record() }.options.board;
    // `None` is the custom board.
    let entry = |level: Option<Level>| {
        let is_current = current.level() == level;
        let (board, handler): (_, Handler) = match level {
            Some(level) => (level.board(), ChooseBoard(level.board()).into()),
            None => (preferences.custom, OpenScreen(Screen::Custom).into()),
        };
        let name = text(words.level(level), TextStyle::Bold, Ink::TEXT);
        let detail = text(words.with_board("board-detail", board), TextStyle::Small, Ink::TEXT);
        (
            (Entry { is_current }, list_button(handler)),
            children![(name, TextLayout::no_wrap(), Node { flex_grow: 1.0, ..default() }), detail],
        )
    };
    let levels = Level::ALL.map(Some).into_iter().chain([None]).map(entry).collect::<Vec<_>>();
    let content = Children::spawn((SpawnIter(levels.into_iter()), Spawn(guessing())));
    commands.spawn(popover(Screen::Difficulty, "difficulty", content));
}

fn accent_current(mut entries: Query<(&Entry, &mut Emphasis), Added<Entry>>) {
    for (entry, mut emphasis) in &mut entries {
        *emphasis = Emphasis::accent_if(entry.is_current);
    }
}
