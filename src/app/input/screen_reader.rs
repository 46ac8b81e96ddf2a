//! Obeys a screen reader's requests to focus or to work a control.

use accesskit::{Action, ActionData};
use bevy::{
    a11y::{AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    prelude::*,
    text::EditableText,
};
use bevy_ui_widgets::Activate;

use crate::app::{
    core::{AppSystems, Pacing},
    widgets::{Controls, Draggable, replace_text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
    app.add_systems(PreUpdate, obey_requests.in_set(AppSystems::ReadInput));
    app.add_systems(PostUpdate, wake_for_requests.after(AccessibilitySystems::Update));
}

fn obey_requests(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    mut kinds: Query<(Has<TabIndex>, Has<Draggable>, Option<&mut EditableText>)>,
    mut focus: ResMut<InputFocus>,
    mut focus_visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        let Some(entity) = target.filter(|&entity| controls.rect(entity).is_some()) else {
            continue;
        };
        let Ok((takes_focus, is_draggable, field)) = kinds.get_mut(entity) else { continue };
        if takes_focus {
            focus.set(entity, FocusCause::Navigated);
            focus_visible.0 = true;
        }
        match (request.action, &request.data, field) {
            (Action::Click, ..) if !is_draggable => commands.trigger(Activate { entity }),
            (Action::SetValue, Some(ActionData::Value(text)), Some(mut field)) => {
                replace_text(&mut field, text);
            }
            _ => {}
        }
    }
}

/// Bevy takes requests in late in a frame, so it takes another frame to obey them.
fn wake_for_requests(mut requests: MessageReader<ActionRequest>, mut pacing: ResMut<Pacing>) {
    if requests.read().count() > 0 {
        pacing.draw_again();
    }
}
