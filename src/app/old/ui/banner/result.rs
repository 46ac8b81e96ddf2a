//! What the bar says of a game that is over.

use super::{Banner, Form, Sources, TODAYS_BOARD, Tone};
use crate::{
    app::old::ui::{Action, daily, pages::statistics},
    record::{Origin, history::GameSummary},
    rules::{Loss, Status},
};

impl Sources<'_> {
    pub(super) fn result(&self) -> Banner {
        let (words, scoreboard) = (&self.words, &self.scoreboard);
        let watch = (Action::Watch, "watch");
        let mut banner = match scoreboard.status {
            Status::Lost(loss) => {
                let cause = match loss {
                    Loss::OpenedMine(_) => words.get("status-opened-mine"),
                    Loss::ChordedMine(_) => words.get("status-chorded-mine"),
                    Loss::WrongFlags(count) => {
                        words.with("status-wrong-flags", [("count", count.into())])
                    }
                };
                self.banner(
                    Form::Message,
                    cause,
                    Tone::Bad,
                    &[(Action::Onward, "why"), (Action::Undo, "undo"), watch],
                )
            }
            // The position was given that way, so nobody has won it here.
            _ if scoreboard.result.is_none() => self.banner(
                Form::Message,
                words.get("status-cleared"),
                Tone::Plain,
                &[(Action::Repeat, "play-board")],
            ),
            _ if self.other_day().is_some() => {
                self.banner(Form::Message, self.praise(), Tone::Good, &[TODAYS_BOARD, watch])
            }
            _ => self.banner(Form::Message, self.praise(), Tone::Good, &[watch]),
        };
        // A win's words may still change, and a screen reader should hear them once.
        if scoreboard.status == Status::Won && !self.history.is_checked() {
            banner.spoken = Some(String::new());
        }
        if let Some(GameSummary { stats, .. }) = scoreboard.result {
            let speed = stats.bv_per_second().map_or("–".into(), |speed| format!("{speed:.2}"));
            let bv = match stats.bv_solved == stats.bv {
                true => stats.bv.to_string(),
                false => format!("{}/{}", stats.bv_solved, stats.bv),
            };
            banner.detail = words.with(
                "figures",
                [
                    ("bv", bv.into()),
                    ("speed", speed.into()),
                    ("clicks", stats.clicks().into()),
                    ("efficiency", (100.0 * stats.efficiency()).round().into()),
                ],
            );
        }
        banner
    }

    fn praise(&self) -> String {
        let (words, history) = (&self.words, &self.history);
        let Some(game) = self.scoreboard.result.and_then(|result| history.get(result.id)) else {
            return String::new();
        };
        let seconds = ("seconds", statistics::seconds(game.stats.ms).into());
        match game.origin {
            Origin::Daily(day) if self.other_day().is_some() => words.with(
                "status-won-other-daily",
                [seconds, ("date", daily::date(day, words).into())],
            ),
            Origin::Daily(day) => {
                let streak = history.daily_streak(day);
                words.with("status-won-daily", [seconds, ("count", streak.into())])
            }
            _ if !history.counts(game) => words.with("status-won-practice", [seconds]),
            _ if game.assisted => words.with("status-won-assisted", [seconds]),
            _ if history.is_checked() && history.is_best(game) => {
                words.with("status-won-best", [seconds])
            }
            _ => words.with("status-won", [seconds]),
        }
    }
}
