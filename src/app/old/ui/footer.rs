//! The bar that shows the [`Banner`].

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Action, Banner, Palette,
    banner::{Form, Tone},
    controls::Emphasis,
    layout::Shape,
    pictures::Icon,
    style::{Type, space},
    transport,
    widgets::{Kit, centered, column, described, growing, icon, row, toggled},
};
use crate::app::old::{Flow, core::preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_banner.in_set(Flow::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Line {
    Headline,
    Detail,
}

pub fn spawn(bar: &mut ChildSpawnerCommands, kit: &Kit) {
    let (shape, form) = (kit.layout.shape, kit.banner.form);
    if form == Form::Replay {
        return transport::spawn(bar, kit);
    }
    // On an upright phone only the full height of the bar holds a lesson.
    let is_beside = shape == Shape::Wide || (shape, form) == (Shape::Narrow, Form::Prose);
    let is_stacked = is_beside && shape == Shape::Narrow;
    let flow = match (shape, form) {
        // Its width is fixed, so that the button for the next page stays under the pointer.
        (Shape::Wide, Form::Prose) => Node { max_width: px(800), ..row(space::S) },
        _ if is_beside => centered(row(if is_stacked { space::XS } else { space::L })),
        _ => column(space::XS),
    };
    bar.spawn(growing(flow)).with_children(|footer| {
        footer.spawn(lines(kit));
        let buttons = if is_stacked { column(space::XS) } else { row(space::XS) };
        let has_switch = form == Form::Play && kit.touch.in_use;
        if !has_switch && kit.banner.buttons.is_empty() {
            return;
        }
        let buttons = Node { justify_content: JustifyContent::Center, flex_shrink: 0.0, ..buttons };
        footer.spawn(buttons).with_children(|buttons| {
            if has_switch {
                buttons.spawn(tap_side(kit, false, Icon::Open, "tap-opens"));
                buttons.spawn(tap_side(kit, true, Icon::Flag, "tap-flags"));
            }
            for (action, label) in &kit.banner.buttons {
                let emphasis =
                    if *action == Action::Onward { Emphasis::Accent } else { Emphasis::Raised };
                match *action {
                    Action::Dismiss => {
                        buttons.spawn(kit.symbol(*action, Emphasis::Quiet, Icon::Close, label))
                    }
                    Action::Onward if is_stacked => {
                        buttons.spawn(kit.symbol(*action, emphasis, Icon::Forward, label))
                    }
                    Action::Daily if has_switch => {
                        buttons.spawn(kit.symbol(*action, emphasis, Icon::Calendar, label))
                    }
                    _ if has_switch => {
                        buttons.spawn(kit.symbol(*action, emphasis, Icon::Undo, label))
                    }
                    _ => buttons.spawn(kit.labelled(*action, emphasis, label, Type::SmallBold)),
                };
            }
        });
    });
}

fn lines(kit: &Kit) -> impl Bundle {
    let (is_prose, palette) = (kit.banner.form == Form::Prose, kit.palette());
    let is_roomy = kit.layout.shape == Shape::Wide && kit.layout.size.x >= 800.0;
    let style = match kit.banner.form {
        Form::Prose if is_roomy => Type::Body,
        Form::Prose => Type::Small,
        _ if is_roomy => Type::Bold,
        _ => Type::SmallBold,
    };
    let justify = TextLayout::justify(if is_prose && kit.banner.buttons.len() > 1 {
        Justify::Left
    } else {
        Justify::Center
    });
    let node = Node {
        justify_content: JustifyContent::Center,
        padding: space::XS.horizontal(),
        ..column(px(0))
    };
    (
        if kit.layout.shape == Shape::Wide && !is_prose { node } else { growing(node) },
        children![
            (Line::Headline, kit.text("", style, palette.text), justify),
            (Line::Detail, kit.text("", Type::Small, palette.muted), justify),
        ],
    )
}

/// Half of the switch for what a tap does. It sits at the bottom, in reach of a thumb.
fn tap_side(kit: &Kit, tap_flags: bool, glyph: Icon, key: &str) -> impl Bundle {
    let chosen = kit.touch.tap_flags == tap_flags;
    let emphasis = if chosen { Emphasis::Accent } else { Emphasis::Raised };
    let (label, ink) = (kit.words.get(key), kit.ink(emphasis));
    let node = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(88), ..row(space::XS) };
    (
        kit.control(Action::TapFlags(tap_flags), emphasis, centered(node)),
        toggled(described(Role::RadioButton, &label), chosen),
        children![icon(glyph, ink), kit.text(&label, Type::SmallBold, ink)],
    )
}

fn show_banner(
    banner: Res<Banner>,
    preferences: Res<Preferences>,
    mut lines: Query<(&Line, &mut Text, &mut TextColor, &mut Node)>,
) {
    let palette = Palette::of(preferences.theme());
    for (line, mut text, mut color, node) in &mut lines {
        let (words, tone) = match line {
            Line::Headline => (&banner.headline, banner.tone),
            Line::Detail => (&banner.detail, Tone::Quiet),
        };
        text.set_if_neq(Text(words.clone()));
        color.set_if_neq(TextColor(match tone {
            Tone::Quiet => palette.muted,
            Tone::Plain => palette.text,
            Tone::Good => palette.good,
            Tone::Bad => palette.bad,
        }));
        let display = if words.is_empty() { Display::None } else { Display::Flex };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}
