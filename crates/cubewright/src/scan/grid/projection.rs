//! A face seen in perspective.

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

/// A homography from the face, on which stickers are one unit apart, to the photo.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection {
    origin: Point,
    across: Point,
    down: Point,
    /// How fast the face recedes, across and down.
    depth: Point,
}

impl Projection {
    /// The view without perspective in which these are one step across and one step down.
    pub fn flat(origin: Point, across: Point, down: Point) -> Projection {
        Projection { origin, across, down, depth: [0.0; 2] }
    }

    /// The least-squares fit to pairs of places on the face and in the photo, not all in a line.
    pub fn fit(pairs: &[(Point, Point)]) -> Projection {
        // Working from one of the points keeps the equations well conditioned.
        let anchor = pairs[0].1;
        let mut normal = [[0.0; 9]; 8];
        for &([u, v], point) in pairs {
            let [x, y] = minus(point, anchor);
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
        let moved = |step: Point, by: f32| [step[0] + by * anchor[0], step[1] + by * anchor[1]];
        Projection {
            origin: moved([x, y], 1.0),
            across: moved([ax, ay], p),
            down: moved([dx, dy], q),
            depth: [p, q],
        }
    }

    /// Where a place on the face is in the photo.
    pub fn project(&self, [u, v]: Point) -> Point {
        let depth = 1.0 + u * self.depth[0] + v * self.depth[1];
        [0, 1].map(|axis| (self.origin[axis] + u * self.across[axis] + v * self.down[axis]) / depth)
    }

    /// One step across and one step down in the photo, at a place on the face.
    pub fn steps(&self, [u, v]: Point) -> [Point; 2] {
        [[0.5, 0.0], [0.0, 0.5]]
            .map(|[du, dv]| minus(self.project([u + du, v + dv]), self.project([u - du, v - dv])))
    }

    /// The same view in a photo that is `factor` times larger.
    pub fn scaled(&self, factor: f32) -> Projection {
        let [origin, across, down] =
            [self.origin, self.across, self.down].map(|point| point.map(|part| part * factor));
        Projection { origin, across, down, depth: self.depth }
    }

    /// The same view with the face's axes turned by a quarter: what was down is across.
    pub fn turned(&self) -> Projection {
        let (across, down) = (self.down, self.across.map(|part| -part));
        Projection { origin: self.origin, across, down, depth: [self.depth[1], -self.depth[0]] }
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
fn solve(mut rows: [[f32; 9]; 8]) -> [f32; 8] {
    for column in 0..8 {
        let pivot = rows[column].map(|term| term / rows[column][column]);
        for row in &mut rows {
            *row = std::array::from_fn(|at| row[at] - row[column] * pivot[at]);
        }
        rows[column] = pivot;
    }
    rows.map(|row| row[8])
}
