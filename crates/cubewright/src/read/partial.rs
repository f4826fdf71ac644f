//! A cube with some stickers blank, and the colours that those must have.
//!
//! Corners and edges are placed slot by slot. All that the later slots need to know of the earlier
//! ones is which pieces they used and their sums of twist and swaps: at most 2^12 * 4 states. So
//! remembering which states lead to a whole cube finds every colour that a blank can have, without
//! listing the cubes themselves.

use super::diagnosis::{self, Finding};
use super::palette::Palette;
use crate::cube::legality::{Naming, Slots, center, centers, tally};
use crate::cube::slots::{CORNERS, EDGES};
use crate::cube::{Face, FaceletError, Size};
use crate::scheme::Scheme;

/// The most blanks that a typed cube may have. It is enough for a whole face and a few more.
pub(super) const MOST_BLANKS: usize = 12;

/// A cube of which some stickers are blank: one that is partly painted, or a goal.
///
/// ```
/// use cubewright::cube::Face;
/// use cubewright::read::Reader;
///
/// let text = "??UUUUUUU RRRRRRRRR FFFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB";
/// let partial = Reader::new().read_partial(text)?;
/// assert_eq!(partial.colors()[0], None);
/// assert_eq!(partial.filled().unwrap().colors()[0], Some(Face::U));
/// # Ok::<(), cubewright::read::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partial {
    size: Size,
    colors: Vec<Option<Face>>,
    scheme: Scheme,
}

impl Partial {
    /// The cube with these colours of a scheme, in the order of a facelet string.
    pub fn new(colors: Vec<Option<Face>>, scheme: Scheme) -> Result<Partial, FaceletError> {
        let size = Size::with_stickers(colors.len()).ok_or(FaceletError::Count(colors.len()))?;
        Ok(Partial { size, colors, scheme })
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colours in the order of a facelet string, with `None` for a blank.
    pub fn colors(&self) -> &[Option<Face>] {
        &self.colors
    }

    /// What the colours look like.
    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// This cube with each blank filled in that has the same colour on every legal cube that fits.
    /// `None` if no legal cube fits.
    ///
    /// A 3x3 that lacks centres is left as it is until at most 12 stickers are blank. A larger cube
    /// is filled in only when just one colour is short.
    pub fn filled(&self) -> Option<Partial> {
        let colors = fill(self.size, &self.colors, Rules::Legal)?;
        Some(Partial { colors, ..self.clone() })
    }

    /// The faults that show already, whatever the blanks turn out to be.
    pub fn faults(&self) -> Vec<Finding> {
        diagnosis::findings(self.size, &self.colors, &Palette::of_scheme(&self.scheme))
    }
}

/// The cubes with which blanks may be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    Legal,
    /// Any that the pieces can be put together into.
    Assembled,
}

/// The colours that a sticker can have, one bit each.
type Choices = u8;

/// The stickers with every forced blank filled in, or `None` if no cube fits them.
pub(super) fn fill(size: Size, given: &[Option<Face>], rules: Rules) -> Option<Vec<Option<Face>>> {
    let counts = tally(given);
    if counts.iter().any(|&count| count > size.area()) {
        return None;
    }
    if size > Size::THREE {
        let short = (0..6).filter(|&color| counts[color] < size.area()).map(|color| 1 << color);
        let forced = only(short.sum());
        return Some(given.iter().map(|color| color.or(forced)).collect());
    }
    let centers = centers(size, given);
    let namings: Vec<Naming> = if size == Size::TWO {
        Naming::schemes().to_vec()
    } else {
        let known = centers.iter().flatten().count();
        Naming::all().iter().copied().filter(|naming| naming.agreement(centers) == known).collect()
    };
    let blanks = given.iter().filter(|color| color.is_none()).count();
    if size == Size::THREE && namings.len() > 1 && blanks > MOST_BLANKS {
        return Some(given.to_vec());
    }
    let mut choices = vec![0; given.len()];
    for naming in namings {
        for odd in [false, true] {
            gather(size, given, naming, (rules == Rules::Legal).then_some(odd), &mut choices);
        }
    }
    (choices[0] != 0).then(|| choices.into_iter().map(only).collect())
}

/// The colour, if there is just one to choose from.
fn only(choices: Choices) -> Option<Face> {
    Face::ALL.into_iter().find(|color| choices == 1 << color.index())
}

/// Adds the colours of the cubes that fit under one naming, and whose corners and edges both have
/// this parity. Without a parity, no law binds.
fn gather(
    size: Size,
    given: &[Option<Face>],
    naming: Naming,
    odd: Option<bool>,
    choices: &mut [Choices],
) {
    let (slots, colors) = (Slots::of(size), naming.colors());
    let mut found = vec![0; given.len()];
    if !Placing::new(&CORNERS, &slots.corners, given, colors, odd).run(&mut found) {
        return;
    }
    if size == Size::THREE {
        if !Placing::new(&EDGES, &slots.edges, given, colors, odd).run(&mut found) {
            return;
        }
        for face in Face::ALL {
            found[center(size, face)] = 1 << colors[face.index()].index();
        }
    }
    choices.iter_mut().zip(found).for_each(|(choices, found)| *choices |= found);
}

/// The search over corners or over edges.
struct Placing<'a, const SIDES: usize> {
    slots: &'a [[usize; SIDES]],
    /// For each slot, the pieces that agree with its stickers.
    options: Vec<Vec<Placement<SIDES>>>,
    odd: Option<bool>,
    /// For each state that has been met, whether it leads to a whole cube.
    completes: Vec<Option<bool>>,
}

#[derive(Clone, Copy)]
struct Placement<const SIDES: usize> {
    piece: usize,
    turn: usize,
    shown: [Face; SIDES],
}

impl<'a, const SIDES: usize> Placing<'a, SIDES> {
    fn new(
        pieces: &[[Face; SIDES]],
        slots: &'a [[usize; SIDES]],
        given: &[Option<Face>],
        colors: [Face; 6],
        odd: Option<bool>,
    ) -> Self {
        let placements = (0..pieces.len() * SIDES).map(|number| {
            let (piece, turn) = (number / SIDES, number % SIDES);
            let mut shown = pieces[piece].map(|face| colors[face.index()]);
            shown.rotate_right(turn);
            Placement { piece, turn, shown }
        });
        let options = slots.iter().map(|slot| {
            let agrees = |placement: &Placement<SIDES>| {
                (0..SIDES).all(|side| given[slot[side]].is_none_or(|c| c == placement.shown[side]))
            };
            placements.clone().filter(agrees).collect()
        });
        let completes = vec![None; (2 * SIDES) << pieces.len()];
        Placing { slots, options: options.collect(), odd, completes }
    }

    /// Adds the colours of every arrangement that fits, and says whether there is one.
    fn run(mut self, choices: &mut [Choices]) -> bool {
        self.place(0, 0, false, choices)
    }

    fn place(&mut self, used: usize, turns: usize, odd: bool, choices: &mut [Choices]) -> bool {
        let slot = used.count_ones() as usize;
        if slot == self.slots.len() {
            return self.odd.is_none_or(|wanted| turns == 0 && odd == wanted);
        }
        let state = (used * SIDES + turns) * 2 + usize::from(odd);
        if let Some(completes) = self.completes[state] {
            return completes;
        }
        let mut completes = false;
        for option in 0..self.options[slot].len() {
            let Placement { piece, turn, shown } = self.options[slot][option];
            // Each higher piece in an earlier slot makes one inversion.
            let odd = odd != ((used >> piece).count_ones() % 2 == 1);
            if used >> piece & 1 == 0
                && self.place(used | 1 << piece, (turns + turn) % SIDES, odd, choices)
            {
                completes = true;
                for (index, color) in self.slots[slot].into_iter().zip(shown) {
                    choices[index] |= 1 << color.index();
                }
            }
        }
        self.completes[state] = Some(completes);
        completes
    }
}
