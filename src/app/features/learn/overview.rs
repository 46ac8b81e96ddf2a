//! The list of the patterns.

use bevy::prelude::*;

use super::{OpenPattern, StartDrill, diagram::pictured_row, mistakes_page, standing};
use crate::{
    app::{
        core::{AppSystems, Localization, Screen},
        persistence::{LearningProgress, ReloadHistory},
        widgets::{Icon, Phrase, described_entry, page, section},
    },
    solver::proof::Pattern,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Learn), spawn_page);
    app.add_systems(Update, show_standings.in_set(AppSystems::UpdateUi));
}

/// A text that says how the drills of this pattern have gone.
#[derive(Component)]
pub(super) struct Standing(pub Pattern);

fn spawn_page(mut commands: Commands) {
    let group = |title, from: Pattern, to: Pattern| {
        let patterns = Pattern::ALL.into_iter().filter(move |it| (from..=to).contains(it));
        section(
            title,
            Children::spawn(SpawnIter(
                patterns.map(|it| pictured_row(it, Standing(it), OpenPattern(it))),
            )),
        )
    };
    commands.spawn(page(
        Screen::Learn,
        "learn",
        children![
            group("learn-one-number", Pattern::AllMines, Pattern::AllSafe),
            group("learn-walls", Pattern::OneOne, Pattern::Reduced),
        ],
        children![
            group("learn-deeper", Pattern::Overlap, Pattern::Count),
            section(
                "learn-practice",
                children![
                    described_entry(
                        Icon::Shuffle,
                        "drill-mixed",
                        "drill-mixed-note",
                        StartDrill::Mixed
                    ),
                    mistakes_page::entry(),
                ]
            ),
        ],
    ));
    // Another window may have played or practised.
    commands.trigger(ReloadHistory);
}

fn show_standings(
    progress: Res<LearningProgress>,
    words: Res<Localization>,
    mut texts: Query<(Ref<Standing>, &mut Phrase)>,
) {
    for (of, mut phrase) in &mut texts {
        if of.is_added() || progress.is_changed() {
            phrase.set_if_neq(standing(&progress.skill(of.0), &words).into());
        }
    }
}
