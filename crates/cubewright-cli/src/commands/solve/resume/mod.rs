//! `--resume`: takes up a batch where its output file ends, and does again what that file lacks.
//!
//! Each line of the file is replayed on the cube that it answers, so the output of some other batch is
//! refused. A last line that was cut short is dropped, once the file is known to be this batch's. The
//! file is cut at the first line that has to be done again. The good answers after that one wait in a
//! hidden file until they are written back.

mod proofs;
mod terms;

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use cubewright::cube::Stickers;
use same_file::Handle;

use self::proofs::Proofs;
pub use self::terms::Terms;
use self::terms::Verdict;
use super::lines::{COMMENT, SEPARATOR};
use crate::batch::{Entry, Line};
use crate::input::{Entries, Input};
use crate::output::{self, Answer, Failure, Status};
use crate::settings;

/// Far more than all the shortest solutions of any cube take.
const LONGEST_LINE: u64 = 64 << 20;

/// The first line of the file of answers that wait. Each later one is a cube's number and its answer.
const WAITING_HEADING: &str = "cubewright waiting answers 1";

/// Answers the first cube of the batch.
type Solve<'a> = &'a dyn Fn(&Input) -> Result<Answer, Failure>;

/// What an earlier run leaves to this one.
pub struct Resumed {
    /// What the answers that stay in the file amount to.
    status: Status,
    /// How many answers stay in the file.
    count: usize,
    /// Answers that are to be written back, by the number of their cube, from 0.
    waiting: HashMap<usize, String>,
    waiting_path: PathBuf,
    proofs: Proofs,
}

/// Refuses to write the answers over the cubes.
pub fn check_apart(output: &Path, input: Option<&Path>) -> Result<(), Failure> {
    let handle = |path: &Path| match path == "-" {
        true => Handle::stdin().ok(),
        // Opening a named pipe once more would wait for a writer, or take its lines.
        false => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
    };
    match (handle(output), input.and_then(handle)) {
        (Some(one), Some(other)) if one == other => Err(Failure::usage(format_args!(
            "{} is the input; --resume names the file for the answers",
            output.display()
        ))),
        _ => Ok(()),
    }
}

/// The file, ready for the next answer, and the entries that it is still to get answers to.
pub fn reopen(
    path: &Path,
    entries: Entries,
    terms: &Terms,
    solve: Solve,
) -> Result<(File, Entries, Resumed), Failure> {
    try_reopen(path, entries, terms, solve)
        .map_err(|error| Failure::io(format_args!("resume {}", path.display()), &error))
}

fn try_reopen(
    path: &Path,
    mut entries: Entries,
    terms: &Terms,
    solve: Solve,
) -> io::Result<(File, Entries, Resumed)> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Some network file systems have no locks, and then the batch goes on without one.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(io::Error::other("another process is writing it"));
    }
    let question = terms.needs_record().then(|| terms.asked.question.key());
    let (waiting_path, proofs) =
        (beside(path, "waiting"), Proofs::open(beside(path, "proofs"), question)?);
    let waiting = read_waiting(&waiting_path);
    let mut resumed = Resumed { status: Status::Success, count: 0, waiting, waiting_path, proofs };
    let (mut again, mut bytes) = (Vec::new(), 0);
    let mut reader = BufReader::new(&file);
    while let Some(line) = next_line(&mut reader)? {
        let number = resumed.count + again.len();
        let foreign = || {
            io::Error::other(format!(
                "its line {0} is not the answer to cube {0} of this input with these flags",
                number + 1
            ))
        };
        if !line.ends_with('\n') {
            let next = entries.next().ok_or_else(foreign)?;
            // With no whole line to replay, only the answer itself shows whose file this is.
            let is_ours = match number {
                0 => begins_the_answer(&line, &next, terms, solve),
                _ => could_begin_an_answer(&line),
            };
            if !is_ours || !reader.fill_buf()?.is_empty() {
                return Err(foreign());
            }
            entries = Box::new([next].into_iter().chain(entries));
            break;
        }
        let judged = |entry| Some((terms.judge(line.trim(), &entry, &resumed.proofs)?, entry));
        let (verdict, entry) = entries.next().and_then(judged).ok_or_else(foreign)?;
        match verdict {
            Verdict::Stands(status) if again.is_empty() => {
                (resumed.status, resumed.count) = (resumed.status.max(status), number + 1);
                bytes += line.len() as u64;
                continue;
            }
            Verdict::Stands(Status::Success) => {
                drop(resumed.waiting.insert(number, line.trim().into()))
            }
            _ => {}
        }
        again.push(entry);
    }
    if !again.is_empty() {
        resumed.write_waiting()?;
    }
    file.set_len(bytes)?;
    file.seek(SeekFrom::Start(bytes))?;
    resumed.tell(path, again.len());
    Ok((file, Box::new(again.into_iter().chain(entries)), resumed))
}

impl Resumed {
    /// The earlier answer to the cube at this place among those left, if it still stands.
    pub fn answer(&self, place: usize, input: &Input, terms: &Terms) -> Option<Answer> {
        let text = self.waiting.get(&(self.count + place))?;
        (terms.judge_solution(text, input, &self.proofs)? == Verdict::Stands(Status::Success))
            .then(|| Answer { text: text.clone(), notes: Vec::new(), status: Status::Success })
    }

    /// Remembers that an answer was found for this question, and whether it is proved shortest.
    pub fn record(&self, cube: &Stickers, answer: &Answer, is_proved: bool) -> Result<(), Failure> {
        self.proofs
            .add(cube, &answer.text, is_proved)
            .map_err(|error| Failure::io("record a proof", &error))
    }

    /// The status of the whole batch, given that of this run.
    pub fn finish(&self, status: Status) -> Status {
        if status != Status::Interrupted {
            // One that is left behind does no harm, since its answers are replayed like any others.
            let _ = fs::remove_file(&self.waiting_path);
        }
        status.max(self.status)
    }

    fn write_waiting(&self) -> io::Result<()> {
        let lines = self.waiting.iter().map(|(number, text)| format!("{number} {text}\n"));
        let text = format!("{WAITING_HEADING}\n{}", String::from_iter(lines));
        settings::replace(&self.waiting_path, text.into_bytes())
    }

    fn tell(&self, path: &Path, held: usize) {
        let is_lacking = |number: &usize| !self.waiting.contains_key(number);
        let lacking = (self.count..self.count + held).filter(is_lacking).count();
        match (self.count + held, path.display()) {
            (0, _) => {}
            (all, name) if lacking == 0 => {
                output::note(format_args!("{name} already answers the first {all}"))
            }
            (all, name) => output::note(format_args!(
                "of the {all} lines in {name}, {lacking} will be done again: they are errors, too \
                 long, or not known to answer these flags"
            )),
        }
    }
}

/// The next line, with its line break if it has one.
fn next_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    reader.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Whether this run's line for the entry begins with the text, so that none of the text is lost.
fn begins_the_answer(text: &str, entry: &Entry<Input>, terms: &Terms, solve: Solve) -> bool {
    let line = entry.line.clone().unwrap_or(Line::new(1));
    let in_batch = |failure: Failure| failure.in_batch(terms.format, &line);
    let answer = entry.value.as_ref().map(|input| solve(input).unwrap_or_else(in_batch));
    answer.is_ok_and(|answer| answer.text.starts_with(text))
}

/// Whether a line without its line break, after some answers, is the start of one more.
fn could_begin_an_answer(text: &str) -> bool {
    let begins = |start: &str| text.starts_with(start) || start.starts_with(text);
    let first = text.split(SEPARATOR).flat_map(|it| it.split(COMMENT)).next().unwrap_or_default();
    let is_moves = first.split(' ').all(|word| word.replace('w', "").len() <= 3)
        && first.chars().all(|symbol| "URFDLBw23' |/".contains(symbol));
    is_moves || ["error: ", "{\"solution\":", "{\"error\":"].into_iter().any(begins)
}

fn read_waiting(path: &Path) -> HashMap<usize, String> {
    let text = fs::read_to_string(path).unwrap_or_default();
    let lines = text.strip_prefix(WAITING_HEADING).unwrap_or_default().lines();
    let numbered = lines.filter_map(|line| line.split_once(' '));
    numbered.filter_map(|(number, text)| Some((number.parse().ok()?, text.to_owned()))).collect()
}

/// A hidden file, so that `cat answers/*` passes over it.
fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{ending}", path.file_name().unwrap_or_default().display()))
}
