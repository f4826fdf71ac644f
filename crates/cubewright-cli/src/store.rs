//! Where the solver tables are kept.
