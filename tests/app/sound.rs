//! Which sound each move makes, and what a real sound server receives.

use std::{
    fs,
    process::{Command, Stdio},
};

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        core::{Clip, assets::Sounds},
        shell::{PlaySound, VOICES},
    },
    rules::Ending,
};
use tempfile::tempdir;
use winit::keyboard::ModifiersState;

use crate::{
    display::{Display, Running, eventually},
    harness::Harness,
    support::*,
};

#[derive(Resource, Default)]
struct Heard(Vec<PlaySound>);

fn listening() -> Harness {
    let mut game = Harness::new("");
    game.app.init_resource::<Heard>();
    game.app
        .add_observer(|sound: On<PlaySound>, mut heard: ResMut<Heard>| heard.0.push(sound.clone()));
    game
}

impl Harness {
    fn take_sounds(&mut self) -> Vec<PlaySound> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    /// The names of the files that have been played since the last call.
    fn heard(&mut self) -> Vec<String> {
        let sounds = self.take_sounds();
        let name = |sound: PlaySound| {
            let (id, _) = self.get::<Assets<Clip>>().iter().find(|it| *it.1 == sound.clip).unwrap();
            let path = self.get::<AssetServer>().get_path(id).unwrap();
            path.path().file_stem().unwrap().to_string_lossy().into()
        };
        sounds.into_iter().map(name).collect()
    }
}

#[test]
fn each_move_has_its_sound_in_play_and_in_a_replay() {
    let mut game = listening();
    game.start(game_with(5, 3, &[(0, 0), (2, 2), (4, 0)], Ending::Classic));
    game.open(at(1, 0)).wait(1.0).flag(at(4, 2)).wait(1.0).flag(at(4, 2)).wait(1.0);
    // The first click on the number does nothing, and so is silent.
    game.open(at(1, 0)).wait(1.0).flag(at(0, 0)).wait(1.0).open(at(1, 0)).wait(1.0).open(at(4, 0));
    let played = game.heard();
    assert_eq!(played, ["open", "flag", "unflag", "flag", "flood-small", "loss"]);

    game.keys("v").settle();
    (0..14).for_each(|_| _ = game.wait(0.5));
    assert_eq!(game.heard(), played);
    assert!(
        game.key(Key::Home).key(Key::End).key(Key::Escape).heard().is_empty(),
        "seeks are silent"
    );

    game.start(game_with(3, 2, &[(0, 0), (2, 1)], Ending::Classic));
    game.open(at(0, 1)).flag(at(0, 0)).open(at(0, 1)).open(at(2, 0));
    assert_eq!(game.heard(), ["open", "flag", "chord", "win"]);
}

#[test]
fn a_flood_sounds_larger_as_it_grows() {
    let mut game = listening();
    for (width, name) in [(10, "flood-small"), (30, "flood-medium"), (90, "flood-large")] {
        game.start(game_with(width, 1, &[(1, 0)], Ending::Classic));
        assert_eq!(game.open(at(width / 2, 0)).heard(), [name]);
    }
}

#[test]
fn no_mix_of_sounds_can_clip_and_a_short_one_does_not_cut_an_ending() {
    let mut game = listening();
    let samples = game.get::<Assets<Clip>>().iter().flat_map(|(_, clip)| clip.samples.iter());
    assert!(samples.fold(0.0, |peak, sample| sample.abs().max(peak)) * (VOICES as f32) < 1.0);

    game.open(at(5, 5)).lose().key(Key::F2);
    (0..8).for_each(|x| _ = game.flag(at(x, 0)).wait(0.02));
    let sounds = game.take_sounds();
    assert!(sounds[1].clip == *game.get::<Assets<Clip>>().get(&game.get::<Sounds>().loss).unwrap());
    assert!(sounds[2..].iter().all(|it| it.voice < VOICES && it.voice != sounds[1].voice));
}

#[test]
fn the_menu_has_the_volume_and_the_mute_and_both_are_kept() {
    let mut game = listening();
    let usual = game.flag(at(0, 0)).take_sounds()[0].gain;
    let sample = game.press("Menu").press("Quieter").take_sounds()[0].gain;
    assert!(0.0 < sample && sample < usual);
    assert!(game.press("Sound effects").leave_pages().open(at(5, 5)).heard().is_empty());
    game.holding(ModifiersState::SHIFT, |game| game.keys("M")).assert_shows("Sound is on.");
    assert_eq!(game.take_sounds()[0].gain, sample);
    game.lose().holding(ModifiersState::SHIFT, |game| game.keys("M")).assert_shows("Why?");
    game.relaunch("").press("Menu").assert_shows("60%");
}

#[test]
fn louder_ends_the_mute() {
    let mut game = listening();
    game.press("Menu").press("Sound effects").press("Louder").leave_pages().take_sounds();
    assert!(!game.open(at(5, 5)).heard().is_empty());
}

/// Leaves the recording in the target folder as `tmp/burst.f32`: mono, 48 kHz.
#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_burst_in_a_real_window_is_played_unclipped_and_then_the_device_is_let_go() {
    const CLICKS: usize = 20;
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let pulse = |program, args: &str| {
        let mut command = Command::new(program);
        command
            .args(args.split(' '))
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("HOME", folder.path());
        command.env_remove("PULSE_SERVER").stderr(Stdio::null());
        command
    };
    let mut server = pulse("pulseaudio", "-n --exit-idle-time=-1 -L module-null-sink");
    server.args(["-L", "module-native-protocol-unix"]);
    let _server = Running(server.spawn().expect("PulseAudio is installed"));
    let streams = || pulse("pactl", "list short sink-inputs").output().unwrap();
    eventually("the server answers", || streams().status.success());
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/burst.f32");
    let mut record = pulse(
        "parec",
        "-d null.monitor --format=float32le --channels=1 --rate=48000 --latency-msec=20",
    );
    let recorder = Running(record.stdout(fs::File::create(path).unwrap()).spawn().unwrap());

    let _game = display.launch(folder.path(), "", 1.0);
    eventually("the board is drawn", || {
        let [red, _, blue] = display.screenshot().rgb(uvec2(420, 300));
        blue > red.saturating_add(40)
    });
    display.xdotool(&format!("mousemove 420 300 click --repeat {CLICKS} --delay 50 3"));
    eventually("a stream opens", || !streams().stdout.is_empty());
    eventually("the stream closes", || streams().stdout.is_empty());
    drop(recorder);

    let bytes = fs::read(path).unwrap();
    let levels: Vec<_> =
        bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it).abs()).collect();
    let peak = levels.iter().copied().fold(0.0, f32::max);
    assert!((0.05..1.0).contains(&peak), "the peak is {peak}");
}
