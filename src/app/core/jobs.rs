//! Runs the solver's and the generator's jobs: first in the frame, and then in the background.
//!
//! Most jobs end within the frame that asked, which can then draw the answer. The others go on in a
//! task, so that they neither hold up frames nor wait for them.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, platform::time::Instant, prelude::*, tasks::AsyncComputeTaskPool,
};

use super::TaskResults;
use crate::support::work::Job;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstJobBegan>();
    app.add_systems(First, |mut began: ResMut<FirstJobBegan>| began.0 = None);
}

/// How much of a frame all jobs share, and how long one runs before other work gets a turn.
const TURN: Duration = Duration::from_millis(3);

/// In this frame.
#[derive(Resource, Default)]
struct FirstJobBegan(Option<Instant>);

#[derive(SystemParam)]
pub struct JobRunner<'w> {
    began: ResMut<'w, FirstJobBegan>,
    results: Res<'w, TaskResults>,
}

impl JobRunner<'_> {
    /// Call it each frame until it gives the result, which brings a frame about when it is ready.
    pub fn run<T: Send + 'static>(&mut self, job: &mut Job<T>) -> Option<T> {
        self.run_for(TURN, job)
    }

    /// The same, for a job that is worth a slower frame.
    pub fn run_for<T: Send + 'static>(&mut self, share: Duration, job: &mut Job<T>) -> Option<T> {
        if job.is_delegated() {
            return job.step();
        }
        let result = run_until(*self.began.0.get_or_insert_with(Instant::now) + share, job);
        if result.is_none() {
            job.delegate(|rest| run_in_task(rest, self.results.clone()));
        }
        result
    }
}

/// Runs a job for a few milliseconds, and if it has not ended lets other work run.
pub async fn take_turn<T>(job: &mut Job<T>) -> Option<T> {
    let result = run_until(Instant::now() + TURN, job);
    if result.is_none() {
        give_way().await;
    }
    result
}

/// Runs at least one slice.
fn run_until<T>(deadline: Instant, job: &mut Job<T>) -> Option<T> {
    loop {
        let result = job.step();
        if result.is_some() || Instant::now() > deadline {
            return result;
        }
    }
}

/// Dropping the future cancels the task, at the end of its turn.
fn run_in_task<T: Send + 'static>(
    mut job: Job<T>,
    results: TaskResults,
) -> impl Future<Output = T> {
    let (sender, receiver) = async_channel::bounded(1);
    let task = AsyncComputeTaskPool::get().spawn(async move {
        loop {
            if let Some(result) = take_turn(&mut job).await {
                // A task's own output would be stored too late for the frame that this wakes.
                sender.try_send(result).ok();
                return results.wake();
            }
        }
    });
    async move {
        let _task = task;
        receiver.recv().await.expect("the job should not panic")
    }
}

/// Lets the other tasks of this thread run.
#[cfg(not(target_arch = "wasm32"))]
async fn give_way() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

/// A browser runs tasks on the page's thread, and hands that back to input and frames only between
/// its own events. A message is such an event, and unlike a timer is not held back for 4 ms.
#[cfg(target_arch = "wasm32")]
async fn give_way() {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type MessageChannel;
        type MessagePort;
        #[wasm_bindgen(constructor)]
        fn new() -> MessageChannel;
        #[wasm_bindgen(method, getter)]
        fn port1(this: &MessageChannel) -> MessagePort;
        #[wasm_bindgen(method, getter)]
        fn port2(this: &MessageChannel) -> MessagePort;
        #[wasm_bindgen(method, setter)]
        fn set_onmessage(this: &MessagePort, then: &js_sys::Function);
        #[wasm_bindgen(method, js_name = postMessage)]
        fn post_message(this: &MessagePort, message: JsValue);
        #[wasm_bindgen(method)]
        fn close(this: &MessagePort);
    }

    let channel = MessageChannel::new();
    let arrival = js_sys::Promise::new(&mut |resolve, _| channel.port1().set_onmessage(&resolve));
    channel.port2().post_message(JsValue::NULL);
    wasm_bindgen_futures::JsFuture::from(arrival).await.ok();
    channel.port1().close();
}
