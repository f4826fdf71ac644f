//! Work that has not been saved is kept in a draft, so that no way of leaving loses it.
//!
//! Each history has a draft of its own, so neither a new start position nor a second console
//! overwrites one. On a terminal it is written after every line, which covers a closed window too.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use cubewright::history::History;

use super::files::{self, KnownFile, shown};
use super::{Console, Outcome, refusal};
use crate::output;
use crate::settings;

/// How many drafts of a scramble alone are kept. The oldest make way, but a draft with work never does.
const KEPT_SCRAMBLES: usize = 20;

const PREFIX: &str = "unsaved-";
const SCRAMBLE_PREFIX: &str = "unsaved-scramble-";

/// The draft of the present history.
#[derive(Default)]
pub struct Drafts {
    file: Option<KnownFile>,
    /// Whether the history is a scramble on which nothing has been done.
    is_scramble: bool,
    /// Whether the history has changed since it was last written anywhere.
    is_stale: bool,
    has_warned: bool,
}

impl Drafts {
    pub fn touch(&mut self) {
        (self.is_stale, self.is_scramble) = (true, false);
    }

    pub fn mark_as_scramble(&mut self) {
        self.is_scramble = true;
    }

    /// Leaves the draft on disk, for a history that is about to be replaced. Says if there is one.
    pub fn set_aside(&mut self) -> bool {
        self.is_stale = false;
        self.file.take().is_some()
    }

    /// Removes the draft of a history that is safe elsewhere.
    pub fn discard(&mut self) {
        self.is_stale = false;
        // One that stays behind does no harm.
        let _ = self.file.take().filter(KnownFile::is_unchanged).map(|it| fs::remove_file(it.path));
    }

    fn write(&mut self, history: &History) -> std::io::Result<()> {
        // A second console may have resumed this draft, and put its own work in it.
        let own = self.file.as_ref().filter(|it| it.is_unchanged()).map(|it| it.path.clone());
        let prefix = if self.is_scramble { SCRAMBLE_PREFIX } else { PREFIX };
        let path = own.clone().filter(|path| is_named(path, SCRAMBLE_PREFIX) == self.is_scramble);
        let path = path.or_else(|| fresh_path(prefix));
        let path = path.ok_or_else(|| std::io::Error::other("there is no home folder"))?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        settings::replace(&path, history.to_string())?;
        let mut spare = Vec::from_iter(own.filter(|old| *old != path));
        if self.is_scramble {
            let scrambles = newest_first().into_iter().filter(|it| is_named(it, SCRAMBLE_PREFIX));
            spare.extend(scrambles.skip(KEPT_SCRAMBLES));
        }
        spare.iter().for_each(|old| drop(fs::remove_file(old)));
        (self.file, self.is_stale) = (Some(KnownFile::new(path, history)), false);
        Ok(())
    }

    /// The latest draft of any other history.
    fn latest_other(&self) -> Option<PathBuf> {
        newest_first().into_iter().find(|path| Some(path) != self.file.as_ref().map(|it| &it.path))
    }
}

fn folder() -> Option<PathBuf> {
    Some(settings::folder()?.join("drafts"))
}

fn is_named(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

fn fresh_path(prefix: &str) -> Option<PathBuf> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
    Some(folder()?.join(format!("{prefix}{now}.txt")))
}

fn newest_first() -> Vec<PathBuf> {
    let entries = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    let mut drafts: Vec<_> = (entries.flatten())
        .filter(|entry| is_named(&entry.path(), PREFIX))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    drafts.sort();
    drafts.into_iter().rev().map(|(_, path)| path).collect()
}

impl Console {
    pub(super) fn keep_draft(&mut self) {
        if self.drafts.is_stale
            && let Err(error) = self.drafts.write(&self.history)
            && !std::mem::replace(&mut self.drafts.has_warned, true)
        {
            output::note(format_args!("no draft can be kept ({error}); remember to `save`"));
        }
    }

    /// Says where the work is. If no draft can be written, the screen is the last place for it.
    pub(super) fn leave_draft(&mut self) {
        self.keep_draft();
        if self.drafts.is_stale {
            output::note("to keep your work, copy these lines to a file and `load` it later");
            self.screen.put(self.history.to_string().trim_end());
        } else if let Some(file) = &self.drafts.file {
            let path = shown(&file.path);
            self.screen.say(format_args!("Next time, `resume` brings your work back from {path}"));
        }
    }

    pub(super) fn offer_draft(&mut self) {
        if self.drafts.latest_other().is_some() {
            self.screen.say("`resume` brings back the work that you last left unsaved.");
        }
    }

    pub(super) fn resume(&mut self) -> Outcome {
        let path = self.drafts.latest_other().ok_or_else(|| refusal("there is no unsaved work"))?;
        self.replace_history(files::read(&path)?);
        self.drafts.file = Some(KnownFile::new(path, &self.history));
        Ok(())
    }
}
