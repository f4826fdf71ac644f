//! Which colour belongs on which face.
//!
//! There are 720 ways to give six colours to six faces. They fall into 30 colour schemes, each of
//! which can be held in 24 ways. The pieces of a cube show its scheme; only centres show the hold.

use std::sync::LazyLock;

use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Size, Stickers};

/// A colour, or a colour that may be blank.
pub(crate) trait Sticker: Copy + Into<Option<Face>> {}

impl Sticker for Face {}
impl Sticker for Option<Face> {}

/// The face on which each colour belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Naming([Face; 6]);

impl Naming {
    /// Each colour belongs on the face after which it is called.
    pub(crate) const IDENTITY: Naming = Naming(Face::ALL);

    /// The naming that puts these colours on U R F D L B, unless two of them are alike.
    pub(crate) fn of_colors(colors: [Face; 6]) -> Option<Naming> {
        let mut faces = Face::ALL;
        for (face, color) in Face::ALL.into_iter().zip(colors) {
            faces[color.index()] = face;
        }
        (colors.map(|color| faces[color.index()]) == Face::ALL).then_some(Naming(faces))
    }

    /// What the centres say, if there are six and they differ.
    pub(crate) fn by_centers<S: Sticker>(size: Size, stickers: &[S]) -> Option<Naming> {
        let [u, r, f, d, l, b] = centers(size, stickers);
        Naming::of_colors([u?, r?, f?, d?, l?, b?])
    }

    /// All 720, the identity first.
    pub(crate) fn all() -> &'static [Naming] {
        static ALL: LazyLock<Vec<Naming>> = LazyLock::new(|| {
            let nth = |number: usize| {
                let mut left = Face::ALL.to_vec();
                Naming([120, 24, 6, 2, 1, 1].map(|step| left.remove(number / step % left.len())))
            };
            (0..720).map(nth).collect()
        });
        &ALL
    }

    /// One hold of each of the 30 schemes, the identity first.
    pub(crate) fn schemes() -> &'static [Naming] {
        static SCHEMES: LazyLock<Vec<Naming>> = LazyLock::new(|| {
            // The first colour goes on top, and the first that is then on a side goes to the right.
            let is_chosen = |naming: &Naming| {
                naming.0[0] == Face::U && naming.0.iter().find(|f| f.axis() != 0) == Some(&Face::R)
            };
            Naming::all().iter().copied().filter(is_chosen).collect()
        });
        &SCHEMES
    }

    /// The 24 holds of this scheme, this one first.
    pub(crate) fn holds(self) -> impl Iterator<Item = Naming> {
        let rotations = Symmetry::all().filter(|symmetry| !symmetry.is_mirror());
        rotations.map(move |rotation| Naming(self.0.map(|face| rotation.face(face))))
    }

    /// Whether this is the identity, however it is held.
    pub(crate) fn keeps_scheme(self) -> bool {
        self.holds().any(|hold| hold == Naming::IDENTITY)
    }

    /// The face on which a colour belongs.
    pub(crate) fn face(self, color: Face) -> Face {
        self.0[color.index()]
    }

    /// The colours that belong on U R F D L B.
    pub(crate) fn colors(self) -> [Face; 6] {
        Naming::of_colors(self.0).expect("a naming is a permutation").0
    }

    /// How many of these colours, given for U R F D L B, belong where they are.
    pub(crate) fn agreement(self, colors: [Option<Face>; 6]) -> usize {
        Face::ALL.iter().filter(|&&f| colors[f.index()].is_some_and(|c| self.face(c) == f)).count()
    }

    /// The same cube with each colour called after the face on which it belongs.
    pub(crate) fn rename(self, stickers: &Stickers) -> Stickers {
        stickers.recolored(|color| self.face(color))
    }
}

/// The index of the sticker in the middle of a face, on an odd size.
pub(crate) fn center(size: Size, face: Face) -> usize {
    face.index() * size.area() + size.area() / 2
}

/// The colour in the middle of each face. An even size has none.
pub(crate) fn centers<S: Sticker>(size: Size, stickers: &[S]) -> [Option<Face>; 6] {
    Face::ALL.map(|face| stickers[center(size, face)].into().filter(|_| size.is_odd()))
}
