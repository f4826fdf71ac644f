//! Which piece is in which slot, going by the stickers.
//!
//! A survey holds the corners of any size and the middle edges of an odd one. On a 2x2 and a 3x3
//! that is every piece; on a larger cube it is a skeleton that turns like one of those, and of the
//! other pieces it only counts the misfits.

use std::array;
use std::cmp::Reverse;
use std::sync::LazyLock;

use super::seen::{faulty, misfits};
use super::{Fault, FaultKind, Naming, Seen, Sticker, big, centers};
use crate::cube::pieces::{Piece, is_odd, total_orientation};
use crate::cube::slots::{CORNERS, EDGES, stickers_of};
use crate::cube::{Cube, Face, Size};

/// The sticker indices of the slots that a survey covers.
#[derive(Debug)]
pub(crate) struct Slots {
    pub(crate) corners: Vec<[usize; 3]>,
    /// Empty on an even size.
    pub(crate) edges: Vec<[usize; 2]>,
}

impl Slots {
    pub(crate) fn of(size: Size) -> &'static Slots {
        static BY_SIZE: LazyLock<Vec<Slots>> = LazyLock::new(|| {
            let derive = |size: Size| {
                let edges = if size.is_odd() { &EDGES[..] } else { &[] };
                Slots {
                    corners: CORNERS.iter().map(|&faces| stickers_of(size, faces)).collect(),
                    edges: edges.iter().map(|&faces| stickers_of(size, faces)).collect(),
                }
            };
            Size::all().map(derive).collect()
        });
        &BY_SIZE[size.get() - 2]
    }

    /// The corners, then the edges.
    pub(crate) fn all(&self) -> impl Iterator<Item = &[usize]> {
        let corners = self.corners.iter().map(|slot| &slot[..]);
        corners.chain(self.edges.iter().map(|slot| &slot[..]))
    }
}

/// The three sums that every turn keeps at zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laws {
    /// The total twist of the corners, in clockwise thirds of a turn.
    pub(crate) twist: u8,
    pub(crate) flipped: bool,
    /// Whether it takes an odd number of swaps to bring corners and edges home. Without edges, a
    /// quarter turn is an odd number itself, so this law does not bind.
    pub(crate) swapped: bool,
}

impl Laws {
    pub(crate) fn broken(self) -> impl Iterator<Item = FaultKind> {
        let laws = [
            (FaultKind::Twist, self.twist != 0),
            (FaultKind::Flip, self.flipped),
            (FaultKind::Parity, self.swapped),
        ];
        laws.into_iter().filter_map(|(kind, is_broken)| is_broken.then_some(kind))
    }

    pub(crate) fn hold(self) -> bool {
        self.broken().next().is_none()
    }
}

/// The content of every slot under one naming.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Survey {
    pub(crate) naming: Naming,
    /// The slots that show no real piece, or one of which earlier slots show all there are.
    pub(crate) misfits: usize,
    slots: &'static Slots,
    corners: [Seen; 8],
    /// An even size counts as having these at home.
    edges: [Seen; 12],
}

impl Survey {
    /// The most misfits that the pieces may have and still overrule the centres.
    const OVERRULING_MISFITS: usize = 2;

    pub(crate) fn new<S: Sticker>(size: Size, stickers: &[S], naming: Naming) -> Survey {
        let slots = Slots::of(size);
        let corners = array::from_fn(|slot| Seen::at(&slots.corners[slot], stickers, naming));
        let edges = array::from_fn(|slot| match slots.edges.get(slot) {
            Some(slot) => Seen::at(slot, stickers, naming),
            None => Seen::Piece(Cube::SOLVED.edges[slot]),
        });
        let misfits = misfits(&corners, Piece::home)
            + misfits(&edges, Piece::home)
            + big::count_misfits(size, stickers, naming);
        Survey { naming, misfits, slots, corners, edges }
    }

    /// A survey without misfits: by the centres on an odd size, and in any scheme on an even one.
    pub(crate) fn sound<S: Sticker>(size: Size, stickers: &[S]) -> Option<Survey> {
        let sound = |naming| Some(Survey::new(size, stickers, naming)).filter(|s| s.misfits == 0);
        // A corner or two rule out most schemes, at a fraction of the cost of a survey.
        let suits_corners = |&naming: &Naming| {
            let mut corners = Slots::of(size).corners.iter();
            corners.all(|slot| Seen::at(slot, stickers, naming) != Seen::Impossible)
        };
        if size.is_odd() {
            Naming::by_centers(size, stickers).filter(suits_corners).and_then(sound)
        } else {
            Naming::schemes().iter().copied().filter(suits_corners).find_map(sound)
        }
    }

    /// The survey that makes the most sense of a cube that may have any faults. The centres decide,
    /// unless they are missing or alike, or the other pieces clearly agree on another scheme.
    pub(crate) fn likeliest<S: Sticker>(size: Size, stickers: &[S]) -> Survey {
        if let Some(survey) = Survey::sound(size, stickers) {
            return survey;
        }
        let survey = |naming| Survey::new(size, stickers, naming);
        let centers = centers(size, stickers);
        let agreement = |scheme: Naming| scheme.holds().map(|hold| hold.agreement(centers)).max();
        let by_pieces = (Naming::schemes().iter().copied().map(survey))
            .min_by_key(|survey| (survey.misfits, Reverse(agreement(survey.naming))))
            .expect("there are schemes");
        let is_overruled = |by_centers: &Survey| {
            by_pieces.misfits <= Survey::OVERRULING_MISFITS
                && by_pieces.misfits + Survey::OVERRULING_MISFITS < by_centers.misfits
        };
        if let Some(by_centers) = Naming::by_centers(size, stickers).map(survey)
            && !is_overruled(&by_centers)
        {
            return by_centers;
        }
        // One mistyped centre settles the hold. Loose caps can go back in any hold, so take one
        // that needs no swap of pieces as well, and among equals the one that keeps most names.
        let rank = |survey: &Survey| {
            let agreement = survey.naming.agreement(centers);
            let swapped = survey.laws().is_some_and(|laws| laws.swapped);
            let names_kept = survey.naming.agreement(Face::ALL.map(Some));
            (agreement < 5, swapped, Reverse(agreement), Reverse(names_kept))
        };
        by_pieces.naming.holds().map(survey).min_by_key(rank).expect("there are holds")
    }

    /// The sums of the laws, which have a meaning only when every piece is there.
    pub(crate) fn laws(&self) -> Option<Laws> {
        let Cube { corners, edges } = self.pieces()?;
        Some(Laws {
            twist: total_orientation(&corners, 3),
            flipped: total_orientation(&edges, 2) != 0,
            swapped: !self.slots.edges.is_empty() && is_odd(&corners) != is_odd(&edges),
        })
    }

    /// Whether every piece is there and the laws hold.
    pub(crate) fn is_legal(&self) -> bool {
        self.laws().is_some_and(Laws::hold)
    }

    /// The pieces, if they are legal.
    pub(crate) fn cube(&self) -> Option<Cube> {
        self.pieces().filter(|_| self.is_legal())
    }

    fn pieces(&self) -> Option<Cube> {
        let mut cube = Cube::SOLVED;
        let pieces = cube.corners.iter_mut().chain(&mut cube.edges);
        for (piece, seen) in pieces.zip(self.corners.iter().chain(&self.edges)) {
            *piece = seen.piece()?;
        }
        (self.misfits == 0).then_some(cube)
    }

    /// A fault for each impossible piece, and one for each set of duplicates.
    pub(super) fn faulty_pieces(&self) -> Vec<Fault> {
        let mut faults = faulty(&self.corners, &self.slots.corners, Piece::home);
        faults.extend(faulty(&self.edges, &self.slots.edges, Piece::home));
        faults
    }
}
