//! The generator's drills, against the brute-force oracle.

use std::collections::HashSet;

use minesweeper::{
    formats::position,
    record::Record,
    rules::{Cell, Seen, Status, View},
    solver::{
        Fact,
        proof::{self, Goal, Pattern},
    },
    support::work::finish,
};

use crate::{
    hints::hint,
    oracle::{self, Rule},
};

/// Each number that touches an unflagged cell, less its flags.
fn needs(view: &View) -> Vec<(Cell, Rule)> {
    let numbers = view.board.size().cells().filter(|&cell| view.number(cell).is_some());
    let need = |at| {
        let (cells, number) = oracle::rule_of(view, at);
        let (flags, rest): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|&it| view.is_flagged(it));
        (!rest.is_empty()).then(|| (at, (rest, number - flags.len())))
    };
    numbers.filter_map(need).collect()
}

/// The cells that are the same in every way to meet the rules, each with whether it is a mine.
fn settled(rules: &[Rule]) -> Vec<(Cell, bool)> {
    let mut cells = Vec::new();
    for cell in rules.iter().flat_map(|(cells, _)| cells) {
        cells.extend((!cells.contains(cell)).then_some(*cell));
    }
    let mut can_be = vec![[false; 2]; cells.len()];
    oracle::each_way(&cells, rules, &mut |mines| {
        can_be.iter_mut().zip(mines).for_each(|(can_be, &mine)| can_be[usize::from(mine)] = true);
    });
    let known = cells.into_iter().zip(can_be).filter(|(_, [safe, mine])| safe != mine);
    known.map(|(cell, [_, mine])| (cell, mine)).collect()
}

/// Every choice of this many numbers that proves something.
fn proving(needs: &[(Cell, Rule)], count: usize) -> Vec<Vec<&(Cell, Rule)>> {
    let mut choices = vec![Vec::<&(Cell, Rule)>::new()];
    for _ in 0..count {
        let longer = choices.iter().flat_map(|chosen| {
            let is_later = |next: &&(Cell, Rule)| chosen.last().is_none_or(|last| last.0 < next.0);
            needs.iter().filter(is_later).map(|next| [&chosen[..], &[next]].concat())
        });
        choices = longer.collect();
    }
    choices.retain(|chosen| {
        !settled(&chosen.iter().map(|it| it.1.clone()).collect::<Vec<_>>()).is_empty()
    });
    choices
}

/// The digits that two numbers show, if they stand side by side at a straight wall.
fn at_wall(view: &View, pair: &[&(Cell, Rule)]) -> Option<[u8; 2]> {
    let [a, b] = [pair[0].0, pair[1].0];
    let cells = pair.iter().flat_map(|(_, (cells, _))| cells);
    let depths: HashSet<_> = cells.map(|cell| if a.y == b.y { cell.y } else { cell.x }).collect();
    let mut digits = [a, b].map(|cell| view.number(cell).unwrap());
    digits.sort_unstable();
    (a.distance_squared(b) == 1 && depths.len() == 1).then_some(digits)
}

fn check(pattern: Pattern, view: &View) {
    let (needs, proof) = (needs(view), hint(view).unwrap());
    assert_eq!(proof.pattern, pattern);
    let fewest = (1..=3).find(|&count| !proving(&needs, count).is_empty());
    let steps = proving(&needs, fewest.unwrap_or(0));
    let all_walls = |digits| steps.iter().all(|pair| at_wall(view, pair) == Some(digits));
    let all_rules: Vec<_> = needs.iter().map(|(_, rule)| rule.clone()).collect();
    let holds = match pattern {
        Pattern::AllMines => fewest == Some(1) && steps.iter().all(|one| one[0].1.1 > 0),
        Pattern::AllSafe => fewest == Some(1) && steps.iter().all(|one| one[0].1.1 == 0),
        Pattern::OneOne => fewest == Some(2) && all_walls([1, 1]),
        Pattern::OneTwo => fewest == Some(2) && all_walls([1, 2]),
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
            fewest == Some(2) && all_walls([1, 2]) && steps.len() >= 2
        }
        Pattern::Reduced | Pattern::Overlap => {
            let is_plain = |pair: &Vec<&(Cell, Rule)>| {
                pair.iter().all(|(at, (_, need))| view.number(*at) == Some(*need as u8))
                    && matches!(at_wall(view, pair), Some([1, 1 | 2]))
            };
            fewest == Some(2) && !steps.iter().any(is_plain)
        }
        Pattern::Three => fewest == Some(3),
        Pattern::Chain => fewest.is_none() && !settled(&all_rules).is_empty(),
        Pattern::Count => settled(&all_rules).is_empty(),
    };
    assert!(holds, "{pattern:?} is not the easiest step");
    assert!(crate::hints::holds(view, &proof, &proof.because, proof.uses_total()));
}

#[test]
fn a_drill_has_its_pattern_and_nothing_easier() {
    for pattern in Pattern::ALL {
        for seed in 0..12 {
            let game = Record::drill(pattern, seed).game();
            println!("{}", position::write(&game).unwrap());
            let (view, layout) = (game.view(), game.layout().unwrap());
            assert_eq!(game.status(), Status::Playing);
            let analysis = crate::solver::analyse(&view).unwrap();
            for (cell, _) in view.cells.iter().filter(|(_, seen)| **seen == Seen::Flag) {
                assert!(layout.is_mine(cell) && analysis.percent(cell) == 100);
            }
            check(pattern, &view);
        }
    }
}

#[test]
fn a_chain_s_hint_is_short_wherever_the_cursor_is() {
    for seed in 0..40 {
        let view = Record::drill(Pattern::Chain, seed).game().view();
        let analysis = crate::solver::analyse(&view).unwrap();
        let length = |near| {
            let proof = finish(async |work| {
                proof::find(&view, &analysis, Goal::AnyDeduction, near, work).await
            })
            .unwrap();
            proof.steps.len() + proof.because.len()
        };
        assert!(
            length(Cell::new(7, 7)) == length(Cell::new(0, 0)) && length(Cell::new(4, 4)) <= 14,
            "seed {seed}"
        );
    }
}

#[test]
fn drills_differ_by_seed_and_face_every_way() {
    // So many that an even generator all but never misses one of the eight ways.
    let drills: Vec<_> = (0..100).map(|seed| Record::drill(Pattern::OneTwo, seed)).collect();
    assert_eq!(drills[7], Record::drill(Pattern::OneTwo, 7));
    let views: Vec<_> = drills.iter().map(|drill| drill.game().view()).collect();
    assert!((1..views.len()).all(|index| !views[..index].contains(&views[index])));
    let facing = |view| {
        let proof = hint(view).unwrap();
        let (two, one) = (proof.because[0], proof.because[1]);
        let mine = proof.proved_as(Fact::Mine)[0];
        (two.x.cmp(&one.x), two.y.cmp(&one.y), mine.x.cmp(&two.x), mine.y.cmp(&two.y))
    };
    assert_eq!(views.iter().map(facing).collect::<HashSet<_>>().len(), 8);
}
