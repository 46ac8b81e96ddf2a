//! Shows a record on the board, while the game in progress waits.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Request, Session, begin, games::put_on_board, moves, publish, saving};
use crate::{
    app::old::core::{clock::Clock, pacing::Pacing, preferences::Preferences},
    record::{GameEvent, Point, Record, Timed},
    rules::Mouse,
};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    PlayOrPause,
    StepBack,
    StepForward,
    /// Each goes round to the other end.
    Faster,
    Slower,
    ToTime(u32),
    /// To just before this event.
    ToEvent(usize),
    PlayFromHere,
    Close,
}

/// It exists while a replay is on the board.
#[derive(Resource)]
pub struct Playback {
    pub record: Arc<Record>,
    pub pointer: Option<Point>,
    pub mouse: Mouse,
    /// The first event that has not happened yet.
    pub next: usize,
    ms: f64,
    speed: usize,
    /// When the time was last brought up to date, unless the replay is paused.
    ticked: Option<Duration>,
    shelved: Session,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.ticked.is_some()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// How far along the replay a time lies, from 0 to 1.
    pub fn fraction_of(&self, ms: f64) -> f32 {
        (ms / f64::from(self.record.duration_ms().max(1))).min(1.0) as f32
    }

    pub fn fraction(&self) -> f32 {
        if self.next == self.end() { 1.0 } else { self.fraction_of(self.ms) }
    }

    fn end(&self) -> usize {
        self.record.moves().next_back().map_or(0, |(last, _)| last + 1)
    }

    fn events_until(&self, ms: f64) -> usize {
        self.record.events[..self.end()].partition_point(|timed| f64::from(timed.ms) <= ms)
    }

    fn follow(&mut self, event: GameEvent) {
        match event {
            GameEvent::Pointer(point) => self.pointer = point,
            GameEvent::Press(button) => _ = self.mouse.press(button),
            GameEvent::Release(button) => _ = self.mouse.release(button),
            // A key or a finger has no pointer of its own.
            GameEvent::Move(action) if self.pointer.map(Point::cell) != Some(action.cell()) => {
                self.pointer = Some(Point::middle_of(action.cell()));
            }
            _ => {}
        }
    }
}

pub fn watch(world: &mut World, record: Record) {
    let now = world.resource::<Clock>().now();
    let mut session = world.resource_mut::<Session>();
    if session.is_under_way() {
        session.pause(now);
    }
    saving::collect(world, true);
    let Some(shelved) = world.remove_resource::<Session>() else { return };
    let mut shown = Session::at_start(record.clone());
    shown.show_time(0);
    let (given, record) = (record.given, Arc::new(record));
    let (pointer, mouse, speed, ticked) = (None, default(), 2, Some(now));
    world.insert_resource(Playback {
        record,
        pointer,
        mouse,
        next: 0,
        ms: 0.0,
        speed,
        ticked,
        shelved,
    });
    put_on_board(world, shown);
    seek(world, given, 0.0);
}

/// Returns the request if it is for the game in progress, which is then back in the session.
pub fn intercept(world: &mut World, request: Request) -> Option<Request> {
    let settings = **world.resource::<Preferences>();
    let Some(mut playback) = world.get_resource_mut::<Playback>() else { return Some(request) };
    match request {
        Request::Transport(transport) => steer(world, transport),
        Request::Pause(_) => playback.ticked = None,
        Request::ChooseRules => playback.shelved.choose_rules(settings),
        Request::Repeat => {
            let record = playback.record.repeated(settings.ending);
            close(world);
            begin(world, record);
        }
        Request::NewGame(_) | Request::Open(_) | Request::BringBack | Request::Daily => {
            close(world);
            return Some(request);
        }
        _ => {}
    }
    None
}

pub fn advance(world: &mut World) {
    let now = world.resource::<Clock>().now();
    let Some(mut playback) = world.get_resource_mut::<Playback>() else { return };
    let Some(ticked) = playback.ticked else { return };
    let ms = playback.ms + (now - ticked).as_secs_f64() * 1000.0 * f64::from(playback.speed());
    let next = playback.events_until(ms).max(playback.next);
    playback.ticked = (next < playback.end()).then_some(now);
    seek(world, next, ms);
    world.resource_mut::<Pacing>().draw_again();
}

fn steer(world: &mut World, transport: Transport) {
    let now = world.resource::<Clock>().now();
    let mut playback = world.resource_mut::<Playback>();
    let (record, next) = (playback.record.clone(), playback.next);
    let target = match transport {
        Transport::PlayOrPause if playback.is_playing() => return playback.ticked = None,
        Transport::PlayOrPause => {
            playback.ticked = Some(now);
            if next == playback.end() {
                seek(world, record.given, 0.0);
            }
            return;
        }
        Transport::Faster => return playback.speed = (playback.speed + 1) % SPEEDS.len(),
        Transport::Slower => {
            return playback.speed = (playback.speed + SPEEDS.len() - 1) % SPEEDS.len();
        }
        Transport::Close => return close(world),
        Transport::PlayFromHere => {
            // At the end there is nothing left to play, so the last move is the player's to make.
            let last_move = playback.end().saturating_sub(1);
            close(world);
            let ending = world.resource::<Preferences>().ending;
            return begin(world, record.practice_from(next.min(last_move), ending));
        }
        Transport::ToTime(ms) => {
            let next = playback.events_until(ms.into());
            playback.ticked = None;
            return seek(world, next, ms.into());
        }
        Transport::ToEvent(event) => event,
        Transport::StepBack => {
            record.own_moves().rfind(|&(index, _)| index < next).map_or(0, |(index, _)| index)
        }
        Transport::StepForward => {
            record.moves().find(|&(index, _)| index >= next).map_or(next, |(index, _)| index + 1)
        }
    };
    playback.ticked = None;
    let target = target.clamp(record.given, playback.end().max(record.given));
    let shown = if transport == Transport::StepForward { target.saturating_sub(1) } else { target };
    seek(world, target, record.events.get(shown).map_or(0.0, |timed| timed.ms.into()));
}

fn seek(world: &mut World, next: usize, ms: f64) {
    let mut playback = world.resource_mut::<Playback>();
    let (record, from) = (playback.record.clone(), std::mem::replace(&mut playback.next, next));
    playback.ms = ms.min(record.duration_ms().into());
    let (ms, goes_back) = (playback.ms as u32, next < from);
    if goes_back {
        (playback.pointer, playback.mouse) = default();
    }
    let events = &record.events[if goes_back { 0 } else { from }..next];
    events.iter().for_each(|timed| playback.follow(timed.event));

    if goes_back {
        let shows =
            std::mem::replace(&mut world.resource_mut::<Session>().game, record.game_after(next));
        moves::show_jump(world, &shows);
    } else {
        for &Timed { event, .. } in events {
            if let GameEvent::Move(action) = event {
                moves::show(world, action);
            }
        }
    }
    world.resource_mut::<Session>().show_time(ms);
    publish(world);
}

fn close(world: &mut World) {
    if let Some(playback) = world.remove_resource::<Playback>() {
        put_on_board(world, playback.shelved);
    }
}
