//! A whole cube seen in perspective.
//!
//! Three edges leave the corner that is nearest to the camera, clockwise, and are the axes. Face `k` runs
//! across along axis `k` and down along the next. The unit is the step between stickers, and the origin is
//! the middle of the cube.

use std::array;

use crate::cube::Size;
use crate::scan::grid::projection::{Point, Projection, Rim, cross, length, minus, solve};

type Vector = [f32; 3];

/// How many numbers a pose has.
const TERMS: usize = 13;

/// How far a well-measured sticker is from its place, as a share of the step between stickers.
const ERROR: f32 = 0.05;

/// The usual half width of a cube, as a share of its distance from the camera.
const NEARNESS: f32 = 0.12;

/// How far a face usually stands out beyond the stickers of its neighbours.
const BEVEL: f32 = 0.04;

/// A place on one of the three faces, and where it is seen in the photo.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmark {
    pub face: usize,
    pub place: Point,
    pub point: Point,
    /// From 0 to 1.
    pub trust: f32,
}

/// Any perspective map from a cube to a photo. Fitting pulls it towards one that a camera could give.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub size: Size,
    center: Point,
    /// How far a step along each axis goes to the right, goes down, and recedes.
    right: Vector,
    down: Vector,
    away: Vector,
    bevel: f32,
    /// The width of the outer layers, where that of an inner one is 1.
    rim: f32,
    /// How many times too wide the photo is taken to be, as when it was scaled to a square.
    pub stretch: f32,
}

impl Pose {
    /// The two cubes that have this face. One face cannot tell a tilt from its opposite.
    pub fn with_face(size: Size, face: Projection, stretch: f32) -> [Pose; 2] {
        [1.0, -1.0].map(|way| {
            let poses = face.turns().map(|face| Pose::behind(size, face, stretch, way));
            let least_shown = |pose: &Pose| pose.direction().into_iter().fold(1.0, f32::min);
            let best = poses.into_iter().max_by(|a, b| least_shown(a).total_cmp(&least_shown(b)));
            best.unwrap_or(poses[0])
        })
    }

    /// The cube whose first face this is. As complex numbers, the squares of a cube's three edges add up
    /// to nothing in any picture of it from afar, which gives the third but for its sign.
    fn behind(size: Size, face: Projection, stretch: f32, way: f32) -> Pose {
        let [a, b] = face.steps([0.0; 2]).map(|[x, y]| [x / stretch, y]);
        let real = a[1] * a[1] - a[0] * a[0] + b[1] * b[1] - b[0] * b[0];
        let imaginary = -2.0 * (a[0] * a[1] + b[0] * b[1]);
        let modulus = length([real, imaginary]);
        let [x, y] = [real, -real].map(|part| way * ((modulus + part).max(0.0) / 2.0).sqrt());
        let mut pose = Pose {
            size,
            center: [0.0; 2],
            right: [a[0], b[0], x].map(|part| part * stretch),
            down: [a[1], b[1], y * imaginary.signum()],
            away: [0.0; 3],
            bevel: BEVEL,
            rim: face.rim().width,
            stretch,
        };
        pose.away = pose.direction().map(|part| part * NEARNESS / pose.half_width());
        let nearer = 1.0 - pose.away[2] * pose.half_width();
        (pose.right, pose.down) =
            (pose.right.map(|it| it * nearer), pose.down.map(|it| it * nearer));
        pose.center = minus(face.project([0.0; 2]), pose.face(0).project([0.0; 2]));
        pose
    }

    /// The cube with one more layer along each axis, and the same near corner.
    pub fn enlarged(&self) -> Option<Pose> {
        let size = Size::new(self.size.get() + 1).ok()?;
        let mut pose = Pose { size, center: [0.0; 2], ..*self };
        let shift = [pose.half_width() - self.half_width(); 3];
        let depth = 1.0 + dot(self.away, shift);
        let moved = [self.right, self.down].map(|row| dot(row, shift) / depth);
        let rebased =
            |row: Vector, by: f32| array::from_fn(|at| (row[at] - by * self.away[at]) / depth);
        pose.center = [self.center[0] + moved[0], self.center[1] + moved[1]];
        (pose.right, pose.down) = (rebased(self.right, moved[0]), rebased(self.down, moved[1]));
        pose.away = self.away.map(|part| part / depth);
        Some(pose)
    }

    /// The cubes that share one face with this one, but lean a little further each way behind it.
    pub fn leaning(&self, face: usize, by: f32) -> [Pose; 4] {
        let inwards = (face + 2) % 3;
        [(face, by), (face, -by), ((face + 1) % 3, by), ((face + 1) % 3, -by)].map(|(axis, by)| {
            let mut pose = *self;
            pose.right[inwards] += by * self.right[axis];
            pose.down[inwards] += by * self.down[axis];
            let middle = |pose: &Pose| pose.face(face).project([0.0; 2]);
            pose.center = minus(pose.center, minus(middle(&pose), middle(self)));
            pose
        })
    }

    fn half_width(&self) -> f32 {
        self.size.get() as f32 / 2.0 - 1.0 + self.rim + self.bevel
    }

    /// The step between stickers that are seen square on, in pixels.
    pub fn pitch(&self) -> f32 {
        (norm(self.right) * norm(self.down)).sqrt()
    }

    /// The way that the camera looks, of length 1.
    fn direction(&self) -> Vector {
        let axis = |at: usize| [self.right[at % 3], self.down[at % 3]];
        let areas: Vector = array::from_fn(|at| cross(axis(at + 1), axis(at + 2)));
        areas.map(|area| area / norm(areas))
    }

    pub fn face(&self, face: usize) -> Projection {
        let [across, down, inwards] = [0, 1, 2].map(|next| (face + next) % 3);
        let depth = 1.0 - self.half_width() * self.away[inwards];
        let column = |axis: usize| {
            let [x, y] = self.center.map(|part| part * self.away[axis]);
            [self.right[axis] + x, self.down[axis] + y, self.away[axis]].map(|part| part / depth)
        };
        let [[ax, ay, p], [dx, dy, q]] = [across, down].map(column);
        let out = [self.right, self.down].map(|row| row[inwards] * self.half_width() / depth);
        let flat = Projection::flat(minus(self.center, out), [ax, ay], [dx, dy]);
        flat.receding([p, q]).with_rim(Rim::of(self.size, self.rim))
    }

    /// How much of a face's area shows: 1 if it is square on, and below 0 if it is turned away.
    pub fn openness(&self, face: usize) -> f32 {
        let [across, down] = self.face(face).steps([0.0; 2]);
        let inwards = (face + 2) % 3;
        let nearer = 1.0 - self.half_width() * self.away[inwards];
        cross(across, down) * (nearer / self.pitch()).powi(2)
    }

    /// How far the pose is from a real camera and a real cube, in standard deviations of several kinds.
    fn oddities(&self) -> [f32; 8] {
        let (direction, half) = (self.direction(), self.half_width());
        let nearness = dot(self.away, direction);
        let aside = |axis: usize| (self.away[axis] - nearness * direction[axis]) * half / 0.035;
        let (wide, high) = (norm(self.right), norm(self.down));
        [
            (wide / high / self.stretch).ln() / 0.06,
            dot(self.right, self.down) / (wide * high) / 0.06,
            aside(0),
            aside(1),
            aside(2),
            (nearness * half - NEARNESS) / 0.08,
            (self.bevel - BEVEL) / 0.05,
            if self.size > Size::THREE { (self.rim - 1.1) / 0.2 } else { (self.rim - 1.0) / 0.03 },
        ]
    }

    /// How unlikely the pose is in itself, in nats.
    pub fn oddness(&self) -> f32 {
        self.oddities().iter().map(|it| it * it / 2.0).sum()
    }

    /// Each number of the pose, with a change in it that moves stickers by about a pixel.
    fn terms(&mut self) -> [(&mut f32, f32); TERMS] {
        let small = 1.0 / self.pitch();
        let Pose { center: [x, y], right: [a, b, c], down: [d, e, f], away: [p, q, r], .. } = self;
        let [x, y, a, b, c, d, e, f] = [x, y, a, b, c, d, e, f].map(|term| (term, 0.25));
        let [p, q, r] = [p, q, r].map(|term| (term, small / 16.0));
        [
            x,
            y,
            a,
            b,
            c,
            d,
            e,
            f,
            p,
            q,
            r,
            (&mut self.bevel, small / 4.0),
            (&mut self.rim, small / 4.0),
        ]
    }

    /// The errors of the landmarks in pixels, each times its weight, and then the oddities.
    fn errors(&self, landmarks: &[Landmark], weights: &[f32]) -> Vec<f32> {
        let faces = [0, 1, 2].map(|face| self.face(face));
        let mut errors = Vec::with_capacity(2 * landmarks.len() + 8);
        for (mark, weight) in landmarks.iter().zip(weights) {
            let error = minus(faces[mark.face].project(mark.place), mark.point);
            errors.extend(error.map(|part| part * weight));
        }
        errors.extend(self.oddities());
        errors
    }

    /// A step of Gauss and Newton towards the landmarks. Those that are further off than `reach`, in steps
    /// between stickers, count for little.
    pub fn fitted(mut self, landmarks: &[Landmark], reach: f32) -> Pose {
        let (pitch, faces) = (self.pitch(), [0, 1, 2].map(|face| self.face(face)));
        let weight = |mark: &Landmark| {
            let miss = length(minus(faces[mark.face].project(mark.place), mark.point)) / pitch;
            mark.trust / (ERROR * pitch) / (1.0 + (miss / reach).powi(2)).sqrt()
        };
        let weights: Vec<f32> = landmarks.iter().map(weight).collect();
        let errors = self.errors(landmarks, &weights);
        let slopes: [Vec<f32>; TERMS] = array::from_fn(|at| {
            let mut moved = self;
            let (term, change) = &mut moved.terms()[at];
            **term += *change;
            let mut slope = moved.errors(landmarks, &weights);
            slope.iter_mut().zip(&errors).for_each(|(after, before)| *after -= before);
            slope
        });
        let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let mut normal = [[0.0; TERMS + 1]; TERMS];
        for row in 0..TERMS {
            for column in 0..=row {
                normal[row][column] = product(&slopes[row], &slopes[column]);
                normal[column][row] = normal[row][column];
            }
            // Damping, for what the landmarks leave open.
            normal[row][row] += 1.0 / (pitch * pitch);
            normal[row][TERMS] = -product(&slopes[row], &errors);
        }
        for ((term, change), steps) in self.terms().into_iter().zip(solve(normal)) {
            *term += change * steps;
        }
        self
    }
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn norm(vector: Vector) -> f32 {
    dot(vector, vector).sqrt()
}
