//! Scrolls a page that is taller than the window.

use bevy::prelude::*;

use super::{Screen, window_rect};
use crate::app::old::Flow;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scrolled>();
    app.add_observer(scroll_page);
    app.add_observer(show_control);
    app.add_systems(Update, apply_scroll.in_set(Flow::Draw));
}

#[derive(Component)]
pub struct Scroller;

/// Scrolls down by this many logical pixels.
#[derive(Event)]
pub struct ScrollPage(pub f32);

/// Scrolls until this part of the window is in view.
#[derive(Event)]
pub struct ShowControl(pub Rect);

/// Kept apart from the page, which is respawned at every change.
#[derive(Resource, Default)]
struct Scrolled(f32);

fn scroll_page(
    by: On<ScrollPage>,
    page: Single<&ComputedNode, With<Scroller>>,
    mut scrolled: ResMut<Scrolled>,
) {
    let hidden = (page.content_size.y - page.size.y) * page.inverse_scale_factor;
    scrolled.0 = (scrolled.0 + by.0).min(hidden).max(0.0);
}

fn show_control(
    control: On<ShowControl>,
    page: Single<(&ComputedNode, &UiGlobalTransform), With<Scroller>>,
    mut commands: Commands,
) {
    let view = window_rect(page.0, page.1);
    let wanted = control.0.inflate(4.0);
    let distance = (wanted.max.y - view.max.y).max(0.0) + (wanted.min.y - view.min.y).min(0.0);
    commands.trigger(ScrollPage(distance));
}

fn apply_scroll(
    screen: Res<Screen>,
    mut scrolled: ResMut<Scrolled>,
    mut pages: Query<&mut ScrollPosition, With<Scroller>>,
) {
    if screen.is_changed() {
        scrolled.0 = 0.0;
    }
    for mut position in &mut pages {
        position.y = scrolled.0;
    }
}
