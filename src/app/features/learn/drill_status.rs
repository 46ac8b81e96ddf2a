//! What the status bar asks in a drill, and says of the answer.

use bevy::prelude::*;

use super::{ActiveDrill, drill::Source, standing, tenths};
use crate::{
    app::{
        coach::Voices,
        core::{AppSystems, GameState, pattern_title},
        game::{CloseExercise, Exercise},
        persistence::LearningProgress,
        widgets::{Arrangement, Priority, StatusBar, StatusLine, Tone},
    },
    solver::{
        explanation::{PageWriter, Voice},
        proof::Pattern,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_status.run_if(resource_exists::<ActiveDrill>).in_set(AppSystems::AmendStatus),
    );
}

fn show_status(
    active: Res<ActiveDrill>,
    exercise: Res<Exercise>,
    progress: Res<LearningProgress>,
    state: Res<State<GameState>>,
    voices: Voices,
    mut bar: ResMut<StatusBar>,
) {
    let status = match active.answer {
        _ if *state == GameState::Paused => bar.game.clone(),
        Some((right, ms)) if active.is_solved => {
            let label = match active.source {
                Source::Generated { .. } => "drill-next",
                Source::Mistake(_) => "hint-next",
            };
            verdict(&active, right, ms, &progress, &voices).with_main(label, active.next.clone())
        }
        _ => question(&active, &exercise, &voices),
    };
    bar.offer(Priority::Mode, status.closed_by(CloseExercise));
}

fn question(active: &ActiveDrill, exercise: &Exercise, voices: &Voices) -> StatusLine {
    let words = &voices.words;
    let Some(area) = active.drill.area else {
        let is_mixed = matches!(active.source, Source::Generated { is_mixed: true, .. });
        let tip = match active.drill.pattern {
            Pattern::AllSafe if !is_mixed => "drill-tip-chord",
            Pattern::Count if !is_mixed => "drill-tip-count",
            _ => "drill-tip",
        };
        return StatusLine {
            detail: words.with(tip, [("pointer", voices.drawn().pointer.into())]),
            ..StatusLine::new(Arrangement::Play, words.get("drill-ask"), Tone::Plain)
        };
    };
    let view = exercise.session().game().view();
    let ask = |voice: Voice| {
        let mut page = PageWriter::new(&view, voice);
        let area = page.frame(area);
        let key =
            if active.drill.asks_for_safe_cell() { "drill-ask-safe" } else { "drill-ask-mistake" };
        page.say(key, [("area", area)]);
        page.turn().text
    };
    let has_moved = exercise.session().record().has_own_moves();
    let detail = if has_moved { words.get("drill-go-on") } else { String::new() };
    StatusLine {
        spoken: Some(format!("{detail}\n{}", ask(voices.spoken())).trim().into()),
        detail,
        ..StatusLine::new(Arrangement::Play, ask(voices.drawn()), Tone::Plain)
    }
}

fn verdict(
    active: &ActiveDrill,
    right: bool,
    ms: u32,
    progress: &LearningProgress,
    voices: &Voices,
) -> StatusLine {
    let (words, pattern) = (&voices.words, active.drill.pattern);
    let (key, tone) =
        if right { ("drill-right", Tone::Good) } else { ("drill-helped", Tone::Plain) };
    let standing = match active.source {
        Source::Generated { .. } => standing(&progress.skill(pattern), words),
        Source::Mistake(_) => words.get(if right { "mistake-solved" } else { "mistake-stays" }),
    };
    StatusLine {
        detail: format!("{} · {standing}", words.get(pattern_title(pattern))),
        ..StatusLine::new(
            Arrangement::Message,
            words.with(key, [("seconds", tenths(ms).into())]),
            tone,
        )
    }
}
