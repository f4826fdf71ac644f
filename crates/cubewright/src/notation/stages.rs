//! The words by which a written solve names its steps.

/// A step of some method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) name: &'static str,
    pub(crate) kind: StageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StageKind {
    /// Worked out for the cube in hand, so it is found only in solves.
    Intuitive,
    /// Likewise, and often in fewest moves.
    Block,
    /// Found only in fewest moves.
    FewestMoves,
    /// Found in solves, and in lists of algorithms too.
    Memorized,
}

/// Programs for fewest moves run these on after a step's name, as in `eofb`.
const AXES: [&str; 6] = ["ud", "fb", "rl", "lr", "fin", "udfin"];

const STAGES: [(StageKind, &str); 4] = [
    (
        StageKind::Intuitive,
        "inspection insp hold rotation cross xcross xxcross xxxcross daisy eoline eocross fb sb ss \
         lse l6e eolr ulur center centre edge corner layer face step stage l2c l4c l2e l4e auf",
    ),
    (
        StageKind::Block,
        "eo block square 222 223 2x2 2x2x1 2x2x2 2x2x3 1x2x2 1x2x3 pair slot finish",
    ),
    (
        StageKind::FewestMoves,
        "dr htr rzp jzp fr skeleton insertion premove ab3c ab4c ab5c ab3e niss",
    ),
    (
        StageKind::Memorized,
        "f2l oll pll perm ll ls zbll zbls coll ocll ollcp cmll cll ell epll cpll eoll pbl wv vls \
         parity sune antisune",
    ),
];

/// Words that may stand before a stage's own, as in "first pair".
const QUALIFIERS: &str = "first second third fourth last 1st 2nd 3rd 4th place twist pseudo \
    white yellow green blue red orange left right top bottom";

impl Stage {
    /// The stage that a word names, in any case, singular or plural.
    pub(crate) fn named(word: &str) -> Option<Stage> {
        let word = word.to_ascii_lowercase();
        let fits = |name: &&str| match word.strip_prefix(name) {
            Some("" | "s") => true,
            Some(axis) => ["eo", "dr", "htr", "fr"].contains(name) && AXES.contains(&axis),
            None => false,
        };
        let among = |&(kind, names): &(StageKind, &'static str)| {
            names.split(' ').find(fits).map(|name| Stage { name, kind })
        };
        STAGES.iter().find_map(among)
    }

    /// Every stage that a remark mentions.
    pub(crate) fn all_in(remark: &str) -> impl Iterator<Item = Stage> {
        words(remark).filter_map(Stage::named)
    }

    /// Whether a remark begins with a stage, as "2nd pair" does and "easy cross" does not.
    pub(crate) fn leads(remark: &str) -> bool {
        let qualifies = |word: &&str| QUALIFIERS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
        words(remark).find(|word| !qualifies(word)).and_then(Stage::named).is_some()
    }
}

/// The runs of letters and digits in a remark.
pub(crate) fn words(remark: &str) -> impl Iterator<Item = &str> {
    remark.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty())
}
