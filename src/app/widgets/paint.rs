//! Colours and corners that follow the theme.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::{Emphasis, Palette};
use crate::app::core::{AppSystems, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (paint_ink, paint_fills, round_corners).in_set(AppSystems::Draw));
}

/// The colour of text or an icon. An accented or a disabled control has its own, for all in it.
#[derive(Component, Clone, Copy)]
pub struct Ink(pub fn(&Palette) -> Color);

impl Ink {
    pub const TEXT: Self = Self(|palette| palette.text);
    pub const MUTED: Self = Self(|palette| palette.muted);
    pub const GOOD: Self = Self(|palette| palette.good);
    pub const BAD: Self = Self(|palette| palette.bad);
    pub const ON_BANNER: Self = Self(|palette| palette.on_banner);
}

/// The colour of a node's background.
#[derive(Component, Clone, Copy)]
pub struct Fill(pub fn(&Palette) -> Color);

impl Fill {
    pub const NONE: Self = Self(|_| Color::NONE);
    pub const BANNER: Self = Self(|palette| palette.banner);
    pub const WINDOW: Self = Self(|palette| palette.window);
    pub const SURFACE: Self = Self(|palette| palette.surface);
    pub const LINE: Self = Self(|palette| palette.line);
    pub const ACCENT: Self = Self(|palette| palette.accent[0]);
}

/// The radius of a node's corners, in the themes that have round ones.
#[derive(Component)]
pub struct Rounded(pub f32);

fn paint_ink(
    preferences: Res<Preferences>,
    parents: Query<&ChildOf>,
    controls: Query<(&Emphasis, Has<InteractionDisabled>)>,
    mut inked: Query<(Entity, &Ink, Option<&mut TextColor>, Option<&mut ImageNode>)>,
) {
    let palette = Palette::of(preferences.theme());
    for (entity, ink, text, image) in &mut inked {
        let color = match controls.iter_many(parents.iter_ancestors(entity)).next() {
            Some((_, true)) => palette.line,
            Some((Emphasis::Accent, _)) => palette.on_accent,
            _ => (ink.0)(palette),
        };
        if let Some(mut text) = text {
            text.set_if_neq(TextColor(color));
        }
        if let Some(image) = image {
            image.map_unchanged(|image| &mut image.color).set_if_neq(color);
        }
    }
}

fn paint_fills(preferences: Res<Preferences>, mut fills: Query<(&Fill, &mut BackgroundColor)>) {
    let palette = Palette::of(preferences.theme());
    for (fill, mut background) in &mut fills {
        background.set_if_neq(BackgroundColor((fill.0)(palette)));
    }
}

fn round_corners(preferences: Res<Preferences>, mut nodes: Query<(&Rounded, &mut Node)>) {
    let palette = Palette::of(preferences.theme());
    for (rounded, node) in &mut nodes {
        node.map_unchanged(|node| &mut node.border_radius).set_if_neq(palette.rounded(rounded.0));
    }
}
