//! The game for a screen reader: what is said, and the controls that it can work.

mod narration;
mod tree;

use bevy::prelude::*;
pub use narration::Question;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>();
    app.add_plugins((narration::plugin, tree::plugin));
}

/// The latest announcement. It counts as changed each time, even if the words are the same.
#[derive(Resource, Default)]
pub struct Speech(pub String);
