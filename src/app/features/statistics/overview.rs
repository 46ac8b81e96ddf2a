//! The totals of one mode, and the way to the other modes.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Browsing, board_name,
    chart::chart,
    deleting::Deleted,
    is_stale,
    records::{advice, records},
};
use crate::{
    app::{
        core::{AppSystems, Localization, OpenScreen, Screen, seconds},
        persistence::GameHistory,
        widgets::{
            Arrows, Fill, Ink, Phrase, Rounded, TextStyle, button, centered, centered_text, column,
            equal_columns, page, pager, role, set_shown, space, text,
        },
    },
    record::history::{AVERAGED, Mode},
    rules::{Ending, FirstClick, Guesses, Logic},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_mode);
    app.add_systems(OnEnter(Screen::Statistics), spawn_page);
    app.add_systems(Update, fill_page.run_if(is_stale).in_set(AppSystems::UpdateUi));
}

#[derive(Event, Clone)]
enum ChangeMode {
    Previous,
    Next,
}

#[derive(Component, Clone, Copy)]
enum Line {
    Board,
    Rules,
    Games,
    Won,
    Streak,
    BestStreak,
    /// Of this many wins.
    Average(usize),
    AverageName(usize),
    Practice,
}

#[derive(Component)]
struct GamesButton;

#[derive(Component)]
struct Averages;

fn spawn_page(mut commands: Commands) {
    let line = |line: Line, style, ink| (line, centered_text(Phrase::EMPTY, style, ink));
    let total = |value, name: &'static str| tile(value, text(name, TextStyle::Small, Ink::MUTED));
    let average = move |wins| {
        tile(Line::Average(wins), line(Line::AverageName(wins), TextStyle::Small, Ink::MUTED))
    };
    let averages = children![
        text("stats-averages", TextStyle::SmallBold, Ink::MUTED),
        (equal_columns(space::XS), Children::spawn(SpawnIter(AVERAGED.into_iter().map(average)))),
    ];
    let modes = pager(
        ("stats-previous", ChangeMode::Previous.into()),
        children![
            line(Line::Board, TextStyle::Bold, Ink::TEXT),
            line(Line::Rules, TextStyle::Small, Ink::MUTED),
        ],
        ("stats-next", ChangeMode::Next.into()),
    );
    let totals = children![
        total(Line::Games, "stats-games"),
        total(Line::Won, "stats-won"),
        total(Line::Streak, "stats-streak"),
        total(Line::BestStreak, "stats-best-streak"),
    ];
    commands.spawn(page(
        Screen::Statistics,
        "statistics",
        children![
            modes,
            (equal_columns(space::XS), totals),
            records(),
            (GamesButton, button("games", OpenScreen(Screen::Games))),
        ],
        children![
            advice(),
            (Averages, column(space::XS), averages),
            chart(),
            line(Line::Practice, TextStyle::Small, Ink::MUTED),
        ],
    ));
}

fn tile(value: Line, name: impl Bundle) -> impl Bundle {
    let node = centered(Node { padding: space::S.vertical(), ..column(space::NONE) });
    (
        (node, Rounded(10.0), Fill(|palette| palette.field), role(Role::Label)),
        children![(value, centered_text(Phrase::EMPTY, TextStyle::Title, Ink::TEXT)), name],
    )
}

fn change_mode(
    change: On<ChangeMode>,
    history: Res<GameHistory>,
    deleted: Res<Deleted>,
    mut browsing: ResMut<Browsing>,
) {
    let modes = deleted.modes(&history);
    let place = modes.iter().position(|&mode| mode == browsing.mode);
    let mode = match change.event() {
        ChangeMode::Next => place.and_then(|place| modes.get(place + 1)).or(modes.first()),
        ChangeMode::Previous => place.and_then(|place| modes[..place].last()).or(modes.last()),
    };
    if let Some(&mode) = mode {
        browsing.mode = mode;
    }
}

fn fill_page(
    (browsing, deleted): (Res<Browsing>, Res<Deleted>),
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut lines: Query<(&Line, &mut Phrase)>,
    games_button: Single<&mut Node, With<GamesButton>>,
    averages: Single<&mut Node, (With<Averages>, Without<GamesButton>)>,
    mut arrows: Arrows,
) {
    let (mode, summary) = (browsing.mode, history.summary(browsing.mode));
    for (line, mut phrase) in &mut lines {
        let text = match line {
            Line::Board => board_name(mode, &words),
            Line::Rules => rules(mode, &words),
            Line::Games => summary.games.to_string(),
            Line::Won => format!("{}%", summary.percent_won()),
            Line::Streak => summary.streak.to_string(),
            Line::BestStreak => summary.best_streak.to_string(),
            Line::Average(wins) => summary.average_ms(*wins).map_or("–".into(), seconds),
            Line::AverageName(wins) => words.with("stats-last", [("count", wins.into())]),
            Line::Practice if summary.practice == 0 => String::new(),
            Line::Practice => words.with("stats-practice", [("count", summary.practice.into())]),
        };
        phrase.set_if_neq(text.into());
    }
    let modes = deleted.modes(&history);
    set_shown(games_button.into_inner(), modes.contains(&mode));
    set_shown(averages.into_inner(), summary.times_ms.len() >= AVERAGED[0]);
    let has_others = modes.iter().any(|&other| other != mode);
    arrows.enable(has_others, has_others);
}

fn rules(mode: Mode, words: &Localization) -> String {
    let start = if mode.first_click == FirstClick::Opening { "mode-opening" } else { "mode-safe" };
    let mut keys =
        vec![if mode.ending == Ending::LastFlag { "mode-last-flag" } else { "mode-classic" }];
    keys.extend(mode.no_guess.map(|logic| match logic {
        Logic::Any => "mode-no-guess",
        Logic::Single => "mode-single",
        Logic::Pairs => "mode-pairs",
        Logic::Deep => "mode-deep",
        Logic::Hard => "mode-hard",
    }));
    keys.extend(match mode.guesses {
        Guesses::Luck => None,
        Guesses::Fair => Some("mode-fair"),
        Guesses::Strict if mode.no_guess.is_some() => Some("no-guess-strict"),
        Guesses::Strict => Some("mode-strict"),
    });
    // The first space does not break, so no line begins with a dot.
    let others = keys.into_iter().map(|key| words.get(key)).collect::<Vec<_>>().join("\u{a0}· ");
    format!("{}\n{others}", words.get(start))
}
