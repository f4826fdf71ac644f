//! `cubewright play`.

use std::path::PathBuf;

use cubewright::cube::Size;

use crate::console::Console;
use crate::output::{Failure, Format, Status};
use crate::settings;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The start position, as moves or stickers [default: solved]
    input: Vec<String>,

    /// The cube's size, from 2 to 7 [default: what the stickers or the scramble show, or 3]
    #[arg(long, value_name = "N")]
    size: Option<Size>,

    /// Go on from a saved history
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "size"])]
    load: Option<PathBuf>,

    /// How to show the cube; `words` is for screen readers
    #[arg(long, value_parser = ["net", "detailed", "words"])]
    view: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  cubewright play                      type moves, or `help` for the commands
  cubewright play --size 2 \"R U F2\"    start from a scrambled pocket cube
  cubewright play < commands.txt       take the commands from a file";

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let mut settings = settings::load()?;
    if let Some(view) = &args.view {
        settings.set("view", view)?;
    }
    let mut console = Console::new(settings, args.size.unwrap_or(Size::THREE), format)?;
    match &args.load {
        Some(path) => console.load_file(path)?,
        None if args.input.is_empty() => console.greet(),
        None => match console.start_from_text(&args.input.join(" "), args.size) {
            Err(question) if console.is_asking() => drop(question.report(format)),
            outcome => outcome?,
        },
    }
    console.run()
}
