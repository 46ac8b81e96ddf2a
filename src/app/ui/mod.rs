//! The interface around the board, and the pages that replace it.
//!
//! It is spawned again whenever what it offers changes, so a widget is only a function of the
//! present. Controls carry an [`Action`]; input finds them by place and triggers it.

mod action;
mod controls;
mod hud;
mod layout;
mod pages;
mod pictures;
mod scroll;
mod status;
mod style;
mod widgets;

use bevy::prelude::*;

pub use self::{
    action::{Action, Switch},
    controls::Controls,
    hud::Readout,
    layout::{Layer, WindowLayout, divide_window, placed, window_rect},
    pages::custom::{Field, Nudge, Typed},
    pictures::{Mood, Picture},
    scroll::{ScrollPage, ShowControl},
    status::{Notice, StatusLine},
    style::Palette,
};
use self::{pages::custom::CustomForm, widgets::Kit};
use super::{
    Flow,
    input::TouchMode,
    pacing::Pacing,
    preferences::{Preferences, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>();
    app.add_plugins((
        action::plugin,
        controls::plugin,
        hud::plugin,
        layout::plugin,
        pages::custom::plugin,
        pictures::plugin,
        scroll::plugin,
        status::plugin,
    ));
    let offer_changed = resource_changed::<Screen>
        .or_eager(resource_changed::<Preferences>)
        .or_eager(resource_changed::<WindowLayout>)
        .or_eager(resource_changed::<TouchMode>)
        .or_eager(resource_changed::<CustomForm>);
    app.add_systems(Update, (respawn, dress_window).run_if(offer_changed).in_set(Flow::Build));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Board,
    Levels,
    Custom,
    Settings,
    Help,
    Keys,
}

#[derive(Component)]
pub struct UiRoot;

fn respawn(
    kit: Kit,
    screen: Res<Screen>,
    form: Res<CustomForm>,
    old: Option<Single<Entity, With<UiRoot>>>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    let mut root = commands.spawn((UiRoot, Layer::INTERFACE, placed(kit.layout.window())));
    match *screen {
        Screen::Board => hud::spawn(&mut root, &kit),
        Screen::Levels => pages::levels::spawn(&mut root, &kit),
        Screen::Custom => pages::custom::spawn(&mut root, &kit, &form),
        Screen::Settings => pages::settings::spawn(&mut root, &kit),
        Screen::Help => pages::help::spawn(&mut root, &kit),
        Screen::Keys => pages::keys::spawn(&mut root, &kit),
    }
    // Only after this frame's layout is it known what lies under the pointer.
    pacing.draw_again();
}

fn dress_window(
    preferences: Res<Preferences>,
    words: Res<Words>,
    mut window: Single<&mut Window>,
    mut background: ResMut<ClearColor>,
) {
    background.0 = Palette::of(preferences.theme()).window;
    window.title = words.get("title");
}
