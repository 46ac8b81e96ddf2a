//! The player's mistakes, counted by the pattern that was missed.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::{Mistakes, diagram::pictured_row, retry::TryMistake};
use crate::{
    app::{
        core::{AppSystems, Localization, OpenScreen, Screen},
        persistence::{GameHistory, LearningProgress},
        widgets::{
            Icon, Ink, Phrase, TextStyle, noted_entry, page, set_marker, set_shown, space, text,
        },
    },
    solver::proof::Pattern,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Mistakes), spawn_page);
    let is_stale = resource_changed::<Mistakes>
        .or_eager(resource_changed::<LearningProgress>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(
        Update,
        show_counts
            .run_if(is_stale.and_then(any_with_component::<Count>))
            .in_set(AppSystems::UpdateUi),
    );
}

/// A text that counts the unsolved mistakes of this pattern, or all.
#[derive(Component)]
struct Count(Option<Pattern>);

/// The button that tries them.
#[derive(Component)]
struct Tries(Option<Pattern>);

/// For the Learn page.
pub(super) fn entry() -> impl Bundle {
    noted_entry(Icon::ReviewMark, "mistakes", Count(None), OpenScreen(Screen::Mistakes))
}

fn spawn_page(mut commands: Commands) {
    let tries = |pattern| TryMistake { pattern, after: None };
    let rows = Pattern::ALL
        .into_iter()
        .map(move |it| (Tries(Some(it)), pictured_row(it, Count(Some(it)), tries(Some(it)))));
    commands.spawn(page(
        Screen::Mistakes,
        "mistakes",
        children![
            (
                text("mistakes-about", TextStyle::Body, Ink::TEXT),
                Node { margin: space::S.bottom(), ..default() }
            ),
            (Tries(None), noted_entry(Icon::Play, "mistakes-all", Count(None), tries(None))),
        ],
        Children::spawn(SpawnIter(rows)),
    ));
}

fn show_counts(
    found: Res<Mistakes>,
    history: Res<GameHistory>,
    progress: Res<LearningProgress>,
    words: Res<Localization>,
    mut texts: Query<(&Count, &mut Phrase)>,
    mut buttons: Query<(Entity, &Tries, &mut Node, Has<InteractionDisabled>)>,
    mut commands: Commands,
) {
    let mut counts = [0_usize; Pattern::ALL.len()];
    for (_, mistake) in found.unsolved(&history, &progress) {
        counts[mistake.pattern as usize] += 1;
    }
    let count = |of: Option<Pattern>| of.map_or(counts.iter().sum(), |it| counts[it as usize]);
    for (&Count(of), mut phrase) in &mut texts {
        let key =
            if of.is_none() && found.waiting > 0 { "mistakes-so-far" } else { "mistakes-count" };
        phrase.set_if_neq(
            words.with(key, [("count", count(of).into()), ("games", found.waiting.into())]).into(),
        );
    }
    for (entity, &Tries(of), node, is_disabled) in &mut buttons {
        set_shown(node, of.is_none() || count(of) > 0);
        set_marker::<InteractionDisabled>(commands.entity(entity), is_disabled, count(of) == 0);
    }
}
