//! The pictures, fonts and sounds, embedded so that the game runs from any folder.

use std::path::{Path, PathBuf};

use bevy::{
    asset::{RenderAssetUsages, UntypedAssetLoadFailedEvent, io::embedded::EmbeddedAssetRegistry},
    prelude::*,
};
use bevy_asset_loader::prelude::*;

use super::{Clip, GameState, Pacing};
use crate::settings::Theme;

pub(super) fn plugin(app: &mut App) {
    // Bevy's `embedded_asset!` takes only files that lie beside the source.
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    macro_rules! embed {
        ($($path:literal),*) => {$(
            let bytes: &[u8] = include_bytes!(concat!("../../../assets/", $path));
            registry.insert_asset(PathBuf::new(), Path::new($path), bytes);
        )*};
    }
    embed!("sheets/light.png", "sheets/dark.png", "sheets/classic.png", "sheets/high-contrast.png");
    embed!("sheets/icons.png", "sheets/faces.png", "sheets/digits.png", "sheets/odds.png");
    embed!("sheets/marks.png");
    embed!("fonts/NotoSansSC-Medium.otf", "fonts/NotoSansSC-Bold.otf");
    embed!("sounds/open.wav", "sounds/chord.wav", "sounds/flag.wav", "sounds/unflag.wav");
    embed!("sounds/flood-small.wav", "sounds/flood-medium.wav", "sounds/flood-large.wav");
    embed!("sounds/win.wav", "sounds/loss.wav");

    app.add_loading_state(
        LoadingState::new(GameState::Loading)
            .load_collection::<Sheets>()
            .load_collection::<Fonts>()
            .load_collection::<Sounds>()
            .continue_to_state(GameState::Restarting)
            .on_failure_continue_to_state(GameState::Failed),
    );
    app.init_resource::<LoadFailure>();
    app.add_systems(Startup, decode_sheets_early);
    app.add_systems(
        Update,
        (watch_loading, keep_sheets_off_the_gpu).run_if(in_state(GameState::Loading)),
    );
}

/// Each sheet is a column of square pictures.
#[derive(AssetCollection, Resource)]
pub struct Sheets {
    #[asset(path = "embedded://sheets/light.png")]
    light: Handle<Image>,
    #[asset(path = "embedded://sheets/dark.png")]
    dark: Handle<Image>,
    #[asset(path = "embedded://sheets/classic.png")]
    classic: Handle<Image>,
    #[asset(path = "embedded://sheets/high-contrast.png")]
    high_contrast: Handle<Image>,
    #[asset(path = "embedded://sheets/icons.png")]
    pub icons: Handle<Image>,
    #[asset(path = "embedded://sheets/faces.png")]
    pub faces: Handle<Image>,
    #[asset(path = "embedded://sheets/digits.png")]
    pub digits: Handle<Image>,
    #[asset(path = "embedded://sheets/odds.png")]
    pub odds: Handle<Image>,
    #[asset(path = "embedded://sheets/marks.png")]
    pub marks: Handle<Image>,
}

impl Sheets {
    pub fn tiles(&self, theme: Theme) -> &Handle<Image> {
        match theme {
            Theme::Light => &self.light,
            Theme::Dark => &self.dark,
            Theme::Classic => &self.classic,
            Theme::HighContrast => &self.high_contrast,
        }
    }
}

#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "embedded://fonts/NotoSansSC-Medium.otf")]
    pub regular: Handle<Font>,
    #[asset(path = "embedded://fonts/NotoSansSC-Bold.otf")]
    pub bold: Handle<Font>,
}

#[derive(AssetCollection, Resource)]
pub struct Sounds {
    #[asset(path = "embedded://sounds/open.wav")]
    pub open: Handle<Clip>,
    #[asset(path = "embedded://sounds/chord.wav")]
    pub chord: Handle<Clip>,
    #[asset(path = "embedded://sounds/flood-small.wav")]
    pub flood_small: Handle<Clip>,
    #[asset(path = "embedded://sounds/flood-medium.wav")]
    pub flood_medium: Handle<Clip>,
    #[asset(path = "embedded://sounds/flood-large.wav")]
    pub flood_large: Handle<Clip>,
    #[asset(path = "embedded://sounds/flag.wav")]
    pub flag: Handle<Clip>,
    #[asset(path = "embedded://sounds/unflag.wav")]
    pub unflag: Handle<Clip>,
    #[asset(path = "embedded://sounds/win.wav")]
    pub win: Handle<Clip>,
    #[asset(path = "embedded://sounds/loss.wav")]
    pub loss: Handle<Clip>,
}

/// What to tell the player in [`GameState::Failed`].
#[derive(Resource, Default)]
pub struct LoadFailure(pub String);

/// The loading state asks for them only after the first frame, which is slow and leaves a core idle.
fn decode_sheets_early(world: &mut World, mut kept: Local<Vec<UntypedHandle>>) {
    *kept = Sheets::load(world);
}

fn watch_loading(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut message: ResMut<LoadFailure>,
    mut pacing: ResMut<Pacing>,
) {
    // A finished load does not wake the event loop.
    pacing.draw_again();
    if let Some(UntypedAssetLoadFailedEvent { path, error, .. }) = failures.read().last() {
        message.0 = format!(
            "cannot load {}: {error}\nThis copy of the game is damaged. Install it again.",
            path.path().display()
        );
    }
}

/// Only resampled pictures are drawn, and a whole sheet is taller than WebGL has to allow.
fn keep_sheets_off_the_gpu(mut images: ResMut<Assets<Image>>, server: Res<AssetServer>) {
    let sheets: Vec<_> = images.ids().filter(|&id| server.get_path(id).is_some()).collect();
    for id in sheets {
        if let Some(sheet) = images.get_mut_untracked(id) {
            sheet.asset_usage = RenderAssetUsages::MAIN_WORLD;
        }
    }
}
