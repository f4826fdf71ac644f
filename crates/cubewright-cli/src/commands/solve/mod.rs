//! `cubewright solve`.

mod failure;
mod lines;
mod question;
mod resume;
mod search;
mod target;

use std::path::PathBuf;

use cubewright::cube::Size;
use cubewright::solve::{Limits, Request, Solution, TableChoice};

use self::lines::Lines;
use self::question::{Answered, Question};
use self::resume::{Resumed, Terms};
pub use self::search::SearchArgs;
use self::target::TargetArgs;
use crate::batch::{Batch, Entry};
use crate::input::{CubeArgs, Input};
use crate::output::{Answer, Failure, Format, Status};
use crate::{interrupt, progress, settings, store};

const NO_MOVES: &str = "the cube needs no moves";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    #[command(flatten, next_help_heading = "Search")]
    search: SearchArgs,

    /// List every shortest solution
    #[arg(long)]
    all: bool,

    /// With --all: list longer solutions too, of up to N moves, as they are found
    #[arg(long, value_name = "N", requires = "all", conflicts_with = "resume")]
    up_to: Option<u8>,

    /// List the best N solutions found
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Request::MOST_SOLUTIONS as i64))]
    count: Option<u16>,

    /// Add a batch's answers to this file, skipping the cubes that it already answers
    #[arg(long, value_name = "PATH", conflicts_with = "robot")]
    resume: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Other goals")]
    target: TargetArgs,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let scheme = settings::load()?.scheme;
    let request = args.search.request()?.all(args.all);
    let request = args.count.into_iter().map(usize::from).fold(request, Request::count);
    let request = args.up_to.into_iter().fold(request, Request::up_to);
    let question = Question { all: args.all, count: args.count, ..args.search.question() };
    let question = args.target.ask(question);
    let lines = Lines::new(args.target.has_choices(), question.is_list());
    let request = args.target.apply(request, &scheme)?;
    if let Some(output) = &args.resume {
        resume::check_apart(output, args.cube.file())?;
    }
    let mut entries = args.cube.entries(&scheme)?;
    let limits = args.search.limits().cancel(&interrupt::switch());
    // A table that is asked for by name and cannot be had stops a batch before its first cube.
    if let Some(TableChoice::Large(table)) = args.search.table {
        if table.is_optimal() && !request.proves() {
            return Err(Failure::usage(format_args!("the table {table} is for --optimal")));
        }
        let size = Size::all().find(|&size| table.serves(size)).unwrap_or_default();
        store::solver().prepare(size, &request, &limits)?;
    }
    if args.up_to.is_some() && format == Format::Plain {
        let mut waiting = entries.peekable();
        if let Some(lone) = waiting.next_if(|entry| entry.line.is_none()) {
            let reading = lone.value?.legal()?;
            let request = request.scheme(reading.scheme().clone());
            return lines.stream(&reading, &request, limits.threads(args.search.threads.get()));
        }
        entries = Box::new(waiting);
    }
    let total = entries.size_hint().1.unwrap_or(0);
    let terms = Terms { request, format, max_length: args.search.max_length, question };
    let job = Job { terms, limits, total, lines };
    let batch = Batch { format, threads: args.search.threads.get() };
    let first_answer =
        |input: &Input| job.answer(Place { index: 0, is_alone: false }, input, batch.threads, None);
    let (file, entries, resumed) = match &args.resume {
        Some(path) => resume::reopen(path, entries, &job.terms, &first_answer)
            .map(|(file, rest, resumed)| (Some(file), rest, Some(resumed)))?,
        None => (None, entries, None),
    };
    let is_resumed = resumed.is_some();
    let placed = entries.enumerate().map(move |(index, Entry { line, value })| {
        let place = Place { index, is_alone: line.is_none() && !is_resumed };
        Entry { line, value: value.map(|input| (place, input)) }
    });
    let resumed = resumed.as_ref();
    let answer = |(place, input): (Place, Input), threads| {
        let earlier = resumed.and_then(|it| it.answer(place.index, &input, &job.terms));
        earlier.map_or_else(|| job.answer(place, &input, threads, resumed), Ok)
    };
    match file.zip(resumed) {
        Some((file, resumed)) => Ok(resumed.finish(batch.run_into(file, placed, answer)?)),
        None => batch.run(placed, answer),
    }
}

/// Where a cube comes among the inputs.
#[derive(Clone, Copy, Debug)]
struct Place {
    index: usize,
    /// Whether it was given as an argument, and is no part of a batch.
    is_alone: bool,
}

/// What is asked of every cube.
struct Job {
    terms: Terms,
    limits: Limits,
    /// How many cubes are known to be coming.
    total: usize,
    lines: Lines,
}

impl Job {
    fn answer(
        &self,
        place: Place,
        input: &Input,
        threads: usize,
        resumed: Option<&Resumed>,
    ) -> Result<Answer, Failure> {
        let Terms { request, format, question, .. } = &self.terms;
        let reading = input.legal()?;
        let request = request.clone().among(self.total.max(place.index + 1));
        let request = request.made_by(reading.moves().clone()).scheme(reading.scheme().clone());
        let limits = self.limits.clone().threads(threads);
        let solutions = if place.is_alone {
            let (limits, _spinner) = progress::watch(limits);
            store::solver().solve(reading.stickers(), &request, &limits)?
        } else {
            store::solver().solve(reading.stickers(), &request, &limits)?
        };
        let (plain, place_note) = match format {
            Format::Plain if place.is_alone => self.lines.alone(&solutions),
            Format::Plain => (self.lines.in_batch(&solutions), None),
            Format::Json => Default::default(),
        };
        let answered = Answered { solutions: &solutions, asked: question.if_unusual() };
        let answer = Answer::noted(*format, &answered, reading.notes(), || plain);
        if let Some(resumed) = resumed {
            resumed.record(reading.stickers(), &answer, solutions.best().is_optimal())?;
        }
        Ok(answer.with_notes(place_note).with_notes(self.remark(solutions.best(), place)))
    }

    /// What a person might otherwise wonder about.
    fn remark(&self, solution: &Solution, place: Place) -> Option<String> {
        let (length, bound) = (solution.length(), solution.lower_bound());
        if solution.is_optimal() {
            let is_obscure = length == 0 && place.is_alone && self.terms.format == Format::Plain;
            return is_obscure.then(|| NO_MOVES.into());
        }
        if self.terms.request.proves() || interrupt::switch().is_cancelled() {
            return Some(format!(
                "stopped early: this has {length} moves, and no solution has fewer than {bound}"
            ));
        }
        (solution.used_small_tables() && place.index == 0)
            .then(|| "solved with the small tables, which takes more moves".into())
    }
}
