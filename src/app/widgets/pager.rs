//! Text between two arrows that turn its pages.

use bevy::{ecs::system::SystemParam, prelude::*, ui::InteractionDisabled};

use super::{
    Icon, NeverFocusedFirst, Repeatable, column, growing, icon_button, row, set_marker, space,
};
use crate::app::core::Handler;

/// One of a pager's two.
#[derive(Component)]
struct Arrow(Icon);

#[derive(SystemParam)]
pub struct Arrows<'w, 's> {
    arrows: Query<'w, 's, (Entity, &'static Arrow, Has<InteractionDisabled>)>,
    commands: Commands<'w, 's>,
}

impl Arrows<'_, '_> {
    pub fn enable(&mut self, back: bool, onward: bool) {
        for (entity, arrow, is_disabled) in &self.arrows {
            let leads_on = if arrow.0 == Icon::Previous { back } else { onward };
            set_marker::<InteractionDisabled>(self.commands.entity(entity), is_disabled, !leads_on);
        }
    }
}

/// Lines of text between two arrows, each given by its spoken name and its event.
pub fn pager(
    back: (&'static str, Handler),
    lines: impl Bundle,
    onward: (&'static str, Handler),
) -> impl Bundle {
    let arrow = |glyph, (name, handler): (_, Handler)| {
        (Arrow(glyph), icon_button(glyph, name, handler), Repeatable, NeverFocusedFirst)
    };
    let middle = (growing(column(space::NONE)), lines);
    (row(space::XS), children![arrow(Icon::Previous, back), middle, arrow(Icon::Forward, onward)])
}
