//! Marks around the cells: the cursor, the long-press ring, the classic bezel and the pan bars.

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
    Bezel,
    Cursor,
    /// Closes in on the cell as a touch becomes a long press.
    Hold,
    /// Along this axis.
    PanBar(usize),
}

const STROKE: f32 = 3.0;

fn spawn_marks(mut commands: Commands) {
    use BoardMark::{Bezel, Cursor, Hold, PanBar};
    commands.spawn_batch([Bezel, Cursor, Hold, PanBar(0), PanBar(1)]);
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
    let outline = |rect| Node { border: px(STROKE).all(), ..placed(rect) };
    for (mark, mut node, mut background, mut border) in &mut marks {
        let shown = match *mark {
            BoardMark::Bezel => palette.bevel.map(|bevel| {
                border.set_if_neq(bevel.sunken());
                let around = viewport.board_rect().inflate(STROKE);
                outline(around.intersect(layout.window().inflate(STROKE)))
            }),
            // It would be taken for the cell that the message is about.
            BoardMark::Cursor if bar.shown().points_at_cells => None,
            BoardMark::Cursor => focus.shows_cursor().then(|| {
                border.set_if_neq(BorderColor::all(palette.text));
                let rect = viewport.cell_rect(cursor.0).inflate(1.0);
                Node { border_radius: palette.rounded(rect.width() / 6.0), ..outline(rect) }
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
