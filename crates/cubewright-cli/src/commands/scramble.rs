//! `cubewright scramble`.

use cubewright::solve::scramble::ScrambleKind;
use cubewright_engine::jobs::ScrambleOptions;

use crate::batch::{Batch, Entry, Line, Threads};
use crate::output::{self, Answer, Failure, Format, Status};
use crate::{draw, settings};

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    options: ScrambleOptions,

    /// How many scrambles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: usize,

    /// Draw each scrambled cube, to check a real one against
    #[arg(long)]
    show: bool,

    #[command(flatten)]
    threads: Threads,
}

const EXAMPLES: &str = "\
Examples:
  cubewright scramble --show                  one 3x3 scramble, and its result
  cubewright scramble --size 2 -n 5 --seed 7  the same five for a whole club";

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let Args { options, count, show, threads } = args;
    let (series, size) = (options.series()?, options.size.unwrap_or_default());
    let settings = show.then(settings::load).transpose()?;
    if series.kind() == ScrambleKind::RandomMoves
        && !options.random_moves
        && format == Format::Plain
    {
        output::note(format_args!(
            "these {size} scrambles are random moves; --random-state gives uniformly random states"
        ));
    }
    let entries =
        (0..count).map(|number| Entry { line: Some(Line::new(number + 1)), value: Ok(number) });
    Batch { format, threads: threads.get() }.run(entries, |number, _| {
        let scramble = series.clone().nth(number).expect("the series has no end");
        let moves = scramble.moves();
        Ok(Answer::new(format, &scramble, || match &settings {
            Some(settings) => {
                let net = draw::net(scramble.stickers(), &settings.scheme, settings.view, &[]);
                format!("{}{moves}\n{net}", if number == 0 { "" } else { "\n" })
            }
            None => moves.to_string(),
        }))
    })
}
