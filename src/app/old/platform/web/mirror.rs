//! AccessKit has no adapter for the web, so its tree is copied into the page.

use accesskit::{NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::InputFocus,
    prelude::*,
};
use serde_json::json;

use super::host;
use crate::app::old::{
    Flow,
    core::preferences::Localization,
    speech::Speech,
    ui::{Screen, UiRoot, window_rect},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, forward_clicks.before(Flow::Input));
    app.add_systems(Last, (copy_tree, say.run_if(resource_changed::<Speech>)));
}

fn copy_tree(
    root: Single<Entity, With<UiRoot>>,
    children: Query<&Children>,
    nodes: Query<(Entity, &AccessibilityNode, &ComputedNode, &UiGlobalTransform)>,
    (focus, screen): (Res<InputFocus>, Res<Screen>),
    (words, background): (Res<Localization>, Res<ClearColor>),
    mut copied: Local<String>,
) {
    let shown = nodes.iter_many(children.iter_descendants_depth_first(*root));
    let nodes =
        shown.filter(|(_, node, ..)| !node.is_hidden()).map(|(entity, node, layout, place)| {
            let rect = window_rect(layout, place);
            json!({
                "id": entity.to_bits().to_string(),
                "role": aria_role(node.role()),
                "label": node.label(),
                "value": node.value(),
                "description": node.description(),
                "checked": node.toggled().map(|toggled| toggled == Toggled::True),
                "focused": focus.get() == Some(entity),
                "box": [rect.min.x, rect.min.y, rect.width(), rect.height()],
            })
        });
    let page = json!({
        "title": words.get("title"),
        "language": words.language().tag(),
        "background": background.0.to_srgba().to_hex(),
        "modal": *screen != Screen::Board,
        "nodes": nodes.collect::<Vec<_>>(),
    });
    let page = page.to_string();
    if *copied != page {
        host::mirror(&page);
        *copied = page;
    }
}

fn aria_role(role: Role) -> Option<&'static str> {
    match role {
        Role::Application => Some("group"),
        Role::Button => Some("button"),
        Role::RadioButton => Some("radio"),
        Role::Switch => Some("switch"),
        Role::TextInput => Some("textbox"),
        _ => None,
    }
}

fn say(speech: Res<Speech>) {
    host::say(&speech.0);
}

fn forward_clicks(mut requests: MessageWriter<ActionRequest>) {
    while let Some(id) = host::take_activated() {
        requests.write(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        }));
    }
}
