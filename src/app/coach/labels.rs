//! Draws the frame, the rings around numbers, and the figures on groups, numbers and flags.

use bevy::{prelude::*, text::LineHeight};

use super::Highlights;
use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, GameState, Preferences, Screen, WindowLayout, assets::Fonts},
        widgets::{Icon, Palette, Picture, ZOrder, centered, placed},
    },
    rules::Cell,
    solver::explanation::{Amount, Area, Shaded},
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
/// A cell this large has room for a mine beside a count.
const ROOMY: f32 = 40.0;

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

    let mut figures = Vec::new();
    for group in &drawing.groups {
        let (Some(amount), Some(cell)) = (group.holds, middle_of(group)) else { continue };
        let has_sign = drawing.signs.iter().any(|&(other, _)| other == cell);
        let has_mine = side >= ROOMY && !has_sign && !matches!(amount, Amount::Percent(_));
        figures.push(Figure { cell, text: written(amount), in_corner: has_sign, has_mine });
    }
    let beside = |cell, text| Figure { cell, text, in_corner: true, has_mine: false };
    let needs = drawing.numbers.iter().filter_map(|number| Some((number.cell, number.need?)));
    figures.extend(needs.map(|(cell, need)| beside(cell, format!("={need}"))));
    figures.extend(drawing.subtracted.iter().map(|&cell| beside(cell, "−1".into())));
    for figure in figures.into_iter().filter(|figure| is_in_view(figure.cell)) {
        figure.spawn(&viewport, &fonts, &mut commands);
    }
}

struct Figure {
    cell: Cell,
    text: String,
    /// The cell's middle has something to show.
    in_corner: bool,
    has_mine: bool,
}

impl Figure {
    fn spawn(self, viewport: &Viewport, fonts: &Fonts, commands: &mut Commands) {
        let rect = viewport.cell_rect(self.cell);
        let (share, shift) =
            if self.in_corner { (0.3, vec2(0.36, -0.46)) } else { (0.38, Vec2::ZERO) };
        let size = (rect.width() * share).round().clamp(11.0, 22.0);
        let place = Rect::from_center_size(rect.center() + shift * rect.width(), rect.size());
        let plate = Node {
            flex_shrink: 0.0,
            align_items: AlignItems::Center,
            padding: px((size / 4.0).round()).horizontal(),
            border_radius: BorderRadius::all(px(size / 2.5)),
            ..default()
        };
        let font = TextFont::from_font_size(size).with_font(fonts.bold.clone());
        let text = (Text(self.text), font, LineHeight::Px(size + 2.0), TextLayout::no_wrap());
        let figure = commands.spawn((Light::Figure(self.cell), centered(placed(place)))).id();
        let mut plate =
            commands.spawn((ChildOf(figure), plate, BackgroundColor(PLATE), children![text]));
        if self.has_mine {
            plate.with_child(Picture::Badge(Icon::Mine, size as u16));
        }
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

fn middle_of(group: &Shaded) -> Option<Cell> {
    let middle = Area::around(group.cells.iter().copied())?.middle();
    group.cells.iter().copied().min_by_key(|cell| cell.distance_squared(middle))
}
