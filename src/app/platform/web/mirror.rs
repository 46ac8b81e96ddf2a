//! AccessKit has no adapter for the web, so its tree is copied into the page.

use accesskit::{NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{
        InputFocus,
        tab_navigation::{TabGroup, TabIndex},
    },
    prelude::*,
};
use serde_json::json;

use super::host;
use crate::app::{
    core::{AppSystems, Localization, Screen},
    shell::Speech,
    widgets::window_rect,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, forward_clicks.before(AppSystems::ReadInput));
    app.add_systems(
        Last,
        (copy_tree.run_if(any_with_component::<TabGroup>), say.run_if(resource_changed::<Speech>)),
    );
}

fn copy_tree(
    roots: Query<Entity, With<TabGroup>>,
    children: Query<&Children>,
    nodes: Query<(Entity, &AccessibilityNode, &ComputedNode, &UiGlobalTransform, Has<TabIndex>)>,
    (focus, screen): (Res<InputFocus>, Res<State<Screen>>),
    (words, background): (Res<Localization>, Res<ClearColor>),
    zoom: Res<UiScale>,
    mut copied: Local<String>,
) {
    let all = roots.iter().flat_map(|root| children.iter_descendants_depth_first(root));
    let shown = nodes
        .iter_many(all)
        .filter(|(_, node, ..)| !node.is_hidden() && node.role() != Role::GenericContainer);
    let id = |entity: Entity| entity.to_bits().to_string();
    let nodes = shown.map(|(entity, node, layout, place, is_tab_stop)| {
        let rect = window_rect(layout, place);
        let css_box = [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|it| it * zoom.0);
        // The page's copy is flat, so a group names its members.
        let members =
            children.relationship_sources(entity).filter(|_| node.role() == Role::RadioGroup);
        json!({
            "id": id(entity),
            "role": aria_role(node.role()),
            "label": node.label(),
            "value": node.value(),
            "description": node.description(),
            "checked": node.toggled().map(|toggled| toggled == Toggled::True),
            "range": node.numeric_value().zip(node.max_numeric_value()),
            "members": members.map(id).collect::<Vec<_>>(),
            "invalid": node.invalid().is_some(),
            "disabled": node.is_disabled(),
            "tabStop": is_tab_stop,
            "focused": focus.get() == Some(entity),
            "box": css_box,
        })
    });
    let page = json!({
        "title": words.get("title"),
        "language": words.language().tag(),
        "background": background.0.to_srgba().to_hex(),
        "modal": screen.is_page(),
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
        Role::RadioGroup => Some("radiogroup"),
        Role::Heading => Some("heading"),
        Role::Slider => Some("slider"),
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
