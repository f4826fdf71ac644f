//! Asking which of a text's readings is meant.

use cubewright::read::{ReadError, Reading};

use super::{Console, Outcome};
use crate::input;
use crate::output::Failure;
use crate::wrap::wrapped;

/// What is done with a reading.
pub(super) type Use = fn(&mut Console, &Reading) -> Outcome;

/// The readings among which the next line may choose.
pub(super) struct Question {
    readings: Vec<Reading>,
    then: Use,
}

impl Console {
    /// Goes on with the reading of a text, or asks which is meant if it has several.
    pub(super) fn use_reading(
        &mut self,
        text: &str,
        outcome: Result<Reading, ReadError>,
        then: Use,
    ) -> Outcome {
        let error = match outcome {
            Ok(reading) => return then(self, &reading),
            Err(error) => error,
        };
        Err(match &error {
            ReadError::Moves(error) => input::moves_failure(text, error),
            ReadError::Illegal(diagnosis) => Failure::new(error.kind(), &error)
                .with_details(input::report(diagnosis, self.settings.view)),
            ReadError::Ambiguous(ambiguity) => {
                let (mut readings, mut lines) = (Vec::new(), Vec::new());
                for choice in ambiguity.choices() {
                    readings.extend(choice.reading().cloned());
                    let marker = choice
                        .reading()
                        .map_or("  or ".to_owned(), |_| format!("  {}. ", readings.len()));
                    lines.push(wrapped(&marker, choice.description()));
                }
                lines.push(wrapped("", "Nothing has changed. Type a number to choose."));
                self.question = Some(Question { readings, then });
                let failure = Failure::new(error.kind(), "this can be read in more than one way");
                failure.with_details(lines.join("\n")).with_fields(ambiguity)
            }
            _ => Failure::new(error.kind(), &error),
        })
    }

    /// Acts on a line that is a number, if a question is open. Any other line that can be acted on
    /// drops the question.
    pub(super) fn answer_question(&mut self, line: &str) -> Option<Outcome> {
        let question = self.question.take()?;
        let Ok(number) = line.trim_end_matches(['.', ')']).parse::<usize>() else {
            let outcome = self.answer(line);
            if outcome.is_err() {
                self.question.get_or_insert(question);
            }
            return Some(outcome);
        };
        Some(match question.readings.get(number.wrapping_sub(1)) {
            Some(reading) => (question.then)(self, reading),
            None => {
                self.question = Some(question);
                Err(super::refusal("that is not one of the choices"))
            }
        })
    }
}
