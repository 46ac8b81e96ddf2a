//! The replay's buttons, which take the place of the status bar's text.

use accesskit::Role;
use bevy::{prelude::*, ui::InteractionDisabled};

use super::{
    Playback,
    marks::NextMark,
    playback::{PlayFromHere, PlaybackCommand},
    seek_bar::seek_bar,
};
use crate::app::{
    core::{AppSystems, GoBack, Handler, Localization, ON_LOADED, Shape, WindowLayout},
    widgets::{
        Arrangement, Emphasis, Icon, InSlot, Ink, Phrase, Picture, Priority, Repeatable,
        Responsive, Slot, SpokenName, StatusBar, StatusLine, TextStyle, centered, control, growing,
        icon, icon_button, row, set_marker, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ON_LOADED, spawn_controls);
    app.add_systems(
        Update,
        (
            take_status_bar.in_set(AppSystems::AmendStatus),
            (show_play_button, show_speed).in_set(AppSystems::UpdateUi),
        )
            .run_if(resource_exists::<Playback>),
    );
}

#[derive(Component)]
struct PlayButton;

#[derive(Component)]
struct SpeedButton(PlaybackCommand);

#[derive(Component)]
struct SpeedText;

fn spawn_controls(mut commands: Commands) {
    let flow = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        row_gap: space::XS,
        ..row(space::XS)
    };
    let fit = Responsive(|layout, node| {
        node.padding = px(if layout.shape.is_flat() { 0 } else { 48 }).top();
        // In the narrowest window the buttons share a row only like this.
        let is_tight = layout.footer.width() < 300.0;
        node.column_gap = if is_tight { space::NONE } else { space::XS };
    });
    let play = (
        control(Role::Button, Emphasis::Accent, centered(default())),
        (PlayButton, Handler::from(PlaybackCommand::PlayOrPause), SpokenName("pause".into())),
        children![icon(Icon::Pause, Ink::TEXT)],
    );
    // A narrow bar of one row is for a mouse, so there are keys for these, and the seek bar needs the room.
    let step = |glyph, name, command| {
        let fit = Responsive(|layout, node| {
            let is_narrow = layout.shape.is_flat() && layout.size.x < 600.0;
            node.display = if is_narrow { Display::None } else { Display::Flex };
        });
        (icon_button(glyph, name, command), Repeatable, fit)
    };
    commands.spawn((
        (InSlot(Slot::Footer, 50), centered(growing(flow)), fit),
        children![
            step(Icon::StepBack, "replay-back", PlaybackCommand::StepBack),
            play,
            step(Icon::StepForward, "replay-forward", PlaybackCommand::StepForward),
            (row(space::NONE), Responsive(place_timeline), children![seek_bar(), speed_stepper()]),
            (icon_button(Icon::ReviewMark, "replay-mark", NextMark), Repeatable),
            practice_button(),
            icon_button(Icon::Close, "replay-close", GoBack),
        ],
    ));
}

/// Where the bar has several rows, the seek bar and the speed take the first.
fn place_timeline(layout: &WindowLayout, node: &mut Node) {
    (node.position_type, node.top, node.width, node.flex_grow) = match layout.shape.is_flat() {
        true => (PositionType::Relative, Val::Auto, px(172), 1.0),
        false => (PositionType::Absolute, space::XS, percent(100), 0.0),
    };
}

fn speed_stepper() -> impl Bundle {
    let button = |glyph, name, command| {
        (icon_button(glyph, name, command), SpeedButton(command), Repeatable)
    };
    let speed = (
        (SpeedText, SpokenName(Phrase::EMPTY)),
        (text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT), TextLayout::no_wrap()),
    );
    (
        Node { flex_shrink: 0.0, ..row(space::NONE) },
        children![
            button(Icon::Minus, "replay-slower", PlaybackCommand::Slower),
            (centered(Node { width: px(40), ..default() }), children![speed]),
            button(Icon::Plus, "replay-faster", PlaybackCommand::Faster),
        ],
    )
}

/// It has its label where there is room, and an icon elsewhere.
fn practice_button() -> impl Bundle {
    fn display(layout: &WindowLayout, is_label: bool) -> Display {
        let has_room = layout.shape == Shape::Wide && layout.size.x >= 760.0;
        if has_room == is_label { Display::Flex } else { Display::None }
    }
    let label = (
        Node { padding: space::M.horizontal(), ..default() },
        Responsive(|layout, node| node.display = display(layout, true)),
        children![(
            text("replay-practice", TextStyle::SmallBold, Ink::TEXT),
            TextLayout::no_wrap()
        )],
    );
    let glyph = Responsive(|layout, node| node.display = display(layout, false));
    (
        control(Role::Button, Emphasis::Raised, centered(default())),
        (Handler::from(PlayFromHere), SpokenName("replay-practice".into())),
        children![label, (icon(Icon::Open, Ink::TEXT), glyph)],
    )
}

fn take_status_bar(playback: Res<Playback>, words: Res<Localization>, mut bar: ResMut<StatusBar>) {
    let spoken = words.get(if playback.is_playing() { "replay-playing" } else { "replay-paused" });
    let status = StatusLine {
        arrangement: Arrangement::Controls,
        spoken: Some(spoken),
        points_at_cells: true,
        ..default()
    };
    bar.offer(Priority::Mode, status);
}

fn show_play_button(
    playback: Res<Playback>,
    button: Single<(&Children, &mut SpokenName), With<PlayButton>>,
    mut pictures: Query<&mut Picture>,
) {
    let (glyph, name) =
        if playback.is_playing() { (Icon::Pause, "pause") } else { (Icon::Play, "replay-play") };
    let (children, mut spoken) = button.into_inner();
    spoken.set_if_neq(SpokenName(name.into()));
    if let Ok(mut picture) = pictures.get_mut(children[0]) {
        picture.set_if_neq(Picture::Icon(glyph));
    }
}

fn show_speed(
    playback: Res<Playback>,
    words: Res<Localization>,
    label: Single<(&mut Phrase, &mut SpokenName), With<SpeedText>>,
    buttons: Query<(Entity, &SpeedButton, Has<InteractionDisabled>)>,
    mut commands: Commands,
) {
    let speed = format!("{}×", playback.speed());
    let (mut phrase, mut spoken) = label.into_inner();
    spoken.set_if_neq(SpokenName(words.with("replay-speed", [("speed", (&speed).into())]).into()));
    phrase.set_if_neq(speed.into());
    for (entity, button, is_disabled) in &buttons {
        let is_at_limit = playback.is_at_limit(button.0);
        set_marker::<InteractionDisabled>(commands.entity(entity), is_disabled, is_at_limit);
    }
}
