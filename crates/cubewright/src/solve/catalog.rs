//! The names of the large tables, and what each is for. `tables` builds and loads them.

use std::fmt;
use std::str::FromStr;

use super::metric::{Metric, Rules};
use super::optimal::Shape;
use crate::cube::Size;

/// One of the large tables, which make a [`Solver`](super::Solver) faster, or a big cube's
/// solutions shorter.
///
/// ```no_run
/// use cubewright::solve::{Limits, Solver, Table, TableStore};
///
/// let (store, table) = (TableStore::new("tables"), "optimal-2g".parse::<Table>()?);
/// store.build(table, &Limits::new().threads(8), |_| {})?;
/// let solver = Solver::new().with_table(&store, table)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Fast,
    Cost(Rules),
    Optimal(Shape),
    Four,
    Big,
}

/// A name that no table has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tables are {}", Table::ALL.iter().map(|t| t.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownTable;

impl UnknownTable {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        "unknown-table"
    }
}

impl Table {
    /// The table for short solutions.
    pub(crate) const FAST: Table = Table { name: "fast", kind: Kind::Fast };

    /// The table for the 4x4, which an [`AnySolver`](super::AnySolver) uses if it has been built and
    /// the time given repays loading it.
    pub const FOUR: Table = Table { name: "4x4", kind: Kind::Four };

    /// The table for the 5x5, 6x6 and 7x7, which an [`AnySolver`](super::AnySolver) builds at need.
    pub const BIG_CUBES: Table = Table { name: "big-cubes", kind: Kind::Big };

    /// Every table: `fast`, those like it for other metrics and for five faces, those for shortest
    /// solutions in rising size, `4x4` and `big-cubes`.
    pub const ALL: &[Table] = &[
        Table::FAST,
        Table::cost("fast-qtm", Metric::QuarterTurn, false),
        Table::cost("fast-axial", Metric::Axial, false),
        Table::cost("fast-axial-qtm", Metric::AxialQuarterTurn, false),
        Table::cost("fast-five", Metric::HalfTurn, true),
        Table::cost("fast-five-qtm", Metric::QuarterTurn, true),
        Table::cost("fast-five-axial", Metric::Axial, true),
        Table::cost("fast-five-axial-qtm", Metric::AxialQuarterTurn, true),
        Table { name: "optimal-30m", kind: Kind::Optimal(Shape { flip_bits: 1, base: 8 }) },
        Table { name: "optimal-120m", kind: Kind::Optimal(Shape { flip_bits: 3, base: 8 }) },
        Table::optimal("optimal-500m", 5),
        Table::optimal("optimal-1g", 6),
        Table::optimal("optimal-2g", 7),
        Table::optimal("optimal-4g", 8),
        Table::optimal("optimal-8g", 9),
        Table::optimal("optimal-16g", 10),
        Table::FOUR,
        Table::BIG_CUBES,
    ];

    const fn cost(name: &'static str, metric: Metric, five_faces: bool) -> Table {
        Table { name, kind: Kind::Cost(Rules { metric, five_faces }) }
    }

    /// The metric and the faces that it is for, unless those are the usual ones.
    pub(crate) fn rules(self) -> Option<Rules> {
        if let Kind::Cost(rules) = self.kind { Some(rules) } else { None }
    }

    pub(crate) fn for_rules(rules: Rules) -> Table {
        Table::ALL.iter().copied().find(|it| it.rules() == Some(rules)).unwrap_or(Table::FAST)
    }

    const fn optimal(name: &'static str, flip_bits: u32) -> Table {
        Table { name, kind: Kind::Optimal(Shape { flip_bits, base: 9 }) }
    }

    /// Its name, such as `optimal-2g`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether it is for shortest solutions.
    pub fn is_optimal(self) -> bool {
        matches!(self.kind, Kind::Optimal(_))
    }

    /// Whether it is of use for a cube of this size.
    pub fn serves(self, size: Size) -> bool {
        match self.kind {
            Kind::Four => size == Size::FOUR,
            Kind::Big => size > Size::FOUR,
            _ => size == Size::THREE,
        }
    }
}

impl FromStr for Table {
    type Err = UnknownTable;

    fn from_str(name: &str) -> Result<Table, UnknownTable> {
        let is_named = |table: &Table| table.name.eq_ignore_ascii_case(name);
        Table::ALL.iter().copied().find(is_named).ok_or(UnknownTable)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

crate::text_form::deserialize_from_str!(Table);
