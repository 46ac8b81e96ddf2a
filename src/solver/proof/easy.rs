//! Lists the easiest steps of a position, all of them.

use super::{Pattern, Premises, Step, pattern::read_pair};
use crate::rules::View;

/// Every step from one number, or if there is none, every step from two. All flags must be right.
pub fn easy_steps(view: &View) -> Vec<(Pattern, Step)> {
    let premises = Premises { view, analysis: None };
    let clues: Vec<_> = view.board.size().cells().filter_map(|cell| premises.clue(cell)).collect();
    let mut steps = Vec::new();
    for &clue in &clues {
        steps.extend(clue.forced_fact().map(|is| (Pattern::of_single(is), Step::Single(clue, is))));
    }
    if steps.is_empty() {
        for &more in &clues {
            for &fewer in clues.iter().filter(|&&fewer| more.exhausts(fewer).is_some()) {
                steps.push((read_pair(premises, more, fewer).pattern, Step::Pair { more, fewer }));
            }
        }
    }
    steps
}
