//! Keeps a button in the status bar for each that the status offers.

use accesskit::Role;
use bevy::{prelude::*, ui::InteractionDisabled};

use super::result::GuardedUntil;
use crate::app::{
    core::{AppSystems, Clock, Handler, WindowLayout},
    input::TouchMode,
    widgets::{
        Arrangement, Emphasis, Icon, Ink, Phrase, Repeatable, SpokenName, StatusBar, StatusButton,
        TextStyle, centered, control, icon, set_marker, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_buttons.in_set(AppSystems::UpdateUi));
}

#[derive(Component)]
pub(super) struct ButtonList;

#[derive(Component)]
struct ButtonId(&'static str);

/// What is in a button.
#[derive(Component, Clone, PartialEq)]
struct Face {
    label: Phrase,
    /// It is drawn in place of the label.
    icon: Option<Icon>,
}

fn show_buttons(
    bar: Res<StatusBar>,
    touch: Res<TouchMode>,
    layout: Res<WindowLayout>,
    (guard, clock): (Res<GuardedUntil>, Res<Clock>),
    list: Single<(Entity, Option<&Children>), With<ButtonList>>,
    buttons: Query<(Entity, &ButtonId, &Face, Has<Repeatable>, Has<InteractionDisabled>)>,
    mut commands: Commands,
) {
    let status = bar.shown();
    let roomy_width = match layout.shape.is_flat() {
        true => 800.0,
        // The count of the pages shares their row.
        false if status.is_read_on() => 480.0,
        false => 400.0,
    };
    let has_room = layout.footer.width() >= roomy_width;
    let mut offered: Vec<_> = status.buttons.iter().filter(|it| has_room || !it.is_spare).collect();
    offered.sort_by_key(|button| button.order);
    for (entity, id, ..) in &buttons {
        if !offered.iter().any(|button| button.id == id.0) {
            commands.entity(entity).despawn();
        }
    }

    let is_crowded = match status.arrangement {
        // The tap switch leaves no room for words.
        Arrangement::Play => touch.in_use,
        _ => !has_room && offered.len() > 3,
    };
    let mut in_order = Vec::new();
    for button in offered {
        let icon = button.icon.filter(|_| is_crowded || button.is_icon_only);
        let face = Face { label: button.label.clone(), icon };
        let old = buttons.iter().find(|(_, id, ..)| id.0 == button.id);
        let entity = old.map_or_else(|| commands.spawn(new_button(button)).id(), |old| old.0);

        // Two statuses can offer the same button, such as the cross, with different handlers.
        commands.entity(entity).insert((button.handler.clone(), emphasis(button)));
        // An ending's buttons take the place of the tap switch, and a finger may be on its way there.
        if touch.in_use && guard.is_up(&clock) {
            commands.entity(entity).remove::<Handler>();
        }
        let (repeats, is_disabled) = old.map_or((false, false), |old| (old.3, old.4));
        set_marker::<InteractionDisabled>(commands.entity(entity), is_disabled, button.is_disabled);
        set_marker::<Repeatable>(commands.entity(entity), repeats, button.is_repeatable);
        if old.is_none_or(|(_, _, old_face, ..)| *old_face != face) {
            put_face_on(commands.entity(entity), face);
        }
        in_order.push(entity);
    }
    let (list, children) = *list;
    if children.map_or(&[][..], |children| children) != in_order {
        commands.entity(list).add_children(&in_order);
    }
}

fn new_button(button: &StatusButton) -> impl Bundle {
    // The main button keeps its width as its label changes, so the text beside it does not jump.
    let min_width = if button.is_accented { px(80) } else { Val::Auto };
    let node = centered(Node { min_width, padding: space::S.horizontal(), ..default() });
    (ButtonId(button.id), control(Role::Button, emphasis(button), node))
}

fn emphasis(button: &StatusButton) -> Emphasis {
    if button.is_icon_only { Emphasis::Quiet } else { Emphasis::accent_if(button.is_accented) }
}

fn put_face_on(mut button: EntityCommands, face: Face) {
    button.despawn_children().insert((SpokenName(face.label.clone()), face.clone()));
    if let Some(glyph) = face.icon {
        button.with_child(icon(glyph, Ink::TEXT));
    } else {
        let margin = Node { margin: space::XS.horizontal(), ..default() };
        let label = text(face.label, TextStyle::SmallBold, Ink::TEXT);
        button.with_child((label, TextLayout::no_wrap(), margin));
    }
}
