//! Entering a real cube: as text, by painting, or from pictures.

use cubewright::cube::{Face, Size, Stickers};
use cubewright::read::{self, Partial, ReadError, Reader};
use cubewright::scan::{self, Photo, Sample, ScanError};
use cubewright::scheme::Scheme;
use serde::Deserialize;
use serde_json::json;

use super::colors::{restate, spell};
use super::{Answer, fields};
use crate::refusal::Refusal;

#[derive(Deserialize)]
pub(super) struct Read {
    text: String,
    /// The size on which moves are made. Stickers imply their own.
    #[serde(default = "fields::three", deserialize_with = "fields::size")]
    size: Size,
    #[serde(default, deserialize_with = "fields::scheme")]
    scheme: Scheme,
}

/// A pasted cube, for the painter. It may be illegal or have blanks, since those are mended there.
pub(super) fn read(Read { text, size, scheme }: Read) -> Answer {
    let refuse = |error: ReadError| Refusal::new(error.kind(), error);
    let reader = Reader::new().with_scheme(scheme.clone());
    let for_moves = reader.clone().with_size(Some(size));
    let diagnosis = match reader.check(&text) {
        Ok(stickers) if stickers.layout().is_some() || !stickers.is_valid() => Ok(stickers),
        Ok(_) | Err(ReadError::Moves(_)) => for_moves.check(&text),
        Err(error) => Err(error),
    };
    let ((facelets, scheme), notes) = match &diagnosis {
        Ok(diagnosis) if let Some(stickers) = diagnosis.stickers() => {
            (restate(&painted(stickers), diagnosis.scheme(), &scheme), diagnosis.notes())
        }
        _ if text.contains('?')
            && let Ok(partial) = reader.read_partial(&text) =>
        {
            (restate(partial.colors(), partial.scheme(), &scheme), &[][..])
        }
        Ok(diagnosis) => return Err(Refusal::new("illegal-cube", diagnosis)),
        Err(error) => return Err(refuse(error.clone())),
    };
    Ok(json!({ "facelets": facelets, "scheme": scheme, "notes": notes }))
}

fn painted(stickers: &Stickers) -> Vec<Option<Face>> {
    stickers.colors().iter().copied().map(Some).collect()
}

#[derive(Deserialize)]
pub(super) struct Check {
    facelets: String,
    #[serde(default, deserialize_with = "fields::scheme")]
    scheme: Scheme,
}

/// Fills in the forced stickers, and diagnoses the cube as far as it is painted.
pub(super) fn check(Check { facelets, scheme }: Check) -> Answer {
    let malformed = |error| Refusal::new("bad-request", error);
    // With a color in place of each blank, the strict parser finds any other fault of form.
    facelets.replace('?', "U").parse::<Stickers>().map_err(malformed)?;
    let colors = facelets.chars().map(Face::from_letter).collect();
    let given = Partial::new(colors, scheme).map_err(malformed)?;
    let filled = given.filled();
    let partial = filled.as_ref().unwrap_or(&given);
    let facelets = spell(partial.colors().iter().copied());
    Ok(match facelets.parse::<Stickers>() {
        Ok(stickers) => json!(read::diagnose(&stickers, partial.scheme())),
        Err(_) => json!({
            "valid": false,
            "facelets": facelets,
            "faults": partial.faults(),
            "repairs": [],
        }),
    })
}

pub(super) fn scan_face(picture: &[u8]) -> Answer {
    let photo = Photo::decode(picture).map_err(|error| Refusal::new(error.kind(), error))?;
    Ok(json!({ "grid": photo.find_grid() }))
}

#[derive(Deserialize)]
pub(super) struct MatchFace {
    face: Vec<Sample>,
    others: Vec<Vec<Sample>>,
}

pub(super) fn match_face(MatchFace { face, others }: MatchFace) -> Answer {
    Ok(json!({ "match": others.iter().position(|other| scan::same_face(&face, other)) }))
}

#[derive(Deserialize)]
pub(super) struct ScanCube {
    faces: [Vec<Sample>; 6],
    /// What to call each picture in messages.
    names: [String; 6],
    #[serde(default, deserialize_with = "fields::scheme")]
    scheme: Scheme,
}

/// The library's scan, with its stickers in the letters of the page's scheme.
pub(super) fn scan_cube(ScanCube { faces, names, scheme }: ScanCube) -> Answer {
    let refuse = |error: ScanError| {
        let message = match error {
            ScanError::SameFace(a, b) => {
                format!("{} and {} show the same face", names[a], names[b])
            }
            ScanError::MixedSizes(odd, _) => format!("{} shows a cube of another size", names[odd]),
            _ => error.to_string(),
        };
        Refusal::new(error.kind(), message).with_detail("photos", json!(error.photos()))
    };
    let scan = scan::resolve_faces(&faces).map_err(refuse)?.with_photo_names(names);
    let (facelets, scheme) = restate(&painted(scan.stickers()), scan.scheme(), &scheme);
    Ok(json!({
        "facelets": facelets,
        "scheme": scheme,
        "notes": scan.notes(),
        "uncertain": scan.uncertain(),
        "placements": scan.placements(),
    }))
}
