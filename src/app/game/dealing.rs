//! Deals a no-guess board at the first open, and keeps the clicks that come meanwhile.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    MakeGesture, Session, StartGame,
    moves::{make_move, play_gesture},
};
use crate::{
    app::core::{AppSystems, Clock, GameState, JobRunner, Pacing},
    generator::{Unmet, deal},
    record::Record,
    rules::{Cell, Gesture, Layout, Logic, Move, Options},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealing>();
    app.add_observer(cancel_dealing);
    app.add_observer(accept_deal);
    app.add_systems(PreUpdate, deal_on.in_set(AppSystems::RunGame));
    app.add_systems(OnEnter(GameState::Restarting), forget_deal);
}

/// A click this soon after the first was on its way before the player could see the deal begin.
const BURST: Duration = Duration::from_millis(500);
/// A hard Expert board is dealt within this, so no message about the wait flashes up.
const HARD_SHARE: Duration = Duration::from_millis(100);
/// How often the percentage is drawn. Where frames are slow, more would slow the deal.
const PROGRESS_TICK: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub enum Dealing {
    #[default]
    Idle,
    Busy {
        job: Job<Result<Layout, Unmet>>,
        first: Cell,
        since: Duration,
        /// Clicks that wait for the mines.
        waiting: Vec<MakeGesture>,
    },
    /// No such board was found. The offer is a nearby one that was.
    Unmet { offer: Option<Options>, first: Cell },
}

impl Dealing {
    pub(super) fn start(options: Options, first: Cell, since: Duration) -> Self {
        let job = Job::new(|mut work| async move { deal(options, first, &mut work).await });
        Self::Busy { job, first, since, waiting: Vec::new() }
    }

    /// Keeps a flag, and the rest of a burst. A later open comes of impatience, and made blind it
    /// could lose a game that needs no guess.
    pub(super) fn hold(&mut self, made: MakeGesture, now: Duration) {
        if let Self::Busy { since, waiting, .. } = self
            && (made.gesture == Gesture::Flag || now < *since + BURST)
        {
            waiting.push(made);
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Busy { .. })
    }
}

#[derive(Event, Clone)]
pub struct CancelDealing;

/// The player's answer to [`Dealing::Unmet`].
#[derive(Event, Clone)]
pub enum AcceptDeal {
    Offer,
    WithGuesses,
}

fn deal_on(
    mut dealing: ResMut<Dealing>,
    mut jobs: JobRunner,
    mut pacing: ResMut<Pacing>,
    mut session: ResMut<Session>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Dealing::Busy { job, first, waiting, .. } = &mut *dealing else { return };
    let is_hard = session.record().options.no_guess == Some(Logic::Hard);
    let dealt = if is_hard { jobs.run_for(HARD_SHARE, job) } else { jobs.run(job) };
    match dealt {
        None => pacing.draw_at(clock.now() + PROGRESS_TICK),
        Some(Err(Unmet { offer })) => *dealing = Dealing::Unmet { offer, first: *first },
        Some(Ok(layout)) => {
            session.lay(Arc::new(layout), &clock);
            commands.run_system_cached_with(make_move, Move::Open(*first));
            for &gesture in waiting.iter() {
                commands.run_system_cached_with(play_gesture, gesture);
            }
            *dealing = Dealing::Idle;
        }
    }
}

fn accept_deal(
    answer: On<AcceptDeal>,
    dealing: Res<Dealing>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let Dealing::Unmet { offer, first } = *dealing else { return };
    let options = match (answer.event(), offer) {
        (AcceptDeal::Offer, Some(offer)) => offer,
        _ => Options { no_guess: None, ..session.record().options },
    };
    commands.trigger(StartGame(Record { origin: session.record().origin, ..Record::new(options) }));
    commands.trigger(MakeGesture { gesture: Gesture::Open, cell: first, options: default() });
}

fn cancel_dealing(_: On<CancelDealing>, dealing: ResMut<Dealing>) {
    forget_deal(dealing);
}

fn forget_deal(mut dealing: ResMut<Dealing>) {
    *dealing = Dealing::Idle;
}
