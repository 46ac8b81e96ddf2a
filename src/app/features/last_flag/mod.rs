//! Explains the last flag to a player who first loses by it, and offers the classic ending.

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, ChangeSetting, GameState, Localization, Preferences},
        game::{MoveMade, Scoreboard},
        widgets::{Arrangement, Priority, StatusBar, StatusButton, StatusLine, Tone},
    },
    rules::{Ending, Loss, Status},
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_lesson);
    app.add_observer(|_: On<CloseLesson>, commands: Commands| end_lesson(commands));
    app.add_systems(OnExit(GameState::Lost), end_lesson);
    app.add_systems(
        Update,
        show_lesson.run_if(resource_exists::<Lesson>).in_set(AppSystems::AmendStatus),
    );
}

#[derive(Resource)]
struct Lesson {
    wrong_flags: u32,
}

#[derive(Event, Clone)]
struct CloseLesson;

fn begin_lesson(
    _: On<MoveMade>,
    scoreboard: Res<Scoreboard>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if let Status::Lost(Loss::WrongFlags(wrong_flags)) = scoreboard.status
        && !preferences.last_flag_explained
        && preferences.ending == Ending::LastFlag
    {
        commands.insert_resource(Lesson { wrong_flags });
        commands.trigger(ChangeSetting(Choice::LastFlagExplained));
    }
}

fn end_lesson(mut commands: Commands) {
    commands.remove_resource::<Lesson>();
}

fn show_lesson(
    lesson: Res<Lesson>,
    preferences: Res<Preferences>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let headline = words.with("status-wrong-flags", [("count", lesson.wrong_flags.into())]);
    let mut status = StatusLine::new(Arrangement::Message, headline, Tone::Bad);
    if preferences.ending == Ending::Classic {
        status.detail = words.get("lesson-chosen");
    } else {
        status.detail = words.get("lesson-last-flag");
        let classic = ChangeSetting(Choice::Ending(Ending::Classic));
        status.buttons.push(StatusButton::new("lesson-classic", classic));
    }
    // It goes on as the result that it covers does.
    status.buttons.extend(bar.game.buttons.iter().find(|button| button.is_accented).cloned());
    status.on_enter.clone_from(&bar.game.on_enter);
    bar.offer(Priority::Lesson, status.closed_by(CloseLesson));
}
