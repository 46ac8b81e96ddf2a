//! Contrast in every theme, and pages that fit.

use bevy::{asset::RenderAssetUsages, input::keyboard::Key, prelude::*};
use minesweeper::{
    app::old::{
        board::Look,
        core::{
            assets::Sheets,
            preferences::{Device, Preferences},
        },
        exchange::Share,
        ui::{Action, Notice, Palette, Screen, WindowLayout},
        view::{
            Tile,
            resample::{TILE_EDGES, resample},
        },
    },
    formats::FileError,
    rules::Ending,
    settings::Theme,
    support::i18n::Translator,
};
use winit::keyboard::ModifiersState;

use crate::{
    harness::Harness,
    platform::Shared,
    support::{at, far_corner, game_with},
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
        for (ink, fill) in on_window.into_iter().chain(on_controls).chain(on_accent) {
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

fn assert_fits(game: &mut Harness, window: Rect) {
    let screen = *game.get::<Screen>();
    let controls = game.controls();
    for &(action, rect) in &controls {
        assert!(rect.size().min_element() >= 43.9, "{action:?} is {}", rect.size());
        assert_eq!(
            controls.iter().filter(|(other, _)| *other == action).count(),
            1,
            "Tab would loop"
        );
        let overlaps =
            controls.iter().filter(|(_, other)| !other.inflate(-0.5).intersect(rect).is_empty());
        assert_eq!(overlaps.count(), 1, "{action:?} overlaps another control");
    }
    let world = game.app.world_mut();
    for (node, place, clip, text) in world
        .query::<(&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>, Option<&Text>)>()
        .iter(world)
    {
        let rect = Rect::from_center_size(place.translation, node.size);
        let room = clip.map_or(window, |clip| clip.clip.intersect(window)).inflate(1.0);
        assert!(
            node.is_empty() || room.union(rect) == room,
            "{screen:?} in {window:?}: {text:?} at {rect:?}"
        );
    }
}

/// Leaves a history with practice and a daily board in it, a dropped game, and a move each to undo
/// and to redo.
fn fill_every_page(game: &mut Harness) {
    for _ in 0..9 {
        game.start(far_corner());
        game.open(at(3, 3)).wait(100.0).open(at(0, 0));
    }
    game.key(Key::F3).win().show(Screen::Menu).press(Action::Daily).win();
    game.keys("2").open(at(5, 5)).key(Key::F2).open(at(15, 15));
    let [first, second] = game.safe_cells()[..2] else { unreachable!() };
    game.flag(first).flag(second).keys("u");
}

#[test]
fn every_message_fits_the_bar_beside_the_board() {
    for args in ["--lang en", "--lang zh-CN"] {
        let mut game = Harness::on(Device { touch: true, ..default() }, args);
        for (width, height) in [(360.0, 640.0), (640.0, 360.0), (640.0, 640.0), (800.0, 640.0)] {
            game.resize(width, height, 1.0).start(game_with(
                3,
                3,
                &[(0, 0), (1, 2)],
                Ending::Classic,
            ));
            let steps: [fn(&mut Harness) -> &mut Harness; 7] = [
                |game| game.open(at(0, 1)).keys("o"),
                |game| game.open(at(1, 1)).keys("t").keys("t"),
                |game| game.flag(at(2, 0)).flag(at(2, 1)).wait(100.0).open(at(1, 1)),
                |game| game.keys("t"),
                |game| game.keys("v"),
                |game| game.keys("n"),
                |game| game.key(Key::F2),
            ];
            for step in steps {
                assert_bar_fits(step(&mut game).settle());
            }
        }
    }
}

fn assert_bar_fits(game: &mut Harness) {
    let layout = game.get::<WindowLayout>().clone();
    assert_fits(game, layout.window());
    let (footer, world) = (layout.footer.inflate(1.0), game.app.world_mut());
    for (node, place, text) in
        world.query::<(&ComputedNode, &UiGlobalTransform, &Text)>().iter(world)
    {
        let rect = Rect::from_center_size(place.translation, node.size);
        assert!(
            !footer.contains(rect.center()) || footer.union(rect) == footer,
            "{text:?} in {footer:?}"
        );
    }
}

#[test]
fn the_rarer_messages_fit_it_too() {
    fn notify(game: &mut Harness, tell: fn(&mut Notice, &Translator)) -> &mut Harness {
        let words = Translator::new(game.get::<Preferences>().language());
        tell(&mut game.app.world_mut().resource_mut(), &words);
        game
    }
    let steps: [fn(&mut Harness) -> &mut Harness; 7] = [
        |game| {
            game.start(game_with(10, 1, &[(0, 0), (5, 0), (7, 0)], Ending::LastFlag));
            game.open(at(2, 0)).flag(at(5, 0)).flag(at(9, 0)).keys("t")
        },
        |game| game.key(Key::Escape).show(Screen::Menu).press(Action::Daily).wait(24.0 * 3600.0),
        |game| game.win().wait(2.0),
        |game| game.receive(Shared::Text("4x1x1\nm100".into())),
        |game| {
            notify(game, |notice, words| {
                let name = "damaged/10-playing-1000-0123456789abcdef.msgame";
                notice.warn(words.with("notice-damaged", [("name", name.into())]));
            })
        },
        |game| {
            notify(game, |notice, words| {
                let cause = FileError::Incomplete(1000).message(words);
                notice.warn(words.with("notice-failed", [("cause", cause.into())]));
            })
        },
        |game| {
            notify(game, |notice, words| {
                let buttons = vec![
                    (Action::Share(Share::SaveTable), "back-up"),
                    (Action::Install, "install"),
                ];
                notice.offer(words.get("notice-at-risk"), buttons);
            })
        },
    ];
    for args in ["--lang en", "--lang zh-CN"] {
        let mut game = Harness::on(Device { touch: true, ..default() }, args);
        for step in steps {
            step(game.resize(880.0, 640.0, 1.0));
            for (width, height) in [(360.0, 640.0), (640.0, 360.0), (640.0, 640.0), (800.0, 640.0)]
            {
                assert_bar_fits(game.resize(width, height, 1.0));
            }
        }
    }
}

#[test]
fn every_screen_fits_a_phone_and_a_desktop_in_both_languages() {
    use Screen::*;
    for args in ["--no-guess --lang en", "--no-guess --lang zh-CN"] {
        let mut game = Harness::on(Device { touch: true, ..default() }, args);
        fill_every_page(&mut game);
        for (width, height) in [(360.0, 640.0), (640.0, 360.0), (640.0, 640.0), (880.0, 640.0)] {
            game.resize(width, height, 1.0);
            for screen in
                [Levels, Custom, Menu, Statistics, Games, Share, Settings, Help, Keys, Board]
            {
                game.app.world_mut().trigger(Action::Show(screen));
                assert_fits(game.settle(), Rect::new(0.0, 0.0, width, height));
            }
        }
    }
}

#[test]
fn a_page_scrolls_where_it_cannot_fit() {
    let mut game = Harness::new("");
    game.resize(320.0, 320.0, 1.0).show(Screen::Settings);
    let last_bottom = |game: &mut Harness| game.controls().last().unwrap().1.max.y;
    assert!(last_bottom(&mut game) > 320.0);
    assert!(last_bottom(game.wheel(0.0, -20.0).settle()) <= 320.0);
    game.wheel(0.0, 20.0)
        .settle()
        .holding(ModifiersState::SHIFT, |game| game.key(Key::Tab).key(Key::Tab));
    assert!(last_bottom(game.settle()) <= 320.0, "the focus scrolls it too");
}

#[test]
fn no_texture_is_larger_than_webgl_promises() {
    let mut game = Harness::new("");
    let images =
        game.open(at(5, 5)).keys("o").get::<Assets<Image>>().iter().map(|(_, image)| image);
    let drawn = images.filter(|image| image.asset_usage.contains(RenderAssetUsages::RENDER_WORLD));
    assert!(drawn.map(|image| image.size().max_element()).max().unwrap() <= 2048);
}
