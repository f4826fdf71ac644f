//! `cubewright web`.

use crate::output::{Failure, Format, Status};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _format: Format) -> Result<Status, Failure> {
    Err(Failure::usage("this command is not built yet"))
}
