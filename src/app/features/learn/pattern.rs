//! The page of one pattern, and the link to it from an explanation.

use bevy::prelude::*;

use super::{StartDrill, diagram::diagram, overview::Standing};
use crate::{
    app::{
        coach::ActiveExplanation,
        core::{AppSystems, Localization, Navigation, Screen, pattern_title},
        widgets::{
            Icon, Ink, Phrase, Priority, StatusBar, StatusButton, TextStyle, centered,
            centered_text, noted_entry, page, space, text,
        },
    },
    solver::proof::Pattern,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_pattern);
    app.add_systems(OnEnter(Screen::Pattern), spawn_page);
    app.add_systems(Update, link_from_explanation.in_set(AppSystems::AmendStatus));
}

#[derive(Event, Clone)]
pub struct OpenPattern(pub Pattern);

#[derive(Resource)]
struct ShownPattern(Pattern);

fn open_pattern(open: On<OpenPattern>, mut navigation: ResMut<Navigation>, mut commands: Commands) {
    commands.insert_resource(ShownPattern(open.0));
    navigation.open(Screen::Pattern);
}

fn spawn_page(shown: Res<ShownPattern>, words: Res<Localization>, mut commands: Commands) {
    let pattern = shown.0;
    let about = words.get(&format!("{}-about", pattern_title(pattern)));
    commands.spawn(page(
        Screen::Pattern,
        pattern_title(pattern),
        children![
            (centered(default()), children![diagram(pattern, 44)]),
            centered_text("learn-legend", TextStyle::Small, Ink::MUTED),
        ],
        children![
            (
                text(about, TextStyle::Body, Ink::TEXT),
                Node { margin: space::S.bottom(), ..default() }
            ),
            noted_entry(Icon::Play, "drill-start", Standing(pattern), StartDrill::Of(pattern)),
        ],
    ));
}

/// On the last page it takes the place of the button for the answer.
fn link_from_explanation(
    active: Res<ActiveExplanation>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let proof = active.lesson().and_then(|lesson| lesson.explanation.main_proof());
    let Some(proof) = proof.filter(|_| active.is_on_last_page()) else { return };
    let Some(status) = bar.message_mut(Priority::Explanation) else { return };
    for button in status.buttons.iter_mut().filter(|button| button.id == "hint-answer") {
        let name = words.get(pattern_title(proof.pattern));
        *button = StatusButton {
            label: Phrase::Ready(words.with("learn-link", [("pattern", name.into())])),
            handler: OpenPattern(proof.pattern).into(),
            icon: Some(Icon::Book),
            is_disabled: false,
            ..button.clone()
        };
    }
}
