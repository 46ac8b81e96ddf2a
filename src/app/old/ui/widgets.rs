//! The widgets, as functions that return bundles.

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, ecs::system::SystemParam, prelude::*, text::LineHeight};

use super::{
    Action, Banner, Palette, Picture, WindowLayout,
    controls::{Control, Emphasis},
    pictures::Icon,
    style::{Type, space},
};
use crate::app::old::{
    coach::{OddsOverlay, ReviewMarks},
    core::{
        assets::Fonts,
        clock::Clock,
        preferences::{Localization, Preferences},
    },
    game::{Playback, Scoreboard},
    input::TouchMode,
    persistence::history::GameHistory,
};

/// What widgets are made from.
#[derive(SystemParam)]
pub struct Kit<'w> {
    fonts: Res<'w, Fonts>,
    pub words: Res<'w, Localization>,
    pub preferences: Res<'w, Preferences>,
    pub layout: Res<'w, WindowLayout>,
    pub touch: Res<'w, TouchMode>,
    pub scoreboard: Res<'w, Scoreboard>,
    pub banner: Res<'w, Banner>,
    pub history: Res<'w, GameHistory>,
    pub clock: Res<'w, Clock>,
    pub overlay: Res<'w, OddsOverlay>,
    pub review_marks: Res<'w, ReviewMarks>,
    pub playback: Option<Res<'w, Playback>>,
}

pub fn row(gap: Val) -> Node {
    Node { align_items: AlignItems::Center, column_gap: gap, ..default() }
}

pub fn column(gap: Val) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: gap, ..default() }
}

/// Takes an equal share of the free space.
pub fn growing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..node }
}

pub fn centered(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

pub fn picture(picture: Picture, tint: Color) -> impl Bundle {
    let mut decoration = accesskit::Node::new(Role::Image);
    decoration.set_hidden();
    (picture, ImageNode::default().with_color(tint), AccessibilityNode(decoration))
}

pub fn icon(icon: Icon, color: Color) -> impl Bundle {
    picture(Picture::Icon(icon), color)
}

/// How a screen reader names a control.
pub fn described(role: Role, label: impl Into<String>) -> AccessibilityNode {
    let mut node = accesskit::Node::new(role);
    node.set_label(label.into());
    node.add_action(accesskit::Action::Click);
    node.add_action(accesskit::Action::Focus);
    AccessibilityNode(node)
}

pub fn toggled(mut node: AccessibilityNode, on: bool) -> AccessibilityNode {
    node.set_toggled(Toggled::from(on));
    node
}

impl Kit<'_> {
    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.preferences.theme())
    }

    /// Text inside a control, which a screen reader knows by the control's own name.
    pub fn text(&self, text: &str, style: Type, color: Color) -> impl Bundle + use<> {
        let font = if style.is_bold() { &self.fonts.bold } else { &self.fonts.regular };
        (
            Text::new(text),
            TextFont::from_font_size(style.size()).with_font(font.clone()),
            LineHeight::Px(style.size() + 4.0),
            TextColor(color),
        )
    }

    /// Text that stands alone, and that a screen reader reads.
    pub fn prose(&self, text: &str, style: Type, color: Color) -> impl Bundle + use<> {
        let mut node = accesskit::Node::new(Role::Label);
        node.set_value(text);
        (self.text(text, style, color), AccessibilityNode(node))
    }

    /// The box of a control: `node`, at least as large as a fingertip.
    pub fn control(&self, action: Action, emphasis: Emphasis, node: Node) -> impl Bundle + use<> {
        let palette = self.palette();
        let node = Node {
            min_width: if node.min_width == Val::Auto { space::TARGET } else { node.min_width },
            min_height: if node.min_height == Val::Auto { space::TARGET } else { node.min_height },
            flex_shrink: 0.0,
            border: px(if palette.bevel.is_some() { 2 } else { 1 }).all(),
            border_radius: palette.rounded(10.0),
            ..node
        };
        (Control { action, emphasis }, node)
    }

    /// The colour of text and icons on a control.
    pub fn ink(&self, emphasis: Emphasis) -> Color {
        if emphasis == Emphasis::Accent { self.palette().on_accent } else { self.palette().text }
    }

    pub fn button(&self, action: Action, emphasis: Emphasis, key: &str) -> impl Bundle + use<> {
        self.labelled(action, emphasis, &self.words.get(key), Type::Bold)
    }

    pub fn labelled(
        &self,
        action: Action,
        emphasis: Emphasis,
        label: &str,
        style: Type,
    ) -> impl Bundle + use<> {
        let node = centered(Node { padding: space::M.horizontal(), ..default() });
        (
            self.control(action, emphasis, node),
            described(Role::Button, label),
            children![(self.text(label, style, self.ink(emphasis)), TextLayout::no_wrap())],
        )
    }

    pub fn icon_button(&self, action: Action, glyph: Icon, key: &str) -> impl Bundle + use<> {
        self.symbol(action, Emphasis::Quiet, glyph, &self.words.get(key))
    }

    /// A button whose label is only spoken.
    pub fn symbol(
        &self,
        action: Action,
        emphasis: Emphasis,
        glyph: Icon,
        label: &str,
    ) -> impl Bundle + use<> {
        (
            self.control(action, emphasis, centered(default())),
            described(Role::Button, label),
            children![icon(glyph, self.ink(emphasis))],
        )
    }

    /// One of a row of options, of which one is chosen. `group` names the row.
    pub fn option(
        &self,
        action: Action,
        group: &str,
        label: &str,
        chosen: bool,
    ) -> impl Bundle + use<> {
        let emphasis = if chosen { Emphasis::Accent } else { Emphasis::Raised };
        let node = centered(Node { flex_grow: 1.0, flex_basis: px(0), ..default() });
        let name =
            self.words.with("option-in-group", [("group", group.into()), ("option", label.into())]);
        (
            self.control(action, emphasis, node),
            toggled(described(Role::RadioButton, name), chosen),
            children![(
                self.text(label, Type::SmallBold, self.ink(emphasis)),
                TextLayout::justify(Justify::Center)
            )],
        )
    }

    pub fn switch(&self, action: Action, key: &str, on: bool) -> impl Bundle + use<> {
        let (palette, label) = (self.palette(), self.words.get(key));
        let track = Node {
            width: px(40),
            height: px(24),
            flex_shrink: 0.0,
            padding: space::XS.all(),
            justify_content: if on { JustifyContent::End } else { JustifyContent::Start },
            border_radius: palette.rounded(12.0),
            ..default()
        };
        let knob = Node { width: px(16), border_radius: palette.rounded(8.0), ..default() };
        // The row's highlight reaches into the margin, so that its text lines up with the page's.
        let node =
            Node { padding: space::XS.horizontal(), margin: px(-5).horizontal(), ..row(space::S) };
        (
            self.control(action, Emphasis::Quiet, node),
            toggled(described(Role::Switch, &label), on),
            children![
                (self.text(&label, Type::Body, palette.text), growing(default())),
                (
                    track,
                    BackgroundColor(if on { palette.accent[0] } else { palette.line }),
                    children![(knob, BackgroundColor(palette.on_accent))],
                ),
            ],
        )
    }
}
