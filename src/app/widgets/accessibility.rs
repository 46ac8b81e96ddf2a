//! Keeps the accessibility tree's names and texts current.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{Control, Inert, Phrase, Picture};
use crate::app::core::{AppSystems, Localization};

pub(super) fn plugin(app: &mut App) {
    // Bevy hangs the children of a node without one on the window, in no order. A screen reader
    // passes over a generic container, and so gets its children in reading order.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        role(Role::GenericContainer)
    });
    app.add_systems(Update, describe_nodes.in_set(AppSystems::Describe));
}

/// What a screen reader calls a node. Without it, a control or a label is called by the text in it.
#[derive(Component, PartialEq)]
pub struct SpokenName(pub Phrase);

/// What a screen reader says of a control after its name.
#[derive(Component)]
struct SpokenNote(Phrase);

/// For a control that shows a note under its label, so that the note is no part of its name.
pub fn described(label: &'static str, note: &'static str) -> impl Bundle {
    (SpokenName(label.into()), SpokenNote(note.into()))
}

pub fn role(role: Role) -> AccessibilityNode {
    AccessibilityNode(accesskit::Node::new(role))
}

/// The role of something that a screen reader can press and move the focus to.
pub fn pressable_role(kind: Role) -> AccessibilityNode {
    let mut spoken = role(kind);
    spoken.add_action(accesskit::Action::Click);
    spoken.add_action(accesskit::Action::Focus);
    spoken
}

/// What a node inherits from those around it.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    is_hidden: bool,
    /// A control or a label is read as a whole, so its parts are not read again.
    is_in_named: bool,
}

fn describe_nodes(
    words: Res<Localization>,
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    children: Query<&Children>,
    texts: Query<&Text>,
    mut nodes: Query<(&Node, &mut AccessibilityNode, Option<&SpokenName>, Option<&SpokenNote>)>,
    kinds: Query<(Has<Control>, Has<Picture>, Has<Inert>)>,
) {
    let mut to_visit: Vec<_> = roots.iter().map(|root| (root, Surroundings::default())).collect();
    while let Some((entity, around)) = to_visit.pop() {
        let Ok((node, mut spoken, name, note)) = nodes.get_mut(entity) else { continue };
        let (is_control, is_picture, is_inert) = kinds.get(entity).unwrap_or_default();
        let is_hidden = around.is_hidden || is_inert || node.display == Display::None;
        let is_named = is_control || matches!(spoken.role(), Role::Label | Role::Heading);
        let inside = Surroundings { is_hidden, is_in_named: around.is_in_named || is_named };
        to_visit.extend(children.relationship_sources(entity).map(|child| (child, inside)));

        if is_hidden || around.is_in_named || is_picture {
            spoken.set_hidden();
            continue;
        }
        spoken.clear_hidden();
        // On Linux, AccessKit reports a button as enabled even when it is not.
        if cfg!(target_os = "linux") && spoken.role() == Role::Button {
            if spoken.is_disabled() {
                spoken.set_description(words.get("say-unavailable"));
            } else {
                spoken.clear_description();
            }
        }
        if let Some(SpokenNote(note)) = note {
            spoken.set_description(note.in_language(&words));
        }
        let name = match name {
            Some(SpokenName(phrase)) => phrase.in_language(&words),
            None if is_named => {
                let parts =
                    [entity].into_iter().chain(children.iter_descendants_depth_first(entity));
                let parts = texts.iter_many(parts).filter(|text| !text.is_empty());
                parts.map(|text| text.as_str()).collect::<Vec<_>>().join(", ")
            }
            None => continue,
        };
        // AccessKit reads a label's text from its value.
        if spoken.role() == Role::Label { spoken.set_value(name) } else { spoken.set_label(name) }
    }
}
