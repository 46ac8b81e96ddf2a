//! The bars around the board: the level, the counter, the face, the clock and the buttons.

use std::time::Duration;

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{
    Action, Mood, Palette, Picture, Screen,
    controls::{Control, Emphasis},
    daily, footer,
    layout::Shape,
    pages::levels::level_name,
    pictures::Icon,
    placed,
    style::{Type, space},
    widgets::{Kit, centered, column, described, growing, icon, picture, row},
};
use crate::{
    app::old::{
        Flow,
        core::{clock::Clock, pacing::Pacing, preferences::Preferences, state::GameState},
        game::Scoreboard,
        input::Aim,
    },
    record::Origin,
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_readouts, show_mood, show_pause_button, swap_board_for_pause).in_set(Flow::Draw),
    );
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Readout {
    MinesLeft,
    Time,
}

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    let (layout, palette) = (&kit.layout, kit.palette());
    let bar = |rect, node: Node| {
        let Node { position_type, left, top, width, height, .. } = placed(rect);
        let node =
            Node { position_type, left, top, width, height, padding: space::S.all(), ..node };
        (node, BackgroundColor(palette.window))
    };
    root.with_children(|root| {
        // The board comes first, so that it has the keyboard from the start.
        root.spawn(board(kit));
        root.spawn(pause_cover(kit));
        let level = (growing(row(space::XS)), children![level_button(kit)]);
        match layout.shape {
            Shape::Wide => root.spawn((
                bar(layout.header, row(space::S)),
                children![level, gauges(kit), tools(kit, growing(default()))],
            )),
            Shape::Narrow => root.spawn((
                bar(layout.header, column(space::XS)),
                children![(row(space::S), children![level, tools(kit, default())]), gauges(kit)],
            )),
            Shape::Low => root.spawn((
                bar(layout.header, column(space::XS)),
                children![level_button(kit), gauges(kit), tools(kit, default())],
            )),
        };
        let node = Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::axes(space::S, px(2)),
            ..placed(layout.footer)
        };
        let node = if layout.shape == Shape::Wide {
            node
        } else {
            Node { padding: node.padding.with_bottom(space::S), ..node }
        };
        root.spawn((node, BackgroundColor(palette.window)))
            .with_children(|bar| footer::spawn(bar, kit));
    });
}

fn board(kit: &Kit) -> impl Bundle {
    (
        Control { action: Action::Board, emphasis: Emphasis::Bare },
        placed(kit.layout.board_area),
        described(Role::Application, kit.words.get("board")),
    )
}

fn pause_cover(kit: &Kit) -> impl Bundle {
    let palette = kit.palette();
    let badge =
        Node { width: px(64), height: px(64), border_radius: palette.rounded(32.0), ..default() };
    let node = Node {
        flex_direction: FlexDirection::Column,
        row_gap: space::M,
        ..placed(kit.layout.board_area)
    };
    (
        Control { action: Action::Resume, emphasis: Emphasis::Bare },
        centered(node),
        described(Role::Button, kit.words.get("resume")),
        children![
            (
                centered(badge),
                BackgroundColor(palette.accent[0]),
                children![icon(Icon::Play, palette.on_accent)]
            ),
            kit.text(&kit.words.get("resume"), Type::Bold, palette.text),
        ],
    )
}

fn level_button(kit: &Kit) -> impl Bundle {
    let name = match kit.scoreboard.origin {
        Origin::Daily(day) => daily::name(day, &kit.words),
        _ => level_name(kit.scoreboard.mode.board.level(), &kit.words),
    };
    let node = Node {
        padding: space::M.left().with_right(space::XS),
        justify_content: JustifyContent::Center,
        ..row(px(0))
    };
    (
        kit.control(Action::Show(Screen::Levels), Emphasis::Raised, node),
        described(Role::Button, kit.words.with("change-level", [("level", (&name).into())])),
        children![
            (kit.text(&name, Type::Bold, kit.palette().text), TextLayout::no_wrap()),
            icon(Icon::Expand, kit.palette().text),
        ],
    )
}

fn gauges(kit: &Kit) -> impl Bundle {
    let palette = kit.palette();
    let gauge = |glyph, readout, justify_content| {
        (
            Node { width: px(104), justify_content, ..row(space::XS) },
            children![
                icon(glyph, palette.muted),
                (readout, kit.text("", Type::Title, palette.text), TextLayout::no_wrap()),
            ],
        )
    };
    let face = (
        kit.control(Action::NewGame, Emphasis::Quiet, centered(default())),
        described(Role::Button, kit.words.get("new-game")),
        children![picture(Picture::Face(Mood::Calm), Color::WHITE)],
    );
    (
        centered(row(if kit.layout.shape == Shape::Low { space::S } else { space::L })),
        children![
            gauge(Icon::Flag, Readout::MinesLeft, JustifyContent::End),
            face,
            gauge(Icon::Clock, Readout::Time, JustifyContent::Start),
        ],
    )
}

fn tools(kit: &Kit, node: Node) -> impl Bundle {
    let low = kit.layout.shape == Shape::Low;
    let justify_content = if low { JustifyContent::SpaceEvenly } else { JustifyContent::End };
    (
        Node { justify_content, ..node },
        children![
            kit.icon_button(Action::Hint, Icon::Hint, "hint"),
            kit.icon_button(Action::TogglePause, Icon::Pause, "pause"),
            kit.icon_button(Action::Show(Screen::Menu), Icon::Menu, "menu"),
        ],
    )
}

fn show_readouts(
    scoreboard: Res<Scoreboard>,
    clock: Res<Clock>,
    mut readouts: Query<(&Readout, &mut Text)>,
    mut pacing: ResMut<Pacing>,
) {
    let elapsed = scoreboard.stopwatch.elapsed(clock.now());
    for (readout, mut text) in &mut readouts {
        text.set_if_neq(Text(match readout {
            Readout::MinesLeft => scoreboard.mines_left.to_string(),
            Readout::Time => format!("{}:{:02}", elapsed.as_secs() / 60, elapsed.as_secs() % 60),
        }));
    }
    if scoreboard.stopwatch.is_running() {
        pacing.draw_at(clock.now() + Duration::from_secs(elapsed.as_secs() + 1) - elapsed);
    }
}

fn show_mood(state: Res<State<GameState>>, aim: Res<Aim>, mut pictures: Query<&mut Picture>) {
    let mood = match state.get() {
        GameState::Won => Mood::Won,
        GameState::Lost => Mood::Lost,
        _ if aim.pending.is_some() => Mood::Tense,
        _ => Mood::Calm,
    };
    for mut face in pictures.iter_mut().filter(|picture| matches!(**picture, Picture::Face(_))) {
        face.set_if_neq(Picture::Face(mood));
    }
}

fn show_pause_button(
    (scoreboard, state): (Res<Scoreboard>, Res<State<GameState>>),
    preferences: Res<Preferences>,
    buttons: Query<(&Control, &Children)>,
    mut icons: Query<(&mut Picture, &mut ImageNode)>,
) {
    let button = buttons.iter().find(|(control, _)| control.action == Action::TogglePause);
    let Some((mut picture, mut image)) = button.and_then(|(_, parts)| icons.get_mut(parts[0]).ok())
    else {
        return;
    };
    picture.set_if_neq(Picture::Icon(if *state == GameState::Paused {
        Icon::Play
    } else {
        Icon::Pause
    }));
    let palette = Palette::of(preferences.theme());
    let color = if scoreboard.status == Status::Playing { palette.text } else { palette.line };
    if image.color != color {
        image.color = color;
    }
}

fn swap_board_for_pause(
    state: Res<State<GameState>>,
    mut controls: Query<(&Control, &mut Node, &mut AccessibilityNode)>,
) {
    let paused = *state == GameState::Paused;
    for (control, node, mut spoken) in &mut controls {
        let shown = match control.action {
            Action::Board => !paused,
            Action::Resume => paused,
            _ => continue,
        };
        if shown {
            spoken.clear_hidden()
        } else {
            spoken.set_hidden()
        }
        let display = if shown { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}
