//! The explanation that is being worked out or shown. It ends whenever the position changes.

use bevy::prelude::*;

use super::{Highlights, Voices};
use crate::{
    app::{
        core::{AppSystems, Handler, JobRunner},
        game::{
            BoardChanged, ExerciseClosed, GestureRefused, HelpGiven, Jumped, LockedCells,
            SeekReplay,
        },
        input::Cursor,
    },
    rules::Cell,
    solver::explanation::{Drawing, Explanation, Page},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveExplanation>();
    app.init_resource::<HintGoal>();
    app.add_observer(|_: On<ExerciseClosed>, mut goal: ResMut<HintGoal>| goal.0 = None);
    app.add_observer(turn_page);
    app.add_observer(|_: On<GestureRefused>, mut active: ResMut<ActiveExplanation>| {
        active.remark = Some("remark-supposed");
    });
    app.add_observer(close_after_move);
    app.add_observer(close_on::<CloseExplanation>);
    app.add_observer(close_on::<Jumped>);
    app.add_observer(close_on::<SeekReplay>);
    app.add_systems(Update, (finish_thinking, write_pages).chain().in_set(AppSystems::RunSolver));
}

/// The cell that the exercise asks about, which a hint should prove before any other.
#[derive(Resource, Default)]
pub struct HintGoal(pub Option<Cell>);

/// What a feature has the coach show.
pub struct Lesson {
    pub explanation: Explanation,
    /// Without one, the last page ends in "Done".
    pub finale: Option<Finale>,
}

/// The main button of the last page, by the key of its label. It closes the explanation too.
#[derive(Clone)]
pub struct Finale(pub &'static str, pub Handler);

#[derive(Resource, Default)]
pub struct ActiveExplanation {
    job: Option<Job<Option<Lesson>>>,
    lesson: Option<Lesson>,
    /// Each page as it is shown, and its text as it is spoken.
    pages: Vec<(Page, String)>,
    page: usize,
    /// The key of an answer to a click on this page.
    pub remark: Option<&'static str>,
}

#[derive(Event, Clone, Copy)]
pub enum TurnPage {
    Back,
    /// On the last page, this is the [`Finale`].
    Next,
    ToAnswer,
}

#[derive(Event, Clone)]
pub struct CloseExplanation;

impl ActiveExplanation {
    pub fn begin(&mut self, job: Job<Option<Lesson>>) {
        *self = Self { job: Some(job), ..default() };
    }

    pub fn is_active(&self) -> bool {
        self.is_thinking() || self.lesson.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn page(&self) -> Option<&(Page, String)> {
        self.pages.get(self.page)
    }

    /// The page that is shown, counted from 1, and how many there are.
    pub fn step(&self) -> (usize, usize) {
        (self.page.saturating_add(1), self.pages.len())
    }

    pub fn is_on_last_page(&self) -> bool {
        self.step().0 == self.pages.len()
    }
}

fn turn_page(turn: On<TurnPage>, mut active: ResMut<ActiveExplanation>, mut commands: Commands) {
    active.remark = None;
    match *turn {
        // Even before there are pages, for whoever asks for the answer at once.
        TurnPage::ToAnswer if active.is_thinking() => active.page = usize::MAX,
        _ if active.pages.is_empty() => {}
        TurnPage::ToAnswer => active.page = active.pages.len() - 1,
        TurnPage::Back => active.page = active.page.saturating_sub(1),
        TurnPage::Next if active.is_on_last_page() => {
            commands.trigger(CloseExplanation);
            if let Some(Lesson { finale: Some(Finale(_, handler)), .. }) = &active.lesson {
                handler.run(&mut commands);
            }
        }
        TurnPage::Next => active.page += 1,
    }
}

fn close_after_move(changed: On<BoardChanged>, mut commands: Commands) {
    if !changed.changes.is_empty() {
        commands.run_system_cached(close);
    }
}

fn close_on<E: Event>(_: On<E>, mut commands: Commands) {
    commands.run_system_cached(close);
}

fn close(mut active: ResMut<ActiveExplanation>, mut locked: ResMut<LockedCells>) {
    if active.is_active() {
        (*active, *locked) = default();
    }
}

fn finish_thinking(
    mut active: ResMut<ActiveExplanation>,
    mut jobs: JobRunner,
    mut commands: Commands,
) {
    let Some(job) = &mut active.bypass_change_detection().job else { return };
    if let Some(lesson) = jobs.run(job) {
        (active.job, active.lesson) = (None, lesson);
        commands.trigger(HelpGiven);
    }
}

fn write_pages(
    voices: Voices,
    mut active: ResMut<ActiveExplanation>,
    mut highlights: ResMut<Highlights>,
    mut cursor: ResMut<Cursor>,
    mut locked: ResMut<LockedCells>,
) {
    if !active.is_changed() && !voices.words.is_changed() {
        return;
    }
    if let Some(Lesson { explanation, .. }) = &active.lesson {
        let (shown, spoken) =
            (explanation.pages(voices.drawn()), explanation.pages(voices.spoken()));
        let answer = explanation.answer();
        active.pages = shown.into_iter().zip(spoken.into_iter().map(|page| page.text)).collect();
        active.page = active.page.min(active.pages.len() - 1);
        if let Some(cell) = answer.filter(|_| active.is_on_last_page()) {
            cursor.0 = cell;
        }
    }
    highlights.page = active.page().map(|(page, _)| page.drawing.clone());
    locked.0 = highlights.page.iter().flat_map(Drawing::supposed).collect();
}
