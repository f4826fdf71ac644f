//! `cubewright check`: how a cube was read, whether it can be solved, and what is wrong if not.

use cubewright::read::Diagnosis;
use cubewright::render::TextView;

use crate::batch::{Batch, Entry, Line, all_cores};
use crate::input::{self, CubeArgs};
use crate::output::{Answer, Failure, Format, Status, printable};
use crate::settings;
use crate::wrap::wrapped;

const EXAMPLES: &str = "\
Examples:
  cubewright check \"WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB\"
  cubewright check --file my-cube.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print one line a cube, without the net, the faults and the repairs
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    cube: CubeArgs,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let settings = settings::load()?;
    let entries = (args.cube.entries(&settings.scheme)?).map(|Entry { line, value }| Entry {
        value: value.map(|input| (line.clone(), input)),
        line,
    });
    Batch { format, threads: all_cores() }.run(entries, |(line, input), _| {
        let diagnosis = input.diagnosis()?;
        let status = if diagnosis.is_valid() { Status::Success } else { Status::Refused };
        let checked = Checked { diagnosis: &diagnosis, line };
        let answer = Answer::new(format, &checked, || checked.plain(args.brief, settings.view));
        Ok(answer.with_notes(diagnosis.notes()).with_status(status))
    })
}

#[derive(serde::Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    diagnosis: &'a Diagnosis,
    #[serde(flatten)]
    line: Option<Line>,
}

impl Checked<'_> {
    /// The verdict, and the full report. In a batch, a legal cube needs no report.
    fn plain(&self, is_brief: bool, view: TextView) -> String {
        let diagnosis = self.diagnosis;
        let place = self.line.as_ref().map_or_else(String::new, |line| format!("{line}: "));
        let word = if diagnosis.is_valid() { "ok" } else { "illegal" };
        let layout = diagnosis.layout().map(|layout| format!(" (layout {layout})"));
        let label = format!("{place}{word}: ");
        let verdict = printable(&format!("{diagnosis}{}", layout.unwrap_or_default()));
        if is_brief || self.line.is_some() && diagnosis.is_valid() {
            return label + &verdict;
        }
        let report = input::report_with_advice(diagnosis, view);
        // In a batch, a blank line keeps one report apart from the next verdict.
        let gap = if self.line.is_some() { "\n" } else { "" };
        format!("{}\n\n{report}", wrapped(&label, &verdict)).trim_end().to_owned() + gap
    }
}
