//! Finding a lost place from one look at the cube.

use cubewright::coach::{self, Place};
use cubewright::cube::{Face, Sequence, Stickers};
use cubewright::notation;
use cubewright::scan::View;
use cubewright::scheme::Scheme;
use serde::{Deserialize, Serialize};

use super::{Context, Effort, Request, Solve, SolveOptions, play};
use crate::given::WrittenCube;
use crate::json::FromJson;
use crate::{Error, Fields, Given, ReadOptions};

/// What someone set out to do, and what they see now: either `seen` or `views`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LocateOptions {
    /// The moves that were to be made, such as a solution or a lesson
    #[cfg_attr(feature = "clap", arg(long, value_name = "MOVES", allow_hyphen_values = true))]
    pub plan: String,

    /// The cube as it is held now, as a facelet string or in colour letters, with `?` for what is hidden
    #[cfg_attr(feature = "clap", arg(long, value_name = "STICKERS"))]
    pub seen: Option<String>,

    /// What some pictures show of the cube, each in any hold.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub views: Option<Vec<View>>,
}

impl LocateOptions {
    fn place(&self, start: &Stickers, scheme: &Scheme) -> Result<(Place, Sequence), Error> {
        let plan = play::sequence(&self.plan, start.size())?;
        let place = match (&self.seen, &self.views) {
            (Some(seen), None) => coach::locate(start, &plan, &seen_stickers(seen, scheme)?),
            (None, Some(views)) => coach::locate_in_views(start, &plan, scheme, views),
            _ => return Err(Error::new("usage", "give either the stickers `seen`, or pictures")),
        };
        Ok((place?, plan))
    }
}

/// Works out which cube someone holds, who began to follow a plan.
#[derive(Debug)]
pub struct Locate {
    /// The cube on which the plan began.
    pub cube: Given,
    /// The plan, and the look.
    pub options: LocateOptions,
}

/// The answer to [`Locate`]. It serializes as `locate --json` prints it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Located {
    /// The cube in hand, and how it came about.
    #[serde(flatten)]
    pub place: Place,
    /// A way on from there to solved.
    pub solution: Sequence,
    /// How the start was read.
    pub notes: Vec<String>,
}

impl Request for Locate {
    type Answer = Located;

    const EFFORT: Effort = Effort::Search;

    fn answer(self, context: &Context) -> Result<Located, Error> {
        let Locate { cube: Given { problem, notes }, options } = self;
        let (start, scheme) = (&problem.stickers, &problem.scheme);
        let (place, plan) = options.place(start, scheme)?;
        let by_the_plan =
            Vec::from_iter(place.back().iter().chain(&plan[place.followed()..]).copied());
        let by_the_plan = notation::simplify(&by_the_plan, start.size());
        let solves = place.stickers().after(&by_the_plan).is_solved();
        // A big cube's search takes seconds, and the plan that was being followed is at hand.
        let solution = match solves && start.size().get() > 3 {
            true => by_the_plan,
            false => solved_anew(place.stickers(), scheme, context)?,
        };
        Ok(Located { place, solution, notes })
    }
}

fn solved_anew(cube: &Stickers, scheme: &Scheme, context: &Context) -> Result<Sequence, Error> {
    let (cube, plan) =
        (Given::new(cube.clone(), scheme.clone()), SolveOptions::default().plan(scheme)?);
    Ok(Solve { cube, plan: &plan }.answer(context)?.solutions.best().moves().clone())
}

/// Letters are faces, unless one of them can only be a color.
fn seen_stickers(text: &str, scheme: &Scheme) -> Result<Vec<Option<Face>>, Error> {
    let symbols = || text.chars().filter(|&next| next == '?' || next.is_alphanumeric());
    let as_face = |letter: char| Face::from_letter(letter.to_ascii_uppercase());
    let are_faces = symbols().all(|symbol| symbol == '?' || as_face(symbol).is_some());
    let sticker = |(symbol, number): (char, usize)| {
        let is_named =
            |face: &Face| scheme[*face].letter().to_lowercase().eq(symbol.to_lowercase());
        let face = if are_faces { as_face(symbol) } else { Face::ALL.into_iter().find(is_named) };
        let message = || {
            format!("sticker {number} of what is seen, `{symbol}`, is none of the cube's colours")
        };
        (symbol != '?').then(|| face.ok_or_else(|| Error::new("usage", message()))).transpose()
    };
    symbols().zip(1..).map(sticker).collect()
}

/// A cube, a plan and a look, side by side in one object.
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LocateRequest {
    #[cfg_attr(test, ts(flatten))]
    cube: WrittenCube,
    #[cfg_attr(test, ts(flatten))]
    reading: ReadOptions,
    #[cfg_attr(test, ts(flatten))]
    options: LocateOptions,
}

impl FromJson for LocateRequest {
    fn from_json(json: &str) -> Result<LocateRequest, Error> {
        let mut fields = Fields::parse(json)?;
        let cube = WrittenCube::from_fields(&mut fields)?;
        let (reading, options) = (fields.read()?, fields.read()?);
        fields.finish().map(|()| LocateRequest { cube, reading, options })
    }
}

impl Request for LocateRequest {
    type Answer = Located;

    const EFFORT: Effort = Effort::Search;

    fn answer(self, context: &Context) -> Result<Located, Error> {
        Locate { cube: self.cube.read(&self.reading)?, options: self.options }.answer(context)
    }
}

/// The place alone, with no search for a way on, so that a camera can ask at every step.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FindPlace {
    facelets: Stickers,
    scheme: Scheme,
    look: LocateOptions,
}

impl Request for FindPlace {
    type Answer = Place;

    fn answer(self, _: &Context) -> Result<Place, Error> {
        Ok(self.look.place(&self.facelets, &self.scheme)?.0)
    }
}
