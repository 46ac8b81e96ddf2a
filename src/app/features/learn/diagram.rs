//! A picture of each pattern, with only the numbers that matter.

use bevy::prelude::*;

use crate::{
    app::{
        board::Look,
        core::{Handler, pattern_title},
        widgets::{
            Ink, MarkPicture, Phrase, TextStyle, column, growing, list_button, marked_board, space,
            text,
        },
    },
    solver::{Fact, explanation::Sign, proof::Pattern},
};

/// `H` is covered, `F` flagged and `.` open. The numbers prove that `x` is a mine and `s` safe.
pub fn diagram_rows(pattern: Pattern) -> &'static [&'static str] {
    match pattern {
        Pattern::AllMines => &["HHxx..", "HH.2..", "HH...."],
        Pattern::AllSafe => &["HsFsHH", "..1...", "......"],
        Pattern::OneOne => &["HHsHHH", "11....", "......"],
        Pattern::OneTwo => &["HsHHxH", "..12..", "......"],
        Pattern::OneTwoOne => &["sxsxsH", ".121..", "......"],
        Pattern::OneTwoTwoOne => &["ssxxss", ".1221.", "......"],
        Pattern::Reduced => &["HsHHxH", "..23..", "..F..."],
        Pattern::Overlap => &["HsssHH", "HH1HHH", "..1..."],
        Pattern::Three => &["xHHsHH", "H31...", "H1...."],
        Pattern::Chain => &["..HHH.", ".12H21", "s.HHH."],
        Pattern::Count => &["ssHH..", "ssH1..", "......"],
    }
}

/// A line of a list. `note` is added to the empty text under the name, as a marker to fill it by.
pub(super) fn pictured_row(
    pattern: Pattern,
    note: impl Bundle,
    handler: impl Into<Handler>,
) -> impl Bundle {
    let note = (note, text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED));
    let lines = children![text(pattern_title(pattern), TextStyle::Bold, Ink::TEXT), note];
    (list_button(handler), children![diagram(pattern, 16), (growing(column(space::NONE)), lines)])
}

/// `side` is that of a cell.
pub(super) fn diagram(pattern: Pattern, side: u16) -> impl Bundle {
    let rows = diagram_rows(pattern).iter().map(|row| row.chars().map(cell_of).collect());
    marked_board(rows.collect(), side)
}

fn cell_of(symbol: char) -> (Look, Option<MarkPicture>) {
    let (look, proved) = match symbol {
        'H' => (Look::Covered, None),
        'F' => (Look::Flag, None),
        'x' => (Look::Covered, Some(Fact::Mine)),
        's' => (Look::Covered, Some(Fact::Safe)),
        digit => (Look::Number(digit.to_digit(10).unwrap_or_default() as u8), None),
    };
    (look, proved.map(|fact| MarkPicture::of_sign(Sign::Proved(fact))))
}
