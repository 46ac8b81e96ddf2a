//! The winning times as bars: one for each win, or for the median of each run of wins if many.

use accesskit::Role;
use bevy::prelude::*;

use super::{Browsing, is_stale};
use crate::app::{
    core::{AppSystems, Localization, seconds},
    persistence::GameHistory,
    widgets::{
        Fill, Ink, Phrase, TextStyle, column, growing, role, set_shown, space, spread, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_chart.run_if(is_stale).in_set(AppSystems::UpdateUi));
}

const MOST_BARS: usize = 40;

#[derive(Component)]
struct Chart;

/// The time at the top of the plot.
#[derive(Component)]
struct Scale;

#[derive(Component)]
struct Bar(usize);

pub(super) fn chart() -> impl Bundle {
    let heading = children![
        text("stats-chart", TextStyle::SmallBold, Ink::MUTED),
        (Scale, text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED)),
    ];
    let rule = || (Node { height: px(1), ..default() }, Fill::LINE);
    let plot =
        Node { height: px(110), align_items: AlignItems::End, column_gap: px(2), ..default() };
    let bar = |index| {
        let node = Node { min_height: px(2), max_width: px(32), ..growing(default()) };
        (Bar(index), node, Fill::ACCENT)
    };
    (
        (Chart, Node { margin: space::S.vertical(), ..column(space::NONE) }, role(Role::Label)),
        children![
            (Node { margin: space::XS.bottom(), ..spread() }, heading),
            rule(),
            (plot, Children::spawn(SpawnIter((0..MOST_BARS).map(bar)))),
            rule(),
        ],
    )
}

fn fill_chart(
    browsing: Res<Browsing>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    chart: Single<&mut Node, With<Chart>>,
    mut scale: Single<&mut Phrase, With<Scale>>,
    mut bars: Query<(&Bar, &mut Node, &mut Fill), Without<Chart>>,
) {
    let times_ms = history.summary(browsing.mode).times_ms;
    set_shown(chart.into_inner(), times_ms.len() > 1);

    let median = |run: &[u32]| *run.to_vec().select_nth_unstable(run.len() / 2).1;
    let runs = times_ms.chunks(times_ms.len().div_ceil(MOST_BARS).max(1));
    let medians: Vec<_> = runs.map(median).collect();
    let (fastest, slowest) =
        (medians.iter().min(), medians.iter().max().map_or(1, |&ms| ms.max(1)));
    scale.set_if_neq(words.with("seconds", [("seconds", seconds(slowest).into())]).into());
    for (&Bar(index), mut node, mut fill) in &mut bars {
        let ms = medians.get(index);
        node.height = percent(100.0 * ms.map_or(0.0, |&ms| ms as f32 / slowest as f32));
        *fill = if ms == fastest { Fill(|palette| palette.good) } else { Fill::ACCENT };
        set_shown(node, ms.is_some());
    }
}
