//! The only caller of the rules: it takes requests, keeps the record and sets the state.

mod dealing;
mod events;
mod games;
mod moves;
mod playback;
mod saving;
mod session;

use bevy::prelude::*;
pub use dealing::Dealing;
pub use events::{
    Finished, Jumped, MarksChanged, MinesLaid, MoveMade, Request, Requests, RevealWave, Scoreboard,
};
pub use games::{begin, resume};
pub use playback::{Playback, Transport};
pub use session::Session;

use super::{
    Flow,
    core::{
        clock::Clock,
        preferences::Preferences,
        state::{GameState, is_loaded},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Requests>();
    app.init_resource::<Scoreboard>();
    app.add_plugins((dealing::plugin, games::plugin, saving::plugin));
    app.add_systems(
        PreUpdate,
        (take_requests, playback::advance, saving::save)
            .chain()
            .run_if(is_loaded)
            .in_set(Flow::Play),
    );
}

fn take_requests(world: &mut World) {
    settle_state(world);
    dealing::carry_on(world);
    while let Some(request) = world.resource_mut::<Requests>().pop_front() {
        let request = dealing::hold_back(world, request);
        if let Some(request) = request.and_then(|request| playback::intercept(world, request)) {
            take(world, request);
        }
        publish(world);
    }
}

fn take(world: &mut World, request: Request) {
    let (now, settings) = (world.resource::<Clock>().now(), **world.resource::<Preferences>());
    let mut session = world.resource_mut::<Session>();
    match request {
        Request::Gesture(gesture, cell, gesture_options) => {
            let action = gesture.to_move(cell, session.game(), gesture_options);
            if session.game().awaits_dealing(action) {
                dealing::start(world, cell);
            } else if session.takes_moves() {
                moves::make(world, action);
            }
        }
        Request::Trace(event) => session.trace(event, now),
        Request::NewGame(board) => games::begin_fresh(world, board),
        Request::Repeat => {
            let record = session.record().repeated(settings.ending);
            if record.assisted {
                session.assist();
            }
            begin(world, record);
        }
        Request::Open(record) if record.has_own_moves() => playback::watch(world, *record),
        Request::Open(mut record) => {
            record.options.ending = settings.ending;
            begin(world, *record);
        }
        Request::BringBack => games::bring_back(world),
        Request::Daily => games::play_daily(world),
        Request::ChooseRules => session.choose_rules(settings),
        Request::Pause(time) => session.pause(time),
        Request::Resume => session.resume(),
        Request::Undo => moves::undo(world),
        Request::Redo => moves::redo(world),
        Request::Assist => session.assist(),
        Request::Watch if session.game().status().is_over() => {
            let record = session.record().clone();
            playback::watch(world, record);
        }
        Request::Watch
        | Request::CancelDealing
        | Request::Settle { .. }
        | Request::Transport(_) => {}
    }
}

/// Brings the stopwatch, the scoreboard and the state in line with the game.
fn publish(world: &mut World) {
    let state = update_scoreboard(world);
    if *world.resource::<State<GameState>>() != state {
        world.resource_mut::<NextState<GameState>>().set(state);
        settle_state(world);
    }
}

fn update_scoreboard(world: &mut World) -> GameState {
    let now = world.resource::<Clock>().now();
    let can_bring_back = world.resource::<games::Dropped>().has_any();
    let mut session = world.resource_mut::<Session>();
    session.run_clock(now);
    let (scoreboard, state) =
        (Scoreboard { can_bring_back, ..session.scoreboard() }, session.state());
    world.resource_mut::<Scoreboard>().set_if_neq(scoreboard);
    state
}

/// Runs transitions at once, so that the next request of this frame finds them done.
fn settle_state(world: &mut World) {
    while !matches!(world.resource::<NextState<GameState>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
