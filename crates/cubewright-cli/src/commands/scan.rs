//! `cubewright scan`: a cube from six photos or from colour readings, or one face from one photo.

use std::array;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use cubewright::cube::{Face, Size};
use cubewright::import::decode;
use cubewright::read::{Cause, Layout, diagnose};
use cubewright::scan::{self, Grid, Photo, Scan, ScanError};
use serde_json::json;

use crate::output::{self, Answer, Failure, Format, Status};
use crate::settings::Settings;
use crate::{draw, input, settings};

/// The size of the largest file of readings. Those of a 7x7 take a few kilobytes.
const MAX_READINGS_BYTES: usize = 1 << 20;

/// The most uncertain stickers that a note names one by one.
const MOST_NAMED: usize = 6;

const USAGE: &str = "\
cubewright scan [OPTIONS] <U> <R> <F> <D> <L> <B>
       cubewright scan [OPTIONS] --face <PHOTO>
       cubewright scan [OPTIONS] --readings <FILE>";

const EXAMPLES: &str = "\
Photograph the four sides upright, the top with the back uppermost, and the
bottom with the front uppermost. Any other order or turn is worked out, and so
are mirrored photos.

Examples:
  cubewright scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg | cubewright teach
  cubewright scan --face F.jpg
  cubewright scan --readings sensor.json | cubewright solve";

#[derive(Debug, clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("source").required(true).args(["photos", "face", "readings"]))]
pub struct Args {
    /// Six JPEG, PNG or WebP photos: top, right, front, bottom, left, back
    #[arg(value_name = "PHOTO")]
    photos: Vec<PathBuf>,

    /// Read the colours of one face from one photo
    #[arg(long, value_name = "PHOTO")]
    face: Option<PathBuf>,

    /// Read JSON with [r, g, b] for each sticker; - is standard input
    #[arg(long, value_name = "FILE")]
    readings: Option<PathBuf>,

    /// The order of the photos or the readings, such as ULFRBD [default: worked out]
    #[arg(long, value_name = "NAME", conflicts_with = "face")]
    layout: Option<Layout>,

    /// If the faces fit more than one cube, take the one that is listed under this number
    #[arg(long, value_name = "N", conflicts_with = "face")]
    pick: Option<NonZero<usize>>,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let answer = match (args.face, args.readings) {
        (Some(photo), _) => face_answer(&find_face(&photo)?, format),
        (_, Some(file)) => cube_answer(&scan_readings(&file, args.layout, args.pick)?, format)?,
        _ => cube_answer(
            &scan_photos(&in_usual_order(args.photos, args.layout)?, args.pick)?,
            format,
        )?,
    };
    answer.print()
}

/// Photos that were given in the order of a layout, as U R F D L B.
fn in_usual_order(photos: Vec<PathBuf>, layout: Option<Layout>) -> Result<Vec<PathBuf>, Failure> {
    let Some(layout) = layout.filter(|_| photos.len() == Face::ALL.len()) else {
        return Ok(photos);
    };
    if layout.is_net() {
        return Err(Failure::usage("for photos, --layout is an order of faces, such as ULFRBD"));
    }
    let mut faces = Vec::from_iter(layout.to_string().chars().map(Face::from_letter).zip(photos));
    faces.sort_by_key(|(face, _)| face.map(Face::index));
    Ok(faces.into_iter().map(|(_, photo)| photo).collect())
}

fn scan_photos(paths: &[PathBuf], pick: Option<NonZero<usize>>) -> Result<Scan, Failure> {
    let paths: &[PathBuf; 6] = paths.try_into().map_err(|_| {
        let count = paths.len();
        Failure::usage(format!("a cube takes six photos, not {count}; --face reads a single one"))
    })?;
    let grids = find_faces(paths)?;
    let scan = scan::resolve_faces(&array::from_fn(|photo| grids[photo].samples()));
    let scan = pick.into_iter().fold(scan, scan::pick);
    let names = || paths.each_ref().map(|path| path.display());
    scan.map(|scan| scan.with_photo_names(names())).map_err(|error| {
        let name = |photo: usize| paths[photo].display();
        let message = match error {
            ScanError::Ambiguous(scans) => {
                return ambiguous(
                    scans.into_iter().map(|it| it.with_photo_names(names())).collect(),
                );
            }
            ScanError::SameFace(a, b) => format!("{} and {} show the same face", name(a), name(b)),
            ScanError::MixedSizes(odd, usual) => {
                let shows =
                    |photo: usize| format!("{} shows a {}", name(photo), grids[photo].size());
                format!("{}, but {}", shows(odd), shows(usual))
            }
            _ => error.to_string(),
        };
        let at_fault = error.photos().into_iter().map(|photo| paths[photo].as_path());
        with_files(Failure::new(error.kind(), message), at_fault)
    })
}

/// The face in each photo. Every photo that has none is reported, so that all can be retaken at once.
/// They are read one at a time, since decoding a large one takes hundreds of megabytes.
fn find_faces(paths: &[PathBuf; 6]) -> Result<Vec<Grid>, Failure> {
    let (mut grids, mut failures, mut at_fault) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        match find_face(path) {
            Ok(grid) => grids.push(grid),
            Err(failure) => {
                failures.push(failure);
                at_fault.push(path.as_path());
            }
        }
    }
    if failures.is_empty() {
        return Ok(grids);
    }
    let first = with_files(failures.remove(0), at_fault);
    let others: Vec<String> = failures.iter().map(Failure::to_string).collect();
    Err(if others.is_empty() { first } else { first.with_details(others.join("\n")) })
}

fn find_face(path: &Path) -> Result<Grid, Failure> {
    let bytes = read(path, Photo::MAX_BYTES)?;
    let photo = Photo::decode(&bytes).map_err(|error| refusal(path, error.kind(), error))?;
    let cause = "no whole face of a cube is in view; hold it square on, with fingers clear";
    photo.find_grid().ok_or_else(|| refusal(path, "no-cube", cause))
}

fn scan_readings(
    path: &Path,
    layout: Option<Layout>,
    pick: Option<NonZero<usize>>,
) -> Result<Scan, Failure> {
    let bytes = read(path, MAX_READINGS_BYTES)?;
    if bytes.len() > MAX_READINGS_BYTES {
        return Err(refusal(path, "readings", "the file is larger than the limit of 1 MiB"));
    }
    let readings = scan::parse_readings(&decode(&bytes))
        .map_err(|error| refusal(path, error.kind(), error))?;
    let readings = layout.and_then(|layout| layout.in_facelet_order(&readings)).unwrap_or(readings);
    pick.into_iter().fold(scan::resolve_readings(&readings), scan::pick).map_err(
        |error| match error {
            ScanError::Ambiguous(scans) => ambiguous(scans),
            ScanError::SameFace(a, b) => {
                let [a, b] = [a, b].map(|face| Face::ALL[face].name());
                refusal(
                    path,
                    error.kind(),
                    format!("the {a} and {b} readings are of the same face"),
                )
            }
            _ => refusal(path, error.kind(), &error),
        },
    )
}

/// A file or standard input, up to one byte more than a limit.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let contents = || {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let attempt = format!("read {}", path.display());
    contents().map_err(|error| with_files(Failure::io(attempt, &error), [path]))
}

fn refusal(path: &Path, kind: &'static str, cause: impl Display) -> Failure {
    let name = if path == "-" { Path::new("standard input") } else { path };
    with_files(Failure::new(kind, format!("{}: {cause}", name.display())), [path])
}

fn with_files<'a>(failure: Failure, paths: impl IntoIterator<Item = &'a Path>) -> Failure {
    let files: Vec<_> = paths.into_iter().map(Path::to_string_lossy).collect();
    failure.with_fields(&json!({ "files": files }))
}

/// A face alone often leaves a colour open, which the rest of the cube can settle if it is a blank.
fn face_answer(grid: &Grid, format: Format) -> Answer {
    let letters = Vec::from_iter(grid.colors().chars());
    let describe = |at| format!("{} (likeliest {})", place(grid.size(), at), letters[at]);
    let note = listed(grid.uncertain(), describe).map(|list| format!("left open: {list}"));
    let known = |(at, &letter)| if grid.uncertain().contains(&at) { '?' } else { letter };
    Answer::new(format, grid, || letters.iter().enumerate().map(known).collect())
        .with_notes(note.filter(|_| format == Format::Plain))
}

/// The cube in its own colours' letters, so that the next command speaks of the right colours.
fn cube_answer(scan: &Scan, format: Format) -> Result<Answer, Failure> {
    let (stickers, size) = (scan.stickers(), scan.stickers().size());
    let letters = scan.letters();
    if format == Format::Plain {
        let unclear = listed(scan.uncertain(), |sticker| {
            let (face, color) =
                (Face::ALL[sticker / size.area()], &scan.scheme()[stickers[sticker]]);
            format!("{} {} ({})", face.name(), place(size, sticker), color.name())
        });
        let unclear = unclear.map(|list| format!("not plain to see, so worked out: {list}"));
        scan.notes().iter().chain(&unclear).for_each(output::note);
    }
    if !scan.is_valid() {
        return Err(illegal(scan, &letters));
    }
    if format == Format::Json || !io::stdout().is_terminal() {
        return Ok(Answer::new(format, scan, || letters));
    }
    let net = net(scan, &settings::load()?);
    Ok(Answer::new(format, scan, || format!("{net}\n\n{letters}")))
}

fn net(scan: &Scan, settings: &Settings) -> String {
    let scheme = scan.scheme().in_shades_of(&settings.scheme);
    draw::net(scan.stickers(), &scheme, settings.view, scan.uncertain())
}

/// Draws each cube that fits, with the stickers marked in which another differs.
fn ambiguous(scans: Vec<Scan>) -> Failure {
    let settings = settings::load().unwrap_or_default();
    let drawn = (1..).zip(&scans).map(|(number, scan)| {
        let notes = scan.notes().iter().map(|note| format!("  {}\n", output::printable(note)));
        format!("\nCube {number}\n{}{}\n", String::from_iter(notes), net(scan, &settings))
    });
    let (details, error) = (String::from_iter(drawn), ScanError::Ambiguous(scans.clone()));
    let advice =
        "compare them with your cube and add --pick N, or scan it again in order and upright";
    Failure::new(error.kind(), format_args!("{error}; {advice}"))
        .with_details(details)
        .with_fields(&scans[0])
        .with_fields(&json!({ "readings": scans }))
}

fn illegal(scan: &Scan, letters: &str) -> Failure {
    let diagnosis = diagnose(scan.stickers(), scan.scheme());
    let message = match diagnosis.cause() {
        Some(Cause::Cube) => diagnosis.to_string(),
        _ => {
            "the six faces make no cube; are they of one cube, with no move made in between?".into()
        }
    };
    let report = input::report(&diagnosis, settings::load().unwrap_or_default().view);
    let details = format!("\n{report}\n\nThe cube as scanned, for `solve` or `teach`:\n{letters}");
    Failure::new("illegal-cube", message)
        .with_details(details)
        .with_fields(&diagnosis)
        .with_fields(scan)
}

/// The uncertain stickers in words, if there are any.
fn listed(uncertain: &[usize], describe: impl Fn(usize) -> String) -> Option<String> {
    let named: Vec<String> = uncertain.iter().copied().take(MOST_NAMED).map(describe).collect();
    let rest = match uncertain.len() - named.len() {
        0 => String::new(),
        more => format!(", and {more} more"),
    };
    (!named.is_empty()).then(|| format!("{}{rest}", named.join(", ")))
}

fn place(size: Size, sticker: usize) -> String {
    let within = sticker % size.area();
    format!("row {} column {}", within / size.get() + 1, within % size.get() + 1)
}
