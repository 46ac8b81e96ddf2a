//! Lays the status bar out.
//!
//! It is as high as its part of the window. A message that needs more grows over the edge of the
//! board, so that nothing is cut off and no cell moves.

use bevy::prelude::*;

use super::{status_buttons::ButtonList, status_text::status_text, tap_switch::tap_switch};
use crate::app::{
    core::{AppSystems, Localization, Shape, WindowLayout},
    input::TouchMode,
    widgets::{
        Arrangement, BlocksPointer, Fill, Ink, Overhang, Phrase, Responsive, Slot, StatusBar,
        TextStyle, centered, column, growing, row, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, measure_bar.in_set(AppSystems::FitBoard));
    app.add_systems(Update, (arrange_parts, show_step).in_set(AppSystems::UpdateUi));
}

#[derive(Component)]
struct Bar;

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

/// Says "2 of 5".
#[derive(Component)]
struct StepCount;

pub(super) fn status_bar() -> impl Bundle {
    let status = children![
        (Part::Lines, children![status_text()]),
        (Part::Offers, children![tap_switch(), step_count(), (Part::Buttons, ButtonList)]),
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

fn measure_bar(
    layout: Res<WindowLayout>,
    bar: Single<&ComputedNode, With<Bar>>,
    mut overhang: ResMut<Overhang>,
) {
    let growth = bar.size.y * bar.inverse_scale_factor - layout.footer.height();
    overhang.set_if_neq(Overhang(growth.max(0.0)));
}

fn step_count() -> impl Bundle {
    let node = Node { flex_grow: 1.0, margin: space::XS.horizontal(), ..default() };
    (StepCount, text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED), node)
}

fn show_step(
    bar: Res<StatusBar>,
    words: Res<Localization>,
    mut count: Single<&mut Phrase, With<StepCount>>,
) {
    let step = bar
        .shown()
        .step
        .map(|(step, of)| words.with("step-of", [("step", step.into()), ("of", of.into())]));
    count.set_if_neq(step.unwrap_or_default().into());
}

fn arrange_parts(
    bar: Res<StatusBar>,
    layout: Res<WindowLayout>,
    touch: Res<TouchMode>,
    mut parts: Query<(&Part, &mut Node)>,
) {
    let arrangement = bar.shown().arrangement;
    let (is_prose, is_read_on) = (arrangement == Arrangement::Prose, bar.shown().is_read_on());
    // The buttons that turn the pages would leave the text of a small window a narrow strip.
    let turns_pages = is_read_on && bar.shown().buttons.len() > 2;
    let is_flat = layout.shape.is_flat() && !(turns_pages && layout.size.x < 720.0);
    // On a phone only the bar's full height holds other prose, so its buttons stand beside it.
    let has_side_column =
        is_prose && !turns_pages && !is_flat && (is_read_on || layout.shape == Shape::Narrow);
    let hidden = || Node { display: Display::None, ..default() };
    for (part, mut node) in &mut parts {
        node.set_if_neq(match part {
            Part::Status if arrangement == Arrangement::Controls => hidden(),
            // Its width is fixed, so that the button for the next page stays under the pointer.
            Part::Status if is_prose && is_flat => Node {
                max_width: px(if is_read_on { 1000 } else { 800 }),
                ..growing(row(space::S))
            },
            Part::Status if is_flat => centered(growing(row(space::L))),
            Part::Status if has_side_column => growing(row(space::XS)),
            Part::Status => growing(column(space::XS)),
            Part::Lines => Node {
                flex_grow: if is_flat && !is_prose { 0.0 } else { 1.0 },
                min_width: px(0),
                justify_content: if is_read_on {
                    JustifyContent::Start
                } else {
                    JustifyContent::Center
                },
                ..row(space::NONE)
            },
            // Its gap would push the text off the middle.
            Part::Offers if bar.shown().buttons.is_empty() && !touch.in_use => hidden(),
            Part::Offers if has_side_column => {
                Node { flex_shrink: 0.0, align_self: AlignSelf::End, ..centered(column(space::XS)) }
            }
            Part::Offers if arrangement == Arrangement::Play => {
                Node { flex_shrink: 0.0, ..centered(row(space::S)) }
            }
            Part::Offers => Node { flex_shrink: 0.0, ..centered(row(space::XS)) },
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
