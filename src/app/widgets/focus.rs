//! Keeps Bevy's `InputFocus` on a control that is on the screen.

use bevy::{
    a11y::AccessibilitySystems,
    input_focus::{FocusCause, InputFocus, InputFocusSystems, tab_navigation::TabIndex},
    platform::collections::HashMap,
    prelude::*,
    text::{EditableText, TextEdit},
    ui::{InteractionDisabled, UiSystems, auto_directional_navigation::AutoDirectionalNavigation},
};

use bevy_ui_widgets::Activate;

use super::{Controls, set_marker};
use crate::app::core::{Navigation, Pacing, Screen, is_loaded};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FocusMemory>();
    app.add_observer(remember_control);
    app.add_systems(
        PostUpdate,
        (skip_hidden_controls, keep_focus_on_screen)
            .chain()
            .run_if(is_loaded)
            .after(UiSystems::Layout)
            .before(InputFocusSystems::FocusChangeEvents)
            .before(AccessibilitySystems::Update),
    );
}

/// A screen does not open with the focus here, unless it has no other control.
#[derive(Component)]
pub struct NeverFocusedFirst;

/// The control by which each open page was left. Going back spawns the page anew, so the control is
/// known by its place in reading order.
#[derive(Resource, Default, Deref, DerefMut)]
struct FocusMemory(HashMap<Screen, usize>);

fn remember_control(
    activate: On<Activate>,
    controls: Controls,
    screen: Res<State<Screen>>,
    mut memory: ResMut<FocusMemory>,
) {
    if let Some(place) = controls.in_order().position(|entity| entity == activate.entity) {
        memory.insert(**screen, place);
    }
}

/// Bevy's navigation would stop at controls that are hidden or inert.
fn skip_hidden_controls(
    controls: Controls,
    mut stops: Query<(Entity, &mut TabIndex, Has<AutoDirectionalNavigation>)>,
    mut commands: Commands,
) {
    for (entity, mut index, takes_arrows) in &mut stops {
        let is_usable = controls.rect(entity).is_some();
        index.set_if_neq(TabIndex(if is_usable { 0 } else { -1 }));
        set_marker::<AutoDirectionalNavigation>(commands.entity(entity), takes_arrows, is_usable);
    }
}

fn keep_focus_on_screen(
    controls: Controls,
    mut stops: Query<Option<&mut EditableText>, With<TabIndex>>,
    passed_over: Query<(), Or<(With<NeverFocusedFirst>, With<InteractionDisabled>)>>,
    (screen, navigation): (Res<State<Screen>>, Res<Navigation>),
    mut focus: ResMut<InputFocus>,
    mut pacing: ResMut<Pacing>,
    mut memory: ResMut<FocusMemory>,
) {
    memory.retain(|&page, _| page.is_page() && navigation.is_open(page));
    let is_on_screen = focus.get().is_some_and(|entity| controls.rect(entity).is_some());
    if is_on_screen && !screen.is_changed() {
        return;
    }

    let remembered = memory.get(&**screen).and_then(|&place| controls.in_order().nth(place));
    let first =
        controls.in_order().find(|&entity| stops.contains(entity) && !passed_over.contains(entity));
    let mut candidates = remembered.into_iter().chain(first).chain(controls.in_order());
    let chosen = candidates.find(|&entity| stops.contains(entity));
    if let Some(entity) = chosen {
        focus.set(entity, FocusCause::Navigated);
        if let Ok(Some(mut field)) = stops.get_mut(entity) {
            field.queue_edit(TextEdit::SelectAll);
        }
        pacing.draw_again();
    }
}
