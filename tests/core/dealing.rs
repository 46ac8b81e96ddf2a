//! Laying the mines.

use std::collections::HashMap;

use minesweeper::rules::*;
use proptest::prelude::*;

use crate::support::*;

fn deal(board: Board, first_click: FirstClick, seed: u64, first: Cell) -> Layout {
    Layout::deal(Options { board, first_click, seed, ..Options::default() }, first)
}

#[test]
fn the_first_click_opens_an_area_when_the_mines_leave_room() {
    let center = at(2, 2);
    let dealt = |mines| deal(Board::new(5, 5, mines).unwrap(), FirstClick::Opening, 1, center);
    assert_eq!(dealt(16).number(center), 0);
    assert!((16..=24).all(|mines| !dealt(mines).is_mine(center)));
    assert_eq!(Board::new(5, 5, 25), Err(BoardError::Mines { most: 24 }));
}

/// Players share seeds, so this may never change.
#[test]
fn a_seed_names_one_board() {
    let layout = deal(Level::Beginner.board(), FirstClick::Opening, 3, at(5, 5));
    let mines: Vec<_> = layout.mines().map(|cell| (cell.x, cell.y)).collect();
    // The browser tests play the same fixture.
    let fixture: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/beginner-seed-3.json")).unwrap();
    assert_eq!(serde_json::json!({ "start": [5, 5], "mines": mines }), fixture);
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    let board = Board::new(3, 2, 2).unwrap();
    let mut counts = HashMap::<Vec<Cell>, f64>::new();
    for seed in 0..10_000 {
        *counts
            .entry(deal(board, FirstClick::Safe, seed, at(1, 0)).mines().collect())
            .or_default() += 1.0;
    }
    assert_eq!(counts.len(), 10);
    let chi_squared: f64 = counts.values().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 27.9, "{chi_squared} is past the 99.9th percentile");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_deal_has_its_mines_its_numbers_and_a_safe_start(
        (width, height) in (2..12u32, 1..12u32),
        (mines, first, seed) in any::<(u32, u32, u64)>(),
    ) {
        let board = Board::new(width, height, 1 + mines % (width * height - 1)).unwrap();
        let (size, first) = (board.size(), board.size().cell(first % (width * height)));
        let layout = deal(board, FirstClick::Opening, seed, first);
        prop_assert_eq!(layout.mines().count() as u32, board.mines());
        prop_assert!(!layout.is_mine(first));
        let has_room = size.block(first).count() as u32 <= board.safe_cells();
        prop_assert_eq!(layout.number(first) == 0, has_room);
        for cell in size.cells() {
            let around = layout.mines().filter(|&mine| mine != cell && mine.touches(cell)).count();
            prop_assert_eq!(usize::from(layout.number(cell)), around);
        }
    }
}
