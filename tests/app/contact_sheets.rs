//! Draws the gallery: `cargo test --test app contact_sheets -- --ignored --nocapture`.
//!
//! There is a sheet for each size, language and theme. It needs a graphics driver but no display.

use std::{collections::HashMap, fs, path::Path};

use bevy::{
    camera::{ImageRenderTarget, RenderTarget},
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};
use minesweeper::{settings::Theme, support::i18n::Language};

use crate::{
    gallery::{DESKTOPS, PHONES, View, tour},
    harness::Harness,
};

/// In pixels, as is the gap between two pictures.
const SHEET_WIDTH: u32 = 4000;
const GAP: u32 = 12;

#[derive(Resource)]
struct Captured(Image);

pub fn capture(game: &mut Harness, theme: Theme, view @ View(width, height, _): View) -> Image {
    // The largest is drawn at half its size.
    let scale = if width > 1000 { 0.5 } else { 1.0 };
    let [width, height] = [width, height].map(|side| (side as f32 * scale) as u32);
    let world = game.app.world_mut();
    let canvas = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let handle = world.resource_mut::<Assets<Image>>().add(canvas);
    let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor: scale });
    let camera = world.query_filtered::<Entity, With<Camera2d>>().single(world).unwrap();
    let window = world.entity_mut(camera).insert(IsDefaultUiCamera).take::<RenderTarget>().unwrap();
    world.entity_mut(camera).insert(target.clone());

    game.dress(theme, view, scale).app.world_mut().spawn(Screenshot(target)).observe(
        |shot: On<ScreenshotCaptured>, mut commands: Commands| {
            commands.insert_resource(Captured(shot.image.clone()));
        },
    );
    loop {
        let world = game.settle().app.world_mut();
        if let Some(Captured(picture)) = world.remove_resource() {
            world.entity_mut(camera).insert(window);
            return picture;
        }
    }
}

pub fn save_sheet(pictures: &[Image], path: &Path) {
    let (size, count) = (pictures[0].size(), pictures.len() as u32);
    let columns = SHEET_WIDTH / (size.x + GAP);
    let UVec2 { x: width, y: height } =
        uvec2(columns, count.div_ceil(columns)) * (size + GAP) + GAP;
    let mut sheet = [96, 96, 96, 255].repeat((width * height) as usize);
    for (index, picture) in (0..).zip(pictures) {
        let corner = uvec2(index % columns, index / columns) * (size + GAP) + GAP;
        for (y, row) in (corner.y..).zip(picture.data.as_ref().unwrap().chunks(4 * size.x as usize))
        {
            sheet[4 * (y * width + corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    image::save_buffer(path, &sheet, width, height, image::ColorType::Rgba8).unwrap();
    println!("{}", path.display());
}

fn draw_sheets(view @ View(width, height, touch): View) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("contact-sheets");
    fs::create_dir_all(&folder).unwrap();
    for language in Language::all() {
        let mut sheets: HashMap<_, Vec<_>> = HashMap::new();
        tour(language, touch, true, |game, _| {
            for theme in Theme::ALL {
                sheets.entry(theme).or_default().push(capture(game, theme, view));
            }
        });
        for (theme, pictures) in sheets {
            let name = format!("{width}x{height}-{}-{theme:?}.png", language.tag());
            save_sheet(&pictures, &folder.join(name.to_lowercase()));
        }
    }
}

#[test]
#[ignore = "draws pictures"]
fn upright_phone() {
    draw_sheets(PHONES[0]);
}

#[test]
#[ignore = "draws pictures"]
fn phone_on_its_side() {
    draw_sheets(PHONES[1]);
}

#[test]
#[ignore = "draws pictures"]
fn desktop() {
    draw_sheets(DESKTOPS[0]);
}

#[test]
#[ignore = "draws pictures"]
fn full_screen() {
    draw_sheets(DESKTOPS[1]);
}
