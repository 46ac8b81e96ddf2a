//! Deals a no-guess board at the first open, over as many frames as it takes.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Request, Requests, Session, begin, moves};
use crate::{
    app::old::core::pacing::Pacing,
    generator::{Unmet, deal},
    record::Record,
    rules::{Cell, Gesture, GestureOptions, Layout, Move, Options},
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealing>();
}

#[derive(Resource, Default)]
pub enum Dealing {
    #[default]
    Idle,
    Busy {
        job: Job<Result<Layout, Unmet>>,
        first: Cell,
        /// Clicks are not dropped: they wait for the mines.
        waiting: Vec<Request>,
    },
    Unmet {
        offer: Option<Options>,
        first: Cell,
    },
}

pub fn start(world: &mut World, first: Cell) {
    let options = world.resource::<Session>().record().options;
    let job = Job::new(|mut work| async move { deal(options, first, &mut work).await });
    world.insert_resource(Dealing::Busy { job, first, waiting: Vec::new() });
    carry_on(world);
}

pub fn carry_on(world: &mut World) {
    let done = world.resource_scope(|world, mut dealing: Mut<Dealing>| {
        let Dealing::Busy { job, first, waiting } = &mut *dealing else { return None };
        let dealt = world.resource_mut::<Pacing>().run(job)?;
        Some((dealt, *first, std::mem::take(waiting)))
    });
    match done {
        None => {}
        Some((Err(Unmet { offer }), first, _)) => {
            world.insert_resource(Dealing::Unmet { offer, first })
        }
        Some((Ok(layout), first, waiting)) => {
            world.insert_resource(Dealing::Idle);
            moves::lay(world, Arc::new(layout));
            moves::make(world, Move::Open(first));
            let mut requests = world.resource_mut::<Requests>();
            waiting.into_iter().rev().for_each(|request| requests.push_front(request));
        }
    }
}

/// Returns the request unless it has to wait, or is about the dealing itself.
pub fn hold_back(world: &mut World, request: Request) -> Option<Request> {
    use Request::{Assist, Gesture as Click, Pause, Resume, Settle, Trace};
    match (&mut *world.resource_mut::<Dealing>(), request) {
        (Dealing::Busy { waiting, .. }, request @ (Click(..) | Pause(_) | Resume)) => {
            waiting.push(request);
            None
        }
        (_, request @ (Trace(_) | Pause(_) | Resume | Assist)) => Some(request),
        (&mut Dealing::Unmet { offer, first }, Settle { for_offer }) => {
            let ordinary =
                Options { no_guess: None, ..world.resource::<Session>().record().options };
            let options = offer.filter(|_| for_offer).unwrap_or(ordinary);
            world.insert_resource(Dealing::Idle);
            let origin = world.resource::<Session>().record().origin;
            begin(world, Record { origin, ..Record::new(options) });
            Some(Click(Gesture::Open, first, GestureOptions::default()))
        }
        (dealing, request) => {
            *dealing = Dealing::Idle;
            Some(request)
        }
    }
}
