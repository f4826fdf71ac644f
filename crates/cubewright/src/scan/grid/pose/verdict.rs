//! Which faces of the best fit can be read, if it is a cube at all.

use super::seams::{Finding, Pyramid, survey};
use super::{Fit, LIKELY};
use crate::cube::Size;
use crate::scan::color::{Tone, cheapest};
use crate::scan::grid::Outline;
use crate::scan::grid::cell::Cell;
use crate::scan::grid::lattice::places;
use crate::scan::grid::projection::{Point, distance};

/// The likeness that a face needs alone, with one other, and where two others have fixed its place.
const ALONE: f32 = 0.65;
const PLAIN: f32 = 0.42;
const FAINT: f32 = 0.2;

/// The four stickers of a 2x2 turn up by chance too often to pass with less than this.
const PLAIN_OF_FOUR: f32 = 0.58;

/// The likeness below which a place may be hidden, or may lie beside its sticker.
const SPOILT: f32 = 0.22;

/// The [gap](Tone::gap) within which a place has the colour of a sound one, which hides the seam.
const SEAMLESS: f32 = 0.07;

/// The least share of its area that a face must show, and the fewest pixels across a sticker of it.
const STEEPEST: f32 = 0.15;
const THINNEST: f32 = 3.0;

/// The share of a face's area above which its neighbours are too steep to be worth a search.
const SQUARE_ON: f32 = 0.9;

/// The most oddness of a pose that only two faces bear out.
const ODD: f32 = 3.0;

impl Fit {
    /// Whether the cube is so plain that a closer look would find nothing more.
    pub fn is_beyond_doubt(&self) -> bool {
        let is_plain = |face: usize| self.likeness(face) > PLAIN_OF_FOUR;
        let is_square_on = |face: usize| is_plain(face) && self.pose.openness(face) > SQUARE_ON;
        let is_known = |face: usize| is_plain(face) || self.findings[face].is_empty();
        self.merit > 4.0 && (0..3).all(is_known) || (0..3).any(is_square_on)
    }

    /// Whether a face that was found alone is better explained as a piece of this cube.
    pub fn rules_out(&self, pyramid: &Pyramid, face: &Outline) -> bool {
        let own: f32 =
            survey(pyramid, face.size, face.view).iter().map(|it| it.nearby.1 - LIKELY).sum();
        let apart = distance(face.view.project([0.0; 2]), self.pose.face(0).project([0.0; 2]));
        let is_near = apart < self.pose.size.get() as f32 * self.pose.pitch();
        face.size != self.pose.size && is_near && self.merit > own + 0.8
    }

    /// The faces that can be read, in the order of a [`View`](crate::scan::View).
    pub fn faces(&self, pyramid: &Pyramid) -> Vec<Outline> {
        let plain = if self.pose.size == Size::TWO { PLAIN_OF_FOUR } else { PLAIN };
        let plain_faces = (0..3).filter(|&face| self.likeness(face) > plain).count();
        let mean = (0..3).map(|face| self.likeness(face)).sum::<f32>() / 3.0;
        let least = if plain_faces > 1 || mean > plain { FAINT } else { ALONE };
        let mut faces = [0, 1, 2].map(|face| {
            let openness = self.pose.openness(face);
            let shows = openness > STEEPEST && openness * self.pose.pitch() > THINNEST;
            (shows && self.likeness(face) > least).then(|| self.outline(pyramid, face))?
        });
        // Two faces in a stretched photo cannot be told from a flat grid. Stickers that go on along one
        // axis may be a reflection, but it takes three faces to be sure of that.
        let is_whole = match faces.iter().flatten().count() {
            1 if (0..3).all(|face| faces[face].is_none() || self.likeness(face) < ALONE) => false,
            3 => self.open_axes(pyramid) <= 1,
            _ => {
                self.pose.stretch == 1.0
                    && self.pose.oddness() < ODD
                    && self.open_axes(pyramid) == 0
            }
        };
        if !is_whole {
            return Vec::new();
        }
        let first = faces.iter().position(Option::is_none).map_or(0, |missing| missing + 1);
        faces.rotate_left(first);
        faces.into_iter().flatten().collect()
    }

    /// A face's stickers, unless one is out of the photo, or as many as make a row are spoilt.
    fn outline(&self, pyramid: &Pyramid, face: usize) -> Option<Outline> {
        let (size, view, findings) = (self.pose.size, self.pose.face(face), &self.findings[face]);
        // A layer that is a little turned has its stickers beside their places.
        let best = |it: &Finding| match it.nearby {
            (found, likeness) if likeness > it.likeness && distance(found, it.place) < 0.2 => {
                it.nearby
            }
            _ => (it.place, it.likeness),
        };
        let found = Vec::from_iter(findings.iter().map(best));
        let cells = found.iter().map(|&(middle, _)| Cell::at(pyramid.photo(), view, middle));
        let cells: Vec<Cell> = cells.collect::<Option<_>>()?;
        let is_sound = |at: usize| found[at].1 > SPOILT;
        let is_spoilt = |at: usize| {
            let gap = |&other: &usize| Tone::of(cells[at].color).gap(Tone::of(cells[other].color));
            let nearest = cheapest((0..cells.len()).filter(|&other| is_sound(other)), gap);
            let is_center = findings[at].place == [0.0; 2];
            !is_center && nearest.is_none_or(|(_, gap)| gap > SEAMLESS)
        };
        let sticker = |at: usize| (view.project(found[at].0), is_spoilt(at));
        let stickers = Vec::from_iter((0..cells.len()).map(sticker));
        let spoilt = stickers.iter().filter(|(_, is_spoilt)| *is_spoilt).count();
        (spoilt < size.get()).then_some(Outline { size, view, stickers })
    }

    /// Along how many of the cube's axes its stickers may go on.
    fn open_axes(&self, pyramid: &Pyramid) -> usize {
        let (size, mut goes_on) = (self.pose.size, [false; 3]);
        for face in (0..3).filter(|&face| !self.findings[face].is_empty()) {
            let view = self.pose.face(face);
            // The first turn brings the far column to the top, and the second the far row.
            for (axis, view) in [(face, view.turns()[1]), ((face + 1) % 3, view.turns()[2])] {
                let cell = |place: Point| Cell::at(pyramid.photo(), view, place);
                let is_sticker = |&[u, v]: &Point| match cell([u, v - 1.0]) {
                    Some(beyond) => beyond.is_plainly_a_sticker(),
                    // A 2x2 is the corner of any cube that leaves the photo.
                    None => {
                        size == Size::TWO
                            && cell([u, v]).is_some_and(|it| it.stub_above().is_some())
                    }
                };
                goes_on[axis] |=
                    2 * places(size).take(size.get()).filter(is_sticker).count() > size.get();
            }
        }
        goes_on.into_iter().filter(|&goes_on| goes_on).count()
    }
}
