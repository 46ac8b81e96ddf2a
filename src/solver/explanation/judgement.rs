//! What a move risked, and the sentence that says so.

use super::{Advice, Amount, Page, PageWriter, Shade};
use crate::{
    rules::{Cell, View},
    solver::{
        Analysis,
        proof::{self, Goal, Proof},
    },
    support::work::Work,
};

/// A guess this many points riskier than the best on offer was a poor one.
const POOR_GUESS: u8 = 5;

/// Why a review marks a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveVerdict {
    /// A cell that was not known to be safe, while another was, or a cell known to be a mine.
    NeedlessGuess,
    ForcedGuess,
    WrongFlag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: MoveVerdict,
    pub cell: Cell,
    /// The chance that the cell was a mine.
    pub percent: u8,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Survived,
    Lost,
    /// In a drill, a move without a proof is not made.
    Refused,
}

impl Judgement {
    /// The proof that the cell was not what the move took it for, if there is one.
    pub async fn disproof(
        self,
        view: &View,
        analysis: &Analysis,
        work: &mut Work,
    ) -> Option<Proof> {
        analysis.fact(self.cell)?;
        proof::find(view, analysis, Goal::Cell(self.cell), self.cell, work).await
    }

    /// What the player should have looked for. To flag a mine would not have spared them a guess.
    pub fn goal(self, analysis: &Analysis) -> Goal {
        let was_flag = self.verdict == MoveVerdict::WrongFlag;
        if was_flag && !analysis.has_safe_cell() { Goal::AnyDeduction } else { Goal::Safe }
    }

    pub(super) fn page(self, advice: &Advice, mut page: PageWriter) -> Page {
        let best = if let Advice::Guess(guess) = advice { Some(guess.percent) } else { None };
        let is_poor = best.is_some_and(|best| self.percent > best + POOR_GUESS);
        let lost = self.outcome == Outcome::Lost;
        let key = match (self.verdict, self.percent) {
            (_, 0) if self.outcome == Outcome::Refused => "judge-refused-safe",
            (_, 100) if self.outcome == Outcome::Refused => "judge-refused-mine",
            _ if self.outcome == Outcome::Refused => "judge-refused",
            (MoveVerdict::WrongFlag, 0) => "judge-flag-mistake",
            (MoveVerdict::WrongFlag, _) if best.is_none() => "judge-flag-needless",
            (MoveVerdict::WrongFlag, _) => "judge-flag-guess",
            (MoveVerdict::NeedlessGuess, 100) => "judge-known-mine",
            (MoveVerdict::NeedlessGuess, _) if lost => "judge-mistake",
            (MoveVerdict::NeedlessGuess, _) => "judge-needless",
            (MoveVerdict::ForcedGuess, _) if is_poor => "judge-poor-guess",
            (MoveVerdict::ForcedGuess, _) if lost => "judge-bad-luck",
            (MoveVerdict::ForcedGuess, _) => "judge-forced",
        };
        let risk = (1..100).contains(&self.percent).then_some(Amount::Percent(self.percent));
        let cell = page.cells(Shade::Purple, &[self.cell], risk);
        page.say(key, [("cell", cell), ("percent", self.percent.into())]);
        page.turn()
    }

    /// Points at the move again on a later page, for whoever has skipped to it.
    pub(super) fn recall(self, later: &mut Page, mut page: PageWriter) {
        if later.drawing.cells().any(|cell| cell == self.cell) {
            return;
        }
        page.resume(std::mem::take(later));
        let cell = page.cells(Shade::Purple, &[self.cell], None);
        page.say("judge-recall", [("cell", cell)]);
        *later = page.turn();
    }
}
