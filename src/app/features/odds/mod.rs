//! The chance of a mine in every covered cell, kept up to date while the player wants it.

mod tiles;

use std::sync::Arc;

use bevy::{prelude::*, ui::Checked};
pub use tiles::OddsLayer;

use crate::{
    app::{
        board::{CellIndex, CellNotes, Look},
        core::{AppSystems, GameState, JobRunner, Localization, Screen},
        game::{HelpGiven, ResumeGame, ShowOdds, ShownGame},
        input::{AddBinding, Binding, Scope},
        widgets::{InSlot, Slot, StatusBar, Tone, switch},
    },
    rules::{Cell, Status},
    solver::Analysis,
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsOverlay>();
    app.add_plugins(tiles::plugin);
    app.add_observer(toggle_odds);
    app.add_observer(|_: On<ShowOdds>, mut overlay: ResMut<OddsOverlay>| overlay.is_on = true);
    app.add_binding(Binding::command("key-odds", Scope::Board).on('o', ToggleOdds));
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(OnEnter(GameState::Restarting), turn_off);
    app.add_systems(
        Update,
        (
            (work_out_odds, note_cells.run_if(resource_changed::<OddsOverlay>))
                .chain()
                .in_set(AppSystems::RunSolver),
            amend_status.in_set(AppSystems::AmendStatus),
        ),
    );
}

#[derive(Event, Clone)]
struct ToggleOdds;

#[derive(Resource, Default)]
pub struct OddsOverlay {
    is_on: bool,
    analysis: Option<Arc<Analysis>>,
    job: Option<Job<Option<Analysis>>>,
    /// The job or the analysis is for the position on the board.
    is_current: bool,
}

impl OddsOverlay {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}

/// A flag that is certainly right needs no number over it.
fn percent(analysis: &Analysis, cell: Cell, look: Look) -> Option<u8> {
    let percent = analysis.odds.get(cell)?.percent()?;
    (look != Look::Flag || percent < 100).then_some(percent)
}

fn add_to_menu(overlay: Res<OddsOverlay>, mut commands: Commands) {
    commands
        .spawn((InSlot(Slot::MenuGame, 50), switch("show-odds", "show-odds-note", ToggleOdds)))
        .insert_if(Checked, || overlay.is_on);
}

fn toggle_odds(_: On<ToggleOdds>, mut overlay: ResMut<OddsOverlay>, mut commands: Commands) {
    *overlay = OddsOverlay { is_on: !overlay.is_on, ..default() };
    commands.trigger(ResumeGame);
}

/// Left on, they would keep every later game from setting a best time.
fn turn_off(mut overlay: ResMut<OddsOverlay>) {
    *overlay = default();
}

fn work_out_odds(
    cells: Res<CellIndex>,
    shown: ShownGame,
    mut overlay: ResMut<OddsOverlay>,
    mut jobs: JobRunner,
    mut commands: Commands,
) {
    if overlay.is_on && (cells.is_changed() || !overlay.is_current) {
        let job = (shown.game().status() == Status::Playing).then(|| {
            let game = shown.game().clone();
            Job::new(|mut work| async move { Some(Analysis::of_game(&game, &mut work).await?.0) })
        });
        *overlay = OddsOverlay { is_on: true, analysis: None, job, is_current: true };
    }
    let Some(job) = &mut overlay.bypass_change_detection().job else { return };
    if let Some(analysis) = jobs.run(job) {
        (overlay.analysis, overlay.job) = (analysis.map(Arc::new), None);
        commands.trigger(HelpGiven);
    }
}

fn note_cells(overlay: Res<OddsOverlay>, mut notes: ResMut<CellNotes>) {
    *notes = overlay.analysis.clone().map_or_else(default, |analysis| {
        CellNotes(Some(Box::new(move |cell, look, words| {
            Some(words.with("look-odds", [("percent", percent(&analysis, cell, look)?.into())]))
        })))
    });
}

fn amend_status(
    overlay: Res<OddsOverlay>,
    state: Res<State<GameState>>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let Some(analysis) = overlay.analysis.as_ref().filter(|_| *state == GameState::Playing) else {
        return;
    };
    let status = &mut bar.game;
    // Any line that is not quiet matters more, such as the warning of the last flag.
    if status.tone == Tone::Quiet {
        (status.headline, status.tone) = match analysis.exact {
            true => (words.get("status-odds"), Tone::Quiet),
            false => (words.get("status-odds-not-exact"), Tone::Plain),
        };
    }
    if let Some(percent) = analysis.interior_odds().and_then(|odds| odds.percent()) {
        status.detail = words.with("status-odds-interior", [("percent", percent.into())]);
    }
}
