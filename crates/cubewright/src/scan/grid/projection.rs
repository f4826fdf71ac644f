//! A face seen in perspective.

use crate::cube::Size;
use crate::scan::color::cheapest;

/// A place or a step: x to the right and y down.
pub(super) type Point = [f32; 2];

pub(super) fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub(super) fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

pub(super) fn distance(a: Point, b: Point) -> f32 {
    length(minus(a, b))
}

/// The area between two steps, positive if the second is clockwise from the first.
pub(super) fn cross(a: Point, b: Point) -> f32 {
    a[0] * b[1] - a[1] * b[0]
}

/// The outer layers of a face. On many big cubes they are wider than the inner ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rim {
    /// How far from the middle of the face they start.
    pub start: f32,
    /// Their width, where that of an inner layer is 1.
    pub width: f32,
}

impl Rim {
    pub const EVEN: Rim = Rim { start: 0.0, width: 1.0 };

    pub fn of(size: Size, width: f32) -> Rim {
        Rim { start: size.get() as f32 / 2.0 - 1.0, width }
    }

    /// Where a place is when measured in inner layers.
    #[inline(always)]
    fn stretch(self, [u, v]: Point) -> Point {
        let stretched =
            |at: f32| at + (at - at.max(-self.start).min(self.start)) * (self.width - 1.0);
        if self.width == 1.0 { [u, v] } else { [stretched(u), stretched(v)] }
    }
}

/// The map from the face, on which stickers are one unit apart, to the photo: a stretch of the
/// [`Rim`], then a homography.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection {
    origin: Point,
    across: Point,
    down: Point,
    /// How fast the face recedes, across and down.
    depth: Point,
    rim: Rim,
}

impl Projection {
    /// The view without perspective in which these are one step across and one step down.
    pub fn flat(origin: Point, across: Point, down: Point) -> Projection {
        Projection { origin, across, down, depth: [0.0; 2], rim: Rim::EVEN }
    }

    /// The same view of a face with another rim.
    pub fn with_rim(self, rim: Rim) -> Projection {
        Projection { rim, ..self }
    }

    /// The same view of a face that recedes so fast, across and down.
    pub fn receding(self, depth: Point) -> Projection {
        Projection { depth, ..self }
    }

    pub fn rim(&self) -> Rim {
        self.rim
    }

    /// The least-squares fit to pairs of places on the face and in the photo, not all in a line.
    pub fn fit(pairs: &[(Point, Point)], rim: Rim) -> Projection {
        // Working from one of the points keeps the equations well conditioned.
        let anchor = pairs[0].1;
        let mut normal = [[0.0; 9]; 8];
        for &(place, point) in pairs {
            let ([u, v], [x, y]) = (rim.stretch(place), minus(point, anchor));
            let for_x = [1.0, 0.0, u, 0.0, v, 0.0, -u * x, -v * x, x];
            let for_y = [0.0, 1.0, 0.0, u, 0.0, v, -u * y, -v * y, y];
            for equation in [for_x, for_y] {
                for (row, factor) in normal.iter_mut().zip(equation) {
                    row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        // A pull towards no perspective, which settles the fit when there are few points.
        let pull = 0.1 * distance(anchor, pairs[1].1).powi(2);
        normal[6][6] += pull;
        normal[7][7] += pull;
        let [x, y, ax, ay, dx, dy, p, q] = solve(normal);
        Projection::flat([x, y], [ax, ay], [dx, dy]).receding([p, q]).with_rim(rim).moved(anchor)
    }

    /// Where a place on the face is in the photo.
    #[inline(always)]
    pub fn project(&self, place: Point) -> Point {
        let [u, v] = self.rim.stretch(place);
        let depth = 1.0 + u * self.depth[0] + v * self.depth[1];
        let along = |at: usize| (self.origin[at] + u * self.across[at] + v * self.down[at]) / depth;
        [along(0), along(1)]
    }

    /// One step across and one step down in the photo, at a place on the face.
    pub fn steps(&self, [u, v]: Point) -> [Point; 2] {
        [[0.5, 0.0], [0.0, 0.5]]
            .map(|[du, dv]| minus(self.project([u + du, v + dv]), self.project([u - du, v - dv])))
    }

    /// The step between stickers in the middle of the face, in pixels.
    pub fn pitch(&self) -> f32 {
        let [across, down] = self.steps([0.0; 2]);
        cross(across, down).abs().sqrt()
    }

    /// How wide a sticker looks for its length: 1 if it is square on, and 0 if it is edge on.
    pub fn breadth(&self, place: Point) -> f32 {
        let [across, down] = self.steps(place);
        cross(across, down) / length(across).max(length(down)).powi(2)
    }

    /// The same view in a photo that is `factor` times larger.
    pub fn scaled(&self, factor: f32) -> Projection {
        let [origin, across, down] =
            [self.origin, self.across, self.down].map(|point| point.map(|part| part * factor));
        Projection { origin, across, down, ..*self }
    }

    /// The same view in a photo in which everything has moved by a step.
    pub fn moved(&self, [x, y]: Point) -> Projection {
        let moved = |point: Point, by: f32| [point[0] + by * x, point[1] + by * y];
        let (across, down) = (moved(self.across, self.depth[0]), moved(self.down, self.depth[1]));
        Projection { origin: moved(self.origin, 1.0), across, down, ..*self }
    }

    /// The turn of this view in which the face is nearest to upright.
    pub fn upright(self) -> Projection {
        let uprightness = |view: &Projection| {
            let [across, down] = view.steps([0.0; 2]);
            across[0] / length(across) + down[1] / length(down)
        };
        cheapest(self.turns(), |view| -uprightness(view)).map_or(self, |(view, _)| view)
    }

    /// The same view with the face's axes turned by none to three quarters.
    pub fn turns(self) -> [Projection; 4] {
        let mut view = self;
        [(); 4].map(|()| {
            let (across, down) = (view.down, view.across.map(|part| -part));
            let turned =
                Projection { across, down, depth: [view.depth[1], -view.depth[0]], ..view };
            std::mem::replace(&mut view, turned)
        })
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
pub(super) fn solve<const N: usize, const WIDTH: usize>(mut rows: [[f32; WIDTH]; N]) -> [f32; N] {
    for column in 0..N {
        let pivot = rows[column].map(|term| term / rows[column][column]);
        for row in &mut rows {
            *row = std::array::from_fn(|at| row[at] - row[column] * pivot[at]);
        }
        rows[column] = pivot;
    }
    rows.map(|row| row[N])
}
