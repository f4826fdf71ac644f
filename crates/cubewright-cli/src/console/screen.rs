//! What the console prints: sentences wrapped to the terminal, or one JSON object for each line.

use std::fmt::Display;
use std::io::Write;

use anstream::adapter::strip_str;
use anstyle::Style;
use serde_json::{Value, json};

use super::Outcome;
use crate::output::{self, Failure, Format};
use crate::wrap::wrapped;

pub const BOLD: Style = Style::new().bold();

pub struct Screen {
    format: Format,
    /// In JSON, what has been said about the present line.
    said: Vec<String>,
    /// The first failure to write. It ends the console once the present line is done with.
    broken: Option<Failure>,
}

impl Screen {
    pub fn new(format: Format) -> Screen {
        Screen { format, said: Vec::new(), broken: None }
    }

    /// Prints text just as it is.
    pub fn put(&mut self, text: &str) {
        match self.format {
            Format::Json => self.said.push(strip_str(text).to_string()),
            Format::Plain if self.broken.is_none() => self.broken = output::line(text).err(),
            Format::Plain => {}
        }
    }

    pub fn say(&mut self, text: impl Display) {
        self.put(&wrapped("", &text.to_string()));
    }

    pub fn heading(&mut self, text: impl Display) {
        self.say(format_args!("{BOLD}{text}{BOLD:#}"));
    }

    /// Prints indented rows, whose first column is this wide.
    pub fn table(
        &mut self,
        width: usize,
        rows: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) {
        for (key, text) in rows {
            self.put(&wrapped(&format!("  {key:width$} "), &text.to_string()));
        }
    }

    /// Ends the opening words, which in JSON answer no line.
    pub fn begin(&mut self) -> Outcome {
        self.said.clear();
        self.broken.take().map_or(Ok(()), Err)
    }

    /// Ends the answer to a line, which has a number if it came from a pipe.
    pub fn conclude(
        &mut self,
        outcome: Outcome,
        line: Option<usize>,
        state: impl FnOnce() -> Value,
    ) -> Outcome {
        match (outcome, self.format) {
            (Ok(()), Format::Plain) => {}
            (Ok(()), Format::Json) => {
                let mut answer = state();
                answer["text"] = self.said.join("\n").into();
                output::line(&answer.to_string())?;
            }
            (Err(failure), Format::Plain) => {
                let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
                // With standard error gone, the exit status still tells.
                let _ = writeln!(anstream::stderr(), "{place}{failure}");
            }
            (Err(failure), Format::Json) => {
                failure.with_fields(&line.map(|line| json!({ "line": line }))).report(Format::Json);
            }
        }
        self.begin()
    }
}

/// "1 move" or "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
