//! Keeps the chance of a mine in every covered cell up to date, while the player wants it.

use bevy::prelude::*;

use crate::{
    app::old::{
        Flow,
        board::{CellIndex, Look},
        core::{pacing::Pacing, state::GameState},
        game::{Request, Requests, Session},
        ui::Action,
    },
    rules::{Cell, Status},
    solver::Analysis,
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsOverlay>();
    app.add_observer(toggle_overlay);
    app.add_systems(Update, update_overlay.in_set(Flow::Think));
    // Left on, it would keep every later game from setting a best time.
    app.add_systems(OnEnter(GameState::Restarting), |mut overlay: ResMut<OddsOverlay>| {
        *overlay = default()
    });
}

#[derive(Resource, Default)]
pub struct OddsOverlay {
    pub is_on: bool,
    pub analysis: Option<Analysis>,
    job: Option<Job<Option<Analysis>>>,
    is_current: bool,
}

impl OddsOverlay {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// Hundreds of equal figures would bury the rest, so the interior's is given once, beside the board.
    pub fn drawn_percent(&self, cell: Cell, look: Look) -> Option<u8> {
        let percent = self.percent(cell, look)?;
        (!self.analysis.as_ref()?.is_interior(cell)).then_some(percent)
    }

    /// A flag that is certainly right needs no number over it.
    pub fn percent(&self, cell: Cell, look: Look) -> Option<u8> {
        let percent = self.analysis.as_ref()?.odds.get(cell)?.percent()?;
        (look != Look::Flag || percent < 100).then_some(percent)
    }
}

fn toggle_overlay(action: On<Action>, mut overlay: ResMut<OddsOverlay>) {
    if *action == Action::ToggleOdds {
        *overlay = OddsOverlay { is_on: !overlay.is_on, ..default() };
    }
}

fn update_overlay(
    mut overlay: ResMut<OddsOverlay>,
    cells: Res<CellIndex>,
    session: Res<Session>,
    mut pacing: ResMut<Pacing>,
    mut requests: ResMut<Requests>,
) {
    if overlay.is_on && (cells.is_changed() || !overlay.is_current) {
        let job = (session.game().status() == Status::Playing).then(|| {
            let game = session.game().clone();
            Job::new(|mut work| async move { Some(Analysis::of_game(&game, &mut work).await?.0) })
        });
        *overlay = OddsOverlay { is_on: true, analysis: None, job, is_current: true };
    }
    if let Some(analysis) =
        overlay.bypass_change_detection().job.as_mut().and_then(|job| pacing.run(job))
    {
        (overlay.analysis, overlay.job) = (analysis, None);
        if !session.record().assisted {
            requests.push_back(Request::Assist);
            pacing.draw_again();
        }
    }
}
