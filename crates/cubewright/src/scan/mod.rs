//! Reading a cube of any size from photos, camera frames or colour sensors.
//!
//! There are two steps. [`Photo::find_cube`] finds one to three faces in a picture and samples their
//! stickers. [`resolve_views`] then joins the views of any number of pictures: it learns the cube's own
//! palette and the light on each face, and looks for the likeliest legal cube. For a live camera,
//! [`follow`] does that one view at a time.
//!
//! ```no_run
//! use cubewright::scan::{Photo, resolve_views};
//!
//! let mut views = Vec::new();
//! for name in ["near.jpg", "far.jpg"] {
//!     views.push(Photo::decode(&std::fs::read(name)?)?.find_cube(None));
//! }
//! let scan = resolve_views(&views)?;
//! println!("{}\n{}", scan.stickers(), scan.hold());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Photo::find_grid`] and [`resolve_faces`] are the same steps for six pictures of a face each:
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
mod grid;
mod naming;
mod photo;
mod readings;
mod resolve;
#[cfg(test)]
mod synthetic;
mod view;

pub use color::Sample;
pub use photo::{Photo, PhotoError};
pub use readings::{ReadingsError, parse_readings};
pub use resolve::{
    Facing, MAX_PICTURES, Placement, Progress, Scan, ScanError, Shortfall, follow, pick,
    resolve_faces, resolve_readings, resolve_views, same_face,
};
pub use view::{Grid, View};
