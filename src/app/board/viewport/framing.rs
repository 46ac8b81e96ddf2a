//! Fits a few cells into the view, for as long as something points at them.

use bevy::prelude::*;

use super::{FOR_MOUSE, Viewport};
use crate::rules::Cell;

/// What [`Viewport::frame`] has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Framing {
    /// How much of the area's lower edge the board keeps clear of.
    pub covered: f32,
    pub most_zoom: f32,
}

impl Viewport {
    /// Zooms and pans as little as shows these cells, large enough to read, above a bar that has
    /// grown over the area by `overhang`.
    pub fn frame(&mut self, from: Cell, to: Cell, overhang: f32) {
        let (min, max) = (self.drawn_center(from) - 0.5, self.drawn_center(to) + 0.5);
        let covered = (overhang * self.scale).round();
        let readable = self.home_zoom.min(FOR_MOUSE.comfortable * self.density);
        let seen = Rect { max: self.area.max - Vec2::Y * covered, ..self.area };
        let is_seen = |place| seen.contains(self.origin() + place * self.cell_pixels());
        if is_seen(min) && is_seen(max) && (self.zoom >= readable || self.framing.is_some()) {
            return;
        }

        // The bar's height changes from page to page, and the board should not bob with it.
        let covered = self.framing.map_or(covered, |framing| framing.covered.max(covered));
        self.framing = Some(Framing { covered, most_zoom: f32::INFINITY });
        // Half a cell around them shows where they lie.
        let (min, max) = ((min - 0.5).max(Vec2::ZERO), (max + 0.5).min(self.extent()));
        let most_zoom = (self.room() / (max - min)).min_element().floor();
        self.framing = Some(Framing { covered, most_zoom });
        let wanted = if self.zoomed_by_player { self.zoom.max(readable) } else { self.home_zoom };
        self.set_zoom(wanted.min(most_zoom));
        let (middle, slack) =
            (min.midpoint(max), (self.half_view() - (max - min) / 2.0).max(Vec2::ZERO));
        self.center = self.center.clamp(middle - slack, middle + slack);
        self.keep_in_view();
    }

    /// Gives cells back the size that they had before [`Self::frame`].
    pub fn unframe(&mut self) {
        self.framing = None;
    }
}
