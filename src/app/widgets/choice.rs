//! Radio buttons and switches. Each shows Bevy's `Checked`, and those for a setting keep it current.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::{Checkable, Checked},
};

use super::{
    Emphasis, Fill, Ink, Phrase, Rounded, SpokenName, TextStyle, centered, centered_text, column,
    control, equal_columns, growing, role, row, set_marker, space, spread, text,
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
            (accent_checked, slide_knobs).after(AppSystems::UpdateUi).before(AppSystems::Draw),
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

#[derive(Component)]
struct SwitchTrack;

#[derive(Event, Clone)]
struct FlipSetting(fn(bool) -> Choice);

/// A row of values for one setting.
pub fn choice_group(name: &'static str, options: Vec<(Phrase, Choice)>) -> impl Bundle {
    rule_group(name, options, |_, _| true)
}

/// The same for a rule, which says so when it has to wait for the next game.
pub fn rule_group(
    name: &'static str,
    options: Vec<(Phrase, Choice)>,
    is_in_force: IsInForce,
) -> impl Bundle {
    let heading = children![
        text(name, TextStyle::SmallBold, Ink::MUTED),
        (text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED), RuleNote(is_in_force)),
    ];
    let radios = (
        equal_columns(space::XS),
        role(Role::RadioGroup),
        SpokenName(name.into()),
        Children::spawn(SpawnIter(options.into_iter().map(radio))),
    );
    (column(space::XS), children![(spread(), heading), radios])
}

fn radio((label, choice): (Phrase, Choice)) -> impl Bundle {
    (
        control(Role::RadioButton, Emphasis::Raised, centered(default())),
        (Checkable, Shows(choice), Handler::from(ChangeSetting(choice))),
        children![centered_text(label, TextStyle::SmallBold, Ink::TEXT)],
    )
}

/// `choice` is a variant such as `Choice::Motion`.
pub fn setting_switch(label: &'static str, choice: fn(bool) -> Choice) -> impl Bundle {
    (switch(label, FlipSetting(choice)), Shows(choice(true)))
}

/// Its owner adds and removes `Checked`.
pub fn switch(label: &'static str, handler: impl Into<Handler>) -> impl Bundle {
    let track = Node {
        width: px(40),
        height: px(24),
        flex_shrink: 0.0,
        padding: space::XS.all(),
        ..default()
    };
    let knob = (Node { width: px(16), ..default() }, Rounded(8.0), Fill(|it| it.on_accent));
    // The row's highlight reaches into the margin, so that its text lines up with the page's.
    let node =
        Node { padding: space::XS.horizontal(), margin: px(-5).horizontal(), ..row(space::S) };
    (
        control(Role::Switch, Emphasis::Quiet, node),
        (Checkable, handler.into()),
        children![
            (text(label, TextStyle::Body, Ink::TEXT), growing(default())),
            (SwitchTrack, track, Rounded(12.0), Fill::LINE, children![knob]),
        ],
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
        // A switch is quiet either way: its knob shows how it is set.
        if *emphasis != Emphasis::Quiet {
            emphasis.set_if_neq(Emphasis::accent_if(is_checked));
        }
    }
}

fn slide_knobs(
    checked: Query<(), With<Checked>>,
    mut tracks: Query<(&ChildOf, &mut Node, &mut Fill), With<SwitchTrack>>,
) {
    for (child_of, node, mut fill) in &mut tracks {
        let is_on = checked.contains(child_of.parent());
        let side = if is_on { JustifyContent::End } else { JustifyContent::Start };
        node.map_unchanged(|node| &mut node.justify_content).set_if_neq(side);
        *fill = if is_on { Fill::ACCENT } else { Fill::LINE };
    }
}
