//! Faults in words that a beginner can act on.

use super::listing::Listing;
use super::palette::Palette;
use super::wording::{self, MOST_NAMED, capitalized, counted, list};
use crate::cube::legality::{Slots, Survey, center, centers, tally};
use crate::cube::{Face, Fault, FaultKind, Size};

/// A cube whose faults are to be explained.
pub(super) struct Subject<'a> {
    pub(super) size: Size,
    pub(super) stickers: &'a [Option<Face>],
    pub(super) palette: &'a Palette,
}

impl Subject<'_> {
    pub(super) fn explain(&self, fault: &Fault) -> String {
        let survey = Survey::likeliest(self.size, self.stickers);
        let edge = wording::edge_kind(self.size);
        capitalized(&match fault.kind() {
            FaultKind::StickerCount => format!("{}.", fault.kind().summary()),
            FaultKind::ColorCount => self.color_counts(),
            FaultKind::Centers if !self.is_fixed_center(fault.stickers()[0]) => {
                self.surplus_centers(fault.stickers())
            }
            FaultKind::Centers => self.centers(fault.stickers(), &survey),
            FaultKind::ImpossiblePiece => self.impossible(fault.stickers(), &survey),
            FaultKind::DuplicatePiece => self.duplicates(fault.stickers()),
            FaultKind::Twist => {
                "one corner is twisted, and no turning can solve that. The stickers \
                cannot show which corner it was, so a repair chooses one for you to twist by hand."
                    .to_owned()
            }
            FaultKind::Flip => format!(
                "one {edge} is flipped, and no turning can solve that. The stickers cannot show \
                which, so a repair chooses one for you to take out and put back the other way round."
            ),
            FaultKind::Parity => format!(
                "two pieces are swapped, and no turning can solve that. The stickers cannot show \
                which, so a repair chooses two {edge}s for you to take out and exchange."
            ),
        })
    }

    /// The colours that appear too often, and those that are short if there are no blanks.
    fn color_counts(&self) -> String {
        let (counts, area) = (tally(self.stickers), self.size.area());
        let is_whole = self.stickers.iter().all(Option::is_some);
        let wrong = Face::ALL.into_iter().zip(counts);
        let wrong = wrong.filter(|&(_, count)| count > area || count < area && is_whole);
        let times = |(color, count)| match count {
            0 => format!("{} is missing", self.palette.name(color)),
            1 => format!("{} appears once", self.palette.name(color)),
            _ => format!("{} appears {count} times", self.palette.name(color)),
        };
        format!("each colour should appear {area} times, but {}.", list(wrong.map(times)))
    }

    fn centers(&self, misplaced: &[usize], survey: &Survey) -> String {
        let belongs = survey.naming.colors();
        let describe = |&index: &usize| {
            let face = wording::side(self.size, index);
            let shown = wording::colors(self.size, &[index], self.stickers, self.palette);
            let wanted = self.palette.name(belongs[face.index()]);
            format!("the {} centre is {shown} where they call for {wanted}", face.name())
        };
        let places = list(misplaced.iter().map(describe));
        let advice = if self.has_distinct_centers() {
            " If the stickers are entered right, centre caps have been put back in the wrong \
             places, and no turning can solve that: prise them off and move them by hand."
        } else {
            " No two centres have the same colour."
        };
        format!("the centres do not suit the corners and edges: {places}.{advice}")
    }

    fn is_fixed_center(&self, index: usize) -> bool {
        self.size.is_odd() && index == center(self.size, wording::side(self.size, index))
    }

    fn surplus_centers(&self, alike: &[usize]) -> String {
        let color = wording::colors(self.size, &alike[..1], self.stickers, self.palette);
        let places = alike.iter().map(|&index| {
            let (row, column) = wording::row_and_column(self.size, index);
            format!("{} row {row} column {column}", wording::side(self.size, index).name())
        });
        format!(
            "a cube has four {color} centres of each kind, but {} of one kind are {color}: {}.",
            alike.len(),
            list(places)
        )
    }

    fn has_distinct_centers(&self) -> bool {
        let centers = centers(self.size, self.stickers);
        tally(&centers).iter().all(|&count| count <= 1)
    }

    fn impossible(&self, slot: &[usize], survey: &Survey) -> String {
        let colors: Vec<Face> = slot.iter().filter_map(|&index| self.stickers[index]).collect();
        let pairs = colors.iter().zip(colors.iter().cycle().skip(1));
        let home = |&color: &Face| survey.naming.face(color);
        let reason = match pairs.into_iter().find(|(a, b)| home(a).axis() == home(b).axis()) {
            Some((a, b)) if a == b => "no piece has the same colour twice".to_owned(),
            Some((&a, &b)) => {
                format!(
                    "{} and {} belong on opposite faces",
                    self.palette.name(a),
                    self.palette.name(b)
                )
            }
            None => "the real corner has them the other way round".to_owned(),
        };
        let shown = wording::colors(self.size, slot, self.stickers, self.palette);
        format!("{} shows {shown}, but {reason}.", wording::piece(self.size, slot))
    }

    fn duplicates(&self, stickers: &[usize]) -> String {
        if wording::wing(self.size, &stickers[..2]).is_some() {
            return format!(
                "{} show {} the same way round, but a cube has only one such piece. One of them \
                 may be flipped.",
                list(stickers.chunks(2).map(|slot| wording::piece(self.size, slot))),
                wording::colors(self.size, &stickers[..2], self.stickers, self.palette),
            );
        }
        let slots: Vec<&[usize]> =
            Slots::of(self.size).all().filter(|slot| stickers.contains(&slot[0])).collect();
        let (kind, size) = (wording::piece_kind(self.size, slots[0]), self.size);
        format!(
            "the {} {kind}s {} show {}, but a cube has only one such {kind}.",
            list(slots.iter().map(|slot| wording::place(size, slot))),
            if slots.len() == 2 { "both" } else { "all" },
            wording::colors(size, slots[0], self.stickers, self.palette),
        )
    }
}

/// The direction that undoes a total twist.
pub(super) fn untwist(twist: u8) -> &'static str {
    if twist == 1 { "anticlockwise" } else { "clockwise" }
}

/// What is wrong with the number of stickers, on the whole cube or on a labelled face, if anything.
pub(super) fn sticker_count(listing: &Listing) -> Option<String> {
    let (size, count) = (listing.size, listing.symbols.len());
    let verb = |count| if count == 1 { "is" } else { "are" };
    let total = match (size.stickers().abs_diff(count), count < size.stickers()) {
        (0, _) => None,
        (gap, true) => Some(format!("{} {} missing", counted(gap, "sticker"), verb(gap))),
        (gap, false) => Some(format!("there {} {} too many", verb(gap), counted(gap, "sticker"))),
    };
    let total =
        total.map(|gap| format!("{gap}: a {size} has {}, and this has {count}", size.stickers()));
    let uneven = uneven_faces(listing);
    let uneven = (!uneven.is_empty())
        .then(|| format!("each face has {} stickers, but {}", size.area(), list(uneven)));
    match (total, uneven) {
        (Some(total), Some(uneven)) => Some(format!("{total}. {}", capitalized(&uneven))),
        (total, uneven) => total.or(uneven.filter(|_| !listing.labels.is_empty())),
    }
}

/// A phrase for each labelled face, or each of six groups, that is not one whole face.
fn uneven_faces(listing: &Listing) -> Vec<String> {
    const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    let area = listing.size.area();
    if listing.labels.is_empty() {
        let groups = ORDINALS.iter().zip(&listing.groups).filter(|_| listing.groups.len() == 6);
        let uneven = groups.filter(|&(_, &count)| count != area);
        return uneven.map(|(nth, count)| format!("the {nth} group has {count}")).collect();
    }
    let complaint = |face: Face| {
        let mut given = listing.labels.iter().filter(|(label, _)| *label == face);
        let complaint = match (given.next(), given.next()) {
            (None, _) => "is not given".to_owned(),
            (Some(_), Some(_)) => "is given twice".to_owned(),
            (Some(&(_, count)), None) if count != area => format!("has {count}"),
            _ => return None,
        };
        Some(format!("the {} face {complaint}", face.name()))
    };
    Face::ALL.into_iter().filter_map(complaint).collect()
}

/// Symbols beyond the six colours, each with its index in a facelet string.
pub(super) fn strays(size: Size, strays: &[(usize, &str)]) -> String {
    let named = strays.iter().take(MOST_NAMED).map(|&(index, symbol)| {
        format!(
            "{} is `{}`",
            wording::sticker(size, index),
            String::from_iter(symbol.chars().take(20))
        )
    });
    let rest = strays.len().checked_sub(MOST_NAMED).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| format!("so on for {rest} more"));
    format!("A cube has six colours, but there are more: {}.", list(named.chain(rest)))
}
