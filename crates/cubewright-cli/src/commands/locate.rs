//! `cubewright locate`.

use std::path::PathBuf;

use cubewright::render::TextView;
use cubewright::scheme::Scheme;
use cubewright::solve::Limits;
use cubewright_engine::Given;
use cubewright_engine::jobs::{Locate, LocateOptions, Located};

use crate::batch::{Batch, all_cores};
use crate::input::CubeArgs;
use crate::output::{Answer, Failure, Format, Status};
use crate::wrap::wrapped;
use crate::{draw, interrupt, settings, store};

const EXAMPLES: &str = "\
Examples:
  cubewright locate \"F2 L D' B R' U2\" --plan \"U2 R B' D L' F2\" \\
      --seen \"WGGWWWRYY ORYOROORR WGGWGGBGG ????????? ????????? ?????????\"
  cubewright locate \"F2 L D' B R' U2\" --plan \"U2 R B' D L' F2\" --photo cube.jpg
  cubewright play      after `solve` or `teach`, `lost` takes a photo, or asks for a face";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("look").required(true).args(["seen", "photo"]))]
pub struct Args {
    #[command(flatten)]
    options: LocateOptions,

    /// A photo of the cube as it is now, best with three faces in view; may be given again
    #[arg(long, value_name = "FILE")]
    photo: Vec<PathBuf>,

    #[command(flatten)]
    cube: CubeArgs,
}

pub fn run(mut args: Args, format: Format) -> Result<Status, Failure> {
    let settings = settings::load()?;
    let views: Vec<_> =
        args.photo.iter().map(|it| super::scan::find_cube(it)).collect::<Result<_, _>>()?;
    args.options.views = Some(views).filter(|views| !views.is_empty());
    let entries = args.cube.entries(&settings.scheme)?;
    Batch { format, threads: all_cores() }.run(entries, |input, _| {
        let reading = input.legal()?;
        let request = Locate { cube: Given::from(&reading), options: args.options.clone() };
        let located = store::engine().ask(request, &Limits::new().cancel(&interrupt::switch()))?;
        let plain = || report(&located, reading.scheme(), settings.view);
        Ok(Answer::new(format, &located, plain).with_notes(&located.notes))
    })
}

fn report(Located { place, solution, .. }: &Located, scheme: &Scheme, view: TextView) -> String {
    let mut parts =
        vec![wrapped("", place.story()), draw::net(place.stickers(), scheme, view, &[])];
    if !place.back().is_empty() && !solution.is_empty() {
        let label = format!("To go back to just before move {}: ", place.followed() + 1);
        parts.push(wrapped(&label, &place.back().to_string()));
    }
    parts.push(match solution.is_empty() {
        true => "The cube is solved.".to_owned(),
        false => wrapped("To go on from here: ", &solution.to_string()),
    });
    parts.join("\n\n")
}
