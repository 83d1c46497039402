//! Who may speak to the server, and what every answer forbids a browser.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::connect_info::Connected;
use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::IncomingStream;
use tokio::net::TcpListener;

use super::Site;
use crate::limits::GUEST_REQUESTS_A_SECOND;
use crate::wire::{Code, Refusal};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    remote: IpAddr,
    local: Option<IpAddr>,
}

impl Connected<IncomingStream<'_, TcpListener>> for Peer {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Peer {
        // An acknowledgement follows a state at once, and Nagle's algorithm would hold it back.
        stream.io().set_nodelay(true).ok();
        Peer { remote: stream.remote_addr().ip(), local: stream.io().local_addr().ok().as_ref().map(SocketAddr::ip) }
    }
}

/// Who sent a request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller {
    /// Someone at this machine, who called it by a loopback name.
    Owner,
    Guest(IpAddr),
}

/// Keeps a route for the owner.
pub struct Owner;

impl<S: Send + Sync> FromRequestParts<S> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Owner, Refusal> {
        let is_owner = parts.extensions.get() == Some(&Caller::Owner);
        is_owner.then_some(Owner).ok_or_else(|| Code::Forbidden.say("owner-only"))
    }
}

pub(super) async fn admit(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match identify(&site, peer, request.headers()) {
        Ok(caller) => {
            request.extensions_mut().insert(caller);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn identify(site: &Site, peer: Peer, headers: &HeaderMap) -> Result<Caller, Refusal> {
    // Any name but `localhost` may be another site's, pointed at this machine to get round the same-origin rule.
    let foreign_host = || Code::Forbidden.say("foreign-host");
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).ok_or_else(foreign_host)?;
    let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@')).ok_or_else(foreign_host)?;
    let address = authority.host().trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let is_loopback = authority.host().eq_ignore_ascii_case("localhost") || address.is_some_and(|ip| ip.is_loopback());
    let is_on_lan = site.lan.zip(address).is_some_and(|(lan, named)| named == lan.ip() || Some(named) == peer.local);
    if !is_loopback && !is_on_lan {
        return Err(foreign_host());
    }

    let own_origin = format!("http://{host}");
    if !headers
        .get_all(header::ORIGIN)
        .iter()
        .all(|origin| origin.as_bytes().eq_ignore_ascii_case(own_origin.as_bytes()))
    {
        return Err(Code::Forbidden.say("foreign-origin"));
    }

    // A proxy on this machine speaks for someone else.
    let is_relayed = headers.contains_key(header::FORWARDED) || headers.contains_key("x-forwarded-for");
    if is_loopback && peer.remote.is_loopback() && !is_relayed {
        return Ok(Caller::Owner);
    }
    let paced = site.guest_requests.check_key(&peer.remote);
    paced.map_err(|_| Code::Busy.past("too-many-requests", GUEST_REQUESTS_A_SECOND))?;
    Ok(Caller::Guest(peer.remote))
}
