//! Shorthands for nodes, and nodes that follow the window.

use bevy::prelude::*;

use crate::app::core::{AppSystems, WindowLayout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_window.in_set(AppSystems::Draw));
}

pub mod space {
    use bevy::ui::Val;

    pub const NONE: Val = Val::ZERO;
    pub const XS: Val = Val::Px(4.0);
    pub const S: Val = Val::Px(8.0);
    pub const M: Val = Val::Px(12.0);
    pub const L: Val = Val::Px(16.0);
    /// The least that a finger hits reliably.
    pub const TARGET: Val = Val::Px(44.0);
}

/// The order of what is drawn over the tiles.
pub struct ZOrder;

impl ZOrder {
    pub const OVER_BOARD: GlobalZIndex = GlobalZIndex(0);
    /// They are opaque, and so cut off a board that is larger than its area.
    pub const BARS: GlobalZIndex = GlobalZIndex(1);
    pub const PAGE: GlobalZIndex = GlobalZIndex(2);
    pub const TOOLTIP: GlobalZIndex = GlobalZIndex(3);
}

/// Sets the parts of a node that depend on the window, at first and whenever that changes.
#[derive(Component)]
#[require(Node)]
pub struct Responsive(pub fn(&WindowLayout, &mut Node));

fn follow_window(layout: Res<WindowLayout>, mut nodes: Query<(Ref<Responsive>, &mut Node)>) {
    for (responsive, mut node) in &mut nodes {
        if layout.is_changed() || responsive.is_added() {
            (responsive.0)(&layout, &mut node);
        }
    }
}

pub fn row(gap: Val) -> Node {
    Node { align_items: AlignItems::Center, column_gap: gap, ..default() }
}

pub fn column(gap: Val) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: gap, ..default() }
}

/// A row with its children at its two ends.
pub fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(space::S) }
}

/// A row whose children are equally wide.
pub fn equal_columns(gap: Val) -> Node {
    Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: vec![GridTrack::flex(1.0)],
        column_gap: gap,
        ..default()
    }
}

/// Takes an equal share of the free space.
pub fn growing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..node }
}

pub fn centered(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

/// A node that fills a rectangle of the window.
pub fn placed(rect: Rect) -> Node {
    let mut node = Node::default();
    place(&mut node, rect);
    node
}

pub fn place(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}

/// A hidden node takes no room, no input and no place in the accessibility tree.
pub fn set_shown(node: Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    node.map_unchanged(|node| &mut node.display).set_if_neq(display);
}

/// Where a node was laid out, in the interface's pixels.
pub fn window_rect(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor;
    Rect::from_center_size(place.translation * scale, node.size * scale)
}
