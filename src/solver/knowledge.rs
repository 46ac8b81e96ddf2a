//! What is known of each cell, kept up to date by one- and two-number deductions.

use super::{
    clue::{Clue, Contradiction, Fact, Patch, WAYS, step},
    counting::Puzzle,
};
use crate::{
    rules::{Board, Cell, Seen, Size, View},
    support::work::Work,
};

/// Empty slots around the board spare the search for pairs its bounds checks.
const MARGIN: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unknown,
    Known(Fact),
    Open,
    Outside,
}

#[derive(Clone, Copy)]
struct Slot {
    state: State,
    /// The number, once it is open, less the known mines around it.
    need: i8,
    unknown_ways: u8,
    /// Which of the [`Knowledge`]'s lists it is in, as `IN_` bits.
    lists: u8,
}

const IN_CHANGED: u8 = 1;
const IN_UNPAIRED: u8 = 2;
const IN_FRONTIER: u8 = 4;

#[derive(Clone)]
pub struct Knowledge {
    size: Size,
    slots: Vec<Slot>,
    /// Numbers to look at again, alone and in pairs.
    changed: Vec<Cell>,
    unpaired: Vec<Cell>,
    /// Every number with unknown neighbours, and some that no longer have any.
    frontier: Vec<Cell>,
    /// Proved safe, and perhaps opened since.
    safe: Vec<Cell>,
    unknown: u32,
    mines_left: i32,
}

impl Knowledge {
    pub fn new(board: Board) -> Self {
        let size @ Size { width, height } = board.size();
        let outside = Slot { state: State::Outside, need: 0, unknown_ways: 0, lists: 0 };
        let slots = (usize::from(width) + 2 * MARGIN) * (usize::from(height) + 2 * MARGIN);
        let mut knowledge = Self {
            size,
            slots: vec![outside; slots],
            changed: Vec::new(),
            unpaired: Vec::new(),
            frontier: Vec::new(),
            safe: Vec::new(),
            unknown: size.area(),
            mines_left: board.mines() as i32,
        };
        let unknown = |cell| {
            let unknown_ways = Patch::around(cell, |other| size.contains(other)).ways;
            Slot { state: State::Unknown, unknown_ways, ..outside }
        };
        for y in 0..height {
            let start = knowledge.index(Cell::new(0, y));
            let row = &mut knowledge.slots[start..][..width.into()];
            row.fill(unknown(Cell::new(width / 2, y)));
            for x in [0, width - 1] {
                row[usize::from(x)] = unknown(Cell::new(x, y));
            }
        }
        knowledge
    }

    /// Takes the numbers, and none of the flags.
    pub async fn of(view: &View, work: &mut Work) -> Self {
        let mut knowledge = Self::new(view.board);
        work.spend(knowledge.slots.len() / 4).await;
        for (y, row) in (0..).zip(view.cells.rows()) {
            for (x, seen) in (0..).zip(row) {
                if let Seen::Number(number) = *seen {
                    knowledge.open(Cell::new(x, y), number);
                }
            }
            work.spend(3 * row.len()).await;
        }
        knowledge
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn unknown(&self) -> u32 {
        self.unknown
    }

    /// Among the unknown cells.
    pub fn mines_left(&self) -> i32 {
        self.mines_left
    }

    /// Whether the count of mines alone tells what all the unknown cells are.
    pub fn is_settled_by_total(&self) -> bool {
        self.mines_left == 0 || self.mines_left == self.unknown as i32
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.slot(cell).state == State::Unknown
    }

    /// Unknown, and beside no number.
    pub fn is_interior(&self, cell: Cell) -> bool {
        self.is_unknown(cell) && self.clues_on(cell).next().is_none()
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.slot(cell).state == State::Open
    }

    /// What has been proved of a covered cell.
    pub fn fact(&self, cell: Cell) -> Option<Fact> {
        if let State::Known(fact) = self.slot(cell).state { Some(fact) } else { None }
    }

    pub fn unknown_around(&self, center: Cell) -> Patch {
        Patch { center, ways: self.slot(center).unknown_ways }
    }

    /// What a cell's number says. `None` unless it is open and has unknown neighbours.
    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        let slot = self.slot(cell);
        (slot.state == State::Open && slot.unknown_ways != 0)
            .then(|| Clue { unknown: self.unknown_around(cell), need: slot.need.into() })
    }

    /// The clues that speak of an unknown cell.
    pub fn clues_on(&self, cell: Cell) -> impl Iterator<Item = Clue> {
        WAYS.into_iter().filter_map(move |way| self.clue(step(cell, way)))
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.open_with_need(cell, self.slot(cell).need + number as i8);
    }

    /// Opens a cell that has `need` mines among its unknown neighbours.
    pub fn open_with_need(&mut self, cell: Cell, need: i8) {
        if self.is_unknown(cell) {
            self.remove_unknown(cell, Fact::Safe);
        }
        let index = self.index(cell);
        let slot = &mut self.slots[index];
        (slot.state, slot.need) = (State::Open, need);
        if slot.unknown_ways != 0 || need != 0 {
            enlist(slot, IN_CHANGED, &mut self.changed, cell);
        }
    }

    /// Records a fact about a cell, unless the cell is known already.
    pub fn learn(&mut self, cell: Cell, fact: Fact) {
        if self.is_unknown(cell) {
            self.remove_unknown(cell, fact);
            if fact == Fact::Safe {
                self.safe.push(cell);
            }
        }
    }

    /// A covered cell that is proved safe. It is given only once.
    pub fn take_safe(&mut self) -> Option<Cell> {
        self.drop_opened_safe_cells();
        self.safe.pop()
    }

    /// The covered cells that are proved safe, and have not been taken.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().copied().filter(|&cell| !self.is_open(cell))
    }

    /// How many are left for [`Self::take_safe`], at the most.
    pub fn safe_count(&self) -> usize {
        self.safe.len()
    }

    pub fn has_safe(&mut self) -> bool {
        self.drop_opened_safe_cells();
        !self.safe.is_empty()
    }

    /// Shortens the list of safe cells until it ends in a covered one.
    fn drop_opened_safe_cells(&mut self) {
        while self.safe.last().is_some_and(|&cell| self.is_open(cell)) {
            self.safe.pop();
        }
    }

    /// Applies the one-number rule to a number that has changed. `false` if none is left.
    pub fn try_single(&mut self) -> Result<bool, Contradiction> {
        let Some(cell) = self.changed.pop() else { return Ok(false) };
        let (index, unknown) = (self.index(cell), self.unknown_around(cell));
        let slot = &mut self.slots[index];
        let clue = Clue { unknown, need: slot.need.into() };
        if !clue.can_be_met() {
            return Err(Contradiction::Number(cell));
        } else if let Some(fact) = clue.forced_fact() {
            // It stays marked as changed, so its own cells do not list it again.
            unknown.cells().for_each(|cell| self.learn(cell, fact));
        } else if !unknown.is_empty() {
            enlist(slot, IN_UNPAIRED, &mut self.unpaired, cell);
            enlist(slot, IN_FRONTIER, &mut self.frontier, cell);
        }
        self.slots[index].lists &= !IN_CHANGED;
        Ok(true)
    }

    /// Tries a number that has changed with each one near it, and says whether that proved anything.
    /// `None` if no such number is left.
    pub fn try_pair(&mut self) -> Option<bool> {
        let cell = self.unpaired.pop()?;
        let index = self.index(cell);
        self.slots[index].lists &= !IN_UNPAIRED;
        let proved = self.clue(cell).and_then(|clue| {
            self.clues_near(cell).find_map(|other| clue.exhausts(other).or(other.exhausts(clue)))
        });
        for (patch, fact) in proved.into_iter().flatten() {
            patch.cells().for_each(|cell| self.learn(cell, fact));
        }
        if proved.is_some() {
            enlist(&mut self.slots[index], IN_UNPAIRED, &mut self.unpaired, cell);
        }
        Some(proved.is_some())
    }

    /// The clues that may share cells with the one at `cell`, itself included.
    pub fn clues_near(&self, cell: Cell) -> impl Iterator<Item = Clue> {
        (0..25).filter_map(move |n| self.clue(step(cell, (n % 5 - 2, n / 5 - 2))))
    }

    /// Applies both rules until neither proves more.
    pub async fn deduce(&mut self, work: &mut Work) -> Result<(), Contradiction> {
        loop {
            if self.try_single()? {
                work.spend(3).await;
            } else if self.try_pair().is_some() {
                work.spend(10).await;
            } else {
                return Ok(());
            }
        }
    }

    /// What is left to work out. Call it when no single number is left to try.
    pub async fn puzzle(&mut self, work: &mut Work) -> Puzzle {
        let mut clues = Vec::new();
        for cells in self.frontier.chunks(1024) {
            clues.extend(cells.iter().filter_map(|&cell| self.clue(cell)));
            work.spend(cells.len()).await;
        }
        // With one order, a position's odds round the same way however it was reached. A list too
        // long to sort within a slice is left as it is.
        if clues.len() < 4096 {
            clues.sort_unstable_by_key(|clue| self.size.index(clue.at()));
        }
        self.frontier = clues.iter().map(|clue| clue.at()).collect();
        Puzzle { clues, unknown: self.unknown, mines: self.mines_left }
    }

    /// A part of [`Self::puzzle`]: about this many of the clues that are linked to these cells, from
    /// the nearest.
    pub fn puzzle_around(&self, cells: &[Cell], most: usize) -> Puzzle {
        let (mut clues, mut cells, mut next) = (Vec::<Clue>::new(), cells.to_vec(), 0);
        while let Some(&cell) = cells.get(next).filter(|_| clues.len() < most) {
            for clue in self.clues_on(cell) {
                if clues.iter().all(|known| known.at() != clue.at()) {
                    clues.push(clue);
                    cells.extend(clue.unknown.cells());
                }
            }
            next += 1;
        }
        Puzzle { clues, unknown: self.unknown, mines: self.mines_left }
    }

    /// The clue that `pick` chooses, given how many there may be.
    pub async fn pick_clue(
        &mut self,
        mut pick: impl FnMut(u32) -> u32,
        work: &mut Work,
    ) -> Option<Clue> {
        while !self.frontier.is_empty() {
            let index = pick(self.frontier.len() as u32) as usize;
            match self.clue(self.frontier[index]) {
                Some(clue) => return Some(clue),
                None => self.frontier.swap_remove(index),
            };
            work.spend(3).await;
        }
        None
    }

    /// An unknown cell has become `fact` from its opposite, which changes the numbers around it.
    pub fn rewrite(&mut self, cell: Cell, fact: Fact) {
        for way in WAYS {
            let (neighbor, index) = (step(cell, way), self.index(step(cell, way)));
            let slot = &mut self.slots[index];
            if slot.state == State::Open {
                slot.need += if fact == Fact::Mine { 1 } else { -1 };
                enlist(slot, IN_CHANGED, &mut self.changed, neighbor);
            }
        }
        self.mines_left += if fact == Fact::Mine { 1 } else { -1 };
    }

    /// A known mine has been taken off the board.
    pub fn remove_mine(&mut self, cell: Cell) {
        for way in WAYS {
            let index = self.index(step(cell, way));
            let slot = &mut self.slots[index];
            slot.need += i8::from(slot.state != State::Open);
        }
        let index = self.index(cell);
        self.slots[index].state = State::Known(Fact::Safe);
        self.safe.push(cell);
    }

    fn remove_unknown(&mut self, cell: Cell, fact: Fact) {
        let (index, stride) = (self.index(cell), self.stride() as isize);
        let mine = fact == Fact::Mine;
        self.slots[index].state = State::Known(fact);
        self.unknown -= 1;
        self.mines_left -= i32::from(mine);
        for (bit, way @ (x, y)) in WAYS.into_iter().enumerate() {
            let slot = &mut self.slots[index.wrapping_add_signed(y as isize * stride + x as isize)];
            slot.unknown_ways &= !(0x80 >> bit);
            slot.need -= i8::from(mine);
            if slot.state == State::Open {
                enlist(slot, IN_CHANGED, &mut self.changed, step(cell, way));
            }
        }
    }

    fn slot(&self, cell: Cell) -> Slot {
        self.slots[self.index(cell)]
    }

    fn index(&self, cell: Cell) -> usize {
        let Cell { x, y } = step(cell, (MARGIN as i32, MARGIN as i32));
        usize::from(y) * self.stride() + usize::from(x)
    }

    fn stride(&self) -> usize {
        usize::from(self.size.width) + 2 * MARGIN
    }
}

fn enlist(slot: &mut Slot, bit: u8, list: &mut Vec<Cell>, cell: Cell) {
    if slot.lists & bit == 0 {
        slot.lists |= bit;
        list.push(cell);
    }
}
