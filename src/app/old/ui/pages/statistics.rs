//! The figures of one mode, and the way to the others.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    levels::{board_detail, level_name},
    page,
};
use crate::{
    app::old::{
        game::Scoreboard,
        persistence::{
            history::{self, GameHistory},
            worker::StorageWorker,
        },
        ui::{
            Action, Screen,
            controls::Emphasis,
            pictures::Icon,
            style::{Type, space},
            widgets::{Kit, centered, column, described, growing, row},
        },
    },
    record::history::{Mode, Summary},
    rules::{Ending, FirstClick, Logic},
};

pub(in crate::app::old::ui) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_observer(browse);
}

pub const GAMES_ON_A_PAGE: usize = 8;
const MOST_BARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    PreviousMode,
    NextMode,
    Newer,
    Older,
}

#[derive(Resource, Default)]
pub struct Browsing {
    pub mode: Mode,
    /// Of the list of games.
    pub page: usize,
}

fn browse(
    action: On<Action>,
    (history, scoreboard, worker): (Res<GameHistory>, Res<Scoreboard>, Res<StorageWorker>),
    mut browsing: ResMut<Browsing>,
) {
    match *action {
        Action::Show(Screen::Statistics) => {
            let is_played = history.in_mode(scoreboard.mode).next().is_some();
            let latest = history.games().last().filter(|_| !is_played).map(|game| game.mode);
            *browsing = Browsing { mode: latest.unwrap_or(scoreboard.mode), page: 0 };
            // Another window may have finished games since.
            worker.run(async |context| history::reload(context).await);
        }
        Action::Browse(step @ (Browse::PreviousMode | Browse::NextMode)) => {
            let modes = history.modes();
            let place = modes.iter().position(|&mode| mode == browsing.mode).unwrap_or(0);
            let next =
                if step == Browse::NextMode { place + 1 } else { place + modes.len().max(1) - 1 };
            let mode = modes.get(next % modes.len().max(1)).copied().unwrap_or(browsing.mode);
            *browsing = Browsing { mode, page: 0 };
        }
        Action::Browse(Browse::Newer) => browsing.page = browsing.page.saturating_sub(1),
        Action::Browse(Browse::Older) => {
            let last = history.in_mode(browsing.mode).count().saturating_sub(1) / GAMES_ON_A_PAGE;
            browsing.page = last.min(browsing.page + 1);
        }
        _ => {}
    }
}

pub fn spawn(root: &mut EntityCommands, kit: &Kit, mode: Mode) {
    let (summary, palette) = (kit.history.summary(mode), kit.palette());
    page(
        root,
        kit,
        "statistics",
        |half| {
            half.spawn(mode_chooser(kit, mode));
            half.spawn(totals(kit, &summary));
            let best: Vec<_> = summary.best_times_ms(3).into_iter().map(seconds).collect();
            let best = match best.is_empty() {
                true => kit.words.get("stats-no-best"),
                false => kit.words.with("stats-best", [("times", best.join(" · ").into())]),
            };
            half.spawn((
                kit.prose(&best, Type::SmallBold, palette.text),
                TextLayout::justify(Justify::Center),
            ));
        },
        |half| {
            if summary.times_ms.len() > 1 {
                spawn_chart(half, kit, &summary.times_ms);
            }
            if summary.practice > 0 {
                let note = kit.words.with("stats-practice", [("count", summary.practice.into())]);
                half.spawn((
                    kit.prose(&note, Type::Small, palette.muted),
                    TextLayout::justify(Justify::Center),
                ));
            }
            if summary.games + summary.practice > 0 {
                half.spawn(kit.button(Action::Show(Screen::Games), Emphasis::Raised, "games"));
            }
        },
    );
}

pub fn seconds(ms: u32) -> String {
    format!("{:.2}", f64::from(ms) / 1000.0)
}

/// A line of text between two arrows.
pub fn stepper(
    kit: &Kit,
    arrows: [(Browse, &str); 2],
    title: &str,
    detail: &str,
) -> impl Bundle + use<> {
    let [(back, back_key), (onward, onward_key)] = arrows;
    let (palette, center) = (kit.palette(), TextLayout::justify(Justify::Center));
    let display = if detail.is_empty() { Display::None } else { Display::Flex };
    (
        row(space::XS),
        children![
            kit.icon_button(Action::Browse(back), Icon::Previous, back_key),
            (
                growing(column(px(0))),
                children![
                    (kit.prose(title, Type::Bold, palette.text), center),
                    (
                        kit.prose(detail, Type::Small, palette.muted),
                        center,
                        Node { display, ..default() }
                    ),
                ],
            ),
            kit.icon_button(Action::Browse(onward), Icon::Forward, onward_key),
        ],
    )
}

fn mode_chooser(kit: &Kit, mode: Mode) -> impl Bundle {
    let name = match mode.board.level() {
        None => board_detail(mode.board, &kit.words),
        level => level_name(level, &kit.words),
    };
    let rules = [
        Some(if mode.first_click == FirstClick::Opening { "mode-opening" } else { "mode-safe" }),
        Some(if mode.ending == Ending::LastFlag { "mode-last-flag" } else { "mode-classic" }),
        mode.no_guess.map(|logic| match logic {
            Logic::Any => "mode-no-guess",
            Logic::Single => "mode-single",
            Logic::Pairs => "mode-pairs",
            Logic::Deep => "mode-deep",
        }),
    ];
    let rules: Vec<_> = rules.into_iter().flatten().map(|key| kit.words.get(key)).collect();
    let arrows = [(Browse::PreviousMode, "stats-previous"), (Browse::NextMode, "stats-next")];
    stepper(kit, arrows, &name, &rules.join(" · "))
}

fn totals(kit: &Kit, summary: &Summary) -> impl Bundle {
    let palette = kit.palette();
    let total = |value: String, key| {
        let (name, node) = (
            kit.words.get(key),
            Node {
                padding: space::S.vertical(),
                border_radius: palette.rounded(10.0),
                ..column(px(0))
            },
        );
        let mut spoken = described(Role::Label, "");
        spoken.set_value(format!("{name}: {value}"));
        (
            centered(growing(node)),
            BackgroundColor(palette.field),
            spoken,
            children![
                kit.text(&value, Type::Title, palette.text),
                kit.text(&name, Type::Small, palette.muted)
            ],
        )
    };
    (
        row(space::XS),
        children![
            total(summary.games.to_string(), "stats-games"),
            total(format!("{}%", summary.percent_won()), "stats-won"),
            total(summary.streak.to_string(), "stats-streak"),
            total(summary.best_streak.to_string(), "stats-best-streak"),
        ],
    )
}

/// A bar for each win, or for the median of each run of wins when there are many.
fn spawn_chart(half: &mut ChildSpawnerCommands, kit: &Kit, times_ms: &[u32]) {
    let median = |run: &[u32]| *run.to_vec().select_nth_unstable(run.len() / 2).1;
    let bars: Vec<_> = times_ms.chunks(times_ms.len().div_ceil(MOST_BARS)).map(median).collect();
    let (fastest, slowest) =
        (bars.iter().min().copied(), bars.iter().max().map_or(1, |&ms| ms.max(1)));
    let palette = kit.palette();
    let plot = Node {
        height: px(112),
        align_items: AlignItems::End,
        column_gap: px(2),
        border: px(1).vertical(),
        ..default()
    };
    half.spawn(Node { margin: space::S.vertical(), ..column(space::XS) }).with_children(|chart| {
        chart.spawn((
            Node { justify_content: JustifyContent::SpaceBetween, ..row(space::S) },
            children![
                kit.text(&kit.words.get("stats-chart"), Type::SmallBold, palette.muted),
                kit.text(
                    &kit.words.with("seconds", [("seconds", seconds(slowest).into())]),
                    Type::Small,
                    palette.muted
                ),
            ],
        ));
        chart.spawn((plot, BorderColor::all(palette.line))).with_children(|plot| {
            for &ms in &bars {
                let color = if Some(ms) == fastest { palette.good } else { palette.accent[0] };
                let height = percent(100.0 * ms as f32 / slowest as f32);
                plot.spawn((
                    Node { height, min_height: px(2), max_width: px(32), ..growing(default()) },
                    BackgroundColor(color),
                ));
            }
        });
    });
}
