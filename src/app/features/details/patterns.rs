//! The patterns that a finished no-guess board needed.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, JobRunner, Localization, pattern_title},
        game::ShownGame,
        widgets::{Ink, Phrase, TextStyle, column, section, set_shown, space, text},
    },
    record::patterns_needed,
    solver::proof::Pattern,
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_solving, list_patterns).chain().in_set(AppSystems::RunSolver));
}

/// It is hidden until it has its list.
#[derive(Component)]
struct PatternSection;

#[derive(Component)]
struct PatternList;

#[derive(Component)]
struct Solving(Job<Option<BTreeMap<Pattern, u32>>>);

pub(super) fn section_of_patterns() -> impl Bundle {
    let list = (PatternList, text(Phrase::EMPTY, TextStyle::Body, Ink::TEXT));
    (
        (PatternSection, Node { display: Display::None, ..column(space::NONE) }),
        children![section(
            "details-patterns",
            children![list, text("details-patterns-note", TextStyle::Small, Ink::MUTED)]
        )],
    )
}

fn start_solving(
    section: Single<Entity, Added<PatternSection>>,
    shown: ShownGame,
    mut commands: Commands,
) {
    let record = shown.record().clone();
    let job = Job::new(|mut work| async move { patterns_needed(&record, &mut work).await });
    commands.entity(*section).insert(Solving(job));
}

fn list_patterns(
    section: Single<(Entity, &mut Solving, &mut Node)>,
    mut list: Single<&mut Phrase, With<PatternList>>,
    words: Res<Localization>,
    mut jobs: JobRunner,
    mut commands: Commands,
) {
    let (entity, mut solving, node) = section.into_inner();
    let Some(needed) = jobs.run(&mut solving.0) else { return };
    commands.entity(entity).remove::<Solving>();
    let Some(needed) = needed else { return };
    let item = |(&pattern, &count): (_, &u32)| {
        let name = words.get(pattern_title(pattern));
        words.with("details-pattern", [("name", name.into()), ("count", count.into())])
    };
    let items: Vec<_> = needed.iter().rev().map(item).collect();
    **list = if items.is_empty() { "details-no-pattern".into() } else { items.join(" · ").into() };
    set_shown(node, true);
}
