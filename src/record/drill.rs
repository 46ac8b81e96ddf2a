//! A position to solve, and the rule for it: only a proved move is right.

use super::{Record, review};
use crate::{
    rules::{Cell, Ending, Game, Mark, Move},
    solver::{
        Analysis, Fact,
        explanation::{Area, Judgement, MoveVerdict, Outcome, place_of},
        proof::Pattern,
    },
    support::work::{Work, finish},
};

#[derive(Clone, Debug)]
pub struct Drill {
    pub record: Record,
    pub pattern: Pattern,
    /// Where to look, on a board that may have much else to do.
    pub area: Option<Area>,
    /// For a mistake, the cell whose proof the player missed.
    pub missed: Option<Cell>,
    /// To play any one of these solves it.
    answers: Vec<(Cell, Fact)>,
}

impl Drill {
    pub fn generated(pattern: Pattern, seed: u64) -> Self {
        let record = Record::drill(pattern, seed);
        let game = record.game();
        let certain = analyse(&game).map(|analysis| certain(&analysis, &[Fact::Safe, Fact::Mine]));
        let answers = unplayed(certain.unwrap_or_default(), &game);
        Self { record, pattern, area: None, missed: None, answers }
    }

    /// The position in which a mistake was made. `None` if that event was none.
    pub async fn of_mistake(played: &Record, event: usize, work: &mut Work) -> Option<Self> {
        let review::Missed { proof, is_disproof, analysis, .. } =
            review::missed(played, event, work).await?;
        let mut record = played.before(event);
        // The player's other flags may be wrong, and a right one must not lose for that.
        record.options.ending = Ending::Classic;
        let mut answers = proof.proved();
        if !is_disproof {
            // Any safe cell would have spared the guess.
            answers.extend(certain(&analysis, &[Fact::Safe]));
        }
        let answers = unplayed(answers, &record.game());
        // A close frame would give the answer away.
        let (area, missed) =
            (Some(place_of(&proof).widened(record.options.board.size())), Some(proof.cell));
        Some(Self { record, pattern: proof.pattern, area, missed, answers })
    }

    /// Whether no flag can solve it.
    pub fn asks_for_safe_cell(&self) -> bool {
        self.answers.iter().all(|&(_, fact)| fact == Fact::Safe)
    }

    pub fn is_solved(&self, game: &Game) -> bool {
        self.answers.iter().any(|&answer| is_played(answer, game))
    }
}

/// What is wrong with a move, unless each cell that it opens or flags is proved to be just that.
pub fn unproved(game: &Game, action: Move) -> Option<Judgement> {
    let (cells, taken_for, verdict) = match action {
        Move::Mark(cell, Mark::Flag) if !game.is_open(cell) => {
            (vec![cell], Fact::Mine, MoveVerdict::WrongFlag)
        }
        _ => (game.would_open(action), Fact::Safe, MoveVerdict::NeedlessGuess),
    };
    if cells.is_empty() {
        return None;
    }
    let analysis = analyse(game)?;
    let unproved = cells.into_iter().filter(|&cell| analysis.fact(cell) != Some(taken_for));
    let cell = unproved.max_by_key(|&cell| analysis.percent(cell))?;
    Some(Judgement { verdict, cell, percent: analysis.percent(cell), outcome: Outcome::Refused })
}

fn analyse(game: &Game) -> Option<Analysis> {
    finish(async |work| Analysis::of(&game.view(), work).await.ok())
}

fn certain(analysis: &Analysis, facts: &[Fact]) -> Vec<(Cell, Fact)> {
    facts.iter().flat_map(|&fact| analysis.certain(fact).map(move |cell| (cell, fact))).collect()
}

fn unplayed(mut answers: Vec<(Cell, Fact)>, game: &Game) -> Vec<(Cell, Fact)> {
    answers.retain(|&answer| !is_played(answer, game));
    answers
}

fn is_played((cell, fact): (Cell, Fact), game: &Game) -> bool {
    game.mark(cell) == (fact == Fact::Mine).then_some(Mark::Flag)
}
