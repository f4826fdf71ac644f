//! Cubes from a file or a pipe, each handed on as soon as its last line has come.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use cubewright::import::{Context, FileError, Record, Splitter};

use super::STDIN;
use crate::batch::{Entry, Line};
use crate::output::{self, Failure};

const CHUNK: usize = 64 * 1024;

/// The largest file whose cubes are counted first, so that a table can be chosen for them all.
const LARGEST_COUNTED: u64 = 1 << 20;
/// The same on a terminal, where a progress bar repays a longer count.
const LARGEST_WATCHED: u64 = 64 << 20;

/// The text of a cube or a line, and what its file says about it.
#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub context: Context,
}

/// Texts from a file, as the entries of a batch.
pub struct Source {
    name: String,
    records: Records,
    left: Option<usize>,
    /// Whether it would be a failure to end here.
    owes_entry: bool,
}

impl Source {
    /// A source that fails if it has no cube.
    pub(super) fn of_cubes(
        path: &Path,
        splitter: impl Fn() -> Splitter,
    ) -> Result<Source, Failure> {
        let mut source = Source::open(path, splitter())?;
        source.owes_entry = true;
        let largest = if io::stderr().is_terminal() { LARGEST_WATCHED } else { LARGEST_COUNTED };
        let is_small = |file: Metadata| file.is_file() && file.len() <= largest;
        // On macOS, a second reader of `/dev/stdin` would take cubes from the first.
        if path != STDIN && !path.starts_with("/dev") && path.metadata().is_ok_and(is_small) {
            let records = Source::open(path, splitter())?.records;
            source.left = Some(records.filter(|r| !matches!(r, Ok((Record::Title(_), _)))).count());
        }
        Ok(source)
    }

    pub(super) fn open(path: &Path, splitter: Splitter) -> Result<Source, Failure> {
        let (name, records) = if path == STDIN {
            let pace = if io::stdin().is_terminal() { Pace::Keyboard } else { Pace::Pipe };
            ("standard input".to_owned(), Records::new(io::stdin(), pace, splitter))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|e| Failure::io(format!("read {name}"), &e))?;
            let pace = if path.is_file() { Pace::File } else { Pace::Pipe };
            (name, Records::new(file, pace, splitter))
        };
        Ok(Source { name, records, left: None, owes_entry: false })
    }
}

impl Iterator for Source {
    type Item = Entry<Text>;

    fn next(&mut self) -> Option<Entry<Text>> {
        let name = &self.name;
        let (line, value) = match self.records.next() {
            Some(Ok((Record::Text(line, text), context))) => {
                (Some(Line::in_file(line, &context)), Ok(Text { text, context }))
            }
            Some(Ok((Record::Title(lines), _))) => {
                output::note(match lines.into_inner() {
                    (first, last) if first == last => format!("line {first}: skipped as a title"),
                    (first, last) => format!("lines {first} to {last}: skipped as a title"),
                });
                return self.next();
            }
            Some(Ok((Record::Refused(_, FileError::Binary), _))) => {
                let advice = "if it is UTF-16 with no byte order mark, add --encoding utf-16le";
                (None, Err(Failure::new("file", format!("{name} is not a text file; {advice}"))))
            }
            Some(Ok((Record::Refused(line, error), context))) => {
                (Some(Line::in_file(line, &context)), Err(Failure::new(error.kind(), error)))
            }
            Some(Ok(_)) => return self.next(),
            Some(Err(error)) => (None, Err(Failure::io(format_args!("read {name}"), &error))),
            None if !self.owes_entry => return None,
            None => (None, Err(Failure::new("file", format_args!("there is no cube in {name}")))),
        };
        self.owes_entry = false;
        self.left = self.left.map(|left| left.saturating_sub(1));
        Some(Entry { line, value })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.left.map(|left| left.max(usize::from(self.owes_entry))))
    }
}

/// What it means when no bytes come.
#[derive(Clone, Copy)]
enum Pace {
    /// Nothing: they will.
    File,
    /// The writer may be waiting for an answer.
    Pipe,
    /// Likewise, but someone may take any time between the faces of a cube.
    Keyboard,
}

/// The records of a stream. A thread does the reading, since only so can a wait be cut short.
struct Records {
    /// `None` once the stream has ended.
    chunks: Option<Receiver<io::Result<Vec<u8>>>>,
    pace: Pace,
    splitter: Splitter,
}

impl Records {
    fn new(mut stream: impl Read + Send + 'static, pace: Pace, splitter: Splitter) -> Records {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK];
            loop {
                let chunk = match stream.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Records { chunks: Some(chunks), pace, splitter }
    }
}

impl Iterator for Records {
    type Item = io::Result<(Record, Context)>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(record) = self.splitter.next_with_context() {
                if let (Record::Refused(_, FileError::Binary), _) = record {
                    self.chunks = None;
                }
                return Some(Ok(record));
            }
            let patience = self.splitter.patience().filter(|patience| match self.pace {
                Pace::File => false,
                Pace::Pipe => true,
                Pace::Keyboard => patience.is_zero(),
            });
            match self.chunks.as_ref()?.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                Ok(Ok(chunk)) => self.splitter.feed(&chunk),
                Ok(Err(error)) => {
                    self.chunks = None;
                    return Some(Err(error));
                }
                Err(RecvTimeoutError::Timeout) => self.splitter.pause(),
                Err(RecvTimeoutError::Disconnected) => {
                    self.chunks = None;
                    self.splitter.finish();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_file_says_how_many_cubes_are_coming() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "R U\nF D\nL B\n").unwrap();
        let source = Source::of_cubes(file.path(), Splitter::new).unwrap();
        assert_eq!(source.size_hint().1, Some(3));
    }
}
