//! The choice of a level, a custom board and what becomes of guesses.

mod custom;
mod form;
mod guessing;
mod levels;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        core::{
            AppSystems, ChangeSetting, Handler, Localization, ON_LOADED, OpenScreen, Screen,
            WindowLayout,
        },
        game::{Exercise, NewGame, Scoreboard, Session},
        input::{AddBinding, Binding, Scope},
        widgets::{
            Emphasis, Icon, InSlot, Ink, Phrase, Slot, SpokenName, TextStyle, centered, control,
            icon, space, text,
        },
    },
    record::Daily,
    rules::{Board, Guesses, Level, Logic},
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((levels::plugin, guessing::plugin, custom::plugin));
    app.add_observer(choose_board);
    app.add_observer(choose_by_key);
    app.add_systems(ON_LOADED, add_to_header);
    app.add_systems(Update, name_level.in_set(AppSystems::UpdateUi));
    app.add_binding(
        Binding::command("key-levels", Scope::Board)
            .also_in(Scope::Only(Screen::Difficulty))
            .on('1', LevelKey(Level::Beginner))
            .on('2', LevelKey(Level::Intermediate))
            .on('3', LevelKey(Level::Expert)),
    );
    app.add_binding(
        Binding::command("key-small-levels", Scope::Board)
            .also_in(Scope::Only(Screen::Difficulty))
            .on('8', LevelKey(Level::Beginner8x8))
            .on('9', LevelKey(Level::Beginner9x9)),
    );
}

#[derive(Event, Clone)]
struct ChooseBoard(Board);

#[derive(Event, Clone)]
struct LevelKey(Level);

#[derive(Component)]
struct LevelButton;

#[derive(Component)]
struct LevelName;

fn choose_board(choose: On<ChooseBoard>, mut commands: Commands) {
    commands.trigger(ChangeSetting(Choice::Board(choose.0)));
    commands.trigger(NewGame(choose.0));
}

/// In an exercise a digit may be meant as an answer, and must not replace the game that waits.
fn choose_by_key(
    key: On<LevelKey>,
    screen: Res<State<Screen>>,
    own: Res<Session>,
    mut commands: Commands,
) {
    if *screen != Screen::Exercise || own.game().status().is_over() {
        commands.trigger(ChooseBoard(key.0.board()));
    }
}

fn add_to_header(mut commands: Commands) {
    let node = centered(Node { padding: space::M.left().with_right(space::XS), ..default() });
    commands.spawn((
        (InSlot(Slot::HeaderStart, 50), LevelButton, SpokenName(Phrase::EMPTY)),
        control(Role::Button, Emphasis::Raised, node),
        Handler::from(OpenScreen(Screen::Difficulty)),
        children![
            (LevelName, text(Phrase::EMPTY, TextStyle::Bold, Ink::TEXT), TextLayout::no_wrap()),
            icon(Icon::Expand, Ink::TEXT),
        ],
    ));
}

fn name_level(
    exercise: Option<Res<Exercise>>,
    scoreboard: Res<Scoreboard>,
    words: Res<Localization>,
    layout: Res<WindowLayout>,
    mut spoken: Single<&mut SpokenName, With<LevelButton>>,
    label: Single<(&mut Phrase, &mut TextStyle), With<LevelName>>,
) {
    let daily = Daily::of(scoreboard.origin, scoreboard.mode);
    let mut name = match (&exercise, daily) {
        (Some(exercise), _) => words.get(exercise.title),
        (_, Some(daily)) => words.daily(daily),
        _ => words.level(scoreboard.mode.board.level()),
    };
    // A player who comes back has to see what becomes of a guess, above all that it now kills.
    // Each has the least width of an upright header that holds it.
    let rule = match (scoreboard.mode.guesses, scoreboard.mode.no_guess) {
        (Guesses::Strict, _) => Some(("guesses-strict", 360.0)),
        (Guesses::Fair, _) => Some(("guesses-fair", 360.0)),
        _ if exercise.is_some() || daily.is_some() => None,
        (_, Some(Logic::Hard)) => Some(("logic-hard", 360.0)),
        (_, Some(_)) => Some(("no-guess-short", 390.0)),
        (_, None) => None,
    };
    if let Some((rule, upright_width)) = rule
        && layout.header.width() >= if layout.shape.is_flat() { 800.0 } else { upright_width }
    {
        name = format!("{name} · {}", words.get(rule));
    }
    spoken.set_if_neq(SpokenName(words.with("change-level", [("level", (&name).into())]).into()));
    let (mut phrase, mut style) = label.into_inner();
    phrase.set_if_neq(name.into());
    let is_roomy = layout.shape.has_roomy_header();
    style.set_if_neq(if is_roomy { TextStyle::Bold } else { TextStyle::SmallBold });
}
