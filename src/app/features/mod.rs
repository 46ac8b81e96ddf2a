//! Each feature is one folder with its own events, systems, controls and keys. None imports another,
//! and nothing else imports any, so deleting one takes its folder and its two lines here.

pub mod daily;
pub mod details;
pub mod difficulty;
pub mod effects;
pub mod guesses;
pub mod help;
pub mod hints;
pub mod last_flag;
pub mod learn;
pub mod odds;
pub mod pencil;
pub mod replay;
pub mod settings;
pub mod share;
pub mod statistics;
pub mod tutorial;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(hints::plugin);
    app.add_plugins(odds::plugin);
    app.add_plugins(difficulty::plugin);
    app.add_plugins(replay::plugin);
    app.add_plugins(details::plugin);
    app.add_plugins(last_flag::plugin);
    app.add_plugins(daily::plugin);
    app.add_plugins(statistics::plugin);
    app.add_plugins(share::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(help::plugin);
    app.add_plugins(learn::plugin);
    app.add_plugins(tutorial::plugin);
    app.add_plugins(guesses::plugin);
    app.add_plugins(pencil::plugin);
    app.add_plugins(effects::plugin);
}
