//! The history as a table for a spreadsheet.

use serde::Serialize;

use super::{GameSummary, History, Mode};
use crate::{
    record::{GameStats, Origin},
    support::calendar,
};

const HEADER: &str = "started,width,height,mines,first_click,ending,no_guess,origin,assisted,result,\
                      time,3bv,3bv_solved,left,right,double,guesses,3bv_per_second,efficiency,\
                      estimated_time,openings,zini,left_wasted,right_wasted,double_wasted,flags_used";

impl History {
    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = csv::Writer::from_writer(Vec::new());
        let written = table.write_record(HEADER.split(','));
        let written = written
            .and(self.games().iter().try_for_each(|game| table.serialize(self.columns(game))));
        written.ok().and(table.into_inner().ok()).expect("plain values can be written to memory")
    }

    fn columns(&self, game: &GameSummary) -> impl Serialize {
        let GameSummary {
            started,
            mode: Mode { board, first_click, ending, no_guess, guesses },
            stats,
            ..
        } = *game;
        let GameStats { bv, bv_solved, left, right, double, .. } = stats;
        let more = game.breakdown;
        let estimated_ms = more.and_then(|it| it.estimated_ms).filter(|_| !game.won);
        let to_thousandths = |figure: f64| (figure * 1000.0).round() / 1000.0;
        let origin = match game.origin {
            Origin::Fresh if self.counts(game) => "fresh",
            Origin::Fresh | Origin::Repeated => "repeated",
            Origin::Imported => "imported",
            Origin::Daily(_) | Origin::PastDaily(_) => "daily",
        };
        (
            calendar::timestamp(started).to_string(),
            (board.size().width, board.size().height, board.mines()),
            (first_click, ending, no_guess, origin, game.assisted),
            (if game.won { "won" } else { "lost" }, stats.seconds()),
            (bv, bv_solved, left, right, double, guesses),
            (stats.bv_per_second().map(to_thousandths), to_thousandths(stats.efficiency())),
            estimated_ms.map(|ms| f64::from(ms) / 1000.0),
            (more.map(|it| it.openings), more.and_then(|it| it.zini)),
            (more.map(|it| it.left_wasted), more.map(|it| it.right_wasted)),
            (more.map(|it| it.double_wasted), more.map(|it| it.has_flags)),
        )
    }
}
