//! Names a button that shows only a picture, with its key, once the mouse or the focus rests on it.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_ui_widgets::Activate;

use crate::app::{
    core::{AppSystems, Clock, Localization, ON_LOADED, Pacing, WindowLayout},
    input::{Focus, KeyBindings},
    widgets::{
        Controls, Emphasis, Fill, Hover, Inert, Ink, NeverFocusedFirst, Phrase, Rounded,
        SpokenName, TextStyle, ZOrder, placed, row, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rest>();
    app.add_observer(|_: On<Activate>, mut rest: ResMut<Rest>| rest.due = None);
    app.add_systems(ON_LOADED, spawn_tooltip);
    app.add_systems(Update, (note_rest, show_tooltip).chain().in_set(AppSystems::UpdateUi));
}

const DELAY: Duration = Duration::from_millis(450);
const HEIGHT: f32 = 28.0;
/// The tip is centred on its button if this much of the window is free on both sides.
const REACH: f32 = 150.0;

/// The picture button that the player is on.
#[derive(Resource, Default)]
struct Rest {
    button: Option<Entity>,
    /// When to name it. A press shows that the player knows it, and then it is not named.
    due: Option<Duration>,
}

#[derive(Component)]
struct Tooltip;

#[derive(Component)]
enum Part {
    Name,
    Key,
}

#[derive(SystemParam)]
struct PictureButtons<'w, 's> {
    names: Query<'w, 's, &'static SpokenName, With<Emphasis>>,
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static ComputedNode, With<Text>>,
}

impl PictureButtons<'_, '_> {
    fn label(&self, button: Entity) -> Option<&'static str> {
        let &SpokenName(Phrase::Key(label)) = self.names.get(button).ok()? else { return None };
        let mut texts = self.texts.iter_many(self.children.iter_descendants(button));
        (self.children.contains(button) && texts.all(ComputedNode::is_empty)).then_some(label)
    }
}

fn spawn_tooltip(mut commands: Commands) {
    let part = |part: Part, style| {
        (part, text(Phrase::EMPTY, style, Ink(|it| it.window)), TextLayout::no_wrap())
    };
    let tip = (
        Node { flex_shrink: 0.0, padding: space::S.horizontal(), ..row(space::S) },
        (Rounded(6.0), Fill(|palette| palette.text)),
        children![part(Part::Name, TextStyle::Small), part(Part::Key, TextStyle::SmallBold)],
    );
    commands.spawn((Tooltip, Inert, Node::default(), ZOrder::TOOLTIP, children![tip]));
}

fn note_rest(
    hover: Res<Hover>,
    focus: Focus,
    last_resorts: Query<(), With<NeverFocusedFirst>>,
    buttons: PictureButtons,
    clock: Res<Clock>,
    mut rest: ResMut<Rest>,
    mut pacing: ResMut<Pacing>,
) {
    // A page of text opens with the focus on its way back, where a tip would lie on that text.
    let focused = focus.entity().filter(|&control| !last_resorts.contains(control));
    let control = if focus.is_visible() { focused } else { hover.control };
    let button = control.filter(|&control| buttons.label(control).is_some());
    if button != rest.button {
        *rest = Rest { button, due: button.map(|_| clock.now() + DELAY) };
    }
    if hover.control.is_some() && hover.is_pressed {
        rest.due = None;
    }
    if let Some(due) = rest.due.filter(|&due| clock.now() < due) {
        pacing.draw_at(due);
    }
}

fn show_tooltip(
    (rest, clock): (Res<Rest>, Res<Clock>),
    buttons: PictureButtons,
    controls: Controls,
    (bindings, words): (Res<KeyBindings>, Res<Localization>),
    layout: Res<WindowLayout>,
    mut tooltip: Single<&mut Node, With<Tooltip>>,
    mut parts: Query<(&Part, &mut Phrase)>,
) {
    let button = rest.button.filter(|_| rest.due.is_some_and(|due| due <= clock.now()));
    let Some((label, rect)) = button.and_then(|it| buttons.label(it).zip(controls.rect(it))) else {
        tooltip.set_if_neq(Node { display: Display::None, ..default() });
        return;
    };
    for (part, mut phrase) in &mut parts {
        phrase.set_if_neq(match part {
            Part::Name => label.into(),
            Part::Key => bindings.key_for(label, &words).unwrap_or_default().into(),
        });
    }
    tooltip.set_if_neq(beside(rect, layout.size));
}

/// A strip below the button, or above one at the window's foot, in which the tip lines up with it.
fn beside(button: Rect, window: Vec2) -> Node {
    let fits_below = button.max.y + HEIGHT + 8.0 <= window.y;
    let top = if fits_below { button.max.y + 4.0 } else { button.min.y - HEIGHT - 4.0 };
    let middle = button.center().x;
    let (left, right, justify_content) = if middle < REACH {
        (button.min.x, window.x, JustifyContent::Start)
    } else if middle > window.x - REACH {
        (0.0, button.max.x, JustifyContent::End)
    } else {
        (middle - REACH, middle + REACH, JustifyContent::Center)
    };
    Node { justify_content, ..placed(Rect::new(left, top, right, top + HEIGHT)) }
}
