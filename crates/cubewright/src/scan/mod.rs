//! Reading a cube of any size from photos, camera frames or colour sensors.
//!
//! There are two steps. [`Photo::find_grid`] finds one face in a picture and samples its stickers.
//! [`resolve_faces`] then gives colours to the samples of all six faces at once: it learns the
//! cube's own palette and the light on each face, and looks for the likeliest legal cube.
//!
//! ```no_run
//! use cubewright::scan::{Photo, resolve_faces};
//!
//! let mut faces: [Vec<_>; 6] = Default::default();
//! for (face, name) in faces.iter_mut().zip(["U", "R", "F", "D", "L", "B"]) {
//!     let photo = Photo::decode(&std::fs::read(format!("{name}.jpg"))?)?;
//!     *face = photo.find_grid().ok_or("no cube in the photo")?.samples().to_vec();
//! }
//! println!("{}", resolve_faces(&faces)?.stickers());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A robot's sensors need only the second step:
//!
//! ```
//! use cubewright::cube::{Face, Move, Size, Stickers};
//! use cubewright::scan::resolve_readings;
//!
//! let cube = Stickers::solved(Size::THREE).after(&[Move::face(Face::R, 1)]);
//! let dim = [[120, 118, 110], [90, 15, 12], [15, 70, 35], [115, 100, 20], [120, 45, 12], [12, 30, 75]];
//! let readings: Vec<_> = cube.colors().iter().map(|color| dim[color.index()]).collect();
//!
//! let scan = resolve_readings(&readings)?;
//! assert_eq!(scan.stickers(), &cube);
//! assert!(scan.is_valid() && scan.uncertain().is_empty());
//! # Ok::<(), cubewright::scan::ScanError>(())
//! ```

mod color;
mod follow;
mod grid;
mod naming;
mod photo;
mod readings;
mod resolve;
#[cfg(test)]
mod synthetic;
mod view;

pub use color::Sample;
pub use follow::{Facing, Progress, follow};
pub use photo::{Photo, PhotoError};
pub use readings::{ReadingsError, parse_readings};
pub use resolve::{Placement, Scan, ScanError, pick, resolve_faces, resolve_readings, same_face};
pub use view::{Grid, View};
