//! Announces each frame's news to a screen reader, through a live region.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};

use crate::app::{
    core::{AppSystems, Screen},
    widgets::{Page, StatusBar, role},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>();
    app.init_resource::<News>();
    app.add_systems(Update, (tell_page, tell_status, announce).chain().in_set(AppSystems::Speak));
}

/// The latest announcement. It counts as changed each time, even if the words are the same.
#[derive(Resource, Default)]
pub struct Speech(pub String);

/// The sentences of this frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct News(Vec<String>);

#[derive(Component)]
struct LiveRegion;

/// Reads out a page's text when it opens, and after that whatever text is new on it.
fn tell_page(
    page: Single<(Entity, Ref<Page>)>,
    children: Query<&Children>,
    nodes: Query<&AccessibilityNode>,
    mut news: ResMut<News>,
    mut told: Local<Vec<String>>,
) {
    let (root, page) = &*page;
    let shown = nodes.iter_many(children.iter_descendants_depth_first(*root));
    let texts = shown.filter(|node| !node.is_hidden()).filter_map(|node| match node.role() {
        Role::Heading => node.label(),
        Role::Label => node.value(),
        _ => None,
    });
    let texts: Vec<_> = texts.filter(|text| !text.is_empty()).map(String::from).collect();
    news.extend(texts.iter().filter(|text| page.is_added() || !told.contains(text)).cloned());
    *told = texts;
}

fn tell_status(
    bar: Res<StatusBar>,
    screen: Res<State<Screen>>,
    mut news: ResMut<News>,
    mut told: Local<String>,
) {
    let text = bar.shown().for_speech();
    if !screen.is_page() && text != *told {
        if !text.is_empty() {
            news.push(text.clone());
        }
        *told = text;
    }
}

/// A new node each time: a screen reader is silent when a node's text stays the same.
fn announce(
    mut news: ResMut<News>,
    mut speech: ResMut<Speech>,
    old: Query<Entity, With<LiveRegion>>,
    mut commands: Commands,
) {
    if news.is_empty() {
        return;
    }
    speech.0 = news.join("\n");
    news.clear();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut node = role(Role::Label);
    node.set_value(speech.0.as_str());
    node.set_live(Live::Polite);
    commands.spawn((LiveRegion, node));
}
