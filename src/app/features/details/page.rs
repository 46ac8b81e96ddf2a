//! The page with all the figures of the game on the board, each with what it means.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    figures::{BestTimes, Figure, Report},
    hesitations::hesitation_list,
    patterns::section_of_patterns,
};
use crate::{
    app::{
        core::{Localization, Screen, seconds},
        game::ShownGame,
        widgets::{
            Fill, Ink, Rounded, TextStyle, centered, noted_label, page, role, row, space, text,
        },
    },
    record::{Record, Tally},
    rules::Status,
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Details), spawn_page);
}

fn spawn_page(shown: ShownGame, best: BestTimes, words: Res<Localization>, mut commands: Commands) {
    use Figure::{
        Bv, Clicks, Efficiency, Estimate, Flags, Gap, Openings, Speed, Time, Wasted, Zini,
    };
    let (record, tally) = (shown.record(), Tally::of_whole(shown.record()).with_zini());
    let report = Report::new(&tally, tally.stats().ms, best.beside(record));
    let rows = |figures: &[Figure]| {
        let rows = figures.iter().filter_map(|&figure| {
            let value = match figure {
                Time => format!("{:.3}", report.stats.seconds()),
                _ => figure.value(&report, &words)?,
            };
            Some(figure_row(value, figure.name(), meaning(figure, &report, &words)))
        });
        SpawnIter(rows.collect::<Vec<_>>().into_iter())
    };
    let about = if shown.is_replay() {
        about(record, tally.game().status(), &words)
    } else {
        String::new()
    };
    commands.spawn(page(
        Screen::Details,
        "details",
        Children::spawn((
            Spawn(text(about, TextStyle::SmallBold, Ink::TEXT)),
            Spawn(section_of_patterns()),
            rows(&[Time, Estimate, Gap, Bv, Speed]),
            Spawn(hesitation_list()),
        )),
        Children::spawn(rows(&[Clicks, Wasted, Efficiency, Zini, Openings, Flags])),
    ));
}

/// How a recorded game ended and when it was played, or what is amiss with its file.
fn about(record: &Record, status: Status, words: &Localization) -> String {
    let outcome = match status {
        Status::Won => "details-won",
        Status::Lost(_) => "details-lost",
        Status::Ready | Status::Playing => "details-unfinished",
    };
    let mut about = words.get(outcome);
    if record.started > 0 {
        about += &format!(" · {}", calendar::written(record.started));
    }
    let disagreement = record.source.as_ref().and_then(|source| source.disagreement(status, words));
    about + &disagreement.map(|text| format!("\n{text}")).unwrap_or_default()
}

fn meaning(figure: Figure, report: &Report, words: &Localization) -> String {
    let Report { stats, breakdown, .. } = *report;
    let by_kind = |key, left: u32, right: u32, chords: u32| {
        words.with(key, [("left", left.into()), ("right", right.into()), ("chords", chords.into())])
    };
    match figure {
        Figure::Time => words.get("details-time-note"),
        Figure::Estimate => words.get("details-estimate-note"),
        Figure::Gap => words
            .with("details-gap-note", [("seconds", seconds(report.best_ms.unwrap_or(0)).into())]),
        Figure::Bv if stats.bv_solved == stats.bv => words.get("details-bv-note"),
        Figure::Bv if report.is_won => words.get("details-bv-won"),
        Figure::Bv => words
            .with("details-bv-part", [("done", stats.bv_solved.into()), ("all", stats.bv.into())]),
        Figure::Speed => words.get("details-speed-note"),
        Figure::Clicks | Figure::Left | Figure::Right | Figure::Chords => {
            by_kind("details-clicks-note", stats.left, stats.right, stats.double)
        }
        Figure::Wasted => by_kind(
            "details-wasted-note",
            breakdown.left_wasted,
            breakdown.right_wasted,
            breakdown.double_wasted,
        ),
        Figure::Efficiency => words.get("details-efficiency-note"),
        Figure::Zini => words.get("details-zini-note"),
        Figure::Openings => words.get("details-openings-note"),
        Figure::Flags => words.get("details-flags-note"),
    }
}

fn figure_row(value: String, name: &'static str, meaning: String) -> impl Bundle {
    let plate = Node {
        min_width: px(104),
        height: px(52),
        flex_shrink: 0.0,
        padding: space::S.horizontal(),
        ..default()
    };
    let value = children![text(value, TextStyle::Title, Ink::TEXT)];
    (
        (Node { min_height: px(56), ..row(space::M) }, role(Role::Label)),
        children![
            (centered(plate), Rounded(10.0), Fill(|palette| palette.field), value),
            noted_label(name, TextStyle::Bold, meaning.into()),
        ],
    )
}
