//! Brings the results of work done outside the frame back into the world.

use async_channel::{Receiver, Sender, unbounded};
use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use super::AppSystems;

/// Add it after Bevy's plugins, so that it can wake their loop.
pub(super) fn plugin(app: &mut App) {
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>();
    let (sender, inbox) = unbounded();
    app.insert_resource(TaskResults {
        sender,
        event_loop: event_loop.map(|proxy| (**proxy).clone()),
    });
    app.insert_resource(Inbox(inbox));
    app.add_systems(PreUpdate, deliver_results.in_set(AppSystems::ReceiveResults));
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct TaskResults {
    sender: Sender<Delivery>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

#[derive(Resource)]
struct Inbox(Receiver<Delivery>);

impl TaskResults {
    /// Triggers the event in the next frame, after that frame's input, and asks for that frame.
    pub fn send<E: for<'a> Event<Trigger<'a>: Default>>(&self, event: E) {
        self.sender.try_send(Box::new(|world| world.trigger(event))).ok();
        self.wake();
    }

    pub fn wake(&self) {
        if let Some(event_loop) = &self.event_loop {
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

/// It takes the world because the events are of any type.
fn deliver_results(world: &mut World) {
    while let Ok(deliver) = world.resource::<Inbox>().0.try_recv() {
        deliver(world);
        world.flush();
    }
}
