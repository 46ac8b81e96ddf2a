//! The Learn page: each pattern with its picture, its drills and how they have gone, and the
//! mistakes of the player's own games.

mod diagram;
mod drill;
mod drill_status;
mod mistakes;
mod mistakes_page;
mod next_step;
mod overview;
mod pattern;
mod retry;

use bevy::prelude::*;
pub use diagram::diagram_rows;
pub use drill::{ActiveDrill, StartDrill};
pub use mistakes::Mistakes;
pub use pattern::OpenPattern;

use crate::{
    app::{
        core::{Localization, OpenScreen, Screen},
        widgets::{Icon, InSlot, Slot, menu_entry},
    },
    record::learning::Skill,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((overview::plugin, pattern::plugin, drill::plugin, drill_status::plugin));
    app.add_plugins((mistakes::plugin, mistakes_page::plugin, retry::plugin, next_step::plugin));
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
}

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Book, "learn", (), OpenScreen(Screen::Learn));
    commands.spawn((InSlot(Slot::MenuPages, 5), entry));
}

/// "17 of 20 right · 3.2 s".
fn standing(skill: &Skill, words: &Localization) -> String {
    if skill.tries == 0 {
        return words.get("learn-untried");
    }
    let right =
        words.with("learn-right", [("right", skill.right().into()), ("tries", skill.tries.into())]);
    let speed = skill.usual_ms().map(|ms| words.with("seconds", [("seconds", tenths(ms).into())]));
    [right].into_iter().chain(speed).collect::<Vec<_>>().join(" · ")
}

fn tenths(ms: u32) -> String {
    format!("{:.1}", f64::from(ms) / 1000.0)
}
