//! Over the whole gallery: no text is cut off or overlaps, the font has every character, and every
//! control has a name and can be reached.

use std::collections::HashSet;

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::Key,
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, TextLayoutInfo},
};
use bevy_ui_widgets::ScrollArea;
use minesweeper::{
    app::{
        core::WindowLayout,
        input::Minefield,
        widgets::{
            Arrangement, BlocksPointer, Controls, Inert, ScrollTrack, StatusBar, placed,
            window_rect,
        },
    },
    settings::Theme,
    support::i18n::Language,
};

use crate::{
    gallery::{DESKTOPS, PHONES, View, tour},
    harness::Harness,
};

/// Sizes at which something has been cut off, and the least that a desktop window can have.
const AWKWARD: [View; 5] = [
    View(640, 360, true),
    View(1024, 490, false),
    View(496, 376, false),
    View(640, 640, false),
    View(320, 320, false),
];

/// The other themes differ from the light one only in colour.
const LAYOUTS: [Theme; 2] = [Theme::Light, Theme::Classic];

const FONTS: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/NotoSansSC-Medium.otf"),
    include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf"),
];

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.0).union(inner) == outer.inflate(1.0)
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.inflate(-0.5).intersect(b.inflate(-0.5)).is_empty()
}

#[derive(SystemParam)]
struct Laid<'w, 's> {
    layout: Res<'w, WindowLayout>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Laid<'_, '_> {
    fn rect(&self, entity: Entity) -> Rect {
        let (node, place, _) = self.nodes.get(entity).unwrap();
        window_rect(node, place)
    }

    /// What the window and scrolling leave of it.
    fn visible(&self, entity: Entity) -> Rect {
        let unscaled = |Rect { min, max }| {
            Rect::from_corners(min / self.layout.scale, max / self.layout.scale)
        };
        let clip =
            self.nodes.get(entity).unwrap().2.map_or(self.layout.window(), |it| unscaled(it.clip));
        self.rect(entity).intersect(clip).intersect(self.layout.window())
    }

    fn is_whole(&self, entity: Entity) -> bool {
        holds(self.visible(entity), self.rect(entity))
    }

    fn is_inside(&self, entity: Entity, outer: Entity) -> bool {
        self.parents.iter_ancestors(entity).any(|ancestor| ancestor == outer)
    }
}

/// What is wrong with the screen as it is scrolled now, and what is not wholly in view.
fn inspect(
    laid: Laid,
    controls: Controls,
    texts: Query<(Entity, &Text, &TextLayoutInfo)>,
    fields: Query<&EditableText>,
    boxes: Query<Entity, (With<BlocksPointer>, Without<Minefield>)>,
    (any_size, scrolling): (Query<(), With<ScrollTrack>>, Query<Entity, With<ScrollArea>>),
    inert: Query<(), With<Inert>>,
) -> (Vec<String>, HashSet<Entity>) {
    let (mut faults, mut out_of_view) = (Vec::new(), HashSet::new());
    // A popover or a tooltip is meant to lie over other things.
    let is_live = |entity| !inert.contains(laid.parents.root_ancestor(entity));
    let is_outside = |entity| holds(laid.rect(entity), laid.layout.window());
    let boxes: Vec<_> = boxes.iter().filter(|&it| is_live(it) && !is_outside(it)).collect();
    let texts: Vec<_> = texts
        .iter()
        .filter(|&(entity, ..)| !laid.rect(entity).is_empty() && is_live(entity))
        .collect();
    for (index, &(entity, Text(text), glyphs)) in texts.iter().enumerate() {
        let rect = laid.rect(entity);
        // The tail of a large g hangs a little below its line.
        let drawn = glyphs.glyphs.iter().map(|it| it.position + it.atlas_info.rect.size() / 2.0);
        let end = drawn.fold(Vec2::ZERO, Vec2::max) / laid.layout.scale;
        if end.cmpgt(rect.size() + vec2(2.0, 4.0)).any() {
            faults.push(format!("{text:?} is larger than its node"));
        }
        for &outer in &boxes {
            let is_scrolled = scrolling.iter().any(|area| laid.is_inside(area, outer));
            let is_own = laid.is_inside(entity, outer);
            if is_own && !holds(laid.rect(outer), rect) && !is_scrolled {
                faults.push(format!("{text:?} sticks out of its button or bar"));
            } else if !is_own
                && overlap(laid.visible(entity), laid.visible(outer))
                && !covers_board(&laid, outer)
                && !is_panel(&laid, outer)
                && !laid.parents.iter_ancestors(entity).any(|it| covers_board(&laid, it))
            {
                faults.push(format!("{text:?} is under a button or bar"));
            }
        }
        for &(other, Text(other_text), _) in &texts[..index] {
            if overlap(laid.visible(entity), laid.visible(other)) {
                faults.push(format!("{text:?} overlaps {other_text:?}"));
            }
        }
        if !laid.is_whole(entity) {
            out_of_view.insert(entity);
        }
    }

    let typed = fields.iter().map(|field| field.value().to_string());
    let shown: String = texts.iter().map(|(_, text, _)| text.0.clone()).chain(typed).collect();
    for font in FONTS.map(|bytes| ttf_parser::Face::parse(bytes, 0).unwrap()) {
        let lacking = shown.chars().filter(|&c| c != '\n' && font.glyph_index(c).is_none());
        faults.extend(lacking.map(|c| format!("the font lacks {c:?}")));
    }

    for entity in controls.in_order().filter(|&it| !any_size.contains(it) && !is_outside(it)) {
        let rect = laid.rect(entity);
        if rect.size().min_element() < 43.9 {
            faults.push(format!("a control at {rect:?} is too small for a finger"));
        }
        let corners = [rect.min + 4.0, rect.max - 4.0].map(|corner| controls.at(corner));
        let is_hit = match covers_board(&laid, entity) {
            true => controls.at(rect.center()) == Some(entity),
            false => corners == [Some(entity); 2],
        };
        if !is_hit || !laid.is_whole(entity) {
            out_of_view.insert(entity);
        }
    }
    (faults, out_of_view)
}

/// The status bar may grow over the edge of such a control.
fn covers_board(laid: &Laid, entity: Entity) -> bool {
    let (rect, area) = (laid.rect(entity), laid.layout.board_area);
    holds(rect, area) && holds(area, rect)
}

/// It reaches over the part of the board's area that a small board leaves free, and under the status bar.
fn is_panel(laid: &Laid, entity: Entity) -> bool {
    let (rect, panel) = (laid.rect(entity), laid.layout.panel);
    !panel.is_empty() && holds(rect, panel) && rect.height() == panel.height()
}

/// Inspects the screen at each step of scrolling it to its end.
fn faults_by_pointer(game: &mut Harness) -> Vec<String> {
    let (mut faults, mut unseen) = game.app.world_mut().run_system_cached(inspect).unwrap();
    for direction in [-1.0, 1.0] {
        while game.screen().is_page() && !unseen.is_empty() {
            let before = game.all::<ScrollPosition>().iter().map(|it| it.y).sum::<f32>();
            game.wheel(0.0, direction).settle();
            let (more, out_of_view) = game.app.world_mut().run_system_cached(inspect).unwrap();
            faults.extend(more);
            unseen.retain(|entity| out_of_view.contains(entity));
            if before == game.all::<ScrollPosition>().iter().map(|it| it.y).sum::<f32>() {
                break;
            }
        }
    }
    for entity in unseen {
        let text = game.app.world().get::<Text>(entity).map(|text| text.as_str());
        let name = text.or(game.spoken_node(entity).label());
        faults.push(format!("{name:?} cannot be seen whole or cannot be clicked"));
    }
    faults
}

/// Tab visits each stop once, and scrolls it into view. Each control has a name.
fn faults_by_keyboard(game: &mut Harness) -> Vec<String> {
    let (mut faults, mut stops) = (Vec::new(), HashSet::new());
    for control in game.controls() {
        let entity = game.app.world().entity(control.entity);
        if control.name.is_empty() && !entity.contains::<ScrollTrack>() {
            faults.push(format!("the control at {:?} has no name", control.rect));
        }
        stops.extend(entity.contains::<TabIndex>().then_some(control.entity));
    }
    for _ in 0..stops.len() {
        let focused = game.key(Key::Tab).get::<InputFocus>().get().unwrap();
        let is_whole = |In(entity): In<Entity>, laid: Laid| laid.is_whole(entity);
        if !stops.remove(&focused) {
            faults.push(format!("Tab stops at {:?} twice, or unseen", game.focused_name()));
        } else if !game.app.world_mut().run_system_cached_with(is_whole, focused).unwrap() {
            faults.push(format!("Tab leaves {:?} out of view", game.focused_name()));
        }
    }
    faults
}

/// No ending reaches over the board's part of the window.
fn result_covers_board(game: &mut Harness) -> bool {
    let is_result = game.get::<StatusBar>().shown().arrangement == Arrangement::Result;
    let covers = |laid: Laid, bars: Query<Entity, (With<BlocksPointer>, Without<Minefield>)>| {
        bars.iter()
            .any(|bar| overlap(laid.rect(bar), laid.layout.board_area) && !is_panel(&laid, bar))
    };
    is_result && !game.screen().is_page() && game.app.world_mut().run_system_cached(covers).unwrap()
}

fn assert_gallery_fits(views: [View; 2]) {
    let touch = views[0].2;
    let mut faults = Vec::new();
    for language in Language::all() {
        tour(language, touch, false, |game, scene| {
            let in_each_theme = LAYOUTS.into_iter().flat_map(|it| views.map(|view| (it, view)));
            // The classic theme has the widest borders.
            let awkward = AWKWARD.into_iter().filter(|view| view.2 == touch);
            for (theme, view) in in_each_theme.chain(awkward.map(|view| (Theme::Classic, view))) {
                let mut found = faults_by_pointer(game.dress(theme, view, 1.0));
                if result_covers_board(game) {
                    found.push("the result covers the board".into());
                }
                if theme == Theme::Light {
                    found.extend(faults_by_keyboard(game));
                }
                let place = format!("{scene}, {language:?}, {theme:?}, {view:?}");
                faults.extend(found.into_iter().map(|fault| format!("{place}: {fault}")));
            }
        });
    }
    faults.dedup();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_screen_fits_a_phone() {
    assert_gallery_fits(PHONES);
}

#[test]
fn every_screen_fits_a_desktop() {
    assert_gallery_fits(DESKTOPS);
}

#[test]
fn only_the_classic_theme_has_a_layout_of_its_own() {
    let mut game = Harness::new("");
    for button in ["Menu", "Settings"] {
        game.press(button);
        let mut places = |theme| -> Vec<_> {
            game.dress(theme, DESKTOPS[0], 1.0).controls().iter().map(|it| it.rect).collect()
        };
        for theme in Theme::ALL.into_iter().filter(|theme| !LAYOUTS.contains(theme)) {
            assert_eq!(places(theme), places(Theme::Light), "{theme:?}");
        }
    }
}

#[test]
fn the_check_sees_cut_text_a_covered_control_and_a_missing_character() {
    let mut game = Harness::new("");
    let over_menu = game.control("Menu");
    let world = game.app.world_mut();
    let mut texts = world.query::<&mut Text>();
    texts.iter_mut(world).find(|text| text.0 == "0:00").unwrap().0 = "Ω 0:00".repeat(5);
    world.spawn((BlocksPointer, GlobalZIndex(9), placed(over_menu)));
    let faults = faults_by_pointer(game.settle());
    for fault in ["the font lacks 'Ω'", "Some(\"Menu\") cannot", "is under a button"] {
        assert!(faults.iter().any(|found| found.contains(fault)), "{fault}: {faults:?}");
    }
}
