//! A sound as an asset. Bevy's audio needs ALSA's headers to build on Linux, so the game has its own.

use std::{sync::Arc, time::Duration};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};
use hound::WavReader;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Clip>();
    app.register_asset_loader(WavLoader);
}

/// One channel of samples from -1 to 1.
#[derive(Asset, TypePath, Clone, PartialEq)]
pub struct Clip {
    pub samples: Arc<[f32]>,
    /// Samples a second.
    pub rate: u32,
}

impl Clip {
    pub fn length(&self) -> Duration {
        Duration::from_secs(self.samples.len() as u64) / self.rate
    }
}

/// Reads the 16-bit mono files that `assets/build` writes.
#[derive(TypePath)]
struct WavLoader;

impl AssetLoader for WavLoader {
    type Asset = Clip;
    type Settings = ();
    type Error = hound::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> hound::Result<Clip> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let wav = WavReader::new(&bytes[..])?;
        let rate = wav.spec().sample_rate;
        let samples = wav.into_samples::<i16>().map(|sample| Ok(f32::from(sample?) / 32768.0));
        Ok(Clip { samples: samples.collect::<hound::Result<_>>()?, rate })
    }

    fn extensions(&self) -> &[&str] {
        &["wav"]
    }
}
