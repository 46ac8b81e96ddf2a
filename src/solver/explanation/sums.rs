//! Tells a step that counts the mines: each group is shaded, and the sentence adds them up.

use super::{Amount, PageWriter, Shade, Shaded};
use crate::{
    rules::Cell,
    solver::{Fact, proof::Tally},
};

/// Beyond these the shades come round again. Orange is kept for the cells in no group.
const SHADES: [Shade; 3] = [Shade::Blue, Shade::Yellow, Shade::Purple];
/// A longer sum is only given as its result.
const MOST_TERMS: usize = 12;

/// The groups use up what is `scarce`, or if `overruns` take more than there is. `others` are the
/// cells that lie in no group.
pub(super) fn tell(
    tally: &Tally,
    scarce: Fact,
    overruns: bool,
    others: &[Cell],
    page: &mut PageWriter,
) {
    let (left, total) = (("left", tally.left.into()), ("total", tally.total(scarce).into()));
    if tally.groups.is_empty() && !overruns {
        return page.say("step-total-alone", [super::page::is(scarce.opposite())]);
    }
    if !tally.groups.is_empty() {
        let is_exact = tally.groups.iter().all(|group| group.numbers.len() == 1);
        let bound = match scarce {
            _ if is_exact => "exactly",
            Fact::Mine => "least",
            Fact::Safe => "most",
        };
        let mines: i32 = tally.groups.iter().map(|group| group.mines).sum();
        let args = [
            ("sum", sum(tally, scarce, mines, page).into()),
            ("groups", tally.groups.len().into()),
            ("mines", mines.into()),
            ("bound", bound.into()),
        ];
        page.say("step-groups", args);
    }
    if tally.supposed > 0 {
        page.say("step-supposed-mines", [("count", tally.supposed.into())]);
    }
    if scarce == Fact::Safe && tally.others > 0 {
        let cells = page.cells(Shade::Orange, others, Some(Amount::AtMost(tally.others)));
        page.say("step-other-cells", [("cells", cells), ("count", tally.others.into())]);
    }
    let key = match (scarce, overruns) {
        (Fact::Mine, false) => "step-uses-up-mines",
        (Fact::Safe, false) => "step-uses-up-room",
        (Fact::Mine, true) => "step-total-over",
        (Fact::Safe, true) => "step-total-under",
    };
    page.say(key, [left, total]);
}

/// Draws the groups, and returns "2 ▨ + 1 ▤ = 3".
fn sum(tally: &Tally, scarce: Fact, mines: i32, page: &mut PageWriter) -> String {
    let mut terms = Vec::new();
    for (group, shade) in tally.groups.iter().zip(SHADES.into_iter().cycle()) {
        let holds = match (group.numbers.len(), scarce) {
            (1, _) => Amount::Exactly(group.mines),
            (_, Fact::Mine) => Amount::AtLeast(group.mines),
            (_, Fact::Safe) => Amount::AtMost(group.mines),
        };
        page.numbers(&group.numbers);
        page.drawing.groups.push(Shaded { shade, cells: group.cells.clone(), holds: Some(holds) });
        terms.push(page.term(group.mines, shade, &group.numbers));
    }
    match &terms[..] {
        [only] => only.clone(),
        _ if terms.len() > MOST_TERMS => mines.to_string(),
        _ => format!("{} = {mines}", terms.join(" + ")),
    }
}
