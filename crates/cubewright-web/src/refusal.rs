//! An answer that says no, in the shape of the command line's: `{"error": {"kind", "message"}}`.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

#[derive(Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    error: Value,
}

impl Refusal {
    /// A request that is well formed, but cannot be met.
    pub(crate) fn new(kind: &str, message: impl Display) -> Refusal {
        let error = json!({ "kind": kind, "message": message.to_string() });
        Refusal { status: StatusCode::UNPROCESSABLE_ENTITY, error }
    }

    pub(crate) fn with_status(self, status: StatusCode) -> Refusal {
        Refusal { status, ..self }
    }

    /// Adds a field beside `kind` and `message`.
    pub(crate) fn with_detail(mut self, name: &str, value: Value) -> Refusal {
        self.error[name] = value;
        self
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({ "error": self.error })
    }

    fn malformed(status: StatusCode, message: String) -> Refusal {
        let refusal = match status {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::new("too-large", "this is too large to read"),
            _ => Refusal::new("bad-request", message),
        };
        refusal.with_status(status)
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Refusal {
        Refusal::malformed(rejection.status(), rejection.body_text())
    }
}

impl From<BytesRejection> for Refusal {
    fn from(rejection: BytesRejection) -> Refusal {
        Refusal::malformed(rejection.status(), rejection.body_text())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self.to_json())).into_response()
    }
}
