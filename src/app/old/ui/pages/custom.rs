//! The form for a custom board.

use accesskit::Role;
use bevy::{input::keyboard::Key, prelude::*};

use super::page;
use crate::{
    app::old::{
        core::preferences::Preferences,
        input::Focus,
        ui::{
            Action, Screen,
            controls::Emphasis,
            style::{Type, space},
            widgets::{Kit, centered, column, described, row},
        },
    },
    rules::{Board, BoardError, MAX_SIDE, parse_number},
};

pub(in crate::app::old::ui) fn plugin(app: &mut App) {
    app.init_resource::<CustomForm>();
    app.add_observer(use_form);
    app.add_observer(type_in_field);
}

/// More than any valid number has, and as many as the field can show.
const LONGEST_ENTRY: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    FarDown,
    Down,
    Up,
    FarUp,
}

impl Nudge {
    /// The far steps grow with the value, so that any board is a few taps away.
    fn step(self, value: u32) -> i32 {
        let far = |value: u32| 10_i32.pow(value.max(10).ilog10().min(5));
        match self {
            Self::FarDown => -far(value.saturating_sub(1)),
            Self::Down => -1,
            Self::Up => 1,
            Self::FarUp => far(value),
        }
    }
}

/// A key pressed in a field: a character, or `None` to erase one.
#[derive(Event)]
pub struct Typed(Field, Option<char>);

impl Typed {
    pub fn by(key: &Key, field: Field) -> Option<Self> {
        match key {
            Key::Backspace | Key::Delete => Some(Self(field, None)),
            Key::Space => Some(Self(field, Some(' '))),
            Key::Character(text) if parse_number(text).is_some() => {
                Some(Self(field, text.chars().next()))
            }
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct CustomForm {
    entries: [String; 3],
    /// The field being typed in. The first key in any other replaces its whole entry.
    typing_in: Option<Field>,
}

impl CustomForm {
    fn entry(&self, field: Field) -> &str {
        &self.entries[field as usize]
    }

    fn value(&self, field: Field) -> u32 {
        parse_number(self.entry(field)).unwrap_or(0)
    }

    fn board(&self) -> Result<Board, BoardError> {
        let [width, height, mines] = &self.entries;
        Board::parse(width, height, mines)
    }

    fn most(&self, field: Field) -> u32 {
        let size = Board::check_size(self.value(Field::Width), self.value(Field::Height));
        match field {
            Field::Mines => size.map_or(MAX_SIDE * MAX_SIDE, |size| size.area()) - 1,
            _ => MAX_SIDE,
        }
    }

    fn problem(&self, field: Field, kit: &Kit) -> Option<String> {
        if !(1..=self.most(field)).contains(&self.value(field)) {
            Some(kit.words.with("custom-range", [("most", self.most(field).into())]))
        } else if field == Field::Height && self.board() == Err(BoardError::OneCell) {
            Some(kit.words.get("custom-one-cell"))
        } else {
            None
        }
    }
}

fn use_form(
    action: On<Action>,
    mut form: ResMut<CustomForm>,
    preferences: Res<Preferences>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    match *action {
        Action::Show(Screen::Custom) => {
            let (size, mines) = (preferences.custom.size(), preferences.custom.mines());
            let entries = [size.width.into(), size.height.into(), mines].map(|n| n.to_string());
            *form = CustomForm { entries, typing_in: None };
        }
        Action::Edit(_) => {
            focus.action = Some(*action);
            form.typing_in = None;
        }
        Action::Nudge(field, nudge) => {
            let value = form.value(field);
            let nudged = value.saturating_add_signed(nudge.step(value)).clamp(1, form.most(field));
            form.entries[field as usize] = nudged.to_string();
            form.typing_in = None;
        }
        Action::PlayCustom => {
            if let Ok(board) = form.board() {
                commands.trigger(Action::Play(board));
            }
        }
        _ => {}
    }
}

fn type_in_field(typed: On<Typed>, mut form: ResMut<CustomForm>) {
    let Typed(field, character) = *typed;
    let is_first_key = form.typing_in.replace(field) != Some(field);
    let entry = &mut form.entries[field as usize];
    match character {
        None => drop(entry.pop()),
        Some(character) if is_first_key => *entry = character.into(),
        Some(character) if entry.chars().count() < LONGEST_ENTRY => entry.push(character),
        Some(_) => {}
    }
}

pub fn spawn(root: &mut EntityCommands, kit: &Kit, form: &CustomForm) {
    page(
        root,
        kit,
        "custom-title",
        |half| {
            half.spawn(number_field(kit, form, Field::Width, "custom-width"));
            half.spawn(number_field(kit, form, Field::Height, "custom-height"));
        },
        |half| {
            half.spawn(number_field(kit, form, Field::Mines, "custom-mines"));
            let (summary, emphasis) = match form.board() {
                Ok(board) => {
                    let percent = format!("{:.1}", board.density() * 100.0);
                    (
                        kit.words.with("custom-density", [("percent", percent.into())]),
                        Emphasis::Accent,
                    )
                }
                Err(_) => (kit.words.get("custom-invalid"), Emphasis::Raised),
            };
            half.spawn((
                column(space::XS),
                children![
                    kit.prose(&summary, Type::Small, kit.palette().muted),
                    kit.button(Action::PlayCustom, emphasis, "custom-play"),
                ],
            ));
        },
    );
}

fn number_field(kit: &Kit, form: &CustomForm, field: Field, key: &str) -> impl Bundle {
    let (palette, name) = (kit.palette(), kit.words.get(key));
    let problem = form.problem(field, kit);
    let stepper = |nudge: Nudge| {
        let step = nudge.step(form.value(field));
        let sign = if step < 0 { '−' } else { '+' };
        let label = match step.abs() {
            1 => sign.to_string(),
            far @ ..1000 => format!("{sign}{far}"),
            far => format!("{sign}{}k", far / 1000),
        };
        let key = if step < 0 { "custom-less" } else { "custom-more" };
        let spoken = kit.words.with(key, [("field", (&name).into()), ("step", step.abs().into())]);
        (
            kit.control(Action::Nudge(field, nudge), Emphasis::Raised, centered(default())),
            described(Role::Button, spoken),
            children![kit.text(&label, Type::SmallBold, palette.text)],
        )
    };

    let mut description = described(Role::TextInput, &name);
    description.set_value(form.entry(field));
    if let Some(problem) = &problem {
        description.set_description(problem.as_str());
    }
    let box_node =
        Node { flex_grow: 1.0, flex_basis: px(0), overflow: Overflow::clip(), ..default() };
    let entry = (
        kit.control(Action::Edit(field), Emphasis::Field, centered(box_node)),
        description,
        children![(kit.text(form.entry(field), Type::Bold, palette.text), TextLayout::no_wrap())],
    );
    let heading = (
        Node { justify_content: JustifyContent::SpaceBetween, ..row(space::S) },
        children![
            kit.text(&name, Type::SmallBold, palette.muted),
            kit.prose(&problem.unwrap_or_default(), Type::SmallBold, palette.bad),
        ],
    );
    let (far_down, down) = (stepper(Nudge::FarDown), stepper(Nudge::Down));
    let (up, far_up) = (stepper(Nudge::Up), stepper(Nudge::FarUp));
    (
        column(space::XS),
        children![heading, (row(space::XS), children![far_down, down, entry, up, far_up])],
    )
}
