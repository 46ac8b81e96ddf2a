//! Which games count, and the statistics that follow.

use minesweeper::record::{
    Breakdown, Daily, GameStats, Origin,
    history::{GameSummary, History, Measure, Summary},
};

use crate::support::finished;

fn game(id: u64, won: bool, seconds: u32) -> GameSummary {
    GameSummary::of(&finished(id, won, seconds)).unwrap()
}

/// It must not matter in which order the games come, or how often.
fn history(games: &[GameSummary]) -> History {
    let (mut forward, mut backward) = (History::default(), History::default());
    forward.extend(games.iter().copied());
    games.iter().rev().chain(games).for_each(|&game| _ = backward.extend([game]));
    assert_eq!(forward, backward);
    forward
}

fn summary(games: &[GameSummary]) -> Summary {
    history(games).summary(games[0].mode)
}

#[test]
fn only_a_fresh_unaided_win_sets_a_best_time_or_adds_to_the_streak() {
    let games = [
        game(1, false, 1),
        game(2, true, 30),
        GameSummary { assisted: true, ..game(3, true, 2) },
        GameSummary { origin: Origin::Repeated, ..game(4, true, 2) },
        GameSummary { origin: Origin::Imported, ..game(5, false, 2) },
        GameSummary { origin: Origin::Daily(1), ..game(6, false, 2) },
        game(7, true, 30),
    ];
    let times_ms = vec![30_000, 30_000];
    assert_eq!(
        summary(&games),
        Summary { games: 4, wins: 3, streak: 2, best_streak: 2, times_ms, practice: 3 }
    );
    assert!(history(&games[..6]).is_best(&games[1]));
    assert!(games.iter().all(|game| !history(&games).is_best(game)), "a tie is no best");
}

#[test]
fn a_deal_counts_once_by_its_first_ending() {
    let games = [game(1, false, 9), GameSummary { deal: 1, ..game(2, true, 5) }];
    assert_eq!(summary(&games), Summary { games: 1, practice: 1, ..Summary::default() });
    let table = String::from_utf8(history(&games).to_csv()).unwrap();
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        [
            "1970-01-01T00:01:00Z,5,5,1,opening,classic,,fresh,false,lost,9.0,1,0,2,0,0,luck,0.0,0.0,,1,1,1,0,0,false",
            "1970-01-01T00:02:00Z,5,5,1,opening,classic,,repeated,false,won,5.0,1,1,2,0,0,luck,0.2,0.5,,1,1,0,0,0,false"
        ]
    );
    assert_eq!([1, 2].map(|deal| history(&games).date_ending(deal, 7)), [69_001, 7]);
}

#[test]
fn games_are_ordered_by_their_endings() {
    assert_eq!(summary(&[game(1, true, 500), game(2, false, 1)]).streak, 1);
    assert_eq!(summary(&[game(1, false, 500), game(2, true, 1)]).streak, 0);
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
    let day =
        |day: i32, won| GameSummary { origin: Origin::Daily(day), ..game(day as u64, won, 1) };
    let history = history(&[day(7, true), day(8, false), day(9, true), day(10, true)]);
    assert_eq!(
        [10, 11, 12].map(|today| history.daily_streak(Daily { day: today, is_hard: false })),
        [2, 2, 0]
    );
}

#[test]
fn records_are_kept_with_flags_and_without_and_averages_take_the_last_wins() {
    let win = |id, seconds, bv_solved, left, has_flags| GameSummary {
        stats: GameStats { bv_solved, left, ..game(id, true, seconds).stats },
        breakdown: Some(Breakdown { has_flags, ..Breakdown::default() }),
        ..game(id, true, seconds)
    };
    let games = [
        win(1, 40, 8, 8, false),
        win(2, 10, 5, 9, false),
        win(3, 20, 30, 40, false),
        win(4, 10, 5, 9, false),
        win(5, 30, 9, 3, true),
        GameSummary { assisted: true, ..win(6, 1, 99, 1, true) },
        win(7, 31, 9, 9, true),
    ];
    let records = history(&games).records(games[0].mode);
    let holders =
        |has_flags| Measure::ALL.map(|measure| records.get(measure, has_flags).unwrap().id);
    assert_eq!([holders(false), holders(true)], [[2, 3, 1], [5, 5, 5]]);
    assert_eq!([5, 12].map(|wins| summary(&games).average_ms(wins)), [Some(20_200), None]);
}

#[test]
fn a_deleted_game_leaves_the_statistics_but_its_deal_has_still_ended() {
    let (loss, retry) = (game(1, false, 9), GameSummary { deal: 1, ..game(2, true, 5) });
    let deleted = loss.deleted(50);
    assert_eq!(summary(&[loss, retry, deleted]), Summary { practice: 1, ..Summary::default() });
    assert_eq!(summary(&[loss, retry, deleted, deleted.restored()]).games, 1);
    let again = deleted.restored().deleted(7);
    assert_eq!(
        summary(&[loss, again, deleted.restored()]).games,
        0,
        "even with the clock set back"
    );
}
