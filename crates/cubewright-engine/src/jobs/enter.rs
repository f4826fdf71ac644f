//! Entering a real cube, as text or by painting.

use cubewright::cube::{Face, Size, Stickers};
use cubewright::notation::Dialect;
use cubewright::read::{
    self, Cause, Choice, Diagnosis, Finding, Layout, Partial, ReadError, Reader, Reading, Repair,
};
use cubewright::scheme::Scheme;
use serde::{Deserialize, Serialize};

use super::{Context, Request};
use crate::Error;
use crate::entered::{Entered, Mended, Offered, painted, spell};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Read {
    text: String,
    /// The size on which moves are made. Stickers imply their own.
    #[cfg_attr(test, ts(optional))]
    size: Option<Size>,
    /// The size to expect, where neither `size` nor the text gives one.
    #[cfg_attr(test, ts(optional))]
    usual_size: Option<Size>,
    #[cfg_attr(test, ts(optional))]
    notation: Option<Dialect>,
    #[serde(default)]
    scheme: Scheme,
}

impl Request for Read {
    type Answer = Entered;

    /// A pasted cube, for the painter. It may be illegal or have blanks, which are mended there.
    fn answer(self, _: &Context) -> Result<Entered, Error> {
        let Read { text, size, usual_size, notation, scheme } = self;
        let reader = Reader::new().with_notation(notation).with_scheme(scheme.clone());
        let reader = usual_size.into_iter().fold(reader, Reader::with_usual_size);
        let diagnosis = match reader.check(&text) {
            Ok(stickers) if stickers.layout().is_some() || !stickers.is_valid() => Ok(stickers),
            _ if size.is_some()
                && reader.read_stickers(&text).is_err_and(|it| it.kind() != "ambiguous") =>
            {
                reader.clone().with_size(size).check(&text)
            }
            outcome => outcome,
        };
        match &diagnosis {
            Ok(diagnosis) if let Some(stickers) = diagnosis.stickers() => {
                Ok(Entered::new(&painted(stickers), diagnosis.scheme(), &scheme, diagnosis.notes()))
            }
            _ if text.contains('?')
                && let Ok(partial) = reader.read_partial(&text) =>
            {
                Ok(Entered::new(partial.colors(), partial.scheme(), &scheme, &[]))
            }
            Ok(diagnosis) => Err(not_quite_a_cube(diagnosis, &scheme)),
            Err(error) => Err(refusal(error, &scheme)),
        }
    }
}

/// The refusal of a text, with the cubes to choose from if it is ambiguous.
pub(super) fn refusal(error: &ReadError, wanted: &Scheme) -> Error {
    let refusal = Error::new(error.kind(), error);
    let ReadError::Ambiguous(ambiguity) = error else { return refusal };
    let offer = |choice: &Choice| {
        let entered =
            |it: &Reading| Entered::new(&painted(it.stickers()), it.scheme(), wanted, &[]);
        Offered { choice: choice.clone(), cube: choice.reading().map(entered) }
    };
    refusal.with_readings(ambiguity.choices().iter().map(offer).collect())
}

/// The refusal of a text with a sticker that is missing, surplus or of no known color.
fn not_quite_a_cube(diagnosis: &Diagnosis, wanted: &Scheme) -> Error {
    let mend = |repair: &Repair| {
        let reading = repair.apply();
        let cube =
            Entered::new(&painted(reading.stickers()), reading.scheme(), wanted, reading.notes());
        Mended { description: repair.description().to_owned(), cube }
    };
    let faults = diagnosis.faults().iter().map(|fault| fault.message().to_owned()).collect();
    let repairs = diagnosis.repairs().iter().map(mend).collect();
    Error::new("illegal-cube", diagnosis).with_findings(faults, repairs)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Check {
    /// With `?` for each blank.
    facelets: String,
    #[serde(default)]
    scheme: Scheme,
}

/// The diagnosis of a cube, as far as it is painted.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Verdict {
    valid: bool,
    size: Size,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    layout: Option<Layout>,
    /// The cube with its forced stickers filled in.
    facelets: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    cause: Option<Cause>,
    faults: Vec<Finding>,
    repairs: Vec<Repair>,
    notes: Vec<String>,
}

impl Request for Check {
    type Answer = Verdict;

    fn answer(self, _: &Context) -> Result<Verdict, Error> {
        let Check { facelets, scheme } = self;
        let malformed = |error| Error::new("bad-request", error);
        // With a color in place of each blank, the strict parser finds any other fault of form.
        let size = facelets.replace('?', "U").parse::<Stickers>().map_err(malformed)?.size();
        let colors = facelets.chars().map(Face::from_letter).collect();
        let given = Partial::new(colors, scheme).map_err(malformed)?;
        let partial = given.filled().unwrap_or(given);
        let facelets = spell(partial.colors().iter().copied());
        let Ok(stickers) = facelets.parse::<Stickers>() else {
            return Ok(Verdict { size, facelets, faults: partial.faults(), ..Verdict::default() });
        };
        let diagnosis = read::diagnose(&stickers, partial.scheme());
        Ok(Verdict {
            valid: diagnosis.is_valid(),
            size,
            layout: diagnosis.layout(),
            facelets: diagnosis.stickers().map_or(facelets, Stickers::to_string),
            cause: diagnosis.cause(),
            faults: diagnosis.faults().to_vec(),
            repairs: diagnosis.repairs().to_vec(),
            notes: diagnosis.notes().to_vec(),
        })
    }
}
