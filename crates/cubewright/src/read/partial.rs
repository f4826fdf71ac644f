//! A cube with some stickers blank, and the colours that those must have.
//!
//! Corners and edges are placed slot by slot. All that the later slots need to know of the earlier
//! ones is which pieces they used and their sums of twist and swaps: at most 2^12 * 4 states. So
//! remembering which states lead to a whole cube finds every colour that a blank can have, without
//! listing the cubes themselves. The wings and centres of a big cube obey no such law, and are
//! narrowed down to those that their orbits still lack.

use super::diagnosis::{self, Finding};
use super::palette::Palette;
use crate::cube::legality::{Naming, Slots, center, centers, tally};
use crate::cube::orbits::{CenterOrbit, Orbits, SLOTS, WINGS, WingOrbit};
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
    /// An odd size that lacks fixed centres is left as it is until at most 12 stickers are blank.
    /// The wings of a big cube are filled in by elimination, which can leave a forced one blank.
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
    let centers = centers(size, given);
    let namings: Vec<Naming> = if size.is_odd() {
        let known = centers.iter().flatten().count();
        Naming::all().iter().copied().filter(|naming| naming.agreement(centers) == known).collect()
    } else {
        Naming::schemes().to_vec()
    };
    let blanks = given.iter().filter(|color| color.is_none()).count();
    if size.is_odd() && namings.len() > 1 && blanks > MOST_BLANKS {
        return Some(given.to_vec());
    }
    let mut choices = vec![0; given.len()];
    for naming in namings {
        for odd in [false, true] {
            gather(size, given, naming, (rules == Rules::Legal).then_some(odd), &mut choices);
        }
    }
    for orbit in &Orbits::of(size).centers {
        choose_centers(orbit, given, &mut choices)?;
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
    if size.is_odd() {
        if !Placing::new(&EDGES, &slots.edges, given, colors, odd).run(&mut found) {
            return;
        }
        for face in Face::ALL {
            found[center(size, face)] = 1 << colors[face.index()].index();
        }
    }
    if Orbits::of(size).wings.iter().all(|orbit| choose_wings(orbit, given, colors, &mut found)) {
        choices.iter_mut().zip(found).for_each(|(choices, found)| *choices |= found);
    }
}

/// Gives each blank centre the colours that its orbit is short of. `None` if it has too many of one.
fn choose_centers(
    orbit: &CenterOrbit,
    given: &[Option<Face>],
    choices: &mut [Choices],
) -> Option<()> {
    let counts = tally(&orbit.slots.map(|index| given[index]));
    let mut short = 0;
    for (color, count) in counts.into_iter().enumerate() {
        short |= Choices::from((SLOTS / 6).checked_sub(count)? > 0) << color;
    }
    for index in orbit.slots {
        choices[index] = given[index].map_or(short, |color| 1 << color.index());
    }
    Some(())
}

/// Adds the colours of the wings that each slot can hold, and says whether every slot has one.
fn choose_wings(
    orbit: &WingOrbit,
    given: &[Option<Face>],
    colors: [Face; 6],
    choices: &mut [Choices],
) -> bool {
    let wings = WINGS.map(|faces| faces.map(|face| colors[face.index()]));
    let mut options = orbit.slots.map(|slot| {
        let agrees = |wing: &[Face; 2]| (0..2).all(|n| given[slot[n]].is_none_or(|c| c == wing[n]));
        Vec::from_iter(wings.into_iter().filter(agrees))
    });
    // A slot with one option takes that wing from all the others.
    let mut open = Vec::from_iter(0..SLOTS);
    while let Some(next) = open.iter().position(|&slot| options[slot].len() == 1) {
        let taken = options[open.swap_remove(next)][0];
        open.iter().for_each(|&slot| options[slot].retain(|&wing| wing != taken));
    }
    for (slot, options) in orbit.slots.iter().zip(&options) {
        for (&index, color) in options.iter().flat_map(|wing| slot.iter().zip(wing)) {
            choices[index] |= 1 << color.index();
        }
    }
    options.iter().all(|options| !options.is_empty())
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
