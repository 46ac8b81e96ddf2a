//! The replay's buttons, which take the place of the status bar's text.

use accesskit::Role;
use bevy::prelude::*;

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
        icon, icon_button, row, space, text,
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
struct SpeedButton;

fn spawn_controls(mut commands: Commands) {
    let flow = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        row_gap: space::XS,
        ..row(space::XS)
    };
    // Where the bar has several rows, the seek bar takes the first for itself.
    let fit = Responsive(|layout, node| {
        node.padding = px(if layout.shape.is_flat() { 0 } else { 48 }).top();
        // In the narrowest window the buttons share a row only like this.
        let is_tight = layout.size.x < 348.0;
        node.column_gap = if is_tight { space::NONE } else { space::XS };
        node.margin = px(if is_tight { -4 } else { 0 }).horizontal();
    });
    let play = (
        control(Role::Button, Emphasis::Accent, centered(default())),
        (PlayButton, Handler::from(PlaybackCommand::PlayOrPause), SpokenName("pause".into())),
        children![icon(Icon::Pause, Ink::TEXT)],
    );
    let speed = (
        control(Role::Button, Emphasis::Quiet, centered(default())),
        (
            SpeedButton,
            Handler::from(PlaybackCommand::Faster),
            Repeatable,
            SpokenName(Phrase::EMPTY),
        ),
        children![text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT)],
    );
    commands.spawn((
        (InSlot(Slot::Footer, 50), centered(growing(flow)), fit),
        children![
            (icon_button(Icon::StepBack, "replay-back", PlaybackCommand::StepBack), Repeatable),
            play,
            (
                icon_button(Icon::StepForward, "replay-forward", PlaybackCommand::StepForward),
                Repeatable
            ),
            seek_bar(),
            speed,
            (icon_button(Icon::ReviewMark, "replay-mark", NextMark), Repeatable),
            practice_button(),
            icon_button(Icon::Close, "replay-close", GoBack),
        ],
    ));
}

/// It has its label where there is room, and an icon elsewhere.
fn practice_button() -> impl Bundle {
    fn display(layout: &WindowLayout, is_label: bool) -> Display {
        let has_room = matches!(layout.shape, Shape::Wide | Shape::Low);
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
    button: Single<(&Children, &mut SpokenName), With<SpeedButton>>,
    mut labels: Query<&mut Phrase>,
) {
    let speed = format!("{}×", playback.speed());
    let (children, mut spoken) = button.into_inner();
    spoken.set_if_neq(SpokenName(words.with("replay-speed", [("speed", (&speed).into())]).into()));
    if let Ok(mut label) = labels.get_mut(children[0]) {
        label.set_if_neq(speed.into());
    }
}
