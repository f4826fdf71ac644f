//! One of the ways in which a goal can be met, such as a DR on one axis.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::aim::Aim;
use super::{Pruning, Turns};
use crate::cube::{Cube, Face};
use crate::solve::lazy::Making;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) aim: Aim,
    /// The turns that may lead there.
    pub(super) turns: Turns,
    /// `None` for a goal that was given as a cube or as stickers.
    pub(super) label: Option<Label>,
    tables: KeptTables,
}

/// What is known of a form that has a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Label {
    /// A name that stands for this place alone.
    pub(super) name: String,
    /// The face on which it is built.
    pub(super) bottom: Face,
    /// Whether the turns that keep it make all of its cubes.
    pub(super) is_made_by_turns: bool,
}

impl Form {
    /// Whether the solved cube meets it. A named form's cubes are then a group.
    pub(super) fn has_own_colors(&self) -> bool {
        self.aim.is_met(&Cube::SOLVED)
    }

    pub(super) fn new(aim: Aim, turns: Turns, label: Option<Label>) -> Form {
        Form { aim, turns, label, tables: KeptTables::default() }
    }

    /// The tables for those of these turns that it allows, as the last search left them.
    pub(super) fn pruning(&self, turns: Turns) -> Arc<Pruning> {
        let turns = self.turns.and(turns);
        let _making = Making::start();
        let mut kept = self.tables.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|pruning| pruning.turns != turns);
        kept.get_or_insert_with(|| Arc::new(Pruning::toward(self.aim.clone(), turns))).clone()
    }
}

/// Tables that clones share. They change no answer, so they are no part of a form's value.
#[derive(Clone, Default)]
struct KeptTables(Arc<Mutex<Option<Arc<Pruning>>>>);

impl PartialEq for KeptTables {
    fn eq(&self, _: &KeptTables) -> bool {
        true
    }
}

impl Eq for KeptTables {}

impl fmt::Debug for KeptTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
