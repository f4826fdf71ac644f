//! Cubes from a file or a pipe, each handed on as soon as its last line has come.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use cubewright::read::{FileError, Record, Splitter};

use super::{Entries, Input, STDIN};
use crate::batch::Entry;
use crate::output::{self, Failure};

const CHUNK: usize = 64 * 1024;

/// How long a pipe may be silent before a line that could start a net is answered on its own.
const PATIENCE: Duration = Duration::from_millis(250);

/// The largest file whose cubes are counted first, for the progress bar.
const LARGEST_COUNTED: u64 = 64 << 20;

/// The cubes in a file, each made into an [`Input`].
pub fn entries(
    path: &Path,
    input: impl Fn(String) -> Input + Send + 'static,
) -> Result<Entries, Failure> {
    let (name, records) = if path == Path::new(STDIN) {
        // Someone at a keyboard may take any time between the faces of a cube.
        let patience = (!io::stdin().is_terminal()).then_some(PATIENCE);
        ("standard input".to_owned(), Ok((Records::new(io::stdin(), patience), None)))
    } else {
        (path.display().to_string(), open(path))
    };
    let (records, left) = records.map_err(|e| Failure::io(format_args!("read {name}"), &e))?;
    Ok(Box::new(Source { name, records, left, input, has_answered: false }))
}

/// The records of a file, and how many cubes they hold if anyone is watching.
fn open(path: &Path) -> io::Result<(Records, Option<usize>)> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let mut count = None;
    if metadata.is_file() && metadata.len() <= LARGEST_COUNTED && io::stderr().is_terminal() {
        let records = Records::new(File::open(path)?, None);
        count = Some(records.filter(|record| !matches!(record, Ok(Record::Title(_)))).count());
    }
    Ok((Records::new(file, (!metadata.is_file()).then_some(PATIENCE)), count))
}

/// Records as the entries of a batch.
struct Source<F> {
    name: String,
    records: Records,
    left: Option<usize>,
    input: F,
    has_answered: bool,
}

impl<F: Fn(String) -> Input> Iterator for Source<F> {
    type Item = Entry<Input>;

    fn next(&mut self) -> Option<Entry<Input>> {
        let name = &self.name;
        let (line, value) = match self.records.next() {
            Some(Ok(Record::Cube(line, text))) => (Some(line), Ok((self.input)(text))),
            Some(Ok(Record::Title(lines))) => {
                output::note(match lines.into_inner() {
                    (first, last) if first == last => format!("line {first}: skipped as a title"),
                    (first, last) => format!("lines {first} to {last}: skipped as a title"),
                });
                return self.next();
            }
            Some(Ok(Record::Refused(_, FileError::Binary))) => {
                (None, Err(Failure::new("file", format_args!("{name} is not a text file"))))
            }
            Some(Ok(Record::Refused(line, error))) => (Some(line), Err(Failure::new("file", error))),
            Some(Err(error)) => (None, Err(Failure::io(format_args!("read {name}"), &error))),
            None if self.has_answered => return None,
            None => (None, Err(Failure::new("file", format_args!("there is no cube in {name}")))),
        };
        self.has_answered = true;
        self.left = self.left.map(|left| left.saturating_sub(1));
        Some(Entry { line, value })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.left.map(|left| left.max(usize::from(!self.has_answered))))
    }
}

/// The records of a stream. A thread does the reading, since only so can a wait be cut short.
struct Records {
    /// `None` once the stream has ended.
    chunks: Option<Receiver<io::Result<Vec<u8>>>>,
    patience: Option<Duration>,
    splitter: Splitter,
}

impl Records {
    fn new(mut stream: impl Read + Send + 'static, patience: Option<Duration>) -> Records {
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
        Records { chunks: Some(chunks), patience, splitter: Splitter::new() }
    }
}

impl Iterator for Records {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        loop {
            if let Some(record) = self.splitter.next_record() {
                if let Record::Refused(_, FileError::Binary) = record {
                    self.chunks = None;
                }
                return Some(Ok(record));
            }
            let patience = self.patience.filter(|_| self.splitter.is_holding());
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
