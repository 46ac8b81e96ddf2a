//! Which games count, and the statistics that follow.

use minesweeper::record::{
    Origin,
    history::{History, Row, Summary},
};

use crate::support::finished;

fn row(id: u64, won: bool, seconds: u32) -> Row {
    Row::of(&finished(id, won, seconds)).unwrap()
}

/// It must not matter in which order the rows come, or how often.
fn history(rows: &[Row]) -> History {
    let (mut forward, mut backward) = (History::default(), History::default());
    forward.extend(rows.iter().copied());
    rows.iter().rev().chain(rows).for_each(|&row| _ = backward.extend([row]));
    assert_eq!(forward, backward);
    forward
}

fn summary(rows: &[Row]) -> Summary {
    history(rows).summary(rows[0].mode)
}

#[test]
fn only_a_fresh_unaided_win_sets_a_best_time_or_adds_to_the_streak() {
    let rows = [
        row(1, false, 1),
        row(2, true, 30),
        Row { assisted: true, ..row(3, true, 2) },
        Row { origin: Origin::Repeated, ..row(4, true, 2) },
        Row { origin: Origin::Imported, ..row(5, false, 2) },
        Row { origin: Origin::Daily(1), ..row(6, false, 2) },
        row(7, true, 30),
    ];
    let times_ms = vec![30_000, 30_000];
    assert_eq!(
        summary(&rows),
        Summary { games: 4, wins: 3, streak: 2, best_streak: 2, times_ms, practice: 3 }
    );
    assert!(history(&rows[..6]).is_best(&rows[1]));
    assert!(rows.iter().all(|row| !history(&rows).is_best(row)), "a tie is no best");
}

#[test]
fn a_deal_counts_once_by_its_first_ending() {
    let rows = [row(1, false, 9), Row { deal: 1, ..row(2, true, 5) }];
    assert_eq!(summary(&rows), Summary { games: 1, practice: 1, ..Summary::default() });
    let table = String::from_utf8(history(&rows).to_csv()).unwrap();
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        [
            "1970-01-01T00:01:00Z,5,5,1,opening,classic,,fresh,false,lost,9.0,1,0,2,0,0",
            "1970-01-01T00:02:00Z,5,5,1,opening,classic,,repeated,false,won,5.0,1,1,2,0,0"
        ]
    );
    assert_eq!([1, 2].map(|deal| history(&rows).date_ending(deal, 7)), [69_001, 7]);
}

#[test]
fn games_are_ordered_by_their_endings() {
    assert_eq!(summary(&[row(1, true, 500), row(2, false, 1)]).streak, 1);
    assert_eq!(summary(&[row(1, false, 500), row(2, true, 1)]).streak, 0);
}

#[test]
fn the_win_rate_is_whole_only_when_it_is_true() {
    let percent = |(wins, games)| Summary { wins, games, ..Summary::default() }.percent_won();
    assert_eq!(
        [(2991, 3002), (1, 3002), (3, 3), (0, 3), (0, 0), (2, 3)].map(percent),
        [99, 1, 100, 0, 0, 67]
    );
}

#[test]
fn the_daily_streak_lasts_until_a_day_is_missed() {
    let day = |day: i32, won| Row { origin: Origin::Daily(day), ..row(day as u64, won, 1) };
    let history = history(&[day(7, true), day(8, false), day(9, true), day(10, true)]);
    assert_eq!([10, 11, 12].map(|today| history.daily_streak(today)), [2, 2, 0]);
}
