//! What the status bar says of a game that is over.

use crate::{
    app::{
        core::{Localization, seconds},
        game::{RepeatBoard, Scoreboard, Undo},
        persistence::GameHistory,
        widgets::{Arrangement, StatusButton, StatusLine, Tone},
    },
    record::{GameStats, history::GameSummary},
    rules::{self, Loss},
};

pub(super) fn describe_result(
    scoreboard: &Scoreboard,
    history: &GameHistory,
    words: &Localization,
) -> StatusLine {
    // The history knows of help in other copies of the deal, too.
    let result = scoreboard.result.and_then(|result| history.get(result.id));
    let mut status = match (scoreboard.status, result) {
        (rules::Status::Lost(loss), _) => {
            StatusLine::new(Arrangement::Message, cause(loss, words), Tone::Bad)
                .with(StatusButton::new("undo", Undo))
        }
        (_, Some(win)) => StatusLine {
            // Its words may still change, and a screen reader should hear them once.
            spoken: (!history.is_checked()).then(String::new),
            ..StatusLine::new(Arrangement::Message, praise(win, history, words), Tone::Good)
        },
        // The position was given that way, so nobody has won it here.
        (_, None) => {
            StatusLine::new(Arrangement::Message, words.get("status-cleared"), Tone::Plain)
                .with(StatusButton::new("play-board", RepeatBoard))
        }
    };
    if let Some(result) = scoreboard.result {
        status.detail = describe_stats(result.stats, words);
    }
    status
}

fn cause(loss: Loss, words: &Localization) -> String {
    match loss {
        Loss::OpenedMine(_) => words.get("status-opened-mine"),
        Loss::ChordedMine(_) => words.get("status-chorded-mine"),
        Loss::WrongFlags(count) => words.with("status-wrong-flags", [("count", count.into())]),
    }
}

fn praise(win: &GameSummary, history: &GameHistory, words: &Localization) -> String {
    let key = if !history.counts(win) {
        "status-won-practice"
    } else if win.assisted {
        "status-won-assisted"
    } else if history.is_checked() && history.is_best(win) {
        "status-won-best"
    } else {
        "status-won"
    };
    words.with(key, [("seconds", seconds(win.stats.ms).into())])
}

fn describe_stats(stats: GameStats, words: &Localization) -> String {
    let speed = stats.bv_per_second().map_or("–".into(), |speed| format!("{speed:.2}"));
    let bv = match stats.bv_solved == stats.bv {
        true => stats.bv.to_string(),
        false => format!("{}/{}", stats.bv_solved, stats.bv),
    };
    words.with(
        "game-stats",
        [
            ("bv", bv.into()),
            ("speed", speed.into()),
            ("clicks", stats.clicks().into()),
            ("efficiency", (100.0 * stats.efficiency()).round().into()),
        ],
    )
}
