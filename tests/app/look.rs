//! Contrast in every theme.

use crate::{harness::Harness, support::at};
use bevy::{asset::RenderAssetUsages, prelude::*};
use minesweeper::{
    app::{
        board::{
            Look, Tile,
            resample::{TILE_EDGES, resample},
        },
        core::assets::Sheets,
        widgets::Palette,
    },
    settings::Theme,
};

pub fn tile_image(game: &Harness, theme: Theme, look: Look, side: u32) -> Image {
    let sheet = game.get::<Assets<Image>>().get(game.get::<Sheets>().tiles(theme)).unwrap();
    let index = u32::from(Tile::of(look).0);
    resample(sheet, index..index + 1, side, &TILE_EDGES)
}

const SIDE: u32 = 24;

/// The luminance of a tile's pixels, without its rim.
fn greys(game: &Harness, theme: Theme, look: Look) -> Vec<f32> {
    let image = tile_image(game, theme, look, SIDE);
    let inner = (3..SIDE - 3).flat_map(|y| (3..SIDE - 3).map(move |x| (x, y)));
    inner.map(|(x, y)| image.get_color_at(x, y).unwrap().luminance()).collect()
}

/// As WCAG 2 defines it.
fn contrast(a: f32, b: f32) -> f32 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

#[test]
fn digits_and_text_have_contrast_in_every_theme() {
    let game = Harness::new("");
    for theme in Theme::ALL {
        for number in 1..=8 {
            let pixels = greys(&game, theme, Look::Number(number));
            let inked = pixels.iter().filter(|&&pixel| contrast(pixel, pixels[0]) >= 4.5).count();
            assert!(inked >= 12, "{theme:?} {number} has {inked} pixels at 4.5:1");
        }
        let p = Palette::of(theme);
        let on_window = [p.text, p.muted, p.good, p.bad].map(|ink| (ink, p.window));
        let on_controls = p.control.map(|fill| (p.text, fill));
        let on_accent = p.accent.map(|fill| (p.on_accent, fill));
        let on_pages = [p.text, p.muted, p.bad, p.accent[0]].map(|ink| (ink, p.surface));
        let others = [(p.on_banner, p.banner), (p.muted, p.control[0]), (p.muted, p.field)];
        for (ink, fill) in [&on_window[..], &on_pages, &on_controls, &on_accent, &others].concat() {
            assert!(
                contrast(ink.luminance(), fill.luminance()) >= 4.5,
                "{theme:?}: {ink:?} on {fill:?}"
            );
        }
    }
}

#[test]
fn cells_differ_without_colour() {
    let game = Harness::new("");
    let looks =
        [Look::Covered, Look::Number(0), Look::Flag, Look::WrongFlag, Look::HitMine, Look::Mine];
    for theme in Theme::ALL {
        let pictures = looks.map(|look| {
            let image = tile_image(&game, theme, look, SIDE);
            let pixels = (0..SIDE * SIDE).map(|n| image.get_color_at(n % SIDE, n / SIDE).unwrap());
            (look, pixels.map(|color| color.luminance()).collect::<Vec<_>>())
        });
        for (index, (look, pixels)) in pictures.iter().enumerate() {
            for (other, other_pixels) in &pictures[..index] {
                let differing = pixels
                    .iter()
                    .zip(other_pixels)
                    .filter(|&(&a, &b)| contrast(a, b) >= 1.5)
                    .count();
                assert!(
                    differing >= 50,
                    "{theme:?}: {look:?} and {other:?} differ in {differing} pixels"
                );
            }
        }
    }
}

#[test]
fn the_high_contrast_tiles_have_no_colour_and_covered_ones_stand_out() {
    let game = Harness::new("");
    let marks =
        [Look::Covered, Look::Flag, Look::Question, Look::Mine, Look::HitMine, Look::WrongFlag];
    for look in (0..=8).map(Look::Number).chain(marks) {
        let bytes = tile_image(&game, Theme::HighContrast, look, SIDE).data.unwrap();
        assert!(
            bytes.chunks(4).all(|it| it[0].abs_diff(it[1]).max(it[1].abs_diff(it[2])) <= 2),
            "{look:?}"
        );
    }
    let [open, covered] =
        [Look::Number(0), Look::Covered].map(|it| greys(&game, Theme::HighContrast, it)[0]);
    assert!(contrast(open, covered) >= 7.0);
}

#[test]
fn a_percentage_leaves_most_of_a_flag_in_sight() {
    let game = Harness::new("");
    let sheet = game.get::<Assets<Image>>().get(&game.get::<Sheets>().odds).unwrap();
    let plate = resample(sheet, 88..89, SIDE, &[]);
    let [flag, covered] =
        [Look::Flag, Look::Covered].map(|look| tile_image(&game, Theme::Light, look, SIDE));
    let at = |image: &Image, n: u32| image.get_color_at(n % SIDE, n / SIDE).unwrap();
    let inked = (0..SIDE * SIDE).filter(|&n| at(&flag, n) != at(&covered, n));
    let (seen, hidden): (Vec<_>, Vec<_>) = inked.partition(|&n| at(&plate, n).alpha() < 0.5);
    assert!(seen.len() > hidden.len(), "{} pixels show, {} do not", seen.len(), hidden.len());
}

#[test]
fn no_texture_is_larger_than_webgl_promises() {
    let mut game = Harness::new("");
    let images =
        game.open(at(5, 5)).keys("o").get::<Assets<Image>>().iter().map(|(_, image)| image);
    let drawn = images.filter(|image| image.asset_usage.contains(RenderAssetUsages::RENDER_WORLD));
    assert!(drawn.map(|image| image.size().max_element()).max().unwrap() <= 2048);
}
