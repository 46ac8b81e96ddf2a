//! What each animation draws over one cell, as time passes.

use std::{f32::consts::PI, time::Duration};

use crate::app::board::{Look, Tile};

#[derive(Clone, Copy)]
pub(super) enum Animation {
    Uncover,
    Plant,
    Unflag,
    Explode,
    Shine,
}

impl Animation {
    pub fn length(self) -> Duration {
        Duration::from_millis(match self {
            Self::Uncover | Self::Unflag => 110,
            Self::Plant => 150,
            Self::Explode | Self::Shine => 250,
        })
    }

    /// The tile and its opacity over a cell that has this `look`. `progress` runs from 0 to 1, and is
    /// negative while the cell waits for its turn.
    pub fn frame(self, progress: f32, look: Look, is_dark: bool) -> Option<(Tile, f32)> {
        let of = |frames: &[Tile]| frames[(progress * frames.len() as f32) as usize];
        let fading = 1.0 - progress.max(0.0);
        // Light blends linearly, so a little of a bright tile already drowns a dark one.
        let veil = if is_dark { 0.18 } else { 0.3 };
        match (self, look) {
            _ if progress >= 1.0 => None,
            (Self::Uncover, Look::Number(0)) => Some((of(&Tile::LIFTING), 0.85)),
            // A number has to be readable from the first frame.
            (Self::Uncover, Look::Number(_)) => Some((of(&Tile::LIFTING), veil * fading)),
            (Self::Plant, Look::Flag) => Some((of(&Tile::PLANTING), 1.0)),
            (Self::Unflag, Look::Covered) => Some((Tile::PLANTING[0], veil * fading)),
            (Self::Explode, Look::Mine) if progress < 0.0 => Some((Tile::of(Look::Covered), 1.0)),
            (Self::Explode, Look::Mine) => Some((Tile::of(Look::HitMine), fading)),
            (Self::Shine, _) if progress >= 0.0 => {
                Some((Tile::SHINE, 1.7 * veil * (progress * PI).sin()))
            }
            _ => None,
        }
    }
}
