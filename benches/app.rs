//! Whole frames of the headless app: input, rules, components and tiles, without the GPU.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/app/harness.rs"]
mod harness;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::input::{keyboard::Key, mouse::MouseButton};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use harness::Harness;
use minesweeper::{
    app::{features::learn::Mistakes, persistence::StorageWorker},
    formats::journal,
    record::{GameEvent, Record, Timed},
    rules::{Game, Level, Move, Options},
    solver::{Analysis, Fact},
    support::work::finish,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const BOARDS: [(&str, &str); 3] = [
    ("expert", "--level expert"),
    ("100x100", "--size 100x100 --mines 10"),
    ("1000x1000", "--size 1000x1000 --mines 1000"),
];

/// Times `measured` alone, after `prepare` each time.
fn time(
    game: &mut Harness,
    runs: u64,
    prepare: fn(&mut Harness),
    measured: fn(&mut Harness),
) -> Duration {
    let once = |_| {
        prepare(game);
        let start = Instant::now();
        measured(game);
        start.elapsed()
    };
    (0..runs).map(once).sum()
}

fn restart(game: &mut Harness) {
    game.key(Key::F2);
}

fn first_click(game: &mut Harness) {
    game.open(game.game().size().center());
}

fn frames(criterion: &mut Criterion) {
    for (name, args) in BOARDS {
        let game = &mut Harness::new(args);
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("flag", |bench| {
            bench.iter(|| _ = game.flag(game.game().size().center()));
        });
        group.bench_function("first click", |bench| {
            bench.iter_custom(|runs| time(game, runs, restart, first_click));
        });
        // The clock stands still, so the ripple goes on.
        group.bench_function("frame of a ripple", |bench| {
            restart(game);
            first_click(game);
            bench.iter(|| _ = game.settle());
        });
        group.bench_function("restart", |bench| {
            bench.iter_custom(|runs| time(game, runs, first_click, restart));
        });
    }
}

/// Each from the click to the laid-out page.
fn statistics(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let row = include_str!("../tests/fixtures/data-5/history.jsonl").trim().lines().next().unwrap();
    let mut row: serde_json::Value = serde_json::from_str(row).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let numbered = |id: u32| {
        (row["id"], row["deal"], row["ended"]) = (id.into(), id.into(), (1000 * id).into());
        row["figures"]["ms"] = rng.random_range(5_000..90_000).into();
        format!("{row}\n")
    };
    let table: String = (0..100_000).map(numbered).collect();
    std::fs::write(folder.path().join("history.jsonl"), table).unwrap();
    let game = &mut Harness::in_folder(folder.path());

    type Step = fn(&mut Harness);
    let to_list: Step =
        |game| _ = game.leave_pages().show("Statistics").press("Games and replays").sync();
    let clicks: [(&str, Step, Step); 4] = [
        (
            "statistics",
            |game| _ = game.sync().leave_pages().press("Menu"),
            |game| _ = game.press("Statistics").sync(),
        ),
        (
            "list",
            |game| _ = game.leave_pages().show("Statistics").sync(),
            |game| _ = game.press("Games and replays"),
        ),
        ("sort", to_list, |game| _ = game.press("Time")),
        ("delete", to_list, |game| _ = game.press("Delete this game")),
    ];
    for (name, prepare, click) in clicks {
        criterion.bench_function(&format!("100,000 games, {name}"), |bench| {
            bench.iter_custom(|runs| time(game, runs, prepare, click));
        });
    }
}

/// An Expert game that logic plays, but for a random click in one round of ten and when it is stuck.
fn careless_game(seed: u64) -> Record {
    let options = Options { board: Level::Expert.board(), seed, ..Options::default() };
    let (mut game, mut rng) = (Game::new(options), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut moves, mut cells) = (Vec::new(), vec![game.size().center()]);
    while !game.status().is_over() {
        moves.extend(cells.into_iter().map(Move::Open).filter(|&action| game.play(action)));
        let analysis = finish(async |work| Analysis::of(&game.view(), work).await).unwrap();
        cells = analysis.certain(Fact::Safe).collect();
        if cells.is_empty() || rng.random_bool(0.1) {
            cells = vec![game.size().cell(rng.random_range(0..game.size().area()))];
        }
    }
    let events = moves.into_iter().map(|action| Timed { ms: 0, event: GameEvent::Move(action) });
    Record {
        layout: game.layout().cloned().map(Arc::new),
        events: events.collect(),
        ..Record::new(options)
    }
}

/// The Learn page searches 10,000 games for mistakes, and a save is timed after each frame.
fn mistakes(_: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("replays")).unwrap();
    for id in 1..=10_000 {
        let text = journal::whole(&Record { id, deal: id, ..careless_game(id) });
        std::fs::write(folder.path().join(format!("replays/{id:016x}.msgame")), text).unwrap();
    }
    let game = &mut Harness::in_folder(folder.path());
    let learn = game.press("Menu").control("Learn").center();
    game.point(learn).click(MouseButton::Left).app.update();
    let (began, mut frames, mut waits) = (Instant::now(), Vec::new(), Vec::new());
    while game.get::<Mistakes>().is_busy() {
        let start = Instant::now();
        game.app.update();
        frames.push(start.elapsed());
        game.get::<StorageWorker>().finish();
        waits.push(start.elapsed() - frames[frames.len() - 1]);
        std::thread::sleep(Duration::from_millis(16));
    }
    let count = game.texts().into_iter().find(|text| text.ends_with("to solve")).unwrap();
    let [frame, wait] = [frames, waits].map(|times| times.into_iter().max().unwrap());
    println!(
        "mistakes of 10,000 games, {count}: {:.1?}; longest frame {frame:.1?}, longest wait of a save {wait:.1?}",
        began.elapsed()
    );
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = frames, statistics, mistakes
}
criterion_main!(benches);
