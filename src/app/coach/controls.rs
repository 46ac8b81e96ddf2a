//! The explanation's page in the status bar, with the buttons that turn it.

use bevy::prelude::*;

use super::{ActiveExplanation, CloseExplanation, TurnPage};
use crate::app::{
    core::{AppSystems, GameState, Localization},
    game::{Scoreboard, ShownGame},
    widgets::{Arrangement, Icon, Priority, StatusBar, StatusButton, StatusLine, Tone},
};

pub(super) fn plugin(app: &mut App) {
    // Features may add to it.
    app.add_systems(
        Update,
        show_page.after(AppSystems::WriteStatus).before(AppSystems::AmendStatus),
    );
}

fn show_page(
    active: Res<ActiveExplanation>,
    scoreboard: Res<Scoreboard>,
    shown: ShownGame,
    state: Res<State<GameState>>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    if active.is_thinking() {
        let status = StatusLine::new(Arrangement::Prose, words.get("status-thinking"), Tone::Quiet);
        return bar.offer(Priority::Explanation, status.closed_by(CloseExplanation));
    }
    let Some((page, spoken)) = active.page().filter(|_| *state != GameState::Paused) else {
        return;
    };
    let (step, steps) = active.step();

    // The pages between the first and the last have no room for the warning.
    let warns = scoreboard.next_flag_decides && shown.is_own() && (step == 1 || step == steps);
    let remark = active.remark.or(warns.then_some("status-last-flag"));
    let detail = remark.map(|key| words.get(key)).unwrap_or_default();
    let place =
        (steps > 1).then(|| words.with("say-step", [("step", step.into()), ("of", steps.into())]));
    let tone = if active.remark.is_some() { Tone::Correcting } else { Tone::Plain };
    let mut said = vec![spoken.clone()];
    said.extend(remark.map(|key| words.get(key)).into_iter().chain(place));
    let status = StatusLine {
        spoken: Some(said.join("\n")),
        detail,
        step: (steps > 1).then_some((step, steps)),
        buttons: buttons(&active),
        on_enter: shown.is_exercise().then(|| TurnPage::Next.into()),
        // The last page leaves the move to the player, who may need the cursor for it.
        points_at_cells: step < steps,
        ..StatusLine::new(Arrangement::Prose, page.text.clone(), tone)
    };
    bar.offer(Priority::Explanation, status.closed_by(CloseExplanation));
}

/// Each keeps its place from page to page, and so the focus and the pointer.
fn buttons(active: &ActiveExplanation) -> Vec<StatusButton> {
    let is_last = active.is_on_last_page();
    let finale = active.lesson().and_then(|lesson| lesson.finale.as_ref());
    let label = match finale {
        _ if !is_last => "hint-next",
        Some(finale) => finale.0,
        None => "hint-done",
    };
    let next = StatusButton {
        label: label.into(),
        order: 10,
        is_accented: true,
        // Quick clicks turn the pages, but stop short of the move at the end, which may be a guess.
        is_repeatable: !is_last,
        ..StatusButton::new("hint", TurnPage::Next)
    };
    let back = StatusButton {
        order: 6,
        icon: Some(Icon::Previous),
        is_icon_only: true,
        is_repeatable: true,
        is_disabled: active.step().0 == 1,
        ..StatusButton::new("hint-back", TurnPage::Back)
    };
    let answer = StatusButton {
        order: 4,
        icon: Some(Icon::StepForward),
        is_disabled: is_last,
        ..StatusButton::new("hint-answer", TurnPage::ToAnswer)
    };
    if active.step().1 > 1 { vec![answer, back, next] } else { vec![next] }
}
