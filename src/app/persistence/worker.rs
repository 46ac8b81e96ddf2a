//! Runs storage work in order, outside the frame.

use std::{
    mem::{Discriminant, discriminant},
    pin::Pin,
};

use async_channel::{Receiver, Sender, unbounded};
use bevy::prelude::*;

use crate::{
    app::core::{Localization, Notices, TaskResults, take_turn},
    record::Record,
    storage::{
        StorageError, Store,
        autosave::Autosave,
        history::{self, Follower},
    },
    support::work::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report_error);
}

/// What storage work has to hand.
pub struct StorageContext {
    pub store: Store,
    pub autosave: Autosave,
    pub history: Follower,
    pub results: TaskResults,
    queue: Receiver<Task>,
}

impl StorageContext {
    /// Does the work that has been waiting. Long work calls it often, so that no move waits.
    pub async fn catch_up(&mut self) {
        while let Ok(task) = self.queue.try_recv() {
            task(self).await;
        }
    }

    /// Runs a job here, and lets other work pass between its slices.
    pub async fn think<T>(&mut self, mut job: Job<T>) -> T {
        loop {
            if let Some(result) = take_turn(&mut job).await {
                return result;
            }
            self.catch_up().await;
        }
    }

    /// A finished game, which a full disk may have kept from being filed. `None` if it has gone.
    pub async fn replay(&self, id: u64) -> Result<Option<Record>, StorageError> {
        match self.autosave.unfiled().iter().find(|record| record.id == id) {
            Some(record) => Ok(Some(record.clone())),
            None => history::replay(&self.store, id).await,
        }
    }
}

type Task = Box<
    dyn for<'a> FnOnce(&'a mut StorageContext) -> Pin<Box<dyn Future<Output = ()> + 'a>> + Send,
>;

#[derive(Event)]
pub struct StorageFailed(pub StorageError);

#[derive(Resource)]
pub struct StorageWorker(Sender<Task>);

impl StorageWorker {
    pub fn start(store: Store, autosave: Autosave, results: TaskResults) -> Self {
        let (tasks, queue) = unbounded::<Task>();
        let work = async move || {
            #[cfg(not(target_arch = "wasm32"))]
            store.tidy();
            let mut context =
                StorageContext { store, autosave, history: default(), results, queue };
            while let Ok(task) = context.queue.recv().await {
                task(&mut context).await;
            }
        };
        #[cfg(target_arch = "wasm32")]
        wasm_bindgen_futures::spawn_local(work());
        #[cfg(not(target_arch = "wasm32"))]
        std::thread::spawn(move || pollster::block_on(work()));
        Self(tasks)
    }

    /// Does `work`, and tells the player if it fails.
    pub fn run(
        &self,
        work: impl AsyncFnOnce(&mut StorageContext) -> Result<(), StorageError> + Send + 'static,
    ) {
        let task: Task = Box::new(|context| {
            Box::pin(async move {
                if let Err(error) = work(context).await {
                    context.results.send(StorageFailed(error));
                }
            })
        });
        self.0.try_send(task).ok();
    }

    /// Blocks until the work so far is done, apart from long work that lets other work pass.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(&self) {
        let (done, wait) = unbounded::<()>();
        self.run(async move |_| {
            drop(done);
            Ok(())
        });
        wait.recv_blocking().ok();
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Drop for StorageWorker {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Each kind of error is told once, and each damaged file.
fn report_error(
    error: On<StorageFailed>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut told: Local<Vec<Discriminant<StorageError>>>,
) {
    let error = &error.event().0;
    let text = match error {
        StorageError::Damaged { kept_as, .. } => {
            words.with("notice-damaged", [("name", kept_as.into())])
        }
        _ if told.contains(&discriminant(error)) => return,
        StorageError::Newer(_) => words.get("notice-newer"),
        StorageError::Unavailable(_) => words.get("notice-cannot-save"),
    };
    warn!("{error}");
    told.push(discriminant(error));
    notices.alert(text);
}
