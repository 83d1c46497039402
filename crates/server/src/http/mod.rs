//! The routes, and what stands between them and the network.

mod assets;
mod extract;
mod guard;
mod library;
mod routes;
mod socket;
mod study;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use governor::{DefaultKeyedRateLimiter, RateLimiter};
pub use guard::{Caller, Peer};
use tower_http::compression::CompressionLayer;

use crate::hall::Hall;
use crate::limits::{BODY_BYTES, GUEST_REQUESTS_A_SECOND, GUEST_TABLES_A_MINUTE, each_minute, each_second};
use crate::wire::{Front, Refusal};

struct Site {
    hall: Arc<Hall>,
    /// Where other devices reach the server, if they may.
    lan: Option<SocketAddr>,
    front: OnceLock<Result<Front, Refusal>>,
    guest_requests: DefaultKeyedRateLimiter<IpAddr>,
    guest_tables: DefaultKeyedRateLimiter<IpAddr>,
}

pub fn router(hall: Arc<Hall>, lan: Option<SocketAddr>) -> Router {
    let site = Arc::new(Site {
        hall,
        lan,
        front: OnceLock::new(),
        guest_requests: RateLimiter::keyed(each_second(GUEST_REQUESTS_A_SECOND)),
        guest_tables: RateLimiter::keyed(each_minute(GUEST_TABLES_A_MINUTE)),
    });
    Router::new()
        .route("/api/games", get(routes::games))
        .route("/api/words", get(routes::words))
        .route("/api/words/{part}", get(routes::part_words))
        .route("/api/qr", get(routes::qr))
        .route("/api/preview", post(routes::preview))
        .route("/api/resumable", post(routes::resumable))
        .route("/api/tables", post(routes::create))
        .route("/api/tables/{id}", get(routes::look))
        .route("/api/tables/{id}/plies/{ply}", get(routes::scene))
        .route("/api/tables/{id}/join", post(routes::join))
        .route("/api/tables/{id}/orders", post(routes::order))
        .route("/api/tables/{id}/hint", post(routes::hint))
        .route("/api/tables/{id}/socket", get(socket::upgrade))
        .merge(library::routes())
        .merge(study::routes())
        .method_not_allowed_fallback(assets::serve)
        .fallback(assets::serve)
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard::admit))
        .with_state(site)
}
