//! Sound on Linux, by PulseAudio's protocol. PipeWire serves it too, and it links no library.

use std::{fs, os::unix::net::UnixStream};

use pulseaudio::{
    AsPlaybackSource, Client, ClientError, PlaybackStream,
    protocol::{
        ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    },
};

use super::mixer::Mixer;

const RATE: u32 = 48_000;
/// What the server is asked to hold, which is how late a sound is. Its default is two seconds.
const BUFFER_MS: u32 = 30;
const COOKIE_BYTES: usize = 256;

/// The connection is kept between streams: it costs nothing while it is quiet.
#[derive(Default)]
pub struct Output(Option<Client>);

impl Output {
    /// The mixer is heard until the stream is dropped.
    pub fn open(&mut self, mixer: Mixer) -> Result<PlaybackStream, ClientError> {
        // That fails if the server has been restarted.
        if let Some(Ok(stream)) = self.0.as_ref().map(|client| play(client, mixer.clone())) {
            return Ok(stream);
        }
        self.0 = None;
        play(self.0.insert(connect()?), mixer)
    }
}

/// A server admits its own user with any cookie, but hangs up on one of the wrong length.
/// `Client::from_env` sends an empty one where no other program has made the file yet.
fn connect() -> Result<Client, ClientError> {
    let socket = pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?;
    let stored = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let mut cookie = stored.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    Client::new_unix(c"Minesweeper", UnixStream::connect(socket)?, Some(cookie))
}

fn play(client: &Client, mixer: Mixer) -> Result<PlaybackStream, ClientError> {
    let target_length = RATE / 1000 * BUFFER_MS * size_of::<f32>() as u32;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let source = move |bytes: &mut [u8]| {
        let frames = bytes.as_chunks_mut().0.iter_mut();
        mixer.fill(RATE, frames, |frame, sample| *frame = sample.to_le_bytes());
        bytes.len()
    };
    pollster::block_on(client.create_playback_stream(params, source.as_playback_source()))
}
