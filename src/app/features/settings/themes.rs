//! The themes, each shown as a small board.

use bevy::prelude::*;

use crate::{
    app::{
        board::Look,
        widgets::{
            Emphasis, Ink, Responsive, TextStyle, centered, centered_text, column, half_width,
            radio, small_board, space,
        },
    },
    settings::{Choice, Theme},
};

pub(super) fn theme_radios() -> impl Bundle {
    let grid =
        Node { display: Display::Grid, row_gap: space::XS, column_gap: space::XS, ..default() };
    // Four in a row would leave the fifth alone.
    let arrange = Responsive(|layout, node| {
        let columns = if half_width(layout) >= 350.0 { 5 } else { 3 };
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    });
    let themes = [None].into_iter().chain(Theme::ALL.map(Some));
    (grid, arrange, Children::spawn(SpawnIter(themes.map(theme_radio))))
}

/// `None` follows the system, and is shown half light and half dark.
fn theme_radio(theme: Option<Theme>) -> impl Bundle {
    let name = match theme {
        None => "follow-system",
        Some(Theme::Light) => "theme-light",
        Some(Theme::Dark) => "theme-dark",
        Some(Theme::Classic) => "theme-classic",
        Some(Theme::HighContrast) => "theme-high-contrast",
    };
    let rows = [
        ([Look::Number(1), Look::Flag, Look::Covered], theme.or(Some(Theme::Light))),
        ([Look::Number(1), Look::Number(2), Look::Covered], theme.or(Some(Theme::Dark))),
    ];
    let node = centered(Node { padding: px(6).top().with_bottom(px(2)), ..column(px(2)) });
    (
        radio(Choice::Theme(theme), Emphasis::Raised, node),
        children![small_board(rows, 16), centered_text(name, TextStyle::SmallBold, Ink::TEXT)],
    )
}
