//! How sentences about cells are worded for this player.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        board::Viewport,
        core::{Localization, Preferences},
        game::Replay,
        input::{Focus, TouchMode},
    },
    solver::explanation::{Naming, Voice},
};

#[derive(SystemParam)]
pub struct Voices<'w, 's> {
    pub words: Res<'w, Localization>,
    viewport: Res<'w, Viewport>,
    preferences: Res<'w, Preferences>,
    touch: Res<'w, TouchMode>,
    focus: Focus<'w, 's>,
    replay: Option<Res<'w, Replay>>,
}

impl Voices<'_, '_> {
    pub fn drawn(&self) -> Voice<'_> {
        let pointer = match self.preferences.click_chords {
            _ if self.replay.is_some() => "none",
            _ if self.focus.is_visible() => "keys",
            _ if self.touch.in_use => "touch",
            true => "mouse",
            false => "both",
        };
        Voice { words: &self.words, naming: Naming::Drawn, pointer }
    }

    /// For a screen reader.
    pub fn spoken(&self) -> Voice<'_> {
        let naming = Naming::Spoken { transposed: self.viewport.is_transposed() };
        Voice { naming, ..self.drawn() }
    }
}
