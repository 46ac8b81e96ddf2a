//! Long computations that can be run a slice at a time.
//!
//! They are `async` functions that count their work, and pause wherever a slice is used up. Their
//! limits are in work too, never in time, so a result is the same on every machine.

use std::{
    pin::{Pin, pin},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
};

/// A unit of work is about 10 ns on a desktop, so this is a fifth of a millisecond.
const SLICE: u64 = 20_000;

#[derive(Default)]
pub struct Work {
    spent: u64,
    paused_at: u64,
    percent_done: Arc<AtomicU8>,
}

impl Work {
    /// Counts work, and pauses if that ends a slice.
    pub fn spend(&mut self, units: usize) -> impl Future<Output = ()> + use<> {
        self.spent += units as u64;
        let mut pause = self.spent - self.paused_at >= SLICE;
        if pause {
            self.paused_at = self.spent;
        }
        std::future::poll_fn(move |_| {
            if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) }
        })
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// A limit that lies this much work ahead.
    pub fn allow(&self, units: u64) -> Limit {
        Limit(self.spent + units)
    }

    pub fn is_past(&self, limit: Limit) -> bool {
        self.spent > limit.0
    }

    /// Progress never goes back, even when the work starts over.
    pub fn report(&self, done: u64, of: u64) {
        self.percent_done.fetch_max((done * 100 / of.max(1)).min(100) as u8, Relaxed);
    }
}

#[derive(Clone, Copy)]
pub struct Limit(u64);

/// Runs a computation to its end.
pub fn finish<T>(computation: impl AsyncFnOnce(&mut Work) -> T) -> T {
    let mut work = Work::default();
    let mut future = pin!(computation(&mut work));
    loop {
        if let Some(result) = run_slice(future.as_mut()) {
            return result;
        }
    }
}

/// A computation under way. Dropping it cancels it.
pub struct Job<T> {
    // The lock is never taken. It only lets a job live in a resource.
    future: Mutex<Pin<Box<dyn Future<Output = T> + Send>>>,
    percent_done: Arc<AtomicU8>,
    is_delegated: bool,
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + Send + 'static>(start: impl FnOnce(Work) -> F) -> Self {
        let work = Work::default();
        let percent_done = work.percent_done.clone();
        Self { future: Mutex::new(Box::pin(start(work))), percent_done, is_delegated: false }
    }

    /// Hands the rest of the work to `runner`. From then on a step only looks for its result.
    pub fn delegate<F: Future<Output = T> + Send + 'static>(
        &mut self,
        runner: impl FnOnce(Self) -> F,
    ) where
        T: Send + 'static,
    {
        let percent_done = self.percent_done.clone();
        let rest = std::mem::replace(self, Self::new(|_| std::future::pending()));
        *self =
            Self { future: Mutex::new(Box::pin(runner(rest))), percent_done, is_delegated: true };
    }

    pub fn is_delegated(&self) -> bool {
        self.is_delegated
    }

    /// Runs one slice. After it has given its result, a job must not be run again.
    pub fn step(&mut self) -> Option<T> {
        run_slice(self.future.get_mut().ok()?.as_mut())
    }

    pub fn percent_done(&self) -> u8 {
        self.percent_done.load(Relaxed)
    }
}

fn run_slice<F: Future + ?Sized>(future: Pin<&mut F>) -> Option<F::Output> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
