//! Where each cell lies in the window: fitting, panning and zooming.

mod framing;

use bevy::prelude::*;

use self::framing::Framing;
use crate::{
    app::{
        core::{AppSystems, GameState, Preferences, WindowLayout},
        game::Scoreboard,
    },
    record::Point,
    rules::{Cell, Size},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>();
    app.add_systems(OnEnter(GameState::Restarting), return_to_play);
    app.add_systems(Update, fit_board.in_set(AppSystems::FitBoard));
}

/// Free space around the board.
const MARGIN: f32 = 8.0;
/// Sizes of cells are in the window's logical pixels, however the interface is zoomed.
const LARGEST_CELL: f32 = 96.0;
/// How far a board that does not fit can be zoomed out.
const SMALLEST_CELL: f32 = 8.0;

/// A board is shown whole if its cells are then `playable`, and otherwise starts `comfortable`.
struct CellSizes {
    playable: f32,
    comfortable: f32,
}

const FOR_MOUSE: CellSizes = CellSizes { playable: 16.0, comfortable: 28.0 };
const FOR_FINGER: CellSizes = CellSizes { playable: 24.0, comfortable: 44.0 };

/// Its methods speak the interface's pixels. Inside it counts physical ones, and keeps cells whole.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Viewport {
    size: Size,
    area: Rect,
    /// Physical pixels to one of the interface's, and to a logical one.
    scale: f32,
    density: f32,
    /// Rows are drawn as columns, so that a wide board suits an upright phone.
    transposed: bool,
    /// The side of a cell before rounding, so that small steps add up.
    zoom: f32,
    /// The zoom that the board starts with.
    home_zoom: f32,
    zoomed_by_player: bool,
    /// The setting that the board was last fitted by.
    cell_size: Option<u16>,
    /// The point of the drawn board, in cells, that lies at the centre of the area.
    center: Vec2,
    /// The cell to put at the centre when the board is next fitted.
    wanted_center: Option<Cell>,
    framing: Option<Framing>,
}

impl Viewport {
    /// The cell under a point of the window.
    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        self.point_at(position).map(Point::cell)
    }

    /// The same, to a fraction of a cell.
    pub fn point_at(&self, position: Vec2) -> Option<Point> {
        // Logical coordinates are quotients, and may come back a hair short of their pixel.
        let pixel = position * self.scale + 0.01;
        let place = (pixel - self.origin()) / self.cell_pixels() * f32::from(Point::PER_CELL);
        let inside = self.area.contains(pixel) && place.min_element() >= 0.0;
        let Cell { x, y } = self.drawn(Cell::new(place.x as u16, place.y as u16));
        Some(Point { x, y }).filter(|point| inside && self.size.contains(point.cell()))
    }

    /// The inverse of [`Self::point_at`].
    pub fn position_of(&self, point: Point) -> Vec2 {
        let Cell { x, y } = self.drawn(Cell::new(point.x, point.y));
        let place = vec2(x.into(), y.into()) / f32::from(Point::PER_CELL);
        self.rect_of(place, place).min
    }

    pub fn is_transposed(&self) -> bool {
        self.transposed
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let Cell { x, y } = self.drawn(cell);
        let corner = vec2(x.into(), y.into());
        self.rect_of(corner, corner + 1.0)
    }

    pub fn board_rect(&self) -> Rect {
        self.rect_of(Vec2::ZERO, self.extent())
    }

    /// The window's rectangle for a range of drawn columns and rows.
    pub fn rect_of(&self, from: Vec2, to: Vec2) -> Rect {
        let point = |place| (self.origin() + place * self.cell_pixels()) / self.scale;
        Rect::from_corners(point(from), point(to))
    }

    /// Where a cell is drawn, as a column and a row. It is its own inverse.
    pub fn drawn(&self, cell: Cell) -> Cell {
        if self.transposed { Cell::new(cell.y, cell.x) } else { cell }
    }

    /// The middle of a cell as drawn, measured in cells.
    fn drawn_center(&self, cell: Cell) -> Vec2 {
        let Cell { x, y } = self.drawn(cell);
        vec2(x.into(), y.into()) + 0.5
    }

    pub fn drawn_size(&self) -> Size {
        let Cell { x, y } = self.drawn(Cell::new(self.size.width, self.size.height));
        Size::new(x, y)
    }

    /// The side of a cell in physical pixels: always a whole number.
    pub fn cell_pixels(&self) -> f32 {
        self.zoom.round().max(1.0)
    }

    /// The side that cells have until the player zooms, as the cell size setting counts it.
    pub fn home_cell_size(&self) -> u16 {
        (self.home_zoom / self.density).min(LARGEST_CELL).round() as u16
    }

    /// The drawn columns and rows that cover the area. Panning does not change how many there are.
    pub fn visible(&self) -> URect {
        let count = ((self.area.size() / self.cell_pixels()).ceil() + 1.0).min(self.extent());
        let first = ((self.area.min - self.origin()) / self.cell_pixels()).floor();
        let first = first.clamp(Vec2::ZERO, self.extent() - count);
        URect::from_corners(first.as_uvec2(), (first + count).as_uvec2())
    }

    /// The cells of [`Self::visible`] in a tilemap's order, from the lowest row up.
    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        let URect { min, max } = self.visible();
        let places = (min.y..max.y).rev().flat_map(move |y| (min.x..max.x).map(move |x| (x, y)));
        places.map(|(x, y)| self.drawn(Cell::new(x as u16, y as u16)))
    }

    /// Moves the board by `distance`, as far as it stays in view.
    pub fn pan(&mut self, distance: Vec2) {
        if distance.is_finite() {
            self.center -= distance * self.scale / self.cell_pixels();
            self.keep_in_view();
        }
    }

    /// Zooms so that what lies under `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: Vec2) {
        if !(factor.is_finite() && anchor.is_finite()) {
            return;
        }
        let offset = anchor * self.scale - self.open_area().center();
        let held = self.center + offset / self.cell_pixels();
        self.set_zoom(self.zoom * factor);
        self.zoomed_by_player = true;
        self.center = held - offset / self.cell_pixels();
        self.keep_in_view();
    }

    /// Returns to the zoom that the board started with.
    pub fn reset_zoom(&mut self) {
        (self.zoomed_by_player, self.framing) = (false, None);
        self.set_zoom(self.home_zoom);
        self.keep_in_view();
    }

    /// Pans as little as shows the cell and its neighbours.
    pub fn bring_into_view(&mut self, cell: Cell) {
        let target = self.drawn_center(cell);
        let slack = (self.half_view() - 1.5).max(Vec2::ZERO);
        self.center = self.center.clamp(target - slack, target + slack);
        self.keep_in_view();
    }

    fn fit(&mut self, size: Size, layout: &WindowLayout, preferences: &Preferences) {
        let touch = preferences.device.touch;
        let sizes = if touch { FOR_FINGER } else { FOR_MOUSE };
        let (old_density, was_transposed) = (self.density, self.transposed);
        let is_new_board = self.size != size;
        self.size = size;
        (self.scale, self.density) = (layout.scale, layout.scale / layout.zoom);
        let Rect { min, max } = layout.board_area;
        let area = Rect::from_corners((min * self.scale).round(), (max * self.scale).round());
        if area != self.area {
            (self.area, self.framing) = (area, None);
        }
        self.transposed = touch && size.width > size.height && layout.size.x < layout.size.y;

        if is_new_board {
            self.zoomed_by_player = false;
            self.center = self.extent() / 2.0;
        } else if self.transposed != was_transposed {
            self.center = self.center.yx();
        }
        if let Some(cell) = self.wanted_center.take() {
            self.center = self.drawn_center(cell);
        }
        if self.cell_size != preferences.cell_size {
            (self.cell_size, self.zoomed_by_player) = (preferences.cell_size, false);
        }
        let fitting = self.fitting_zoom();
        let is_playable = fitting >= sizes.playable * self.density;
        self.home_zoom = match self.cell_size {
            Some(side) => f32::from(side).max(FOR_MOUSE.playable) * self.density,
            None if is_playable => fitting,
            None => sizes.comfortable * self.density,
        };
        self.set_zoom(match self.zoomed_by_player {
            true => self.zoom * (self.density / old_density),
            false => self.home_zoom.min(self.framing.map_or(f32::INFINITY, |it| it.most_zoom)),
        });
        self.keep_in_view();
    }

    fn set_zoom(&mut self, zoom: f32) {
        let smallest = self.fitting_zoom().max(SMALLEST_CELL * self.density).min(self.home_zoom);
        self.zoom = zoom.max(smallest).min(LARGEST_CELL * self.density);
    }

    fn keep_in_view(&mut self) {
        let half = self.half_view().min(self.extent() / 2.0);
        self.center = self.center.clamp(half, self.extent() - half);
    }

    fn fitting_zoom(&self) -> f32 {
        (self.room() / self.extent()).min_element().floor()
    }

    /// Half of what the area shows, in cells.
    fn half_view(&self) -> Vec2 {
        self.room() / self.cell_pixels() / 2.0
    }

    fn open_area(&self) -> Rect {
        let covered = self.framing.map_or(0.0, |framing| framing.covered);
        Rect { max: self.area.max - Vec2::Y * covered, ..self.area }
    }

    fn room(&self) -> Vec2 {
        (self.open_area().size() - 2.0 * MARGIN * self.scale).max(Vec2::ZERO)
    }

    fn extent(&self) -> Vec2 {
        let Size { width, height } = self.drawn_size();
        vec2(width.into(), height.into())
    }

    /// The board's top left corner.
    fn origin(&self) -> Vec2 {
        (self.open_area().center() - self.center * self.cell_pixels()).round()
    }
}

fn fit_board(
    layout: Res<WindowLayout>,
    scoreboard: Res<Scoreboard>,
    preferences: Res<Preferences>,
    mut viewport: ResMut<Viewport>,
) {
    let mut fitted = viewport.clone();
    fitted.fit(scoreboard.mode.board.size(), &layout, &preferences);
    viewport.set_if_neq(fitted);
}

/// A game that comes back on a board larger than the window shows where it was left.
fn return_to_play(scoreboard: Res<Scoreboard>, mut viewport: ResMut<Viewport>) {
    viewport.wanted_center = scoreboard.last_played;
    viewport.unframe();
}
