//! Tells the steps that compare numbers by the cells that they share.
//!
//! Shared cells are blue, and with a third number purple. Mines are yellow, and safe cells orange.

use super::{Amount, PageWriter, Shade, Sign, page::Named};
use crate::{
    rules::Cell,
    solver::{
        Fact,
        clue::{Clue, Patch},
        proof::{Proof, Step, Trio},
    },
};

fn mines(patch: Patch, page: &mut PageWriter) -> Named {
    page.patch(Shade::Yellow, patch, Amount::Exactly(patch.len()))
}

fn safe(patch: Patch, page: &mut PageWriter) -> Named {
    page.patch(Shade::Orange, patch, Amount::Exactly(0))
}

/// The clues that these steps compare, each once and in order.
pub(super) fn compared(steps: &[Step]) -> Vec<Clue> {
    let mut clues: Vec<_> = steps.iter().flat_map(Step::compared).collect();
    clues.sort_by_key(|clue| clue.at());
    clues.dedup();
    clues
}

/// The cells that only `clue` touches.
fn own(clue: Clue, other: Clue) -> Patch {
    clue.unknown.away_from(other.at())
}

fn shared(more: Clue, fewer: Clue, holds: fn(i32) -> Amount, page: &mut PageWriter) -> Named {
    page.patch(Shade::Blue, more.unknown.beside(fewer.at()), holds(fewer.need))
}

/// Says whether there is more to tell.
pub(super) fn pair(more: Clue, fewer: Clue, page: &mut PageWriter) -> bool {
    let [first, second] = page.pair(more, fewer);
    let (key, shared, cells) = match own(more, fewer).is_empty() {
        true => (
            "step-pair-inside",
            shared(more, fewer, Amount::Exactly, page),
            safe(own(fewer, more), page),
        ),
        false => (
            "step-pair-mines",
            shared(more, fewer, Amount::AtMost, page),
            mines(own(more, fewer), page),
        ),
    };
    let args = [
        ("more", first),
        ("fewer", second),
        ("need", page.need(more)),
        ("allowed", page.allowance(fewer)),
        ("rest", own(more, fewer).len().into()),
        ("shared", shared),
        ("cells", cells),
    ];
    page.say(key, args);
    !own(more, fewer).is_empty() && !own(fewer, more).is_empty()
}

pub(super) fn rest_of_pair(more: Clue, fewer: Clue, page: &mut PageWriter) {
    let [_, second] = page.pair(more, fewer);
    mines(own(more, fewer), page);
    let args = [
        ("fewer", second),
        ("count", fewer.need.into()),
        ("shared", shared(more, fewer, Amount::Exactly, page)),
        ("cells", safe(own(fewer, more), page)),
    ];
    page.say("step-pair-safe", args);
}

/// The second 1-2 of a 1-2-1 or a 1-2-2-1.
pub(super) fn other_end(
    proof: &Proof,
    more: Clue,
    fewer: Clue,
    safe: &[Cell],
    page: &mut PageWriter,
) {
    let run = compared(&proof.steps);
    page.numbers(&run.iter().map(|clue| clue.at()).collect::<Vec<_>>());
    run.into_iter().for_each(|clue| page.show_need(clue));

    let mine = mines(own(more, fewer), page);
    page.say("step-other-end", [("cell", mine)]);
    let earlier = proof.steps[0].facts().into_iter().filter(|&(_, fact)| fact == Fact::Mine);
    page.drawing.signs.extend(earlier.map(|(cell, fact)| (cell, Sign::Proved(fact))));
    if !safe.is_empty() {
        let cells = page.cells(Shade::Orange, safe, Some(Amount::Exactly(0)));
        page.say("step-run-filled", [("cells", cells)]);
    }
}

/// Says whether there is more to tell.
pub(super) fn trio(trio: Trio, page: &mut PageWriter) -> bool {
    let is_short = trio.own_are == Fact::Mine;
    let holds = match trio.own_are {
        Fact::Mine => Amount::AtMost,
        Fact::Safe if trio.outer().is_empty() => Amount::Exactly,
        Fact::Safe => Amount::AtLeast,
    };
    say_of_trio(if is_short { "step-trio-short" } else { "step-trio-full" }, trio, holds, page);
    if trio.own().is_empty() && is_short {
        page.say("step-just-enough", []);
    } else if is_short {
        let cells = mines(trio.own(), page);
        page.say("step-the-rest", [("cells", cells), ("rest", trio.own().len().into())]);
    } else if !trio.own().is_empty() {
        let cells = safe(trio.own(), page);
        page.say("step-none-left", [("cells", cells)]);
    }
    !trio.outer().is_empty()
}

pub(super) fn rest_of_trio(trio: Trio, page: &mut PageWriter) {
    let outer = trio.outer();
    if trio.own_are == Fact::Mine {
        say_of_trio("step-trio-takes-all", trio, Amount::Exactly, page);
        let cells = page.cells(Shade::Orange, &outer, Some(Amount::Exactly(0)));
        page.say("step-none-left", [("cells", cells)]);
    } else {
        let cells = page.cells(Shade::Yellow, &outer, Some(Amount::Exactly(outer.len() as i32)));
        say_of_trio("step-trio-no-more", trio, Amount::Exactly, page);
        page.say("step-their-rest", [("cells", cells)]);
    }
}

fn say_of_trio(key: &str, trio: Trio, holds: fn(i32) -> Amount, page: &mut PageWriter) {
    let mut share = |shade, side: Clue| {
        let count = trio.shared_mines(side);
        (count.into(), page.patch(shade, side.unknown.beside(trio.middle.at()), holds(count)))
    };
    let (first, second) = (share(Shade::Blue, trio.sides[0]), share(Shade::Purple, trio.sides[1]));
    let args = [
        ("middle", page.ringed(trio.middle.at(), false)),
        ("sides", page.boxed(trio.sides)),
        ("need", page.need(trio.middle)),
        ("one", first.0),
        ("first", first.1),
        ("other", second.0),
        ("second", second.1),
    ];
    page.show_need(trio.middle);
    page.say(key, args);
}
