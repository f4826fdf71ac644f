//! The files of the page, which are part of the binary.

use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};

use crate::refusal::Refusal;

static PAGE: Dir = include_dir!("$CUBEWRIGHT_PAGE");

/// Why this build has no page, if it has none. The API works without one.
pub fn missing_page() -> Option<&'static str> {
    option_env!("CUBEWRIGHT_NO_PAGE")
}

pub(crate) async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let Some(plain) = file(path) else {
        let refusal = Refusal::new("not-found", "nothing has this address");
        return refusal.with_status(StatusCode::NOT_FOUND).into_response();
    };
    let accepted = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let takes_gzip = accepted.is_some_and(|list| list.split(',').any(|it| it.trim() == "gzip"));
    let described = [(CONTENT_TYPE, media_type(path)), (VARY, "accept-encoding")];
    match file(&format!("{path}.gz")).filter(|_| takes_gzip) {
        Some(compressed) => (described, [(CONTENT_ENCODING, "gzip")], compressed).into_response(),
        None => (described, plain).into_response(),
    }
}

fn file(path: &str) -> Option<&'static [u8]> {
    PAGE.get_file(path.strip_prefix('/')?).map(File::contents)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
