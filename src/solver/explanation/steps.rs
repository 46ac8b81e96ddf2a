//! Tells a proof: a page or two for each step, and one for what it comes to.

use super::{Amount, Area, Page, PageWriter, Shade, Sign, Voice, overlaps, page::is, sums};
use crate::{
    rules::{Cell, View},
    solver::{
        Fact,
        clue::Clue,
        proof::{Pattern, Proof, Step, Tally},
    },
};

/// `offers_chord` is off where the board is not there to be played.
pub(super) fn pages(proof: &Proof, view: &View, voice: Voice, offers_chord: bool) -> Vec<Page> {
    let page = PageWriter::new(view, voice);
    let mut teller = Teller { proof, view, page, supposed: Vec::new(), pages: Vec::new() };
    teller.steps();
    teller.conclusion(offers_chord);
    let mut pages = teller.pages;
    let extent = Area::around(pages.iter().flat_map(|page| page.drawing.cells()));
    pages.iter_mut().for_each(|page| page.drawing.extent = extent);
    pages
}

struct Teller<'a> {
    proof: &'a Proof,
    view: &'a View,
    page: PageWriter<'a>,
    /// What has been supposed so far, and what has followed from it.
    supposed: Vec<(Cell, Fact)>,
    pages: Vec<Page>,
}

impl Teller<'_> {
    fn steps(&mut self) {
        let (proof, mut cases) = (self.proof, Vec::new());
        let is_story = proof.is_by_supposition();
        if !is_story {
            self.subtraction(&proof.steps);
        }
        for (index, step) in proof.steps.iter().enumerate() {
            match step {
                Step::Suppose(..) => cases.push(self.supposed.len()),
                Step::Instead(..) => self.supposed.truncate(cases.pop().unwrap_or_default()),
                _ if is_story => self.subtraction(std::slice::from_ref(step)),
                _ => {}
            }
            match *step {
                Step::Single(clue, fact) if is_story => self.consequence(clue, fact),
                Step::Single(clue, fact) => self.single(clue, fact),
                Step::OtherEnd { more, fewer, ref safe } => {
                    overlaps::other_end(proof, more, fewer, safe, &mut self.page)
                }
                Step::Pair { more, fewer } => {
                    if proof.wall == Some(proof.pattern) {
                        self.page.say("step-pattern", [("name", proof.pattern.name().into())]);
                    }
                    if overlaps::pair(more, fewer, &mut self.page) {
                        self.turn();
                        overlaps::rest_of_pair(more, fewer, &mut self.page);
                    }
                }
                Step::Trio(trio) => {
                    if overlaps::trio(trio, &mut self.page) {
                        self.turn();
                        overlaps::rest_of_trio(trio, &mut self.page);
                    }
                }
                Step::Suppose(cell, fact) if index == 0 => self.case("step-suppose", cell, fact),
                Step::Suppose(cell, fact) => self.case("step-suppose-too", cell, fact),
                Step::Instead(cell, fact) => self.case("step-instead", cell, fact),
                Step::Breaks(clue) => self.breaks(clue),
                Step::NoWay => self.no_way(),
                Step::UsesUp(ref tally, is) => self.tally(tally, is.opposite(), false),
                Step::Overruns(ref tally, scarce) => self.tally(tally, scarce, true),
            }
            // A direct proof leaves its signs for the last page, so that the player can get there first.
            if is_story {
                self.supposed.extend(step.facts());
            }
            self.turn();
        }
    }

    fn turn(&mut self) {
        let signs = self.supposed.iter().map(|&(cell, fact)| (cell, Sign::Supposed(fact)));
        self.page.drawing.signs.extend(signs);
        self.pages.push(self.page.turn());
    }

    fn is_supposed(&self, cell: Cell) -> bool {
        self.supposed.iter().any(|&(other, _)| other == cell)
    }

    /// The flags around a number that its clue has taken off.
    fn flags_of(&self, clue: Clue) -> Vec<Cell> {
        let around = self.view.board.size().neighbors(clue.at());
        around
            .filter(|&cell| self.view.is_flagged(cell))
            .filter(|&cell| !clue.unknown.contains(cell) && !self.is_supposed(cell))
            .collect()
    }

    /// A page that takes the known mines off the numbers that these steps compare, if they have any.
    fn subtraction(&mut self, steps: &[Step]) {
        let mut clues = overlaps::compared(steps);
        let numbers: Vec<_> = clues.iter().map(|clue| clue.at()).collect();
        clues.retain(|&clue| self.page.is_reduced(clue));
        if clues.is_empty() {
            return;
        }
        let mut flags: Vec<_> = clues.iter().flat_map(|&clue| self.flags_of(clue)).collect();
        flags.sort_unstable();
        flags.dedup();
        self.page.drawing.subtracted = flags;
        self.page.numbers(&numbers);
        clues.iter().for_each(|&clue| self.page.show_need(clue));

        let sum = |&clue: &Clue| self.page.at(self.page.subtraction(clue), &[clue.at()]);
        let key = if self.supposed.is_empty() { "step-subtract" } else { "step-subtract-supposed" };
        self.page.say(key, [("sums", self.page.list(clues.iter().map(sum)).into())]);
        if let (Pattern::Reduced, Some(wall)) = (self.proof.pattern, self.proof.wall) {
            self.page.say("step-reduces-to", [("name", wall.name().into())]);
        }
        self.turn();
    }

    fn single(&mut self, clue: Clue, fact: Fact) {
        let key = match (fact, self.page.is_reduced(clue)) {
            (Fact::Safe, false) => "step-zero",
            (Fact::Safe, true) => "step-flagged-enough",
            (Fact::Mine, false) => "step-covered-enough",
            (Fact::Mine, true) => "step-covered-enough-reduced",
        };
        let args = [
            ("number", self.page.ringed(clue.at(), false)),
            ("cells", self.page.patch(Shade::Blue, clue.unknown, Amount::Exactly(clue.need))),
            ("flags", (self.page.shown(clue) - clue.need).into()),
            ("need", clue.need.into()),
            ("sum", self.page.subtraction(clue).into()),
        ];
        self.page.show_need(clue);
        self.page.drawing.subtracted = self.flags_of(clue);
        self.page.say(key, args);
    }

    fn consequence(&mut self, clue: Clue, fact: Fact) {
        let args = [
            ("number", self.page.ringed(clue.at(), false)),
            ("cells", self.page.patch(Shade::Blue, clue.unknown, Amount::Exactly(clue.need))),
            ("need", self.page.need(clue)),
            ("count", clue.need.into()),
        ];
        self.page.say(if fact == Fact::Safe { "step-then-safe" } else { "step-then-mines" }, args);
    }

    fn case(&mut self, key: &str, cell: Cell, fact: Fact) {
        let cell = self.page.cells(Shade::Purple, &[cell], None);
        self.page.say(key, [("cell", cell), is(fact)]);
    }

    fn breaks(&mut self, clue: Clue) {
        let has = self.page.shown(clue) - clue.need;
        let (key, count) = match clue.need {
            ..0 => ("step-too-many", has),
            _ => ("step-too-few", has + clue.unknown.len()),
        };
        let number = self.page.ringed(clue.at(), false);
        self.page.say(key, [("number", number), ("count", count.into())]);
    }

    fn tally(&mut self, tally: &Tally, scarce: Fact, overruns: bool) {
        let covered = self.proof.covered.iter().copied();
        let others: Vec<_> =
            covered.filter(|&cell| !tally.has(cell) && !self.is_supposed(cell)).collect();
        sums::tell(tally, scarce, overruns, &others, &mut self.page);
        // The counter on the screen is then lower.
        if self.proof.covered.iter().any(|&cell| self.view.is_flagged(cell)) {
            self.page.say("step-unproved-flags", []);
        }
    }

    fn no_way(&mut self) {
        let numbers = self.page.numbers(&self.proof.because);
        let key = if self.proof.uses_total() { "step-total-never" } else { "step-no-way" };
        self.page.say(key, [("numbers", numbers)]);
    }

    fn conclusion(&mut self, offers_chord: bool) {
        self.supposed.clear();
        let [safe, mines] = [Fact::Safe, Fact::Mine].map(|fact| self.proof.proved_as(fact));
        if self.proof.is_by_supposition() {
            self.page.say("so-not", []);
        }
        let mut name = |fact, cells: &[Cell]| {
            self.page.drawing.signs.extend(cells.iter().map(|&cell| (cell, Sign::Proved(fact))));
            self.page.cells(Shade::of_proved(fact), cells, None)
        };
        if safe.is_empty() || mines.is_empty() {
            let cells = if safe.is_empty() { &mines } else { &safe };
            let args = [("cells", name(self.proof.is, cells)), ("count", cells.len().into())];
            self.page.say(if safe.is_empty() { "so-mine" } else { "so-safe" }, args);
        } else {
            let args = [
                ("mines", name(Fact::Mine, &mines)),
                ("mine-count", mines.len().into()),
                ("cells", name(Fact::Safe, &safe)),
                ("count", safe.len().into()),
            ];
            self.page.say("so-both", args);
        }

        let wrong_flags = safe.iter().filter(|&&cell| self.view.is_flagged(cell)).count();
        if wrong_flags > 0 {
            self.page.say("so-wrong-flag", [("count", wrong_flags.into())]);
        } else if let Some(number) = self.proof.chord(self.view).filter(|_| offers_chord) {
            let number = ("number", self.page.ringed(number, false));
            self.page.say("so-chord", [number, ("count", safe.len().into()), self.page.pointer()]);
        }
        self.turn();
    }
}
