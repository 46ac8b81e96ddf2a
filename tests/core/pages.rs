//! What the pages of an explanation say and draw.

use minesweeper::{
    formats,
    record::{Record, review},
    rules::{Cell, Ending, Level, Mark, Move, Options, Seen, View},
    solver::{
        Fact, GuessReason,
        explanation::{Advice, Amount, Explanation, Naming, Page, Shade, Sign, Voice},
        proof::{Goal, Pattern},
    },
    support::{
        i18n::{Language, Translator},
        work::finish,
    },
};

use crate::{
    hints::hint,
    oracle,
    solver::{analyse, small_position},
    support::{at, game_with, played, recorded, view},
};

fn drawn(explanation: &Explanation, words: &Translator) -> Vec<Page> {
    let pages = explanation.pages(Voice { words, naming: Naming::Drawn, pointer: "mouse" });
    pages.into_iter().map(|page| Page { text: page.text.replace('\u{a0}', " "), ..page }).collect()
}

fn in_english(explanation: &Explanation) -> Vec<Page> {
    drawn(explanation, &Translator::new(Language::default()))
}

fn advice(view: &View) -> Advice {
    let analysis = analyse(view).unwrap();
    finish(async |work| Advice::toward(Goal::AnyDeduction, view, &analysis, at(0, 0), work).await)
}

fn pages_for(view: View) -> Vec<Page> {
    let advice = advice(&view);
    in_english(&Explanation::hint(view, advice))
}

fn case(text: &str) -> Record {
    formats::read_text(text).unwrap()
}

/// The mines of every layout that fits.
fn layouts(view: &View) -> Vec<Vec<Cell>> {
    let (cells, mut layouts) = (oracle::covered(view), Vec::new());
    let numbers = view.board.size().cells().filter(|&cell| view.number(cell).is_some());
    let mut rules: Vec<_> = numbers.map(|at| oracle::rule_of(view, at)).collect();
    rules.push((cells.clone(), view.board.mines() as usize));
    oracle::each_way(&cells, &rules, &mut |mines| {
        layouts
            .push(cells.iter().zip(mines).filter(|(_, is)| **is).map(|(&cell, _)| cell).collect());
    });
    layouts
}

fn assert_true_of(page: &Page, mines: &[Cell]) {
    for &(cell, sign) in &page.drawing.signs {
        assert_eq!(sign, Sign::Proved(if mines.contains(&cell) { Fact::Mine } else { Fact::Safe }));
    }
    for group in &page.drawing.groups {
        let held = group.cells.iter().filter(|cell| mines.contains(cell)).count() as i32;
        assert!(
            match group.holds {
                Some(Amount::Exactly(count)) => held == count,
                Some(Amount::AtMost(count)) => held <= count,
                Some(Amount::AtLeast(count)) => held >= count,
                _ => true,
            },
            "{}",
            page.text
        );
    }
}

#[test]
fn what_a_page_draws_is_true_and_its_sentence_points_only_at_that() {
    let (words, mut patterns) =
        (Language::all().map(Translator::new).collect::<Vec<_>>(), Vec::new());
    for seed in 0..2500 {
        let mut view = small_position(seed);
        while let Some(proof) = hint(&view) {
            let (cell, is) = (proof.cell, proof.is);
            if proof.pattern > Pattern::AllSafe || seed < 100 {
                patterns.push(proof.pattern);
                let (explanation, layouts) =
                    (Explanation::hint(view.clone(), Advice::Proof(proof)), layouts(&view));
                for page in drawn(&explanation, &words[seed as usize % 2]) {
                    if page.drawing.supposed().next().is_none() {
                        layouts.iter().for_each(|mines| assert_true_of(&page, mines));
                    }
                    for shade in Shade::ALL.into_iter().filter(|it| page.text.contains(it.swatch()))
                    {
                        assert!(
                            page.drawing
                                .groups
                                .iter()
                                .any(|it| it.shade == shade && !it.cells.is_empty()),
                            "{}",
                            page.text
                        );
                        assert!(!page.text.starts_with(shade.swatch()));
                    }
                }
            }
            if is == Fact::Safe {
                break;
            }
            view.cells[cell] = Seen::Flag;
        }
    }
    let is_met = |pattern| patterns.contains(&pattern);
    assert!(
        [Pattern::Reduced, Pattern::Three, Pattern::Chain, Pattern::Count].into_iter().all(is_met)
    );
}

#[test]
fn a_proof_by_the_count_shows_every_mine_that_it_claims() {
    let pages = pages_for(case(include_str!("../fixtures/cases/count-proof.mine")).game().view());
    let sum = &pages[pages.len() - 2];
    assert!(sum.text.ends_with("That makes 5, but the mine count is only 4."), "{}", sum.text);
    let in_group = |holds| if let Some(Amount::Exactly(count)) = holds { count } else { 0 };
    let grouped: i32 = sum.drawing.groups.iter().map(|group| in_group(group.holds)).sum();
    let supposed = sum.drawing.signs.iter().filter(|(_, sign)| *sign == Sign::Supposed(Fact::Mine));
    assert_eq!(grouped + supposed.count() as i32, 5);
}

#[test]
fn flags_are_subtracted_before_a_pattern_is_named() {
    let pages = pages_for(case(include_str!("../fixtures/cases/reduced-pair.mine")).game().view());
    assert!(
        pages[1].text.ends_with("2 − 1 = 1, 4 − 2 = 2. That leaves a 1-2 pattern."),
        "{}",
        pages[1].text
    );
    let needs: Vec<_> = pages[1].drawing.numbers.iter().map(|number| number.need).collect();
    assert_eq!(
        (needs, &pages[1].drawing.subtracted[..]),
        (vec![Some(1), Some(2)], &[at(14, 12), at(15, 13)][..])
    );
}

#[test]
fn a_supposition_never_looks_like_a_fact() {
    let record = case(include_str!("../fixtures/cases/supposition.mine"));
    let mines: Vec<_> = record.game().layout().unwrap().mines().collect();
    pages_for(record.game().view()).iter().for_each(|page| assert_true_of(page, &mines));

    let mut pages =
        pages_for(case(include_str!("../fixtures/cases/count-proof.mine")).game().view());
    let last = pages.pop().unwrap();
    assert_eq!(last.drawing.signs, [(at(2, 14), Sign::Proved(Fact::Mine))]);
    assert!(
        pages[1..].iter().all(|page| page.drawing.supposed().count() == page.drawing.signs.len())
    );
    assert!(
        pages[1..].iter().all(
            |page| !page.drawing.signs.is_empty() && page.drawing.extent == last.drawing.extent
        )
    );
}

#[test]
fn a_step_marks_all_that_it_proves_and_names_a_chord_only_if_that_opens_them() {
    let last = pages_for(view("5x2x2 1FHHH 111HH")).pop().unwrap();
    assert_eq!(last.drawing.signs.len(), 1);
    assert!(last.text.ends_with("Click the circled 1 to open it."));
    let last = pages_for(view("5x2x2 1F1HH 111HH")).pop().unwrap();
    assert_eq!(last.drawing.signs.len(), 2);
    assert!(last.text.ends_with("Click the circled 1 to open them all at once."));
    assert!(pages_for(view("3x3x2 HHH HHH 111")).pop().unwrap().text.ends_with("is safe."));
}

#[test]
fn a_guess_that_is_not_the_safest_says_why() {
    let (mut reasons, words) = (Vec::new(), Translator::new(Language::default()));
    for view in (0..1500).map(small_position) {
        let analysis = analyse(&view).unwrap();
        let Some(guess) = finish(async |work| analysis.guess(work).await) else { continue };
        let least = analysis.odds.values().iter().filter_map(|odds| odds.percent()).min().unwrap();
        assert_eq!(
            guess.safer.map(|(_, percent)| percent),
            (least < guess.percent).then_some(least)
        );
        let pages = drawn(&Explanation::hint(view, Advice::Guess(guess)), &words);
        assert_eq!(pages[0].text.ends_with("Why not that one?"), pages.len() == 2);
        assert_eq!(pages.len() == 2, guess.safer.is_some());
        reasons.extend(guess.safer.map(|_| guess.reason));
    }
    assert!(
        reasons.contains(&GuessReason::Unavoidable) && reasons.contains(&GuessReason::WinsMost)
    );
}

#[test]
fn a_review_proves_the_mine_on_the_board_before_it_and_then_offers_a_safe_cell() {
    let options = Options { board: Level::Beginner.board(), seed: 3, ..Options::default() };
    let moves = [Move::Open(at(4, 4)), Move::Open(at(2, 0))];
    let record = recorded(&played(Record::new(options).start(), &moves), &moves);
    let explanation = finish(async |work| review::explain(&record, 1, work).await).unwrap();
    assert_eq!(explanation.view, record.game_after(1).view());
    let pages = in_english(&explanation);
    assert!(pages[0].text.ends_with("cell was a mine."));
    let proved = pages
        .iter()
        .position(|it| it.drawing.signs.contains(&(at(2, 0), Sign::Proved(Fact::Mine))));
    let instead =
        pages.iter().position(|page| page.text.starts_with("Instead, the green ▧ cell was safe."));
    assert_eq!(proved.map(|page| page + 1), instead.or(Some(0)));
    let mines: Vec<_> = record.layout.unwrap().mines().collect();
    pages.iter().for_each(|page| assert_true_of(page, &mines));
}

#[test]
fn a_wrong_flag_is_reviewed_on_the_board_without_it() {
    let game = game_with(4, 1, &[(0, 0)], Ending::Classic);
    let record = recorded(&game, &[Move::Open(at(1, 0)), Move::Mark(at(3, 0), Mark::Flag)]);
    let explanation = finish(async |work| review::explain(&record, 1, work).await).unwrap();
    assert!(!explanation.view.is_flagged(at(3, 0)));
    assert_eq!(in_english(&explanation).pop().unwrap().text, "So the green ▧ cell is safe.");
}
