//! A hint or a review, shown a page at a time.

use bevy::prelude::*;

use crate::{
    app::old::{
        Flow,
        board::CellIndex,
        core::{pacing::Pacing, preferences::Localization, state::GameState},
        game::{Playback, Request, Requests, Scoreboard, Session},
        input::Cursor,
        ui::{Action, Notice},
        view::Viewport,
    },
    record::review,
    rules::{Cell, Game, Gesture, GestureOptions, Mark, Status},
    solver::{
        Analysis, Fact,
        explanation::{Advice, Explanation, Naming, Page},
        proof::Goal,
    },
    support::work::{Job, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveHint>();
    app.add_observer(turn_page);
    app.add_observer(ask_for_review);
    app.add_systems(
        Update,
        (start_explanation, finish_explanation, word_explanation).chain().in_set(Flow::Think),
    );
}

/// Asks for the review of the move that is this event of the record on the board.
#[derive(Event)]
pub struct Explain(pub usize);

#[derive(Resource, Default)]
pub struct ActiveHint {
    /// Taken up once this frame's moves are made.
    asked: Option<Ask>,
    job: Option<Job<Option<Explanation>>>,
    explanation: Option<Explanation>,
    /// Each page as it is shown, and its text as it is spoken.
    pages: Vec<(Page, String)>,
    page: usize,
}

enum Ask {
    Hint,
    Review(usize),
}

impl ActiveHint {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn page(&self) -> Option<&(Page, String)> {
        self.pages.get(self.page)
    }

    pub fn is_on_first_page(&self) -> bool {
        self.page == 0
    }

    pub fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.pages.len()
    }

    /// The move that a hint comes to.
    pub fn advised(&self) -> Option<(Gesture, Cell)> {
        let explanation =
            self.explanation.as_ref().filter(|explanation| explanation.judgement.is_none())?;
        match explanation.advice {
            Advice::Proof(ref proof)
                if proof.is == Fact::Mine || explanation.view.is_flagged(proof.cell) =>
            {
                Some((Gesture::Flag, proof.cell))
            }
            Advice::Proof(ref proof) => Some((Gesture::Open, proof.cell)),
            Advice::Guess { cell, .. } if explanation.view.is_flagged(cell) => {
                Some((Gesture::Flag, cell))
            }
            Advice::Guess { cell, .. } => Some((Gesture::Open, cell)),
            Advice::Nothing => None,
        }
    }

    /// Whether the move that a hint comes to takes a flag off.
    pub fn advises_unflagging(&self) -> bool {
        self.advised()
            .zip(self.explanation.as_ref())
            .is_some_and(|((_, cell), explanation)| explanation.view.is_flagged(cell))
    }
}

fn turn_page(
    action: On<Action>,
    mut active_hint: ResMut<ActiveHint>,
    (session, state): (Res<Session>, Res<State<GameState>>),
    mut requests: ResMut<Requests>,
) {
    match *action {
        // A pause hides the page, so this only brings it back.
        Action::Hint if *state == GameState::Paused && active_hint.page().is_some() => {}
        Action::Hint if active_hint.is_on_last_page() => {
            if let Some((gesture, cell)) = active_hint.advised() {
                // A question mark has to be cleared before its cell takes a flag.
                let is_questioned = session.game().mark(cell) == Some(Mark::Question);
                for _ in 0..=usize::from(gesture == Gesture::Flag && is_questioned) {
                    requests.push_back(Request::Gesture(gesture, cell, GestureOptions::default()));
                }
            }
            *active_hint = default();
        }
        Action::Hint if active_hint.page().is_some() => active_hint.page += 1,
        Action::Hint if !active_hint.is_thinking() => active_hint.asked = Some(Ask::Hint),
        Action::Dismiss | Action::Transport(_) => *active_hint = default(),
        _ => {}
    }
}

fn ask_for_review(explain: On<Explain>, mut active_hint: ResMut<ActiveHint>) {
    active_hint.asked = Some(Ask::Review(explain.0));
}

fn start_explanation(
    mut active_hint: ResMut<ActiveHint>,
    (cells, cursor, state): (Res<CellIndex>, Res<Cursor>, Res<State<GameState>>),
    (session, scoreboard, playback): (Res<Session>, Res<Scoreboard>, Option<Res<Playback>>),
    (words, mut notice): (Res<Localization>, ResMut<Notice>),
) {
    if cells.is_changed() {
        *active_hint = ActiveHint { asked: active_hint.asked.take(), ..default() };
    }
    let Some(asked) = active_hint.bypass_change_detection().asked.take() else { return };
    let last_move = || match &playback {
        Some(playback) => Some(playback.next.saturating_sub(1)),
        None => session.record().moves().next_back().map(|(index, _)| index),
    };
    let reviewed = match (asked, scoreboard.status) {
        (Ask::Review(event), _) => Some(event),
        (Ask::Hint, Status::Lost(_)) => last_move(),
        (Ask::Hint, Status::Playing) if *state != GameState::Paused => None,
        (Ask::Hint, Status::Ready) => return notice.inform(words.get("notice-hint-too-early")),
        (Ask::Hint, _) => return,
    };
    let job = match reviewed {
        Some(event) => {
            let record = session.record().clone();
            Job::new(|mut work| async move { review::explain(&record, event, &mut work).await })
        }
        None => Job::new(|work| hint(session.game().clone(), cursor.0, work)),
    };
    notice.clear();
    *active_hint = ActiveHint { job: Some(job), ..default() };
}

async fn hint(game: Game, near: Cell, mut work: Work) -> Option<Explanation> {
    let (analysis, view) = Analysis::of_game(&game, &mut work).await?;
    // The last flag stakes the game on all the others, so it is advised only if they are proved.
    let is_unproved = |cell| view.is_flagged(cell) && analysis.fact(cell) != Some(Fact::Mine);
    let may_lose = game.next_flag_decides() && game.size().cells().any(is_unproved);
    let goal = if may_lose { Goal::Safe } else { Goal::AnyDeduction };
    let advice = Advice::toward(goal, &view, &analysis, near, &mut work).await;
    Some(Explanation { view, advice, judgement: None })
}

fn finish_explanation(
    mut active_hint: ResMut<ActiveHint>,
    mut pacing: ResMut<Pacing>,
    mut requests: ResMut<Requests>,
) {
    if let Some(explanation) =
        active_hint.bypass_change_detection().job.as_mut().and_then(|job| pacing.run(job))
    {
        *active_hint = ActiveHint { explanation, ..default() };
        requests.push_back(Request::Assist);
        pacing.draw_again();
    }
}

fn word_explanation(
    mut active_hint: ResMut<ActiveHint>,
    words: Res<Localization>,
    (mut viewport, mut cursor): (ResMut<Viewport>, ResMut<Cursor>),
) {
    let Some(explanation) =
        active_hint.explanation.as_ref().filter(|_| active_hint.is_changed() || words.is_changed())
    else {
        return;
    };
    let spoken = explanation.pages(&words, Naming::Spoken { transposed: viewport.is_transposed() });
    active_hint.pages = explanation
        .pages(&words, Naming::Lit)
        .into_iter()
        .zip(spoken.into_iter().map(|page| page.text))
        .collect();

    let Some((page, _)) = active_hint.page() else { return };
    let corners = page.area.into_iter().flat_map(|(from, to)| [from, to]);
    for cell in corners.chain(page.numbers.iter().chain(&page.ringed).copied()) {
        viewport.bring_into_view(cell);
    }
    if let Some((_, cell)) = active_hint.advised().filter(|_| active_hint.is_on_last_page()) {
        cursor.0 = cell;
    }
}
