//! Which control has the keyboard.

use bevy::{prelude::*, ui::UiSystems};

use crate::app::old::{
    core::pacing::Pacing,
    ui::{Action, Controls, Screen, ShowControl},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_observer(move_focus);
    app.add_systems(PostUpdate, keep_focus_on_screen.after(UiSystems::PostLayout));
}

/// The control is named by its action, which outlives a respawn of the page.
#[derive(Resource, Default, PartialEq)]
pub struct Focus {
    pub action: Option<Action>,
    /// The keyboard was used more recently than a pointer.
    pub visible: bool,
}

impl Focus {
    pub fn is_visibly_on(&self, action: Action) -> bool {
        self.visible && self.action == Some(action)
    }

    /// A pointer has been used. The focus goes back to the board or the page's start, so that no
    /// later key works a control that the player has forgotten. A field keeps it, and shows so.
    pub(super) fn yield_to_pointer(&mut self) {
        self.visible = false;
        self.action.take_if(|action| !matches!(action, Action::Edit(_) | Action::Board));
    }
}

#[derive(Event, Clone, Copy)]
pub(super) enum MoveFocus {
    Next,
    Previous,
    Toward(IVec2),
}

fn move_focus(
    step: On<MoveFocus>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let all = controls.in_order();
    let Some(current) = all.iter().position(|control| Some(control.action) == focus.action) else {
        return;
    };
    let target = match *step {
        MoveFocus::Next => &all[(current + 1) % all.len()],
        MoveFocus::Previous => &all[(current + all.len() - 1) % all.len()],
        MoveFocus::Toward(direction) => all
            .iter()
            .filter_map(|other| Some((distance(all[current].rect, other.rect, direction)?, other)))
            .min_by_key(|&(distance, _)| distance)
            .map_or(&all[current], |(_, nearest)| nearest),
    };
    *focus = Focus { action: Some(target.action), visible: true };
    commands.trigger(ShowControl(target.rect));
}

/// How far `to` is in a direction, counting sideways distance double; `None` if it is not that way.
fn distance(from: Rect, to: Rect, direction: IVec2) -> Option<u32> {
    let (ahead, sideways) = (direction.as_vec2(), direction.perp().abs().as_vec2());
    let gaps = (to.center() - from.center()).abs() - from.half_size() - to.half_size();
    let gap = gaps.dot(ahead.abs());
    let is_ahead = gap > -1.0 && (to.center() - from.center()).dot(ahead) > 0.0;
    is_ahead.then(|| (gap + 2.0 * gaps.dot(sideways).max(0.0)).round() as u32)
}

pub fn keep_focus_on_screen(
    controls: Controls,
    screen: Res<Screen>,
    mut focus: ResMut<Focus>,
    mut pacing: ResMut<Pacing>,
) {
    if screen.is_changed() || !focus.action.is_some_and(|action| controls.has(action)) {
        let mut actions = controls.in_order().into_iter().map(|control| control.action);
        let first = actions
            .find(|action| !matches!(action, Action::Back | Action::Nudge(..) | Action::Browse(_)));
        focus.action = first.or(Some(Action::Back));
        pacing.draw_again();
    }
}
