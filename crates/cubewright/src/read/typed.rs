//! From a listing of symbols to a cube: which layout is meant, and what is wrong if none is legal.

use std::sync::Arc;

use super::diagnosis::{Cause, Diagnosis, Finding, Repair, Trouble, findings};
use super::fit::{self, Fit, whole};
use super::listing::Listing;
use super::palette::{Meaning, Palette};
use super::partial::MOST_BLANKS;
use super::reading::{self, Reading};
use super::repair::{self, Cost, Mend, Slip};
use super::text::BLANK;
use super::weigh::{self, Choice, MARGIN, leaders};
use super::wording::{self, MOST_NAMED, capitalized, list};
use super::{Layout, Partial, ReadError, Reader, explain};
use crate::cube::legality::{Naming, Survey, centers};
use crate::cube::{Face, FaultKind, Size, Stickers};
use crate::scheme::Scheme;

/// What it costs to assume a layout other than the expected one.
const OTHER_LAYOUT: Cost = 4;

/// What it costs to assume a cube with its colours in another order. Any layout is likelier.
const OTHER_COLORS: weigh::Cost = 12;

/// Stickers as they were typed.
pub(super) struct Typed<'a> {
    reader: &'a Reader,
    listing: Listing,
    size: Size,
    palette: Palette,
    /// In the order of the text. Blanks and strays have no colour.
    colors: Vec<Option<Face>>,
    /// The layouts to try. The first is the expected one.
    layouts: Vec<Layout>,
    /// The layout that face letters on the centres spell out.
    spelt: Option<Layout>,
}

impl Typed<'_> {
    pub(super) fn new(reader: &Reader, listing: Listing) -> Typed<'_> {
        let (size, palette) = (listing.size, Palette::of_listing(&listing, &reader.scheme));
        let colors: Vec<_> = listing.symbols.iter().map(|symbol| palette.face(symbol)).collect();
        // Face letters on the centres spell out the order of the faces.
        let has_letters = palette.meaning == Meaning::Faces && colors.len() == size.stickers();
        let spelt = has_letters.then(|| Naming::by_centers(size, &colors)).flatten();
        let spelt = spelt.map(|order| Layout::faces(order.colors()));
        let layouts = layouts(&listing, reader.layout, spelt);
        Typed { reader, listing, size, palette, colors, layouts, spelt }
    }

    /// The legal cube that was typed, or else what is wrong.
    pub(super) fn read(&self) -> Result<Reading, ReadError> {
        self.check_count()?;
        let blanks = self.listing.symbols.iter().filter(|symbol| *symbol == BLANK).count();
        if blanks > MOST_BLANKS {
            return Err(ReadError::TooManyBlanks(blanks));
        }
        let legal = self.legal_layout()?;
        if self.listing.symbols.iter().zip(&self.colors).any(|(s, c)| c.is_none() && s != BLANK) {
            return Err(self.diagnose_strays(legal).into());
        }
        let Some((layout, stickers)) = legal else { return self.diagnose() };
        let filled = whole(&stickers).ok_or_else(|| self.undecided(&stickers))?;
        Ok(self.reading(&filled, layout))
    }

    /// Whether some layout gives a legal cube. This spares the cost of a diagnosis.
    pub(super) fn fits_a_layout(&self) -> bool {
        self.listing.misfit == 0 && !matches!(self.legal_layout(), Ok(None))
    }

    /// The stickers with any number of blanks, legal or not.
    pub(super) fn partial(&self) -> Result<Partial, ReadError> {
        self.check_count()?;
        if !self.strays(Layout::URFDLB).is_empty() {
            return Err(self.diagnose_strays(None).into());
        }
        let layout = match self.read() {
            Ok(reading) => reading.layout(),
            Err(ReadError::Illegal(diagnosis)) => diagnosis.layout(),
            Err(error @ ReadError::Ambiguous(_)) if !self.colors.contains(&None) => {
                return Err(error);
            }
            Err(_) => None,
        };
        let stickers = self.arranged(layout.unwrap_or(self.layouts[0]));
        let naming = Naming::by_centers(self.size, &stickers).unwrap_or(Naming::IDENTITY);
        let colors = stickers.iter().map(|color| color.map(|color| naming.face(color))).collect();
        Ok(Partial::new(colors, self.palette.scheme(naming)).expect("the count is checked"))
    }

    fn arranged(&self, layout: Layout) -> Vec<Option<Face>> {
        layout.arrange(self.size, &self.colors)
    }

    /// The layout that gives a legal cube, and that cube with its forced blanks filled in.
    fn legal_layout(&self) -> Result<Option<Candidate>, ReadError> {
        if self.colors.iter().filter(|color| color.is_none()).count() > MOST_BLANKS {
            return Ok(None);
        }
        let mut legal: Vec<(weigh::Cost, Candidate)> = Vec::new();
        for &layout in &self.layouts {
            let prior = self.prior(layout);
            if legal.iter().all(|&(cost, _)| prior < cost + MARGIN)
                && let Some(stickers) = fit::legal(self.size, &self.arranged(layout))
            {
                let cost = prior + if self.has_usual_colors(&stickers) { 0 } else { OTHER_COLORS };
                legal.push((cost, (layout, stickers)));
            }
        }
        let mut legal = Vec::from_iter(leaders(legal).into_iter().map(|(_, candidate)| candidate));
        let is_solved = |(_, stickers): &Candidate| whole(stickers).is_some_and(|s| s.is_solved());
        if let Some(solved) = legal.iter().position(is_solved) {
            return Ok(Some(legal.swap_remove(solved)));
        }
        let choice = |(layout, stickers): &Candidate| {
            let reading = whole(stickers).map(|stickers| self.reading(&stickers, *layout));
            Choice::new(layout.in_words(), format!("add --layout {layout}"), reading)
        };
        if legal.len() > 1 {
            weigh::decide(legal.iter().map(choice).collect())?;
        }
        Ok(legal.into_iter().next())
    }

    /// The cost of a layout before its stickers are looked at. It rises along the list.
    fn prior(&self, layout: Layout) -> weigh::Cost {
        match layout {
            _ if layout == self.layouts[0] => 0,
            _ if Some(layout) == self.spelt => 4,
            _ => 8,
        }
    }

    /// Whether legal stickers are those of a cube in the user's scheme, held any way, as far as their
    /// symbols can show. In the wrong layout, a nearly solved cube is often legal with other colours.
    fn has_usual_colors(&self, stickers: &[Option<Face>]) -> bool {
        self.palette.meaning == Meaning::Arbitrary
            || Survey::likeliest(self.size, stickers).naming.keeps_scheme()
    }

    fn reading(&self, stickers: &Stickers, layout: Layout) -> Reading {
        Reading::renamed(stickers, &self.palette, layout).with_notes(self.notes(stickers, layout))
    }

    /// Remarks on a layout that was worked out, and on blanks that were filled in.
    fn notes(&self, stickers: &Stickers, layout: Layout) -> Vec<String> {
        let is_plain_net = self.listing.net.is_some() && layout == Layout::NET;
        let is_guess =
            layout != self.layouts[0] || self.listing.net.is_some() && self.layouts.len() > 1;
        let guessed = (is_guess && !is_plain_net).then(|| {
            let hold = match centers(self.size, stickers.colors()) {
                [Some(top), _, Some(front), ..] => {
                    let [top, front] = [top, front].map(|color| self.palette.name(color));
                    format!(", so the top is {top} and the front is {front}")
                }
                _ => String::new(),
            };
            format!("read {}{hold}", layout.in_words())
        });
        let places = layout.places(self.size).into_iter().zip(&self.listing.symbols);
        let blanks = places.filter(|(_, symbol)| *symbol == BLANK);
        let each: Vec<String> = blanks.map(|(index, _)| self.color_at(stickers, index)).collect();
        let filled = match each.len() {
            0 => None,
            1..=MOST_NAMED => Some(format!("filled in the `?`: {}", list(each))),
            count => Some(format!("filled in the {count} `?` in the only way that fits")),
        };
        guessed.into_iter().chain(filled).collect()
    }

    fn color_at(&self, stickers: &Stickers, index: usize) -> String {
        format!("{} is {}", wording::sticker(self.size, index), self.palette.name(stickers[index]))
    }

    fn undecided(&self, stickers: &[Option<Face>]) -> ReadError {
        let blanks = (0..stickers.len()).filter(|&index| stickers[index].is_none());
        ReadError::Undecided(list(blanks.map(|index| wording::sticker(self.size, index))))
    }

    /// The layout that has the cheapest explanation for illegal stickers.
    fn best_fit(&self) -> (Layout, Fit) {
        let mut best = (self.layouts[0], Fit::new(self.size, self.arranged(self.layouts[0])));
        let mut lowest = best.1.cost.unwrap_or(Cost::MAX);
        for &layout in &self.layouts[1..] {
            if lowest <= OTHER_LAYOUT + repair::CHEAPEST {
                break;
            }
            let fit = Fit::new(self.size, self.arranged(layout));
            if let Some(cost) = fit.cost.map(|cost| cost + OTHER_LAYOUT).filter(|&c| c < lowest) {
                (best, lowest) = ((layout, fit), cost);
            }
        }
        best
    }

    /// The error for stickers that fit no layout.
    fn diagnose(&self) -> Result<Reading, ReadError> {
        let (layout, Fit { stickers, mends, .. }) = self.best_fit();
        let Some(faulty) = whole(&stickers) else {
            let faults = findings(self.size, &stickers, &self.palette);
            return Err(match faults.is_empty() {
                true => ReadError::NothingFits,
                false => Diagnosis::from(self.trouble(Some(layout), faults, Vec::new())).into(),
            });
        };
        if faulty.validate().is_ok() {
            return Ok(self.reading(&faulty, layout));
        }
        let naming = reading::naming(&faulty);
        let trouble =
            examine(&faulty, &mends, &self.palette, |mended| self.reading(mended, layout));
        Err(Diagnosis::from(Trouble {
            layout: Some(layout),
            stickers: Some(naming.rename(&faulty)),
            scheme: self.palette.scheme(naming),
            notes: self.notes(&faulty, layout),
            ..trouble
        })
        .into())
    }

    /// The symbols that are none of the six colours, each with its index in a facelet string.
    fn strays(&self, layout: Layout) -> Vec<(usize, &str)> {
        let typed = layout.places(self.size).into_iter().zip(&self.listing.typed).zip(&self.colors);
        let strays = typed.filter(|((_, symbol), color)| *symbol != BLANK && color.is_none());
        strays.map(|((index, symbol), _)| (index, &**symbol)).collect()
    }

    /// Strays are filled in like blanks, but only as a repair.
    fn diagnose_strays(&self, legal: Option<Candidate>) -> Diagnosis {
        let layout = legal.as_ref().map_or(self.layouts[0], |(layout, _)| *layout);
        let strays = self.strays(layout);
        let indices: Vec<usize> = strays.iter().map(|&(index, _)| index).collect();
        let repair = legal.and_then(|(_, stickers)| whole(&stickers)).map(|stickers| {
            let each = indices.iter().map(|&index| self.color_at(&stickers, index));
            let description = format!("{}.", capitalized(&list(each)));
            Repair {
                description,
                reading: self.reading(&stickers, layout),
                stickers: indices.clone(),
            }
        });
        let message = explain::strays(self.size, &strays);
        let mut faults = vec![Finding { kind: FaultKind::ColorCount, message, stickers: indices }];
        if repair.is_none() && strays.len() <= MOST_BLANKS {
            faults.extend(findings(self.size, &self.arranged(layout), &self.palette));
        }
        self.trouble(Some(layout), faults, Vec::from_iter(repair)).into()
    }

    fn check_count(&self) -> Result<(), ReadError> {
        let Some(mut verdict) = explain::sticker_count(&self.listing) else { return Ok(()) };
        verdict.extend(self.reader.moves_hint.iter().map(|hint| format!(". {hint}")));
        let message = format!("{}.", capitalized(&verdict));
        let fault = Finding { kind: FaultKind::StickerCount, message, stickers: Vec::new() };
        let trouble = self.trouble(None, vec![fault], self.recounts());
        Err(Diagnosis::from(trouble).with_verdict(verdict).into())
    }

    /// The legal cubes that one more sticker gives, or one fewer, in the first layout that has any.
    fn recounts(&self) -> Vec<Repair> {
        let (size, typed) = (self.size, &self.colors);
        if typed.len().abs_diff(size.stickers()) != 1 {
            return Vec::new();
        }
        let recount = |layout: Layout, at: usize| {
            let mut colors = typed.clone();
            let description = if typed.len() < size.stickers() {
                let color = fit::short_color(size, typed)?;
                colors.insert(at, Some(color));
                format!("{} was left out as sticker {}.", self.palette.name(color), at + 1)
            } else {
                colors.remove(at);
                format!("sticker {}, `{}`, is one too many.", at + 1, self.listing.typed[at])
            };
            let arranged = layout.arrange(size, &colors);
            let stickers = whole(&arranged).filter(|_| fit::legal(size, &arranged).is_some())?;
            let reading = self.reading(&stickers, layout);
            Some(Repair { description: capitalized(&description), reading, stickers: Vec::new() })
        };
        let in_layout = |&layout: &Layout| {
            let places = 0..typed.len().max(size.stickers());
            let mut repairs: Vec<Repair> = places.filter_map(|at| recount(layout, at)).collect();
            repairs.dedup_by(|one, other| one.reading == other.reading);
            repairs.truncate(repair::MOST_REPAIRS);
            Some(repairs).filter(|repairs| !repairs.is_empty())
        };
        self.layouts.iter().find_map(in_layout).unwrap_or_default()
    }

    /// Trouble that leaves no whole cube to show.
    fn trouble(
        &self,
        layout: Option<Layout>,
        faults: Vec<Finding>,
        repairs: Vec<Repair>,
    ) -> Trouble {
        let (size, scheme) = (self.size, self.palette.scheme(Naming::IDENTITY));
        Trouble {
            size,
            layout,
            stickers: None,
            scheme,
            cause: Cause::Typing,
            faults,
            repairs,
            notes: Vec::new(),
        }
    }
}

/// The layouts to try: the one that the text or the user sets, or else the usual one and its rivals.
fn layouts(listing: &Listing, given: Option<Layout>, spelt: Option<Layout>) -> Vec<Layout> {
    let (expected, others): (Layout, &[Layout]) =
        match (listing.labelled_layout(), given, listing.net) {
            (Some(labelled), ..) => return vec![labelled],
            (None, Some(given), net) if net.is_none() || given.is_net() => return vec![given],
            (None, _, Some(net)) => (net, &[Layout::NET]),
            _ => (Layout::URFDLB, &Layout::COMMON),
        };
    let spelt = spelt.filter(|&spelt| listing.net.is_none() && spelt != expected);
    let others = others.iter().filter(|&&other| other != expected && Some(other) != spelt);
    [expected].into_iter().chain(spelt).chain(others.copied()).collect()
}

/// A layout, and the stickers as arranged by it.
type Candidate = (Layout, Vec<Option<Face>>);

/// Checks stickers that were painted or scanned. No other layout is tried, and the stickers and
/// their repairs keep the names that they have in `scheme`, wherever the centres are.
pub fn diagnose(stickers: &Stickers, scheme: &Scheme) -> Diagnosis {
    let shared = Arc::new(scheme.clone());
    let reading =
        |cube: &Stickers| Reading::new(cube.clone(), shared.clone(), Some(Layout::URFDLB));
    if stickers.validate().is_ok() {
        return Diagnosis::from(&reading(stickers));
    }
    examine(stickers, &repair::mends(stickers), &Palette::of_scheme(scheme), reading).into()
}

/// The faults of illegal stickers, and their mends as repairs.
fn examine(
    faulty: &Stickers,
    mends: &[Mend],
    palette: &Palette,
    reading: impl Fn(&Stickers) -> Reading,
) -> Trouble {
    let repairs = mends.iter().map(|mend| {
        let (mended, description) = mend.carry_out(faulty, palette);
        Repair {
            description,
            stickers: repair::changes(faulty, &mended),
            reading: reading(&mended),
        }
    });
    let stickers: Vec<Option<Face>> = faulty.colors().iter().copied().map(Some).collect();
    let is_real = |mend: &Mend| matches!(mend.slip, None | Some(Slip::Caps(_)));
    Trouble {
        size: faulty.size(),
        layout: Some(Layout::URFDLB),
        stickers: Some(faulty.clone()),
        scheme: palette.scheme(Naming::IDENTITY),
        cause: if mends.first().is_some_and(is_real) { Cause::Cube } else { Cause::Typing },
        faults: findings(faulty.size(), &stickers, palette),
        repairs: repairs.collect(),
        notes: Vec::new(),
    }
}
