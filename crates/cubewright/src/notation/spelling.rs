//! The ways in which one text can be meant, where writers disagree.

use std::fmt;
use std::str::FromStr;

/// What a small letter such as `r` means on a big cube. It parses from and prints as `sign` or
/// `slices`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Dialect {
    /// Small letters are wide turns, and `2R` is the second layer.
    Sign,
    /// From size 4 up, small letters are inner slices, and `Rr` is a wide turn.
    Slices,
}

impl FromStr for Dialect {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Dialect, &'static str> {
        let is_named = |dialect: &Dialect| dialect.to_string().eq_ignore_ascii_case(name.trim());
        let named = [Dialect::Sign, Dialect::Slices].into_iter().find(is_named);
        named.ok_or("a notation is `sign` or `slices`")
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Dialect::Sign => "sign",
            Dialect::Slices => "slices",
        })
    }
}

crate::text_form::serialize_display!(Dialect);
crate::text_form::deserialize_from_str!(Dialect);

/// One departure from SiGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    /// `r` is `2R`, and `Rr` is `Rw`.
    SmallIsSlice,
    /// `r` is `R`.
    SmallIsFace,
    /// `2R` is `Rw`, and `3R` is `3Rw`.
    NumberIsWidth,
    /// `2R` is `R2`.
    NumberIsAmount,
    /// `(R U)` is `^(R U)`.
    BracketsAreInverse,
    /// `R U, D` is `[R U, D]`.
    CommaIsCommutator,
    /// `(R U) x3` is `(R U)3`.
    SpacedXRepeats,
    /// In `F: R U`, the `F` is the name of what follows, and no set-up move.
    MoveIsName,
}

impl Variant {
    pub(crate) const ALL: [Variant; 8] = [
        Variant::SmallIsSlice,
        Variant::SmallIsFace,
        Variant::NumberIsWidth,
        Variant::NumberIsAmount,
        Variant::BracketsAreInverse,
        Variant::CommaIsCommutator,
        Variant::SpacedXRepeats,
        Variant::MoveIsName,
    ];
}

/// The variants in which a text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spelling(u8);

impl Spelling {
    pub(crate) const SIGN: Spelling = Spelling(0);

    pub(crate) fn has(self, variant: Variant) -> bool {
        self.0 & 1 << variant as u8 != 0
    }

    pub(crate) fn with(self, variant: Variant) -> Spelling {
        Spelling(self.0 | 1 << variant as u8)
    }

    pub(crate) fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.has(variant))
    }
}
