//! `cubewright completions`.

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use cubewright::scheme::Scheme;
use cubewright::solve::goal::Goal;
use serde_json::json;

use crate::Cli;
use crate::console::PATTERN_WORDS;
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
    clap_complete::generate(
        shell,
        &mut with_suggestions(Cli::command()),
        "cubewright",
        &mut script,
    );
    let script = String::from_utf8_lossy(&script);
    let object = json!({ "shell": shell.to_string(), "script": script });
    Answer::new(format, &object, || script.trim_end().to_owned()).print()
}

/// Lists the usual values of flags that take others too, for which a shell would offer file names.
fn with_suggestions(cli: Command) -> Command {
    let patterns: Vec<&str> = PATTERN_WORDS.iter().map(String::as_str).collect();
    let flags = [
        ("show", "pattern", &patterns[..]),
        ("show", "scheme", Scheme::NAMES),
        ("solve", "to", &patterns),
        ("solve", "goal", Goal::NAMES),
    ];
    flags.into_iter().fold(cli, |cli, (name, flag, values)| {
        let values = PossibleValuesParser::new(values);
        cli.mut_subcommand(name, |command| command.mut_arg(flag, |arg| arg.value_parser(values)))
    })
}
