//! An answer that comes in parts, as server-sent events, from work that ends when nobody listens.

use std::convert::Infallible;

use axum::response::sse::Event;
use axum::response::{IntoResponse, Response, Sse};
use futures_util::stream::poll_fn;
use serde::Serialize;
use tokio::sync::mpsc;

use crate::wire::Refusal;

/// The parts as they come. A refusal is the last, as an event named `refused`.
pub struct News<T>(mpsc::UnboundedReceiver<Result<T, Refusal>>);

/// Sends the parts, from any thread.
pub struct Reporter<T>(mpsc::UnboundedSender<Result<T, Refusal>>);

/// Starts `work`, whose news ends when its last reporter is dropped.
pub fn news<T: Send + 'static, Work>(work: impl FnOnce(Reporter<T>) -> Work) -> News<T>
where
    Work: Future<Output = Result<(), Refusal>> + Send + 'static,
{
    let (sender, receiver) = mpsc::unbounded_channel();
    let work = work(Reporter(sender.clone()));
    tokio::spawn(async move {
        if let Err(refusal) = work.await {
            sender.send(Err(refusal)).ok();
        }
    });
    News(receiver)
}

impl<T> Reporter<T> {
    pub fn tell(&self, part: T) {
        self.0.send(Ok(part)).ok();
    }

    /// Awaits `work`, or drops it when the listener goes.
    pub async fn while_heard<Done>(&self, work: impl Future<Output = Done>) -> Option<Done> {
        tokio::select! {
            done = work => Some(done),
            () = self.0.closed() => None,
        }
    }
}

impl<T> Clone for Reporter<T> {
    fn clone(&self) -> Reporter<T> {
        Reporter(self.0.clone())
    }
}

impl<T: Serialize + Send + 'static> IntoResponse for News<T> {
    fn into_response(mut self) -> Response {
        let event = |part: Result<T, Refusal>| {
            let written = match part {
                Ok(part) => Event::default().json_data(part),
                Err(refusal) => Event::default().event("refused").json_data(refusal),
            };
            Ok::<_, Infallible>(written.unwrap_or_default())
        };
        Sse::new(poll_fn(move |context| self.0.poll_recv(context).map(|part| part.map(event)))).into_response()
    }
}
