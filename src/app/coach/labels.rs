//! Draws the frame, the rings around numbers, and the figures on groups, numbers and flags.

use bevy::{prelude::*, text::LineHeight};

use super::Highlights;
use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, GameState, Preferences, Screen, WindowLayout, assets::Fonts},
        widgets::{Palette, ZOrder, centered, placed, shade_color},
    },
    rules::Cell,
    solver::explanation::{Amount, Area, Drawing, Shaded},
};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Highlights>
        .or_eager(resource_changed::<Viewport>)
        .or_eager(resource_changed::<Preferences>)
        .or_eager(state_changed::<GameState>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(Update, light_cells.run_if(changed).in_set(AppSystems::UpdateUi));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(GlobalZIndex = ZOrder::OVER_BOARD)]
pub enum Light {
    Frame,
    Ring(Cell),
    Figure(Cell),
}

const PLATE: Color = Color::srgb_u8(0x1b, 0x1b, 0x24);

fn light_cells(
    highlights: Res<Highlights>,
    (viewport, layout): (Res<Viewport>, Res<WindowLayout>),
    (state, screen): (Res<State<GameState>>, Res<State<Screen>>),
    preferences: Res<Preferences>,
    fonts: Res<Fonts>,
    old: Query<Entity, With<Light>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let is_hidden = *state == GameState::Paused || screen.is_page();
    let Some(drawing) = highlights.shown().filter(|_| !is_hidden) else { return };
    let palette = Palette::of(preferences.theme());
    let is_in_view = |cell| layout.board_area.contains(viewport.cell_rect(cell).center());
    let side = viewport.cell_rect(default()).width();

    let outline = |rect, radius: f32| {
        let border = px((side / 12.0).round().clamp(2.0, 4.0)).all();
        let node = Node { border, border_radius: BorderRadius::all(px(radius)), ..placed(rect) };
        (node, BorderColor::all(palette.light))
    };
    if let Some(Area { from, to }) = drawing.frame {
        let rect = viewport.cell_rect(from).union(viewport.cell_rect(to)).inflate(2.0);
        commands.spawn((Light::Frame, outline(rect, side / 6.0)));
    }
    for number in drawing.numbers.iter().filter(|number| is_in_view(number.cell)) {
        let radius = if number.is_boxed { 0.0 } else { side / 2.0 };
        commands
            .spawn((Light::Ring(number.cell), outline(viewport.cell_rect(number.cell), radius)));
    }

    let mut figures: Vec<_> =
        drawing.groups.iter().filter_map(|group| Figure::on(group, drawing, &viewport)).collect();
    let needs = drawing.numbers.iter().filter_map(|number| Some((number.cell, number.need?)));
    figures.extend(
        needs.map(|(cell, need)| {
            Figure::in_corner(cell, format!("={need}"), Color::WHITE, &viewport)
        }),
    );
    figures.extend(drawing.subtracted.iter().map(|&cell| Figure::on_flag(cell, &viewport)));
    for figure in figures.into_iter().filter(|figure| is_in_view(figure.cell)) {
        figure.spawn(side, &fonts, &mut commands);
    }
}

struct Figure {
    cell: Cell,
    center: Vec2,
    text: String,
    fill: Color,
    /// The height of its text, as a share of a cell.
    size: f32,
}

impl Figure {
    /// It keeps clear of what the cell shows.
    fn in_corner(cell: Cell, text: String, fill: Color, viewport: &Viewport) -> Self {
        let rect = viewport.cell_rect(cell);
        Self {
            cell,
            center: rect.center() + vec2(0.3, -0.42) * rect.width(),
            text,
            fill,
            size: 0.28,
        }
    }

    /// Below the flag's cloth.
    fn on_flag(cell: Cell, viewport: &Viewport) -> Self {
        let rect = viewport.cell_rect(cell);
        let center = rect.center() + vec2(0.16, 0.24) * rect.width();
        Self { cell, center, text: "−1".into(), fill: PLATE, size: 0.28 }
    }

    /// Where it can, it lies across two cells, so as not to be taken for the count of one.
    fn on(group: &Shaded, drawing: &Drawing, viewport: &Viewport) -> Option<Self> {
        let (text, fill) = (written(group.holds?), shade_color(group.shade));
        let middle = Area::around(group.cells.iter().copied())?.middle();
        let cell = group.cells.iter().copied().min_by_key(|cell| cell.distance_squared(middle))?;
        if drawing.signs.iter().any(|&(other, _)| other == cell) {
            return Some(Self::in_corner(cell, text, fill, viewport));
        }
        let next =
            group.cells.iter().find(|other| other.distance_squared(cell) == 1).unwrap_or(&cell);
        let center = viewport.cell_rect(cell).union(viewport.cell_rect(*next)).center();
        Some(Self { cell, center, text, fill, size: 0.34 })
    }

    fn spawn(self, side: f32, fonts: &Fonts, commands: &mut Commands) {
        let (fill, ink) = (self.fill, if self.fill == PLATE { Color::WHITE } else { PLATE });
        let size = (side * self.size).round().clamp(11.0, 22.0);
        let plate = Node {
            flex_shrink: 0.0,
            padding: px((size / 4.0).floor()).horizontal(),
            border: px((size / 10.0).round()).all(),
            border_radius: BorderRadius::all(px(size / 3.0)),
            ..default()
        };
        let font = TextFont::from_font_size(size).with_font(fonts.bold.clone());
        let text = (
            Text(self.text),
            font,
            TextColor(ink),
            LineHeight::Px(size + 1.0),
            TextLayout::no_wrap(),
        );
        commands.spawn((
            Light::Figure(self.cell),
            centered(placed(Rect::from_center_size(self.center, Vec2::splat(side)))),
            children![(plate, BackgroundColor(fill), BorderColor::all(PLATE), children![text])],
        ));
    }
}

fn written(amount: Amount) -> String {
    match amount {
        Amount::Exactly(count) => count.to_string(),
        Amount::AtMost(count) => format!("≤{count}"),
        Amount::AtLeast(count) => format!("≥{count}"),
        Amount::Percent(percent) => format!("{percent}%"),
    }
}
