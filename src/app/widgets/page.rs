//! The frame of a page: a title with the way back, over two halves that scroll together.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Fill, Icon, Ink, NeverFocusedFirst, Palette, Phrase, Responsive, TextStyle, ZOrder, column,
    icon_button, role, row, scroll::scroll_view, space, text,
};
use crate::app::core::{AppSystems, GoBack, Preferences, Screen, Shape, WindowLayout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_rim.in_set(AppSystems::Draw));
}

#[derive(Component)]
pub struct Page;

/// The card of a page or a popover.
#[derive(Component)]
#[require(Fill = Fill::SURFACE)]
pub(super) struct Sheet;

/// Spawn it in `OnEnter(screen)`. Each half is a column, given by its `children!` or a `Slot`.
pub fn page(
    screen: Screen,
    title: &'static str,
    first: impl Bundle,
    second: impl Bundle,
) -> impl Bundle {
    let halves = children![(column(space::S), first), (column(space::S), second)];
    whole_page(screen, title, (Responsive(arrange_halves), halves))
}

/// A page of one column, given by its `children!`.
pub fn whole_page(screen: Screen, title: &'static str, content: impl Bundle) -> impl Bundle {
    let backdrop = Node {
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let heading = children![
        (icon_button(Icon::Back, "back", GoBack), NeverFocusedFirst),
        (Phrase::Key(title), TextStyle::Title, Ink::TEXT, role(Role::Heading)),
    ];
    let content = (
        Node {
            flex_shrink: 0.0,
            padding: UiRect::axes(space::S, space::XS),
            // Layout also measures text at widths that it then rejects, and those heights would
            // count toward how far the page scrolls.
            overflow: Overflow::clip(),
            overflow_clip_margin: OverflowClipMargin::border_box(),
            ..column(space::XS)
        },
        content,
    );
    let sheet = (
        (Sheet, column(space::XS), Responsive(size_sheet)),
        children![(Node { flex_shrink: 0.0, ..row(space::S) }, heading), scroll_view(content)],
    );
    (
        (Page, DespawnOnExit(screen), TabGroup::new(0)),
        (backdrop, Fill::WINDOW, ZOrder::PAGE),
        children![sheet],
    )
}

/// A group of options under a heading, given by its `children!` or a `Slot`.
pub fn section(title: &'static str, content: impl Bundle) -> impl Bundle {
    let heading = text(title, TextStyle::Bold, Ink(|palette| palette.accent[0]));
    let rule =
        (Node { height: px(1), flex_grow: 1.0, ..default() }, Fill(|palette| palette.control[2]));
    (
        Node { margin: space::XS.bottom(), ..column(space::XS) },
        children![(row(space::S), children![heading, rule]), (column(space::XS), content)],
    )
}

/// The halves stand side by side where the window has the width for that, or lacks the height.
fn is_side_by_side(layout: &WindowLayout) -> bool {
    layout.size.x >= if layout.size.y < 600.0 { 560.0 } else { 720.0 }
}

/// With room to spare a page is a card. Otherwise it has the whole window.
fn is_card(layout: &WindowLayout) -> bool {
    layout.shape == Shape::Wide && layout.size.x >= 720.0 && layout.size.y >= 600.0
}

/// About how wide each half is.
pub fn half_width(layout: &WindowLayout) -> f32 {
    let margins = if is_card(layout) { 100.0 } else { 48.0 };
    if is_side_by_side(layout) { (layout.size.x - margins) / 2.0 } else { layout.size.x - 32.0 }
}

/// How tall its content can be without scrolling.
pub fn page_height(layout: &WindowLayout) -> f32 {
    layout.size.y - if is_card(layout) { 108.0 } else { 72.0 }
}

fn size_sheet(layout: &WindowLayout, node: &mut Node) {
    let (is_card, room) = (is_card(layout), layout.size - 24.0);
    node.width = if is_card { px(room.x.min(1000.0)) } else { percent(100) };
    node.max_height = if is_card { px(room.y) } else { percent(100) };
    // It hangs from the top, so that its buttons stay under the pointer when its height changes.
    node.align_self = if is_card { AlignSelf::Start } else { AlignSelf::Stretch };
    node.margin = px(if is_card { 12 } else { 0 }).top();
    node.padding = if is_card { space::M.all() } else { space::S.all() };
    node.border = px(if is_card { 2 } else { 0 }).all();
}

fn arrange_halves(layout: &WindowLayout, node: &mut Node) {
    let columns = if is_side_by_side(layout) { 2 } else { 1 };
    node.display = Display::Grid;
    node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    (node.column_gap, node.row_gap) = (px(if is_card(layout) { 32 } else { 16 }), space::S);
}

fn paint_rim(
    preferences: Res<Preferences>,
    sheet: Single<(&mut Node, &mut BorderColor), With<Sheet>>,
) {
    let (palette, (node, mut rim)) = (Palette::of(preferences.theme()), sheet.into_inner());
    let plain = BorderColor::all(palette.rim.unwrap_or(palette.control[0]));
    rim.set_if_neq(palette.bevel.map_or(plain, |bevel| bevel.raised()));
    let radius = palette.rounded(if node.border == UiRect::ZERO { 0.0 } else { 16.0 });
    node.map_unchanged(|node| &mut node.border_radius).set_if_neq(radius);
}
