//! The screen with the board: the minefield, what a pause shows in its place, and the two bars.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{header::header, status_bar::status_bar};
use crate::app::{
    core::{AppSystems, GameState, Handler, Localization, ON_LOADED, Preferences, Screen},
    game::ResumeGame,
    input::{ActsWhenUnseen, Minefield},
    widgets::{
        Control, Fill, Icon, Inert, Ink, Palette, Responsive, Rounded, Slot, SpokenName, TextStyle,
        ZOrder, centered, column, focusable, icon, place, pressable_role, set_marker, set_shown,
        space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ON_LOADED, spawn_hud);
    app.add_systems(Update, (show_parts, dress_window).in_set(AppSystems::UpdateUi));
}

#[derive(Component, Clone, Copy)]
enum Part {
    Whole,
    Minefield,
    PauseCover,
}

fn spawn_hud(mut commands: Commands) {
    commands.spawn((
        (Part::Whole, TabGroup::new(0), ZOrder::BARS),
        Responsive(|layout, node| place(node, layout.window())),
        // The minefield comes first, so that it has the keyboard from the start.
        children![minefield(), pause_cover(), header(), panel(), status_bar()],
    ));
}

fn panel() -> impl Bundle {
    (Slot::Panel, Responsive(|layout, node| place(node, layout.panel)))
}

fn over_board(kind: Role) -> impl Bundle {
    let spoken = pressable_role(kind);
    (Control, focusable(), spoken, Responsive(|layout, node| place(node, layout.board_area)))
}

fn minefield() -> impl Bundle {
    // This role has a screen reader pass the keys on to the game.
    (Part::Minefield, Minefield, over_board(Role::Application), SpokenName("board".into()))
}

fn pause_cover() -> impl Bundle {
    let badge = (
        centered(Node { width: px(64), height: px(64), ..default() }),
        (Rounded(32.0), Fill::ACCENT),
        children![icon(Icon::Play, Ink(|palette| palette.on_accent))],
    );
    (
        (Part::PauseCover, over_board(Role::Button), centered(column(space::M))),
        (Handler::from(ResumeGame), ActsWhenUnseen),
        children![badge, text("resume", TextStyle::Bold, Ink::TEXT)],
    )
}

fn show_parts(
    screen: Res<State<Screen>>,
    state: Res<State<GameState>>,
    mut parts: Query<(Entity, &Part, &mut Node, Has<Inert>)>,
    mut commands: Commands,
) {
    for (entity, part, node, is_inert) in &mut parts {
        let is_shown = match part {
            Part::Whole => {
                set_marker::<Inert>(commands.entity(entity), is_inert, screen.is_popover());
                !screen.is_page() || screen.is_popover()
            }
            Part::Minefield => *state != GameState::Paused,
            Part::PauseCover => *state == GameState::Paused,
        };
        set_shown(node, is_shown);
    }
}

fn dress_window(
    preferences: Res<Preferences>,
    words: Res<Localization>,
    mut window: Single<&mut Window>,
    mut background: ResMut<ClearColor>,
) {
    if preferences.is_changed() {
        background.0 = Palette::of(preferences.theme()).window;
    }
    if words.is_changed() {
        window.title = words.get("title");
    }
}
