//! Redraws a sheet's pictures at the size that they have on screen, so that they stay sharp.

use std::ops::Range;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// Where the tiles' art has straight edges, as fractions of a tile.
pub const TILE_EDGES: [f32; 4] = [1.0 / 48.0, 5.0 / 48.0, 43.0 / 48.0, 47.0 / 48.0];

/// Some of a sheet's pictures, each `side` pixels square, as the layers of one image.
///
/// Each of `edges` moves onto the nearest pixel boundary, as a font's stems do under hinting. A
/// general image scaler would smear a one-pixel gap or bevel over two.
pub fn resample(sheet: &Image, pictures: Range<u32>, side: u32, edges: &[f32]) -> Image {
    let source_side = sheet.width() as usize;
    let taps = taps(source_side as f32, side as f32, edges);
    let mut bytes = Vec::new();
    let source = sheet.data.as_deref().unwrap_or_default().as_chunks::<4>().0;
    let wanted = source.chunks(source_side * source_side).take(pictures.end as usize);
    for picture in wanted.skip(pictures.start as usize) {
        for rows in &taps {
            for columns in &taps {
                bytes.extend(average(picture, source_side, rows, columns));
            }
        }
    }
    let mut image = Image::new(
        Extent3d { width: side, height: side, depth_or_array_layers: pictures.len() as u32 },
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = ImageSampler::nearest();
    image
}

/// The source pixels, along one axis, that a target pixel covers, and by how much.
type Taps = Vec<(usize, f32)>;

fn taps(source_side: f32, side: f32, edges: &[f32]) -> Vec<Taps> {
    // Pairs of (target, source) positions. The first edge keeps a pixel, or cells would merge.
    let snapped = edges.iter().map(|edge| ((edge * side).round().max(1.0), edge * source_side));
    let knots: Vec<_> =
        [(0.0, 0.0)].into_iter().chain(snapped).chain([(side, source_side)]).collect();

    let mut taps = Vec::new();
    for pair in knots.windows(2) {
        let ((start, source_start), (end, source_end)) = (pair[0], pair[1]);
        let step = (source_end - source_start) / (end - start);
        for pixel in 0..(end - start) as usize {
            let from = source_start + step * pixel as f32;
            let to = (from + step).min(source_side);
            let cover = |at: usize| (at, to.min(at as f32 + 1.0) - from.max(at as f32));
            taps.push((from as usize..to.ceil() as usize).map(cover).collect());
        }
    }
    taps
}

fn average(picture: &[[u8; 4]], side: usize, rows: &Taps, columns: &Taps) -> [u8; 4] {
    let (mut red, mut green, mut blue, mut alpha, mut area) = (0.0, 0.0, 0.0, 0.0, 0.0);
    for &(y, height) in rows {
        for &(x, width) in columns {
            let [r, g, b, a] = picture[y * side + x];
            // Weighing by alpha keeps the black of clear pixels out of an icon's rim.
            let weight = width * height * a as f32;
            red += weight * r as f32;
            green += weight * g as f32;
            blue += weight * b as f32;
            alpha += weight;
            area += width * height;
        }
    }
    // `f32::round` is a call into the C library on most targets, and this runs for every pixel.
    let byte = |value: f32| (value + 0.5) as u8;
    [byte(red / alpha), byte(green / alpha), byte(blue / alpha), byte(alpha / area)]
}
