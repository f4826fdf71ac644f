//! Results go to standard output; notes and errors go to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::wrap::wrapped;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = Style::new().bold();

/// Who reads the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Plain,
    Json,
}

/// How a command ended. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// Some input was refused, illegal or not solved within the limits.
    Refused = 1,
    Usage = 2,
    Interrupted = 130,
}

/// What a command has to say about one input.
#[derive(Debug)]
pub struct Answer {
    /// For standard output, without the last line break. It may be styled.
    pub text: String,
    /// For standard error.
    pub notes: Vec<String>,
    pub status: Status,
}

impl Answer {
    /// `value` as JSON, or the text that `plain` makes for people.
    pub fn new(format: Format, value: &impl Serialize, plain: impl FnOnce() -> String) -> Answer {
        let text = match format {
            Format::Plain => plain(),
            Format::Json => serde_json::to_string(value).expect("answers have string keys"),
        };
        Answer { text, notes: Vec::new(), status: Status::Success }
    }

    /// Like [`Answer::new`], with the reader's notes both in the JSON and for standard error.
    pub fn noted(
        format: Format,
        value: &impl Serialize,
        notes: &[String],
        plain: impl FnOnce() -> String,
    ) -> Answer {
        #[derive(Serialize)]
        struct Noted<'a, T> {
            #[serde(flatten)]
            value: &'a T,
            notes: &'a [String],
        }
        Answer::new(format, &Noted { value, notes }, plain).with_notes(notes)
    }

    pub fn with_notes(mut self, notes: impl IntoIterator<Item = impl Display>) -> Answer {
        self.notes.extend(notes.into_iter().map(|note| note.to_string()));
        self
    }

    pub fn with_status(self, status: Status) -> Answer {
        Answer { status, ..self }
    }

    /// Prints the notes, then the text.
    pub fn print(&self) -> Result<Status, Failure> {
        self.notes.iter().for_each(note);
        line(&self.text).map(|()| self.status)
    }
}

/// An input that was refused, or a command that could not go on.
#[derive(Debug)]
pub struct Failure(Box<Particulars>);

#[derive(Debug)]
struct Particulars {
    kind: &'static str,
    message: String,
    details: Option<String>,
    fields: Map<String, Value>,
    status: Status,
}

impl Failure {
    const CLOSED_PIPE: &str = "closed-pipe";

    /// `kind` is a stable name for scripts, and `message` is one line for people.
    pub fn new(kind: &'static str, message: impl Display) -> Failure {
        let (message, fields) = (message.to_string(), Map::new());
        Failure(Box::new(Particulars {
            kind,
            message,
            details: None,
            fields,
            status: Status::Refused,
        }))
    }

    /// Flags that make no sense together.
    pub fn usage(message: impl Display) -> Failure {
        Failure::new("usage", message).with_status(Status::Usage)
    }

    /// A failed attempt to do something, such as "read cubes.txt".
    pub fn io(attempt: impl Display, error: &io::Error) -> Failure {
        Failure::new("io", format_args!("cannot {attempt}: {error}"))
    }

    /// Adds lines for people, such as a pointer into the input, to follow the message. They may be
    /// styled, so any of the user's text in them must be [`printable`] already.
    pub fn with_details(mut self, details: impl Display) -> Failure {
        self.0.details = Some(details.to_string());
        self
    }

    /// Adds the fields of `value` to the JSON object, beside `error`.
    pub fn with_fields(mut self, value: &impl Serialize) -> Failure {
        if let Ok(Value::Object(fields)) = serde_json::to_value(value) {
            self.0.fields.extend(fields);
        }
        self
    }

    pub fn with_status(mut self, status: Status) -> Failure {
        self.0.status = status;
        self
    }

    /// What stands in a batch's output in place of the answer to this line.
    pub fn in_batch(self, format: Format, line: &(impl Display + Serialize)) -> Answer {
        let failure = self.with_fields(line);
        let plain = || format!("error: {line}: {}", printable(&failure.0.message));
        Answer::new(format, &failure.to_json(), plain).with_status(failure.0.status)
    }

    /// Tells the user, and gives the status with which to exit.
    pub fn report(self, format: Format) -> Status {
        let is_told = |failure: &Failure| failure.0.kind == Failure::CLOSED_PIPE;
        let is_told = is_told(&self)
            || format == Format::Json
                && line(&self.to_json().to_string()).err().is_none_or(|f| is_told(&f));
        if !is_told {
            // If this fails too, there is nobody left to tell.
            let _ = writeln!(anstream::stderr(), "{self}");
        }
        self.0.status
    }

    fn to_json(&self) -> Value {
        let mut object = json!({ "error": { "kind": self.0.kind, "message": self.0.message } });
        for (name, value) in &self.0.fields {
            object[name] = value.clone();
        }
        object
    }
}

impl Display for Failure {
    /// The styled message and details.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&remark(ERROR, "error", &self.0.message))?;
        let details = self.0.details.as_deref().unwrap_or_default().trim_end();
        details.lines().try_for_each(|line| write!(f, "\n{line}"))
    }
}

/// Prints a line of results and flushes it. Styles are dropped where they are not wanted.
/// A closed pipe is a failure that ends the command quietly.
pub fn line(text: &str) -> Result<(), Failure> {
    let line = [text, "\n"].concat();
    let written = if text.contains('\x1b') {
        anstream::stdout().write_all(line.as_bytes())
    } else {
        io::stdout().write_all(line.as_bytes())
    };
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => {
            Failure::new(Failure::CLOSED_PIPE, error).with_status(Status::Success)
        }
        _ => Failure::io("write the output", &error),
    })
}

/// Prints a remark on standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{}", remark(NOTE, "note", &text.to_string()));
}

/// A labelled message for standard error: wrapped for a terminal, and on one line for a log.
fn remark(style: Style, label: &str, message: &str) -> String {
    let (label, message) = (format!("{style}{label}:{style:#} "), printable(message));
    if io::stderr().is_terminal() { wrapped(&label, &message) } else { label + &message }
}

/// Text with its control characters spelled out, so that it cannot command a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
