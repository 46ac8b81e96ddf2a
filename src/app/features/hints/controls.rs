//! The bulb in the header, and the hint's text and buttons in the status bar.

use bevy::prelude::*;

use super::{ActiveHint, CloseHint, NextHint, active::Advised};
use crate::app::{
    core::{AppSystems, GameState, Localization, ON_LOADED},
    game::{Scoreboard, ShownGame},
    widgets::{
        Arrangement, Icon, InSlot, Priority, Repeatable, Slot, StatusBar, StatusButton, StatusLine,
        Tone, icon_button, set_marker,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ON_LOADED, add_to_header);
    app.add_systems(Update, (amend_status, guard_last_click).in_set(AppSystems::AmendStatus));
}

#[derive(Component)]
struct Bulb;

fn add_to_header(mut commands: Commands) {
    commands.spawn((
        InSlot(Slot::HeaderTools, 10),
        Bulb,
        icon_button(Icon::Hint, "hint", NextHint),
    ));
}

/// Quick clicks turn the pages, but stop short of the move at the end, which may be a guess.
fn guard_last_click(
    hint: Res<ActiveHint>,
    bulb: Single<(Entity, Has<Repeatable>), With<Bulb>>,
    mut commands: Commands,
) {
    set_marker::<Repeatable>(commands.entity(bulb.0), bulb.1, !hint.is_on_last_page());
}

fn amend_status(
    hint: Res<ActiveHint>,
    scoreboard: Res<Scoreboard>,
    shown: ShownGame,
    state: Res<State<GameState>>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    // From "Why?" to "Done" it is one button, which keeps the focus.
    let next_button = |label: &'static str| StatusButton {
        label: label.into(),
        order: 10,
        is_accented: true,
        is_repeatable: !hint.is_on_last_page(),
        ..StatusButton::new("hint", NextHint)
    };
    if *state == GameState::Lost {
        bar.game.buttons.push(StatusButton { is_accented: false, ..next_button("why") });
    }
    if hint.is_thinking() {
        let status = StatusLine::new(Arrangement::Prose, words.get("status-thinking"), Tone::Quiet);
        return bar.offer(Priority::Explanation, status.closed_by(CloseHint));
    }
    let Some((page, spoken)) = hint.page().filter(|_| *state != GameState::Paused) else { return };

    let label = match hint.advised().filter(|_| !shown.is_replay()) {
        _ if !hint.is_on_last_page() => "hint-next",
        Some(Advised::Open(_)) => "hint-open",
        Some(Advised::Flag(_)) => "hint-flag",
        Some(Advised::Unflag(_)) => "hint-unflag",
        None => "hint-done",
    };
    // The pages between the first and the last have no room for the warning.
    let warns = scoreboard.next_flag_decides
        && !shown.is_replay()
        && (hint.is_on_first_page() || hint.is_on_last_page());
    let detail = if warns { words.get("status-last-flag") } else { String::new() };
    let status = StatusLine {
        spoken: Some(format!("{spoken}\n{detail}").trim_end().into()),
        detail,
        points_at_cells: true,
        ..StatusLine::new(Arrangement::Prose, page.text.clone(), Tone::Plain)
    };
    bar.offer(Priority::Explanation, status.with(next_button(label)).closed_by(CloseHint));
}
