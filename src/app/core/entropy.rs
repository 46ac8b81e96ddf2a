//! Where the seeds of boards and the ids of games come from.

use bevy::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::record::random;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entropy>();
}

/// Insert a seeded one before the game is added, and the same input gives the same run.
#[derive(Resource)]
pub struct Entropy(Xoshiro256PlusPlus);

impl Default for Entropy {
    fn default() -> Self {
        Self::seeded(random())
    }
}

impl Entropy {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}
