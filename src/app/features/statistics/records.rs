//! The best games of a mode, with flags and without. Each opens its replay.

use accesskit::Role;
use bevy::{prelude::*, ui::InteractionDisabled};

use super::{Browsing, date_of, is_stale, name_of, stored::WatchStored, written};
use crate::{
    app::{
        core::{AppSystems, Handler, Localization},
        persistence::GameHistory,
        widgets::{
            Emphasis, Fill, Icon, Ink, Phrase, Rounded, SpokenName, TextStyle, centered,
            centered_text, column, control, icon, set_marker, set_shown, space, text,
        },
    },
    record::history::Measure,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_table.run_if(is_stale).in_set(AppSystems::UpdateUi));
}

/// Whether flags were used, with the key of that column's heading.
const COLUMNS: [(bool, &str); 2] = [(true, "records-flags"), (false, "records-no-flags")];

#[derive(Component)]
struct Table;

/// Says how to get a record, while there is none.
#[derive(Component)]
struct Advice;

#[derive(Component)]
struct Best(Measure, (bool, &'static str));

pub(super) fn records() -> impl Bundle {
    let line = || Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::px(72.0), RepeatedGridTrack::flex(2, 1.0)],
        align_items: AlignItems::Center,
        column_gap: space::XS,
        ..default()
    };
    let best = |measure, column_of_table| {
        (
            control(Role::Button, Emphasis::Raised, centered(column(space::NONE))),
            (Best(measure, column_of_table), SpokenName(Phrase::EMPTY)),
            children![
                text(Phrase::EMPTY, TextStyle::Bold, Ink::TEXT),
                text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED)
            ],
        )
    };
    let [with, without] =
        COLUMNS.map(|(_, key)| centered_text(key, TextStyle::SmallBold, Ink::MUTED));
    let heading =
        (line(), children![text("records", TextStyle::SmallBold, Ink::MUTED), with, without]);
    let rows = Measure::ALL.into_iter().map(move |measure| {
        let [with, without] = COLUMNS.map(|column| best(measure, column));
        (line(), children![text(name_of(measure), TextStyle::Small, Ink::TEXT), with, without])
    });
    (
        (Table, Node { margin: space::XS.top(), ..column(space::XS) }),
        Children::spawn((Spawn(heading), SpawnIter(rows))),
    )
}

/// It stands where the chart will be.
pub(super) fn advice() -> impl Bundle {
    let plate = centered(Node { flex_grow: 1.0, padding: space::L.all(), ..column(space::S) });
    (
        (Advice, plate, Rounded(10.0), Fill(|palette| palette.field)),
        children![
            icon(Icon::Chart, Ink::MUTED),
            centered_text("stats-no-best", TextStyle::SmallBold, Ink::TEXT),
        ],
    )
}

fn fill_table(
    (browsing, history): (Res<Browsing>, Res<GameHistory>),
    words: Res<Localization>,
    table: Single<&mut Node, With<Table>>,
    advice: Single<&mut Node, (With<Advice>, Without<Table>)>,
    mut bests: Query<(Entity, &Best, &Children, &mut SpokenName, Has<InteractionDisabled>)>,
    mut commands: Commands,
) {
    let (records, mut has_any) = (history.records(browsing.mode), false);
    for (entity, &Best(measure, (has_flags, heading)), lines, mut spoken, is_disabled) in &mut bests
    {
        let game = records.get(measure, has_flags);
        let value = game.map_or("–".into(), |game| written(measure, game, &words));
        let date = game.map(date_of).unwrap_or_default();
        spoken.0 =
            format!("{}: {}, {value} {date}", words.get(name_of(measure)), words.get(heading))
                .into();
        commands.entity(lines[0]).insert(Phrase::from(value));
        commands.entity(lines[1]).insert(Phrase::from(date));
        set_marker::<InteractionDisabled>(commands.entity(entity), is_disabled, game.is_none());
        if let Some(game) = game {
            commands.entity(entity).insert(Handler::from(WatchStored(game.id)));
            has_any = true;
        }
    }
    set_shown(table.into_inner(), has_any);
    set_shown(advice.into_inner(), !has_any);
}
