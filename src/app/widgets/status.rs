//! What the bar beside the board says and offers. It is written afresh in every frame: first the
//! game's own line, and then in `AppSystems::AmendStatus` whatever features have to say.

use bevy::prelude::*;

use super::{Icon, Phrase};
use crate::app::core::Handler;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StatusBar>();
    app.init_resource::<Overhang>();
}

/// How far the bar has grown beyond its part of the window, as it was last laid out.
#[derive(Resource, Default, PartialEq)]
pub struct Overhang(pub f32);

#[derive(Resource, Default)]
pub struct StatusBar {
    /// How the game stands. It is shown unless there is a message.
    pub game: StatusLine,
    message: Option<(Priority, StatusLine)>,
}

impl StatusBar {
    /// Clears the last frame's status away.
    pub fn begin(&mut self, game: StatusLine) {
        *self = Self { game, message: None };
    }

    pub fn offer(&mut self, priority: Priority, message: StatusLine) {
        if self.message.as_ref().is_none_or(|&(other, _)| other < priority) {
            self.message = Some((priority, message));
        }
    }

    /// The message on offer, for another feature to add to, if it has this priority.
    pub fn message_mut(&mut self, priority: Priority) -> Option<&mut StatusLine> {
        self.message.as_mut().filter(|(other, _)| *other == priority).map(|(_, message)| message)
    }

    pub fn shown(&self) -> &StatusLine {
        self.message.as_ref().map_or(&self.game, |(_, message)| message)
    }
}

/// Of the messages on offer, the one that comes last here is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// The board is being used for something other than the game.
    Mode,
    /// A rule that the player has just met.
    Lesson,
    Explanation,
    /// The game cannot go on without this.
    Task,
    Notice,
}

#[derive(Clone, Default)]
pub struct StatusLine {
    pub arrangement: Arrangement,
    pub headline: String,
    pub tone: Tone,
    pub detail: String,
    /// What a screen reader says instead, if that differs.
    pub spoken: Option<String>,
    /// It is this one of so many pages, counted from 1.
    pub step: Option<(usize, usize)>,
    pub buttons: Vec<StatusButton>,
    /// What Escape does.
    pub on_escape: Option<Handler>,
    /// What Space and Enter do, once the game has ended or in an exercise.
    pub on_enter: Option<Handler>,
    /// Its owner marks cells on the board, so the keyboard's cursor is not drawn.
    pub points_at_cells: bool,
}

impl StatusLine {
    pub fn new(arrangement: Arrangement, headline: String, tone: Tone) -> Self {
        Self { arrangement, headline, tone, ..default() }
    }

    #[must_use]
    pub fn with(mut self, button: StatusButton) -> Self {
        self.buttons.push(button);
        self
    }

    /// Adds a cross that closes it, as Escape does.
    #[must_use]
    pub fn closed_by(self, handler: impl Into<Handler>) -> Self {
        let handler = handler.into();
        let cross = StatusButton {
            icon: Some(Icon::Close),
            is_icon_only: true,
            order: u8::MAX,
            ..StatusButton::new(StatusButton::CLOSE, handler.clone())
        };
        Self { on_escape: Some(handler), ..self.with(cross) }
    }

    /// Adds the main button of an ending, which Space and Enter press too.
    #[must_use]
    pub fn with_main(self, key: &'static str, handler: impl Into<Handler>) -> Self {
        let handler = handler.into();
        let button =
            StatusButton { order: 0, is_accented: true, ..StatusButton::new(key, handler.clone()) };
        Self { on_enter: Some(handler), ..self.with(button) }
    }

    /// It is one of several pages of prose, so each starts at the same place.
    pub fn is_read_on(&self) -> bool {
        self.step.is_some()
    }

    pub fn for_speech(&self) -> String {
        let shown = || format!("{}\n{}", self.headline, self.detail).trim().into();
        self.spoken.clone().unwrap_or_else(shown)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Arrangement {
    /// A line beside the switch between opening and flagging, on a touch screen.
    #[default]
    Play,
    Message,
    /// How a game has ended, as large as the bar allows.
    Result,
    /// Several lines of plain text.
    Prose,
    /// No text, but whatever is in `Slot::Footer`.
    Controls,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Quiet,
    Plain,
    Good,
    Bad,
    /// Plain, but its second line answers a click that was refused.
    Correcting,
    /// These two are shown on a banner.
    Warning,
    Triumph,
}

#[derive(Clone)]
pub struct StatusButton {
    /// While a button of this id is offered it stays the same entity, and so keeps the focus.
    pub id: &'static str,
    pub label: Phrase,
    pub handler: Handler,
    /// The lowest comes first.
    pub order: u8,
    /// It stands for the label where that has no room.
    pub icon: Option<Icon>,
    /// The icon always does.
    pub is_icon_only: bool,
    /// It can be reached in another way, and is left out where the bar is short of room.
    pub is_spare: bool,
    pub is_accented: bool,
    pub is_repeatable: bool,
    pub is_disabled: bool,
}

impl StatusButton {
    pub const CLOSE: &str = "close";

    /// The key of its label is its id too.
    pub fn new(key: &'static str, handler: impl Into<Handler>) -> Self {
        Self {
            id: key,
            label: key.into(),
            handler: handler.into(),
            order: 50,
            icon: None,
            is_icon_only: false,
            is_spare: false,
            is_accented: false,
            is_repeatable: false,
            is_disabled: false,
        }
    }
}
