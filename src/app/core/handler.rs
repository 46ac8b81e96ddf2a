//! What a button or a key does.

use std::sync::Arc;

use bevy::prelude::*;

/// An event to trigger, of any type. A button and its key share the event and so the observer.
///
/// Any `Event` that is `Clone` converts into one: `button("undo", Undo)`.
#[derive(Component, Clone)]
pub struct Handler(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl Handler {
    pub fn run(&self, commands: &mut Commands) {
        (self.0)(commands);
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for Handler {
    fn from(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }
}
