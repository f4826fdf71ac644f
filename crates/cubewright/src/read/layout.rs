//! The orders in which people list a cube's stickers.

use std::fmt;
use std::str::FromStr;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::Size;
use crate::cube::legality::Naming;
use crate::text_form::deserialize_from_str;

/// An order of the stickers: face after face, or row after row of a net.
///
/// It parses from and prints as its name:
///
/// | Name | Order |
/// |---|---|
/// | `URFDLB`, or any order of these letters | One face after another, each as in a facelet string |
/// | `net` | The rows of a net: U, then L F R B side by side, then D |
/// | `net-FRBL`, `net-RBLF`, `net-BLFR` | The same, with the sides starting at another face |
/// | `net-tall` | U, then L F R side by side, then D, then B upside down |
/// | `net-narrow` | U, then F R, then D, then B L, as drawn where the usual net is too wide |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(Shape);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shape {
    Faces([Face; 6]),
    /// The sides from left to right.
    Net([Face; 4]),
    TallNet,
    NarrowNet,
}

/// A name that is not a layout's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a layout is `net`, or the letters U R F D L B in the order of your faces, as in ULFRBD")]
#[non_exhaustive]
pub struct UnknownLayout;

impl UnknownLayout {
    /// A name for scripts: `layout`.
    pub fn kind(&self) -> &'static str {
        "layout"
    }
}

impl Layout {
    /// The order of a facelet string.
    pub(crate) const URFDLB: Layout = Layout::faces(Face::ALL);

    /// The rows of the usual net.
    pub const NET: Layout = Layout(Shape::Net([L, F, R, B]));

    /// The rows of the tall net, whose back hangs upside down under its bottom.
    pub const TALL_NET: Layout = Layout(Shape::TallNet);

    pub(super) const NARROW_NET: Layout = Layout(Shape::NarrowNet);

    /// The layouts that are tried unasked, the commonest first.
    ///
    /// None is URFDLB held another way or mirrored, since turned faces would then have two
    /// explanations that lead to different cubes.
    pub(super) const COMMON: [Layout; 15] = [
        Layout::URFDLB,
        Layout::faces([U, L, F, R, B, D]),
        Layout::NET,
        Layout::faces([U, D, L, R, F, B]),
        Layout::faces([U, F, R, B, L, D]),
        Layout::faces([U, D, F, B, L, R]),
        Layout::faces([U, D, F, B, R, L]),
        Layout::faces([U, D, R, L, F, B]),
        Layout::faces([U, D, F, R, B, L]),
        Layout::faces([F, R, B, L, U, D]),
        Layout::faces([F, B, U, D, L, R]),
        Layout::faces([F, B, L, R, U, D]),
        Layout::faces([L, R, U, D, F, B]),
        Layout::faces([R, L, U, D, F, B]),
        Layout::TALL_NET,
    ];

    /// One face after another. The six must differ.
    pub(super) const fn faces(order: [Face; 6]) -> Layout {
        Layout(Shape::Faces(order))
    }

    /// One face after another, if these are the six faces.
    pub(super) fn of_faces(order: &[Face]) -> Option<Layout> {
        let order = order.try_into().ok()?;
        Naming::of_colors(order).map(|_| Layout::faces(order))
    }

    /// The net whose top and bottom are attached to this one of the four sides, counted from 0.
    pub(super) fn net(column: usize) -> Layout {
        let mut sides = [F, R, B, L];
        sides.rotate_right(column);
        Layout(Shape::Net(sides))
    }

    /// Whether this is the rows of a net, rather than one face after another.
    pub fn is_net(self) -> bool {
        !matches!(self.0, Shape::Faces(_))
    }

    /// The index in a facelet string of each sticker, in this layout's order.
    pub(super) fn places(self, size: Size) -> Vec<usize> {
        let bands: Vec<&[Face]> = match &self.0 {
            Shape::Faces(order) => order.chunks(1).collect(),
            Shape::Net(sides) => vec![&[U], sides, &[D]],
            Shape::TallNet => vec![&[U], &[L, F, R], &[D], &[B]],
            Shape::NarrowNet => vec![&[U], &[F, R], &[D], &[B, L]],
        };
        let mut places = Vec::with_capacity(size.stickers());
        for band in bands {
            for row in 0..size.get() {
                let starts = band.iter().map(|face| face.index() * size.area() + row * size.get());
                places.extend(starts.flat_map(|start| start..start + size.get()));
            }
        }
        if self.0 == Shape::TallNet {
            places[5 * size.area()..].reverse();
        }
        places
    }

    /// Puts stickers that were listed in this layout into the order of a facelet string.
    pub(super) fn arrange<T: Copy>(self, size: Size, listed: &[T]) -> Vec<T> {
        let mut arranged = listed.to_vec();
        for (place, &sticker) in self.places(size).into_iter().zip(listed) {
            arranged[place] = sticker;
        }
        arranged
    }

    /// Puts anything that was listed a sticker at a time in this layout, such as a sensor's readings,
    /// into the order of a facelet string. `None` if no size has so many stickers.
    pub fn in_facelet_order<T: Copy>(self, listed: &[T]) -> Option<Vec<T>> {
        Size::with_stickers(listed.len()).map(|size| self.arrange(size, listed))
    }

    /// The layout in words, to follow "read".
    pub(super) fn in_words(self) -> String {
        let names = |faces: &[Face]| faces.iter().map(|f| f.name()).collect::<Vec<_>>().join(", ");
        match self.0 {
            Shape::Faces(order) => format!("in the face order {self} ({})", names(&order)),
            Shape::Net(sides) => format!("as the rows of a net (top; {}; bottom)", names(&sides)),
            Shape::TallNet => "as the rows of a net (top; left, front, right; bottom; back)".into(),
            Shape::NarrowNet => {
                "as the rows of a net (top; front, right; bottom; back, left)".into()
            }
        }
    }
}

impl FromStr for Layout {
    type Err = UnknownLayout;

    fn from_str(name: &str) -> Result<Layout, UnknownLayout> {
        let name = name.trim();
        let mut nets = (0..4).map(Layout::net).chain([Layout::TALL_NET, Layout::NARROW_NET]);
        let letters = name.chars().map(|letter| Face::from_letter(letter.to_ascii_uppercase()));
        nets.find(|net| net.to_string().eq_ignore_ascii_case(name))
            .or_else(|| Layout::of_faces(&letters.collect::<Option<Vec<_>>>()?))
            .ok_or(UnknownLayout)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |faces: &[Face]| faces.iter().map(|face| face.letter()).collect::<String>();
        match self.0 {
            Shape::Faces(order) => f.write_str(&letters(&order)),
            Shape::Net([L, ..]) => f.write_str("net"),
            Shape::Net(sides) => write!(f, "net-{}", letters(&sides)),
            Shape::TallNet => f.write_str("net-tall"),
            Shape::NarrowNet => f.write_str("net-narrow"),
        }
    }
}

crate::text_form::serialize_display!(Layout);
deserialize_from_str!(Layout);
