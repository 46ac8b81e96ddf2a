//! The bar above the board: the counter, the face, the clock and the tools.

use accesskit::Role;
use bevy::{prelude::*, ui::InteractionDisabled};

use super::gauges::{Gauge, gauge};
use crate::{
    app::{
        board::Aim,
        core::{
            AppSystems, GameState, Handler, ON_LOADED, OpenScreen, Screen, Shape, WindowLayout,
        },
        game::{Restart, Scoreboard, TogglePause},
        widgets::{
            BlocksPointer, Emphasis, Fill, Icon, InSlot, Mood, Overhang, Picture, Responsive, Slot,
            SpokenName, centered, control, icon_button, place, row, set_marker, set_shown, space,
        },
    },
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ON_LOADED, spawn_tools);
    app.add_systems(
        Update,
        (show_mood, show_pause_button, yield_to_status).in_set(AppSystems::UpdateUi),
    );
}

#[derive(Component)]
struct Gauges;

#[derive(Component)]
struct Face;

#[derive(Component)]
struct PauseButton;

/// One row of three parts, or the gauges in a second row under the other two.
pub(super) fn header() -> impl Bundle {
    let start = (Slot::HeaderStart, row(space::NONE));
    let tools = (
        Slot::HeaderTools,
        Node {
            justify_content: JustifyContent::End,
            grid_row: GridPlacement::start(1),
            ..default()
        },
        Responsive(|layout, node| {
            node.grid_column = GridPlacement::start(if layout.shape.is_flat() { 3 } else { 2 });
        }),
    );
    let arrange = |layout: &WindowLayout, node: &mut Node| {
        place(node, layout.header);
        node.padding = if layout.shape == Shape::Compact { space::XS } else { space::S }.all();
        node.grid_template_columns = match layout.shape.is_flat() {
            true => vec![GridTrack::fr(1.0), GridTrack::auto(), GridTrack::fr(1.0)],
            false => vec![GridTrack::fr(1.0), GridTrack::auto()],
        };
    };
    let grid = Node {
        display: Display::Grid,
        grid_auto_rows: GridTrack::px(44.0),
        row_gap: space::XS,
        ..default()
    };
    (grid, Responsive(arrange), BlocksPointer, Fill::WINDOW, children![start, gauges(), tools])
}

fn gauges() -> impl Bundle {
    let face = (
        control(Role::Button, Emphasis::Quiet, centered(default())),
        (SpokenName("new-game".into()), Handler::from(Restart)),
        children![(Face, Picture::Face(Mood::Calm))],
    );
    let arrange = |layout: &WindowLayout, node: &mut Node| {
        (node.grid_row, node.grid_column) = match layout.shape.is_flat() {
            true => (GridPlacement::start(1), GridPlacement::start(2)),
            false => (GridPlacement::start(2), GridPlacement::start_span(1, 2)),
        };
        let is_roomy = layout.shape.has_roomy_header();
        node.column_gap = if is_roomy { space::L } else { space::S };
    };
    (
        (Gauges, centered(default()), Responsive(arrange)),
        children![gauge(Gauge::MinesLeft), face, gauge(Gauge::Time),],
    )
}

fn spawn_tools(mut commands: Commands) {
    let (pause, menu) = (InSlot(Slot::HeaderTools, 50), InSlot(Slot::HeaderTools, 90));
    commands.spawn((pause, PauseButton, icon_button(Icon::Pause, "pause", TogglePause)));
    commands.spawn((menu, icon_button(Icon::Menu, "menu", OpenScreen(Screen::Menu))));
}

fn show_mood(
    state: Res<State<GameState>>,
    aim: Res<Aim>,
    mut face: Single<&mut Picture, With<Face>>,
) {
    face.set_if_neq(Picture::Face(match state.get() {
        GameState::Won => Mood::Won,
        GameState::Lost => Mood::Lost,
        _ if aim.pending.is_some() => Mood::Tense,
        _ => Mood::Calm,
    }));
}

fn show_pause_button(
    scoreboard: Res<Scoreboard>,
    state: Res<State<GameState>>,
    screen: Res<State<Screen>>,
    button: Single<
        (Entity, &Children, &mut Node, &mut SpokenName, Has<InteractionDisabled>),
        With<PauseButton>,
    >,
    mut pictures: Query<&mut Picture>,
    mut commands: Commands,
) {
    let (entity, children, node, mut name, is_disabled) = button.into_inner();
    let is_paused = *state == GameState::Paused;
    name.set_if_neq(SpokenName(if is_paused { "resume" } else { "pause" }.into()));
    if let Ok(mut picture) = pictures.get_mut(children[0]) {
        picture.set_if_neq(Picture::Icon(if is_paused { Icon::Play } else { Icon::Pause }));
    }
    // A replay has a button of its own, which knows whether it plays.
    set_shown(node, *screen != Screen::Replay);
    let is_own_game = scoreboard.status == Status::Playing && *screen == Screen::Game;
    let has_use = is_paused || is_own_game || scoreboard.stopwatch.is_running();
    set_marker::<InteractionDisabled>(commands.entity(entity), is_disabled, !has_use);
}

/// In a low panel a long message grows over the gauges, which then go rather than show in part.
fn yield_to_status(
    layout: Res<WindowLayout>,
    overhang: Res<Overhang>,
    gauges: Single<&mut Node, With<Gauges>>,
) {
    set_shown(gauges.into_inner(), layout.shape != Shape::Low || overhang.0 <= 8.0);
}
