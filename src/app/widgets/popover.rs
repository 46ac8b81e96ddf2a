//! A card that drops from the start of the header, and leaves the board in view.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    BlocksPointer, Control, Page, Responsive, SpokenName, ZOrder, column, page::Sheet, place,
    pressable_role, role, scroll::scroll_view, space,
};
use crate::app::core::{GoBack, Handler, Screen, WindowLayout};

/// Spawn it in `OnEnter(screen)`. `content` is a column, given by its `children!`.
pub fn popover(screen: Screen, title: &'static str, content: impl Bundle) -> impl Bundle {
    let fill_window = || Responsive(|layout, node| place(node, layout.window()));
    // A click beside the card closes it, and opens no cell.
    let outside = (
        (Control, fill_window(), Handler::from(GoBack)),
        (pressable_role(Role::Button), SpokenName("close".into())),
    );
    let heading = (Node::default(), role(Role::Heading), SpokenName(title.into()));
    let content = (
        Node { flex_shrink: 0.0, padding: UiRect::axes(space::S, space::XS), ..column(space::XS) },
        content,
    );
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.35), px(0), px(4), px(0), px(10));
    let card = Node { padding: space::XS.all(), border: px(2).all(), ..column(space::NONE) };
    (
        (Page, DespawnOnExit(screen), TabGroup::new(0), fill_window(), ZOrder::PAGE),
        children![
            outside,
            (
                (Sheet, BlocksPointer, card, Responsive(hang), shadow),
                children![heading, scroll_view(content)]
            ),
        ],
    )
}

fn hang(layout: &WindowLayout, node: &mut Node) {
    // A side panel is narrower than the card.
    let (left, top) = ((layout.header.min.x + 8.0).min(layout.size.x - 328.0).max(8.0), 56.0);
    let width = (layout.size.x - left - 8.0).min(344.0);
    node.position_type = PositionType::Absolute;
    (node.left, node.top, node.width) = (px(left), px(top), px(width));
    node.max_height = px(layout.size.y - top - 8.0);
}
