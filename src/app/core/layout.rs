//! Divides the window between the board and the bars around it.
//!
//! The board's area depends only on the window and on whether there is a panel, so no message ever
//! moves a cell from under the pointer.

use bevy::prelude::*;

use super::{AppSystems, Pacing, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowLayout>();
    app.init_resource::<PanelWanted>();
    app.add_systems(Update, divide_window.before(AppSystems::FitBoard));
}

/// The interface grows with a window that is larger than this both ways.
const ZOOM_BASE: Vec2 = vec2(1200.0, 720.0);

/// Whether to set aside a part of the board's area for `Slot::Panel`.
#[derive(Resource, Default, PartialEq)]
pub struct PanelWanted(pub bool);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// One row above the board and one below.
    #[default]
    Wide,
    /// The same with less padding, for a small window and a mouse.
    Compact,
    /// An upright phone: two rows above and two below.
    Narrow,
    /// A phone on its side: everything in a panel beside the board.
    Low,
}

impl Shape {
    fn of(Vec2 { x: width, y: height }: Vec2, is_touch: bool) -> Self {
        // A mouse can play small cells, so it keeps the window's whole width for longer.
        let least_height = if is_touch { 480.0 } else { 320.0 };
        if width < 480.0 {
            Self::Narrow
        } else if height < least_height {
            Self::Low
        } else if height < 480.0 {
            Self::Compact
        } else if width < 640.0 {
            Self::Narrow
        } else {
            Self::Wide
        }
    }

    /// Whether each bar is a single row.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Wide | Self::Compact)
    }

    /// Whether the header has room for full-size text and gaps.
    pub fn has_roomy_header(self) -> bool {
        matches!(self, Self::Wide | Self::Narrow)
    }
}

/// In the interface's pixels, as are the pointer's position and all rectangles in the game.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct WindowLayout {
    pub size: Vec2,
    /// Physical pixels to one of the interface's.
    pub scale: f32,
    /// The window's logical pixels to one of the interface's. Bevy's `UiScale` follows it.
    pub zoom: f32,
    pub shape: Shape,
    pub header: Rect,
    pub board_area: Rect,
    pub footer: Rect,
    /// A column beside the board, or in a small window a strip above it. Empty unless it is wanted.
    pub panel: Rect,
}

impl WindowLayout {
    fn new(window: &Window, is_touch: bool) -> Self {
        // In quarters, so that the interface's sizes, which are multiples of 4, stay whole pixels.
        let zoom = ((window.size() / ZOOM_BASE * 4.0).min_element().floor() / 4.0).max(1.0);
        let (size, scale) = (window.size() / zoom, window.scale_factor() * zoom);
        let shape = Shape::of(size, is_touch);
        let Vec2 { x: width, y: height } = size;
        let stacked = |above: f32, below: f32| {
            let top = (height - below).max(above);
            let band = |from, to| Rect::new(0.0, from, width, to);
            (band(0.0, above), band(above, top), band(top, top + below))
        };
        let (header, board_area, footer) = match shape {
            Shape::Wide => stacked(60.0, 60.0),
            Shape::Compact => stacked(52.0, 52.0),
            // With no tap switch to hold, a short window leaves more for the board.
            Shape::Narrow if !is_touch && height < 480.0 => stacked(108.0, 80.0),
            Shape::Narrow => stacked(108.0, 128.0),
            Shape::Low => {
                let edge = width - 296.0;
                let panel = |from, to| Rect::new(edge, from, width, to);
                (panel(0.0, 108.0), Rect::new(0.0, 0.0, edge, height), panel(108.0, height))
            }
        };
        Self { size, scale, zoom, shape, header, board_area, footer, panel: Rect::default() }
    }

    fn with_panel(self) -> Self {
        let area @ Rect { min, max } = self.board_area;
        let (panel, board_area) = if area.width() >= 640.0 && area.height() >= 360.0 {
            let edge = max.x - 184.0;
            (Rect::new(edge, min.y, max.x, max.y), Rect::new(min.x, min.y, edge, max.y))
        } else {
            let edge = (min.y + 44.0).min(max.y);
            (Rect::new(min.x, min.y, max.x, edge), Rect::new(min.x, edge, max.x, max.y))
        };
        Self { panel, board_area, ..self }
    }

    pub fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }
}

fn divide_window(
    window: Single<&Window>,
    preferences: Res<Preferences>,
    wants_panel: Res<PanelWanted>,
    mut layout: ResMut<WindowLayout>,
    mut ui_scale: ResMut<UiScale>,
    mut pacing: ResMut<Pacing>,
) {
    let plain = WindowLayout::new(&window, preferences.device.touch);
    if layout.set_if_neq(if wants_panel.0 { plain.with_panel() } else { plain }) {
        ui_scale.0 = layout.zoom;
        // Some widgets, such as a scroll bar, follow sizes that only this frame's layout gives.
        pacing.draw_again();
    }
}
