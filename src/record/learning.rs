//! What the player has practised. It is a set of entries, so two windows or devices merge by union.

use std::collections::BTreeSet;

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::review::MistakeId;
use crate::solver::proof::Pattern;

/// Only so many of a pattern's drills count, so that the figures follow the player's progress.
const RECENT: usize = 20;
/// A right answer that takes longer shows that the pattern is not yet seen at a glance.
const SLOW_MS: u32 = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Entry {
    Drill(Attempt),
    Solved(MistakeId),
    TutorialOpened,
    NextStepSuggested,
}

/// The first answer to a drill. They sort by their date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    /// In milliseconds since 1970.
    pub at: i64,
    pub pattern: Pattern,
    pub seed: u64,
    /// It was a proved move, made with no help.
    pub right: bool,
    pub ms: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learning(BTreeSet<Entry>);

/// How the latest drills of one pattern went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    pub tries: u32,
    /// Of the right answers, from the quickest.
    times_ms: Vec<u32>,
}

impl Learning {
    /// Says whether the entry is new.
    pub fn add(&mut self, entry: Entry) -> bool {
        self.0.insert(entry)
    }

    pub fn has(&self, entry: Entry) -> bool {
        self.0.contains(&entry)
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn skill(&self, pattern: Pattern) -> Skill {
        let attempts = self.0.iter().rev().filter_map(|entry| match entry {
            Entry::Drill(attempt) if attempt.pattern == pattern => Some(attempt),
            _ => None,
        });
        let mut skill = Skill::default();
        for attempt in attempts.take(RECENT) {
            skill.tries += 1;
            skill.times_ms.extend(attempt.right.then_some(attempt.ms));
        }
        skill.times_ms.sort_unstable();
        skill
    }

    /// The pattern for a mixed drill: any of them, but more often a weak one.
    pub fn pick(&self, rng: &mut impl Rng) -> Pattern {
        let weighed = Pattern::ALL.map(|pattern| (pattern, self.skill(pattern).weakness()));
        weighed.choose_weighted(rng, |&(_, weakness)| weakness).expect("no weakness is 0").0
    }
}

impl FromIterator<Entry> for Learning {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl Skill {
    pub fn right(&self) -> u32 {
        self.times_ms.len() as u32
    }

    /// The median, which one interrupted drill does not spoil.
    pub fn usual_ms(&self) -> Option<u32> {
        let count = self.times_ms.len();
        let upper = self.times_ms.get(count / 2)?;
        Some(upper.midpoint(self.times_ms[(count - 1) / 2]))
    }

    /// The share of misses, with a slow answer as half of one. It starts from one miss in two.
    fn weakness(&self) -> f64 {
        let slow = self.times_ms.iter().filter(|&&ms| ms > SLOW_MS).count() as f64;
        (1.0 + f64::from(self.tries - self.right()) + slow / 2.0) / f64::from(2 + self.tries)
    }
}
