//! Finds out quickly whether logic clears a drawn layout, since most are thrown away.
//!
//! It gets exactly as far as a [`Trial`](super::trial::Trial), but on whole rows at once. Knowing
//! where the mines are, it need not count them: a number settles its unknown cells just when they
//! are all safe or all mines. So a step only has to see which kinds lie nearby, and that is a shift.
//!
//! A cell that is no longer unknown is open, if it is safe.

use super::{
    bits::{Bits, Word, widened},
    trial::EFFORT,
};
use crate::{
    rules::{Cell, Layout, Logic, Options, Size, draw_mines},
    solver::{
        clue::{Clue, Patch},
        counting::{LayoutCount, Puzzle},
    },
    support::work::Work,
};

/// The first and the last cell of a word have neighbours that it cannot see.
const INNER: u64 = u64::MAX << 2 >> 1;

pub struct Sweep {
    safe: Bits,
    unknown: Bits,
    /// The strips in which a single number may have something to prove.
    pending: Vec<usize>,
}

/// Some unknown cells of a row, by what they are.
#[derive(Clone, Copy)]
struct Kinds {
    safe: u64,
    mines: u64,
}

impl Kinds {
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self { safe: change(self.safe), mines: change(self.mines) }
    }

    /// Where one side has only mines and the other only safe cells, which is when two numbers
    /// settle the cells that they do not share.
    fn opposed(self, other: Self) -> u64 {
        !(self.safe | other.mines) | !(self.mines | other.safe)
    }
}

impl Sweep {
    /// The layout that [`Layout::deal`] gives, with `first` open.
    pub async fn draw(options: Options, first: Cell, work: &mut Work) -> Self {
        let mut sweep = Self::without_mines(options.board.size(), first);
        for () in draw_mines(options, first, |mine| sweep.safe.remove(mine)) {
            work.spend(1).await;
        }
        sweep
    }

    pub async fn of(layout: &Layout, first: Cell, work: &mut Work) -> Self {
        let mut sweep = Self::without_mines(layout.size(), first);
        for mine in layout.mines() {
            sweep.safe.remove(mine);
            work.spend(2).await;
        }
        sweep
    }

    fn without_mines(size: Size, first: Cell) -> Self {
        let all = Bits::full(size);
        let mut sweep = Self { safe: all.clone(), unknown: all, pending: Vec::new() };
        sweep.learn(first);
        sweep
    }

    /// Whether a mine could move one cell and change no number that can be seen. That is the
    /// commonest reason for a guess. Call it before playing, on a layout that has an opening.
    pub fn has_fifty_fifty(&self) -> bool {
        self.safe.words().any(|word| {
            let [above, here, below, further] = [-1, 0, 1, 2].map(|n| self.safe.get(word.down(n)));
            let [mines, mines_below] = [0, 1].map(|n| self.kinds(word.down(n)).mines);
            let (seeing, across) = (above | here | below, mines & here >> 1 | here & mines >> 1);
            let down = mines & below | here & mines_below;
            let hidden = across & !(seeing << 1 | seeing >> 2) | down & !widened(above | further);
            hidden & Bits::OWN != 0
        })
    }

    /// The hardest step that the layout needs. `None` if steps up to `allowed` do not clear it.
    pub async fn hardest_step(&mut self, allowed: Logic, work: &mut Work) -> Option<Logic> {
        let mut hardest = Logic::Single;
        loop {
            self.play_single_numbers(work).await;
            work.spend(self.safe.word_count()).await;
            if self.safe.words().all(|word| self.kinds(word).safe == 0) {
                return Some(hardest);
            } else if allowed == Logic::Single {
                return None;
            }
            if self.play_side_by_side() {
                hardest = hardest.max(Logic::Pairs);
                continue;
            }
            let puzzle = self.puzzle(work).await;
            if self.play_pairs(&puzzle.clues, work).await {
                hardest = hardest.max(Logic::Pairs);
            } else if allowed == Logic::Pairs || !self.play_count(&puzzle, work).await {
                return None;
            } else if puzzle.mines > 0 {
                // To see that no mine is left is no deep step.
                hardest = Logic::Deep;
            }
        }
    }

    /// Goes down and up each strip until its numbers prove no more.
    async fn play_single_numbers(&mut self, work: &mut Work) {
        while let Some(strip) = self.pending.pop() {
            let mut sweeps = 0;
            loop {
                let words = self.safe.strip(strip);
                work.spend(words.size_hint().0 / 2).await;
                let step = |proved, word| self.play_row(word) | proved;
                let proved = if sweeps % 2 == 0 {
                    words.fold(false, step)
                } else {
                    words.rfold(false, step)
                };
                if !proved {
                    break;
                }
                sweeps += 1;
            }
            if sweeps > 0 {
                self.look_again(strip.wrapping_sub(1));
                self.look_again(strip + 1);
            }
        }
    }

    /// Takes the step of each number in a word, and says whether there was one.
    fn play_row(&mut self, word: Word) -> bool {
        let near = self.columns(word).map(widened);
        let settled = widened(self.open(word) & (near.safe ^ near.mines));
        if settled != 0 {
            for rows in [-1, 0, 1] {
                self.unknown.clear(word.down(rows), settled);
            }
        }
        settled != 0
    }

    /// The steps of two numbers that share a side, which are most of those of any two.
    fn play_side_by_side(&mut self) -> bool {
        let mut proved = false;
        for word in self.safe.words() {
            let (open, columns) = (self.open(word), self.columns(word));
            let (left, right) = (columns.map(|cells| cells << 1), columns.map(|cells| cells >> 2));
            let across = open & open >> 1 & left.opposed(right);
            let [above, below] = [-1, 2].map(|rows| self.kinds(word.down(rows)).map(widened));
            let down = open & self.open(word.down(1)) & above.opposed(below);

            let (ends, sides) = (widened(down), across >> 1 | across << 2);
            let mut is_new = false;
            for (rows, settled) in [(-1, sides | ends), (0, sides), (1, sides), (2, ends)] {
                is_new |= self.unknown.clear(word.down(rows), settled);
            }
            if is_new {
                self.look_around(word);
                proved = true;
            }
        }
        proved
    }

    /// The steps of any two of these clues, which are in reading order.
    async fn play_pairs(&mut self, clues: &[Clue], work: &mut Work) -> bool {
        let mut proved = false;
        for (index, &clue) in clues.iter().enumerate() {
            let later = &clues[index + 1..];
            let within_two_rows = later.partition_point(|other| other.at().y <= clue.at().y + 2);
            for &other in &later[..within_two_rows] {
                if other.at().x.abs_diff(clue.at().x) <= 2
                    && let Some(patches) = clue.exhausts(other).or(other.exhausts(clue))
                {
                    patches
                        .iter()
                        .flat_map(|(patch, _)| patch.cells())
                        .for_each(|cell| self.learn(cell));
                    proved = true;
                }
            }
            work.spend(2 + within_two_rows / 8).await;
        }
        proved
    }

    /// Takes the steps that a full count allows, and says whether there was one.
    async fn play_count(&mut self, puzzle: &Puzzle, work: &mut Work) -> bool {
        let Ok(count) = LayoutCount::of(puzzle, EFFORT, work).await else { return false };
        let settled = count.groups().filter(|group| group.fact.is_some());
        let mut cells: Vec<_> = settled.flat_map(|group| group.cells.cells()).collect();
        if count.interior_fact.is_some() {
            for word in self.safe.words() {
                let open = [-1, 0, 1].map(|rows| self.open(word.down(rows)));
                let interior = self.unknown.get(word) & !widened(open[0] | open[1] | open[2]);
                cells.extend(word.cells(interior & Bits::OWN));
            }
        }
        for &cell in &cells {
            self.learn(cell);
            work.spend(1).await;
        }
        !cells.is_empty()
    }

    async fn puzzle(&self, work: &mut Work) -> Puzzle {
        let mut puzzle = Puzzle { clues: Vec::new(), unknown: 0, mines: 0 };
        for word in self.safe.words() {
            puzzle.unknown += (self.unknown.get(word) & Bits::OWN).count_ones();
            puzzle.mines += (self.kinds(word).mines & Bits::OWN).count_ones() as i32;
            let Kinds { safe, mines } = self.columns(word);
            let numbers = self.open(word) & widened(safe | mines) & Bits::OWN;
            puzzle.clues.extend(word.cells(numbers).map(|center| {
                let ways = self.unknown.around(center);
                let need = (ways & !self.safe.around(center)).count_ones() as i32;
                Clue { unknown: Patch { center, ways }, need }
            }));
            work.spend(1 + numbers.count_ones() as usize).await;
        }
        puzzle
    }

    fn learn(&mut self, cell: Cell) {
        self.unknown.remove(cell);
        self.look_around(Bits::place(cell).0);
    }

    fn look_around(&mut self, word: Word) {
        for strip in [word.strip.wrapping_sub(1), word.strip + 1, word.strip] {
            self.look_again(strip);
        }
    }

    fn look_again(&mut self, strip: usize) {
        if strip < self.safe.strips() && !self.pending.contains(&strip) {
            self.pending.push(strip);
        }
    }

    fn open(&self, word: Word) -> u64 {
        self.safe.get(word) & !self.unknown.get(word) & INNER
    }

    fn kinds(&self, word: Word) -> Kinds {
        let (unknown, safe) = (self.unknown.get(word), self.safe.get(word));
        Kinds { safe: unknown & safe, mines: unknown & !safe }
    }

    /// For each cell, the kinds among itself and the cells above and below it.
    fn columns(&self, word: Word) -> Kinds {
        let [above, here, below] = [-1, 0, 1].map(|rows| self.kinds(word.down(rows)));
        Kinds {
            safe: above.safe | here.safe | below.safe,
            mines: above.mines | here.mines | below.mines,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{generator::trial::Trial, rules::Board, support::work::finish};

    /// The wider boards take several words a row.
    #[test]
    fn it_clears_just_the_layouts_that_a_trial_does() {
        let mut cleared = [0, 0];
        for (width, height, mines) in [(9, 9, 12), (70, 8, 60), (130, 5, 55)] {
            let (board, first) = (Board::new(width, height, mines).unwrap(), Cell::new(3, 2));
            for seed in 0..150 {
                let layout = Layout::deal(Options { board, seed, ..Options::default() }, first);
                for (logic, cleared) in [Logic::Single, Logic::Pairs].into_iter().zip(&mut cleared)
                {
                    let mut trial = Trial::new(board, logic, first);
                    let hardest = finish(async |work| {
                        trial.play_easy_steps(&layout, work).await;
                        Sweep::of(&layout, first, work).await.hardest_step(logic, work).await
                    });
                    let is_cleared = trial.opened == board.safe_cells();
                    assert_eq!(hardest.is_some(), is_cleared, "{board:?}, {logic:?}, seed {seed}");
                    assert_eq!(hardest == Some(logic), is_cleared && trial.is_at_level());
                    *cleared += u32::from(is_cleared);
                }
            }
        }
        assert!(0 < cleared[0] && cleared[0] < cleared[1] && cleared[1] < 450, "{cleared:?}");
    }
}
