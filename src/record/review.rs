//! Judges the moves of a record by what could be known when they were made.

use super::Record;
use crate::{
    rules::{Cell, Change, Game, Mark, Move, Status},
    solver::{
        Analysis, Fact,
        counting::LayoutCount,
        explanation::{Advice, Explanation, Judgement, MoveVerdict},
        knowledge::Knowledge,
        proof::Goal,
    },
    support::work::Work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewMark {
    /// The move's place among the record's events.
    pub event: usize,
    pub verdict: MoveVerdict,
}

/// Every guess and wrong flag of a game.
pub async fn marks(record: &Record, work: &mut Work) -> Vec<ReviewMark> {
    let Some(layout) = &record.layout else { return Vec::new() };
    let (mut game, mut knowledge) = (record.start(), Knowledge::new(record.options.board));
    let mut marks = Vec::new();
    for (event, action) in record.moves() {
        let is_own = event >= record.given && game.status() == Status::Playing;
        let verdict = match action {
            _ if !is_own => None,
            Move::Mark(cell, Mark::Flag) => {
                is_wrong_flag(&game, cell).then_some(MoveVerdict::WrongFlag)
            }
            _ => guess(&mut knowledge, &game.would_open(action), work).await,
        };
        if let Some(verdict) = verdict {
            marks.push(ReviewMark { event, verdict });
        }
        let learn = |cell| knowledge.open(cell, layout.number(cell));
        play(&mut game, action, learn, work).await;
    }
    marks
}

/// The explanation of the move that is this event of the record.
pub async fn explain(record: &Record, event: usize, work: &mut Work) -> Option<Explanation> {
    let mut game = record.start();
    for (_, action) in record.moves().take_while(|&(index, _)| index < event) {
        play(&mut game, action, |_| {}, work).await;
    }
    let (_, action) = record.moves().find(|&(index, _)| index == event)?;
    let (mut opened, was_playing) = (game.would_open(action), game.status() == Status::Playing);
    if let Move::Mark(..) = action {
        game.play(action);
    }
    let (analysis, view) = Analysis::of_game(&game, work).await?;
    let layout = game.layout()?;

    let risk = |cell: Cell| analysis.percent(cell);
    opened.sort_by_key(|&cell| (layout.is_mine(cell), risk(cell)));
    let (cell, verdict, lost) = match (opened.pop(), action) {
        (Some(cell), _) if was_playing && (analysis.has_safe_cell() || risk(cell) == 100) => {
            (cell, MoveVerdict::NeedlessGuess, layout.is_mine(cell))
        }
        (Some(cell), _) => (cell, MoveVerdict::ForcedGuess, layout.is_mine(cell)),
        (None, Move::Mark(cell, _)) if !game.status().is_over() => {
            (cell, MoveVerdict::WrongFlag, false)
        }
        (None, _) => {
            let wrong =
                game.size().cells().filter(|&cell| view.is_flagged(cell) && !layout.is_mine(cell));
            (wrong.min_by_key(|&cell| risk(cell))?, MoveVerdict::WrongFlag, true)
        }
    };
    let goal = match analysis.fact(cell) {
        Some(Fact::Safe) => Goal::Cell(cell),
        Some(Fact::Mine) if !analysis.has_safe_cell() => Goal::Cell(cell),
        _ => Goal::Safe,
    };
    let advice = Advice::toward(goal, &view, &analysis, cell, work).await;
    let judgement = Judgement { verdict, cell, percent: risk(cell), lost };
    Some(Explanation { view, advice, judgement: Some(judgement) })
}

fn is_wrong_flag(game: &Game, cell: Cell) -> bool {
    !game.is_open(cell) && game.layout().is_some_and(|layout| !layout.is_mine(cell))
}

async fn guess(knowledge: &mut Knowledge, cells: &[Cell], work: &mut Work) -> Option<MoveVerdict> {
    let is_safe =
        |knowledge: &Knowledge| cells.iter().all(|&cell| knowledge.fact(cell) == Some(Fact::Safe));
    knowledge.deduce(work).await.ok()?;
    if !is_safe(knowledge) {
        LayoutCount::exhaust(knowledge, work).await.ok()?;
    }
    let is_mine = cells.iter().any(|&cell| knowledge.fact(cell) == Some(Fact::Mine));
    let verdict = if is_mine || knowledge.has_safe() {
        MoveVerdict::NeedlessGuess
    } else {
        MoveVerdict::ForcedGuess
    };
    (!is_safe(knowledge)).then_some(verdict)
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
