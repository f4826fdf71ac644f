//! Refused input, set out for people: a pointer into bad moves, or a diagnosis with its net.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::Style;
use cubewright::notation::ParseError;
use cubewright::patterns;
use cubewright::read::{Diagnosis, ReadError};
use cubewright::render::TextView;

use crate::output::{Failure, printable};
use crate::wrap::wrapped;
use crate::{draw, settings};

const HEADING: Style = Style::new().bold();

/// The kind of failure of an illegal cube.
pub const ILLEGAL: &str = "illegal-cube";

/// The failure for text that gives no legal cube.
pub fn read_failure(text: &str, error: ReadError) -> Failure {
    let advised = |advice| Failure::new(error.kind(), format_args!("{error}; {advice}"));
    match &error {
        ReadError::Moves(parse_error) => match other_meaning(text) {
            Some(message) => Failure::new(error.kind(), message),
            None => moves_failure(text, parse_error),
        },
        ReadError::Illegal(diagnosis) => illegal(diagnosis),
        ReadError::Ambiguous(ambiguity) => {
            Failure::new(error.kind(), &error).with_fields(ambiguity)
        }
        ReadError::TooLong => advised("if these are moves, give them with --moves"),
        _ => Failure::new(error.kind(), error),
    }
}

/// What to do about a text that is not moves, but the name of a file or of a pattern.
fn other_meaning(text: &str) -> Option<String> {
    if Path::new(text).is_file() {
        return Some(format!("`{text}` is a file, not moves; to read it, use --file"));
    }
    // A letter or two would be a part of some name by chance.
    let pattern = patterns::find(text).ok().filter(|_| text.len() > 3)?;
    let (name, moves) = (pattern.name(), pattern.moves());
    Some(format!("{name} is a pattern; for that cube, give its moves: \"{moves}\""))
}

/// The failure for text that does not parse as moves. It points at the place.
pub fn moves_failure(text: &str, error: &ParseError) -> Failure {
    // One plain character for each byte of a control character keeps the span where it is.
    let shown: String = (text.chars())
        .map(|character| match character {
            '\n' => "\n".to_owned(),
            _ if printable(&character.to_string()).len() == character.len_utf8() => {
                character.into()
            }
            _ => " ".repeat(character.len_utf8()),
        })
        .collect();
    let snippet = Snippet::source(&shown).annotation(AnnotationKind::Primary.span(error.span()));
    let group = Group::with_level(Level::ERROR).element(snippet);
    let pointer = Renderer::styled().term_width(draw::width()).render(&[group]);
    Failure::new(error.kind(), error).with_details(pointer)
}

/// The failure for an illegal cube. It has the fields and the report of `check`.
pub fn illegal(diagnosis: &Diagnosis) -> Failure {
    with_diagnosis(Failure::new(ILLEGAL, diagnosis), diagnosis)
}

pub fn no_such_repair(diagnosis: &Diagnosis, number: usize) -> Failure {
    let message = format!("there is no repair {number} for this cube, and {diagnosis}");
    with_diagnosis(Failure::new("no-such-repair", message), diagnosis)
}

fn with_diagnosis(failure: Failure, diagnosis: &Diagnosis) -> Failure {
    let notes = diagnosis.notes().iter().map(|note| item("note: ", note) + "\n");
    let view = settings::load().unwrap_or_default().view;
    let details = notes.collect::<String>() + "\n" + &report_with_advice(diagnosis, view);
    failure.with_fields(diagnosis).with_details(details)
}

/// The net with the faults marked, the faults, and the numbered repairs.
pub fn report(diagnosis: &Diagnosis, view: TextView) -> String {
    let (faults, repairs) = (diagnosis.faults(), diagnosis.repairs());
    let marked: Vec<usize> = faults.iter().flat_map(|fault| fault.stickers()).copied().collect();
    let net = diagnosis.stickers().map(|cube| draw::net(cube, diagnosis.scheme(), view, &marked));
    let mut sections = Vec::from_iter(net);
    // With no whole cube to show, a wrong count is all that there is, and the verdict has said it.
    if diagnosis.layout().is_some() {
        sections.extend(section("What is wrong", faults.iter().map(|f| item("  - ", f.message()))));
    }
    let numbered = repairs.iter().zip(1..).map(|(r, n)| item(&format!("  {n}. "), r.description()));
    sections.extend(section("Repairs, the likeliest first", numbered));
    sections.join("\n\n")
}

/// The [`report`], and how to use a repair on the command line.
pub fn report_with_advice(diagnosis: &Diagnosis, view: TextView) -> String {
    const ADVICE: &str = "Nothing has been changed. Compare a repair with your cube, then add \
                          --repair with its number to use it.";
    let report = report(diagnosis, view);
    if diagnosis.repairs().is_empty() {
        report
    } else {
        format!("{report}\n\n{}", item("", ADVICE))
    }
}

fn section(heading: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.collect();
    (!items.is_empty()).then(|| format!("{HEADING}{heading}{HEADING:#}\n{}", items.join("\n")))
}

fn item(marker: &str, text: &str) -> String {
    wrapped(marker, &printable(text))
}
