//! Proofs, the sentences that tell them, and reviews.

use minesweeper::{
    record::{Record, review},
    rules::{Board, Cell, Ending, Game, Mark, Move, Options, Seen, View},
    solver::{
        Fact,
        explanation::{self, Advice, Explanation, MoveVerdict, Naming, Voice},
        proof::{self, Goal, Pattern, Proof, Step},
    },
    support::{
        i18n::{Language, Translator},
        work::finish,
    },
};

use crate::{
    oracle,
    solver::{analyse, small_position},
    support::{at, game_with, recorded, view},
};

pub fn hint(view: &View) -> Option<Proof> {
    finish(async |work| {
        proof::find(view, &analyse(view).unwrap(), Goal::AnyDeduction, at(0, 0), work).await
    })
}

fn told(position: &str) -> String {
    let view = view(position);
    explanation::paragraph(&hint(&view).unwrap(), &view, &Translator::new(Language::default()))
}

/// Whether these numbers, the proof's flags and perhaps the total rule out the opposite.
pub fn holds(view: &View, proof: &Proof, numbers: &[Cell], with_total: bool) -> bool {
    let mut rules: Vec<_> = numbers.iter().map(|&at| oracle::rule_of(view, at)).collect();
    rules.push((proof.given.clone(), proof.given.len()));
    rules.push((vec![proof.cell], usize::from(proof.is == Fact::Safe)));
    rules.extend(with_total.then(|| (oracle::covered(view), view.board.mines() as usize)));
    let mut cells = oracle::covered(view);
    cells.retain(|cell| rules.iter().any(|(set, _)| set.contains(cell)));
    let mut is_refuted = true;
    oracle::each_way(&cells, &rules, &mut |_| is_refuted = false);
    is_refuted
}

#[test]
fn every_proof_holds_and_fails_without_any_one_number() {
    let (mut sizes, mut totals, words) =
        ([0; 4], 0, Language::all().map(Translator::new).collect::<Vec<_>>());
    for seed in 0..2500 {
        let mut view = small_position(seed);
        // Following the easy hints leads to the hard ones.
        while let Some(proof) = hint(&view) {
            let is_easy = proof.because.len() == 1 && !proof.uses_total();
            if !is_easy || seed < 200 {
                check(&view, &proof, &words, seed);
            }
            sizes[proof.because.len().min(3)] += 1;
            totals += u32::from(proof.uses_total());
            if proof.is == Fact::Safe {
                break;
            }
            view.cells[proof.cell] = Seen::Flag;
        }
    }
    assert!(sizes[0] > 0 && sizes[3] > 20 && totals > 20, "{sizes:?}");
}

fn check(view: &View, proof: &Proof, words: &[Translator], seed: u64) {
    let analysis = analyse(view).unwrap();
    assert!(
        proof
            .given
            .iter()
            .all(|&flag| view.is_flagged(flag) && analysis.fact(flag) == Some(Fact::Mine))
    );
    assert!(proof.proved().into_iter().all(|(cell, fact)| analysis.fact(cell) == Some(fact)));
    assert!(proof.is == Fact::Safe || !view.is_flagged(proof.cell), "seed {seed}: nothing new");
    assert!(holds(view, proof, &proof.because, proof.uses_total()), "seed {seed}");
    assert!(!proof.uses_total() || !holds(view, proof, &proof.because, false), "seed {seed}");
    for dropped in &proof.because {
        let fewer: Vec<_> = proof.because.iter().copied().filter(|cell| cell != dropped).collect();
        assert!(!holds(view, proof, &fewer, proof.uses_total()), "seed {seed}");
    }
    let explanation = Explanation::hint(view.clone(), Advice::Proof(proof.clone()));
    for (words, naming) in words.iter().zip(
        [Naming::Drawn, Naming::Spoken { transposed: false }]
            .into_iter()
            .cycle()
            .skip(seed as usize % 2),
    ) {
        let pages = explanation.pages(Voice { naming, ..Voice::plain(words) });
        assert!(pages.len() >= proof.steps.len() + 2);
    }
}

#[test]
fn there_is_a_hint_whenever_something_new_is_certain() {
    for view in (0..400).map(small_position) {
        let analysis = analyse(&view).unwrap();
        let has_deduction = analysis.has_safe_cell()
            || analysis.certain(Fact::Mine).any(|cell| !view.is_flagged(cell));
        assert_eq!(hint(&view).is_some(), has_deduction);
    }
}

#[test]
fn the_mine_count_is_named_when_it_is_the_reason() {
    let proof = hint(&view("4x1x1 H1HH")).unwrap();
    assert_eq!(
        (proof.cell, proof.is, proof.because.clone(), proof.uses_total()),
        (at(3, 0), Fact::Safe, vec![at(1, 0)], true)
    );
    assert!(
        told("4x1x1 H1HH")
            .starts_with("The number at (1, 0) needs 1 mine. The mine count is 1 too")
    );
}

#[test]
fn patterns_are_named_and_wrong_flags_come_first() {
    assert!(told("3x3x2 HHH HHH 111").starts_with("The 1-1 pattern."));
    assert!(told("3x3x3 HHH HHH 121").starts_with("The 1-2-1 pattern."));
    assert!(
        told("5x1x1 F0H1H")
            .ends_with("So the cells at (0, 0), (2, 0) are safe. The flag there is wrong.")
    );
}

#[test]
fn each_kind_of_step_has_its_name() {
    for (position, name) in [
        ("3x2x1 H10 110", "all-mines"),
        ("3x2x1 F1H 11H", "all-safe"),
        ("3x3x2 HHH HHH 111", "1-1"),
        ("4x3x5 HHHH HHHH 1232", "all-mines"),
        ("5x3x5 HHHHH HHHHH 12221", "1-2"),
        ("3x3x3 HHH HHH 121", "1-2-1"),
        ("4x3x3 HHHH HHHH 1221", "1-2-2-1"),
        ("3x4x4 HHH HHH 222 1F1", "reduced"),
        ("3x4x3 HHH HHH H1H H1H", "overlap"),
        ("4x1x1 H1HH", "count"),
    ] {
        assert_eq!(hint(&view(position)).unwrap().pattern.name(), name, "{position}");
    }
    let proof = hint(&view("3x3x3 HHH HHH 121")).unwrap();
    assert_eq!(
        proof.proved(),
        [(at(0, 1), Fact::Mine), (at(2, 1), Fact::Mine), (at(1, 1), Fact::Safe)]
    );
    assert_eq!(serde_json::from_str::<Pattern>(r#""1-2-1""#).unwrap(), proof.pattern);
}

#[test]
fn a_deep_proof_is_one_number_between_two_or_a_supposition_that_fails() {
    let deep = (0..2500)
        .filter_map(|seed| hint(&small_position(seed)))
        .filter(|proof| proof.because.len() > 2 && !proof.uses_total());
    let stories: Vec<_> = deep.map(|proof| proof.steps).collect();
    assert!(stories.iter().any(|steps| steps.len() > 1));
    for steps in stories {
        assert!(
            matches!(steps[..], [Step::Trio(_)] | [Step::Suppose(..), .., Step::Breaks(_)]),
            "{steps:?}"
        );
    }
}

fn last_move_reviewed(record: &Record) -> Vec<String> {
    let explanation =
        finish(async |work| review::explain(record, record.events.len() - 1, work).await).unwrap();
    let pages = explanation.pages(Voice::plain(&Translator::new(Language::default())));
    pages.into_iter().map(|page| page.text).collect()
}

#[test]
fn a_review_tells_a_mistake_from_bad_luck() {
    let row = |width| game_with(width, 1, &[(0, 0)], Ending::LastFlag);
    let (open, flag) = (|x| Move::Open(at(x, 0)), |x| Move::Mark(at(x, 0), Mark::Flag));
    let mistake = last_move_reviewed(&recorded(&row(4), &[open(1), open(0)]));
    assert!(mistake[0].starts_with("A mistake: the cell at (0, 0) had a risk of 50%"));
    assert_eq!(
        mistake.last().unwrap(),
        "So the cell at (3, 0) is safe. You played the cell at (0, 0)."
    );
    assert!(last_move_reviewed(&recorded(&row(3), &[open(1), open(0)]))[0].starts_with("Bad luck"));
    assert!(
        last_move_reviewed(&recorded(&row(4), &[open(1), flag(3)]))[0]
            .contains("its flag was wrong")
    );
}

#[test]
fn a_replay_is_marked_with_its_guesses_and_wrong_flags() {
    let game = game_with(7, 1, &[(0, 0), (6, 0)], Ending::Classic);
    let open = |x| Move::Open(at(x, 0));
    let moves = [open(1), Move::Mark(at(4, 0), Mark::Flag), open(2), open(5)];
    let marks = finish(async |work| review::marks(&recorded(&game, &moves), work).await);
    let verdicts: Vec<_> = marks.iter().map(|mark| (mark.event, mark.verdict)).collect();
    assert_eq!(
        verdicts,
        [
            (1, MoveVerdict::WrongFlag),
            (2, MoveVerdict::ForcedGuess),
            (3, MoveVerdict::NeedlessGuess)
        ]
    );
}

#[test]
fn with_many_mines_the_marks_still_agree_with_a_count_of_the_whole_position() {
    let options =
        Options { board: Board::new(32, 24, 170).unwrap(), seed: 1, ..Options::default() };
    let (mut game, mut moves, mut expected) = (Game::new(options), Vec::new(), Vec::new());
    for cell in (0..200).map(|step| options.board.size().cell(step * 5 % 768)) {
        if game.is_open(cell) || game.layout().is_some_and(|layout| layout.is_mine(cell)) {
            continue;
        }
        let analysis = analyse(&game.view()).unwrap();
        if !moves.is_empty() && analysis.fact(cell) != Some(Fact::Safe) {
            expected.push((moves.len(), analysis.has_safe_cell()));
        }
        moves.push(Move::Open(cell));
        game.play(Move::Open(cell));
    }
    let marks = finish(async |work| review::marks(&recorded(&game, &moves), work).await);
    let found = marks.iter().map(|mark| (mark.event, mark.verdict == MoveVerdict::NeedlessGuess));
    assert!(expected.len() > 50);
    assert_eq!(found.collect::<Vec<_>>(), expected);
}
