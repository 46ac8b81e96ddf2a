//! What all controls share: finding one by place, running its handler, and its colours.
//!
//! Bevy's own button listens to picking, which places only one click a frame. So `input` finds the
//! control for each click here, and triggers Bevy's [`Activate`] on it.

use accesskit::Role;
use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        InputFocus, InputFocusVisible,
        tab_navigation::{TabGroup, TabIndex},
    },
    prelude::*,
    text::EditableText,
    ui::{
        ComputedStackIndex, InteractionDisabled,
        auto_directional_navigation::AutoDirectionalNavigation,
    },
};
use bevy_ui_widgets::Activate;

use super::{Palette, Rounded, pressable_role, space, window_rect};
use crate::app::core::{AppSystems, Handler, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hover>();
    app.add_observer(run_handler);
    app.add_systems(Update, paint_controls.in_set(AppSystems::Draw));
}

/// A node that the pointer can work. With a [`Handler`], it is a button.
#[derive(Component, Default)]
#[require(BlocksPointer)]
pub struct Control;

/// The pointer does not reach what lies under this node.
#[derive(Component, Default)]
#[require(Node)]
pub struct BlocksPointer;

/// On a root node: all in it can be seen, but is not there for input or for a screen reader.
#[derive(Component, Default)]
pub struct Inert;

/// It takes every click. On any other control a double click counts once.
#[derive(Component, Default)]
pub struct Repeatable;

/// The pointer gives it [`ControlPointer`] events instead of activating it.
#[derive(Component)]
pub struct Draggable;

#[derive(EntityEvent)]
pub struct ControlPointer {
    pub entity: Entity,
    /// In the interface's pixels.
    pub position: Vec2,
    pub phase: PointerPhase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointerPhase {
    Press,
    Drag,
    /// It has come up where it went down.
    Click,
    DoubleClick,
}

/// How a control's box is painted. A control without one draws itself.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Control, Outline, Rounded(10.0))]
pub enum Emphasis {
    /// Shows only under the pointer.
    Quiet,
    Raised,
    /// The main action, or the chosen option.
    Accent,
    Field,
}

impl Emphasis {
    pub fn accent_if(is_accented: bool) -> Self {
        if is_accented { Self::Accent } else { Self::Raised }
    }
}

/// The control under the pointer. `input` keeps it current.
#[derive(Resource, Default, PartialEq)]
pub struct Hover {
    pub control: Option<Entity>,
    pub is_pressed: bool,
    /// Where on it a mouse is, in the interface's pixels.
    pub mouse: Option<Vec2>,
}

/// The box of a control: `node`, at least as large as a fingertip.
pub fn control(kind: Role, emphasis: Emphasis, node: Node) -> impl Bundle {
    (pointer_control(kind, emphasis, node), focusable())
}

/// One that the keyboard passes over, because it has a better way to do the same.
pub fn pointer_control(kind: Role, emphasis: Emphasis, node: Node) -> impl Bundle {
    let at_least = |side| if side == Val::Auto { space::TARGET } else { side };
    let (min_width, min_height) = (at_least(node.min_width), at_least(node.min_height));
    let spoken = pressable_role(kind);
    (emphasis, spoken, Node { min_width, min_height, flex_shrink: 0.0, ..node })
}

/// Tab and the arrow keys stop here.
pub fn focusable() -> impl Bundle {
    (TabIndex(0), AutoDirectionalNavigation::default())
}

/// Adds or removes a marker such as Bevy's `Checked`, if `has` is not as `wanted`.
pub fn set_marker<M: Component + Default>(mut entity: EntityCommands, has: bool, wanted: bool) {
    if wanted && !has {
        entity.insert(M::default());
    } else if has && !wanted {
        entity.remove::<M>();
    }
}

type Placement = (
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static CalculatedClip>,
    &'static ComputedStackIndex,
);

/// The controls that are on the screen, as last laid out.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    blockers: Query<'w, 's, (Entity, Placement), With<BlocksPointer>>,
    controls: Query<'w, 's, (), With<Control>>,
    roots: Query<'w, 's, Entity, With<TabGroup>>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    inert: Query<'w, 's, (), With<Inert>>,
}

impl Controls<'_, '_> {
    pub fn at(&self, point: Vec2) -> Option<Entity> {
        let under = self.blockers.iter().filter(|(_, (node, place, clip, _))| {
            let is_clipped =
                clip.is_some_and(|clip| !clip.clip.contains(point / node.inverse_scale_factor));
            !node.is_empty() && window_rect(node, place).contains(point) && !is_clipped
        });
        let (topmost, _) = under.max_by_key(|(_, (.., stack))| stack.0)?;
        self.controls.contains(topmost).then_some(topmost)
    }

    /// In the interface's pixels. `None` if it is not a control that can be used now.
    pub fn rect(&self, entity: Entity) -> Option<Rect> {
        let (_, (node, place, ..)) = self.blockers.get(entity).ok()?;
        let is_inert = self.inert.contains(self.parents.root_ancestor(entity));
        let is_usable = self.controls.contains(entity) && !node.is_empty() && !is_inert;
        is_usable.then(|| window_rect(node, place))
    }

    /// Whether its middle can be seen. A page may have been scrolled away from it.
    pub fn is_in_view(&self, entity: Entity) -> bool {
        self.rect(entity).is_some_and(|rect| self.at(rect.center()) == Some(entity))
    }

    /// In reading order.
    pub fn in_order(&self) -> impl Iterator<Item = Entity> {
        let roots = self.roots.iter();
        let nodes = roots.flat_map(|root| self.children.iter_descendants_depth_first(root));
        nodes.filter(|&entity| self.rect(entity).is_some())
    }
}

fn run_handler(
    activate: On<Activate>,
    handlers: Query<&Handler, Without<InteractionDisabled>>,
    mut commands: Commands,
) {
    if let Ok(handler) = handlers.get(activate.entity) {
        handler.run(&mut commands);
    }
}

fn paint_controls(
    hover: Res<Hover>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    preferences: Res<Preferences>,
    mut controls: Query<(
        (Entity, &Emphasis, Has<InteractionDisabled>, Has<EditableText>),
        (&mut Node, &mut BackgroundColor, &mut BorderColor, &mut Outline),
    )>,
) {
    let palette = Palette::of(preferences.theme());
    for ((entity, &emphasis, is_disabled, is_field), paint) in &mut controls {
        let (node, mut background, mut border, mut outline) = paint;
        let is_hovered = hover.control == Some(entity) && !is_disabled;
        let is_pressed = is_hovered && hover.is_pressed;

        let [at_rest, hovered, pressed] = match emphasis {
            Emphasis::Quiet => [Color::NONE, palette.control[1], palette.control[2]],
            Emphasis::Raised => palette.control,
            Emphasis::Accent => palette.accent,
            Emphasis::Field => [palette.field; 3],
        };
        background.set_if_neq(BackgroundColor(match (is_pressed, is_hovered) {
            (true, _) => pressed,
            (_, true) => hovered,
            _ => at_rest,
        }));

        let width = px(if palette.bevel.is_some() { 2 } else { 1 });
        node.map_unchanged(|node| &mut node.border).set_if_neq(width.all());
        border.set_if_neq(match (emphasis, palette.bevel) {
            (Emphasis::Quiet, _) if !is_hovered => BorderColor::DEFAULT,
            (_, Some(bevel)) if is_pressed || is_field => bevel.sunken(),
            (_, Some(bevel)) => bevel.raised(),
            (Emphasis::Field, None) => BorderColor::all(palette.line),
            (_, None) => palette.rim.map_or(BorderColor::DEFAULT, BorderColor::all),
        });

        // A field shows where typing goes even after a click.
        let has_ring = focus.get() == Some(entity) && (focus_visible.0 || is_field);
        let ring = if has_ring { palette.text } else { Color::NONE };
        outline.set_if_neq(Outline::new(px(2), px(1), ring));
    }
}
