//! Pictures as looks at a cube whose colors are known.

use super::{Finding, Hold, LocateError, Look, MOST_VIEWS, Place, search};
use crate::cube::{Face, Move, Size, Stickers};
use crate::scan::{Grid, View};
use crate::scheme::Scheme;

/// The faces round a corner, clockwise, and the way in which each lies from it in an upright picture.
const CORNER: [(Face, [f32; 2]); 3] =
    [(Face::U, [0.0, -1.0]), (Face::R, [0.87, 0.5]), (Face::F, [-0.87, 0.5])];

/// As [`locate`](super::locate), from pictures of a cube in the colors of `scheme`. The grip may change
/// between them, but no layer may turn. A sticker whose color is in doubt counts as hidden.
///
/// The cube of the answer is held as the moves left it, however it was shown to the camera.
pub fn locate_in_views(
    start: &Stickers,
    plan: &[Move],
    scheme: &Scheme,
    views: &[View],
) -> Result<Place, LocateError> {
    let looks = views.iter().map(|view| look(view, start.size(), scheme));
    let looks: Vec<Look> = looks.collect::<Result<_, _>>()?;
    let (last, others) =
        looks.split_last().filter(|_| looks.len() <= MOST_VIEWS).ok_or(LocateError::Views)?;
    match search(start, plan, last, others, Hold::AsMade)? {
        Finding::Place(place) => Ok(place),
        Finding::Show { face, center } => {
            let is_square_on = views[others.len()].faces().len() == 1;
            let side = match center {
                Some(color) => format!("the side with the {} centre", scheme[color].name()),
                None => as_pictured(face, is_square_on).to_owned(),
            };
            Err(LocateError::Unseen { face, side })
        }
    }
}

fn as_pictured(face: Face, is_square_on: bool) -> &'static str {
    match (face, is_square_on) {
        (Face::U, _) => "the side that is on top",
        (Face::D, _) => "the side that is underneath",
        (Face::F, true) => "a clearer view of this side",
        (Face::L, true) | (Face::F, false) => "the side on the left",
        (Face::R, _) => "the side on the right",
        (Face::B, true) => "the side at the back",
        (Face::L, false) => "the far side on the left",
        (Face::B, false) => "the far side on the right",
    }
}

/// A lone face is the front. Several are the top, the right and the front, as they lie in the picture.
fn look(view: &View, size: Size, scheme: &Scheme) -> Result<Look, LocateError> {
    let (grids, mut look) = (view.faces(), vec![None; size.stickers()]);
    let is_whole = |grid: &Grid| grid.colors().chars().count() == grid.size().area();
    if !(1..=3).contains(&grids.len()) || !grids.iter().all(is_whole) {
        return Err(LocateError::Views);
    } else if let Some(other) = grids.iter().find(|grid| grid.size() != size) {
        return Err(LocateError::OtherCube(other.size(), size));
    }
    let uprightness = |first: usize| -> f32 {
        let along = |(grid, nth): (&Grid, usize)| {
            let ([near, _, far, _], (_, [x, y])) = (grid.outline(), CORNER[nth % 3]);
            (far[0] - near[0]) * x + (far[1] - near[1]) * y
        };
        grids.iter().zip(first..).map(along).sum()
    };
    let first = (0..3).max_by(|&a, &b| uprightness(a).total_cmp(&uprightness(b))).unwrap_or(0);
    for (grid, nth) in grids.iter().zip(first..) {
        for (cell, letter) in grid.colors().chars().enumerate() {
            let place = match grids.len() {
                1 => Face::F.index() * size.area() + cell,
                _ => from_corner(CORNER[nth % 3].0, cell, size),
            };
            look[place] = color(letter, scheme).filter(|_| !grid.uncertain().contains(&cell));
        }
    }
    Ok(look)
}

/// The place of a cell, on a face that is turned so that the corner is at its top left.
fn from_corner(face: Face, cell: usize, size: Size) -> usize {
    let (side, area) = (size.get(), size.area());
    let upright = match face {
        Face::U => area - 1 - cell,
        Face::F => cell % side * side + side - 1 - cell / side,
        _ => cell,
    };
    face.index() * area + upright
}

/// The cube's color that a scan calls by this letter: the one of that name, or else the only one with
/// a name of its own that looks most like it.
fn color(letter: char, scheme: &Scheme) -> Option<Face> {
    let usual = Scheme::WESTERN;
    let meant = usual.colors().iter().find(|it| it.letter() == letter)?;
    let looks_like_it = |face: &Face| {
        let own = &scheme[*face];
        let nearest = usual.colors().iter().min_by_key(|it| it.rgb().distance(own.rgb()));
        nearest == Some(meant) && usual.colors().iter().all(|it| it.name() != own.name())
    };
    let namesake = Face::ALL.into_iter().find(|&face| scheme[face].name() == meant.name());
    let mut alike = Face::ALL.into_iter().filter(looks_like_it);
    namesake.or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::geometry;

    #[test]
    fn the_first_column_of_a_face_lies_along_the_first_row_of_the_next() {
        let size = Size::new(4).unwrap();
        let piece = |nth: usize, cell| {
            geometry::Place::of(size, from_corner(CORNER[nth % 3].0, cell, size)).position
        };
        for (nth, step) in (0..3).flat_map(|nth| (0..4).map(move |step| (nth, step))) {
            assert_eq!(piece(nth, 4 * step), piece(nth + 1, step));
        }
    }

    #[test]
    fn a_letter_is_the_color_of_its_name_or_its_look() {
        assert_eq!(color('B', &Scheme::JAPANESE), Some(Face::D));
        let renamed = Scheme::WESTERN[Face::F].clone().with_name("vert").unwrap();
        assert_eq!(color('G', &Scheme::WESTERN.with(Face::F, renamed).unwrap()), Some(Face::F));
        let black = Scheme::WESTERN.with(Face::U, "black".parse().unwrap()).unwrap();
        assert_eq!(color('W', &black), None);
    }
}
