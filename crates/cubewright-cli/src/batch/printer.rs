//! Prints a batch's answers, under a progress bar.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;

use super::Line;
use super::notes::Notes;
use crate::output::{self, Answer, Failure, Status};
use crate::progress;

/// An answer, or the failure of a lone input, and the line that it is for.
pub(super) type Done = (Option<Line>, Result<Answer, Failure>);

pub(super) struct Printer {
    /// Where answers go in place of standard output.
    file: Option<File>,
    bar: ProgressBar,
    /// Lines that are about to be written together.
    lines: Vec<String>,
    notes: Notes,
}

impl Printer {
    /// The bar first shows with the first answer, and only on a terminal.
    pub(super) fn new(file: Option<File>, total: Option<usize>) -> Printer {
        let bar = match total.map(|total| total as u64) {
            Some(0 | 1) => ProgressBar::hidden(),
            None => progress::bar(None, "{spinner} {human_pos} cubes in {elapsed}"),
            total => progress::bar(total, "{bar:30} {human_pos}/{human_len} cubes, {eta} left"),
        };
        Printer { file, bar, lines: Vec::new(), notes: Notes::default() }
    }

    pub(super) fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Prints and flushes some answers, each after its notes, and gives the worst of their statuses.
    pub(super) fn print(&mut self, answers: Vec<Done>) -> Result<Status, Failure> {
        let mut status = Status::Success;
        self.bar.inc(answers.len() as u64);
        for (line, answer) in answers {
            let answer = answer?;
            for note in &answer.notes {
                let Some(note) = self.notes.fresh(line.as_ref(), note) else { continue };
                self.flush()?;
                self.bar.suspend(|| output::note(note));
            }
            self.lines.push(answer.text);
            status = status.max(answer.status);
        }
        self.flush().map(|()| status)
    }

    pub(super) fn finish(self) {
        self.bar.suspend(|| self.notes.summary().into_iter().for_each(output::note));
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if self.lines.is_empty() {
            return Ok(());
        }
        let text = self.lines.join("\n");
        self.lines.clear();
        match &mut self.file {
            Some(file) => (file.write_all((text + "\n").as_bytes()))
                .map_err(|error| Failure::io("write the output", &error)),
            None if io::stdout().is_terminal() => self.bar.suspend(|| output::line(&text)),
            None => output::line(&text),
        }
    }
}
