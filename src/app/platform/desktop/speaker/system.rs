//! Sound on Windows and macOS.

use std::error::Error;

use cpal::{
    Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::mixer::Mixer;

#[derive(Default)]
pub struct Output(Option<cpal::Host>);

impl Output {
    /// The mixer is heard until the stream is dropped. Both systems mix in `f32`.
    pub fn open(&mut self, mixer: Mixer) -> Result<Stream, Box<dyn Error>> {
        let host = self.0.get_or_insert_with(cpal::default_host);
        let device = host.default_output_device().ok_or("there is no output device")?;
        let config: StreamConfig = device.default_output_config()?.into();
        let (rate, channels) = (config.sample_rate, config.channels.into());
        let fill = move |samples: &mut [f32], _: &_| {
            mixer.fill(rate, samples.chunks_mut(channels), <[f32]>::fill);
        };
        // A stream that fails falls silent, and the next is opened on whatever device there is then.
        let stream = device.build_output_stream(config, fill, |_| {}, None)?;
        stream.play()?;
        Ok(stream)
    }
}
