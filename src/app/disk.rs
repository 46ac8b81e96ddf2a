//! Runs storage work in order and outside the frame, and brings its results back.

use std::pin::Pin;

use async_channel::{Receiver, Sender, unbounded};
use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{Flow, ui::Notice};
use crate::storage::{Store, Trouble};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report_trouble);
    app.add_systems(PreUpdate, apply_replies.before(Flow::Input));
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;
type Job = Box<dyn FnOnce(Store) -> Pin<Box<dyn Future<Output = Option<Reply>>>> + Send>;

#[derive(Event)]
pub struct StorageTrouble(pub Trouble);

#[derive(Resource)]
pub struct Disk {
    jobs: Sender<Job>,
    replies: Receiver<Reply>,
}

impl Disk {
    /// Starts the worker. Call it after Bevy's plugins are added, so that it can wake their loop.
    pub fn start(store: Store, world: &World) -> Self {
        let event_loop =
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        let ((jobs, queue), (replied, replies)) = (unbounded::<Job>(), unbounded());
        let work = async move || {
            while let Ok(job) = queue.recv().await {
                if let Some(reply) = job(store.clone()).await
                    && replied.try_send(reply).is_ok()
                    && let Some(event_loop) = &event_loop
                {
                    event_loop.send_event(WinitUserEvent::WakeUp).ok();
                }
            }
        };
        #[cfg(target_arch = "wasm32")]
        wasm_bindgen_futures::spawn_local(async move { work().await });
        #[cfg(not(target_arch = "wasm32"))]
        std::thread::spawn(move || pollster::block_on(work()));
        Self { jobs, replies }
    }

    /// Does `work`, and says nothing unless it fails.
    pub fn save(&self, work: impl AsyncFnOnce(Store) -> Result<(), Trouble> + Send + 'static) {
        self.queue(async |store| work(store).await.err().map(trouble_reply));
    }

    /// Blocks until the work so far is done.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(&self) {
        let (done, wait) = unbounded::<()>();
        self.queue(async move |_| {
            drop(done);
            None
        });
        wait.recv_blocking().ok();
    }

    fn queue(&self, job: impl AsyncFnOnce(Store) -> Option<Reply> + Send + 'static) {
        self.jobs.try_send(Box::new(|store| Box::pin(async move { job(store).await }))).ok();
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Drop for Disk {
    fn drop(&mut self) {
        self.finish();
    }
}

fn trouble_reply(trouble: Trouble) -> Reply {
    Box::new(|world| world.trigger(StorageTrouble(trouble)))
}

fn apply_replies(world: &mut World) {
    while let Ok(reply) = world.resource::<Disk>().replies.try_recv() {
        reply(world);
    }
}

/// Each kind of trouble is told once.
fn report_trouble(
    trouble: On<StorageTrouble>,
    mut notice: ResMut<Notice>,
    mut told: Local<Vec<&'static str>>,
) {
    let key = match trouble.0 {
        Trouble::Damaged { .. } => "notice-damaged",
        Trouble::Newer(_) => "notice-newer",
        Trouble::Unavailable(_) => "notice-cannot-save",
    };
    if !told.contains(&key) {
        warn!("{}", trouble.0);
        told.push(key);
        notice.0 = Some(key);
    }
}
