//! Divides the window between the board and the bars around it.
//!
//! The bars have fixed sizes, so no message or button ever moves a cell from under the pointer.

use bevy::prelude::*;

use crate::app::old::Flow;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowLayout>();
    app.add_systems(Update, divide_window.in_set(Flow::Arrange));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// One row above the board and one below.
    #[default]
    Wide,
    /// An upright phone: two rows above and two below.
    Narrow,
    /// A phone on its side: everything in a column beside the board.
    Low,
}

/// In logical pixels.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct WindowLayout {
    pub size: Vec2,
    pub scale: f32,
    pub shape: Shape,
    pub header: Rect,
    pub board_area: Rect,
    pub footer: Rect,
}

impl WindowLayout {
    fn new(size: Vec2, scale: f32) -> Self {
        let Vec2 { x: width, y: height } = size;
        let stacked = |above: f32, below: f32| {
            let top = (height - below).max(above);
            let band = |from, to| Rect::new(0.0, from, width, to);
            (band(0.0, above), band(above, top), band(top, top + below))
        };
        let (shape, (header, board_area, footer)) = if height < 480.0 && width >= 480.0 {
            let edge = width - 248.0;
            let (header, footer) =
                (Rect::new(edge, 0.0, width, 156.0), Rect::new(edge, 156.0, width, height));
            (Shape::Low, (header, Rect::new(0.0, 0.0, edge, height), footer))
        } else if width < 640.0 {
            (Shape::Narrow, stacked(108.0, 128.0))
        } else {
            (Shape::Wide, stacked(60.0, 60.0))
        };
        Self { size, scale, shape, header, board_area, footer }
    }

    pub fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }
}

/// The order of what is drawn over the tiles.
pub struct Layer;

impl Layer {
    pub const OVER_BOARD: GlobalZIndex = GlobalZIndex(0);
    /// Its bars are opaque, and so cut off a board that is larger than its area.
    pub const INTERFACE: GlobalZIndex = GlobalZIndex(1);
}

/// A node that fills a rectangle of the window.
pub fn placed(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..default()
    }
}

/// Where a node was laid out, in the window's logical pixels.
pub fn window_rect(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor;
    Rect::from_center_size(place.translation * scale, node.size * scale)
}

pub fn divide_window(window: Single<&Window>, mut layout: ResMut<WindowLayout>) {
    layout.set_if_neq(WindowLayout::new(window.size(), window.scale_factor()));
}
