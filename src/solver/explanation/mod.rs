//! A hint or a review, as pages: each has a sentence, and a drawing of the cells that it speaks of.

mod drawing;
mod judgement;
mod overlaps;
mod page;
mod steps;
mod sums;

pub use drawing::{Amount, Area, Drawing, Ringed, Shade, Shaded, Sign};
pub use judgement::{Judgement, MoveVerdict, Outcome};
pub use page::{Naming, Page, PageWriter, Voice};

use super::{
    Analysis, Fact, Guess, GuessReason,
    proof::{self, Goal, Proof},
};
use crate::{
    rules::{Cell, View},
    support::{i18n::Translator, work::Work},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Proof(Proof),
    Guess(Guess),
    /// Every safe cell is open, or a review has said all there is to say.
    Nothing,
}

impl Advice {
    pub async fn toward(
        goal: Goal,
        view: &View,
        analysis: &Analysis,
        near: Cell,
        work: &mut Work,
    ) -> Self {
        match proof::find(view, analysis, goal, near, work).await {
            Some(proof) => Self::Proof(proof),
            None => analysis.guess(work).await.map_or(Self::Nothing, Self::Guess),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub view: View,
    pub advice: Advice,
    /// For a review: the move that it is about.
    pub judgement: Option<Judgement>,
    /// The proof that this move was wrong.
    pub disproof: Option<Proof>,
}

impl Explanation {
    pub fn hint(view: View, advice: Advice) -> Self {
        Self { view, advice, judgement: None, disproof: None }
    }

    /// Proves what is wrong with a move if that can be done, and finds a better one.
    pub async fn review(
        view: View,
        analysis: &Analysis,
        judgement: Judgement,
        goal: Goal,
        work: &mut Work,
    ) -> Self {
        let disproof = judgement.disproof(&view, analysis, work).await;
        let advice = match &disproof {
            // To open that very cell was the better move.
            Some(proof) if proof.is == Fact::Safe => Advice::Nothing,
            // One proof is enough if it shows a safe cell too.
            Some(proof) if let Some(&cell) = proof.proved_as(Fact::Safe).first() => {
                Advice::Proof(Proof { cell, is: Fact::Safe, ..proof.clone() })
            }
            _ => Advice::toward(goal, &view, analysis, judgement.cell, work).await,
        };
        Self { view, advice, judgement: Some(judgement), disproof }
    }

    pub fn pages(&self, voice: Voice) -> Vec<Page> {
        let (view, is_hint) = (&self.view, self.judgement.is_none());
        let mut pages = Vec::new();
        pages.extend(self.judgement.map(|it| it.page(&self.advice, PageWriter::new(view, voice))));
        pages
            .extend(self.disproof.iter().flat_map(|proof| steps::pages(proof, view, voice, false)));

        let mut page = PageWriter::new(view, voice);
        match &self.advice {
            Advice::Proof(proof)
                if self.disproof.as_ref().is_some_and(|it| it.steps == proof.steps) =>
            {
                say_instead(proof, &mut page);
                page.drawing.signs = vec![(proof.cell, Sign::Proved(proof.is))];
                pages.push(page.turn());
            }
            Advice::Proof(proof) => {
                if is_hint {
                    self.say_where_to_look(proof, &mut page);
                } else {
                    say_instead(proof, &mut page);
                    page.say("instead-why", []);
                }
                let (mut opening, steps) = (page.turn(), steps::pages(proof, view, voice, is_hint));
                opening.drawing.extent = steps[0].drawing.extent;
                pages.push(opening);
                pages.extend(steps);
            }
            Advice::Guess(guess) => pages.extend(guess_pages(*guess, !is_hint, page)),
            Advice::Nothing if is_hint => {
                page.say("hint-nothing", []);
                pages.push(page.turn());
            }
            Advice::Nothing => {}
        }
        if let (Some(judgement), [_, .., last]) = (self.judgement, &mut pages[..]) {
            judgement.recall(last, PageWriter::new(view, voice));
        }
        pages
    }

    /// The proof of what the player has yet to see, or has missed.
    pub fn main_proof(&self) -> Option<&Proof> {
        let advised = if let Advice::Proof(proof) = &self.advice { Some(proof) } else { None };
        self.disproof.as_ref().or(advised)
    }

    /// The cell to act on at the end: the one that it comes to, or the number whose chord opens that.
    pub fn answer(&self) -> Option<Cell> {
        match &self.advice {
            Advice::Proof(proof) if self.judgement.is_none() => {
                proof.chord(&self.view).or(Some(proof.cell))
            }
            Advice::Proof(proof) => Some(proof.cell),
            Advice::Guess(guess) => Some(guess.cell),
            Advice::Nothing => self.disproof.as_ref().map(|proof| proof.cell),
        }
    }

    fn say_where_to_look(&self, proof: &Proof, page: &mut PageWriter) {
        let key = match proof.is {
            Fact::Safe if self.view.is_flagged(proof.cell) => "look-for-wrong-flag",
            Fact::Safe => "look-for-safe",
            Fact::Mine => "look-for-mine",
        };
        let area = page.frame(place_of(proof));
        page.say(key, [("area", area)]);
    }
}

fn say_instead(proof: &Proof, page: &mut PageWriter) {
    let cell = page.cells(Shade::of_proved(proof.is), &[proof.cell], None);
    page.say("instead", [("cell", cell), page::is(proof.is)]);
}

/// Where a proof's numbers lie, and the cells that it proves.
pub fn place_of(proof: &Proof) -> Area {
    let proved = proof.proved().into_iter().map(|(cell, _)| cell);
    let alone = Area { from: proof.cell, to: proof.cell };
    Area::around(proved.chain(proof.because.iter().copied())).unwrap_or(alone)
}

fn guess_pages(guess: Guess, is_review: bool, mut page: PageWriter) -> Vec<Page> {
    let name = |page: &mut PageWriter| {
        page.cells(Shade::Blue, &[guess.cell], Some(Amount::Percent(guess.percent)))
    };
    let key = match (is_review, guess.exact) {
        (true, _) => "guess-on-offer",
        (false, true) => "guess",
        (false, false) => "guess-not-exact",
    };
    let cell = name(&mut page);
    page.say(key, [("cell", cell), ("percent", guess.percent.into())]);
    let Some((safer, less)) = guess.safer else { return vec![page.turn()] };

    // The advice comes with its warning, and the next page has the reason.
    let other =
        |page: &mut PageWriter| page.cells(Shade::Yellow, &[safer], Some(Amount::Percent(less)));
    let cell = other(&mut page);
    page.say("guess-safer", [("cell", cell), ("percent", less.into())]);
    let first = page.turn();
    let key = match guess.reason {
        GuessReason::Unavoidable => "guess-unavoidable",
        GuessReason::WinsMost => "guess-wins-most",
        GuessReason::TellsMore => "guess-tells-more",
    };
    let args = [("cell", name(&mut page)), ("other", other(&mut page))];
    page.say(key, args);
    vec![first, page.turn()]
}

/// A proof in one paragraph, with every cell named by its place.
pub fn paragraph(proof: &Proof, view: &View, words: &Translator) -> String {
    let pages = steps::pages(proof, view, Voice::plain(words), true).into_iter();
    let texts = pages.map(|page| page.text);
    texts.reduce(|first, second| page::join_sentences(words, &first, &second)).unwrap_or_default()
}
