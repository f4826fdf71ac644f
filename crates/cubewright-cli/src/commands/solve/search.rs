//! The flags that steer a search, which `solve` and `bench` share.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cubewright::solve::goal::Turns;
use cubewright::solve::{Limits, Metric, Request, Robot, Table, TableChoice};

use super::Question;
use crate::batch::Threads;
use crate::output::Failure;

#[derive(Clone, Debug, clap::Args)]
pub struct SearchArgs {
    /// Stop at the first solution of this many moves or fewer
    #[arg(long, value_name = "N")]
    pub max_length: Option<usize>,

    /// Search for this long a cube, such as 10ms or 2s
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time: Option<Duration>,

    /// Prove that the solution is a shortest one
    #[arg(long)]
    pub optimal: bool,

    /// What counts as a move: in qtm a half turn is two, and in axial opposite faces turn as one
    #[arg(long, default_value_t, value_parser = metric())]
    metric: Metric,

    /// Turn only these faces, such as R,U; any five solve any cube
    #[arg(long, value_name = "LIST")]
    turns: Option<Turns>,

    /// Answer in a machine's quickest actions: six-motor, five-motor, flipper or a TOML file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["metric", "turns", "max_length", "optimal"])]
    pub robot: Option<PathBuf>,

    /// Use this table; small is built in [default: the best built one for the job]
    #[arg(long, value_name = "NAME", value_parser = table_choice())]
    pub table: Option<TableChoice>,

    #[command(flatten)]
    pub threads: Threads,
}

fn metric() -> impl TypedValueParser<Value = Metric> {
    let names = Metric::ALL.iter().map(|metric| metric.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Metric>())
}

fn table_choice() -> impl TypedValueParser<Value = TableChoice> {
    let names = ["small"].into_iter().chain(Table::ALL.iter().map(|table| table.name()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<TableChoice>())
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    humantime::parse_duration(text)
        .map_err(|_| "give a number and a unit, such as 10ms, 2s or 5min")
}

impl SearchArgs {
    pub fn request(&self) -> Result<Request, Failure> {
        let robot = self.robot.as_ref().map(Robot::open).transpose();
        let robot = robot.map_err(|error| Failure::new(error.kind(), error))?;
        let request = Request::new().optimal(self.optimal).metric(self.metric);
        let request = request.turns(self.turns.unwrap_or_default());
        Ok(self
            .table
            .into_iter()
            .fold(robot.into_iter().fold(request, Request::robot), Request::table))
    }

    /// The question that these flags ask.
    pub fn question(&self) -> Question {
        let metric = (self.metric != Metric::default()).then(|| self.metric.name());
        Question { metric, turns: self.turns.map(|turns| turns.to_string()), ..Question::default() }
    }

    /// The limits on length and time.
    pub fn limits(&self) -> Limits {
        let limits = self.max_length.map_or_else(Limits::new, |n| Limits::new().max_length(n));
        self.time.into_iter().fold(limits, Limits::time)
    }
}
