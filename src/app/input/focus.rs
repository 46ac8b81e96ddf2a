//! Moves Bevy's `InputFocus` by its tab and directional navigation, and says when it can be seen.
//!
//! Those are called from our bindings, not from `TabNavigationPlugin`, so that a Tab takes effect
//! between the keys before and after it.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::Key,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::{AutoNavigationConfig, DirectionalNavigationPlugin},
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    text::{EditableText, TextEdit},
    ui::auto_directional_navigation::AutoDirectionalNavigator,
};

use super::{AddBinding, Binding, Minefield, Scope, Shortcut, bindings::arrows, view::NOTCH};
use crate::app::{
    core::{Navigation, Preferences},
    widgets::ScrollPage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin);
    // Only what overlaps the focus's own row or column counts, or Down can jump to another column.
    app.insert_resource(AutoNavigationConfig { min_alignment_factor: 0.01, ..default() });
    app.init_resource::<MouseLeads>();
    app.add_observer(tab);
    app.add_observer(move_toward);
    app.add_observer(show_focus);
    app.add_observer(show_focus_on_page);
    app.add_observer(yield_to_pointer);
    app.add_binding(
        Binding::navigation("key-tab", Scope::Anywhere)
            .on(Key::Tab, Tab(NavAction::Next))
            .on(Shortcut::shift(Key::Tab), Tab(NavAction::Previous))
            .on_directions(arrows(), Shortcut::from, MoveToward),
    );
    app.add_binding(
        Binding::navigation("key-scroll", Scope::Anywhere)
            .on(Key::PageUp, ScrollPage::Views(-1.0))
            .on(Key::PageDown, ScrollPage::Views(1.0))
            .on(Key::Home, ScrollPage::Pixels(f32::MIN))
            .on(Key::End, ScrollPage::Pixels(f32::MAX)),
    );
}

/// Enter works this control even if the focus could not be seen, as there is no doubt what it does.
#[derive(Component)]
pub struct ActsWhenUnseen;

/// The mouse has moved since a key last moved the cursor.
#[derive(Resource, Default)]
pub(super) struct MouseLeads(pub bool);

/// What has the keyboard.
#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: Res<'w, InputFocus>,
    visible: Res<'w, InputFocusVisible>,
    kinds: Query<'w, 's, (Has<Minefield>, Has<EditableText>)>,
    mouse_leads: Res<'w, MouseLeads>,
    preferences: Res<'w, Preferences>,
}

impl Focus<'_, '_> {
    pub fn entity(&self) -> Option<Entity> {
        self.focus.get()
    }

    /// The keyboard was used more recently than a pointer.
    pub fn is_visible(&self) -> bool {
        self.visible.0
    }

    pub fn is_on_minefield(&self) -> bool {
        self.entity().is_some_and(|entity| matches!(self.kinds.get(entity), Ok((true, _))))
    }

    pub fn is_on_field(&self) -> bool {
        self.entity().is_some_and(|entity| matches!(self.kinds.get(entity), Ok((_, true))))
    }

    /// Keys for a cell act on the one under the mouse, and not at the cursor.
    pub fn is_at_pointer(&self) -> bool {
        self.preferences.keys_at_pointer && self.mouse_leads.0
    }

    pub fn shows_cursor(&self) -> bool {
        self.is_visible() && self.is_on_minefield() && !self.is_at_pointer()
    }
}

#[derive(Event, Clone)]
struct Tab(NavAction);

#[derive(Event, Clone)]
struct MoveToward(IVec2);

#[derive(Event)]
pub(super) struct ShowFocus;

/// A page that a key opens will be worked by keys.
#[derive(Event)]
pub(super) struct ShowFocusOnPage;

#[derive(Event)]
pub(super) struct PointerUsed;

fn tab(tab: On<Tab>, tabs: TabNavigation, mut focus: ResMut<InputFocus>, mut commands: Commands) {
    if let Ok(next) = tabs.navigate(&focus, tab.0) {
        focus.set(next, FocusCause::Navigated);
        commands.run_system_cached(arrive);
    }
}

fn move_toward(
    step: On<MoveToward>,
    mut navigator: AutoDirectionalNavigator,
    mut commands: Commands,
) {
    let direction = match step.0 {
        IVec2::NEG_X => CompassOctant::West,
        IVec2::X => CompassOctant::East,
        IVec2::NEG_Y => CompassOctant::North,
        _ => CompassOctant::South,
    };
    match navigator.navigate(direction) {
        Ok(_) => commands.run_system_cached(arrive),
        // Past the last control there may still be text to read.
        Err(_) => commands.trigger(ScrollPage::Pixels(step.0.y as f32 * NOTCH)),
    }
}

/// A key has moved the focus. In a field, what is typed next replaces what is there.
fn arrive(
    focus: Res<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut fields: Query<&mut EditableText>,
) {
    visible.0 = true;
    if let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        field.queue_edit(TextEdit::SelectAll);
    }
}

fn show_focus(_: On<ShowFocus>, mut visible: ResMut<InputFocusVisible>) {
    visible.0 = true;
}

fn show_focus_on_page(
    _: On<ShowFocusOnPage>,
    navigation: Res<Navigation>,
    mut visible: ResMut<InputFocusVisible>,
) {
    if navigation.current().is_page() {
        visible.0 = true;
    }
}

/// Beside the board the focus goes back to the cells, so that no later key works a button that the
/// player has forgotten.
fn yield_to_pointer(
    _: On<PointerUsed>,
    minefield: Single<(Entity, &ComputedNode), With<Minefield>>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    visible.0 = false;
    let (minefield, node) = *minefield;
    if !node.is_empty() && focus.get() != Some(minefield) {
        focus.set(minefield, FocusCause::Pressed);
    }
}
