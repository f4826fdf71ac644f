//! A cube as the learner holds it: its pieces, and the color that belongs to each face.
//!
//! A 2x2 is a 3x3 whose edges nobody looks at. It has no centers, so any one of its corners may be
//! taken as solved, and that decides the color of each face.

use std::sync::LazyLock;

use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Illegal, Layers, Move, Sequence, Size, Stickers, rotations};
use crate::solve::goal::Slot;

/// A piece, known by its colors in sorted order, which no turning or holding changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Colors(pub(super) Vec<Face>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) size: Size,
    pub(super) cube: Cube,
    colors: [Face; 6],
}

impl Position {
    /// The ways to see some stickers: one for a 3x3, and one for each corner of a 2x2.
    pub(super) fn all(stickers: &Stickers) -> Result<Vec<Position>, Illegal> {
        let size = stickers.size();
        if size != Size::TWO {
            let cube = Cube::try_from(stickers)?;
            return Ok(vec![Position { size, cube, colors: stickers.centers() }]);
        }
        stickers.validate()?;
        Ok(Slot::corners().map(|anchor| Position::anchored(stickers, anchor)).collect())
    }

    /// A legal 2x2 with one corner taken as solved.
    fn anchored(stickers: &Stickers, anchor: Slot) -> Position {
        let color = |slot: Slot, face| stickers[slot.sticker(Size::TWO, face)];
        let has = |slot: Slot, own| slot.faces().iter().any(|&face| color(slot, face) == own);
        let opposite = |own| {
            let never_meets =
                |&other: &Face| !Slot::corners().any(|s| has(s, own) && has(s, other));
            Face::ALL.into_iter().find(never_meets).expect("a legal cube has opposite colours")
        };
        let colors = Face::ALL.map(|face| match anchor.faces().contains(&face) {
            true => color(anchor, face),
            false => opposite(color(anchor, face.opposite())),
        });
        let home = |own| Face::ALL[colors.iter().take_while(|&&other| other != own).count()];
        let mut cube = Cube::SOLVED;
        for slot in Slot::corners() {
            let piece = slot.showing(|face| home(color(slot, face)));
            slot.put(&mut cube, piece.expect("a legal cube has real pieces"));
        }
        Position { size: Size::TWO, cube, colors }
    }

    /// The color that belongs to a face.
    pub(super) fn color(&self, face: Face) -> Face {
        self.colors[face.index()]
    }

    /// This position after moves that leave the centers where they are.
    pub(super) fn after(&self, effect: Cube) -> Position {
        Position { cube: self.cube * effect, ..*self }
    }

    /// This position after a rotation of the whole cube.
    pub(super) fn rotated(&self, rotation: Symmetry) -> Position {
        let mut colors = self.colors;
        for face in Face::ALL {
            colors[rotation.face(face).index()] = self.color(face);
        }
        Position { size: self.size, cube: rotation.cube(&self.cube), colors }
    }

    /// This position held in each of the 24 ways, with the rotations that lead there, fewest first.
    pub(super) fn holds(self) -> impl Iterator<Item = (&'static Sequence, Position)> {
        static SYMMETRIES: LazyLock<Vec<Symmetry>> =
            LazyLock::new(|| rotations().iter().map(|moves| symmetry_of(moves)).collect());
        rotations().iter().zip(SYMMETRIES.iter().map(move |&symmetry| self.rotated(symmetry)))
    }

    /// The slots that this size of cube has.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(|slot| slot.is_corner() || self.size != Size::TWO)
    }

    /// The piece that belongs in a slot.
    pub(super) fn piece_for(&self, home: Slot) -> Colors {
        let mut colors: Vec<Face> = home.faces().iter().map(|&face| self.color(face)).collect();
        colors.sort();
        Colors(colors)
    }

    /// The piece that is in a slot.
    pub(super) fn piece_at(&self, slot: Slot) -> Colors {
        self.piece_for(slot.home_of(slot.content(&self.cube)))
    }

    /// Where a piece belongs.
    pub(super) fn home_of(&self, piece: &Colors) -> Slot {
        let faces = Face::ALL.into_iter().filter(|&face| piece.0.contains(&self.color(face)));
        Slot::between(&faces.collect::<Vec<_>>())
    }

    /// Where a piece is.
    pub(super) fn slot_of(&self, piece: &Colors) -> Slot {
        let home = self.home_of(piece);
        let holds_it = |slot: &Slot| slot.home_of(slot.content(&self.cube)) == home;
        Slot::all().find(holds_it).expect("every piece is somewhere")
    }

    /// Each face of a slot, with the color on it.
    pub(super) fn shown(&self, slot: Slot) -> impl Iterator<Item = (Face, Face)> {
        slot.shown(slot.content(&self.cube)).map(|(face, home)| (face, self.color(home)))
    }

    /// The face on which a slot shows a color.
    pub(super) fn facing(&self, slot: Slot, color: Face) -> Option<Face> {
        self.shown(slot).find_map(|(face, shown)| (shown == color).then_some(face))
    }

    /// The same cube, held the same way, once it is solved.
    pub(super) fn solved(&self) -> Position {
        Position { cube: Cube::SOLVED, ..*self }
    }

    /// A corner in the bottom layer by which to hold a 2x2: a solved one, and in front if possible.
    pub(super) fn landmark(&self) -> Colors {
        let bottom = Slot::list("DFL DFR DBL DBR");
        self.piece_at(*bottom.iter().find(|&&slot| self.is_solved(slot)).unwrap_or(&bottom[0]))
    }

    pub(super) fn is_solved(&self, slot: Slot) -> bool {
        slot.content(&self.cube) == slot.content(&Cube::SOLVED)
    }
}

/// Some quarter turns of the whole cube about the top, as a move.
pub(super) fn spin_move(amount: u8) -> Move {
    Move::new(Face::U, Layers::All, amount.into())
}

/// The same as a symmetry.
pub(super) fn spin(amount: u8) -> Symmetry {
    static SPINS: LazyLock<[Symmetry; 4]> =
        LazyLock::new(|| [0, 1, 2, 3].map(|amount| symmetry_of(&[spin_move(amount)])));
    SPINS[usize::from(amount)]
}

fn symmetry_of(rotations: &[Move]) -> Symmetry {
    let carried = |face| rotations.iter().fold(face, |face, step| step.carries(face));
    let agrees = |symmetry: &Symmetry| Face::ALL.iter().all(|&f| symmetry.face(f) == carried(f));
    Symmetry::all().find(agrees).expect("a rotation is a symmetry")
}
