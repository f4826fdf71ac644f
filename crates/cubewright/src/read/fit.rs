//! How well stickers fit a layout, whether or not they make a legal cube in it.

use std::collections::HashMap;

use super::partial::{Rules, fill};
use super::repair::{Cost, Mend, mends};
use crate::cube::geometry::Place;
use crate::cube::legality::{Naming, Survey, tally};
use crate::cube::{Face, Size, Stickers};

/// The stickers with their forced blanks filled in, if a legal cube fits them.
///
/// Beyond the 3x3, legal means that the counts add up and no corner or edge is impossible. That is
/// no proof, but it is enough to tell one layout from another.
pub(super) fn legal(size: Size, stickers: &[Option<Face>]) -> Option<Vec<Option<Face>>> {
    let survey = Survey::sound(size, stickers);
    let fits = if size > Size::THREE {
        misfits(size, stickers) == 0
    } else if stickers.contains(&None) {
        true
    } else {
        return survey.filter(Survey::is_legal).map(|_| stickers.to_vec());
    };
    fits.then(|| fill(size, stickers, Rules::Legal)).flatten()
}

/// The stickers, if none is blank.
pub(super) fn whole(stickers: &[Option<Face>]) -> Option<Stickers> {
    Stickers::new(stickers.iter().copied().collect::<Option<_>>()?).ok()
}

/// The best that can be made of illegal stickers in one layout.
pub(super) struct Fit {
    /// With any blanks filled in that the pieces force.
    pub(super) stickers: Vec<Option<Face>>,
    pub(super) mends: Vec<Mend>,
    /// `None` if the stickers are as good as random.
    pub(super) cost: Option<Cost>,
}

impl Fit {
    /// More than any slip that has a repair.
    const UNEXPLAINED: Cost = 32;
    const PER_MISFIT: Cost = 4;

    pub(super) fn new(size: Size, stickers: Vec<Option<Face>>) -> Fit {
        let filled = stickers.contains(&None).then(|| fill(size, &stickers, Rules::Assembled));
        let stickers = filled.flatten().unwrap_or(stickers);
        let mends = whole(&stickers).map_or_else(Vec::new, |whole| mends(&whole));
        // Random stickers spoil over half the pieces, of which a 2x2 has 8 and a 3x3 has 20.
        let misfits =
            Some(misfits(size, &stickers)).filter(|&misfits| misfits <= 3 * size.get() - 4);
        let unexplained = misfits.map(|misfits| Fit::UNEXPLAINED + Fit::PER_MISFIT * misfits);
        Fit { cost: mends.first().map(|mend| mend.cost).or(unexplained), stickers, mends }
    }
}

fn misfits(size: Size, stickers: &[Option<Face>]) -> usize {
    let survey = Survey::likeliest(size, stickers);
    let edges =
        if size > Size::THREE { impossible_edges(size, stickers, survey.naming) } else { 0 };
    survey.misfits + edges
}

/// How many pieces with two stickers show the same colour twice, or opposite colours.
fn impossible_edges(size: Size, stickers: &[Option<Face>], naming: Naming) -> usize {
    let mut pieces: HashMap<_, Vec<Option<Face>>> = HashMap::new();
    for (place, sticker) in Place::all(size).zip(stickers) {
        pieces.entry(place.position).or_default().push(sticker.map(|color| naming.face(color)));
    }
    let is_impossible = |piece: &&Vec<Option<Face>>| matches!(piece[..], [Some(a), Some(b)] if a.axis() == b.axis());
    pieces.values().filter(is_impossible).count()
}

/// The one colour that is short, if there is just one.
pub(super) fn short_color(size: Size, stickers: &[Option<Face>]) -> Option<Face> {
    let counts = tally(stickers);
    let mut short = Face::ALL.into_iter().filter(|color| counts[color.index()] < size.area());
    short.next().filter(|_| short.next().is_none())
}
