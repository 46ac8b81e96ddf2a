//! Animations: their order, their length, and that they hide no number.

use bevy::{input::keyboard::Key, prelude::*, sprite_render::TilemapChunkTileData};
use minesweeper::{
    app::{
        board::{Look, Tile, TileLayer, Viewport},
        core::{Pacing, Preferences},
        features::effects::EffectLayer,
    },
    rules::{Cell, Ending},
};

use crate::{harness::Harness, support::*};

impl Harness {
    /// What is drawn over the cells, with its opacity.
    fn effects(&mut self) -> Vec<(Cell, Tile, f32)> {
        let cells: Vec<_> = self.get::<Viewport>().visible_cells().collect();
        let world = self.app.world_mut();
        let mut layers =
            world.query_filtered::<(&TileLayer, &TilemapChunkTileData), With<EffectLayer>>();
        let (layer, tiles) = layers.single(world).unwrap();
        let drawn = cells.into_iter().zip(tiles.iter()).filter(|_| layer.is_shown);
        drawn
            .filter_map(|(cell, tile)| {
                tile.map(|it| (cell, Tile(it.tileset_index), it.color.alpha()))
            })
            .collect()
    }

    /// For each cell, the first hundredth of a second at which `is_so` holds of its effect.
    fn times_until<const N: usize>(
        &mut self,
        cells: [Cell; N],
        is_so: fn(Option<Tile>) -> bool,
    ) -> [u32; N] {
        let mut times = [u32::MAX; N];
        for time in 0..80 {
            let effects = self.effects();
            for (cell, first) in cells.iter().zip(&mut times) {
                if is_so(effects.iter().find(|it| it.0 == *cell).map(|it| it.1)) {
                    *first = time.min(*first);
                }
            }
            self.wait(0.01);
        }
        times
    }
}

#[test]
fn a_flood_ripples_outward_over_readable_numbers_within_250_ms() {
    let mut game = Harness::playing(game_with(40, 3, &[(38, 1)], Ending::Classic));
    let effects = game.open(at(0, 1)).effects();
    assert_eq!(effects.len() as u32, game.game().opened());
    for (cell, _, opacity) in effects {
        assert!(game.look(cell) == Look::Number(0) || opacity <= 0.3);
    }
    let [near, middle, far] = game.times_until([at(0, 1), at(18, 1), at(37, 1)], |it| it.is_none());
    assert!(0 < near && near < middle && middle < far && far <= 25, "{near} {middle} {far}");
}

#[test]
fn a_flag_is_planted_and_the_next_click_does_not_wait_for_it() {
    let mut game = Harness::new("");
    assert_eq!(game.flag(at(1, 1)).effects(), [(at(1, 1), Tile::PLANTING[0], 1.0)]);
    assert_eq!(game.wait(0.06).effects()[0].1, Tile::PLANTING[1]);
    assert_eq!(game.flag(at(1, 1)).look(at(1, 1)), Look::Covered);
    assert_eq!(game.wait(0.25).settle().effects(), []);
    assert_eq!(game.get::<Pacing>().next_frame(), None, "an idle game asks for no frame");
}

#[test]
fn mines_go_off_in_order_from_the_one_that_was_hit() {
    let mines = [(0, 0), (5, 0), (7, 0), (11, 0)];
    let mut game = Harness::playing(game_with(12, 2, &mines, Ending::Classic));
    game.open(at(7, 0));
    let has_gone_off = |tile| tile != Some(Tile::of(Look::Covered));
    let [first, second, third] = game.times_until([at(5, 0), at(11, 0), at(0, 0)], has_gone_off);
    assert!(0 < first && first < second && second < third && third <= 46);
    assert_eq!(game.effects(), []);
}

#[test]
fn a_win_sweeps_the_board_from_its_last_move() {
    let mut game = Harness::playing(far_corner());
    game.open(at(0, 0));
    let times = game.times_until([at(0, 0), at(2, 2), at(4, 4)], |it| it == Some(Tile::SHINE));
    assert!(times[0] < times[1] && times[1] < times[2] && times[2] <= 46, "{times:?}");
}

#[test]
fn undo_a_new_game_and_a_seek_leave_no_effect_but_a_replay_has_them() {
    let mut game = Harness::new("");
    assert_eq!(game.open(at(5, 5)).lose().keys("u").effects(), []);
    assert_eq!(game.lose().key(Key::F2).effects(), []);
    game.open(at(5, 5)).wait(1.0).lose().keys("v");
    assert_ne!(game.settle().effects(), []);
    assert_eq!(game.wait(0.5).key(Key::End).effects(), []);
}

#[test]
fn the_setting_turns_it_all_off() {
    let mut game = Harness::new("");
    game.show("Settings").press("Animations").leave_pages().wait(1.0);
    assert!(!game.get::<Preferences>().motion());
    assert_eq!(game.flag(at(0, 0)).open(at(5, 5)).lose().effects(), []);
}
