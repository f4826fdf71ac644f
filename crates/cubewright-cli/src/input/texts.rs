//! The texts in a file: one a cube, one a line, or all the lines as one.

use std::path::Path;

use cubewright::import::{Context, Record, Splitter};
use cubewright_engine::ReadOptions;

use super::source::{Source, Text};
use crate::batch::Entry;
use crate::output::Failure;

/// The most bytes that `--join` makes one text of.
const LONGEST_JOINED: usize = 1 << 20;

/// How a text, a file or a pipe is read.
#[derive(Debug, Default, clap::Args)]
pub struct FileArgs {
    #[command(flatten)]
    pub options: ReadOptions,

    /// The file's encoding, such as utf-16le [default: detected]
    #[arg(long, value_name = "NAME", value_parser = known_encoding)]
    encoding: Option<String>,
}

fn known_encoding(name: &str) -> Result<String, &'static str> {
    let known = Splitter::new().with_encoding(name).map(|_| name.to_owned());
    known.ok_or("an encoding has a name such as utf-8, utf-16le or windows-1252")
}

impl FileArgs {
    /// The text of each cube in a file. It is a failure if there is none.
    pub fn cubes(&self, path: &Path) -> Result<Source, Failure> {
        Source::of_cubes(path, || self.encoded(self.options.splitter()))
    }

    /// Every line of a file, blank ones included.
    fn lines(&self, path: &Path) -> Result<Source, Failure> {
        Source::open(path, self.encoded(Splitter::verbatim()))
    }

    /// All of a file as one text.
    pub fn joined(&self, path: &Path) -> Result<String, Failure> {
        let mut joined = String::new();
        for Entry { value, .. } in self.lines(path)? {
            joined.extend([&value?.text, "\n"]);
            if joined.len() > LONGEST_JOINED {
                return Err(Failure::new("too-long", "--join reads at most 1 MiB"));
            }
        }
        match joined.trim().is_empty() {
            true => Err(Failure::new("file", "there are no lines to join")),
            false => Ok(joined),
        }
    }

    /// The scrambles in an argument that has several: joined as with `|`, or a line each.
    pub fn several(&self, argument: &str) -> Option<Vec<Text>> {
        if self.options.join || !self.options.each_line && argument.contains(['\n', '\r']) {
            return None;
        }
        let mut splitter = self.options.splitter();
        splitter.feed(argument.as_bytes());
        splitter.finish();
        let text = |(record, context): (Record, Context)| match record {
            Record::Text(_, text) => Some(Text { text, context }),
            _ => None,
        };
        let texts: Option<Vec<Text>> =
            std::iter::from_fn(|| splitter.next_with_context()).map(text).collect();
        texts.filter(|texts| texts.len() > 1)
    }

    fn encoded(&self, splitter: Splitter) -> Splitter {
        let Some(name) = &self.encoding else { return splitter };
        splitter.with_encoding(name).expect("the name is checked with the flags")
    }
}

/// Every line of a file in the usual encoding.
pub fn lines(path: &Path) -> Result<impl Iterator<Item = Entry<String>> + use<>, Failure> {
    Ok(FileArgs::default().lines(path)?.map(|entry| entry.map(|line| line.text)))
}
