//! Fair and strict guesses: lays the mines again where a move would not end as the rule says.
//!
//! The new layout fits every open number. So all earlier moves play out on it just as they did, and
//! a record, a replay or an export needs only the latest layout.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    rules::{Cell, Game, Guesses, Layout, Mark, Move, Seen, View},
    solver::{Fact, NoLayout, counting::LayoutCount, draw_layout, knowledge::Knowledge},
    support::work::Work,
};

/// Where a position is too tangled to count, only mines this near the guess leave their numbers.
const REACHES: [u16; 2] = [12, 5];

/// The mines to make a move on, unless those of the game will do. The numbers that undo has
/// `covered_again` are kept too, if any layout allows that.
pub async fn redeal(
    game: &Game,
    action: Move,
    covered_again: &BTreeSet<Cell>,
    work: &mut Work,
) -> Option<Layout> {
    let (options, layout) = (game.options(), game.layout()?);
    if options.guesses == Guesses::Luck || !options.guesses.suits(options.board) {
        return None;
    }
    let claims = claims(game, action);
    let is_right = claims.iter().all(|&(cell, fact)| fact == fact_in(layout, cell));
    if claims.is_empty() || (is_right && options.guesses == Guesses::Fair) {
        return None;
    }
    let view = game.view();
    let outcome = changed_outcome(&view, claims, is_right, work).await?;

    let place =
        u64::from(game.opened()) << 32 | u64::from(options.board.size().index(action.cell()));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed ^ !place);
    let mut remembered = view.clone();
    for &cell in covered_again {
        if !layout.is_mine(cell) && !outcome.contains(&(cell, Fact::Mine)) {
            remembered.cells[cell] = Seen::Number(layout.number(cell));
        }
    }
    if remembered != view
        && let Some(layout) = draw(&remembered, &outcome, layout, &mut rng, work).await
    {
        return Some(layout);
    }
    draw(&view, &outcome, layout, &mut rng, work).await
}

/// What a move stakes the game on: that its cells are safe, or that every flag is on a mine.
fn claims(game: &Game, action: Move) -> Vec<(Cell, Fact)> {
    let is_flagged = |&cell: &Cell| game.mark(cell) == Some(Mark::Flag);
    match action {
        Move::Mark(last, Mark::Flag)
            if game.next_flag_decides() && !game.is_open(last) && !is_flagged(&last) =>
        {
            let flags = [last].into_iter().chain(game.size().cells().filter(is_flagged));
            flags.map(|cell| (cell, Fact::Mine)).collect()
        }
        _ => game.would_open(action).into_iter().map(|cell| (cell, Fact::Safe)).collect(),
    }
}

/// What has to hold to spare a forced guess that is wrong, or to punish a needless one that is right.
async fn changed_outcome(
    view: &View,
    claims: Vec<(Cell, Fact)>,
    is_right: bool,
    work: &mut Work,
) -> Option<Vec<(Cell, Fact)>> {
    let unproved = |knowledge: &Knowledge| {
        claims.iter().copied().find(|&(cell, fact)| knowledge.fact(cell) != Some(fact))
    };
    let mut knowledge = Knowledge::of(view, work).await;
    knowledge.deduce(work).await.ok()?;
    // Most moves are settled by now, and need no count.
    unproved(&knowledge)?;
    LayoutCount::exhaust(&mut knowledge, work).await.ok()?;
    let (cell, claimed) = unproved(&knowledge)?;
    let is_forced = !knowledge.has_safe();
    match (is_forced, is_right) {
        (true, false) => Some(claims),
        (false, true) => Some(vec![(cell, claimed.opposite())]),
        _ => None,
    }
}

async fn draw(
    view: &View,
    outcome: &[(Cell, Fact)],
    old: &Layout,
    rng: &mut Xoshiro256PlusPlus,
    work: &mut Work,
) -> Option<Layout> {
    let (size, (guess, _)) = (old.size(), outcome[0]);
    let mut drawn = draw_layout(view, outcome, rng, work).await;
    for reach in REACHES {
        if drawn == Err(NoLayout::TooTangled) {
            let stays = |&cell: &Cell| {
                cell.x.abs_diff(guess.x).max(cell.y.abs_diff(guess.y)) > reach
                    && size.neighbors(cell).any(|other| view.number(other).is_some())
            };
            let kept = size.cells().filter(stays).map(|cell| (cell, fact_in(old, cell)));
            let given: Vec<_> = outcome.iter().copied().chain(kept).collect();
            drawn = draw_layout(view, &given, rng, work).await;
        }
    }
    drawn.ok()
}

fn fact_in(layout: &Layout, cell: Cell) -> Fact {
    if layout.is_mine(cell) { Fact::Mine } else { Fact::Safe }
}
