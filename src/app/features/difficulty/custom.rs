//! The page for a custom board.

use accesskit::{Invalid, Role};
use bevy::{
    a11y::AccessibilityNode,
    prelude::*,
    text::{EditableText, apply_text_edits},
};

use super::{
    ChooseBoard,
    form::{Field, Form},
};
use crate::app::{
    core::{AppSystems, Handler, Localization, Navigation, Preferences, Screen},
    widgets::{
        Emphasis, Ink, Phrase, Repeatable, SpokenName, TextStyle, button, centered, column, page,
        pointer_control, replace_text, row, space, spread, text, text_field,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>();
    app.add_observer(play_custom);
    app.add_observer(nudge);
    app.add_systems(OnEnter(Screen::Custom), spawn_page);
    app.add_systems(Update, keep_draft.in_set(AppSystems::UpdateUi));
    app.add_systems(
        Update,
        (show_problems, label_steppers, show_summary)
            .run_if(in_state(Screen::Custom))
            .in_set(AppSystems::UpdateUi),
    );
}

/// The entries, kept while another page such as the help lies over the form.
#[derive(Resource, Default)]
struct Draft(Option<[String; 3]>);

#[derive(Event, Clone)]
struct PlayCustom;

#[derive(Event, Clone)]
struct Nudge(Stepper);

/// A field brings up no keyboard on a phone, so each has buttons that change its number.
#[derive(Component, Clone, Copy)]
struct Stepper {
    field: Field,
    step: Step,
}

#[derive(Clone, Copy)]
enum Step {
    FarDown,
    Down,
    Up,
    FarUp,
}

impl Step {
    /// The far steps grow with the value, so that any board is a few taps away.
    fn size(self, value: u32) -> i32 {
        let far = |value: u32| 10_i32.pow(value.max(10).ilog10().min(5));
        match self {
            Self::FarDown => -far(value.saturating_sub(1)),
            Self::Down => -1,
            Self::Up => 1,
            Self::FarUp => far(value),
        }
    }
}

#[derive(Component)]
struct Problem(Field);

#[derive(Component)]
struct Summary;

#[derive(Component)]
struct PlayButton;

fn spawn_page(preferences: Res<Preferences>, draft: Res<Draft>, mut commands: Commands) {
    let (size, mines) = (preferences.custom.size(), preferences.custom.mines());
    let last_played = [size.width.into(), size.height.into(), mines].map(|it| it.to_string());
    let [width, height, mines] = draft.0.clone().unwrap_or(last_played);
    let finish = children![
        (Summary, text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED)),
        (PlayButton, button("custom-play", PlayCustom)),
    ];
    commands.spawn(page(
        Screen::Custom,
        "custom-title",
        children![number_field(Field::Width, width), number_field(Field::Height, height),],
        children![number_field(Field::Mines, mines), (column(space::XS), finish)],
    ));
}

fn number_field(field: Field, value: String) -> impl Bundle {
    let stepper = |step| {
        let stepper = Stepper { field, step };
        (
            pointer_control(Role::Button, Emphasis::Raised, centered(default())),
            (stepper, Handler::from(Nudge(stepper)), Repeatable, SpokenName(Phrase::EMPTY)),
            children![text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT)],
        )
    };
    let problem = text(Phrase::EMPTY, TextStyle::SmallBold, Ink::BAD);
    let heading = children![
        text(field.name(), TextStyle::SmallBold, Ink::MUTED),
        (Problem(field), problem, SpokenName(Phrase::EMPTY)),
    ];
    let controls = children![
        stepper(Step::FarDown),
        stepper(Step::Down),
        (field, text_field(field.name(), value, PlayCustom)),
        stepper(Step::Up),
        stepper(Step::FarUp),
    ];
    (column(space::XS), children![(spread(), heading), (row(space::XS), controls)])
}

fn keep_draft(form: Form, navigation: Res<Navigation>, mut draft: ResMut<Draft>) {
    if navigation.current() == Screen::Custom {
        draft.0 = Some(form.entries());
    } else if !navigation.is_open(Screen::Custom) {
        draft.0 = None;
    }
}

fn play_custom(_: On<PlayCustom>, form: Form, mut commands: Commands) {
    if let Ok(board) = form.board() {
        commands.trigger(ChooseBoard(board));
    }
}

fn nudge(
    nudge: On<Nudge>,
    mut fields: ParamSet<(Form, Query<(&Field, &mut EditableText)>)>,
    mut commands: Commands,
) {
    let Stepper { field, step } = nudge.0;
    let form = fields.p0();
    let value = form.value(field);
    let nudged = value.saturating_add_signed(step.size(value)).clamp(1, form.most(field));
    if let Some((_, mut text)) = fields.p1().iter_mut().find(|&(&other, _)| other == field) {
        replace_text(&mut text, &nudged.to_string());
    }
    commands.run_system_cached(apply_text_edits);
}

fn show_problems(
    form: Form,
    words: Res<Localization>,
    mut notes: Query<(&Problem, &mut Phrase, &mut SpokenName)>,
    mut fields: Query<(&Field, &mut AccessibilityNode)>,
) {
    for (&Problem(field), mut phrase, mut spoken) in &mut notes {
        let problem = form.problem(field, &words).unwrap_or_default();
        let named = [("field", words.get(field.name()).into()), ("problem", (&problem).into())];
        spoken.set_if_neq(SpokenName(words.with("custom-problem", named).into()));
        phrase.set_if_neq(problem.into());
    }
    for (&field, mut node) in &mut fields {
        if let Some(problem) = form.problem(field, &words) {
            node.set_invalid(Invalid::True);
            node.set_description(problem);
        } else {
            node.clear_invalid();
            node.clear_description();
        }
    }
}

fn label_steppers(
    form: Form,
    words: Res<Localization>,
    mut steppers: Query<(&Stepper, &Children, &mut SpokenName)>,
    mut labels: Query<&mut Phrase>,
) {
    for (&Stepper { field, step }, children, mut spoken) in &mut steppers {
        let step = step.size(form.value(field));
        let (sign, key) = if step < 0 { ('−', "custom-less") } else { ('+', "custom-more") };
        let label = match step.abs() {
            1 => sign.to_string(),
            far @ ..1000 => format!("{sign}{far}"),
            far => format!("{sign}{}k", far / 1000),
        };
        let named = [("field", words.get(field.name()).into()), ("step", step.abs().into())];
        spoken.set_if_neq(SpokenName(words.with(key, named).into()));
        if let Ok(mut phrase) = labels.get_mut(children[0]) {
            phrase.set_if_neq(label.into());
        }
    }
}

fn show_summary(
    form: Form,
    words: Res<Localization>,
    mut summary: Single<&mut Phrase, With<Summary>>,
    mut play: Single<&mut Emphasis, With<PlayButton>>,
) {
    summary.set_if_neq(match form.board() {
        Ok(board) => {
            let percent = format!("{:.1}", board.density() * 100.0);
            words.with("custom-density", [("percent", percent.into())]).into()
        }
        Err(_) => "custom-invalid".into(),
    });
    play.set_if_neq(Emphasis::accent_if(form.board().is_ok()));
}
