//! Photos for tests: a cube traced in perspective, in varied light, before a cluttered background.

use std::array;

use image::{RgbImage, imageops};

use super::color::{Sample, Shade, blend, to_sample};
use crate::cube::{Cube, Face, Move, Random, Size, Stickers};

/// The shades of U R F D L B in good light. They are none of those that the scanner knows.
pub(super) const WESTERN: [Shade; 6] = [
    [228.0, 228.0, 224.0],
    [196.0, 26.0, 36.0],
    [24.0, 158.0, 78.0],
    [232.0, 212.0, 36.0],
    [236.0, 98.0, 26.0],
    [22.0, 78.0, 184.0],
];

/// Seeded chance.
pub(super) struct Dice(Random);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Random::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(10_000) as f32 / 10_000.0
    }

    pub fn cube(&mut self, size: Size) -> Stickers {
        if size > Size::THREE {
            return crate::read::tests::mixed(size, &mut self.0);
        }
        let moves = [(); 40].map(|()| Move::face(Face::ALL[self.below(6)], 1));
        if size == Size::THREE {
            Cube::stickers(&self.0.cube())
        } else {
            Stickers::solved(size).after(&moves)
        }
    }

    /// The gain of each channel in a photo's light.
    fn light(&mut self) -> [f32; 3] {
        let exposure = self.between(0.6, 1.15);
        [0.12, 0.04, 0.12].map(|tint| exposure * self.between(1.0 - tint, 1.0 + tint))
    }

    /// What a sensor reads on each face, with a light for each face and some shade on each sticker.
    pub fn readings(&mut self, cube: &Stickers, palette: [Shade; 6]) -> [Vec<Sample>; 6] {
        Face::ALL.map(|face| {
            let light = self.light();
            let read = |color: &Face| {
                let shade = self.between(0.92, 1.08);
                let lit = |at: usize| palette[color.index()][at] * light[at] * shade;
                to_sample(array::from_fn(|at| lit(at) + self.between(-4.0, 4.0)))
            };
            cube.face(face).iter().map(read).collect()
        })
    }
}

/// What shows between the stickers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Body {
    Black,
    White,
    /// Coloured plastic, with only a shadow in each seam.
    Stickerless,
}

/// How one photo is taken.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub body: Body,
    pub palette: [Shade; 6],
    pub dimensions: [u32; 2],
    /// The middle of the cube, in pixels.
    pub center: [f32; 2],
    /// Half the width of the cube, in pixels.
    pub reach: f32,
    /// Radians about the x, y and z axes.
    pub tilt: [f32; 3],
    pub light: [f32; 3],
    /// The place of a highlight on the face, from -1 to 1, and the share of white at its middle.
    pub glare: ([f32; 2], f32),
    pub blur: f32,
    pub has_logo: bool,
}

impl Shot {
    /// The camera's distance, in half widths of the cube.
    const DISTANCE: f32 = 9.0;

    pub fn random(body: Body, dice: &mut Dice) -> Shot {
        Shot {
            body,
            palette: WESTERN,
            dimensions: [320, 240],
            center: [dice.between(110.0, 210.0), dice.between(105.0, 135.0)],
            reach: dice.between(38.0, 60.0),
            tilt: [0.4, 0.4, 0.5].map(|most| dice.between(-most, most)),
            light: dice.light(),
            glare: ([(); 2].map(|()| dice.between(-1.0, 1.0)), dice.between(0.0, 0.5)),
            blur: dice.between(0.5, 1.1),
            has_logo: dice.below(3) == 0,
        }
    }

    /// A shot with the top left corner of the front towards the camera.
    pub fn corner_on(body: Body, dice: &mut Dice) -> Shot {
        let (pitch, yaw) = (dice.between(0.55, 0.85), dice.between(-0.75, -0.45));
        let (tilt, reach) = ([pitch, yaw, dice.between(-3.1, 3.1)], dice.between(52.0, 62.0));
        Shot {
            tilt,
            reach,
            center: [dice.between(140.0, 180.0), 120.0],
            ..Shot::random(body, dice)
        }
    }

    /// A photo of one face of a cube. Those beside it show, where the tilt allows, in any colours.
    pub fn take(&self, face: &[Face], dice: &mut Dice) -> RgbImage {
        self.take_faces(&[face], dice)
    }

    /// A photo of the front, and of the left and the top if they are given, as a view has them.
    pub fn take_faces(&self, faces: &[&[Face]], dice: &mut Dice) -> RgbImage {
        let mut picture = clutter(self.dimensions, dice);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let behind = pixel.0.map(f32::from);
            let mut sum = [0.0; 3];
            for [dx, dy] in [[0.125, 0.625], [0.375, 0.125], [0.625, 0.875], [0.875, 0.375]] {
                let shade = self.trace(faces, [x as f32 + dx, y as f32 + dy]).unwrap_or(behind);
                sum = array::from_fn(|at| sum[at] + shade[at] * self.light[at] / 4.0);
            }
            pixel.0 = to_sample(sum);
        }
        let mut picture = imageops::blur(&picture, self.blur);
        for channel in picture.iter_mut() {
            *channel = channel.saturating_add_signed(dice.below(5) as i8 - 2);
        }
        picture
    }

    /// A vector of the camera's, in the frame of the cube, whose front is at z = -1.
    fn untilted(&self, mut vector: [f32; 3]) -> [f32; 3] {
        for axis in (0..3).rev() {
            let ((sin, cos), a, b) = (self.tilt[axis].sin_cos(), (axis + 1) % 3, (axis + 2) % 3);
            (vector[a], vector[b]) =
                (cos * vector[a] + sin * vector[b], cos * vector[b] - sin * vector[a]);
        }
        vector
    }

    /// The shade of the cube at a point of the photo.
    fn trace(&self, faces: &[&[Face]], point: [f32; 2]) -> Option<Shade> {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.center[axis]) / self.reach);
        if x * x + y * y > 3.2 {
            return None;
        }
        let eye = self.untilted([0.0, 0.0, -Shot::DISTANCE]);
        let ray = self.untilted([x, y, Shot::DISTANCE - 1.0]);
        let (axis, [u, v]) = (0..3).filter(|&axis| eye[axis].abs() > 1.0).find_map(|axis| {
            let travel = (eye[axis].signum() - eye[axis]) / ray[axis];
            let hit = [1, 2].map(|next| (axis + next) % 3).map(|at| eye[at] + travel * ray[at]);
            hit.iter().all(|part| part.abs() < 1.0).then_some((axis, hit))
        })?;
        let face = faces[0];
        let side = face.len().isqrt();
        let [column, row] = [u, v].map(|part| (part + 1.0) / 2.0 * side as f32);
        let index = (row as usize * side + column as usize).min(face.len() - 1);
        let within = [column, row].map(|part| (part.fract() - 0.5).abs());
        if axis < 2 {
            let color = faces.get(axis + 1).map_or((index + axis) % 6, |face| face[index].index());
            let shadow = 0.3 - 0.15 * axis as f32;
            return Some(blend(self.surface(self.palette[color], within), [0.0; 3], shadow));
        }
        let in_logo = self.has_logo && side == 3 && u.hypot(v) < 0.14;
        let color = if in_logo { [20.0, 40.0, 150.0] } else { self.palette[face[index].index()] };
        let ([glare_u, glare_v], strength) = self.glare;
        let glare = strength * (-6.0 * ((u - glare_u).powi(2) + (v - glare_v).powi(2))).exp();
        Some(blend(self.surface(color, within), [255.0; 3], glare))
    }

    /// The shade of a piece at some distances from its middle, where 0.5 is its edge.
    fn surface(&self, color: Shade, within: [f32; 2]) -> Shade {
        let is_inside = |half: f32| {
            let [u, v] = within.map(|part| (part - half + 0.12).max(0.0));
            u.hypot(v) < 0.12
        };
        match self.body {
            Body::Black if !is_inside(0.43) => [18.0; 3],
            Body::White | Body::Stickerless if !is_inside(0.485) => blend(color, [0.0; 3], 0.45),
            Body::White if !is_inside(0.42) => [205.0; 3],
            _ => color,
        }
    }
}

/// The front, the left and the top of a cube, as a view has them.
pub(super) fn corner_of(cube: &Stickers) -> [Vec<Face>; 3] {
    let side = cube.size().get();
    let turned = |face: Face, from: &dyn Fn(usize, usize) -> (usize, usize)| {
        let places = (0..side * side).map(|at| from(at / side, at % side));
        places.map(|(row, column)| cube.face(face)[row * side + column]).collect()
    };
    [
        turned(Face::F, &|row, column| (row, column)),
        turned(Face::L, &|row, column| (column, side - 1 - row)),
        turned(Face::U, &|row, column| (side - 1 - column, row)),
    ]
}

/// Overlapping boxes of any colour.
pub(super) fn clutter([width, height]: [u32; 2], dice: &mut Dice) -> RgbImage {
    let mut picture = RgbImage::from_pixel(width, height, image::Rgb([120, 110, 100]));
    for _ in 0..80 {
        let color = image::Rgb([(); 3].map(|()| dice.between(20.0, 220.0) as u8));
        let [wide, high] = [(); 2].map(|()| dice.between(4.0, 70.0) as u32);
        let [x, y] = [width, height].map(|side| dice.between(-30.0, side as f32) as i64);
        imageops::replace(&mut picture, &RgbImage::from_pixel(wide, high, color), x, y);
    }
    picture
}

/// A picture as a camera frame.
pub(super) fn frame(picture: &RgbImage) -> super::Photo {
    let rgba = image::DynamicImage::from(picture.clone()).into_rgba8();
    super::Photo::from_rgba(picture.width(), picture.height(), &rgba).unwrap()
}

/// The letters of some stickers in the Western scheme.
pub(super) fn letters(face: &[Face]) -> String {
    face.iter().map(|&color| crate::scheme::Scheme::WESTERN[color].letter()).collect()
}
