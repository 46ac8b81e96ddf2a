//! A hint or a review, as pages: each has a sentence, and the cells that it speaks of.

mod wording;

pub use wording::Naming;
use wording::Wording;

use super::{
    Analysis, Fact,
    proof::{self, Goal, Proof, Step},
};
use crate::{
    rules::{Cell, View},
    support::{i18n::Translator, work::Work},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Proof(Proof),
    Guess {
        cell: Cell,
        percent: u8,
        exact: bool,
    },
    /// Every safe cell is open.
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
        if let Some(proof) = proof::find(view, analysis, goal, near, work).await {
            return Self::Proof(proof);
        }
        analysis.best(work).await.map_or(Self::Nothing, |cell| Self::Guess {
            cell,
            percent: analysis.odds[cell].percent().unwrap_or_default(),
            exact: analysis.exact,
        })
    }
}

/// Why a review marks a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveVerdict {
    /// A cell that was not known to be safe, while another was, or a cell known to be a mine.
    NeedlessGuess,
    ForcedGuess,
    WrongFlag,
}

/// What a move risked, and how that turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: MoveVerdict,
    pub cell: Cell,
    /// The chance that the cell was a mine.
    pub percent: u8,
    pub lost: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub view: View,
    pub advice: Advice,
    /// For a review: the move that it is about.
    pub judgement: Option<Judgement>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub text: String,
    /// The corners of the place to look at.
    pub area: Option<(Cell, Cell)>,
    pub numbers: Vec<Cell>,
    /// What has been supposed or shown so far.
    pub marks: Vec<(Cell, Fact)>,
    /// The cells that the sentence is about.
    pub ringed: Vec<Cell>,
}

impl Explanation {
    pub fn pages(&self, words: &Translator, naming: Naming) -> Vec<Page> {
        let wording = Wording { view: &self.view, words, naming };
        let opening = match (&self.advice, self.judgement) {
            (advice, Some(judgement)) => Some(Page {
                text: wording.judgement(judgement, advice),
                ringed: vec![judgement.cell],
                ..Page::default()
            }),
            (Advice::Proof(proof), None) => {
                let area = area(proof);
                Some(Page {
                    text: wording.where_to_look(proof, area),
                    area: Some(area),
                    ..Page::default()
                })
            }
            _ => None,
        };
        let rest = match self.advice {
            Advice::Proof(ref proof) => proof_pages(proof, &wording),
            Advice::Guess { cell, percent, exact } => {
                let text = wording.guess(cell, percent, exact, self.judgement.is_some());
                vec![Page { text, ringed: vec![cell], ..Page::default() }]
            }
            Advice::Nothing => vec![Page { text: words.get("hint-nothing"), ..Page::default() }],
        };
        opening.into_iter().chain(rest).collect()
    }
}

/// A proof in one paragraph, with every cell named by its place.
pub fn paragraph(proof: &Proof, view: &View, words: &Translator) -> String {
    let pages = proof_pages(proof, &Wording { view, words, naming: Naming::Coordinates });
    pages.into_iter().map(|page| page.text).collect::<Vec<_>>().join(" ")
}

fn proof_pages(proof: &Proof, wording: &Wording) -> Vec<Page> {
    let (mut pages, mut marks, mut cases) = (Vec::new(), Vec::new(), Vec::new());
    let is_direct = !proof.is_by_supposition();
    for &step in &proof.steps {
        match step {
            Step::Suppose(..) => cases.push(marks.len()),
            Step::Instead(..) => marks.truncate(cases.pop().unwrap_or_default()),
            _ => {}
        }
        let facts = step.facts();
        // A direct proof leaves its answer for the last page, so that the player can get there first.
        if !is_direct {
            marks.extend(&facts);
        }
        let numbers = match step {
            Step::Single(clue, _) | Step::Breaks(clue) => vec![clue.at()],
            Step::Pair { more, fewer, .. } => vec![more.at(), fewer.at()],
            _ => proof.because.clone(),
        };
        pages.push(Page {
            text: wording.step(step, proof),
            numbers,
            marks: marks.clone(),
            ringed: facts.into_iter().map(|(cell, _)| cell).collect(),
            area: None,
        });
    }
    pages.push(Page {
        text: wording.conclusion(proof),
        numbers: proof.because.clone(),
        marks: vec![(proof.cell, proof.is)],
        ringed: vec![proof.cell],
        area: None,
    });
    pages
}

fn area(proof: &Proof) -> (Cell, Cell) {
    proof.because.iter().fold((proof.cell, proof.cell), |(from, to), cell| {
        (
            Cell::new(from.x.min(cell.x), from.y.min(cell.y)),
            Cell::new(to.x.max(cell.x), to.y.max(cell.y)),
        )
    })
}
