//! Lists where a game's time went. Each wait opens the replay at that moment, with its hint.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        coach::{ActiveExplanation, Lesson},
        core::{
            AppSystems, Handler, JobRunner, Localization, Navigation, Notices, Screen, minutes,
            pattern_title, seconds,
        },
        game::{ReplayOpened, RewindReplay, ShownGame, WatchRecord},
        input::{AddBinding, Binding, Scope},
        widgets::{Emphasis, Ink, Phrase, TextStyle, column, control, set_shown, space, text},
    },
    record::{Hesitation, Record},
    solver::explanation::Advice,
    support::work::{Job, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hesitations>();
    app.add_observer(|_: On<ReplayOpened>, mut commands: Commands| {
        commands.run_system_cached(find)
    });
    app.add_observer(show_hesitation);
    app.add_observer(next_hesitation);
    app.add_systems(OnEnter(Screen::Details), find);
    app.add_systems(
        Update,
        (name_steps.in_set(AppSystems::RunSolver), fill_lists.in_set(AppSystems::UpdateUi)),
    );
    app.add_binding(
        Binding::command("key-hesitation", Scope::Only(Screen::Replay)).on('q', NextHesitation),
    );
}

/// Those of the game that was last watched, or whose figures were last opened.
#[derive(Resource, Default)]
pub struct Hesitations {
    record: Arc<Record>,
    list: Vec<Hesitation>,
    /// For each, the key of what its hint comes to.
    steps: Vec<&'static str>,
    job: Option<Job<Vec<&'static str>>>,
    /// The place in the list that the key goes to.
    next: usize,
}

impl Hesitations {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}

/// By its place in the list.
#[derive(Event, Clone)]
struct ShowHesitation(usize);

#[derive(Event, Clone)]
struct NextHesitation;

/// It is shown if the list has an entry in this place.
#[derive(Component)]
struct Needs(usize);

#[derive(Component, Clone, Copy)]
enum Line {
    Times(usize),
    Step(usize),
}

pub(super) fn hesitation_list() -> impl Bundle {
    let entry = |place| {
        let node = Node {
            justify_content: JustifyContent::Center,
            padding: space::S.horizontal().with_bottom(px(2)),
            ..column(space::NONE)
        };
        (
            control(Role::Button, Emphasis::Raised, node),
            (Needs(place), Handler::from(ShowHesitation(place))),
            children![
                (Line::Times(place), text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT)),
                (Line::Step(place), text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED)),
            ],
        )
    };
    let heading = (
        text("hesitations", TextStyle::SmallBold, Ink(|palette| palette.accent[0])),
        Node { margin: space::XS.left().with_top(space::XS), ..default() },
    );
    (
        (Needs(0), column(space::XS)),
        Children::spawn((Spawn(heading), SpawnIter((0..Hesitation::MOST).map(entry)))),
    )
}

fn find(shown: ShownGame, mut hesitations: ResMut<Hesitations>) {
    if *hesitations.record != *shown.record() {
        let record = Arc::new(shown.record().clone());
        let list = Hesitation::longest_in(&record);
        let job = Job::new(|work| steps_of(list.clone(), record.clone(), work));
        *hesitations = Hesitations { record, list, job: Some(job), ..default() };
    }
}

async fn steps_of(list: Vec<Hesitation>, record: Arc<Record>, mut work: Work) -> Vec<&'static str> {
    let mut steps = Vec::new();
    for hesitation in list {
        steps.push(match hesitation.hint(&record, &mut work).await.map(|hint| hint.advice) {
            Some(Advice::Proof(proof)) => pattern_title(proof.pattern),
            _ => "hesitation-guess",
        });
    }
    steps
}

/// The job does not begin until one of the lists is in view.
fn name_steps(
    screen: Res<State<Screen>>,
    mut hesitations: ResMut<Hesitations>,
    mut jobs: JobRunner,
) {
    if !matches!(**screen, Screen::Replay | Screen::Details) {
        return;
    }
    if let Some(job) = &mut hesitations.job
        && let Some(steps) = jobs.run(job)
    {
        (hesitations.steps, hesitations.job) = (steps, None);
    }
}

fn fill_lists(
    hesitations: Res<Hesitations>,
    screen: Res<State<Screen>>,
    words: Res<Localization>,
    mut entries: Query<(&Needs, &mut Node)>,
    mut lines: Query<(&Line, &mut Phrase)>,
) {
    if !matches!(**screen, Screen::Replay | Screen::Details) {
        return;
    }
    for (&Needs(place), node) in &mut entries {
        set_shown(node, place < hesitations.list.len());
    }
    for (&line, mut phrase) in &mut lines {
        let text = match line {
            Line::Times(place) => hesitations.list.get(place).map(|wait| {
                let times = [
                    ("seconds", seconds(wait.ms).into()),
                    ("at", minutes((wait.from_ms / 1000).into()).into()),
                ];
                words.with("hesitation", times).into()
            }),
            Line::Step(place) => hesitations
                .steps
                .get(place)
                .map(|key| words.with("hesitation-hint", [("step", words.get(key).into())]).into()),
        };
        phrase.set_if_neq(text.unwrap_or(Phrase::EMPTY));
    }
}

fn next_hesitation(
    _: On<NextHesitation>,
    hesitations: Res<Hesitations>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match hesitations.next.checked_rem(hesitations.list.len()) {
        Some(place) => commands.trigger(ShowHesitation(place)),
        None => notices.inform(words.get("notice-no-hesitation")),
    }
}

fn show_hesitation(
    show: On<ShowHesitation>,
    shown: ShownGame,
    mut hesitations: ResMut<Hesitations>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    let Some(&hesitation) = hesitations.list.get(show.0) else { return };
    hesitations.next = show.0 + 1;
    if shown.is_replay() {
        navigation.close_pages();
    } else {
        commands.trigger(WatchRecord(shown.record().clone()));
    }
    commands.trigger(RewindReplay(hesitation.after + 1));
    // The rewinding would end an explanation that began before it.
    commands.run_system_cached_with(explain, hesitation);
}

fn explain(
    In(hesitation): In<Hesitation>,
    hesitations: Res<Hesitations>,
    mut active: ResMut<ActiveExplanation>,
) {
    let record = hesitations.record.clone();
    active.begin(Job::new(|mut work| async move {
        Some(Lesson { explanation: hesitation.hint(&record, &mut work).await?, finale: None })
    }));
}
