//! Fitting, panning and zooming.

use bevy::{input::gestures::PinchGesture, prelude::*};
use minesweeper::app::{
    board::{Look, Viewport},
    core::WindowLayout,
};
use winit::keyboard::ModifiersState;

use crate::{harness::Harness, support::at};

#[test]
fn expert_fits_in_whole_pixels_and_its_corners_hit_at_every_scale() {
    let mut game = Harness::new("--level expert");
    game.flag(at(7, 7));
    for (width, height, scale) in
        [(880.0, 640.0, 1.0), (702.0, 534.0, 1.5), (960.0, 540.0, 2.0), (1600.0, 900.0, 1.25)]
    {
        game.resize(width, height, scale).keys("+0");
        let (viewport, area) =
            (game.get::<Viewport>().clone(), game.get::<WindowLayout>().board_area);
        let (board, scale) = (viewport.board_rect(), scale * game.get::<UiScale>().0);
        assert_eq!(area.union(board), area);
        assert!((board.min * scale).abs_diff_eq((board.min * scale).round(), 0.001));
        let last = board.max - 1.0 / scale;
        for (pixel, cell) in
            [(board.min, at(0, 0)), (last, at(29, 15)), (vec2(last.x, board.min.y), at(29, 0))]
        {
            game.point(pixel).click(MouseButton::Right).settle();
            assert_eq!(game.look(cell), Look::Flag, "at scale {scale}");
            game.click(MouseButton::Right).settle();
        }
        assert_eq!(
            [board.max, board.min - 1.0 / scale].map(|pixel| viewport.cell_at(pixel)),
            [None; 2]
        );
        assert_eq!(game.look(at(7, 7)), Look::Flag);
    }
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer() {
    let mut game = Harness::new("--size 300x300 --mines 10");
    let pointer = game.center_of(at(140, 145));
    let side = |game: &Harness| game.get::<Viewport>().cell_pixels();
    let start = side(&game);
    game.point(pointer)
        .holding(ModifiersState::CONTROL, |game| game.wheel(0.0, 1.0).wheel(0.0, 1.0))
        .settle();
    let by_wheel = side(&game);
    let by_pinch = side(game.send(PinchGesture(0.3)).settle());
    let by_key = side(game.keys("-"));
    assert!(start < by_wheel && by_wheel < by_pinch && by_key < by_pinch);
    assert_eq!(game.get::<Viewport>().cell_at(pointer), Some(at(140, 145)));
}

#[test]
fn the_board_cannot_be_panned_away() {
    let mut game = Harness::new("--size 300x300 --mines 10");
    let area = game.get::<WindowLayout>().board_area;
    let corner = |game: &Harness, point| game.get::<Viewport>().cell_at(point);
    assert_eq!(corner(game.wheel(1e6, 1e6).settle(), area.min + 12.0), Some(at(0, 0)));
    assert_eq!(corner(game.wheel(-1e6, -1e6).settle(), area.max - 12.0), Some(at(299, 299)));

    let fitted = game.keys("1").get::<Viewport>().board_rect();
    assert_eq!(game.wheel(9.0, 9.0).keys("--").get::<Viewport>().board_rect(), fitted);
}

#[test]
fn a_window_with_no_room_is_survived() {
    let mut game = Harness::new("");
    let before = game.get::<Viewport>().board_rect();
    game.keys("+")
        .resize(0.0, 0.0, 1.0)
        .keys("+-n")
        .resize(1.0, 900.0, 1.0)
        .resize(880.0, 640.0, 1.0);
    assert_eq!(game.keys("0").get::<Viewport>().board_rect(), before);
}
