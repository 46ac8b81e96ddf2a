//! Keeps the accessibility tree's focus and live region current, and obeys its requests.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus, InputFocusSystems},
    prelude::*,
};

use super::Speech;
use crate::app::old::{
    Flow,
    input::{Focus, keep_focus_on_screen},
    ui::Controls,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
    app.add_systems(PreUpdate, obey_requests.in_set(Flow::Input));
    app.add_systems(
        PostUpdate,
        (mirror_focus.after(keep_focus_on_screen), announce.run_if(resource_changed::<Speech>))
            .before(InputFocusSystems::FocusChangeEvents)
            .before(AccessibilitySystems::Update),
    );
}

#[derive(Component)]
struct LiveRegion;

fn obey_requests(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        let Some(control) = target.and_then(|entity| controls.get(entity)) else { continue };
        *focus = Focus { action: Some(control.action), visible: true };
        if request.action == accesskit::Action::Click {
            commands.trigger(control.action);
        }
    }
}

fn mirror_focus(focus: Res<Focus>, controls: Controls, mut input_focus: ResMut<InputFocus>) {
    if let Some(control) = focus.action.and_then(|action| controls.find(action))
        && input_focus.get() != Some(control.entity)
    {
        input_focus.set(control.entity, FocusCause::Navigated);
    }
}

/// A new node each time: a screen reader is silent when a node's text stays the same.
fn announce(speech: Res<Speech>, old: Query<Entity, With<LiveRegion>>, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut node = accesskit::Node::new(Role::Label);
    node.set_value(speech.0.as_str());
    node.set_live(Live::Polite);
    commands.spawn((LiveRegion, AccessibilityNode(node)));
}
