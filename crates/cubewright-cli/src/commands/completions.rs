//! `cubewright completions`.

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use crate::Cli;
use crate::output::{Answer, Failure, Format, Status};

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

const EXAMPLES: &str = "\
To install the script:
  bash  cubewright completions bash >> ~/.bash_completion
  zsh   cubewright completions zsh > \"${fpath[1]}/_cubewright\"
  fish  cubewright completions fish > ~/.config/fish/completions/cubewright.fish";

pub fn run(Args { shell }: Args, format: Format) -> Result<Status, Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "cubewright", &mut script);
    let script = String::from_utf8_lossy(&script);
    let object = json!({ "shell": shell.to_string(), "script": script });
    Answer::new(format, &object, || script.trim_end().to_owned()).print()
}
