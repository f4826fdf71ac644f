//! The evidence for each departure from SiGN, and the words for both sides of it.

use std::borrow::Cow;

use super::weigh::Cost;
use crate::cube::{Size, Stickers};
use crate::notation::stages::{self, Stage, StageKind};
use crate::notation::{self, Dialect, Spelling, Token, Variant, Written};

/// A cost at which a variant neither wins nor loses.
const EVEN: Cost = 0;

/// The weight of a sign that settles a variant, and of one that outweighs even that.
const CLEAR: Cost = 6;
const DECISIVE: Cost = 12;

/// Moves that change at most this many stickers are a cycle of three pieces or the like, which no
/// misreading gives by chance.
const NEAT: usize = 9;

/// A text in one spelling, and its cost beside the likeliest.
pub(super) type Spelt<'a> = (Cost, (Spelling, Cow<'a, Written>));

/// Every spelling that a text could be in, for a cube of this size. `survey` is the text as SiGN.
pub(super) fn spellings<'a>(
    text: &str,
    survey: &'a Written,
    size: Size,
    dialect: Option<Dialect>,
) -> Result<Vec<Spelt<'a>>, notation::ParseError> {
    let mut spellings = vec![(0, Spelling::SIGN)];
    for variant in Variant::ALL {
        let Some(cost) = cost(variant, text, survey, size, dialect) else { continue };
        let with =
            Vec::from_iter(spellings.iter().map(|&(sum, it)| (sum + cost, it.with(variant))));
        spellings.extend(with);
    }
    let has_rivals = spellings.len() > 1;
    if !has_rivals && survey.tokens.iter().all(|token| token.depth() == 1 && !token.is_joined) {
        // Plain face turns are the same on every size.
        return Ok(vec![(0, (Spelling::SIGN, Cow::Borrowed(survey)))]);
    }
    let parsed = spellings.into_iter().map(|(cost, spelling)| {
        let written = notation::parse_as(text, size, spelling)?;
        Ok((
            cost - if has_rivals { neatness(&written, size) } else { 0 },
            (spelling, Cow::Owned(written)),
        ))
    });
    let (sound, failed): (Vec<_>, Vec<_>) = parsed.partition(Result::is_ok);
    let mut spelt: Vec<Spelt> =
        if sound.is_empty() { failed } else { sound }.into_iter().collect::<Result<_, _>>()?;
    let lowest = spelt.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
    spelt.iter_mut().for_each(|(cost, _)| *cost -= lowest);
    Ok(spelt)
}

/// The evidence in what the moves do: a written solve ends solved, and a commutator moves little.
fn neatness(written: &Written, size: Size) -> Cost {
    let solved = Stickers::solved(size);
    let cube = solved.after(&written.premoves(size)).after(&written.moves);
    match cube.colors().iter().zip(solved.colors()).filter(|(now, home)| now != home).count() {
        _ if cube.is_solved() && written.line_ends.len() > 1 => DECISIVE,
        1..=NEAT => CLEAR + 1,
        _ => 0,
    }
}

/// What a variant costs beside SiGN, or `None` if it is not in question.
fn cost(
    variant: Variant,
    text: &str,
    survey: &Written,
    size: Size,
    dialect: Option<Dialect>,
) -> Option<Cost> {
    let tokens = &survey.tokens[..];
    let any = |is: fn(&Token) -> bool| tokens.iter().any(is);
    let has_small = || any(|token| token.is_small && !token.has_layer_number);
    let numbered = || tokens.iter().filter(|token| token.is_numbered_capital());
    let is_big = size > Size::THREE;
    let cost = match variant {
        Variant::SmallIsSlice if !is_big || !has_small() => return None,
        Variant::SmallIsSlice if dialect == Some(Dialect::Slices) => return Some(-3 * DECISIVE),
        Variant::SmallIsSlice
        | Variant::SmallIsFace
        | Variant::NumberIsWidth
        | Variant::NumberIsAmount
            if dialect.is_some() =>
        {
            return None;
        }
        Variant::SmallIsSlice => {
            // In a scramble, a face may follow its own wide turn by chance.
            let is_meant = |pair: &&[Token]| survey.has_brackets || pair[1].is_joined;
            let has_other_wide =
                any(|token| token.has_w) || tokens.windows(2).filter(is_meant).any(is_wide_pair);
            let is_sign = any(|token| token.has_layer_number && !token.has_w);
            CLEAR + DECISIVE * (Cost::from(is_sign) - Cost::from(has_other_wide))
        }
        Variant::SmallIsFace => {
            let is_plain = |token: &&Token| token.is_small && !token.has_layer_number;
            let turns = tokens.iter().filter(|token| token.depth() > 0);
            (turns.clone().count() > 1 && turns.clone().all(|it| is_plain(&it))).then_some(EVEN)?
        }
        // Whole scrambles were once written so, and never turn inner layers alone.
        Variant::NumberIsWidth => {
            let is_scramble = is_big && tokens.len() >= 60 && numbered().any(|it| it.depth() > 2);
            (is_scramble && !any(|token| token.has_w || token.is_small)).then_some(-CLEAR)?
        }
        Variant::NumberIsAmount => {
            let has_other_amounts = any(|token| token.times.abs() > 1 || token.has_w);
            let is_doubled = |token: &Token| token.depth() == 2 && token.times == 1;
            let is_possible = !is_big && numbered().count() > 0 && numbered().all(is_doubled);
            (is_possible && !has_other_amounts).then_some(EVEN)?
        }
        Variant::BracketsAreInverse
            if !survey.has_bare_brackets || !survey.on_inverse.is_empty() =>
        {
            return None;
        }
        Variant::BracketsAreInverse => inverse_cost(text, survey)?,
        Variant::CommaIsCommutator => match survey.lone_comma?.into_iter().min() {
            Some(3..) => CLEAR - 2,
            _ => EVEN,
        },
        Variant::SpacedXRepeats if survey.ends_in_spaced_x => EVEN,
        Variant::SpacedXRepeats if !survey.has_spaced_x => return None,
        // Someone who writes `R3` may write `x3` as well.
        Variant::SpacedXRepeats if any(|it| it.times.abs() > 2 && it.depth() > 0) => EVEN,
        Variant::SpacedXRepeats => -CLEAR,
        Variant::MoveIsName => survey.has_move_as_name.then_some(EVEN)?,
    };
    // A notation that is named settles whatever the text leaves open.
    Some(if dialect.is_some() && cost >= EVEN { cost + DECISIVE } else { cost })
}

/// Whether two moves are a face and its small letter, as in `Rr'`, `R' r'` or `(r R)`.
fn is_wide_pair(pair: &[Token]) -> bool {
    let [one, other] = pair else { return false };
    let is_alike = one.times == other.times || other.is_joined && other.is_small && one.times == 1;
    is_alike
        && one.step.side() == other.step.side()
        && one.depth() + other.depth() == 3
        && one.is_small != other.is_small
}

/// Round brackets are on the inverse in a fewest-moves attempt, and only there.
fn inverse_cost(text: &str, survey: &Written) -> Option<Cost> {
    let remarks = || survey.remarks.iter().map(|remark| &text[remark.span.clone()]);
    let names = |kind| remarks().flat_map(Stage::all_in).any(|stage| stage.kind == kind);
    let is_solve = survey.line_ends.len() > 1;
    let is_word = |word: &str| ["inverse", "inv"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let says_so = remarks().any(|remark| remark.contains("on inv") || remark.contains("the inv"))
        || is_solve && remarks().flat_map(stages::words).any(is_word);
    let is_speed_solve = survey.tokens.iter().any(|token| token.depth() != 1)
        || remarks()
            .flat_map(Stage::all_in)
            .any(|stage| ["oll", "pll", "cross"].contains(&stage.name));
    // "DR" is an edge's name too.
    let is_step = |remark: &&str| Stage::leads(remark) && !remark.contains("edge");
    let is_fewest_moves = remarks()
        .filter(is_step)
        .flat_map(Stage::all_in)
        .any(|it| it.kind == StageKind::FewestMoves);
    match (says_so || is_fewest_moves, is_speed_solve) {
        (true, false) => Some(-CLEAR),
        (true, true) => Some(EVEN),
        (false, false) if names(StageKind::Block) || is_solve && names(StageKind::FewestMoves) => {
            Some(EVEN)
        }
        (false, false) if is_solve => Some(CLEAR),
        _ => None,
    }
}

/// A phrase for one side of a variant, and how to choose that side.
pub(super) fn in_words(variant: Variant, is_meant: bool) -> (&'static str, &'static str) {
    const SIGN: &str = "add --notation sign";
    match (variant, is_meant) {
        (Variant::SmallIsSlice | Variant::SmallIsFace, false) => {
            ("small letters as wide turns", SIGN)
        }
        (Variant::SmallIsSlice, true) => ("small letters as inner slices", "add --notation slices"),
        (Variant::SmallIsFace, true) => ("small letters as turns of one face", "write capitals"),
        (Variant::NumberIsWidth | Variant::NumberIsAmount, false) => {
            ("`2R` as the second layer", SIGN)
        }
        (Variant::NumberIsWidth, true) => ("`2R` as a wide turn", "write `Rw`"),
        (Variant::NumberIsAmount, true) => ("`2R` as a half turn", "write `R2`"),
        (Variant::BracketsAreInverse, false) => ("round brackets as mere groups", SIGN),
        (Variant::BracketsAreInverse, true) => ("round brackets on the inverse", "write `^(…)`"),
        (Variant::CommaIsCommutator, false) => ("the comma as a pause", "leave it out"),
        (Variant::CommaIsCommutator, true) => ("the comma as a commutator's", "write `[A, B]`"),
        (Variant::SpacedXRepeats, false) => ("`x` and its number as a rotation", SIGN),
        (Variant::SpacedXRepeats, true) => ("`x` and its number as a repeat", "write `(…)3`"),
        (Variant::MoveIsName, false) => ("a set-up move before the colon", "write `[A: B]`"),
        (Variant::MoveIsName, true) => ("a name before the colon", "leave it out"),
    }
}
