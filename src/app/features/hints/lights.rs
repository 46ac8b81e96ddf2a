//! Lights the cells that the explanation's page speaks of.

use bevy::prelude::*;

use super::ActiveHint;
use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, GameState, Preferences, WindowLayout},
        widgets::{Icon, Palette, Picture, ZOrder, placed},
    },
    rules::Cell,
    solver::Fact,
};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<ActiveHint>
        .or_eager(resource_changed::<Viewport>)
        .or_eager(resource_changed::<Preferences>)
        .or_eager(state_changed::<GameState>);
    app.add_systems(Update, light_cells.run_if(changed).in_set(AppSystems::UpdateUi));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(GlobalZIndex = ZOrder::OVER_BOARD)]
pub enum Light {
    Area,
    Number(Cell),
    Ring(Cell),
    Mark(Cell, Fact),
}

const SAFE: Color = Color::srgb_u8(0x14, 0x7d, 0x3c);
const MINE: Color = Color::srgb_u8(0xc4, 0x20, 0x2e);

fn light_cells(
    active_hint: Res<ActiveHint>,
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    preferences: Res<Preferences>,
    state: Res<State<GameState>>,
    old: Query<Entity, With<Light>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some((page, _)) = active_hint.page().filter(|_| *state != GameState::Paused) else {
        return;
    };
    let palette = Palette::of(preferences.theme());
    let in_view = |cell| {
        Some(viewport.cell_rect(cell)).filter(|rect| !rect.intersect(layout.board_area).is_empty())
    };
    let side = viewport.cell_rect(default()).width();
    let outline = |rect, radius: f32| Node {
        border: px((side / 10.0).round().clamp(2.0, 4.0)).all(),
        border_radius: BorderRadius::all(px(radius)),
        ..placed(rect)
    };

    let glow = BackgroundColor(palette.light.with_alpha(0.1));
    if let Some((from, to)) = page.area {
        let rect = viewport.cell_rect(from).union(viewport.cell_rect(to)).inflate(2.0);
        commands.spawn((
            Light::Area,
            outline(rect, side / 6.0),
            BorderColor::all(palette.light),
            glow,
        ));
    }
    for (order, &cell) in page.numbers.iter().enumerate() {
        let Some(rect) = in_view(cell) else { continue };
        // The second of a pair is circled, so that a sentence can tell two equal numbers apart.
        let radius = if (order, page.numbers.len()) == (1, 2) { side / 2.0 } else { side / 12.0 };
        commands.spawn((
            Light::Number(cell),
            outline(rect, radius),
            BorderColor::all(palette.light),
            glow,
        ));
    }
    for (cell, rect) in page.ringed.iter().filter_map(|&cell| Some((cell, in_view(cell)?))) {
        commands.spawn((
            Light::Ring(cell),
            outline(rect, side / 6.0),
            BorderColor::all(palette.text),
        ));
    }
    for &(cell, fact) in &page.marks {
        let Some(rect) = in_view(cell) else { continue };
        let (glyph, color) =
            if fact == Fact::Safe { (Icon::Check, SAFE) } else { (Icon::Mine, MINE) };
        let badge = Node {
            border_radius: BorderRadius::MAX,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..placed(rect.inflate(-side * 0.14))
        };
        let picture = Picture::Badge(glyph, (side * 0.6).round() as u16);
        commands.spawn((
            Light::Mark(cell, fact),
            badge,
            BackgroundColor(color),
            children![picture],
        ));
    }
}
