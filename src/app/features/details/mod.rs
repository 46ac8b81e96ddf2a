//! The figures of the game that has just ended, each with what it means.

mod patterns;

use accesskit::Role;
use bevy::prelude::*;

use crate::app::{
    core::{AppSystems, Localization, OpenScreen, Screen, WindowLayout, seconds},
    game::Scoreboard,
    widgets::{
        Fill, Icon, Ink, Rounded, StatusBar, StatusButton, TextStyle, centered, noted_label, page,
        role, row, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(patterns::plugin);
    app.add_systems(OnEnter(Screen::Details), spawn_page);
    app.add_systems(Update, offer_details.in_set(AppSystems::AmendStatus));
}

fn offer_details(
    scoreboard: Res<Scoreboard>,
    layout: Res<WindowLayout>,
    mut bar: ResMut<StatusBar>,
) {
    if scoreboard.result.is_some() {
        // Where there is room, it says what a puzzler comes for.
        let has_words = scoreboard.mode.no_guess.is_some() && layout.footer.width() >= 800.0;
        let label = if has_words { "details-patterns-short" } else { "details" };
        let button = StatusButton::new(label, OpenScreen(Screen::Details));
        let icon = Some(Icon::Chart);
        bar.game.buttons.push(StatusButton { order: 70, icon, is_icon_only: !has_words, ..button });
    }
}

fn spawn_page(scoreboard: Res<Scoreboard>, words: Res<Localization>, mut commands: Commands) {
    let stats = scoreboard.result.map(|result| result.stats).unwrap_or_default();
    let (bv, bv_note) = match stats.bv_solved == stats.bv {
        true => (stats.bv.to_string(), words.get("details-bv-note")),
        false => (
            format!("{}/{}", stats.bv_solved, stats.bv),
            words.with(
                "details-bv-part",
                [("done", stats.bv_solved.into()), ("all", stats.bv.into())],
            ),
        ),
    };
    let speed = stats.bv_per_second().map_or("–".into(), |speed| format!("{speed:.2}"));
    let kinds = [
        ("left", stats.left.into()),
        ("right", stats.right.into()),
        ("chords", stats.double.into()),
    ];
    let efficiency = format!("{}%", (100.0 * stats.efficiency()).round());
    commands.spawn(page(
        Screen::Details,
        "details",
        children![
            patterns::section_of_patterns(),
            figure(seconds(stats.ms), "details-time", words.get("details-time-note")),
            figure(bv, "details-bv", bv_note),
            figure(speed, "details-speed", words.get("details-speed-note")),
        ],
        children![
            figure(
                stats.clicks().to_string(),
                "details-clicks",
                words.with("details-clicks-note", kinds)
            ),
            figure(efficiency, "details-efficiency", words.get("details-efficiency-note")),
        ],
    ));
}

fn figure(value: String, name: &'static str, meaning: String) -> impl Bundle {
    let plate = Node {
        min_width: px(104),
        height: px(60),
        flex_shrink: 0.0,
        padding: space::S.horizontal(),
        ..default()
    };
    let value = children![text(value, TextStyle::Title, Ink::TEXT)];
    (
        (row(space::M), role(Role::Label)),
        children![
            (centered(plate), Rounded(10.0), Fill(|palette| palette.field), value),
            noted_label(name, TextStyle::Bold, meaning.into()),
        ],
    )
}
