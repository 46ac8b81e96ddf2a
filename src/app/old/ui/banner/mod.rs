//! What the bar beside the board says and offers just now.

mod notice;
mod result;

use bevy::{ecs::system::SystemParam, prelude::*};
use notice::Note;
pub use notice::Notice;

use super::{Action, daily};
use crate::{
    app::old::{
        Flow,
        coach::{ActiveHint, OddsOverlay},
        core::{clock::Clock, preferences::Localization, state::GameState},
        game::{Dealing, MoveMade, Playback, Scoreboard, Transport},
        persistence::{
            backup::{Backup, Direction},
            history::GameHistory,
        },
    },
    record::Origin,
    rules::{Gesture, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.init_resource::<Banner>();
    app.add_observer(|_: On<MoveMade>, mut notice: ResMut<Notice>| notice.clear());
    app.add_systems(Update, write_banner.in_set(Flow::Word));
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Quiet,
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// A line, over the switch between opening and flagging.
    #[default]
    Play,
    Message,
    /// Several lines of small text.
    Prose,
    Replay,
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Banner {
    pub form: Form,
    pub headline: String,
    pub tone: Tone,
    pub detail: String,
    /// What a screen reader says instead, if that differs.
    pub spoken: Option<String>,
    /// Each with its label.
    pub buttons: Vec<(Action, String)>,
}

impl Banner {
    /// What Escape does.
    pub fn way_out(&self) -> Option<Action> {
        let mut actions = self.buttons.iter().map(|&(action, _)| action);
        let out = actions.find(|action| matches!(action, Action::Dismiss | Action::CancelDealing));
        out.or((self.form == Form::Replay).then_some(Action::Transport(Transport::Close)))
    }
}

const TODAYS_BOARD: (Action, &str) = (Action::Daily, "daily-today");

#[derive(SystemParam)]
struct Sources<'w> {
    words: Res<'w, Localization>,
    scoreboard: Res<'w, Scoreboard>,
    state: Res<'w, State<GameState>>,
    notice: Res<'w, Notice>,
    dealing: Res<'w, Dealing>,
    active_hint: Res<'w, ActiveHint>,
    overlay: Res<'w, OddsOverlay>,
    history: Res<'w, GameHistory>,
    backup: Res<'w, Backup>,
    clock: Res<'w, Clock>,
    playback: Option<Res<'w, Playback>>,
}

fn write_banner(sources: Sources, mut banner: ResMut<Banner>) {
    let urgent = sources.notice().or_else(|| sources.dealing()).or_else(|| sources.lesson());
    banner.set_if_neq(
        urgent.or_else(|| sources.replay()).unwrap_or_else(|| sources.with_backup(sources.game())),
    );
}

impl Sources<'_> {
    fn banner(
        &self,
        form: Form,
        headline: String,
        tone: Tone,
        buttons: &[(Action, &str)],
    ) -> Banner {
        let buttons = buttons.iter().map(|&(action, key)| (action, self.words.get(key))).collect();
        Banner { form, headline, tone, buttons, ..default() }
    }

    fn notice(&self) -> Option<Banner> {
        let Note { text, tone, buttons } = self.notice.shown()?;
        let form = if buttons.is_empty() { Form::Prose } else { Form::Message };
        let buttons = [&buttons[..], &[(Action::Dismiss, "close")]].concat();
        Some(self.banner(form, text.clone(), *tone, &buttons))
    }

    fn dealing(&self) -> Option<Banner> {
        let words = &self.words;
        match &*self.dealing {
            Dealing::Idle => None,
            Dealing::Busy { job, .. } => {
                let (text, cancel) =
                    (words.get("status-dealing"), [(Action::CancelDealing, "cancel")]);
                let (spoken, detail) = (Some(text.clone()), format!("{}%", job.percent_done()));
                Some(Banner {
                    spoken,
                    detail,
                    ..self.banner(Form::Message, text, Tone::Plain, &cancel)
                })
            }
            Dealing::Unmet { offer, .. } => {
                let guess = [(Action::Settle { for_offer: false }, "allow-guessing")];
                let mut banner =
                    self.banner(Form::Message, words.get("status-unmet"), Tone::Bad, &guess);
                let label = offer.map(|offer| match offer.board == self.scoreboard.mode.board {
                    true => words.get("offer-any-logic"),
                    false => words.with("offer-mines", [("count", offer.board.mines().into())]),
                });
                banner
                    .buttons
                    .splice(..0, label.map(|label| (Action::Settle { for_offer: true }, label)));
                Some(banner)
            }
        }
    }

    fn lesson(&self) -> Option<Banner> {
        let close = (Action::Dismiss, "close");
        if self.active_hint.is_thinking() {
            return Some(self.banner(
                Form::Prose,
                self.words.get("status-thinking"),
                Tone::Quiet,
                &[close],
            ));
        }
        let (page, spoken) =
            self.active_hint.page().filter(|_| *self.state != GameState::Paused)?;
        let onward = match self.active_hint.advised().filter(|_| self.playback.is_none()) {
            _ if !self.active_hint.is_on_last_page() => "lesson-next",
            Some(_) if self.active_hint.advises_unflagging() => "lesson-unflag",
            Some((Gesture::Flag, _)) => "lesson-flag",
            Some(_) => "lesson-open",
            None => "lesson-done",
        };
        let banner = self.banner(
            Form::Prose,
            page.text.clone(),
            Tone::Plain,
            &[(Action::Onward, onward), close],
        );
        // The pages between the first and the last have no room for the warning.
        let warns = self.scoreboard.next_flag_decides
            && self.playback.is_none()
            && (self.active_hint.is_on_first_page() || self.active_hint.is_on_last_page());
        let detail = if warns { self.words.get("status-last-flag") } else { String::new() };
        let spoken = Some(format!("{spoken}\n{detail}").trim_end().into());
        Some(Banner { spoken, detail, ..banner })
    }

    fn replay(&self) -> Option<Banner> {
        let key =
            if self.playback.as_ref()?.is_playing() { "replay-playing" } else { "replay-paused" };
        Some(Banner { form: Form::Replay, spoken: Some(self.words.get(key)), ..default() })
    }

    /// An import or export shows below the game's own line. A screen reader hears each quarter.
    fn with_backup(&self, banner: Banner) -> Banner {
        let Some((direction, percent)) = self.backup.0 else { return banner };
        let key =
            if direction == Direction::Import { "status-importing" } else { "status-exporting" };
        let line = |percent: usize| self.words.with(key, [("percent", percent.into())]);
        let spoken = format!("{}\n{}", banner.headline, line(percent / 25 * 25));
        Banner { detail: line(percent), spoken: Some(spoken.trim().into()), ..banner }
    }

    fn game(&self) -> Banner {
        let (words, scoreboard) = (&self.words, &self.scoreboard);
        let has_begun = scoreboard.stopwatch.has_begun();
        let is_waiting = *self.state == GameState::Paused || !has_begun;
        if let Some(day) = self.other_day().filter(|_| is_waiting && !scoreboard.status.is_over()) {
            let text = words.with("status-other-daily", [("date", daily::date(day, words).into())]);
            return self.banner(Form::Play, text, Tone::Plain, &[TODAYS_BOARD]);
        }
        let (key, tone) = match (scoreboard.status, &self.overlay.analysis) {
            (Status::Won | Status::Lost(_), _) => return self.result(),
            _ if *self.state == GameState::Paused => ("status-paused", Tone::Quiet),
            (Status::Ready, _) if scoreboard.has_mines => ("status-ready-laid", Tone::Plain),
            (Status::Ready, _) if scoreboard.mode.no_guess.is_some() => {
                ("status-ready-no-guess", Tone::Quiet)
            }
            (Status::Ready, _) => ("status-ready", Tone::Quiet),
            _ if scoreboard.next_flag_decides => ("status-last-flag", Tone::Plain),
            (_, Some(analysis)) if analysis.exact => ("status-odds", Tone::Quiet),
            (_, Some(_)) => ("status-odds-not-exact", Tone::Plain),
            _ if !has_begun => ("status-given", Tone::Quiet),
            _ => return default(),
        };
        let bring_back = [(Action::BringBack, "bring-back-short")];
        let buttons = if scoreboard.can_bring_back && !has_begun { &bring_back[..] } else { &[] };
        let interior =
            self.overlay.analysis.as_ref().and_then(|analysis| analysis.interior_odds()?.percent());
        let interior = interior.filter(|_| *self.state != GameState::Paused);
        let detail = interior
            .map(|percent| words.with("status-odds-interior", [("percent", percent.into())]));
        Banner {
            detail: detail.unwrap_or_default(),
            ..self.banner(Form::Play, words.get(key), tone, buttons)
        }
    }

    /// The day of the daily board that is being played, if that is not today.
    fn other_day(&self) -> Option<i32> {
        let Origin::Daily(day) = self.scoreboard.origin else { return None };
        (day != self.clock.today()).then_some(day)
    }
}
