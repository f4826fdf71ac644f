//! Cubes from a file or a pipe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::{Entries, Input, STDIN};
use crate::batch::Entry;
use crate::output::Failure;

pub fn entries(
    path: &Path,
    input: impl Fn(String) -> Input + Send + 'static,
) -> Result<Entries, Failure> {
    let name = format!("read {}", path.display());
    let bytes: Box<dyn Read + Send> = if path == Path::new(STDIN) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| Failure::io(&name, &error))?)
    };
    let lines = BufReader::new(bytes).lines().map_while(Result::ok).zip(1..);
    let cubes = lines.filter(|(text, _)| !text.trim().is_empty());
    Ok(Box::new(cubes.map(move |(text, line)| Entry { line: Some(line), value: Ok(input(text)) })))
}
