//! Replaces the player's game, and keeps those that were left unfinished.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    CancelDealing, Exercise, HelpGiven, Replay, ResumeGame, Scoreboard, Session, ShownGame,
    WatchRecord,
    exercise::remove_exercise,
    pause::Pause,
    scoreboard::{publish, publish_new_board},
};
use crate::{
    app::{
        core::{ChangeSetting, Clock, Entropy, Navigation, Preferences, SettingChanged},
        persistence::SaveQueue,
    },
    record::{Daily, Origin, Record},
    rules::{Board, Status},
    settings::Choice,
    storage::autosave::SaveRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>();
    app.add_observer(restart.run_if(not(is_on_learning_page)));
    app.add_observer(new_game);
    app.add_observer(
        repeat_board.run_if(not(resource_exists::<Exercise>.or_else(is_on_learning_page))),
    );
    app.add_observer(open_record);
    app.add_observer(start_game);
    app.add_observer(play_daily);
    app.add_observer(bring_back);
    app.add_observer(apply_rules);
}

/// A second slip of the finger must not cost the game that the first one left.
const MOST_UNFINISHED: usize = 8;

/// Games that the player can go back to, the latest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Unfinished(VecDeque<Record>);

/// The player's game, and those that were left unfinished.
#[derive(SystemParam)]
pub struct OwnGames<'w> {
    session: Res<'w, Session>,
    unfinished: Res<'w, Unfinished>,
}

impl OwnGames<'_> {
    pub fn is_under_way(&self, daily: Daily) -> bool {
        let (record, status) = (self.session.record(), self.session.game().status());
        let current = is_worth_keeping(record, status).then_some(record);
        self.unfinished.iter().chain(current).any(|record| record.daily() == Some(daily))
    }
}

/// New mines, on a board like the one that is shown.
#[derive(Event, Clone)]
pub struct Restart;

#[derive(Event, Clone)]
pub struct NewGame(pub Board);

/// The same mines again.
#[derive(Event, Clone)]
pub struct RepeatBoard;

/// Watches a record that has moves, and plays one that has none by the rules that are chosen now.
#[derive(Event)]
pub struct OpenRecord(pub Record);

/// Plays this record as it is.
#[derive(Event)]
pub struct StartGame(pub Record);

/// Goes on with an unfinished game on this board, or else begins one.
#[derive(Event, Clone)]
pub struct PlayDaily(pub Daily);

/// Returns to the game that was last left. Asking again and again goes round them all.
#[derive(Event, Clone)]
pub struct BringBack;

/// There, F2 is most likely meant for one more drill, and not for the game that waits.
fn is_on_learning_page(navigation: Res<Navigation>) -> bool {
    navigation.current().is_about_learning()
}

fn restart(
    _: On<Restart>,
    scoreboard: Res<Scoreboard>,
    exercise: Option<Res<Exercise>>,
    mut commands: Commands,
) {
    match exercise {
        Some(exercise) => exercise.on_restart.run(&mut commands),
        None => commands.trigger(NewGame(scoreboard.mode.board)),
    }
}

fn new_game(
    new: On<NewGame>,
    preferences: Res<Preferences>,
    mut entropy: ResMut<Entropy>,
    mut commands: Commands,
) {
    commands.trigger(StartGame(Record::new(preferences.options(new.0, entropy.draw()))));
}

fn repeat_board(
    _: On<RepeatBoard>,
    shown: ShownGame,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let record = shown.record().repeated(preferences.ending);
    // What the repeat shows is help in the game that it leaves, too.
    if record.assisted {
        commands.trigger(HelpGiven);
    }
    commands.trigger(OpenRecord(record));
}

fn open_record(open: On<OpenRecord>, preferences: Res<Preferences>, mut commands: Commands) {
    let mut record = open.0.clone();
    if record.has_own_moves() {
        commands.trigger(WatchRecord(record));
    } else {
        record.options = preferences.options_for(&record);
        commands.trigger(StartGame(record));
    }
}

fn start_game(start: On<StartGame>, mut games: Games) {
    games.start(start.0.clone());
}

fn play_daily(play: On<PlayDaily>, mut games: Games) {
    let is_wanted = |record: &Record| record.daily() == Some(play.0);
    if is_wanted(games.session.record()) && !games.session.game().status().is_over() {
        games.navigation.close_all();
        games.commands.trigger(ResumeGame);
        return;
    }
    let age = games.unfinished.iter().position(is_wanted);
    let unfinished = age.and_then(|age| games.take_unfinished(age));
    let record = unfinished.unwrap_or_else(|| play.0.record(games.preferences.ending));
    games.start(record);
}

fn bring_back(_: On<BringBack>, mut games: Games) {
    let Some(record) = games.take_unfinished(0) else { return };
    if let Some(left) = games.leave(&record) {
        games.unfinished.push_back(left);
    }
    games.play(record);
}

fn apply_rules(
    changed: On<SettingChanged>,
    preferences: Res<Preferences>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    if changed.0.is_rule() && session.choose_rules(**preferences) {
        commands.trigger(CancelDealing);
        publish(&mut commands);
    }
}

/// What it takes to swap the player's game for another.
#[derive(SystemParam)]
struct Games<'w, 's> {
    session: ResMut<'w, Session>,
    unfinished: ResMut<'w, Unfinished>,
    saves: ResMut<'w, SaveQueue>,
    navigation: ResMut<'w, Navigation>,
    entropy: ResMut<'w, Entropy>,
    clock: Res<'w, Clock>,
    preferences: Res<'w, Preferences>,
    commands: Commands<'w, 's>,
}

impl Games<'_, '_> {
    fn start(&mut self, record: Record) {
        if let Some(left) = self.leave(&record) {
            self.unfinished.push_front(left);
        }
        while self.unfinished.len() > MOST_UNFINISHED {
            // Of all but the latest, the game with the least play in it is the least loss.
            let moves = |&age: &usize| self.unfinished[age].own_moves().count();
            let least = (1..self.unfinished.len()).rev().min_by_key(moves);
            self.take_unfinished(least.unwrap_or_default());
        }
        self.play(record);
    }

    /// Its file goes too. A game that is played on gets a new one.
    fn take_unfinished(&mut self, age: usize) -> Option<Record> {
        let record = self.unfinished.remove(age)?;
        self.saves.push(SaveRequest::Forget(record.id));
        Some(record)
    }

    /// Returns the game in progress if it is worth keeping beside `next`.
    fn leave(&mut self, next: &Record) -> Option<Record> {
        self.saves.extend(self.session.take_changes(self.clock.now(), true));
        let record = self.session.record();
        let is_replaced = record.deal == next.deal && !record.has_own_moves();
        if is_worth_keeping(record, self.session.game().status()) && !is_replaced {
            return Some(record.clone());
        }
        self.saves.push(SaveRequest::Forget(record.id));
        None
    }

    fn play(&mut self, record: Record) {
        // The next launch starts at the level that was last played, however the player got to it.
        let board = record.options.board;
        if record.origin == Origin::Fresh && board != self.preferences.board {
            self.commands.trigger(ChangeSetting(Choice::Board(board)));
        }
        *self.session = Session::new(own_copy(record, &mut self.entropy, &self.clock));
        self.navigation.close_all();
        self.commands.insert_resource(Pause::default());
        self.commands.remove_resource::<Replay>();
        remove_exercise(&mut self.commands);
        publish_new_board(&mut self.commands);
    }
}

/// A board from a link or a file may be nowhere else, so it is kept even before the first move.
pub(super) fn is_worth_keeping(record: &Record, status: Status) -> bool {
    let is_imported = record.origin == Origin::Imported;
    match status {
        Status::Ready => is_imported,
        Status::Playing => is_imported || record.has_own_work(),
        Status::Won | Status::Lost(_) => is_imported && !record.has_own_moves(),
    }
}

/// A new id keeps this window's copy apart from any other's. A new deal takes its first copy's id.
pub(super) fn own_copy(mut record: Record, entropy: &mut Entropy, clock: &Clock) -> Record {
    record.id = entropy.draw();
    if record.deal == 0 {
        record.deal = record.id;
    }
    if record.started == 0 {
        record.started = clock.wall_seconds();
        if let Origin::Daily(day) = record.origin
            && day < clock.today()
        {
            record.origin = Origin::PastDaily(day);
        }
    }
    record
}
