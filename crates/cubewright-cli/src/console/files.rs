//! `save` and `load`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use cubewright::history::History;
use cubewright::read::decode;

use super::screen::counted;
use super::{Console, Outcome, refusal};
use crate::output::{Failure, printable};
use crate::settings;

/// The most bytes in a file. The longest history takes about half as many.
const LARGEST: u64 = 32 << 20;

impl Console {
    pub(super) fn save(&mut self, name: &str) -> Outcome {
        let unnamed =
            || refusal("`save` needs a file name the first time, as in `save my-cube.txt`");
        let path = path_named(name).or_else(|| self.file.clone()).ok_or_else(unnamed)?;
        if let Err(failure) = write_unless_foreign(&path, &self.history) {
            self.keep_draft();
            return Err(failure.with_details("Nothing is lost. Try `save` with another name."));
        }
        let steps = counted(self.history.last(), "step");
        self.screen.say(format_args!("Saved the start position and {steps} in {}", shown(&path)));
        self.file = Some(path);
        self.drafts.discard();
        Ok(())
    }

    pub(super) fn load(&mut self, name: &str) -> Outcome {
        self.load_file(&path_named(name).ok_or_else(|| refusal("`load` needs a file name"))?)
    }

    pub fn load_file(&mut self, path: &Path) -> Outcome {
        self.replace_history(read(path)?);
        self.file = Some(path.to_owned());
        Ok(())
    }
}

/// The path that the user means, who may have quoted it, or had Tab escape its spaces.
fn path_named(name: &str) -> Option<PathBuf> {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let escape = cfg!(unix).then_some('\\').filter(|_| unquoted.is_none());
    let name = rustyline::completion::unescape(unquoted.unwrap_or(name), escape);
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => Some(home.join(rest)),
        _ => (!name.is_empty()).then(|| PathBuf::from(&*name)),
    }
}

pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// The history in a file, whose start position is legal.
pub fn read(path: &Path) -> Result<History, Failure> {
    let invalid = |why: String| Failure::new("history", format_args!("{}: {why}", path.display()));
    let unread = |error| Failure::io(format_args!("read {}", path.display()), &error);
    let bytes = contents(path).map_err(unread)?;
    if bytes.len() as u64 > LARGEST {
        return Err(invalid(format!("a saved history has at most {} MiB", LARGEST >> 20)));
    }
    let history: History = decode(&bytes).parse().map_err(|error| invalid(format!("{error}")))?;
    match history.cube().validate() {
        Ok(()) => Ok(history),
        Err(fault) => Err(invalid(format!("its start position is not a legal cube: {fault}"))),
    }
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces nothing but an empty file or another history, so that a slip cannot destroy a document.
fn write_unless_foreign(path: &Path, history: &History) -> Outcome {
    let is_occupied = path.metadata().is_ok_and(|file| !file.is_file() || file.len() > 0);
    let written = if is_occupied && read(path).is_err() {
        Err(io::Error::other("it exists, and is not a saved history"))
    } else {
        settings::replace(path, history.to_string())
    };
    written.map_err(|error| Failure::io(format_args!("write {}", path.display()), &error))
}
