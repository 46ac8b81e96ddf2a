//! Scrolls a page that is taller than the window, in Bevy's `ScrollArea`.
//!
//! Bevy brings the focus into view. Its wheel and its scroll bar listen to picking, and it has no
//! dragging by finger or scrolling by key, so those go through [`ScrollPage`].

use accesskit::Role;
use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_ui_widgets::{ScrollArea, ScrollAreaPlugin, ScrollIntoView};

use super::{
    Control, ControlPointer, Draggable, Fill, Repeatable, Rounded, column, role, set_shown, space,
    window_rect,
};
use crate::app::core::{AppSystems, Navigation, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ScrollAreaPlugin);
    app.add_observer(scroll_page);
    app.add_observer(drag_thumb);
    app.add_systems(
        Update,
        (keep_position, show_focus, place_thumb).chain().in_set(AppSystems::UpdateUi),
    );
}

/// Scrolls down, or up if negative.
#[derive(Event, Clone, Copy)]
pub enum ScrollPage {
    Pixels(f32),
    /// By about the height of what is in view.
    Views(f32),
}

#[derive(Component)]
pub struct ScrollTrack;

#[derive(Component)]
struct Thumb;

pub(super) fn scroll_view(content: impl Bundle) -> impl Bundle {
    let area = Node { overflow: Overflow::scroll_y(), min_height: px(0), ..column(space::NONE) };
    // It lies in the page's margin, so the content is as wide with it as without.
    let track = Node {
        position_type: PositionType::Absolute,
        top: space::XS,
        bottom: space::XS,
        right: px(-8),
        width: px(14),
        display: Display::None,
        ..default()
    };
    let thumb =
        Node { position_type: PositionType::Absolute, left: px(4), width: px(6), ..default() };
    (
        Node { min_height: px(0), ..column(space::NONE) },
        children![
            (ScrollArea, area, children![content]),
            (
                (ScrollTrack, track, Control, Draggable, Repeatable, role(Role::GenericContainer)),
                children![(Thumb, thumb, Fill::LINE, Rounded(3.0))],
            ),
        ],
    )
}

/// The heights of what is in view and of all there is, in logical pixels.
fn heights(area: &ComputedNode) -> (f32, f32) {
    let (view, scale) = (area.size.y, area.inverse_scale_factor);
    (view * scale, area.content_size.y.max(view) * scale)
}

fn scroll_page(
    scroll: On<ScrollPage>,
    area: Single<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    let (node, mut position) = area.into_inner();
    let (view, whole) = heights(node);
    let distance = match *scroll {
        ScrollPage::Pixels(pixels) => pixels,
        ScrollPage::Views(views) => views * view * 0.9,
    };
    position.y = (position.y.min(whole - view) + distance).min(whole - view).max(0.0);
}

fn drag_thumb(
    pointer: On<ControlPointer>,
    tracks: Query<(&ComputedNode, &UiGlobalTransform), With<ScrollTrack>>,
    area: Single<(&ComputedNode, &ScrollPosition), With<ScrollArea>>,
    mut commands: Commands,
) {
    let Ok((node, place)) = tracks.get(pointer.entity) else { return };
    let (track, (view, whole)) = (window_rect(node, place), heights(area.0));
    let middle = (pointer.position.y - track.min.y) / track.height() * whole;
    commands.trigger(ScrollPage::Pixels(middle - view / 2.0 - area.1.y));
}

/// Going back to a page spawns it anew, and should find it scrolled as it was left.
fn keep_position(
    screen: Res<State<Screen>>,
    navigation: Res<Navigation>,
    mut areas: Query<&mut ScrollPosition, With<ScrollArea>>,
    mut left_at: Local<HashMap<Screen, f32>>,
) {
    left_at.retain(|&page, _| navigation.is_open(page));
    for mut position in &mut areas {
        let kept = left_at.entry(**screen).or_default();
        if position.is_added() { position.y = *kept } else { *kept = position.y }
    }
}

fn show_focus(focus: Res<InputFocus>, visible: Res<InputFocusVisible>, mut commands: Commands) {
    if let Some(entity) =
        focus.get().filter(|_| visible.0 && (focus.is_changed() || visible.is_changed()))
    {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn place_thumb(
    area: Single<(&ComputedNode, &ScrollPosition), With<ScrollArea>>,
    track: Single<&mut Node, With<ScrollTrack>>,
    thumb: Single<&mut Node, (With<Thumb>, Without<ScrollTrack>)>,
) {
    let (view, whole) = heights(area.0);
    let scrolls = whole > view + 1.0;
    set_shown(track.into_inner(), scrolls);
    if scrolls {
        let (top, height) = (area.1.y.min(whole - view) / whole, view / whole);
        let mut thumb = thumb.into_inner();
        let (top, height) = (percent(100.0 * top), percent(100.0 * height));
        thumb.set_if_neq(Node { top, height, ..thumb.clone() });
    }
}
