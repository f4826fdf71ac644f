//! The file of attempts, beside the settings.

use std::path::PathBuf;
use std::{fs, io};

use cubewright::tutor::drill::Progress;

use crate::output::Failure;
use crate::settings;

fn path() -> Option<PathBuf> {
    Some(settings::folder()?.join("practice.json"))
}

/// A file that cannot be read is an error, so that it is never written over.
pub fn read() -> Result<Progress, Failure> {
    let Some(path) = path() else { return Ok(Progress::default()) };
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Progress::default()),
        read => {
            read.map_err(|error| Failure::io(format_args!("read {}", path.display()), &error))?
        }
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    serde_json::from_slice(json).map_err(|error| {
        let advice = "mend it, or move it away to start afresh";
        Failure::new("progress", format_args!("cannot read {}: {error}; {advice}", path.display()))
    })
}

/// Changes the file as it is now. Other drills, and the app's server, wait their turn at the lock.
pub fn change(edit: impl FnOnce(&mut Progress)) -> Result<Progress, Failure> {
    let path =
        path().ok_or_else(|| Failure::new("io", "there is no home folder to keep times in"))?;
    let unwritten = |error| Failure::io(format_args!("write {}", path.display()), &error);
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritten)?;
    // The file itself is replaced at each change, so it cannot hold the lock.
    let lock = fs::File::create(path.with_extension("lock")).map_err(unwritten)?;
    // Some network file systems have no locks, and a time is better kept without one than lost.
    let _ = lock.lock();
    let mut progress = read()?;
    edit(&mut progress);
    let json = serde_json::to_string(&progress).expect("progress has string keys");
    settings::replace(&path, json).map_err(unwritten)?;
    Ok(progress)
}
