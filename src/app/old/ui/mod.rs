//! The interface around the board, and the pages that replace it.
//!
//! It is spawned again whenever what it offers changes, so a widget is only a function of the
//! present. Controls carry an [`Action`]; input finds them by place and triggers it.

mod action;
mod banner;
mod controls;
mod daily;
mod footer;
mod hud;
mod layout;
mod pages;
mod pictures;
mod scroll;
mod style;
mod transport;
mod widgets;

use bevy::prelude::*;

pub use self::{
    action::{Action, Switch},
    banner::{Banner, Notice},
    controls::Controls,
    hud::Readout,
    layout::{Layer, WindowLayout, divide_window, placed, window_rect},
    pages::{
        custom::{Field, Nudge, Typed},
        statistics::Browse,
    },
    pictures::{Icon, Mood, Picture},
    scroll::{ScrollPage, ShowControl},
    style::Palette,
    transport::Scrub,
};
use self::{
    banner::Form,
    pages::{custom::CustomForm, statistics::Browsing},
    widgets::Kit,
};
use super::{
    Flow,
    coach::ReviewMarks,
    core::{
        pacing::Pacing,
        preferences::{Localization, Preferences},
    },
    game::{Playback, Scoreboard},
    input::TouchMode,
    persistence::history::GameHistory,
};
use crate::record::{Origin, history::Mode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>();
    app.add_plugins((
        action::plugin,
        controls::plugin,
        layout::plugin,
        pictures::plugin,
        scroll::plugin,
    ));
    app.add_plugins((banner::plugin, footer::plugin, hud::plugin, transport::plugin));
    app.add_plugins((pages::custom::plugin, pages::statistics::plugin));
    let offer_changed = resource_changed::<Screen>
        .or_eager(resource_changed::<Preferences>)
        .or_eager(resource_changed::<WindowLayout>)
        .or_eager(resource_changed::<TouchMode>)
        .or_eager(resource_changed::<CustomForm>)
        .or_eager(resource_changed::<Browsing>)
        .or_eager(resource_changed::<GameHistory>)
        .or_eager(resource_changed::<ReviewMarks>)
        .or_eager(bars_changed);
    app.add_systems(Update, (respawn, dress_window).run_if(offer_changed).in_set(Flow::Build));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Board,
    Levels,
    Custom,
    Menu,
    Statistics,
    Games,
    Share,
    Settings,
    Help,
    Keys,
}

impl Screen {
    /// Where Back leads.
    fn parent(self) -> Self {
        match self {
            Self::Custom => Self::Levels,
            Self::Games => Self::Statistics,
            _ => Self::Board,
        }
    }
}

#[derive(Component)]
pub struct UiRoot;

/// What the bars' controls depend on. Their texts and readouts change in place.
#[derive(PartialEq)]
struct Bars {
    game: (Mode, Origin),
    footer: (Form, Vec<(Action, String)>),
    replay: Option<(bool, f32)>,
}

fn bars_changed(
    (scoreboard, banner): (Res<Scoreboard>, Res<Banner>),
    playback: Option<Res<Playback>>,
    mut last: Local<Option<Bars>>,
) -> bool {
    let bars = Some(Bars {
        game: (scoreboard.mode, scoreboard.origin),
        footer: (banner.form, banner.buttons.clone()),
        replay: playback.map(|playback| (playback.is_playing(), playback.speed())),
    });
    std::mem::replace(&mut *last, bars) != *last
}

fn respawn(
    kit: Kit,
    screen: Res<Screen>,
    (form, browsing): (Res<CustomForm>, Res<Browsing>),
    old: Option<Single<Entity, With<UiRoot>>>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    let root = &mut commands.spawn((UiRoot, Layer::INTERFACE, placed(kit.layout.window())));
    match *screen {
        Screen::Board => hud::spawn(root, &kit),
        Screen::Levels => pages::levels::spawn(root, &kit),
        Screen::Custom => pages::custom::spawn(root, &kit, &form),
        Screen::Menu => pages::menu::spawn(root, &kit),
        Screen::Statistics => pages::statistics::spawn(root, &kit, browsing.mode),
        Screen::Games => pages::games::spawn(root, &kit, &browsing),
        Screen::Share => pages::share::spawn(root, &kit),
        Screen::Settings => pages::settings::spawn(root, &kit),
        Screen::Help => pages::help::spawn(root, &kit),
        Screen::Keys => pages::keys::spawn(root, &kit),
    }
    // Only after this frame's layout is it known what lies under the pointer.
    pacing.draw_again();
}

fn dress_window(
    preferences: Res<Preferences>,
    words: Res<Localization>,
    mut window: Single<&mut Window>,
    mut background: ResMut<ClearColor>,
) {
    background.0 = Palette::of(preferences.theme()).window;
    window.title = words.get("title");
}
