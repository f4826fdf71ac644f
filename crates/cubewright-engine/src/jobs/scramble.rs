//! Scrambles.

use cubewright::cube::Size;
use cubewright::solve::scramble::{Scramble, Scrambler};
use serde::Deserialize;

use super::{Context, Request};
use crate::Error;

/// Every option of a series of scrambles. As a request, it asks for the first.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ScrambleOptions {
    /// The cube's size, in place of 3: random states up to 4, random moves for 5 to 7
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub size: Option<Size>,

    /// Scramble the same cubes for the same number, in every release
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub seed: Option<u64>,

    /// Draw random states, whatever the size
    #[cfg_attr(feature = "clap", arg(long))]
    pub random_state: bool,

    /// Make random moves on a 4x4 too, which takes no search
    #[cfg_attr(feature = "clap", arg(long))]
    pub random_moves: bool,

    /// For fewest moves: a 3x3 scramble that begins and ends with R' U' F
    #[cfg_attr(feature = "clap", arg(long))]
    pub fmc: bool,
}

impl ScrambleOptions {
    /// The endless series that these options ask for.
    pub fn series(self) -> Result<Scrambler, Error> {
        let size = self.size.unwrap_or_default();
        if self.fmc && size != Size::THREE {
            return Err(Error::new("usage", format_args!("fmc is for the 3x3, not the {size}")));
        }
        if self.random_moves && (self.random_state || size <= Size::THREE) {
            return Err(Error::new(
                "usage",
                "random moves are for big cubes, in place of random states",
            ));
        }
        let series =
            self.seed.map_or_else(|| Scrambler::unseeded(size), |it| Scrambler::new(size, it));
        let series = if self.random_state { series.random_state() } else { series };
        let series = if self.random_moves { series.random_moves() } else { series };
        let series = if self.fmc { series.fewest_moves() } else { series };
        series.prepare()?;
        Ok(series)
    }
}

impl Request for ScrambleOptions {
    type Answer = Scramble;

    fn answer(self, _: &Context) -> Result<Scramble, Error> {
        Ok(self.series()?.next().expect("the series has no end"))
    }
}
