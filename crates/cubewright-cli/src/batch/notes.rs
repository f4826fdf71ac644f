//! Says each of a batch's notes once, so that a thousand like cubes do not bury the terminal.

use std::collections::HashMap;

use super::Line;

/// The most different notes that are remembered. Any others are said each time.
const MOST_REMEMBERED: usize = 1000;

/// For each note, the line where it was said and how many more lines have had it since.
#[derive(Debug, Default)]
pub(super) struct Notes(HashMap<String, (Line, usize)>);

impl Notes {
    /// The note as it is to be printed, unless it has been.
    pub(super) fn fresh(&mut self, line: Option<&Line>, note: &str) -> Option<String> {
        let Some(line) = line else { return Some(note.to_owned()) };
        if let Some((_, repeats)) = self.0.get_mut(note) {
            *repeats += 1;
            return None;
        }
        if self.0.len() < MOST_REMEMBERED {
            self.0.insert(note.to_owned(), (line.clone(), 0));
        }
        Some(format!("{line}: {note}"))
    }

    /// How often the notes went unsaid.
    pub(super) fn summary(&self) -> Vec<String> {
        let mut repeated = Vec::from_iter(self.0.values().filter(|(_, repeats)| *repeats > 0));
        repeated.sort();
        let remark = |(line, repeats): &(Line, usize)| {
            let more =
                if *repeats == 1 { "one more".to_owned() } else { format!("{repeats} more") };
            format!("the note on {line} holds for {more}; --json gives each its own notes")
        };
        repeated.into_iter().map(remark).collect()
    }
}
