//! `cubewright scan`: a cube from photos or from colour readings, or what one photo shows.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use cubewright::cube::{Face, Size};
use cubewright::import::decode;
use cubewright::read::{Cause, Layout, diagnose};
use cubewright::scan::{self, Grid, Photo, Scan, ScanError, View};
use serde_json::json;

use crate::output::{self, Answer, Failure, Format, Status};
use crate::settings::Settings;
use crate::{draw, input, settings};

/// The size of the largest file of readings. Those of a 7x7 take a few kilobytes.
const MAX_READINGS_BYTES: usize = 1 << 20;

/// The most uncertain stickers that a note names one by one.
const MOST_NAMED: usize = 6;

const USAGE: &str = "\
cubewright scan [OPTIONS] <PHOTO>...
       cubewright scan [OPTIONS] --face <PHOTO>
       cubewright scan [OPTIONS] --corner <PHOTO>
       cubewright scan [OPTIONS] --readings <FILE>";

const EXAMPLES: &str = "\
Photograph two opposite corners, with three faces in each photo, or take any
photos that show every side between them, in any order. For six photos of a face
each, it is surest to take the sides upright, the top with the back uppermost,
and the bottom with the front uppermost.

Examples:
  cubewright scan near.jpg far.jpg | cubewright teach
  cubewright scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg | cubewright solve
  cubewright scan --face F.jpg
  cubewright scan --readings sensor.json | cubewright solve";

#[derive(Debug, clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("source").required(true).args(["photos", "face", "corner", "readings"]))]
pub struct Args {
    /// JPEG, PNG or WebP photos of one cube, each with one to three of its faces
    #[arg(value_name = "PHOTO")]
    photos: Vec<PathBuf>,

    /// Read the colours of one face from one photo
    #[arg(long, value_name = "PHOTO")]
    face: Option<PathBuf>,

    /// Read the colours of three faces from one photo of a corner
    #[arg(long, value_name = "PHOTO")]
    corner: Option<PathBuf>,

    /// Read JSON with [r, g, b] for each sticker; - is standard input
    #[arg(long, value_name = "FILE")]
    readings: Option<PathBuf>,

    /// The order of six photos or of the readings, such as ULFRBD [default: worked out]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["face", "corner"])]
    layout: Option<Layout>,

    /// If the faces fit more than one cube, take the one that is listed under this number
    #[arg(long, value_name = "N", conflicts_with_all = ["face", "corner"])]
    pick: Option<NonZero<usize>>,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let answer = match (args.face, args.corner, args.readings) {
        (Some(photo), ..) => face_answer(&find_face(&photo)?, format),
        (_, Some(photo), _) => corner_answer(&find_corner(&photo)?, format),
        (.., Some(file)) => {
            cube_answer(&scan_readings(&file, args.layout, args.pick)?, false, format)?
        }
        _ => {
            let paths = in_usual_order(args.photos, args.layout)?;
            let scan = scan_photos(&paths, args.pick)?;
            // Six photos in order have told how the cube is held.
            let is_in_order = paths.len() == Face::ALL.len()
                && (0..)
                    .zip(scan.placements())
                    .all(|(nth, it)| it.is_some_and(|it| it.photo == nth));
            cube_answer(&scan, !is_in_order, format)?
        }
    };
    answer.print()
}

/// Photos that were given in the order of a layout, as U R F D L B.
fn in_usual_order(photos: Vec<PathBuf>, layout: Option<Layout>) -> Result<Vec<PathBuf>, Failure> {
    let Some(layout) = layout else { return Ok(photos) };
    if layout.is_net() || photos.len() != Face::ALL.len() {
        return Err(Failure::usage(
            "for photos, --layout is the order of six faces, such as ULFRBD",
        ));
    }
    let mut faces = Vec::from_iter(layout.to_string().chars().map(Face::from_letter).zip(photos));
    faces.sort_by_key(|(face, _)| face.map(Face::index));
    Ok(faces.into_iter().map(|(_, photo)| photo).collect())
}

fn scan_photos(paths: &[PathBuf], pick: Option<NonZero<usize>>) -> Result<Scan, Failure> {
    if paths.len() > scan::MAX_PICTURES {
        return Err(Failure::usage(ScanError::TooManyPictures(paths.len()).to_string()));
    }
    let scan = pick.into_iter().fold(scan::resolve_views(&find_views(paths)?), scan::pick);
    let names = Vec::from_iter(paths.iter().map(|path| path.display()));
    scan.map(|scan| scan.with_photo_names(&names)).map_err(|error| match error {
        ScanError::Ambiguous(scans) => {
            ambiguous(scans.into_iter().map(|scan| scan.with_photo_names(&names)).collect())
        }
        _ => {
            let at_fault = error.photos().into_iter().map(|photo| paths[photo].as_path());
            with_files(Failure::new(error.kind(), error.describe(&names)), at_fault)
        }
    })
}

/// What each photo shows. Every file that cannot be read is reported, so that all can be mended at once.
/// They are read one at a time, since decoding a large one takes hundreds of megabytes.
fn find_views(paths: &[PathBuf]) -> Result<Vec<Option<View>>, Failure> {
    let (mut views, mut failures, mut at_fault) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        match open(path) {
            Ok(photo) => views.push(photo.find_cube(None)),
            Err(failure) => {
                failures.push(failure);
                at_fault.push(path.as_path());
            }
        }
    }
    if failures.is_empty() {
        return Ok(views);
    }
    let first = with_files(failures.remove(0), at_fault);
    let others: Vec<String> = failures.iter().map(Failure::to_string).collect();
    Err(if others.is_empty() { first } else { first.with_details(others.join("\n")) })
}

fn open(path: &Path) -> Result<Photo, Failure> {
    let bytes = read(path, Photo::MAX_BYTES)?;
    Photo::decode(&bytes).map_err(|error| refusal(path, error.kind(), error))
}

/// What a photo shows, which must be a cube.
pub fn find_cube(path: &Path) -> Result<View, Failure> {
    open(path)?.find_cube(None).ok_or_else(|| refusal(path, "no-cube", "no cube is in view"))
}

fn find_face(path: &Path) -> Result<Grid, Failure> {
    let cause = "no whole face of a cube is in view; hold it square on, with fingers clear";
    open(path)?.find_grid().ok_or_else(|| refusal(path, "no-cube", cause))
}

fn find_corner(path: &Path) -> Result<[Grid; 3], Failure> {
    let view = open(path)?.find_cube(None);
    let faces = view.as_ref().map_or(&[][..], View::faces);
    let uncertain: usize = faces.iter().map(|face| face.uncertain().len()).sum();
    if faces.len() == 3 && uncertain > faces[0].size().area() {
        let cause =
            "too many colours are unclear; is it a cube with plain stickers, in even light?";
        return Err(refusal(path, "unclear-colors", cause));
    }
    <&[Grid; 3]>::try_from(faces).cloned().map_err(|_| {
        let (kind, cause) = match faces.len() {
            0 => ("no-cube", "no cube is in view"),
            1 => ("no-corner", "only one face can be read"),
            _ => ("no-corner", "only two faces can be read"),
        };
        let advice = "point a corner at the camera, so that three whole faces show";
        refusal(path, kind, format_args!("{cause}; {advice}"))
    })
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
    let (letters, note) = left_open(grid.colors(), grid.uncertain(), |at| place(grid.size(), at));
    Answer::new(format, grid, || letters).with_notes(note.filter(|_| format == Format::Plain))
}

/// The three faces clockwise round their corner, which is at the top left of each.
fn corner_answer(faces: &[Grid; 3], format: Format) -> Answer {
    let (size, colors) = (faces[0].size(), faces.each_ref().map(Grid::colors));
    let uncertain = (0..).zip(faces).flat_map(|(nth, face): (usize, _)| {
        face.uncertain().iter().map(move |at| nth * size.area() + at)
    });
    let uncertain = Vec::from_iter(uncertain);
    let (letters, note) = left_open(&colors.concat(), &uncertain, |at| {
        format!("face {} {}", at / size.area() + 1, place(size, at))
    });
    let fields = json!({
        "size": size,
        "near": faces[0].outline()[0],
        "ring": faces.each_ref().map(|face| [1, 2].map(|at| face.outline()[at])).as_flattened(),
        "faces": colors,
        "uncertain": uncertain,
    });
    let plain = || [0, 1, 2].map(|nth| &letters[nth * size.area()..][..size.area()]).join(" ");
    Answer::new(format, &fields, plain).with_notes(note.filter(|_| format == Format::Plain))
}

/// Some letters with a blank for each that is uncertain, and a note that gives the likeliest of those.
fn left_open(
    letters: &str,
    uncertain: &[usize],
    place: impl Fn(usize) -> String,
) -> (String, Option<String>) {
    let letters = Vec::from_iter(letters.chars());
    let describe = |at| format!("{} (likeliest {})", place(at), letters[at]);
    let known = |(at, &letter)| if uncertain.contains(&at) { '?' } else { letter };
    let note = listed(uncertain, describe).map(|list| format!("left open: {list}"));
    (letters.iter().enumerate().map(known).collect(), note)
}

/// The cube in its own colours' letters, so that the next command speaks of the right colours.
fn cube_answer(scan: &Scan, tells_hold: bool, format: Format) -> Result<Answer, Failure> {
    let (stickers, size) = (scan.stickers(), scan.stickers().size());
    let letters = scan.letters();
    if format == Format::Plain {
        // A side that was not seen at all has a note of its own.
        let is_seen = |sticker: &usize| scan.placements()[sticker / size.area()].is_some();
        let seen = Vec::from_iter(scan.uncertain().iter().copied().filter(is_seen));
        let unclear = listed(&seen, |sticker| {
            let (face, color) =
                (Face::ALL[sticker / size.area()], &scan.scheme()[stickers[sticker]]);
            format!("{} {} ({})", face.name(), place(size, sticker), color.name())
        });
        let unclear = unclear.map(|list| format!("not plain to see, so worked out: {list}"));
        let hold = (tells_hold && scan.is_valid())
            .then(|| scan.hold().replacen('H', "h", 1).replace('.', ""));
        scan.notes().iter().chain(&unclear).chain(&hold).for_each(output::note);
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
    let advice = "compare them with your cube and add --pick N, or add a photo of another corner";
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
