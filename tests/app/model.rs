//! Two windows play at random on one store, with failing writes and kills at any point. After each
//! step no stored game is lost, and both windows give the statistics of a plain model.
//!
//! The model knows a deal by its mines, and nothing of the ids that the game gives to deals.

use std::{
    collections::HashSet,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::SeqCst},
    },
};

use bevy::{input::keyboard::Key, prelude::default};
use minesweeper::{
    app::{
        core::{Clock, GameState},
        features::statistics::OpenStatistics,
        game::{Scoreboard, Session},
        persistence::GameHistory,
    },
    formats::journal,
    record::{
        Record,
        history::{History, Mode, Summary},
    },
    rules::{Cell, Status},
    storage::{Source, Store, history},
};
use pollster::block_on;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tempfile::{TempDir, tempdir};

use crate::{
    harness::{Harness, Machine},
    platform::Shared,
    support::{at, finished},
};

const SETTINGS: &str = r#"{"version": 1, "board": {"width": 7, "height": 6, "mines": 8}, "ending": "classic", "motion": false}"#;
/// The game gives up one of more than this many games that were left, by design.
const MOST_LEFT: usize = 8;
const SOUND: i64 = i64::MAX;

type Deal = Vec<Cell>;

fn deal_of(record: &Record) -> Deal {
    record.layout.iter().flat_map(|layout| layout.mines()).collect()
}

enum Act {
    Start,
    Open,
    Win,
    Lose,
    Hint,
    Undo,
    Repeat,
    New,
    Back,
}

impl Act {
    const UNDER_WAY: [Self; 12] = {
        use Act::*;
        [Open, Open, Win, Win, Win, Lose, Hint, Undo, Repeat, New, New, Back]
    };
    const AFTER_THE_END: [Self; 6] = {
        use Act::*;
        [Undo, Repeat, New, New, New, Back]
    };
}

struct Ending {
    id: u64,
    deal: Deal,
    mode: Mode,
    won: bool,
    ms: u32,
    /// `None` where that rests on which copies of the deal were stored.
    helped: Option<bool>,
}

/// The statistics of these endings, oldest first. `seen` settles only what the model cannot know.
fn expected(endings: &[&Ending], mode: Mode, seen: &History) -> Summary {
    let (mut summary, mut ended) = (Summary::default(), HashSet::new());
    for ending in endings.iter().filter(|ending| ending.mode == mode) {
        if !ended.insert(&ending.deal) {
            summary.practice += 1;
            continue;
        }
        summary.games += 1;
        summary.wins += u32::from(ending.won);
        if !ending.won {
            summary.streak = 0;
        } else if !ending.helped.unwrap_or_else(|| seen.get(ending.id).unwrap().assisted) {
            summary.streak += 1;
            summary.times_ms.push(ending.ms);
        }
        summary.best_streak = summary.best_streak.max(summary.streak);
    }
    summary
}

/// The games in a folder of the store, each as far as it can be read.
fn records_in(folder: &Path) -> Vec<Record> {
    let files = fs::read_dir(folder).into_iter().flatten();
    files
        .map(|file| journal::salvage(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap().0)
        .collect()
}

struct Window {
    game: Harness,
    /// How many more changes its disk takes. The one after that is cut in half.
    changes: Arc<AtomicI64>,
    /// A disk that is only full can still remove a file, but a killed window cannot.
    is_killed: Arc<AtomicBool>,
    /// Games that it left under way, and has had no sound disk for since.
    owes: Vec<Record>,
    /// The endings that it knows of, stored or not.
    holds: HashSet<u64>,
    /// At least as many games as it keeps to go back to.
    left: usize,
}

impl Window {
    fn launch(folder: &Path, machine: Machine, changes: i64) -> Self {
        let found = records_in(&folder.join("playing"));
        let changes = Arc::new(AtomicI64::new(changes));
        let is_killed = Arc::new(AtomicBool::new(false));
        let (counter, killed) = (changes.clone(), is_killed.clone());
        let store = Store::new(Some(folder.into())).limited_by(move |bytes| {
            match counter.fetch_sub(1, SeqCst) {
                1.. => bytes,
                _ if bytes == 1 && !killed.load(SeqCst) => bytes,
                0 => bytes / 2,
                _ => 0,
            }
        });
        let mut game = Harness::unloaded(store, machine, "").loaded();
        game.sync();
        Self {
            game,
            changes,
            is_killed,
            owes: Vec::new(),
            holds: found
                .iter()
                .filter(|record| record.ended.is_some())
                .map(|record| record.id)
                .collect(),
            left: found.len(),
        }
    }

    fn record(&self) -> &Record {
        self.game.get::<Session>().record()
    }

    fn is_sound(&self) -> bool {
        self.changes.load(SeqCst) >= 0
    }
}

struct World {
    windows: Vec<Window>,
    folder: TempDir,
    rng: Xoshiro256PlusPlus,
    /// In order. The first few are another device's, and are stored only by an import.
    endings: Vec<Ending>,
    backup: Vec<u8>,
    helped: HashSet<Deal>,
    /// Deals that a launch found unfinished, which can leave more than one copy.
    copied: HashSet<Deal>,
    undone: HashSet<Deal>,
    stored: Vec<Record>,
}

impl World {
    fn new(seed: u64) -> Self {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), SETTINGS).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let launch =
            |_| Window::launch(folder.path(), Machine { seed: rng.random(), ..default() }, SOUND);
        let windows = (0..2).map(launch).collect();
        let foreign = [true, false, true, true]
            .into_iter()
            .zip(1..)
            .map(|(won, id)| (finished(id, won, 9), won));
        let (mut backup, mut endings) = (journal::history_head(4, 0), Vec::new());
        for (record, won) in foreign {
            backup += &journal::whole(&record);
            let (id, mode) = (record.id, record.options.into());
            endings.push(Ending {
                id,
                deal: vec![at(id as u16, 0)],
                mode,
                won,
                ms: 9000,
                helped: Some(false),
            });
        }
        let (backup, [helped, copied, undone]) = (backup.into_bytes(), default());
        Self { windows, folder, rng, endings, backup, helped, copied, undone, stored: Vec::new() }
    }

    fn step(&mut self) {
        let which = self.rng.random_range(0..2);
        let is_killed = self.rng.random_bool(0.1);
        self.windows[which].is_killed.store(is_killed, SeqCst);
        let changes = &self.windows[which].changes;
        if is_killed || self.rng.random_bool(0.2) {
            changes.fetch_min(self.rng.random_range(0..4), SeqCst);
        } else if self.rng.random_bool(0.3) {
            changes.store(SOUND, SeqCst);
        }
        match self.rng.random_range(0..20) {
            0 => self.import(which),
            1 => self.export(which),
            _ => self.play(which),
        }
        if is_killed {
            self.kill(which);
        }
        self.windows.iter_mut().for_each(|window| _ = window.game.wait(1.0).sync());
    }

    fn play(&mut self, which: usize) {
        let window = &mut self.windows[which];
        if window.game.state() == GameState::Paused {
            window.game.keys("p");
        }
        let before = window.record().clone();
        let (deal, Scoreboard { status, can_undo, .. }) = (deal_of(&before), *window.game.get());
        let (game, has_room) = (&mut window.game, window.left < MOST_LEFT);
        let choices: &[_] = match status {
            Status::Ready => &[Act::Start],
            Status::Playing => &Act::UNDER_WAY,
            _ => &Act::AFTER_THE_END,
        };
        match choices.choose(&mut self.rng).unwrap() {
            Act::Start => _ = game.open(at(3, 3)),
            Act::Open => _ = game.open(*game.safe_cells().choose(&mut self.rng).unwrap()),
            Act::Win => _ = game.win(),
            Act::Lose => _ = game.lose(),
            Act::Hint => {
                game.keys("t").key(Key::Escape);
                self.helped.insert(deal);
            }
            Act::Undo if can_undo => {
                game.keys("u");
                self.helped.insert(deal.clone());
                self.undone.insert(deal);
            }
            Act::Repeat if has_room => {
                game.key(Key::F3);
                self.helped.insert(deal);
                window.left += usize::from(!status.is_over());
            }
            Act::New if has_room => {
                game.key(Key::F2);
                window.left += usize::from(!status.is_over());
            }
            Act::Undo | Act::Repeat | Act::New | Act::Back => {
                game.keys("b");
                window.left = window.left.saturating_sub(usize::from(status.is_over()));
            }
        }
        window.game.sync();

        let (record, now) = (window.record().clone(), window.game.game().status());
        if now.is_over() && !status.is_over() {
            let deal = deal_of(&record);
            let is_certain = before.assisted || !self.copied.contains(&deal);
            let helped = is_certain.then(|| self.helped.contains(&deal));
            let (id, mode, ms) = (record.id, record.options.into(), record.duration_ms());
            self.endings.push(Ending { id, deal, mode, won: now == Status::Won, ms, helped });
            window.holds.insert(id);
        }
        if status == Status::Playing && before.has_own_moves() && record.id != before.id {
            window.owes.push(before.clone());
        }
        if window.is_sound() && record.events != before.events {
            let owed: Vec<_> = window.owes.drain(..).chain([record]).collect();
            self.assert_stored(&owed);
        }
    }

    /// Each game, or one that goes on from it, is in the store. Returns all that are.
    #[track_caller]
    fn assert_stored(&self, games: &[Record]) -> Vec<Record> {
        let stored =
            ["playing", "replays"].map(|name| records_in(&self.folder.path().join(name))).concat();
        for old in games.iter().filter(|old| old.has_own_moves() && old.layout.is_some()) {
            let may_go_back = old.ended.is_none() && self.undone.contains(&deal_of(old));
            let is_kept =
                |new: &Record| new.layout == old.layout && (may_go_back || new.goes_on_from(old));
            assert!(stored.iter().any(is_kept), "game {:016x} is lost", old.id);
        }
        stored
    }

    fn import(&mut self, which: usize) {
        let file = Shared::File { name: "backup".into(), bytes: self.backup.clone() };
        self.windows[which].game.receive(file);
    }

    /// The export must give a new device this window's statistics. The other window opens it too.
    fn export(&mut self, which: usize) {
        let history = self.statistics(which);
        if history.games().is_empty() {
            return;
        }
        let file = self.windows[which].game.ask("Save a backup");
        let (Shared::File { bytes, .. }, elsewhere) = (&file, tempdir().unwrap()) else {
            unreachable!()
        };
        let (path, store) =
            (elsewhere.path().join("backup"), Store::new(Some(elsewhere.path().into())));
        fs::write(&path, bytes).unwrap();
        block_on(history::import(&store, Source::open(&path).unwrap(), async |_, _| {}));
        self.assert_model(
            &block_on(history::read(&store)).unwrap().history,
            &self.windows[which].holds,
        );
        self.windows[1 - which].game.receive(file);
    }

    /// The disk of a killed window takes nothing more. The next may be full from its launch.
    fn kill(&mut self, which: usize) {
        let killed = self.windows.remove(which);
        killed.changes.store(-1, SeqCst);
        let machine = Machine {
            seed: self.rng.random(),
            wall_ms: killed.game.get::<Clock>().wall_ms(),
            ..default()
        };
        drop(killed);
        self.copied.extend(records_in(&self.folder.path().join("playing")).iter().map(deal_of));
        let changes = if self.rng.random_bool(0.5) { self.rng.random_range(0..3) } else { SOUND };
        self.windows.insert(which, Window::launch(self.folder.path(), machine, changes));
    }

    /// What the window's statistics page is made from.
    fn statistics(&mut self, which: usize) -> History {
        let game = &mut self.windows[which].game;
        game.trigger(OpenStatistics);
        History::clone(game.sync().key(Key::Escape).sync().get::<GameHistory>())
    }

    #[track_caller]
    fn assert_model(&self, seen: &History, holds: &HashSet<u64>) {
        let replays = records_in(&self.folder.path().join("replays"));
        let is_known = |ending: &&Ending| {
            holds.contains(&ending.id) || replays.iter().any(|replay| replay.id == ending.id)
        };
        let known: Vec<_> = self.endings.iter().filter(is_known).collect();
        assert_eq!(seen.games().len(), known.len());
        for mode in seen.modes() {
            assert_eq!(seen.summary(mode), expected(&known, mode, seen));
        }
    }

    fn check(&mut self) {
        for which in 0..2 {
            let seen = self.statistics(which);
            self.assert_model(&seen, &self.windows[which].holds);
        }
        let folder = self.folder.path();
        let found = block_on(history::read(&Store::new(Some(folder.into())))).unwrap();
        self.assert_model(&found.history, &HashSet::new());
        self.stored = self.assert_stored(&self.stored);
    }
}

fn run(seed: u64, steps: u32) -> World {
    let mut world = World::new(seed);
    for step in 0..steps {
        println!("seed {seed}, step {step}");
        world.step();
        world.check();
    }
    world
}

#[test]
fn two_windows_lose_no_game_and_count_no_deal_twice() {
    let endings = run(1, 120).endings.split_off(4);
    let deals: HashSet<_> = endings.iter().map(|ending| &ending.deal).collect();
    let wins: HashSet<_> =
        endings.iter().filter(|ending| ending.won).map(|ending| ending.helped).collect();
    assert!(
        deals.len() > 10 && deals.len() < endings.len() && wins.len() == 3,
        "the run went nowhere: {} deals, {} endings, wins with help {wins:?}",
        deals.len(),
        endings.len()
    );
}

#[test]
#[ignore = "takes minutes"]
fn long_play_on_one_store_loses_no_game_and_counts_no_deal_twice() {
    (0..8).for_each(|seed| _ = run(seed, 300));
}
