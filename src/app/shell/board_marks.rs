//! Marks around the cells: the cursor, the long-press ring, the tray and the pan bars.

use bevy::prelude::*;

use crate::app::{
    board::Viewport,
    core::{AppSystems, Clock, GameState, Preferences, WindowLayout},
    input::{Cursor, Fingers, Focus},
    widgets::{Palette, StatusBar, ZOrder, placed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_marks);
    app.add_systems(Update, place_marks.in_set(AppSystems::Draw));
}

#[derive(Component, Clone, Copy)]
#[require(Node, GlobalZIndex = ZOrder::OVER_BOARD)]
enum BoardMark {
    Tray,
    Cursor,
    /// Inside the cursor, to set it off from a cell of its own colour.
    Lining,
    /// Closes in on the cell as a touch becomes a long press.
    Hold,
    /// Along this axis.
    PanBar(usize),
}

const STROKE: f32 = 3.0;
const TRAY_RIM: f32 = 5.0;

fn spawn_marks(mut commands: Commands) {
    use BoardMark::{Cursor, Hold, Lining, PanBar, Tray};
    commands.spawn_batch([Tray, Cursor, Lining, Hold, PanBar(0), PanBar(1)]);
}

fn place_marks(
    (viewport, layout): (Res<Viewport>, Res<WindowLayout>),
    (cursor, focus, fingers): (Res<Cursor>, Focus, Res<Fingers>),
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    state: Res<State<GameState>>,
    bar: Res<StatusBar>,
    mut marks: Query<(&BoardMark, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
) {
    let palette = Palette::of(preferences.theme());
    let side = viewport.cell_rect(cursor.0).width();
    // Its inner corners are as round as a cell's.
    let frame = |inside: Rect, width: f32| Node {
        border: px(width).all(),
        border_radius: palette.rounded(side / 8.0 + width),
        ..placed(inside.inflate(width))
    };
    // The cursor would be taken for the cell that such a message is about.
    let shows_cursor = focus.shows_cursor() && !bar.shown().points_at_cells;
    let in_cursor = shows_cursor.then(|| viewport.cell_rect(cursor.0).inflate(1.0 - STROKE));
    for (mark, mut node, mut background, mut border) in &mut marks {
        let shown = match *mark {
            BoardMark::Tray => {
                let plain = BorderColor::all(palette.tray);
                border.set_if_neq(palette.bevel.map_or(plain, |bevel| bevel.sunken()));
                let near_window = layout.window().inflate(side);
                Some(frame(viewport.board_rect().intersect(near_window), TRAY_RIM))
            }
            BoardMark::Cursor => in_cursor.map(|inside| {
                border.set_if_neq(BorderColor::all(palette.text));
                frame(inside, STROKE)
            }),
            BoardMark::Lining => in_cursor.map(|inside| {
                border.set_if_neq(BorderColor::all(palette.window));
                frame(inside.inflate(-1.0), 1.0)
            }),
            BoardMark::Hold => fingers.hold().and_then(|hold| {
                let progress = hold.progress(clock.now(), &preferences).min(1.0);
                border.set_if_neq(BorderColor::all(palette.accent[0].with_alpha(progress)));
                // Even when closed it is wider than a fingertip.
                let ring = viewport.cell_rect(hold.cell?).inflate(20.0 + 32.0 * (1.0 - progress));
                let border = px(2.0 * STROKE).all();
                Some(Node { border, border_radius: BorderRadius::MAX, ..placed(ring) })
            }),
            BoardMark::PanBar(axis) => {
                pan_bar(viewport.board_rect(), layout.board_area, axis).map(|rect| {
                    background.set_if_neq(BackgroundColor(palette.text.with_alpha(0.7)));
                    Node { border_radius: BorderRadius::MAX, ..placed(rect) }
                })
            }
        };
        let shown = shown.filter(|_| *state != GameState::Paused);
        node.set_if_neq(shown.unwrap_or(Node { display: Display::None, ..default() }));
    }
}

/// A bar on the area's far edge, as long and as far along as the part of the board in view.
fn pan_bar(board: Rect, area: Rect, axis: usize) -> Option<Rect> {
    let hidden = board.size()[axis] - area.size()[axis];
    (hidden > 0.0).then(|| {
        let track = area.inflate(-2.0);
        let length = (track.size()[axis] * area.size()[axis] / board.size()[axis]).max(24.0);
        let along = ((area.min[axis] - board.min[axis]) / hidden).clamp(0.0, 1.0);
        let mut bar = Rect { min: track.max - 4.0, max: track.max };
        bar.min[axis] = track.min[axis] + along * (track.size()[axis] - length);
        bar.max[axis] = bar.min[axis] + length;
        bar
    })
}
