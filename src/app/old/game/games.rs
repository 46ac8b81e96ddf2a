//! Replaces the game on the board, and keeps those that were dropped.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Session, moves, saving, settle_state, update_scoreboard};
use crate::{
    app::old::{
        core::{clock::Clock, entropy::Entropy, preferences::Preferences, state::GameState},
        persistence::worker::StorageWorker,
    },
    cli::{Bookmark, Launch},
    record::{Origin, Record},
    rules::{Board, Game, Status},
    settings::Choice,
    storage::autosave::SaveRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dropped>();
    app.add_systems(OnEnter(GameState::Restarting), leave_restart);
    app.add_systems(OnExit(GameState::Restarting), show_position);
}

/// A second slip of the finger must not cost the game that the first one dropped.
const MOST_DROPPED: usize = 8;

/// Games that were left unfinished, the latest first.
#[derive(Resource, Default)]
pub struct Dropped(VecDeque<Record>);

impl Dropped {
    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }
}

/// Sets up the first game, from those that were stored, newest first.
pub fn resume(world: &mut World, stored: Vec<Record>, launch: &Launch) {
    let bookmark = launch.bookmark.filter(|_| !launch.is_new_game);
    let wanted = match bookmark {
        Some(Bookmark { id, deal, .. }) => {
            let own = stored.iter().position(|record| record.id == id);
            own.or(stored.iter().position(|record| record.deal == deal))
        }
        None => (!launch.is_new_game).then_some(0),
    };
    let mut resumed = None;
    for (age, record) in stored.into_iter().enumerate() {
        let (id, status) = (record.id, record.game().status());
        let is_untouched = record.events.is_empty() && record.layout.is_none();
        if status.is_over() && record.has_own_moves() {
            // A kill may have come between its last move and the history.
            saving::queue(world, SaveRequest::Finished(record));
        } else if wanted == Some(age) && !is_untouched {
            resumed = Some(dealt_anew(world, record));
        } else if is_worth_keeping(&record, status) {
            world.resource_mut::<Dropped>().0.push_back(record);
            continue;
        }
        saving::queue(world, SaveRequest::Forget(id));
    }
    let record = resumed.unwrap_or_else(|| {
        let settings = **world.resource::<Preferences>();
        let seed = launch.seed.unwrap_or_else(|| world.resource_mut::<Entropy>().draw());
        let board = bookmark.map_or(settings.board, |bookmark| bookmark.board);
        // Whoever chose the seed may have seen the board.
        let origin = if launch.seed.is_some() { Origin::Repeated } else { Origin::Fresh };
        Record { origin, ..Record::new(settings.options(board, seed)) }
    });
    let session = Session::new(taken_up(world, record));
    world.insert_resource(session);
    update_scoreboard(world);
    saving::save(world);
}

/// Another window may have the same game. Before its mines are laid, each can have its own.
fn dealt_anew(world: &mut World, mut record: Record) -> Record {
    if record.layout.is_none() && record.origin == Origin::Fresh {
        (record.deal, record.options.seed) = (0, world.resource_mut::<Entropy>().draw());
    }
    record
}

pub fn begin_fresh(world: &mut World, board: Board) {
    let seed = world.resource_mut::<Entropy>().draw();
    begin(world, Record::new(world.resource::<Preferences>().options(board, seed)));
}

/// Makes this the game in progress.
pub fn begin(world: &mut World, record: Record) {
    if let Some(old) = leave(world, &record) {
        world.resource_mut::<Dropped>().0.push_front(old);
    }
    while world.resource::<Dropped>().0.len() > MOST_DROPPED {
        // The game with the least play in it is the least loss.
        let dropped = &mut world.resource_mut::<Dropped>().0;
        let least = (1..dropped.len()).rev().min_by_key(|&age| dropped[age].own_moves().count());
        if let Some(record) = least.and_then(|age| dropped.remove(age)) {
            saving::queue(world, SaveRequest::Forget(record.id));
        }
    }
    play(world, record);
}

/// Asking again and again goes round all the dropped games.
pub fn bring_back(world: &mut World) {
    let Some(record) = world.resource_mut::<Dropped>().0.pop_front() else { return };
    if let Some(old) = leave(world, &record) {
        world.resource_mut::<Dropped>().0.push_back(old);
    }
    saving::queue(world, SaveRequest::Forget(record.id));
    play(world, record);
}

pub fn play_daily(world: &mut World) {
    let today = world.resource::<Clock>().today();
    let is_todays = |record: &Record| record.origin == Origin::Daily(today);
    let mut session = world.resource_mut::<Session>();
    if is_todays(session.record()) && !session.game().status().is_over() {
        return session.resume();
    }
    let dropped = &mut world.resource_mut::<Dropped>().0;
    let record = match dropped.iter().position(is_todays).and_then(|age| dropped.remove(age)) {
        Some(record) => {
            saving::queue(world, SaveRequest::Forget(record.id));
            record
        }
        None => Record::daily(today, world.resource::<Preferences>().ending),
    };
    begin(world, record);
}

fn play(world: &mut World, record: Record) {
    // The next launch starts at the level that was last played, however the player got to it.
    let board = record.options.board;
    if record.origin == Origin::Fresh && board != world.resource::<Preferences>().board {
        world.resource_scope(|world, mut preferences: Mut<Preferences>| {
            preferences.choose(Choice::Board(board), world.resource::<StorageWorker>());
        });
    }
    let mut session = Session::new(taken_up(world, record));
    session.resume();
    put_on_board(world, session);
}

/// Replaces the session and the cells, by way of [`GameState::Restarting`].
pub fn put_on_board(world: &mut World, session: Session) {
    world.insert_resource(session);
    update_scoreboard(world);
    world.resource_mut::<NextState<GameState>>().set(GameState::Restarting);
    settle_state(world);
}

/// Returns the game in progress if it is worth keeping beside `next`.
fn leave(world: &mut World, next: &Record) -> Option<Record> {
    saving::collect(world, true);
    let session = world.resource::<Session>();
    let record = session.record();
    let is_replaced = record.deal == next.deal && !record.has_own_moves();
    if is_worth_keeping(record, session.game().status()) && !is_replaced {
        return Some(record.clone());
    }
    saving::queue(world, SaveRequest::Forget(record.id));
    None
}

/// A board from a link or a file may be nowhere else, so it is kept even before the first move.
fn is_worth_keeping(record: &Record, status: Status) -> bool {
    let is_imported = record.origin == Origin::Imported;
    match status {
        Status::Ready => is_imported,
        Status::Playing => is_imported || record.has_own_moves(),
        Status::Won | Status::Lost(_) => is_imported && !record.has_own_moves(),
    }
}

/// A new id keeps this window's copy apart from any other's. A new deal takes its first copy's id.
fn taken_up(world: &mut World, mut record: Record) -> Record {
    record.id = world.resource_mut::<Entropy>().draw();
    if record.deal == 0 {
        record.deal = record.id;
    }
    if record.started == 0 {
        record.started = world.resource::<Clock>().wall_seconds();
    }
    record
}

fn leave_restart(session: Res<Session>, mut next: ResMut<NextState<GameState>>) {
    next.set(session.state());
}

fn show_position(world: &mut World) {
    let blank = Game::new(world.resource::<Session>().record().options);
    moves::show_jump(world, &blank);
}
