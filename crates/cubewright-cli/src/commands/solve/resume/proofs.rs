//! Which plain answers are proved shortest, or were found for an unusual question. JSON says so
//! itself, but a line of moves cannot.
//!
//! The file has a heading with its version, and then for each such answer a line with a hash of the
//! question, the cube and the answer. If it is lost, those cubes are only solved again.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use cubewright::cube::Stickers;
use xxhash_rust::xxh3::xxh3_64;

const HEADING: &str = "cubewright proofs 1\n";

#[derive(Debug, Default)]
pub(super) struct Proofs {
    /// `None` where no proofs are wanted.
    file: Option<File>,
    question: String,
    known: HashSet<u64>,
}

impl Proofs {
    /// No file is opened unless there is a question to record.
    pub(super) fn open(path: PathBuf, question: Option<String>) -> io::Result<Proofs> {
        let Some(question) = question else { return Ok(Proofs::default()) };
        let (mut file, mut bytes) =
            (File::options().read(true).append(true).create(true).open(path)?, Vec::new());
        file.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        if !text.starts_with(HEADING) {
            file.set_len(0)?;
            file.write_all(HEADING.as_bytes())?;
        }
        let lines = text.strip_prefix(HEADING).unwrap_or_default().lines();
        Ok(Proofs {
            file: Some(file),
            question,
            known: lines.filter_map(|line| u64::from_str_radix(line, 16).ok()).collect(),
        })
    }

    pub(super) fn has(&self, cube: &Stickers, answer: &str, needs_proof: bool) -> bool {
        let has = |is_proved| self.known.contains(&self.hash(cube, answer, is_proved));
        has(true) || !needs_proof && has(false)
    }

    /// Any thread may add a proof, since each is one write at the end of the file.
    pub(super) fn add(&self, cube: &Stickers, answer: &str, is_proved: bool) -> io::Result<()> {
        let Some(mut file) = self.file.as_ref() else { return Ok(()) };
        file.write_all(format!("{:016x}\n", self.hash(cube, answer, is_proved)).as_bytes())
    }

    fn hash(&self, cube: &Stickers, answer: &str, is_proved: bool) -> u64 {
        let mark = if is_proved { "" } else { " unproved" };
        xxh3_64(format!("{} {cube} {answer}{mark}", self.question).as_bytes())
    }
}
