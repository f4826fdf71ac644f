//! `cubewright bench`: times the solver, with table loading left out.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use cubewright::cube::{Random, Size, Stickers};
use cubewright::scheme::Scheme;
use cubewright::solve::{Limits, Problem, TableChoice};
use cubewright_engine::jobs::{SolveOptions, SolvePlan};
use serde::Serialize;

use crate::input::CubeArgs;
use crate::output::{Answer, Failure, Format, Status};
use crate::{progress, store};

/// The cubes and their times are held in memory.
const MOST: usize = 10_000_000;

const COUNT_HELP: &str = "How many cubes to solve [default: all that are given; else 1000, or 10 with --optimal or a big cube]";

#[derive(Debug, clap::Args)]
#[command(mut_arg("count", |flag| flag.help(COUNT_HELP)))]
pub struct Args {
    /// The seed of the random cubes that are solved when none is given
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    options: SolveOptions,

    #[command(flatten)]
    cube: CubeArgs,
}

#[derive(Debug, Serialize)]
struct Report {
    cubes: usize,
    mean_length: f64,
    /// A robot's milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_cost: Option<f64>,
    mean_ms: f64,
    median_ms: f64,
    worst_ms: f64,
    /// Table lookups, over all the cubes.
    nodes: u64,
    node_ns: f64,
    /// With `--optimal`, the part of the work that rules out shorter solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Proof>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Proof {
    mean_ms: f64,
    /// Over all the cubes.
    nodes: u64,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let Args { seed, mut options, cube } = args;
    let request = &mut options.request;
    let cubes = cubes(cube, request.count.take(), seed, request.optimal)?;
    if !request.optimal && cubes[0].size() <= Size::THREE {
        request.table.get_or_insert(TableChoice::Small);
    }
    let SolvePlan { plan, threads, .. } = options.with_files_read()?.plan(&Scheme::default())?;
    let (solver, mut limits) = (store::solver(), Limits::new().threads(threads));
    let mut proof = plan.request().optimal.then(Proof::default);
    let (sender, reports) = mpsc::channel();
    if proof.is_some() {
        limits = limits.on_progress(move |it| drop(sender.send((Instant::now(), it.clone()))));
    }
    for size in Size::all().filter(|&size| cubes.iter().any(|cube| cube.size() == size)) {
        solver.prepare(size, &plan, &limits)?;
    }
    let bar = progress::bar(Some(cubes.len() as u64), "{bar:30} {human_pos}/{human_len} cubes");
    let (mut times, mut moves, mut nodes, mut cost) = (Vec::new(), 0, 0, 0.0);
    for cube in bar.wrap_iter(cubes.iter()) {
        let cube = Problem::from(cube.clone());
        let started = Instant::now();
        let solutions = solver.run(&cube, &plan, &limits)?;
        let (time, best) = (started.elapsed(), solutions.best());
        if let Some(proof) = &mut proof {
            let mut reports = Vec::from_iter(reports.try_iter()).into_iter();
            let proved = reports.find(|(_, it)| it.lower_bound >= best.length());
            let proved = proved.and_then(|(at, it)| Some((at - started, it.best?.nodes())));
            let (time, nodes) = proved.unwrap_or((time, best.nodes()));
            proof.mean_ms += time.as_secs_f64() * 1e3 / cubes.len() as f64;
            proof.nodes += nodes;
        }
        times.push(time);
        (moves, nodes) = (moves + best.length(), nodes + best.nodes());
        cost += best.cost().map_or(0.0, f64::from);
    }
    let mean_cost = plan.request().robot.as_ref().map(|_| cost / cubes.len() as f64);
    let report = Report { mean_cost, proof, ..Report::new(times, moves, nodes) };
    Answer::new(format, &report, || report.to_text()).print()
}

fn cubes(
    given: CubeArgs,
    count: Option<usize>,
    seed: u64,
    is_optimal: bool,
) -> Result<Vec<Stickers>, Failure> {
    if count.is_some_and(|count| !(1..=MOST).contains(&count)) {
        return Err(Failure::usage(format_args!("--count is from 1 to {MOST}")));
    }
    if !given.is_given() {
        let (size, mut random) = (given.size().unwrap_or_default(), Random::new(seed));
        let usual = if is_optimal || size > Size::THREE { 10 } else { 1000 };
        return Ok((0..count.unwrap_or(usual)).map(|_| random.stickers(size)).collect());
    }
    let entries = given.entries(&Scheme::default())?.take(count.unwrap_or(MOST));
    let cubes = entries.map(|entry| Ok(entry.value?.legal()?.stickers().clone()));
    let cubes = cubes.collect::<Result<Vec<Stickers>, Failure>>()?;
    if cubes.is_empty() { Err(Failure::usage("no cube was given")) } else { Ok(cubes) }
}

impl Report {
    fn new(mut times: Vec<Duration>, moves: usize, nodes: u64) -> Report {
        let (cubes, total) = (times.len(), times.iter().sum::<Duration>());
        let ms = |time: Duration| time.as_secs_f64() * 1e3;
        times.sort_unstable();
        Report {
            cubes,
            mean_length: moves as f64 / cubes as f64,
            mean_cost: None,
            mean_ms: ms(total) / cubes as f64,
            median_ms: ms(times[cubes / 2]),
            worst_ms: ms(times[cubes - 1]),
            nodes,
            node_ns: ms(total) * 1e6 / nodes.max(1) as f64,
            proof: None,
        }
    }

    fn to_text(&self) -> String {
        let Report { cubes, mean_length, mean_ms, median_ms, worst_ms, nodes, node_ns, .. } = *self;
        let cost = self
            .mean_cost
            .map(|ms| format!(", which take the robot {ms:.0} ms"))
            .unwrap_or_default();
        let parts = self.proof.map(|proof| {
            let each = |nodes: u64| nodes / cubes as u64;
            format!(
                "\nproof   {:.3} ms and {} nodes a cube, to rule out shorter solutions\n\
                 last    {:.3} ms and {} nodes a cube, to find a shortest one",
                proof.mean_ms,
                each(proof.nodes),
                (mean_ms - proof.mean_ms).max(0.0),
                each(nodes.saturating_sub(proof.nodes))
            )
        });
        format!(
            "cubes   {cubes}\n\
             length  {mean_length:.2} moves on average{cost}\n\
             time    {mean_ms:.3} ms on average, median {median_ms:.3}, worst {worst_ms:.3}\n\
             nodes   {} a cube, at {node_ns:.1} ns each{}",
            nodes / cubes as u64,
            parts.unwrap_or_default()
        )
    }
}
