//! Faces that were entered turned or mirrored.
//!
//! A face has eight poses, so a cube has 262,144. But a piece can be judged as soon as its faces are
//! posed, and few survive that, so posing one face after another visits only some hundreds.

use super::Cost;
use crate::cube::legality::{Naming, Seen, Slots};
use crate::cube::orbits::{Orbits, SLOTS, wing_home};
use crate::cube::{Face, Size, Stickers};
use crate::read::wording::{self, list};

/// Takes each way to pose the faces, and the stickers that it gives.
type Offer<'a> = dyn FnMut([Pose; 6], Stickers) + 'a;

/// What to do to a face: mirror it left to right or not, then turn it clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::read) struct Pose {
    mirrored: bool,
    turns: u8,
}

impl Pose {
    /// The cheapest first.
    fn all() -> impl Iterator<Item = Pose> {
        (0..8).map(|number| Pose { mirrored: number >= 4, turns: number % 4 })
    }

    /// The stickers of a face in this pose.
    fn of(self, size: Size, face: &[Face]) -> Vec<Face> {
        let last = size.get() - 1;
        let source = |index: usize| {
            let place = (index / size.get(), index % size.get());
            let (row, column) =
                (0..self.turns).fold(place, |(row, column), _| (last - column, row));
            face[row * size.get() + if self.mirrored { last - column } else { column }]
        };
        (0..size.area()).map(source).collect()
    }

    /// How a face was entered if this pose puts it right.
    fn undoes(self) -> &'static str {
        match (self.mirrored, self.turns) {
            (false, 0) => "as it is",
            (false, 1) => "turned a quarter anticlockwise",
            (false, 2) => "upside down",
            (false, _) => "turned a quarter clockwise",
            (true, 0) => "mirrored left to right",
            (true, 2) => "mirrored top to bottom",
            (true, 3) => "by columns instead of rows",
            (true, _) => "mirrored along its rising diagonal",
        }
    }
}

pub(super) fn cost(poses: &[Pose; 6]) -> Cost {
    let each = |pose: &Pose| if pose.mirrored { 4 } else { 2 * Cost::from(pose.turns != 0) };
    // The same pose on every face is one habit, not six slips.
    if *poses == [poses[0]; 6] {
        7 + each(&poses[0])
    } else {
        5 + poses.iter().map(each).sum::<Cost>()
    }
}

pub(super) fn describe(poses: &[Pose; 6]) -> String {
    if *poses == [poses[0]; 6] {
        return format!("every face was entered {}.", poses[0].undoes());
    }
    let posed = Face::ALL.into_iter().zip(poses).filter(|(_, pose)| **pose != Pose::default());
    let each = posed.enumerate().map(|(nth, (face, pose))| {
        let verb = if nth == 0 { " face was entered" } else { "" };
        format!("the {}{verb} {}", face.name(), pose.undoes())
    });
    format!("{}.", list(each))
}

pub(super) fn undo_each(faulty: &Stickers, offer: &mut Offer) {
    let size = faulty.size();
    for pose in Pose::all().skip(1) {
        let colors = Face::ALL.iter().flat_map(|&face| pose.of(size, faulty.face(face)));
        offer([pose; 6], Stickers::new(colors.collect()).expect("the size is kept"));
    }
    let by_centers = Vec::from_iter(Naming::by_centers(size, faulty.colors()));
    let looks = Face::ALL.map(|face| looks(size, faulty.face(face)));
    for &naming in if size.is_odd() { &by_centers } else { Naming::schemes() } {
        let (stickers, poses) = (faulty.clone(), Default::default());
        Posing { looks: &looks, naming, stickers, poses }.pose(0, 0, offer);
    }
}

/// The different ways that a face can look, each with the cheapest pose that gives it. Looks that
/// differ only in the order of like centres count as one, since no law can tell them apart.
fn looks(size: Size, face: &[Face]) -> Vec<(Pose, Vec<Face>)> {
    let with_centers_sorted = |look: &[Face]| {
        let mut look = look.to_vec();
        for orbit in &Orbits::of(size).centers {
            let places = &orbit.slots[..4];
            let mut colors = Vec::from_iter(places.iter().map(|&at| look[at]));
            colors.sort_by_key(|color| color.index());
            places.iter().zip(colors).for_each(|(&at, color)| look[at] = color);
        }
        look
    };
    let mut looks: Vec<(Pose, Vec<Face>)> = Vec::new();
    for pose in Pose::all() {
        let look = pose.of(size, face);
        if looks
            .iter()
            .all(|(_, earlier)| with_centers_sorted(earlier) != with_centers_sorted(&look))
        {
            looks.push((pose, look));
        }
    }
    looks
}

struct Posing<'a> {
    looks: &'a [Vec<(Pose, Vec<Face>)>; 6],
    naming: Naming,
    stickers: Stickers,
    poses: [Pose; 6],
}

impl Posing<'_> {
    /// Poses the faces from this one on. `used` has a bit for each piece on the earlier faces.
    fn pose(&mut self, face: usize, used: u128, offer: &mut Offer) {
        let Some(looks) = self.looks.get(face) else {
            if self.poses != [Pose::default(); 6] {
                offer(self.poses, self.stickers.clone());
            }
            return;
        };
        for (pose, look) in looks {
            self.poses[face] = *pose;
            for (index, &color) in (face * look.len()..).zip(look) {
                self.stickers[index] = color;
            }
            if let Some(used) = self.add_pieces(Face::ALL[face], used) {
                self.pose(face + 1, used, offer);
            }
        }
    }

    /// Adds the pieces that this face completes, unless one of them is impossible or used already.
    fn add_pieces(&self, face: Face, used: u128) -> Option<u128> {
        let (size, colors) = (self.stickers.size(), self.stickers.colors());
        let is_completed =
            |slot: &[usize]| slot.iter().max().map(|&at| wording::side(size, at)) == Some(face);
        // The edges and the corners share the first 24 bits, and each orbit of wings has the next.
        let skeleton = Slots::of(size).all().filter(|slot| is_completed(slot)).map(|slot| {
            let piece = Seen::at(slot, colors, self.naming).piece()?;
            Some(piece.home() + if slot.len() == 3 { 12 } else { 0 })
        });
        let wings = Orbits::of(size).wings.iter().zip(1..).flat_map(|(orbit, nth)| {
            orbit.slots.iter().filter(|slot| is_completed(*slot)).map(move |slot| {
                Some(nth * SLOTS + wing_home(slot.map(|at| self.naming.face(colors[at])))?)
            })
        });
        skeleton.chain(wings).try_fold(used, |used, piece| {
            let bit = 1 << piece?;
            (used & bit == 0).then_some(used | bit)
        })
    }
}
