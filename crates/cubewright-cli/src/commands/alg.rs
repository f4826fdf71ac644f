//! `cubewright alg`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ValueEnum;
use cubewright::cube::{Face, Sequence};
use cubewright::import::Context;
use cubewright::notation::{self, Analysis, Lengths, PieceKind};
use cubewright::read::{ReadError, Reading};
use cubewright::scheme::Scheme;
use serde::Serialize;

use crate::batch::{self, Batch};
use crate::input::{self, FileArgs, Text};
use crate::output::{Answer, Failure, Format, Status};
use crate::wrap::wrapped;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("layout", |flag| flag.hide(true)))]
pub struct Args {
    /// The sequence
    #[arg(value_name = "MOVES", conflicts_with = "file")]
    moves: Vec<String>,

    /// A file with one sequence a line; `-`, or a pipe, is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,

    #[command(flatten)]
    reading: FileArgs,

    /// Give the length, the order and the pieces moved, even with the flags below
    #[arg(long = "analyse", alias = "analyze")]
    analyze: bool,

    #[command(flatten)]
    rewrites: Rewrites,
}

#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Printing other moves (these combine, in this order)")]
struct Rewrites {
    /// Write out repeats and commutators
    #[arg(long)]
    expand: bool,

    /// Undo the sequence
    #[arg(long, alias = "inverse")]
    invert: bool,

    /// Swap left and right, or the two faces named
    #[arg(long, value_name = "FACES", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "lr", ignore_case = true)]
    mirror: Option<Mirror>,

    /// Make the same turns without turning the whole cube
    #[arg(long, alias = "remove-rotations")]
    no_rotations: bool,

    /// Cancel and merge moves, across parallel layers too
    #[arg(long)]
    simplify: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Mirror {
    Lr,
    Fb,
    Ud,
}

const EXAMPLES: &str = "\
Examples:
  cubewright alg \"[R' D' R, U]\"                 length, order and pieces moved
  cubewright alg --mirror \"R U R' U R U2 R'\"    the left-handed version
  cubewright alg --no-rotations --simplify \"R y F' U\"
  cubewright teach --brief \"R U2 F'\" | cubewright alg --no-rotations";

#[derive(Serialize)]
struct Report {
    moves: Sequence,
    #[serde(flatten)]
    analysis: Analysis,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    // After a space, `fb` would be read as two wide moves.
    if let (Some(_), [faces, ..]) = (args.rewrites.mirror, &args.moves[..])
        && Mirror::from_str(faces, false).is_ok()
    {
        return Err(Failure::usage(format_args!("write --mirror={faces}, with the `=`")));
    }
    let is_analysis = args.analyze || args.rewrites == Rewrites::default();
    let reader = args.reading.options.reader(&Scheme::default());
    let prints_moves_alone = format == Format::Plain && !is_analysis;
    let answer = |text: &str, context: &Context| -> Result<Answer, Failure> {
        let reading = match context.read_moves(&reader, text) {
            Err(error) if prints_moves_alone => args.rewrites.either_way(&error).ok_or(error),
            outcome => outcome,
        };
        let reading = reading.map_err(|error| input::read_failure(text, error))?;
        let (moves, size) = (args.rewrites.apply(&reading), reading.stickers().size());
        if prints_moves_alone {
            return Ok(
                Answer::new(format, &moves, || moves.to_string()).with_notes(reading.notes())
            );
        }
        let report = Report { analysis: notation::analyze(&moves, size), moves };
        Ok(Answer::noted(format, &report, reading.notes(), || report.table()))
    };
    let path = match (&args.file, &args.moves[..]) {
        (Some(path), _) => path.clone(),
        (None, []) if io::stdin().is_terminal() => {
            return Err(Failure::usage("give moves such as \"R U R' U'\", or --file PATH"));
        }
        (None, []) => "-".into(),
        (None, [dash]) if dash == "-" => dash.into(),
        (None, words) => return answer(&words.join(" "), &Context::joined())?.print(),
    };
    if args.reading.options.join {
        return answer(&args.reading.joined(&path)?, &Context::joined())?.print();
    }
    let lines = args.reading.cubes(&path)?;
    Batch { format, threads: batch::all_cores() }.run(lines, |Text { text, context }, _| {
        let mut answer = answer(&text, &context)?;
        if format == Format::Plain && is_analysis {
            answer.text.push('\n');
        }
        Ok(answer)
    })
}

impl Rewrites {
    /// Any reading of an ambiguous text, if all of them give the same moves.
    fn either_way(&self, error: &ReadError) -> Option<Reading> {
        let ReadError::Ambiguous(ambiguity) = error else { return None };
        let mut readings = ambiguity.choices().iter().filter_map(|choice| choice.reading());
        let first = readings.next()?;
        readings.all(|other| self.apply(other) == self.apply(first)).then(|| first.clone())
    }

    fn apply(&self, reading: &Reading) -> Sequence {
        let (mut moves, size) = (reading.sequence(), reading.stickers().size());
        if self.invert {
            moves = moves.inverse();
        }
        if let Some(mirror) = self.mirror {
            let face = match mirror {
                Mirror::Lr => Face::R,
                Mirror::Fb => Face::F,
                Mirror::Ud => Face::U,
            };
            moves = notation::mirror(&moves, face);
        }
        if self.no_rotations {
            moves = notation::without_rotations(&moves, size);
        }
        if self.simplify { notation::simplify(&moves, size) } else { moves }
    }
}

impl Report {
    fn table(&self) -> String {
        let Analysis { lengths: Lengths { htm, qtm, stm, .. }, order, cycles, rotation, .. } =
            &self.analysis;
        let mut rows = vec![
            ("moves", if self.moves.is_empty() { "none".into() } else { self.moves.to_string() }),
            ("length", format!("{htm} HTM, {qtm} QTM, {stm} STM")),
            ("order", order.to_string()),
        ];
        for alike in cycles.chunk_by(|one, next| one.kind == next.kind) {
            let title = match alike[0].kind {
                PieceKind::Corner => "corners",
                PieceKind::Edge => "edges",
                _ => "centres",
            };
            let titles = [title].into_iter().chain(std::iter::repeat(""));
            rows.extend(titles.zip(alike.iter().map(ToString::to_string)));
        }
        if cycles.is_empty() {
            rows.push(("pieces", "all stay in place".into()));
        }
        if !rotation.is_empty() {
            rows.push(("then", format!("the whole cube turns by {rotation}")));
        }
        let lines = rows.iter().map(|(title, text)| wrapped(&format!("{title:9}"), text));
        lines.collect::<Vec<_>>().join("\n")
    }
}
