//! Puts a position that does not know its mines on the board, over mines that are drawn to fit.

use std::sync::Arc;

use bevy::prelude::*;

use super::misfit::ShowMisfit;
use crate::{
    app::{
        core::{AppSystems, Entropy, GameState, JobRunner, Localization, Notices},
        game::{OpenRecord, Scoreboard, ShowOdds},
        widgets::{Arrangement, Priority, StatusBar, StatusLine, Tone},
    },
    record::Record,
    rules::View,
    solver::{Contradiction, NoLayout},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_position);
    app.add_observer(|_: On<StopFitting>, commands: Commands| forget(commands));
    app.add_systems(OnEnter(GameState::Restarting), forget);
    app.add_systems(PreUpdate, fit_on.in_set(AppSystems::RunGame));
    app.add_systems(
        Update,
        (show_wait.run_if(resource_exists::<Fitting>), say_drawn.run_if(resource_exists::<Drawn>))
            .in_set(AppSystems::AmendStatus),
    );
}

#[derive(Event)]
pub(super) struct OpenPosition(pub View);

#[derive(Event, Clone)]
struct StopFitting;

/// It exists while the mines are being drawn.
#[derive(Resource)]
pub struct Fitting {
    view: Arc<View>,
    job: Job<Result<Record, NoLayout>>,
}

/// It exists while the game on the board is the one that they were drawn for.
#[derive(Resource)]
struct Drawn;

fn open_position(open: On<OpenPosition>, mut entropy: ResMut<Entropy>, mut commands: Commands) {
    let (view, seed) = (Arc::new(open.0.clone()), entropy.draw());
    let own = view.clone();
    let job = Job::new(|mut work| async move { Record::fitting(&own, seed, &mut work).await });
    commands.insert_resource(Fitting { view, job });
}

fn forget(mut commands: Commands) {
    commands.remove_resource::<Fitting>();
    commands.remove_resource::<Drawn>();
}

fn fit_on(
    mut fitting: If<ResMut<Fitting>>,
    words: Res<Localization>,
    mut jobs: JobRunner,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(fitted) = jobs.run(&mut fitting.job) else { return };
    commands.remove_resource::<Fitting>();
    match fitted {
        Ok(record) => {
            commands.trigger(OpenRecord(record));
            commands.trigger(ShowOdds);
            commands.insert_resource(Drawn);
        }
        Err(NoLayout::Contradiction(Contradiction::Number(cell))) => {
            commands.trigger(ShowMisfit(fitting.view.clone(), cell));
        }
        Err(NoLayout::Contradiction(Contradiction::Total)) => {
            notices.warn(words.with_board("notice-wrong-total", fitting.view.board));
        }
        Err(NoLayout::TooTangled) => notices.warn(words.get("notice-too-tangled")),
    }
}

fn show_wait(words: Res<Localization>, mut bar: ResMut<StatusBar>) {
    let status = StatusLine::new(Arrangement::Prose, words.get("status-thinking"), Tone::Quiet);
    bar.offer(Priority::Task, status.closed_by(StopFitting));
}

fn say_drawn(scoreboard: Res<Scoreboard>, words: Res<Localization>, mut bar: ResMut<StatusBar>) {
    if !scoreboard.has_started && bar.game.tone != Tone::Warning {
        (bar.game.headline, bar.game.tone) = (words.get("status-drawn"), Tone::Plain);
    }
}
