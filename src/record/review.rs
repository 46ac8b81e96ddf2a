//! Judges the moves of a record by what could be known when they were made.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::{
    rules::{Cell, Change, Game, Mark, Move, Seen, Status, View},
    solver::{
        Analysis, Contradiction, Fact,
        counting::LayoutCount,
        explanation::{Explanation, Judgement, MoveVerdict, Outcome},
        knowledge::Knowledge,
        proof::{self, Pattern, Proof},
    },
    support::work::Work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewMark {
    /// The move's place among the record's events.
    pub event: usize,
    pub verdict: MoveVerdict,
}

/// A needless guess or a wrong flag, at a moment when something could be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub id: MistakeId,
    pub event: usize,
    /// What the player missed.
    pub pattern: Pattern,
}

/// A mistake is the same in each copy of its deal, such as the games before and after an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MistakeId {
    pub deal: u64,
    /// How many cells were open.
    pub opened: usize,
    pub cell: [u16; 2],
}

/// Each mistake needs the whole position solved, so larger boards are not searched for them.
pub const LARGEST_FOR_MISTAKES: u32 = 100 * 100;
/// In one game, so that one clicked through at random does not hold up the search of the others.
const MOST_MISTAKES: usize = 100;
/// More than Expert has, so that its marks are always exact.
const FEW_MINES: i32 = 100;
/// What each move adds to the allowance for counting whole positions.
const WORK_FOR_A_MOVE: i64 = 2000;
/// A move is first judged by this many numbers around it, with at most this much work.
const NEAR_CLUES: usize = 32;
const NEAR_EFFORT: u64 = 100_000;

/// Every guess and wrong flag of a game.
pub async fn marks(record: &Record, work: &mut Work) -> Vec<ReviewMark> {
    let Some(layout) = &record.layout else { return Vec::new() };
    let (mut game, mut knowledge) = (record.start(), Knowledge::new(record.options.board));
    let (mut marks, mut allowance) = (Vec::new(), 0);
    for (event, action) in record.moves() {
        allowance += WORK_FOR_A_MOVE;
        let is_own = event >= record.given && game.status() == Status::Playing;
        let verdict = match action {
            _ if !is_own => None,
            Move::Mark(cell, Mark::Flag) => {
                is_wrong_flag(&game, cell).then_some(MoveVerdict::WrongFlag)
            }
            _ => guess(&mut knowledge, &game.would_open(action), &mut allowance, work).await,
        };
        if let Some(verdict) = verdict {
            marks.push(ReviewMark { event, verdict });
        }
        let learn = |cell| knowledge.open(cell, layout.number(cell));
        play(&mut game, action, learn, work).await;
    }
    marks
}

pub async fn mistakes(record: &Record, work: &mut Work) -> Vec<Mistake> {
    let (marks, mut mistakes) = (marks(record, work).await, Vec::new());
    let avoidable = marks.iter().filter(|mark| mark.verdict != MoveVerdict::ForcedGuess);
    for &ReviewMark { event, .. } in avoidable.take(MOST_MISTAKES) {
        let missed = missed(record, event, work).await;
        mistakes.extend(missed.map(|missed| Mistake {
            id: missed.id,
            event,
            pattern: missed.proof.pattern,
        }));
    }
    mistakes
}

/// The first proof of a move's review.
pub(super) struct Missed {
    pub id: MistakeId,
    pub proof: Proof,
    /// It is about the very cell that was played.
    pub is_disproof: bool,
    pub analysis: Analysis,
}

pub(super) async fn missed(record: &Record, event: usize, work: &mut Work) -> Option<Missed> {
    let (view, analysis, judgement) = judge(record, event, work).await?;
    let disproof = judgement.disproof(&view, &analysis, work).await;
    let is_disproof = disproof.is_some();
    let proof = match disproof {
        Some(proof) => proof,
        None => {
            proof::find(&view, &analysis, judgement.goal(&analysis), judgement.cell, work).await?
        }
    };
    let opened = view.cells.values().iter().filter(|seen| matches!(seen, Seen::Number(_))).count();
    let id = MistakeId { deal: record.deal, opened, cell: [judgement.cell.x, judgement.cell.y] };
    Some(Missed { id, proof, is_disproof, analysis })
}

/// The explanation of the move that is this event of the record, on the position before it.
pub async fn explain(record: &Record, event: usize, work: &mut Work) -> Option<Explanation> {
    let (view, analysis, judgement) = judge(record, event, work).await?;
    Some(Explanation::review(view, &analysis, judgement, judgement.goal(&analysis), work).await)
}

/// What the player saw and could know before a move, and what the move risked.
async fn judge(
    record: &Record,
    event: usize,
    work: &mut Work,
) -> Option<(View, Analysis, Judgement)> {
    let (game, action) = game_before(record, event, work).await?;
    let (analysis, view) = Analysis::of_game(&game, work).await?;
    let (layout, risk) = (game.layout()?, |cell| analysis.percent(cell));

    let riskiest =
        game.would_open(action).into_iter().max_by_key(|&cell| (layout.is_mine(cell), risk(cell)));
    let (cell, verdict, lost) = match riskiest {
        Some(cell) => {
            let is_needless =
                game.status() == Status::Playing && (analysis.has_safe_cell() || risk(cell) == 100);
            let verdict =
                if is_needless { MoveVerdict::NeedlessGuess } else { MoveVerdict::ForcedGuess };
            (cell, verdict, layout.is_mine(cell))
        }
        None if game.next_flag_decides() => {
            let flags =
                game.size().cells().filter(|&cell| cell == action.cell() || view.is_flagged(cell));
            let wrong = flags.filter(|&cell| !layout.is_mine(cell));
            (wrong.min_by_key(|&cell| risk(cell))?, MoveVerdict::WrongFlag, true)
        }
        None => (action.cell(), MoveVerdict::WrongFlag, false),
    };
    let outcome = if lost { Outcome::Lost } else { Outcome::Survived };
    let judgement = Judgement { verdict, cell, percent: risk(cell), outcome };
    Some((view, analysis, judgement))
}

/// The game just before this event, and its move. `None` if it is no move.
pub(super) async fn game_before(
    record: &Record,
    event: usize,
    work: &mut Work,
) -> Option<(Game, Move)> {
    let mut game = record.start();
    for (index, action) in record.moves() {
        if index >= event {
            return (index == event).then_some((game, action));
        }
        play(&mut game, action, |_| {}, work).await;
    }
    None
}

fn is_wrong_flag(game: &Game, cell: Cell) -> bool {
    !game.is_open(cell) && game.layout().is_some_and(|layout| !layout.is_mine(cell))
}

async fn guess(
    knowledge: &mut Knowledge,
    cells: &[Cell],
    allowance: &mut i64,
    work: &mut Work,
) -> Option<MoveVerdict> {
    let is_safe =
        |knowledge: &Knowledge| cells.iter().all(|&cell| knowledge.fact(cell) == Some(Fact::Safe));
    knowledge.deduce(work).await.ok()?;
    if !is_safe(knowledge) {
        count(knowledge, cells, allowance, work).await.ok()?;
    }
    let is_mine = cells.iter().any(|&cell| knowledge.fact(cell) == Some(Fact::Mine));
    let verdict = if is_mine || knowledge.has_safe() {
        MoveVerdict::NeedlessGuess
    } else {
        MoveVerdict::ForcedGuess
    };
    (!is_safe(knowledge)).then_some(verdict)
}

/// Learns whether these cells are safe, and if not, whether any other is.
///
/// Counting the whole position at every guess would take time as the square of the game. So where
/// many mines are undecided it counts the numbers near the cells. Only if that shows no safe cell
/// does it count them all, for as long as the moves so far have paid for that.
async fn count(
    knowledge: &mut Knowledge,
    cells: &[Cell],
    allowance: &mut i64,
    work: &mut Work,
) -> Result<(), Contradiction> {
    if knowledge.mines_left() > FEW_MINES {
        let near = knowledge.puzzle_around(cells, NEAR_CLUES);
        LayoutCount::of_numbers(&near, NEAR_EFFORT, work).await?.teach(knowledge, work).await;
        knowledge.deduce(work).await?;
        if knowledge.has_safe() || *allowance < 0 {
            return Ok(());
        }
    }
    let before = work.spent();
    LayoutCount::exhaust(knowledge, work).await?;
    *allowance -= (work.spent() - before) as i64;
    Ok(())
}

/// [`Game::play`], in slices. It calls `opened` with each cell that it opens.
async fn play(game: &mut Game, action: Move, mut opened: impl FnMut(Cell), work: &mut Work) {
    work.spend(10).await;
    for change in game.play_in_steps(action) {
        if let Change::Wave(wave) = change {
            wave.iter().copied().for_each(&mut opened);
            work.spend(8 * wave.len()).await;
        }
    }
}
