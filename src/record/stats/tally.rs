//! Counts a record's clicks and its solved 3BV, one event at a time.

use std::collections::HashSet;

use super::{
    Breakdown, GameStats,
    openings::{Openings, Part},
    zini,
};
use crate::{
    record::{GameEvent, Record},
    rules::{Button, Cell, Change, Game, Mark, Move},
};

/// The count up to some event. It only goes forward, on the mines that it was made with.
pub struct Tally {
    game: Game,
    openings: Option<Openings>,
    /// For each opening. As in other programs, it is solved once its zeros are open.
    covered_zeros: Vec<usize>,
    flagged_mines: HashSet<Cell>,
    /// The index of the first event that is not counted yet.
    next: usize,
    /// The events that count as clicks. A right press on an open cell does not, if it goes on to chord.
    clicks: Vec<usize>,
    may_start_chord: bool,
    stats: GameStats,
    breakdown: Breakdown,
    /// The 3BV that a given position has left to the player.
    own_bv: u32,
}

impl Tally {
    pub fn new(record: &Record) -> Self {
        let openings = record.layout.as_deref().map(Openings::of);
        let zeros_in = |openings: &Openings, cells: &[Cell]| {
            cells.iter().filter(|&&cell| openings.parts[cell] != Part::Border).count()
        };
        let covered_zeros: Vec<_> = openings
            .iter()
            .flat_map(|it| it.cells.iter().map(|cells| zeros_in(it, cells)))
            .collect();
        let bv = openings.as_ref().map_or(0, |openings| openings.bv);
        Self {
            game: record.start(),
            stats: GameStats { bv, ..GameStats::default() },
            breakdown: Breakdown { openings: covered_zeros.len() as u32, ..Breakdown::default() },
            openings,
            covered_zeros,
            flagged_mines: HashSet::new(),
            next: 0,
            clicks: Vec::new(),
            may_start_chord: false,
            own_bv: bv,
        }
    }

    pub fn of_whole(record: &Record) -> Self {
        let mut tally = Self::new(record);
        tally.count_until(record, record.events.len());
        tally
    }

    /// Adds the board's ZiNi, which takes several times as long as all the rest.
    #[must_use]
    pub fn with_zini(mut self) -> Self {
        let layout =
            self.game.layout().filter(|it| it.size().area() <= Breakdown::LARGEST_FOR_ZINI);
        self.breakdown.zini = layout.map(zini);
        self
    }

    /// Counts on, up to just before this event.
    pub fn count_until(&mut self, record: &Record, end: usize) {
        for index in self.next..end {
            match record.events[index].event {
                GameEvent::Move(action) => self.count_move(record, index, action),
                GameEvent::Miss => self.count_click(record, index, false),
                GameEvent::Release(Button::Right) => self.may_start_chord = false,
                _ => {}
            }
        }
        self.next = self.next.max(end);
    }

    pub fn next(&self) -> usize {
        self.next
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clicks(&self) -> &[usize] {
        &self.clicks
    }

    /// Its time is that of the last move so far.
    pub fn stats(&self) -> GameStats {
        self.stats
    }

    pub fn breakdown(&self) -> Breakdown {
        Breakdown { estimated_ms: self.estimate_ms(self.stats.ms), ..self.breakdown }
    }

    /// How long the whole board takes at the pace of one who has come this far in `ms`.
    pub fn estimate_ms(&self, ms: u32) -> Option<u32> {
        let whole = u64::from(ms) * u64::from(self.own_bv);
        whole.checked_div(self.stats.bv_solved.into()).filter(|_| ms > 0)?.try_into().ok()
    }

    fn count_move(&mut self, record: &Record, index: usize, action: Move) {
        if self.may_start_chord && matches!(action, Move::Chord(_)) {
            self.take_back_right_click(record);
        }
        let previous = record.events[..index].last().map(|timed| timed.event);
        self.may_start_chord = previous == Some(GameEvent::Press(Button::Right))
            && matches!(action, Move::Mark(cell, _) if self.game.is_open(cell));

        let (solved, is_useful) = self.play(action);
        // What sets up a given position is not the player's doing.
        if index < record.given {
            self.own_bv -= solved;
        } else {
            self.stats.bv_solved += solved;
            self.breakdown.has_flags |= is_useful && matches!(action, Move::Mark(..));
        }
        self.stats.ms = record.events[index].ms;
        self.count_click(record, index, is_useful);
    }

    /// Returns the 3BV that it solves, and whether it is of any use.
    fn play(&mut self, action: Move) -> (u32, bool) {
        let (mut solved, mut is_useful) = (0, false);
        for change in self.game.play_in_steps(action) {
            let Some(Openings { parts, .. }) = &self.openings else { continue };
            match (change, action) {
                (Change::Wave(cells), _) => {
                    // As in other programs, a chord that loses is not wasted, though a left click is.
                    is_useful |= parts[action.cell()] != Part::Mine;
                    for cell in cells {
                        solved += u32::from(solves(parts[cell], &mut self.covered_zeros));
                    }
                }
                (Change::Marked(..), Move::Mark(cell, Mark::Flag)) => {
                    is_useful = parts[cell] == Part::Mine && self.flagged_mines.insert(cell);
                }
                _ => {}
            }
        }
        (solved, is_useful)
    }

    fn count_click(&mut self, record: &Record, index: usize, is_useful: bool) {
        self.clicks.push(index);
        let (stats, breakdown) = (&mut self.stats, &mut self.breakdown);
        let (all, wasted) = match record.events[index].event {
            _ if index < record.given => return,
            GameEvent::Move(Move::Mark(..)) => (&mut stats.right, &mut breakdown.right_wasted),
            GameEvent::Move(Move::Chord(_)) => (&mut stats.double, &mut breakdown.double_wasted),
            _ => (&mut stats.left, &mut breakdown.left_wasted),
        };
        *all += 1;
        *wasted += u32::from(!is_useful);
    }

    fn take_back_right_click(&mut self, record: &Record) {
        let is_right = |&index: &usize| matches!(record.events[index].event, GameEvent::Move(_));
        if let Some(place) = self.clicks.iter().rposition(is_right)
            && self.clicks.remove(place) >= record.given
        {
            self.stats.right -= 1;
            self.breakdown.right_wasted -= 1;
        }
    }
}

/// Notes that a cell has opened, and says whether that adds to the solved 3BV.
fn solves(part: Part, covered_zeros: &mut [usize]) -> bool {
    let Part::Zero(index) = part else { return part == Part::Lone };
    covered_zeros[index as usize] -= 1;
    covered_zeros[index as usize] == 0
}
