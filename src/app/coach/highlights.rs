//! What is being pointed out on the board.

use bevy::prelude::*;

use crate::solver::explanation::Drawing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>();
}

/// Set it before `AppSystems::Highlight`.
#[derive(Resource, Default)]
pub struct Highlights {
    /// Of the explanation's page.
    pub page: Option<Drawing>,
}

impl Highlights {
    pub fn shown(&self) -> Option<&Drawing> {
        self.page.as_ref()
    }
}
