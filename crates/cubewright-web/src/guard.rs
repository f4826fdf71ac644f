//! Keeps other sites away from the server, and other sites' code out of the page.
//!
//! Any site that the user visits can send requests to a loopback port. Its own name then shows in
//! `Origin`, or in `Host` if it has pointed that name at the loopback address.

use axum::extract::Request;
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

pub(crate) async fn guard(request: Request, next: Next) -> Response {
    let mut response = match admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(why) => {
            Refusal::new("forbidden", why).with_status(StatusCode::FORBIDDEN).into_response()
        }
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Any port will do in `Host`, so that the server can be reached through a forwarded one.
fn admit(headers: &HeaderMap) -> Result<(), &'static str> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(host, |(name, _)| name);
    if !["127.0.0.1", "localhost", "[::1]"].iter().any(|local| name.eq_ignore_ascii_case(local)) {
        return Err("this server answers only as 127.0.0.1 or localhost");
    }
    match headers.get(ORIGIN) {
        Some(origin) if *origin != format!("http://{host}") => {
            Err("this server answers only its own page")
        }
        _ => Ok(()),
    }
}
