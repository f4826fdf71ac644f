//! One colour of sticker: its shade for pictures, its name for sentences and its letter for text.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::SchemeError;

/// A shade, as sRGB red, green and blue. It parses from, prints as and serializes as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub(crate) const fn hex(value: u32) -> Rgb {
        let [_, red, green, blue] = value.to_be_bytes();
        Rgb([red, green, blue])
    }

    /// The amounts of red, green and blue light, from 0 to 1.
    pub(crate) fn linear(self) -> [f64; 3] {
        self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    }

    /// Whether black writing has more contrast on this shade than white, by the measure of WCAG.
    fn is_light(self) -> bool {
        let [red, green, blue] = self.linear();
        let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05)
    }

    /// Black or white, whichever is easier to read on this shade.
    #[must_use]
    pub fn ink(self) -> Rgb {
        Rgb::hex(if self.is_light() { 0x000000 } else { 0xffffff })
    }

    /// Lightness, redness and yellowness in CIELAB.
    pub(super) fn lab(self) -> [f64; 3] {
        const TO_XYZ: [[f64; 3]; 3] =
            [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
        let light = self.linear();
        let [x, y, z] = TO_XYZ.map(|row| match (0..3).map(|i| row[i] * light[i]).sum::<f64>() {
            dark if dark < 0.008856 => 7.787 * dark + 16.0 / 116.0,
            amount => amount.cbrt(),
        });
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// How unlike two shades are to the eye: their distance in CIELAB.
    pub(super) fn difference(self, other: Rgb) -> f64 {
        let (a, b) = (self.lab(), other.lab());
        (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2])
    }

    /// What people call this shade. They go by hue, however pale or dark it is, unless it has hardly
    /// any. Only pink, brown and purple are hues that change their name with the lightness.
    fn hue_name(self) -> &'static str {
        let [red, green, blue] = self.0.map(|channel| f64::from(channel) / 255.0);
        let value = red.max(green).max(blue);
        let chroma = value - red.min(green).min(blue);
        let degrees = (3f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
        let (is_dark, is_pale) = (value < 0.65, chroma < 0.55 * value);
        match degrees.rem_euclid(360.0) as u32 {
            _ if chroma < 0.12 || chroma < 0.2 * value => match value {
                ..0.3 => "black",
                ..0.8 => "grey",
                _ => "white",
            },
            ..14 | 345.. if is_pale && !is_dark => "pink",
            ..14 | 345.. => "red",
            14..44 if is_dark => "brown",
            14..44 => "orange",
            44..70 if !is_dark => "yellow",
            44..170 => "green",
            170..195 => "cyan",
            195..258 => "blue",
            258..290 => "purple",
            _ if is_dark => "purple",
            290..320 if !is_pale => "magenta",
            _ => "pink",
        }
    }

    /// The square of the distance between two shades.
    pub(crate) fn distance(self, other: Rgb) -> u32 {
        (0..3).map(|channel| u32::from(self.0[channel].abs_diff(other.0[channel])).pow(2)).sum()
    }
}

impl FromStr for Rgb {
    type Err = SchemeError;

    /// Reads `#rrggbb` or `#rgb`.
    fn from_str(text: &str) -> Result<Rgb, SchemeError> {
        let digit = |digit: char| digit.to_digit(16).map(|value| value as u8);
        let digits: Option<Vec<u8>> =
            text.strip_prefix('#').and_then(|digits| digits.chars().map(digit).collect());
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Rgb([red, green, blue].map(|value| 17 * value))),
            Some(six) if six.len() == 6 => Ok(Rgb([0, 2, 4].map(|at| 16 * six[at] + six[at + 1]))),
            _ => Err(SchemeError::UnknownColor(text.to_owned())),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

crate::text_form::serialize_display!(Rgb);
crate::text_form::deserialize_from_str!(Rgb);

/// The colour of one face. It serializes as `{"name", "letter", "rgb"}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Color {
    name: Cow<'static, str>,
    letter: char,
    rgb: Rgb,
}

/// The colours that are known by name: the usual six, then those of other sticker sets.
static NAMED: [Color; 13] = [
    Color::WHITE,
    Color::YELLOW,
    Color::RED,
    Color::ORANGE,
    Color::GREEN,
    Color::BLUE,
    Color::known("black", 'K', 0x303030),
    Color::known("grey", 'A', 0x949494),
    Color::known("purple", 'P', 0x8a3fd0),
    Color::known("pink", 'I', 0xff8fc8),
    Color::known("cyan", 'C', 0x30d0e8),
    Color::known("magenta", 'M', 0xe020c0),
    Color::known("brown", 'N', 0x8a5424),
];

impl Color {
    /// White, `W`.
    pub(crate) const WHITE: Color = Color::known("white", 'W', 0xffffff);
    /// Yellow, `Y`.
    pub(crate) const YELLOW: Color = Color::known("yellow", 'Y', 0xffdd00);
    /// Red, `R`.
    pub(crate) const RED: Color = Color::known("red", 'R', 0xd7141f);
    /// Orange, `O`.
    pub(crate) const ORANGE: Color = Color::known("orange", 'O', 0xff8700);
    /// Green, `G`.
    pub(crate) const GREEN: Color = Color::known("green", 'G', 0x00af50);
    /// Blue, `B`.
    pub(crate) const BLUE: Color = Color::known("blue", 'B', 0x0a5fd7);

    /// The most characters in a name.
    pub(super) const LONGEST_NAME: usize = 24;

    const fn known(name: &'static str, letter: char, rgb: u32) -> Color {
        Color { name: Cow::Borrowed(name), letter, rgb: Rgb::hex(rgb) }
    }

    /// The colour with this English name, in any case.
    pub(crate) fn named(name: &str) -> Option<Color> {
        let name = if name.eq_ignore_ascii_case("gray") { "grey" } else { name };
        NAMED.iter().find(|color| color.name.eq_ignore_ascii_case(name)).cloned()
    }

    /// A shade, with the name and letter that its hue has.
    pub(super) fn of_shade(rgb: Rgb) -> Color {
        Color::named(rgb.hue_name()).expect("every hue has a named colour").with_rgb(rgb)
    }

    /// Whether its name is one that no shade is given by itself, so that a user must have typed it.
    pub(super) fn has_own_name(&self) -> bool {
        let name = ["light ", "dark "].iter().find_map(|tone| self.name.strip_prefix(tone));
        Color::named(name.unwrap_or(&self.name)).is_none()
    }

    /// The names of the colors that need no shade to be given.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(Color::name)
    }

    /// The name, such as "green".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What stands for this colour where there is only text.
    pub fn letter(&self) -> char {
        self.letter
    }

    /// The shade in pictures.
    pub fn rgb(&self) -> Rgb {
        self.rgb
    }

    /// This colour in another shade.
    #[must_use]
    pub fn with_rgb(self, rgb: Rgb) -> Color {
        Color { rgb, ..self }
    }

    /// This colour with another letter: any letter or digit that is one column wide.
    pub fn with_letter(self, letter: char) -> Result<Color, SchemeError> {
        // Latin, Greek and Cyrillic end here. Later scripts may be wide, or run right to left.
        let is_narrow = letter < '\u{530}';
        if letter.is_alphanumeric() && is_narrow {
            Ok(Color { letter, ..self })
        } else {
            Err(SchemeError::BadLetter(letter))
        }
    }

    /// This colour with another name: up to 24 letters, digits, spaces and hyphens.
    pub fn with_name(self, name: &str) -> Result<Color, SchemeError> {
        let name = name.trim();
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == ' ' || c == '-');
        if is_plain && (1..=Color::LONGEST_NAME).contains(&name.chars().count()) {
            Ok(Color { name: Cow::Owned(name.to_owned()), ..self })
        } else {
            Err(SchemeError::BadName)
        }
    }
}

impl FromStr for Color {
    type Err = SchemeError;

    /// Reads a name, or a shade, which takes the name and letter of its hue.
    fn from_str(text: &str) -> Result<Color, SchemeError> {
        Color::named(text).map_or_else(|| text.parse().map(Color::of_shade), Ok)
    }
}

impl fmt::Display for Color {
    /// The name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
        #[derive(Deserialize)]
        struct Written {
            name: String,
            letter: char,
            rgb: Rgb,
        }
        let Written { name, letter, rgb } = Written::deserialize(deserializer)?;
        let named = Color::WHITE.with_rgb(rgb).with_name(&name);
        named.and_then(|color| color.with_letter(letter)).map_err(de::Error::custom)
    }
}
