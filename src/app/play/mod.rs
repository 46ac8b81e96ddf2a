//! The only caller of the rules: it takes requests, keeps the record and sets the state.

mod events;

use bevy::prelude::*;
pub use events::{MarksChanged, MinesLaid, MoveMade, Request, Requests, RevealWave, Scoreboard};
use rand::{TryRng, rngs::SysRng};

use super::{
    Flow,
    clock::{Clock, Stopwatch},
    preferences::Preferences,
    state::{GameState, is_loaded},
};
use crate::{
    record::{Record, TimedMove},
    rules::{Board, Game, Mark, Move, Options, Status},
};

pub(super) fn plugin(app: &mut App) {
    let preferences = app.world().resource::<Preferences>();
    let session = Session::new(new_game(preferences.board, preferences, preferences.first_seed));
    app.insert_resource(session.scoreboard());
    app.insert_resource(session);
    app.init_resource::<Requests>();
    app.init_resource::<NextWave>();
    app.add_observer(spread_wave);
    app.add_systems(PreUpdate, take_requests.run_if(is_loaded).in_set(Flow::Play));
    app.add_systems(OnEnter(GameState::Restarting), begin_playing);
}

/// The game in progress. Nothing else in the app reads it: they have the cells and the scoreboard.
#[derive(Resource)]
pub struct Session {
    game: Game,
    record: Record,
    stopwatch: Stopwatch,
    paused: bool,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self { game, record: default(), stopwatch: default(), paused: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    fn scoreboard(&self) -> Scoreboard {
        let Options { board, first_click, ending, .. } = self.game.options();
        Scoreboard {
            board,
            first_click,
            ending,
            status: self.game.status(),
            mines_left: self.game.mines_left(),
            next_flag_decides: self.game.next_flag_decides(),
            stopwatch: self.stopwatch,
        }
    }

    fn state(&self) -> GameState {
        match self.game.status() {
            Status::Won => GameState::Won,
            Status::Lost(_) => GameState::Lost,
            _ if self.paused => GameState::Paused,
            _ => GameState::Playing,
        }
    }
}

/// Where one wave leaves the next. Triggering it from inside an observer would recurse.
#[derive(Resource, Default)]
struct NextWave(Vec<crate::rules::Cell>);

fn take_requests(world: &mut World) {
    settle_state(world);
    while let Some(request) = world.resource_mut::<Requests>().pop_front() {
        let mut session = world.resource_mut::<Session>();
        match request {
            Request::Gesture(..) if session.paused => {}
            Request::Gesture(gesture, cell, habits) => {
                let action = gesture.to_move(cell, &session.game, habits);
                make_move(world, action);
            }
            Request::NewGame(board) => restart(world, new_game(board, world.resource(), None)),
            Request::Repeat => {
                let game = session.game.repeated();
                restart(world, game);
            }
            Request::ChooseRules(first_click, ending) => {
                session.game.choose_rules(first_click, ending);
            }
            Request::Pause(time) => {
                session.paused = session.game.status() == Status::Playing;
                session.stopwatch.set_running(false, time);
            }
            Request::Resume => session.paused = false,
        }
        publish(world);
    }
}

fn make_move(world: &mut World, action: Move) {
    let now = world.resource::<Clock>().now();
    let mut session = world.resource_mut::<Session>();
    if session.game.status().is_over() {
        return;
    }
    let at = session.stopwatch.elapsed(now);
    session.record.moves.push(TimedMove { at, action });
    let step = session.game.begin(action);

    if let Some(layout) = step.laid {
        world.trigger(MinesLaid(layout));
    }
    if let Some((cell, mark)) = step.marked {
        world.trigger(MarksChanged { cells: vec![cell], mark });
    }
    let (mut wave, mut opened) = (step.wave, 0);
    while !wave.is_empty() {
        opened += wave.len() as u32;
        world.trigger(RevealWave(wave));
        world.flush();
        wave = std::mem::take(&mut world.resource_mut::<NextWave>().0);
    }
    let cells = world.resource_mut::<Session>().game.settle();
    if !cells.is_empty() {
        world.trigger(MarksChanged { cells, mark: Mark::Flag });
    }
    world.flush();
    publish(world);
    world.trigger(MoveMade { action, opened });
}

fn spread_wave(wave: On<RevealWave>, mut session: ResMut<Session>, mut next: ResMut<NextWave>) {
    next.0 = session.game.spread(&wave.event().0);
}

fn new_game(board: Board, preferences: &Preferences, seed: Option<u64>) -> Game {
    let seed = seed.unwrap_or_else(|| SysRng.try_next_u64().expect("the system has entropy"));
    let (first_click, ending) = (preferences.first_click, preferences.ending);
    Game::new(Options { board, first_click, ending, seed })
}

/// Replaces the game, by way of [`GameState::Restarting`].
pub fn restart(world: &mut World, game: Game) {
    let session = Session::new(game);
    world.insert_resource(session.scoreboard());
    world.insert_resource(session);
    world.resource_mut::<NextState<GameState>>().set(GameState::Restarting);
    settle_state(world);
}

fn begin_playing(mut next: ResMut<NextState<GameState>>) {
    next.set(GameState::Playing);
}

/// Brings the stopwatch, the scoreboard and the state in line with the game.
fn publish(world: &mut World) {
    let now = world.resource::<Clock>().now();
    let mut session = world.resource_mut::<Session>();
    let running = session.game.status() == Status::Playing && !session.paused;
    session.stopwatch.set_running(running, now);
    let (scoreboard, state) = (session.scoreboard(), session.state());
    world.resource_mut::<Scoreboard>().set_if_neq(scoreboard);
    if *world.resource::<State<GameState>>() != state {
        world.resource_mut::<NextState<GameState>>().set(state);
        settle_state(world);
    }
}

/// Runs transitions at once, so that the next request of this frame finds them done.
fn settle_state(world: &mut World) {
    while !matches!(world.resource::<NextState<GameState>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
