//! Icons, faces and sample tiles, each resampled to the pixels that it covers.

use bevy::{platform::collections::HashMap, prelude::*};

use super::WindowLayout;
use crate::{
    app::old::{
        Flow,
        core::assets::Sheets,
        view::{
            Tile,
            resample::{TILE_EDGES, resample},
        },
    },
    settings::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_pictures.after(Flow::Draw).run_if(resource_exists::<Sheets>));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(ImageNode)]
pub enum Picture {
    Icon(Icon),
    /// An icon of this many logical pixels.
    Badge(Icon, u16),
    Face(Mood),
    Tile(Theme, Tile),
}

/// In the order of `assets/art/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Check,
    Open,
    Hint,
    Menu,
    Undo,
    Redo,
    Close,
    Previous,
    StepBack,
    StepForward,
    Remark,
    Repeat,
    Calendar,
    Chart,
    Share,
    Mine,
}

/// In the order of `assets/art/faces.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Tense,
    Won,
    Lost,
}

impl Picture {
    /// In logical pixels.
    pub fn side(self) -> f32 {
        match self {
            Self::Icon(_) => 24.0,
            Self::Badge(_, side) => side.max(1).into(),
            Self::Face(_) | Self::Tile(..) => 36.0,
        }
    }
}

fn fill_pictures(
    mut pictures: Query<(&Picture, &mut ImageNode, &mut Node), Changed<Picture>>,
    layout: Res<WindowLayout>,
    sheets: Res<Sheets>,
    mut images: ResMut<Assets<Image>>,
    mut made: Local<HashMap<(Picture, u32), Handle<Image>>>,
) {
    for (&picture, mut image, mut node) in &mut pictures {
        let pixels = (picture.side() * layout.scale).round();
        let (sheet, index, edges) = match picture {
            Picture::Icon(icon) | Picture::Badge(icon, _) => (&sheets.icons, icon as u32, &[][..]),
            Picture::Face(mood) => (&sheets.faces, mood as u32, &[][..]),
            Picture::Tile(theme, Tile(index)) => {
                (sheets.tiles(theme), index.into(), &TILE_EDGES[..])
            }
        };
        let handle = made.entry((picture, pixels as u32)).or_insert_with(|| {
            let sized = images
                .get(sheet)
                .map(|sheet| resample(sheet, index..index + 1, pixels as u32, edges));
            images.add(sized.unwrap_or_default())
        });
        image.image = handle.clone();
        let side = px(pixels / layout.scale);
        (node.width, node.height, node.flex_shrink) = (side, side, 0.0);
    }
}
