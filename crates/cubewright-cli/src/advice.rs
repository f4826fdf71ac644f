//! The engine's errors, with the flag or the command that would help.

use cubewright::solve::{SolveError, TableError};
use cubewright_engine::Error;

use crate::output::{Failure, Status};
use crate::{interrupt, store};

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Failure {
        Error::from(error).into()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status = match error.unsolved() {
            Some(SolveError::Table(cause)) if **cause == TableError::Cancelled => {
                Status::Interrupted
            }
            _ if error.kind() == "usage" => Status::Usage,
            _ => Status::Refused,
        };
        let best = error.unsolved().and_then(|cause| cause.known()?.best);
        let message = error.unsolved().map_or_else(|| error.to_string(), advised);
        let failure = Failure::new(error.kind(), &message).with_status(status);
        let failure = failure.with_fields(&error.with_message(message));
        match best {
            Some(best) => {
                let length = best.length();
                failure.with_details(format_args!("the best found has {length} moves: {best}"))
            }
            None => failure,
        }
    }
}

fn advised(error: &SolveError) -> String {
    match error {
        SolveError::Table(cause) => store::explain(cause),
        SolveError::TableNeeded { table, .. } => format!("{error}: run {}", store::command(*table)),
        SolveError::TooMany { .. } => {
            format!("{error}: lower --up-to, or give one cube without --json to have them streamed")
        }
        SolveError::GaveUp { .. } | SolveError::ListCutShort { .. }
            if !interrupt::switch().is_cancelled() =>
        {
            format!("{error} (--time allows longer)")
        }
        _ => error.to_string(),
    }
}
