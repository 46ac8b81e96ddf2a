//! The solver and the generator, on one core.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::{
    collections::BTreeSet,
    path::Path,
    time::{Duration, Instant},
};

use criterion::Criterion;
use minesweeper::{
    formats::position,
    generator::{deal, redeal},
    record::{GameEvent, Record, Timed, review},
    rules::{Board, Cell, Game, Guesses, Level, Logic, Move, Options, Status},
    solver::{
        Analysis, Fact,
        autoplay::Player,
        explanation::Advice,
        proof::{Goal, Pattern},
    },
    support::work::{Job, finish},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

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

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let [median, most] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    format!("median {median:.2?}, 99% {most:.2?}, slowest {:.2?}", times[times.len() - 1])
}

/// Also how their mines lie: beside each other, and on the edge.
fn hard_boards() {
    let large = Board::new(100, 100, 2000).unwrap();
    for (board, seeds) in
        Level::MAIN.map(|level| (level.board(), 2000)).into_iter().chain([(large, 10)])
    {
        for no_guess in [None, Some(Logic::Any), Some(Logic::Hard)] {
            let (size, mut times, mut beside, mut on_edge) = (board.size(), Vec::new(), 0, 0);
            for seed in 0..seeds {
                let (options, began) =
                    (Options { board, seed, no_guess, ..Options::default() }, Instant::now());
                let layout = finish(async |work| deal(options, size.center(), work).await).unwrap();
                times.push(began.elapsed());
                beside += layout.mines().map(|mine| u32::from(layout.number(mine))).sum::<u32>();
                on_edge += layout.mines().filter(|&mine| size.neighbors(mine).count() < 8).count();
            }
            let mines = seeds as f64 * f64::from(board.mines());
            let (beside, on_edge) = (f64::from(beside) / mines, 100.0 * on_edge as f64 / mines);
            println!(
                "{size:?} {no_guess:?}: {}; {beside:.2} mines beside a mine, {on_edge:.1}% on the edge",
                spread(times)
            );
        }
    }
}

/// What strict guesses add to each click of the solver's games. Fair ones add that only to a mine.
fn judged_clicks() {
    for (side, height, mines, games) in
        [(30, 16, 99, 1000), (100, 100, 2000, 5), (100, 100, 3000, 2)]
    {
        let (board, mut all, mut redeals) =
            (Board::new(side, height, mines).unwrap(), Vec::new(), Vec::new());
        for seed in 0..games {
            let mut game =
                Game::new(Options { board, seed, guesses: Guesses::Strict, ..Options::default() });
            let (mut player, mut next) = (Player::new(board), Some(board.size().center()));
            while let Some(cell) = next {
                let began = Instant::now();
                if let Some(layout) = finish(async |work| {
                    redeal(&game, Move::Open(cell), &BTreeSet::new(), work).await
                }) {
                    game.lay_again(layout.into());
                    redeals.push(began.elapsed());
                }
                all.extend((!game.is_open(cell)).then(|| began.elapsed()));
                game.play(Move::Open(cell));
                next = finish(async |work| {
                    player.answer(cell, game.number(cell).unwrap(), work).await
                });
            }
        }
        println!(
            "{side}x{height}/{mines}, a click: {}; a spared one: {}",
            spread(all),
            spread(redeals)
        );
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

/// Marks the guesses of players who open every safe cell, with no care for what can be proved.
fn marking() {
    for (name, is_scattered) in [("row by row", false), ("at random", true)] {
        for side in [100, 316, 1000] {
            let board = Board::new(side, side, side * side / 5).unwrap();
            let mut game = Game::new(Options { board, seed: 1, ..Options::default() });
            let mut cells: Vec<_> = board.size().cells().collect();
            if is_scattered {
                cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
            }
            let mut record = Record::new(game.options());
            for cell in cells {
                if !game.layout().is_some_and(|layout| layout.is_mine(cell))
                    && game.play(Move::Open(cell))
                {
                    record.events.push(Timed { ms: 0, event: GameEvent::Move(Move::Open(cell)) });
                }
            }
            record.layout = game.layout().cloned().map(Into::into);
            let began = Instant::now();
            let marks = finish(async |work| review::marks(&record, work).await).len();
            let (moves, time) = (record.events.len(), began.elapsed());
            println!(
                "marking {moves} moves {name}, {marks} marks: {time:.1?}, {:.1?} a move",
                time / moves as u32
            );
        }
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
    hard_boards();
    judged_clicks();
    largest_board();
    marking();
}
