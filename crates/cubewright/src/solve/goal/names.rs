//! Goals by name: `KIND`, then `-PLACE` or `:FACE` or both.
//!
//! Each kind is written once, on the bottom face. The 24 rotations give all its forms, and a name
//! picks some of them.

use std::str::FromStr;

use super::aim::Aim;
use super::form::{Form, Label};
use super::{Condition, Goal, GoalError, Slot, Turns};
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, TurnSet};
use crate::cube::{Cube, Face};
use crate::scheme::Color;

/// A kind of goal, as it stands on the bottom face.
struct Kind {
    name: &'static str,
    /// The faces that name each of its places there, and the slots that are then solved.
    places: &'static [(&'static str, &'static str)],
    /// Whether a place leaves open which face is the bottom.
    has_bottom: bool,
    rest: Rest,
    /// What may follow the hyphen, for someone who wrote something else.
    hint: &'static str,
}

/// What a kind asks of the slots that it does not solve.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rest {
    Nothing,
    Eo,
    Dr,
    Htr,
}

const AXIS: &str = "an axis (ud, rl or fb)";

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind::on_face("cross", &[("", "DF DR DB DL")], Rest::Nothing, "a face, as in cross:U,"),
    Kind::on_face("xcross", &[
        ("FR", "DF DR DB DL FR DFR"), ("FL", "DF DR DB DL FL DFL"),
        ("BL", "DF DR DB DL BL DBL"), ("BR", "DF DR DB DL BR DBR"),
    ], Rest::Nothing, "a pair beside its cross, as in xcross-fr,"),
    Kind::on_face("eoline", &[("FB", "DF DB")], Rest::Eo, "an axis along its face, as in eoline-rl,"),
    Kind::on_face("first-block", &[("L", "DL FL BL DFL DBL")], Rest::Nothing, "a side, as in first-block-r,"),
    Kind::new("eo", &[("FB", "")], Rest::Eo, AXIS),
    Kind::new("dr", &[("UD", "")], Rest::Dr, AXIS),
    Kind::new("htr", &[("UD", "")], Rest::Htr, AXIS),
    Kind::new("222", &[("DBL", "DBL DB DL BL")], Rest::Nothing, "a corner, as in 222-ufr,"),
    Kind::new("223", &[("DL", "DBL DFL DL DB DF BL FL")], Rest::Nothing, "an edge, as in 223-db, an axis,"),
];

/// A kind in one of its places, and the rotation that takes that to the bottom.
struct Placed {
    view: Symmetry,
    bottom: Face,
    faces: Vec<Face>,
    solved: &'static str,
}

impl Kind {
    const fn new(
        name: &'static str,
        places: &'static [(&str, &str)],
        rest: Rest,
        hint: &'static str,
    ) -> Kind {
        Kind { name, places, has_bottom: false, rest, hint }
    }

    const fn on_face(
        name: &'static str,
        places: &'static [(&str, &str)],
        rest: Rest,
        hint: &'static str,
    ) -> Kind {
        Kind { has_bottom: true, ..Kind::new(name, places, rest, hint) }
    }

    /// The cubes whose pieces may fill the solved slots. A first block has only the side's center
    /// in it, so its colors may be turned any way against those of the middle slice.
    fn colorings(&self) -> Vec<Cube> {
        let turns = TurnSet::of_face(Face::L).filter(|_| self.name == "first-block");
        [Cube::SOLVED].into_iter().chain(turns.map(Turn::cube)).collect()
    }

    /// The forms on a face, or on any, that the text after the hyphen picks.
    fn forms(&self, place: Option<&str>, bottom: Option<Face>) -> Vec<Form> {
        let mut forms: Vec<Form> = Vec::new();
        for placed in self.everywhere() {
            let is_picked = match (place, bottom) {
                (Some("all"), _) | (None, None) => true,
                (Some(place), _) => self.is_at(&placed, place),
                (None, Some(bottom)) => is_upright(placed.view, bottom),
            };
            if !is_picked || bottom.is_some_and(|bottom| bottom != placed.bottom) {
                continue;
            }
            // An HTR is the same on every axis. To name one is to keep the DR on it.
            let keeps_dr = self.rest == Rest::Htr && (place.is_some() || bottom.is_none());
            let label = self.label(&placed, self.rest != Rest::Htr || keeps_dr);
            if !forms.iter().filter_map(|form| form.label.as_ref()).any(|it| it.name == label.name)
            {
                let keeps = |face: Face| face.axis() == placed.bottom.axis();
                let turns =
                    TurnSet::ALL.filter(|t| !keeps_dr || t.amount() == 2 || keeps(t.face()));
                let turns = Turns::of(turns.collect());
                let form =
                    |colors| Form::new(self.aim(&placed, colors), turns, Some(label.clone()));
                forms.extend(self.colorings().iter().map(form));
            }
        }
        forms
    }

    fn everywhere(&self) -> impl Iterator<Item = Placed> {
        Symmetry::all().filter(|view| !view.is_mirror()).flat_map(|view| {
            let back = view.inverse();
            self.places.iter().map(move |&(place, solved)| {
                let faces = place.chars().filter_map(Face::from_letter).map(|face| back.face(face));
                Placed { view, bottom: back.face(Face::D), faces: in_order(faces), solved }
            })
        })
    }

    fn is_at(&self, placed: &Placed, place: &str) -> bool {
        let faces = place.chars().map(|letter| Face::from_letter(letter.to_ascii_uppercase()));
        let faces = in_order(faces.collect::<Option<Vec<_>>>().unwrap_or_default());
        match faces[..] {
            // A 2x2x3 lies along the axis that its edge does not touch.
            [one, other] if self.name == "223" && one == other.opposite() => {
                placed.faces.iter().all(|face| face.axis() != one.axis())
            }
            _ => !faces.is_empty() && faces == placed.faces,
        }
    }

    fn label(&self, placed: &Placed, with_place: bool) -> Label {
        let mut name = self.name.to_owned();
        if with_place && !placed.faces.is_empty() {
            name.push('-');
            name.extend(placed.faces.iter().map(|face| face.letter().to_ascii_lowercase()));
        }
        if self.has_bottom {
            name.extend([':', placed.bottom.letter()]);
        }
        Label { name, bottom: placed.bottom, is_made_by_turns: placed.solved.is_empty() }
    }

    fn aim(&self, placed: &Placed, colors: &Cube) -> Aim {
        // See the numbering of the slots: four in a row are a tetrad or a slice.
        let rest = Condition::new(|slot, piece| {
            let (here, home) = (slot.index() / 4, slot.home_of(piece).index() / 4);
            let is_oriented = piece.orientation() == 0;
            match self.rest {
                Rest::Nothing => true,
                Rest::Eo => is_oriented || slot.is_corner(),
                Rest::Dr => is_oriented && (here == 4) == (home == 4),
                Rest::Htr => is_oriented && here == home,
            }
        });
        let solved = Slot::list(placed.solved);
        let filled = |slot: Slot, piece| !solved.contains(&slot) || slot.content(colors) == piece;
        let condition = rest.and(&Condition::new(filled));
        Aim { condition: condition.seen_through(placed.view), is_htr: self.rest == Rest::Htr }
    }
}

/// Faces as cubers write them: U or D, then F or B, then R or L.
fn in_order(faces: impl IntoIterator<Item = Face>) -> Vec<Face> {
    let mut faces: Vec<Face> = faces.into_iter().collect();
    faces.sort_by_key(|face| "UDFBRL".find(face.letter()));
    faces
}

/// The front stays in front if it can, and otherwise the right stays on the right.
fn is_upright(view: Symmetry, bottom: Face) -> bool {
    let kept = if bottom.axis() == Face::F.axis() { Face::R } else { Face::F };
    view.face(kept) == kept
}

impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Goal, GoalError> {
        let text = text.to_ascii_lowercase();
        let (name, face) = text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let with_place = |kind: &'static Kind| match name.strip_prefix(kind.name)? {
            "" => Some((kind, None)),
            rest => Some((kind, Some(rest.strip_prefix('-')?))),
        };
        let (kind, place) = KINDS.iter().find_map(with_place).ok_or(GoalError::UnknownName)?;
        let color = face.and_then(Color::named);
        let any_of: Vec<Form> = match face {
            _ if color.is_some() => {
                let forms = Face::ALL.into_iter().flat_map(|face| kind.forms(place, Some(face)));
                forms.filter(Form::has_own_colors).collect()
            }
            Some("all") => kind.forms(place, None),
            Some(letter) => {
                let face = letter.to_ascii_uppercase().parse().ok().and_then(Face::from_letter);
                kind.forms(place, Some(face.ok_or(GoalError::UnknownName)?))
            }
            None if place.is_none() || kind.has_bottom && place != Some("all") => {
                kind.forms(place, Some(Face::D))
            }
            None => kind.forms(place, None),
        };
        if any_of.is_empty() {
            return Err(GoalError::NoSuchPlace { name: kind.name, hint: kind.hint });
        }
        Ok(Goal { any_of, color })
    }
}
