//! Radio buttons and switches. Each shows Bevy's `Checked`, and those for a setting keep it current.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::{Checkable, Checked},
};

use super::{
    Emphasis, Fill, Ink, Phrase, Rounded, SpokenName, TextStyle, centered, centered_text, column,
    control, described, equal_columns, growing, role, row, set_marker, space, spread, text,
};
use crate::{
    app::{
        core::{AppSystems, ChangeSetting, Handler, Preferences, is_loaded},
        game::Scoreboard,
    },
    record::history::Mode,
    settings::{Choice, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(flip_setting);
    app.add_systems(
        Update,
        (
            (check_chosen, note_waiting_rules).in_set(AppSystems::UpdateUi),
            (accent_checked, show_indicators).after(AppSystems::UpdateUi).before(AppSystems::Draw),
        )
            .run_if(is_loaded),
    );
}

/// The control is checked while the settings have this.
#[derive(Component)]
struct Shows(Choice);

/// Whether the game on the board is played by what the settings now say.
type IsInForce = fn(Mode, &Settings) -> bool;

#[derive(Component)]
struct RuleNote(IsInForce);

/// The part of a quiet control that shows whether it is checked.
#[derive(Component, PartialEq)]
enum Indicator {
    Track,
    Ring,
}

#[derive(Event, Clone)]
struct FlipSetting(fn(bool) -> Choice);

/// Several values for one setting, under its name. `radios` is a node with a [`radio`] for each.
pub fn choice_group(name: &'static str, radios: impl Bundle) -> impl Bundle {
    rule_group(name, radios, |_, _| true)
}

/// The same for a rule, which says so when it has to wait for the next game.
pub fn rule_group(name: &'static str, radios: impl Bundle, is_in_force: IsInForce) -> impl Bundle {
    let heading = children![
        text(name, TextStyle::Body, Ink::TEXT),
        (text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED), RuleNote(is_in_force)),
    ];
    let radios = (radios, role(Role::RadioGroup), SpokenName(name.into()));
    (
        Node { margin: space::XS.bottom(), ..column(space::XS) },
        children![(spread(), heading), radios],
    )
}

/// The box of a radio button, to be given children.
pub fn radio(choice: Choice, emphasis: Emphasis, node: Node) -> impl Bundle {
    (
        control(Role::RadioButton, emphasis, node),
        (Checkable, Shows(choice), Handler::from(ChangeSetting(choice))),
    )
}

/// Radio buttons side by side, for values whose labels say all.
pub fn radio_row(options: Vec<(Phrase, Choice)>) -> impl Bundle {
    let buttons = options.into_iter().map(|(label, choice)| {
        (
            radio(choice, Emphasis::Raised, centered(default())),
            children![centered_text(label, TextStyle::SmallBold, Ink::TEXT)],
        )
    });
    (equal_columns(space::XS), Children::spawn(SpawnIter(buttons)))
}

/// Radio buttons one above the other, each given by its label, its note and its value.
pub fn radio_list<const N: usize>(
    options: [(&'static str, &'static str, Choice); N],
) -> impl Bundle {
    let buttons = options.into_iter().map(|(label, note, choice)| {
        let ring = centered(Node { width: px(20), height: px(20), flex_shrink: 0.0, ..default() });
        let dot = (Node::default(), Rounded(8.0), Fill::SURFACE);
        (
            (radio(choice, Emphasis::Quiet, option_row()), described(label, note)),
            children![
                (Indicator::Ring, ring, Rounded(10.0), Fill::LINE, children![dot]),
                noted_label(label, TextStyle::SmallBold, note.into()),
            ],
        )
    });
    (column(space::NONE), Children::spawn(SpawnIter(buttons)))
}

/// `choice` is a variant such as `Choice::Motion`.
pub fn setting_switch(
    label: &'static str,
    note: &'static str,
    choice: fn(bool) -> Choice,
) -> impl Bundle {
    (switch(label, note, FlipSetting(choice)), Shows(choice(true)))
}

/// Its owner adds and removes `Checked`.
pub fn switch(label: &'static str, note: &'static str, handler: impl Into<Handler>) -> impl Bundle {
    let track = Node {
        width: px(40),
        height: px(24),
        flex_shrink: 0.0,
        padding: space::XS.all(),
        ..default()
    };
    let knob = (Node { width: px(16), ..default() }, Rounded(8.0), Fill(|it| it.on_accent));
    (
        control(Role::Switch, Emphasis::Quiet, option_row()),
        (Checkable, handler.into(), described(label, note)),
        children![
            noted_label(label, TextStyle::Body, note.into()),
            (Indicator::Track, track, Rounded(12.0), Fill::LINE, children![knob]),
        ],
    )
}

/// Its highlight reaches into the margin, so that its text lines up with the page's.
fn option_row() -> Node {
    Node { padding: UiRect::axes(space::XS, px(2)), margin: px(-5).horizontal(), ..row(space::S) }
}

/// A label over the line that says what the option does.
pub fn noted_label(label: &'static str, style: TextStyle, note: Phrase) -> impl Bundle {
    (
        growing(column(space::NONE)),
        children![text(label, style, Ink::TEXT), text(note, TextStyle::Small, Ink::MUTED)],
    )
}

fn flip_setting(flip: On<FlipSetting>, preferences: Res<Preferences>, mut commands: Commands) {
    let FlipSetting(choice) = *flip;
    commands.trigger(ChangeSetting(choice(!preferences.has(choice(true)))));
}

fn check_chosen(
    preferences: Res<Preferences>,
    controls: Query<(Entity, &Shows, Has<Checked>)>,
    mut commands: Commands,
) {
    for (entity, shows, is_checked) in &controls {
        set_marker::<Checked>(commands.entity(entity), is_checked, preferences.has(shows.0));
    }
}

fn note_waiting_rules(
    preferences: Res<Preferences>,
    scoreboard: Res<Scoreboard>,
    mut notes: Query<(&RuleNote, &mut Phrase)>,
) {
    for (RuleNote(is_in_force), mut phrase) in &mut notes {
        let waits = !is_in_force(scoreboard.mode, &preferences);
        phrase.set_if_neq(if waits { "from-next-game".into() } else { Phrase::EMPTY });
    }
}

fn accent_checked(mut controls: Query<(&mut Emphasis, Has<Checked>), With<Checkable>>) {
    for (mut emphasis, is_checked) in &mut controls {
        // A quiet one has an indicator instead.
        if *emphasis != Emphasis::Quiet {
            emphasis.set_if_neq(Emphasis::accent_if(is_checked));
        }
    }
}

fn show_indicators(
    checked: Query<(), With<Checked>>,
    mut indicators: Query<(&Indicator, &ChildOf, &Children, &mut Fill)>,
    mut marks: Query<&mut Node>,
) {
    for (indicator, child_of, children, mut fill) in &mut indicators {
        let is_on = checked.contains(child_of.parent());
        *fill = if is_on { Fill::ACCENT } else { Fill::LINE };
        let Ok(mut mark) = marks.get_mut(children[0]) else { continue };
        let side = px(if is_on { 8 } else { 16 });
        mark.set_if_neq(match indicator {
            Indicator::Track => Node { left: px(if is_on { 16 } else { 0 }), ..mark.clone() },
            Indicator::Ring => Node { width: side, height: side, ..mark.clone() },
        });
    }
}
