//! `cubewright scramble`.

use cubewright::cube::Size;
use cubewright::solve::scramble::{ScrambleKind, Scrambler};

use crate::batch::{Batch, Entry, Threads};
use crate::output::{self, Answer, Failure, Format, Status};
use crate::{draw, settings};

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The cube's size: random states up to 4, random moves for 5 to 7
    #[arg(long, value_name = "N", default_value = "3")]
    size: Size,

    /// How many scrambles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: usize,

    /// Scramble the same cubes for the same number, in every release
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Draw random states, whatever the size
    #[arg(long)]
    random_state: bool,

    /// Make random moves on a 4x4 too, which takes no search
    #[arg(long, conflicts_with_all = ["random_state", "fmc"])]
    random_moves: bool,

    /// For fewest moves: a 3x3 scramble that begins and ends with R' U' F
    #[arg(long)]
    fmc: bool,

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
    let Args { size, count, seed, random_state, random_moves, fmc, show, threads } = args;
    if fmc && size != Size::THREE {
        return Err(Failure::usage(format_args!("--fmc is for the 3x3, not the {size}")));
    }
    if random_moves && size <= Size::THREE {
        return Err(Failure::usage(format_args!(
            "--random-moves is for big cubes, not the {size}"
        )));
    }
    let settings = show.then(settings::load).transpose()?;
    let series = seed.map_or_else(|| Scrambler::unseeded(size), |seed| Scrambler::new(size, seed));
    let series = if random_state { series.random_state() } else { series };
    let series = if random_moves { series.random_moves() } else { series };
    let series = if fmc { series.fewest_moves() } else { series };
    if series.kind() == ScrambleKind::RandomMoves && !random_moves && format == Format::Plain {
        output::note(format_args!(
            "these {size} scrambles are random moves; --random-state gives uniformly random states"
        ));
    }
    let entries = (0..count).map(|number| Entry { line: Some(number + 1), value: Ok(number) });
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
