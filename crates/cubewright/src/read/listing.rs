//! Finds the stickers in a text: which words are labels or titles, and which symbols are colours.
//!
//! Nothing marks these apart. `U:` may be a label or a sticker before a separator, and `rot` three
//! stickers or one. So the text is split in each of a few ways, and the split wins that comes
//! closest to having six colours equally often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Layout;
use super::text::{self, BLANK, Word, face_named};
use crate::cube::{Face, Size};

/// The stickers of a text, in the order in which it lists them.
#[derive(Debug)]
pub(super) struct Listing {
    /// Each sticker's symbol, in capitals unless its case matters.
    pub(super) symbols: Vec<String>,
    /// Each sticker's symbol as it was typed.
    pub(super) typed: Vec<String>,
    /// The commonest symbols, six at most. Any others are strays.
    pub(super) colors: Vec<String>,
    /// The size that was asked for, or else the nearest.
    pub(super) size: Size,
    /// How many stickers are missing, surplus or stray.
    pub(super) misfit: usize,
    /// Each label, and how many stickers follow it.
    pub(super) labels: Vec<(Face, usize)>,
    /// How many stickers are on each line, or in each word if there is only one line.
    pub(super) groups: Vec<usize>,
    /// The net that the lines draw.
    pub(super) net: Option<Layout>,
}

/// Where to look for labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Labels {
    BeforeColons,
    /// Words before colons are no labels, and no stickers either, as in `W: WWG…`.
    Captions,
    OnTheirOwnLines,
    FirstOnLines,
    Nowhere,
}

/// How many stickers a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Words {
    /// One for each character, or for each English name of a colour or a face.
    Symbols,
    /// One, as with colours in another language.
    Whole,
    /// One, its capital. In the detailed net, small letters add the other colours of the piece.
    Initials,
}

#[derive(Clone, Copy, Debug)]
struct Symbol<'t> {
    text: &'t str,
    column: usize,
}

/// A line, or the part of one from a label on.
#[derive(Debug, Default)]
struct Row<'t> {
    label: Option<Face>,
    symbols: Vec<Symbol<'t>>,
    word_lengths: Vec<usize>,
    /// Whether the one symbol stands for a whole face, as in "Top: all white".
    is_solid: bool,
}

impl Listing {
    /// Finds the stickers in a cleaned text.
    pub(super) fn new(text: &str, size: Option<Size>) -> Listing {
        let lines = text.lines().map(|line| text::words(text::unnumbered(line)));
        let mut lines: Vec<Vec<Word>> = lines.filter(|words| !words.is_empty()).collect();
        if let [only] = &mut lines[..] {
            mark_labels(only);
        }
        let has_colons = lines.iter().flatten().any(|word| word.ends_caption);
        let places = [
            (Labels::BeforeColons, has_colons),
            (Labels::Captions, has_colons),
            (Labels::OnTheirOwnLines, lines.len() >= 12),
            (Labels::FirstOnLines, lines.len() >= 6),
            (Labels::Nowhere, true),
        ];
        let mut splits = Vec::new();
        for (labels, _) in places.into_iter().filter(|&(_, is_possible)| is_possible) {
            let listing = Listing::with_labels(&lines, labels, size);
            let is_labelled = listing.labelled_layout().is_some();
            match labels {
                // Colons between stickers would make many more labels than there are faces.
                Labels::BeforeColons if (4..=7).contains(&listing.labels.len()) => return listing,
                Labels::BeforeColons => {}
                Labels::OnTheirOwnLines | Labels::FirstOnLines if !is_labelled => {}
                _ => splits.push(listing),
            }
        }
        splits.into_iter().min_by_key(|listing| listing.misfit).expect("no labels is a split")
    }

    fn with_labels(lines: &[Vec<Word>], labels: Labels, size: Option<Size>) -> Listing {
        let split = |words| Listing::of_rows(rows(lines, labels, words), size);
        let all = || lines.iter().flatten().map(|word| word.text);
        let is_detailed = all().all(|word| word.chars().skip(1).all(char::is_lowercase))
            && !all().any(|word| word.starts_with(char::is_lowercase) || word.chars().count() > 3);
        let by_symbols = split(Words::Symbols);
        if by_symbols.misfit == 0 || all().count() < text::FEWEST_STICKERS {
            return by_symbols;
        }
        let others = [Some(split(Words::Whole)), is_detailed.then(|| split(Words::Initials))];
        let better = |best: Listing, other: Listing| {
            // Whole rows can pass for colours by chance, but then there are many more than six.
            let has_few_strays = other.resembles_cube() || counts(&other.symbols).len() <= 7;
            if other.misfit < best.misfit && has_few_strays { other } else { best }
        };
        others.into_iter().flatten().fold(by_symbols, better)
    }

    fn of_rows(mut rows: Vec<Row>, size: Option<Size>) -> Listing {
        fill_solid_faces(&mut rows, size);
        drop_prose(&mut rows);
        let typed: Vec<&str> = rows.iter().flat_map(|row| &row.symbols).map(|s| s.text).collect();
        let distance = |size: &Size| size.stickers().abs_diff(typed.len());
        let size = size.or_else(|| Size::all().min_by_key(distance)).expect("there are sizes");
        let symbols = fold_case(&typed, size);
        let colors = commonest(&symbols);
        let count = |wanted: &str| symbols.iter().filter(|symbol| *symbol == wanted).count();
        let placed = colors.iter().map(|color| count(color).min(size.area())).sum::<usize>();
        let placed = (placed + count(BLANK)).min(size.stickers());
        let (labels, typed) = (labels(&rows), typed.into_iter().map(str::to_owned).collect());
        rows.retain(|row| !row.symbols.is_empty());
        Listing {
            misfit: symbols.len() + size.stickers() - 2 * placed,
            groups: match &rows[..] {
                [only] => only.word_lengths.clone(),
                _ => rows.iter().map(|row| row.symbols.len()).collect(),
            },
            net: drawn_net(&rows, size),
            symbols,
            typed,
            colors,
            size,
            labels,
        }
    }

    /// The order of the labels, if they name each face once.
    pub(super) fn labelled_layout(&self) -> Option<Layout> {
        Layout::of_faces(&self.labels.iter().map(|&(face, _)| face).collect::<Vec<_>>())
    }

    /// How a symbol was first typed.
    pub(super) fn spelling<'a>(&'a self, symbol: &'a str) -> &'a str {
        self.symbols.iter().position(|other| other == symbol).map_or(symbol, |at| &self.typed[at])
    }

    /// Whether there are too many symbols for them to be moves.
    pub(super) fn is_long(&self) -> bool {
        self.symbols.len() >= text::FEWEST_STICKERS
    }

    /// Whether this is a whole cube but for a slip or two.
    pub(super) fn resembles_cube(&self) -> bool {
        self.misfit <= 2 + self.size.area() / 4
    }
}

/// Six names of faces among the stickers on a line are labels, with colons or without.
fn mark_labels(line: &mut [Word]) {
    let is_name = |word: &&mut Word| word.text.len() > 1 && face_named(word.text).is_some();
    let names: Vec<&mut Word> = line.iter_mut().filter(is_name).collect();
    if names.len() == Face::ALL.len() {
        names.into_iter().for_each(|name| name.ends_caption = true);
    }
}

fn rows<'t>(lines: &[Vec<Word<'t>>], labels: Labels, split: Words) -> Vec<Row<'t>> {
    let mut rows = Vec::new();
    for line in lines {
        let (label, words) = take_label(line, labels);
        let is_solid =
            label.is_some() && words.len() == 2 && words[0].text.eq_ignore_ascii_case("all");
        let mut row = Row { label, is_solid, ..Row::default() };
        for word in &words[usize::from(is_solid)..] {
            if matches!(labels, Labels::BeforeColons | Labels::Captions) && word.ends_caption {
                let label = face_named(word.text).filter(|_| labels == Labels::BeforeColons);
                let next = Row { label, ..Row::default() };
                rows.push(std::mem::replace(&mut row, next));
                continue;
            }
            let symbols = match split {
                Words::Symbols => text::symbols(word.text),
                Words::Whole => vec![word.text],
                Words::Initials => word.text.split_inclusive(|_| true).take(1).collect(),
            };
            row.word_lengths.push(symbols.len());
            let columns = symbols.into_iter().zip(word.column..);
            row.symbols.extend(columns.map(|(text, column)| Symbol { text, column }));
        }
        rows.push(row);
    }
    rows
}

/// The face that the start of a line names, and the words after that.
fn take_label<'l, 't>(line: &'l [Word<'t>], labels: Labels) -> (Option<Face>, &'l [Word<'t>]) {
    const LONGEST_CAPTION: usize = 10;
    let is_filler =
        |word: &&Word| ["face", "side"].iter().any(|w| w.eq_ignore_ascii_case(word.text));
    let leading =
        || face_named(line[0].text).map(|_| 1 + line[1..].iter().take_while(is_filler).count());
    let length = match labels {
        Labels::BeforeColons | Labels::Captions => {
            line.iter().take(LONGEST_CAPTION).position(|word| word.ends_caption).map(|end| end + 1)
        }
        Labels::OnTheirOwnLines => leading().filter(|&length| length == line.len()),
        Labels::FirstOnLines => leading(),
        Labels::Nowhere => None,
    };
    let (caption, rest) = line.split_at(length.unwrap_or(0));
    let label = caption.iter().find_map(|word| face_named(word.text));
    (label.filter(|_| labels != Labels::Captions), rest)
}

/// Gives each face of one colour as many stickers as the others have.
fn fill_solid_faces(rows: &mut [Row], size: Option<Size>) {
    let fullest = labels(rows).into_iter().map(|(_, count)| count).max();
    let size = size.or_else(|| Size::with_stickers(6 * fullest?)).unwrap_or(Size::THREE);
    for row in rows.iter_mut().filter(|row| row.is_solid) {
        row.symbols = row.symbols.repeat(size.area());
    }
}

/// Empties the rows that are titles or remarks: those before the first label, and those with too
/// many symbols that the others lack.
fn drop_prose(rows: &mut [Row]) {
    let first_label = rows.iter().position(|row| row.label.is_some()).unwrap_or(0);
    rows[..first_label].iter_mut().for_each(|row| row.symbols.clear());
    if rows.iter().filter(|row| !row.symbols.is_empty()).count() < 2 {
        return;
    }
    let folded: Vec<Vec<String>> = (rows.iter())
        .map(|row| row.symbols.iter().map(|symbol| symbol.text.to_uppercase()).collect())
        .collect();
    let has_few_kinds = |row: &&Vec<String>| counts(row.iter()).len() <= 8;
    let colors = commonest(folded.iter().filter(has_few_kinds).flatten());
    for (row, folded) in rows.iter_mut().zip(&folded) {
        let strays = folded.iter().filter(|s| *s != BLANK && !colors.contains(s)).count();
        if !colors.is_empty() && (strays == folded.len() || strays >= 2.max(folded.len() / 3)) {
            row.symbols.clear();
        }
    }
}

/// The symbols in capitals, except for one that stands for two colours in its two cases.
fn fold_case(typed: &[&str], size: Size) -> Vec<String> {
    let mut symbols: Vec<String> = typed.iter().map(|symbol| symbol.to_uppercase()).collect();
    let doubled: Vec<String> = (counts(&symbols).into_iter())
        .filter(|&(_, count)| 2 * count > 3 * size.area())
        .map(|(symbol, _)| symbol.clone())
        .collect();
    if !doubled.is_empty() && counts(&symbols).values().filter(|&&count| count > 1).count() < 6 {
        for (symbol, typed) in symbols.iter_mut().zip(typed) {
            if doubled.contains(symbol) {
                *symbol = (*typed).to_owned();
            }
        }
    }
    symbols
}

/// How often each symbol appears, leaving out blanks.
fn counts<'s>(symbols: impl IntoIterator<Item = &'s String>) -> BTreeMap<&'s String, usize> {
    let mut counts = BTreeMap::new();
    for symbol in symbols.into_iter().filter(|symbol| *symbol != BLANK) {
        *counts.entry(symbol).or_default() += 1;
    }
    counts
}

fn commonest<'s>(symbols: impl IntoIterator<Item = &'s String>) -> Vec<String> {
    let mut counts = Vec::from_iter(counts(symbols));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(6).map(|(symbol, _)| symbol.clone()).collect()
}

fn labels(rows: &[Row]) -> Vec<(Face, usize)> {
    let mut labels: Vec<(Face, usize)> = Vec::new();
    for row in rows {
        labels.extend(row.label.map(|face| (face, 0)));
        if let Some((_, count)) = labels.last_mut() {
            *count += row.symbols.len();
        }
    }
    labels
}

/// The net whose shape the rows have. Its front is the side that the top is drawn above.
fn drawn_net(rows: &[Row], size: Size) -> Option<Layout> {
    let side = size.get();
    let has_bands = |faces: &[usize]| {
        let lengths = faces.iter().flat_map(|faces| std::iter::repeat_n(faces * side, side));
        rows.iter().map(|row| row.symbols.len()).eq(lengths)
    };
    if !has_bands(&[1, 4, 1]) {
        let others = [([1, 3, 1, 1], Layout::TALL_NET), ([1, 2, 1, 2], Layout::NARROW_NET)];
        return others.into_iter().find(|(bands, _)| has_bands(bands)).map(|(_, net)| net);
    }
    // The first row may have lost its indentation to a trim, so go by the last row of the top.
    let (top, sides) = (rows[side - 1].symbols[0], &rows[side].symbols);
    (0..4).min_by_key(|face| sides[face * side].column.abs_diff(top.column)).map(Layout::net)
}
