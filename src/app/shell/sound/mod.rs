//! Chooses a sound for each move. The platform plays it.

mod controls;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, Clip, Clock, Preferences, SettingChanged, assets::Sounds},
        game::BoardChanged,
    },
    rules::{Mark, Move, Status},
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(controls::plugin);
    app.init_resource::<NextCue>();
    app.add_observer(cue_move);
    app.add_observer(cue_sample);
    app.add_systems(Update, play_cue.in_set(AppSystems::PlaySounds));
}

/// How many sounds can play at once. None is louder than a third of full scale, so they never clip.
pub const VOICES: usize = 3;

/// Plays a clip at once, in place of whatever that voice is playing.
#[derive(Event, Clone)]
pub struct PlaySound {
    pub clip: Clip,
    pub voice: usize,
    pub gain: f32,
}

/// Of those that fall in one frame, the one that comes last here is played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cue {
    Open,
    Unflag,
    Flag,
    Chord,
    SmallFlood,
    MediumFlood,
    LargeFlood,
    Loss,
    Win,
}

impl Cue {
    fn of(changed: &BoardChanged) -> Self {
        match (changed.status, changed.action, changed.opened()) {
            (Status::Won, ..) => Self::Win,
            (Status::Lost(_), ..) => Self::Loss,
            (_, Move::Mark(_, Mark::Flag), _) => Self::Flag,
            (_, Move::Mark(..), _) => Self::Unflag,
            (_, Move::Chord(_), _) if changed.waves().count() == 1 => Self::Chord,
            (.., ..=1) => Self::Open,
            (.., 2..=15) => Self::SmallFlood,
            (.., 16..=50) => Self::MediumFlood,
            _ => Self::LargeFlood,
        }
    }

    fn clip(self, sounds: &Sounds) -> &Handle<Clip> {
        match self {
            Self::Open => &sounds.open,
            Self::Unflag => &sounds.unflag,
            Self::Flag => &sounds.flag,
            Self::Chord => &sounds.chord,
            Self::SmallFlood => &sounds.flood_small,
            Self::MediumFlood => &sounds.flood_medium,
            Self::LargeFlood => &sounds.flood_large,
            Self::Loss => &sounds.loss,
            Self::Win => &sounds.win,
        }
    }
}

#[derive(Resource, Default)]
struct NextCue(Option<Cue>);

fn cue_move(changed: On<BoardChanged>, mut next: ResMut<NextCue>) {
    if changed.is_noticeable() {
        next.0 = next.0.max(Some(Cue::of(&changed)));
    }
}

/// Lets the player hear what they have set.
fn cue_sample(changed: On<SettingChanged>, mut next: ResMut<NextCue>) {
    if matches!(changed.0, Choice::Sound(true) | Choice::Volume(_)) {
        next.0 = Some(Cue::SmallFlood);
    }
}

fn play_cue(
    mut next: ResMut<NextCue>,
    preferences: Res<Preferences>,
    sounds: Res<Sounds>,
    clips: Res<Assets<Clip>>,
    clock: Res<Clock>,
    mut busy_until: Local<[Duration; VOICES]>,
    mut commands: Commands,
) {
    let cue = next.0.take().filter(|_| preferences.sound);
    let Some(clip) = cue.and_then(|cue| clips.get(cue.clip(&sounds))) else { return };
    // If all voices are busy, the one that is nearest its end is the least missed.
    let voice = (0..VOICES).min_by_key(|&voice| busy_until[voice]).unwrap_or_default();
    busy_until[voice] = clock.now() + clip.length();
    // The square makes equal steps of the volume sound about equal.
    let gain = (f32::from(preferences.volume.min(100)) / 100.0).powi(2);
    commands.trigger(PlaySound { clip: clip.clone(), voice, gain });
}
