//! The history as a table for a spreadsheet.

use serde::Serialize;

use super::{History, Mode, Row};
use crate::{
    record::{Figures, Origin},
    support::calendar,
};

const HEADER: &str = "started,width,height,mines,first_click,ending,no_guess,origin,assisted,result,\
                      time,3bv,3bv_solved,left,right,double";

impl History {
    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = csv::Writer::from_writer(Vec::new());
        let written = table.write_record(HEADER.split(','));
        let written =
            written.and(self.rows().iter().try_for_each(|row| table.serialize(self.columns(row))));
        written.ok().and(table.into_inner().ok()).expect("plain values can be written to memory")
    }

    fn columns(&self, row: &Row) -> impl Serialize {
        let Row { started, mode: Mode { board, first_click, ending, no_guess }, figures, .. } =
            *row;
        let Figures { bv, bv_solved, left, right, double, .. } = figures;
        let origin = match row.origin {
            Origin::Fresh if self.counts(row) => "fresh",
            Origin::Fresh | Origin::Repeated => "repeated",
            Origin::Imported => "imported",
            Origin::Daily(_) => "daily",
        };
        (
            calendar::timestamp(started).to_string(),
            (board.size().width, board.size().height, board.mines()),
            (first_click, ending, no_guess, origin, row.assisted),
            (if row.won { "won" } else { "lost" }, figures.seconds()),
            (bv, bv_solved, left, right, double),
        )
    }
}
