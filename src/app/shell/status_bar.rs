//! Shows the [`StatusBar`]'s text, and lays the bar out.
//!
//! It is as high as its part of the window. A message that needs more grows over the edge of the
//! board, so that nothing is cut off and no cell moves.

use bevy::prelude::*;

use super::{status_buttons::ButtonList, tap_switch::tap_switch};
use crate::app::{
    core::{AppSystems, Pacing, Shape, WindowLayout},
    widgets::{
        Arrangement, BlocksPointer, Fill, Ink, Phrase, Responsive, Slot, StatusBar, TextStyle,
        Tone, centered, column, growing, row, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_lines, arrange_parts).in_set(AppSystems::UpdateUi));
}

#[derive(Component)]
pub(super) struct Bar;

#[derive(Component, Clone, Copy)]
#[require(Node)]
enum Part {
    Status,
    Lines,
    /// The tap switch and the buttons.
    Offers,
    Buttons,
    Slot,
}

#[derive(Component, Clone, Copy)]
enum Line {
    Headline,
    Detail,
}

pub(super) fn status_bar() -> impl Bundle {
    // A file's name can be longer than a line.
    let wrap = TextLayout::linebreak(LineBreak::WordOrCharacter);
    let line = |line| (line, text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED), wrap);
    let status = children![
        (Part::Lines, children![line(Line::Headline), line(Line::Detail)]),
        (Part::Offers, children![tap_switch(), (Part::Buttons, ButtonList)]),
    ];
    let fit = |layout: &WindowLayout, node: &mut Node| {
        let below = if layout.shape.is_flat() { px(2) } else { space::S };
        *node = Node {
            position_type: PositionType::Absolute,
            left: px(layout.footer.min.x),
            bottom: px(0),
            width: px(layout.footer.width()),
            min_height: px(layout.footer.height()),
            justify_content: JustifyContent::Center,
            padding: UiRect::axes(space::S, px(2)).with_bottom(below),
            ..default()
        };
    };
    (
        (Bar, Responsive(fit), BlocksPointer, Fill::WINDOW),
        children![(Part::Status, status), (Part::Slot, Slot::Footer)],
    )
}

fn show_lines(
    bar: Res<StatusBar>,
    layout: Res<WindowLayout>,
    mut lines: Query<(&Line, &mut Phrase, &mut TextStyle, &mut Ink, &mut TextLayout)>,
    mut pacing: ResMut<Pacing>,
) {
    let status = bar.shown();
    let is_roomy = layout.shape == Shape::Wide && layout.size.x >= 800.0;
    let headline_style = match (status.arrangement, is_roomy) {
        (Arrangement::Prose, true) => TextStyle::Body,
        (Arrangement::Prose, false) => TextStyle::Small,
        (_, true) => TextStyle::Bold,
        (_, false) => TextStyle::SmallBold,
    };
    let headline_ink = match status.tone {
        Tone::Quiet => Ink::MUTED,
        Tone::Plain => Ink::TEXT,
        Tone::Good => Ink::GOOD,
        Tone::Bad => Ink::BAD,
    };
    let is_read_on = status.arrangement == Arrangement::Prose && status.buttons.len() > 1;
    let justify = if is_read_on { Justify::Left } else { Justify::Center };

    for (line, mut phrase, mut style, mut ink, text_layout) in &mut lines {
        let (words, wanted_style, wanted_ink) = match line {
            Line::Headline => (&status.headline, headline_style, headline_ink),
            Line::Detail => (&status.detail, TextStyle::Small, Ink::MUTED),
        };
        if phrase.set_if_neq(words.clone().into()) {
            // The header makes way for the bar by the height that this frame's layout gives it.
            pacing.draw_again();
        }
        style.set_if_neq(wanted_style);
        *ink = wanted_ink;
        text_layout.map_unchanged(|layout| &mut layout.justify).set_if_neq(justify);
    }
}

fn arrange_parts(
    bar: Res<StatusBar>,
    layout: Res<WindowLayout>,
    mut parts: Query<(&Part, &mut Node)>,
) {
    let arrangement = bar.shown().arrangement;
    let (is_prose, is_flat) = (arrangement == Arrangement::Prose, layout.shape.is_flat());
    // On an upright phone only the bar's full height holds prose, so its buttons stand beside it.
    let has_side_column = is_prose && layout.shape == Shape::Narrow;
    let hidden = || Node { display: Display::None, ..default() };
    for (part, mut node) in &mut parts {
        node.set_if_neq(match part {
            Part::Status if arrangement == Arrangement::Controls => hidden(),
            // Its width is fixed, so that the button for the next page stays under the pointer.
            Part::Status if is_prose && is_flat => {
                Node { max_width: px(800), ..growing(row(space::S)) }
            }
            Part::Status if is_flat => centered(growing(row(space::L))),
            Part::Status if has_side_column => growing(row(space::XS)),
            Part::Status => growing(column(space::XS)),
            Part::Lines => Node {
                flex_grow: if is_flat && !is_prose { 0.0 } else { 1.0 },
                min_width: px(0),
                justify_content: JustifyContent::Center,
                padding: space::XS.horizontal(),
                ..column(space::NONE)
            },
            Part::Offers => Node {
                flex_shrink: 0.0,
                align_self: if has_side_column { AlignSelf::End } else { AlignSelf::Auto },
                ..centered(row(space::XS))
            },
            Part::Buttons if bar.shown().buttons.is_empty() => hidden(),
            // The first button is lowest, where it stays put and is in reach of a thumb.
            Part::Buttons if has_side_column => {
                Node { flex_direction: FlexDirection::ColumnReverse, ..column(space::XS) }
            }
            Part::Buttons => centered(row(space::XS)),
            Part::Slot if arrangement == Arrangement::Controls => growing(default()),
            Part::Slot => hidden(),
        });
    }
}
