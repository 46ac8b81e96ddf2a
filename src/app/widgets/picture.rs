//! Icons, faces, digits and sample tiles, each resampled to the pixels that it covers.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Ink, MarkPicture};
use crate::{
    app::{
        board::{
            Tile,
            resample::{TILE_EDGES, resample},
        },
        core::{AppSystems, Preferences, WindowLayout, assets::Sheets},
    },
    settings::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_pictures.in_set(AppSystems::Draw));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(ImageNode)]
pub enum Picture {
    Icon(Icon),
    /// An icon of this many logical pixels.
    Badge(Icon, u16),
    Face(Mood),
    /// A digit or a minus sign, in red segments. It is half as wide as its picture.
    Segments(char),
    /// Of this many pixels, from one theme's sheet or else from the current one's.
    Tile(Tile, u16, Option<Theme>),
    /// Of this many pixels.
    Mark(MarkPicture, u16),
}

/// In the order of `assets/art/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Flag,
    Clock,
    Pause,
    Play,
    Help,
    Settings,
    Back,
    Expand,
    Forward,
    Open,
    Hint,
    Menu,
    Undo,
    Redo,
    Close,
    Previous,
    StepBack,
    StepForward,
    ReviewMark,
    Repeat,
    Calendar,
    Chart,
    Share,
    Star,
    Warning,
    Link,
    Folder,
    Download,
    Clipboard,
    Minus,
    Plus,
    Book,
    Shuffle,
    Pencil,
    Eraser,
    Trash,
    /// White with a black edge, so it takes no `Ink`. Its tip is a twelfth in from its corner.
    Pointer,
}

/// In the order of `assets/art/faces.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Tense,
    Won,
    Lost,
}

impl Mood {
    /// The sheet has this many smooth faces, and then the same in pixels.
    const COUNT: u32 = 4;
}

pub fn icon(icon: Icon, ink: Ink) -> impl Bundle {
    (Picture::Icon(icon), ink)
}

fn fill_pictures(
    mut pictures: Query<(Ref<Picture>, &mut ImageNode, &mut Node)>,
    layout: Res<WindowLayout>,
    preferences: Res<Preferences>,
    sheets: Res<Sheets>,
    mut images: ResMut<Assets<Image>>,
    mut made: Local<HashMap<(AssetId<Image>, u32, u32), Handle<Image>>>,
) {
    for (picture, mut image, mut node) in &mut pictures {
        if !(picture.is_changed() || layout.is_changed() || preferences.is_changed()) {
            continue;
        }
        let (sheet, index, side, edges) = match *picture {
            Picture::Icon(icon) => (&sheets.icons, icon as u32, 24.0, &[][..]),
            Picture::Badge(icon, side) => (&sheets.icons, icon as u32, side.max(1).into(), &[][..]),
            Picture::Mark(MarkPicture(index), side) => {
                (&sheets.marks, index.into(), side.into(), &[][..])
            }
            Picture::Face(mood) => {
                let first = if preferences.theme() == Theme::Classic { Mood::COUNT } else { 0 };
                (&sheets.faces, first + mood as u32, 36.0, &[][..])
            }
            Picture::Segments(digit) => {
                (&sheets.digits, digit.to_digit(10).unwrap_or(10), 28.0, &[][..])
            }
            Picture::Tile(Tile(index), side, theme) => {
                let sheet = sheets.tiles(theme.unwrap_or(preferences.theme()));
                (sheet, index.into(), side.into(), &TILE_EDGES[..])
            }
        };
        let pixels = (side * layout.scale).round();
        let handle = made.entry((sheet.id(), index, pixels as u32)).or_insert_with(|| {
            let resampled = |sheet| resample(sheet, index..index + 1, pixels as u32, edges);
            let sized = images.get(sheet).map(resampled);
            images.add(sized.unwrap_or_default())
        });
        image.image = handle.clone();
        let side = px(pixels / layout.scale);
        (node.width, node.height, node.flex_shrink) = (side, side, 0.0);
    }
}
