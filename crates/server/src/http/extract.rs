//! The parts of a request, read so that every failure is a [`Refusal`].

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Caller;
use crate::hall::Hall;
use crate::limits::BODY_BYTES;
use crate::wire::{Code, Refusal};

/// A JSON body, whatever its `Content-Type`: the check of `Origin` is what keeps other sites' forms out.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Refusal> {
        let too_large = || Code::TooLarge.past("body-too-large", BODY_BYTES >> 20);
        let length =
            request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
        if length.is_some_and(|length: u64| length > BODY_BYTES as u64) {
            return Err(too_large());
        }
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(),
            _ => Refusal::unreadable(rejection),
        })?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        serde_json::from_slice(json).map(Body).map_err(Refusal::unreadable)
    }
}

/// What a request's query asks for.
pub struct Asked<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Asked<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Asked<T>, Refusal> {
        Query::try_from_uri(&parts.uri).map(|Query(asked)| Asked(asked)).map_err(Refusal::unreadable)
    }
}

/// What a route's path names.
pub struct Named<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Named<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Named<T>, Refusal> {
        Path::from_request_parts(parts, state).await.map(|Path(named)| Named(named)).map_err(Refusal::unreadable)
    }
}

/// The table that a route names, and the key that came with it.
pub struct Visit {
    pub id: String,
    pub key: Option<String>,
    caller: Option<Caller>,
}

impl Visit {
    /// Tells the proctor where a guest who has been given or has used a key is.
    pub fn note_player(&self, hall: &Hall) {
        if let Some(Caller::Guest(address)) = self.caller {
            hall.proctor.seat(&self.id, address);
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Visit, Refusal> {
        #[derive(Deserialize)]
        struct Keyed {
            key: Option<String>,
        }
        let Named(id) = Named::from_request_parts(parts, state).await?;
        let Asked(Keyed { key }) = Asked::from_request_parts(parts, state).await?;
        Ok(Visit { id, key: key.filter(|key| !key.is_empty()), caller: parts.extensions.get().copied() })
    }
}
