//! The solver and the generator, on one core.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::{
    path::Path,
    time::{Duration, Instant},
};

use criterion::Criterion;
use minesweeper::{
    formats::position,
    generator::deal,
    record::Record,
    rules::{Board, Cell, Game, Level, Logic, Move, Options, Status},
    solver::{
        Analysis, Fact,
        explanation::Advice,
        proof::{Goal, Pattern},
    },
    support::work::{Job, finish},
};

/// A game that has been played by logic until `share` of it is open, or logic is stuck.
fn played(board: Board, seed: u64, share: f64) -> Game {
    let mut game = Game::new(Options { board, seed, ..Options::default() });
    let mut safe = vec![board.size().center()];
    while !safe.is_empty() && f64::from(game.opened()) < share * f64::from(board.safe_cells()) {
        safe.into_iter().for_each(|cell| _ = game.play(Move::Open(cell)));
        let analysis = finish(async |work| Analysis::of(&game.view(), work).await).unwrap();
        safe = analysis.certain(Fact::Safe).collect();
    }
    game
}

fn probabilities(criterion: &mut Criterion) {
    let games = (0..).map(|seed| played(Level::Expert.board(), seed, 0.5));
    let games: Vec<_> = games
        .filter(|game| game.opened() >= 190 && game.status() == Status::Playing)
        .take(200)
        .collect();
    // `peers.py` gives the same positions to ms-toollib.
    let texts: String = games.iter().map(|game| position::write(game).unwrap()).collect();
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("mid-game.mine"), texts).unwrap();

    let views: Vec<_> = games.iter().map(Game::view).collect();
    let mut views = views.iter().cycle();
    criterion.bench_function("probabilities, mid-game Expert", |bench| {
        bench.iter(|| finish(async |work| Analysis::of(views.next().unwrap(), work).await));
    });
}

fn no_guess(criterion: &mut Criterion) {
    for (width, height, mines) in [(30, 16, 99), (1000, 1000, 150_000)] {
        let (board, mut seed) = (Board::new(width, height, mines).unwrap(), 0);
        criterion.bench_function(&format!("no-guess {width}x{height}/{mines}"), |bench| {
            bench.iter(|| {
                seed += 1;
                let options =
                    Options { board, seed, no_guess: Some(Logic::Any), ..Options::default() };
                finish(async |work| deal(options, board.size().center(), work).await).unwrap()
            });
        });
    }
}

/// A drill is found by trial, so the slowest of many matters more than the mean.
fn drills() {
    for pattern in Pattern::ALL {
        let time = |seed| {
            let began = Instant::now();
            std::hint::black_box(Record::drill(pattern, seed));
            began.elapsed()
        };
        let times: Vec<_> = (0..2000).map(time).collect();
        let (mean, slowest) = (times.iter().sum::<Duration>() / 2000, times.iter().max().unwrap());
        println!("drill {}: {mean:.2?} on average, and {slowest:.1?} at most", pattern.name());
    }
}

/// A frame gives a job 3 ms and the end of the slice that it is in, so the longest slice matters.
fn print_slices<T>(name: &str, start: impl Fn() -> Job<T>) {
    let run = |_| {
        let (mut job, mut slices) = (start(), Vec::new());
        loop {
            let began = Instant::now();
            let result = job.step();
            slices.push(began.elapsed());
            if result.is_some() {
                return slices;
            }
        }
    };
    // Slices are the same in every run, so the least of three is free of the machine's other work.
    let [first, second, third] = [0, 1, 2].map(run);
    let least: Vec<_> = (0..first.len()).map(|n| first[n].min(second[n]).min(third[n])).collect();
    let (longest, all) = (least.iter().max().unwrap(), least.iter().sum::<Duration>());
    println!("{name}: {all:.0?} in {} slices, the longest {longest:.1?}", least.len());
}

fn largest_board() {
    let (board, start) = (Board::new(1000, 1000, 150_000).unwrap(), Cell::new(500, 500));
    let options = Options { board, no_guess: Some(Logic::Any), ..Options::default() };
    print_slices("1000x1000, no-guess deal", || {
        Job::new(|mut work| async move { deal(options, start, &mut work).await })
    });

    let mut game = Game::new(Options { board, ..Options::default() });
    game.play(Move::Open(start));
    let layout = game.layout().unwrap().clone();
    for (name, step) in [("scattered clicks", 97), ("half open", 5)] {
        let clicks = board.size().cells().step_by(step).filter(|&cell| !layout.is_mine(cell));
        clicks.for_each(|cell| _ = game.play(Move::Open(cell)));
        print_slices(&format!("1000x1000, {name}, odds and a hint"), || {
            let game = game.clone();
            Job::new(|mut work| async move {
                let (analysis, view) = Analysis::of_game(&game, &mut work).await.unwrap();
                (
                    Advice::toward(Goal::AnyDeduction, &view, &analysis, start, &mut work).await,
                    analysis,
                    view,
                )
            })
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_secs(1))
        .configure_from_args();
    probabilities(&mut criterion);
    no_guess(&mut criterion);
    drills();
    largest_board();
}
