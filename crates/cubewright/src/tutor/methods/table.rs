//! The table of methods. Every front end lists them from here.

use std::fmt;
use std::str::FromStr;

use super::{Stage, beginner, cfop, pocket, short};
use crate::cube::Size;
use crate::tutor::TutorError;

/// A human method. It parses from, prints as and serializes as its [name](Method::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Method {
    /// Layer by layer, by short rules and with seven algorithms.
    #[default]
    Beginner,
    /// Layer by layer in fewer moves, with a cross by search and ten algorithms.
    BeginnerShort,
    /// Cross, four pairs, and one algorithm each from the 57 of OLL and the 21 of PLL.
    Cfop,
    /// CFOP with 16 algorithms for the last layer.
    CfopTwoLook,
}

struct Row {
    method: Method,
    name: &'static str,
    title: &'static str,
    /// What its sheet is called, before "for the 3x3".
    heading: &'static str,
    summary: &'static str,
    stages: &'static [Stage],
    /// The stages on a 2x2, unless the method needs edges.
    pocket_stages: Option<&'static [Stage]>,
}

const TABLE: &[Row] = &[
    Row {
        method: Method::Beginner,
        name: "beginner",
        title: "Beginner lesson",
        heading: "The beginner method",
        summary: "Layer by layer, by simple rules that solve the next cube too. Start here.",
        stages: beginner::STAGES,
        pocket_stages: Some(pocket::STAGES),
    },
    Row {
        method: Method::BeginnerShort,
        name: "beginner-short",
        title: "Short beginner lesson",
        heading: "The short beginner method",
        summary: "The same layers in fewer moves, with more to remember.",
        stages: short::STAGES,
        pocket_stages: Some(pocket::SHORT_STAGES),
    },
    Row {
        method: Method::CfopTwoLook,
        name: "cfop-two-look",
        title: "Two-look CFOP",
        heading: "Two-look CFOP",
        summary: "The speedcubers' method, with 16 sequences for the last layer.",
        stages: cfop::TWO_LOOK_STAGES,
        pocket_stages: None,
    },
    Row {
        method: Method::Cfop,
        name: "cfop",
        title: "Full CFOP",
        heading: "CFOP",
        summary: "Cross, F2L, OLL and PLL, with all 78 last-layer cases by name.",
        stages: cfop::STAGES,
        pocket_stages: None,
    },
];

impl Method {
    /// Every method, the easiest first. Later releases may add to them.
    pub const ALL: &[Method] = &{
        let (mut all, mut index) = ([Method::Beginner; TABLE.len()], 0);
        while index < all.len() {
            all[index] = TABLE[index].method;
            index += 1;
        }
        all
    };

    /// The name for scripts, such as `beginner-short`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// A name for people, such as "Two-look CFOP".
    pub fn title(self) -> &'static str {
        self.row().title
    }

    /// What sets it apart, in one line.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    /// Whether it has lessons for this size.
    pub fn suits(self, size: Size) -> bool {
        self.stages(size).is_some()
    }

    pub(in crate::tutor) fn heading(self) -> &'static str {
        self.row().heading
    }

    /// A big cube takes those of the 3x3, once it is reduced.
    pub(in crate::tutor) fn stages(self, size: Size) -> Option<&'static [Stage]> {
        if size == Size::TWO { self.row().pocket_stages } else { Some(self.row().stages) }
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.method == self).expect("every method has a row")
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Method {
    type Err = TutorError;

    fn from_str(name: &str) -> Result<Method, TutorError> {
        let is_named = |method: &Method| method.name().eq_ignore_ascii_case(name);
        Method::ALL.iter().copied().find(is_named).ok_or(TutorError::UnknownMethod)
    }
}

crate::text_form::serialize_display!(Method);
crate::text_form::deserialize_from_str!(Method);
