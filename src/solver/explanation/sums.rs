//! Tells a step that counts the mines: each group is shaded, and the sentence adds them up.

use super::{Amount, PageWriter, Shade, Shaded};
use crate::{
    rules::Cell,
    solver::{Fact, proof::Tally},
};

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
        let numbers: Vec<_> = tally.groups.iter().flat_map(|group| group.numbers.clone()).collect();
        let args = [
            ("sum", sum(tally, scarce, mines, page).into()),
            ("numbers", page.numbers(&numbers)),
            ("count", numbers.len().into()),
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
    // Where safe cells are scarce, the cells in no group are orange.
    let shades = &Shade::ALL[..if scarce == Fact::Safe { 3 } else { 4 }];
    for group in &tally.groups {
        let shade = shade_apart(&group.cells, shades, &page.drawing.groups);
        let holds = match (group.numbers.len(), scarce) {
            (1, _) => Amount::Exactly(group.mines),
            (_, Fact::Mine) => Amount::AtLeast(group.mines),
            (_, Fact::Safe) => Amount::AtMost(group.mines),
        };
        page.drawing.groups.push(Shaded { shade, cells: group.cells.clone(), holds: Some(holds) });
        terms.push(page.term(group.mines, shade));
    }
    match &terms[..] {
        [only] => only.clone(),
        _ if terms.len() > MOST_TERMS => mines.to_string(),
        _ => format!("{} = {mines}", terms.join(" + ")),
    }
}

/// With more groups than shades, at least neighbours should differ.
fn shade_apart(cells: &[Cell], shades: &[Shade], drawn: &[Shaded]) -> Shade {
    let touches = |other: &&Shaded| other.cells.iter().any(|a| cells.iter().any(|&b| a.touches(b)));
    let crowding = |&shade: &Shade| {
        let alike = drawn.iter().filter(|other| other.shade == shade);
        (alike.clone().filter(touches).count(), alike.count())
    };
    shades.iter().copied().min_by_key(crowding).unwrap_or(Shade::Blue)
}
