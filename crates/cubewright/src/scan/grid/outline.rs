//! Faces whose place in a photo is known, and the reading of their stickers.

use super::cell::Cell;
use super::lattice::places;
use super::projection::{Point, Projection, distance, minus};
use crate::cube::Size;
use crate::scan::color::{cheapest, to_sample};
use crate::scan::naming::{Named, Swatch, name_stickers};
use crate::scan::{Grid, Photo, View};

/// The [breadth](Projection::breadth) below which a sticker mirrors the room and blurs into its
/// neighbours, and the roughness that this would amount to if it were edge on.
const STEEP: f32 = 0.4;
const EDGE_ON_ROUGHNESS: f32 = 24.0;

/// Where a face is in a photo.
pub(super) struct Outline {
    pub size: Size,
    pub view: Projection,
    /// The middle of each sticker, row by row, and whether it fails to look like one.
    pub stickers: Vec<(Point, bool)>,
}

/// Samples and names the stickers of the faces that a photo shows.
pub(super) fn read(photo: &Photo, faces: &[Outline]) -> Option<View> {
    let size = faces.first()?.size;
    let swatches: Vec<Vec<Swatch>> =
        faces.iter().map(|face| face.swatches(photo)).collect::<Option<_>>()?;
    let names = name_stickers(size.get(), &swatches.concat());
    let grid = |nth: usize| {
        faces[nth].grid(photo, &swatches[nth], &names[nth * size.area()..][..size.area()])
    };
    Some(View::of((0..faces.len()).map(grid).collect()))
}

impl Outline {
    pub fn upright(self) -> Outline {
        let view = self.view.upright();
        let sticker = |place| cheapest(&self.stickers, |it| distance(it.0, view.project(place)));
        let stickers = places(self.size).filter_map(sticker).map(|it| *it.0).collect();
        Outline { view, stickers, ..self }
    }

    fn swatches(&self, photo: &Photo) -> Option<Vec<Swatch>> {
        let swatch = |(place, &(middle, is_spoilt)): (Point, &(Point, bool))| {
            let view = self.view.moved(minus(middle, self.view.project(place)));
            let cell = Cell::at(photo, view, place)?;
            let steepness = (1.0 - view.breadth(place) / STEEP).max(0.0);
            let roughness = cell.roughness() + steepness * EDGE_ON_ROUGHNESS;
            Some(Swatch { shade: cell.sample(self.size), roughness, is_spoilt })
        };
        places(self.size).zip(&self.stickers).map(swatch).collect()
    }

    fn grid(&self, photo: &Photo, swatches: &[Swatch], names: &[Named]) -> Grid {
        let [width, height] = photo.dimensions().map(|side| side as f32);
        let half = self.size.get() as f32 / 2.0;
        let corners = [[-half, -half], [half, -half], [half, half], [-half, half]];
        Grid {
            size: self.size,
            outline: corners.map(|it| self.view.project(it)).map(|[x, y]| [x / width, y / height]),
            samples: swatches.iter().map(|it| to_sample(it.shade)).collect(),
            colors: names.iter().map(|&(letter, _)| letter).collect(),
            uncertain: (0..names.len()).filter(|&at| !names[at].1).collect(),
            spoilt: (0..swatches.len()).filter(|&at| swatches[at].is_spoilt).collect(),
        }
    }
}
