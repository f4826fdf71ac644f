//! A file of colour-sensor readings: JSON with `[r, g, b]` for each sticker.

use serde_json::{Map, Value};

use super::color::{Sample, Shade, brightest, to_sample};
use crate::cube::Face;

/// Text that is not a list of readings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingsError {
    /// The text is not JSON, for the reason and at the place given.
    #[error("the readings are not valid JSON: {0}")]
    Json(String),
    /// The JSON is neither an array nor an object keyed by sticker or by face.
    #[error(
        "the readings must be a JSON array with [r, g, b] for each sticker, or an object of them keyed by number"
    )]
    NotAnArray,
    /// The reading at this place, from 1, is not a colour.
    #[error("reading {0} is not [r, g, b]: three numbers, none of them negative")]
    NotAColor(usize),
    /// The keys are numbers, but this one is left out.
    #[error("there is no reading numbered {0}")]
    Missing(usize),
}

impl ReadingsError {
    /// A name for scripts: `readings`.
    pub fn kind(&self) -> &'static str {
        "readings"
    }
}

/// Reads a JSON array of `[r, g, b]`, or an object of them keyed by number from 0 or 1, or an object
/// with an array of them for each face letter.
///
/// Sensors differ in range. Readings that go above 255, or never above 1, are scaled so that the
/// greatest is 255.
pub fn parse_readings(json: &str) -> Result<Vec<Sample>, ReadingsError> {
    let value: Value =
        serde_json::from_str(json).map_err(|error| ReadingsError::Json(error.to_string()))?;
    let readings = match &value {
        Value::Array(readings) => readings.iter().collect(),
        Value::Object(fields) => by_face(fields).map_or_else(|| by_number(fields), Ok)?,
        _ => return Err(ReadingsError::NotAnArray),
    };
    let colors: Vec<Shade> = (readings.into_iter().zip(1..))
        .map(|(reading, place)| color_of(reading).ok_or(ReadingsError::NotAColor(place)))
        .collect::<Result<_, _>>()?;
    let top = colors.iter().copied().map(brightest).fold(f32::MIN_POSITIVE, f32::max);
    let range = if top > 1.0 && top <= 255.0 { 255.0 } else { top };
    Ok(colors.iter().map(|color| to_sample(color.map(|channel| channel / range * 255.0))).collect())
}

fn by_face(fields: &Map<String, Value>) -> Option<Vec<&Value>> {
    let readings = |face: Face| {
        let (_, list) =
            fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(&face.to_string()))?;
        list.as_array()
    };
    let faces: Vec<_> = Face::ALL.into_iter().map(readings).collect::<Option<_>>()?;
    Some(faces.into_iter().flatten().collect())
}

fn by_number(fields: &Map<String, Value>) -> Result<Vec<&Value>, ReadingsError> {
    let numbered = fields.iter().map(|(key, value)| Some((key.trim().parse().ok()?, value)));
    let numbered: Option<Vec<(usize, &Value)>> = numbered.collect();
    let mut numbered = numbered.filter(|all| !all.is_empty()).ok_or(ReadingsError::NotAnArray)?;
    numbered.sort_by_key(|&(number, _)| number);
    let first = numbered[0].0.min(1);
    let in_place = |((number, reading), due)| match number == due {
        true => Ok(reading),
        false => Err(ReadingsError::Missing(due)),
    };
    numbered.into_iter().zip(first..).map(in_place).collect()
}

fn color_of(reading: &Value) -> Option<Shade> {
    let channel = |value: &Value| {
        let number = value.as_f64()? as f32;
        (number >= 0.0 && number.is_finite()).then_some(number)
    };
    match reading.as_array()?.as_slice() {
        [red, green, blue] => Some([channel(red)?, channel(green)?, channel(blue)?]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_range_comes_out_as_bytes() {
        assert_eq!(parse_readings("[[200, 10.4, 0]]"), Ok(vec![[200, 10, 0]]));
        assert_eq!(parse_readings("[[1020, 40, 0]]"), Ok(vec![[255, 10, 0]]));
        assert_eq!(parse_readings("[[1, 0.2, 0]]"), Ok(vec![[255, 51, 0]]));
        assert_eq!(parse_readings("[[0, 0, 0]]"), Ok(vec![[0, 0, 0]]));
    }

    #[test]
    fn readings_may_be_keyed_by_number_or_by_face() {
        let keyed = |keys: &str| {
            let each = keys.split(' ').zip(2..).map(|(key, red)| match key.parse::<u8>() {
                Ok(_) => format!("\"{key}\": [{red}, 0, 0]"),
                Err(_) => format!("\"{key}\": [[{red}, 0, 0]]"),
            });
            let readings = parse_readings(&format!("{{{}}}", Vec::from_iter(each).join(",")));
            readings.map(|readings| Vec::from_iter(readings.iter().map(|color| color[0])))
        };
        assert_eq!(keyed("10 1 2 3 4 5 6 7 8 9"), Ok(vec![3, 4, 5, 6, 7, 8, 9, 10, 11, 2]));
        assert_eq!(keyed("1 0"), Ok(vec![3, 2]));
        assert_eq!(keyed("U L F R B D"), Ok(vec![2, 5, 4, 7, 3, 6]));
        assert_eq!(keyed("1 2 4"), Err(ReadingsError::Missing(3)));
    }

    #[test]
    fn a_bad_reading_is_named() {
        for bad in ["[1, 2]", "[1, 2, 3, 4]", "[1, -2, 3]", "[1, \"2\", 3]", "[1, 2, 1e99]", "7"] {
            let parsed = parse_readings(&format!("[[1, 2, 3], {bad}]"));
            assert_eq!(parsed, Err(ReadingsError::NotAColor(2)), "{bad}");
        }
        assert_eq!(parse_readings("{}"), Err(ReadingsError::NotAnArray));
        assert!(parse_readings("[\n[1, 2").unwrap_err().to_string().contains("line 2"));
    }
}
