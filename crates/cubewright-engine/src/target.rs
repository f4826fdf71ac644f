//! Where a solution is to end, as a user writes it.

use std::fmt::Display;

use cubewright::cube::{Cube, Size};
use cubewright::patterns;
use cubewright::read::Reader;
use cubewright::scheme::Scheme;
use cubewright::solve::goal::Goal;

use crate::Error;

/// A 3x3 to end at, and what its reader wants the user to know.
pub(crate) struct Target {
    /// The cubes at which a search may end.
    pub(crate) goal: Goal,
    /// Remarks on how the text was read.
    pub(crate) notes: Vec<String>,
}

impl Target {
    /// Reads the name of a pattern, moves from a solved cube, or stickers with `?` for any color.
    pub(crate) fn read(text: &str, scheme: &Scheme) -> Result<Target, Error> {
        let refused = |why: &dyn Display| Error::new("target", format_args!("the target: {why}"));
        let reader = Reader::new().with_size(Some(Size::THREE)).with_scheme(scheme.clone());
        if text.contains('?') {
            let partial = reader.read_partial(text).map_err(|error| refused(&error))?;
            let goal = Goal::from_stickers(partial.colors()).map_err(|error| refused(&error))?;
            return Ok(Target { goal, notes: Vec::new() });
        }
        let (stickers, notes) = match patterns::find(text) {
            Ok(pattern) => (pattern.stickers(Size::THREE), Vec::new()),
            Err(unknown) => {
                let is_name = text.len() < 40 && !text.contains(char::is_uppercase);
                let reading = reader.read(text);
                let reading =
                    reading.map_err(|error| refused(if is_name { &unknown } else { &error }))?;
                (
                    reading.stickers().clone(),
                    reading.notes().iter().map(|it| format!("the target: {it}")).collect(),
                )
            }
        };
        let cube = Cube::try_from(&stickers).map_err(|fault| refused(&fault))?;
        Ok(Target { goal: cube.into(), notes })
    }
}
