//! Keeps Bevy's `InputFocus` on a control that is on the screen.

use bevy::{
    a11y::AccessibilitySystems,
    input_focus::{FocusCause, InputFocus, InputFocusSystems, tab_navigation::TabIndex},
    platform::collections::HashMap,
    prelude::*,
    text::{EditableText, TextEdit},
    ui::UiSystems,
};

use super::Controls;
use crate::app::core::{Navigation, Pacing, Screen, is_loaded};

pub(super) fn plugin(app: &mut App) {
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

/// Bevy's tab navigation does not look at whether a node is shown.
fn skip_hidden_controls(mut controls: Query<(&ComputedNode, &mut TabIndex)>) {
    for (node, mut index) in &mut controls {
        index.set_if_neq(TabIndex(if node.is_empty() { -1 } else { 0 }));
    }
}

fn keep_focus_on_screen(
    controls: Controls,
    mut stops: Query<(Has<NeverFocusedFirst>, Option<&mut EditableText>), With<TabIndex>>,
    screen: Res<State<Screen>>,
    navigation: Res<Navigation>,
    mut focus: ResMut<InputFocus>,
    mut pacing: ResMut<Pacing>,
    // Going back to a page spawns it anew, so its control is remembered by its place in the order.
    mut left_at: Local<HashMap<Screen, usize>>,
) {
    left_at.retain(|&page, _| page.is_page() && navigation.is_open(page));
    let all: Vec<_> = controls.in_order().filter(|&entity| stops.contains(entity)).collect();
    let current = all.iter().position(|&entity| Some(entity) == focus.get());
    if let Some(index) = current.filter(|_| !screen.is_changed()) {
        left_at.insert(**screen, index);
        return;
    }

    let remembered = left_at.get(&**screen).and_then(|&index| all.get(index));
    let first = all.iter().find(|&&entity| matches!(stops.get(entity), Ok((false, _))));
    if let Some(&entity) = remembered.or(first).or(all.first()) {
        focus.set(entity, FocusCause::Navigated);
        if let Ok((_, Some(mut field))) = stops.get_mut(entity) {
            field.queue_edit(TextEdit::SelectAll);
        }
        pacing.draw_again();
    }
}
