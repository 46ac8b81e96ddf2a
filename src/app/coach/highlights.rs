//! What is being pointed out on the board, and keeping that in view.

use bevy::prelude::*;

use super::CloseExplanation;
use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, Pacing, Shape, WindowLayout},
        game::ExerciseClosed,
        widgets::Overhang,
    },
    solver::explanation::{Area, Drawing},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>();
    // An explanation that a move ends leaves the view alone, so that no cell slips from under the pointer.
    app.add_observer(|_: On<CloseExplanation>, mut viewport: ResMut<Viewport>| viewport.unframe());
    app.add_observer(|_: On<ExerciseClosed>, mut highlights: ResMut<Highlights>| {
        highlights.backdrop = None;
    });
    app.add_systems(Update, keep_in_view.in_set(AppSystems::Highlight));
}

/// Set it before `AppSystems::Highlight`.
#[derive(Resource, Default)]
pub struct Highlights {
    /// Of the explanation's page.
    pub(super) page: Option<Drawing>,
    /// Of an exercise, while no explanation covers it. It goes with the exercise.
    pub backdrop: Option<Drawing>,
}

impl Highlights {
    pub fn shown(&self) -> Option<&Drawing> {
        self.page.as_ref().or(self.backdrop.as_ref())
    }
}

/// In between, the player can look around.
fn keep_in_view(
    highlights: Res<Highlights>,
    overhang: Res<Overhang>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut pacing: ResMut<Pacing>,
    mut was_resized: Local<bool>,
) {
    let Some(Area { from, to }) = highlights.shown().and_then(|drawing| drawing.extent) else {
        return;
    };
    if highlights.is_changed() || overhang.is_changed() || layout.is_changed() || *was_resized {
        *was_resized = layout.is_changed();
        // In a low window the bar lies beside the board. After a resize it has yet to be laid out.
        let is_over_board = layout.shape != Shape::Low && !layout.is_changed();
        viewport.frame(from, to, if is_over_board { overhang.0 } else { 0.0 });
        pacing.draw_again();
    }
}
