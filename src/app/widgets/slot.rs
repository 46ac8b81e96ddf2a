//! Places where a feature can add its controls to a screen that it does not own.

use bevy::prelude::*;

use crate::app::core::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_slots.in_set(AppSystems::UpdateUi));
}

/// The owner of a screen puts one on each of these containers.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// These exist from `ON_LOADED`.
    HeaderStart,
    HeaderTools,
    /// It has room only while `PanelWanted` says so.
    Panel,
    /// Shown in place of the status, while that has `Arrangement::Controls`.
    Footer,
    /// These exist from `OnEnter(Screen::Menu)`: what acts on the game, and what opens a page.
    MenuGame,
    MenuPages,
    /// It exists from `OnEnter(Screen::Settings)`.
    SettingsSound,
    /// It exists from `OnEnter(Screen::Help)`, above the rules.
    HelpStart,
}

/// Makes an entity a child of the slot. Children are in the order of the number, lowest first.
#[derive(Component)]
pub struct InSlot(pub Slot, pub u8);

fn fill_slots(
    slots: Query<(Entity, &Slot)>,
    entries: Query<(Entity, Ref<InSlot>)>,
    mut commands: Commands,
) {
    for (parent, &slot) in &slots {
        let mut entries: Vec<_> = entries.iter().filter(|(_, place)| place.0 == slot).collect();
        if entries.iter().any(|(_, place)| place.is_added()) {
            entries.sort_by_key(|(_, place)| place.1);
            let children: Vec<_> = entries.into_iter().map(|(entity, _)| entity).collect();
            commands.entity(parent).replace_children(&children);
        }
    }
}
