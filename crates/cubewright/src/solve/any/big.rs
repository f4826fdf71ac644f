//! The door's way to the solver of sizes 4 to 7, whose tables build themselves at first need.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::policy::{Observer, TableEvent};
use super::{AnySolver, Request, TableChoice, Unsolved};
use crate::cube::{Size, Stickers};
use crate::solve::big::{self, Reducer, Shelf};
use crate::solve::build::BuildStop;
use crate::solve::tables::Loaded;
use crate::solve::{Cancel, Limits, Metric, Solution, SolveError, Table, TableError, TableStore};

const TABLE: Table = Table::BIG_CUBES;

/// A store, and what has come of asking it for the big cubes' table.
#[derive(Debug)]
pub(super) struct BigTable {
    store: TableStore,
    /// The lock is held while the table is built, so that threads which need it build it once.
    state: Mutex<State>,
}

#[derive(Debug)]
enum State {
    Untried,
    Loaded(Arc<Shelf>),
    /// It could not be had, and is not built again.
    PassedOver,
}

impl AnySolver {
    pub(super) fn solve_big(
        &self,
        cube: &Stickers,
        request: &Request,
        limits: &Limits,
    ) -> Result<Solution, Unsolved> {
        check(cube.size(), request)?;
        cube.validate()?;
        if request.optimal {
            let reason = format!(
                "a shortest solution for a {} can be proved only within five moves of solved",
                cube.size()
            );
            return big::solve_nearby(cube, limits)?.ok_or(Unsolved::unsupported(reason));
        }
        Ok(match big::solve_without_tables(cube, limits) {
            Some(outcome) => outcome?,
            None => big::solve(cube, &*self.reducer_for(cube.size(), request, limits)?, limits)?,
        })
    }

    pub(super) fn prepare_big(
        &self,
        size: Size,
        request: &Request,
        limits: &Limits,
    ) -> Result<(), Unsolved> {
        self.solve_big(&Stickers::solved(size), request, limits)?;
        if !request.optimal {
            self.reducer_for(size, request, limits)?;
        }
        Ok(())
    }

    fn reducer_for(
        &self,
        size: Size,
        request: &Request,
        limits: &Limits,
    ) -> Result<Arc<Reducer>, Unsolved> {
        // Making the tables of the last phase is no part of any search's time.
        crate::solve::two_phase::prepare();
        let large = match (request.table, &self.big_table) {
            (Some(TableChoice::Large(table)), None) => Err(TableError::Missing { table })?,
            (Some(TableChoice::Large(_)), Some(it)) => {
                Some(it.load(&mut it.state(), &self.observer)?)
            }
            (None, Some(it)) if TABLE.serves(size) => it.at_need(limits, &self.observer)?,
            _ => None,
        };
        large.as_deref().unwrap_or(Shelf::in_memory()).reducer(size, limits).map_err(|stop| {
            match stop {
                BuildStop::Cancelled => SolveError::Cancelled.into(),
                BuildStop::Io(_) => {
                    Unsolved::unsupported(format!("there is too little memory to solve a {size}"))
                }
            }
        })
    }
}

fn check(size: Size, request: &Request) -> Result<(), Unsolved> {
    let reason = match request.table {
        _ if request.is_for_three() => request.only_for_three().into(),
        _ if request.metric != Metric::HalfTurn => {
            format!("on a {size}, every turn of an outer block counts as one move")
        }
        _ if request.robot.is_some() => "a robot solves only the 2x2 and the 3x3".into(),
        _ if request.all || request.count.is_some() => {
            "a list of solutions is only for the 2x2 and the 3x3".into()
        }
        Some(TableChoice::Large(table)) if !table.serves(size) => {
            format!("the table {table} is not for a {size}")
        }
        _ => return Ok(()),
    };
    Err(Unsolved::unsupported(reason))
}

impl BigTable {
    pub(super) fn new(store: TableStore) -> BigTable {
        BigTable { store, state: Mutex::new(State::Untried) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Loads the table, having built it if it is missing or damaged. `None` if it cannot be had.
    fn at_need(
        &self,
        limits: &Limits,
        observer: &Observer,
    ) -> Result<Option<Arc<Shelf>>, SolveError> {
        let state = &mut *self.state();
        if matches!(state, State::PassedOver) {
            return Ok(None);
        }
        let loaded = self.load(state, observer).or_else(|error| match error {
            TableError::Missing { .. } | TableError::Damaged { .. } => {
                let tell = |progress| observer.tell(TableEvent::Building(TABLE, progress));
                let built = self.store.build(TABLE, &limits.untimed(), tell);
                observer.tell(TableEvent::Done(TABLE));
                built.and_then(|_| self.load(state, observer))
            }
            other => Err(other),
        });
        match loaded {
            Ok(shelf) => Ok(Some(shelf)),
            Err(TableError::Cancelled) => Err(SolveError::Cancelled),
            Err(error) => {
                observer.tell(TableEvent::PassedOver(&error));
                *state = State::PassedOver;
                Ok(None)
            }
        }
    }

    fn load(&self, state: &mut State, observer: &Observer) -> Result<Arc<Shelf>, TableError> {
        if let State::Loaded(shelf) = state {
            return Ok(shelf.clone());
        }
        self.store.find(TABLE)?;
        observer.tell(TableEvent::Loading(TABLE));
        let loaded = self.store.load(TABLE, &Cancel::new());
        observer.tell(TableEvent::Done(TABLE));
        let Loaded::Big(shelf) = loaded? else { unreachable!("it is the big cubes' table") };
        let shelf = Arc::new(shelf);
        *state = State::Loaded(shelf.clone());
        Ok(shelf)
    }
}
