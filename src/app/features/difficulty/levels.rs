//! The popover of levels.

use accesskit::Role;
use bevy::prelude::*;

use super::{ChooseBoard, guessing::guessing};
use crate::{
    app::{
        core::{AppSystems, Handler, Localization, OpenScreen, Preferences, Screen},
        game::{Session, ShownGame},
        widgets::{
            Emphasis, Ink, SpokenName, TextStyle, centered, control, list_button, popover, space,
            text,
        },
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
    let entry = |level: Option<Level>, detail| {
        let is_current = current.level() == level;
        let (board, handler): (_, Handler) = match level {
            Some(level) => (level.board(), ChooseBoard(level.board()).into()),
            None => (preferences.custom, OpenScreen(Screen::Custom).into()),
        };
        let name = text(words.level(level), TextStyle::Bold, Ink::TEXT);
        let detail = text(words.with_board(detail, board), TextStyle::Small, Ink::TEXT);
        (
            (Entry { is_current }, list_button(handler)),
            children![(name, TextLayout::no_wrap(), Node { flex_grow: 1.0, ..default() }), detail],
        )
    };
    let small = |level: Level| {
        let node = centered(Node { padding: space::S.horizontal(), ..default() });
        (
            control(Role::Button, Emphasis::Raised, node),
            Entry { is_current: current == level.board() },
            (
                SpokenName(words.level(Some(level)).into()),
                Handler::from(ChooseBoard(level.board())),
            ),
            children![text(
                words.with_board("board-size", level.board()),
                TextStyle::Small,
                Ink::TEXT
            )],
        )
    };
    let beginners = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::fr(1.0), RepeatedGridTrack::auto(2)],
        column_gap: space::XS,
        ..default()
    };
    let [nine, eight] = Level::SMALL.map(small);
    let content = children![
        (beginners, children![entry(Some(Level::Beginner), "board-size"), nine, eight]),
        entry(Some(Level::Intermediate), "board-detail"),
        entry(Some(Level::Expert), "board-detail"),
        entry(None, "board-detail"),
        guessing(),
    ];
    commands.spawn(popover(Screen::Difficulty, "difficulty", content));
}

fn accent_current(mut entries: Query<(&Entry, &mut Emphasis), Added<Entry>>) {
    for (entry, mut emphasis) in &mut entries {
        *emphasis = Emphasis::accent_if(entry.is_current);
    }
}
