//! Marks around the cells: the cursor, the long-press ring, a replay's pointer, the classic bezel
//! and the pan bars.

use bevy::prelude::*;

use super::Viewport;
use crate::app::old::{
    Flow,
    coach::ActiveHint,
    core::{clock::Clock, preferences::Preferences, state::GameState},
    game::Playback,
    input::{Cursor, Fingers, Focus},
    ui::{Action, Layer, Palette, WindowLayout, placed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_marks);
    app.add_systems(Update, place_marks.in_set(Flow::Draw));
}

#[derive(Component, Clone, Copy)]
#[require(Node, GlobalZIndex = Layer::OVER_BOARD)]
enum FrameMark {
    Bezel,
    Cursor,
    /// Closes in on the cell as a touch becomes a long press.
    Hold,
    Recorded,
    /// Along this axis.
    PanBar(usize),
}

const STROKE: f32 = 3.0;

fn spawn_marks(mut commands: Commands) {
    use FrameMark::{Bezel, Cursor, Hold, PanBar, Recorded};
    commands.spawn_batch([Bezel, Cursor, Hold, Recorded, PanBar(0), PanBar(1)]);
}

fn place_marks(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    (cursor, focus, fingers): (Res<Cursor>, Res<Focus>, Res<Fingers>),
    (clock, playback): (Res<Clock>, Option<Res<Playback>>),
    preferences: Res<Preferences>,
    (state, active_hint): (Res<State<GameState>>, Res<ActiveHint>),
    mut marks: Query<(&FrameMark, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
) {
    let palette = Palette::of(preferences.theme());
    let outline = |rect| Node { border: px(STROKE).all(), ..placed(rect) };
    for (mark, mut node, mut background, mut border) in &mut marks {
        let shown = match *mark {
            FrameMark::Bezel => palette.bevel.map(|bevel| {
                border.set_if_neq(bevel.sunken());
                outline(
                    viewport
                        .board_rect()
                        .inflate(STROKE)
                        .intersect(layout.window().inflate(STROKE)),
                )
            }),
            // It would be taken for the cell that a lesson outlines.
            FrameMark::Cursor if active_hint.page().is_some() || playback.is_some() => None,
            FrameMark::Cursor => focus.is_visibly_on(Action::Board).then(|| {
                border.set_if_neq(BorderColor::all(palette.text));
                let rect = viewport.cell_rect(cursor.0).inflate(1.0);
                Node { border_radius: palette.rounded(rect.width() / 6.0), ..outline(rect) }
            }),
            FrameMark::Hold => fingers.hold().and_then(|hold| {
                let progress = hold.progress(clock.now(), &preferences).min(1.0);
                border.set_if_neq(BorderColor::all(palette.accent[0].with_alpha(progress)));
                // Even when closed it is wider than a fingertip.
                let ring = viewport.cell_rect(hold.cell?).inflate(20.0 + 32.0 * (1.0 - progress));
                Some(Node {
                    border: px(2.0 * STROKE).all(),
                    border_radius: BorderRadius::MAX,
                    ..placed(ring)
                })
            }),
            FrameMark::Recorded => {
                playback.as_ref().and_then(|playback| playback.pointer).map(|point| {
                    border.set_if_neq(BorderColor::all(palette.window));
                    background.set_if_neq(BackgroundColor(palette.text));
                    let dot =
                        Rect::from_center_size(viewport.position_of(point), Vec2::splat(16.0));
                    Node { border_radius: BorderRadius::MAX, ..outline(dot) }
                })
            }
            FrameMark::PanBar(axis) => {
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
