//! Finding controls by place, and colouring them for hover, press and focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Action, Palette, Scrub, UiRoot, window_rect};
use crate::app::old::{
    Flow,
    core::preferences::Preferences,
    input::{Focus, Hover},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_controls.in_set(Flow::Draw));
}

#[derive(Component, Clone, Copy)]
#[require(Node, Outline)]
pub struct Control {
    pub action: Action,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// Never painted: it marks its own focus.
    Bare,
    /// Shows only under the pointer.
    Quiet,
    Raised,
    /// The main action, or the chosen option.
    Accent,
    Field,
}

pub struct PlacedControl {
    pub entity: Entity,
    pub action: Action,
    /// In the window's logical pixels.
    pub rect: Rect,
    /// What scrolling leaves of `rect`.
    pub visible: Rect,
}

type Placement =
    (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>);

/// The controls that can be used, as last laid out.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    controls: Query<'w, 's, (Entity, &'static Control, Placement)>,
    roots: Query<'w, 's, Entity, With<UiRoot>>,
    children: Query<'w, 's, &'static Children>,
}

impl Controls<'_, '_> {
    pub fn at(&self, point: Vec2) -> Option<Action> {
        self.all().find(|control| control.visible.contains(point)).map(|control| control.action)
    }

    pub fn has(&self, action: Action) -> bool {
        self.find(action).is_some()
    }

    pub fn find(&self, action: Action) -> Option<PlacedControl> {
        self.all().find(|control| control.action == action)
    }

    /// Where a pointer that holds the seek bar is along it.
    pub fn scrub(
        &self,
        held: Option<Action>,
        point: Option<Vec2>,
        is_click: bool,
    ) -> Option<Scrub> {
        let bar = self.find(held.filter(|&action| action == Action::SeekBar)?)?;
        Some(Scrub::at(point?, bar.rect, is_click))
    }

    /// In the order that Tab takes.
    pub fn in_order(&self) -> Vec<PlacedControl> {
        let nodes =
            self.roots.iter().flat_map(|root| self.children.iter_descendants_depth_first(root));
        nodes.filter_map(|entity| self.get(entity)).collect()
    }

    pub fn get(&self, entity: Entity) -> Option<PlacedControl> {
        let (_, control, (node, transform, clip)) = self.controls.get(entity).ok()?;
        let (rect, scale) = (window_rect(node, transform), node.inverse_scale_factor);
        let visible = clip.map_or(rect, |CalculatedClip { clip }| {
            rect.intersect(Rect { min: clip.min * scale, max: clip.max * scale })
        });
        (!node.is_empty()).then_some(PlacedControl {
            entity,
            action: control.action,
            rect,
            visible,
        })
    }

    fn all(&self) -> impl Iterator<Item = PlacedControl> {
        self.controls.iter().filter_map(|(entity, ..)| self.get(entity))
    }
}

fn paint_controls(
    hover: Res<Hover>,
    focus: Res<Focus>,
    preferences: Res<Preferences>,
    mut controls: Query<(&Control, &mut BackgroundColor, &mut BorderColor, &mut Outline)>,
) {
    let palette = Palette::of(preferences.theme());
    for (&Control { action, emphasis }, mut background, mut border, mut outline) in &mut controls {
        let hovered = hover.action == Some(action);
        let pressed = hovered && hover.pressed;
        let [rest, lit, down] = match emphasis {
            Emphasis::Bare => continue,
            Emphasis::Quiet => [Color::NONE, palette.control[1], palette.control[2]],
            Emphasis::Raised => palette.control,
            Emphasis::Accent => palette.accent,
            Emphasis::Field => [palette.field; 3],
        };
        background.set_if_neq(BackgroundColor(match () {
            () if pressed => down,
            () if hovered => lit,
            () => rest,
        }));
        border.set_if_neq(match (emphasis, palette.bevel) {
            (Emphasis::Quiet, _) if !hovered => BorderColor::DEFAULT,
            (_, Some(bevel)) if pressed || emphasis == Emphasis::Field => bevel.sunken(),
            (_, Some(bevel)) => bevel.raised(),
            (Emphasis::Field, None) => BorderColor::all(palette.line),
            (_, None) => BorderColor::DEFAULT,
        });
        let is_typing = emphasis == Emphasis::Field && focus.action == Some(action);
        let ring =
            if is_typing || focus.is_visibly_on(action) { palette.text } else { Color::NONE };
        outline.set_if_neq(Outline::new(px(2), px(1), ring));
    }
}
