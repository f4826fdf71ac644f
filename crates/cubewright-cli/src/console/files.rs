//! `save` and `load`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use cubewright::history::History;
use cubewright::import::decode;

use super::screen::counted;
use super::{Console, Outcome, refusal};
use crate::output::{Failure, printable};
use crate::settings;

/// The most bytes in a file. The longest history takes about half as many.
const LARGEST: u64 = 32 << 20;

/// The word after `save` that lets it replace another history.
const REPLACE: &str = "--replace";

/// A file, and what this console last read from it or wrote to it.
pub struct KnownFile {
    pub path: PathBuf,
    text: String,
}

impl KnownFile {
    pub fn new(path: PathBuf, history: &History) -> KnownFile {
        KnownFile { path, text: history.to_string() }
    }

    /// Whether no other console or editor has changed it since.
    pub fn is_unchanged(&self) -> bool {
        // The first test spares the replay of a long history after every line.
        contents(&self.path).is_ok_and(|bytes| bytes == self.text.as_bytes())
            || read(&self.path).is_ok_and(|history| history.to_string() == self.text)
    }
}

impl Console {
    pub(super) fn save(&mut self, name: &str) -> Outcome {
        let (name, replaces) =
            name.strip_prefix(REPLACE).map_or((name, false), |it| (it.trim(), true));
        let unnamed =
            || refusal("`save` needs a file name the first time, as in `save my-cube.txt`");
        let path = path_named(name).or_else(|| Some(self.file.as_ref()?.path.clone()));
        let path = path.ok_or_else(unnamed)?;
        let written = self.check_room(&path, replaces);
        if let Err(error) =
            written.and_then(|()| settings::replace(&path, self.history.to_string()))
        {
            let failure = Failure::io(format_args!("write {}", path.display()), &error);
            self.keep_draft();
            return Err(failure.with_details("Nothing is lost. Try `save` with another name."));
        }
        let steps = counted(self.history.last(), "step");
        self.screen.say(format_args!("Saved the start position and {steps} in {}", shown(&path)));
        self.file = Some(KnownFile::new(path, &self.history));
        self.drafts.discard();
        Ok(())
    }

    /// Refuses a file that holds anything which this history lacks, unless that was undone here.
    fn check_room(&self, path: &Path, replaces: bool) -> io::Result<()> {
        if !path.metadata().is_ok_and(|file| !file.is_file() || file.len() > 0) {
            return Ok(());
        }
        let saved =
            read(path).map_err(|_| io::Error::other("it exists, and is not a saved history"))?;
        let is_here = |file: &KnownFile| same_file::is_same_file(&file.path, path).unwrap_or(false);
        let is_own = self.file.as_ref().is_some_and(|file| is_here(file) && file.is_unchanged());
        let is_continued =
            (0..=saved.last()).all(|step| saved.step(step) == self.history.step(step));
        if replaces || is_own || is_continued {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "it holds another history; `save {REPLACE} FILE` replaces it"
        )))
    }

    pub(super) fn load(&mut self, name: &str) -> Outcome {
        self.load_file(&path_named(name).ok_or_else(|| refusal("`load` needs a file name"))?)
    }

    pub fn load_file(&mut self, path: &Path) -> Outcome {
        self.replace_history(read(path)?);
        self.file = Some(KnownFile::new(path.to_owned(), &self.history));
        Ok(())
    }
}

/// The path that the user means, who may have quoted it, or had Tab escape its spaces.
pub fn path_named(name: &str) -> Option<PathBuf> {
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
