//! A file of colour-sensor readings: a JSON array with `[r, g, b]` for each sticker.

use serde_json::Value;

use super::color::{Sample, Shade, brightest, to_sample};

/// Text that is not a list of readings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingsError {
    /// The text is not JSON, for the reason and at the place given.
    #[error("the readings are not valid JSON: {0}")]
    Json(String),
    /// The JSON is something other than an array.
    #[error("the readings must be a JSON array with [r, g, b] for each sticker")]
    NotAnArray,
    /// The reading at this place, from 1, is not a colour.
    #[error("reading {0} is not [r, g, b]: three numbers, none of them negative")]
    NotAColor(usize),
}

/// Reads a JSON array of `[r, g, b]`.
///
/// Sensors differ in range. Readings that go above 255, or never above 1, are scaled so that the
/// greatest is 255.
pub fn parse_readings(json: &str) -> Result<Vec<Sample>, ReadingsError> {
    let value: Value =
        serde_json::from_str(json).map_err(|error| ReadingsError::Json(error.to_string()))?;
    let readings = value.as_array().ok_or(ReadingsError::NotAnArray)?.iter().zip(1..);
    let colors: Vec<Shade> = readings
        .map(|(reading, place)| color_of(reading).ok_or(ReadingsError::NotAColor(place)))
        .collect::<Result<_, _>>()?;
    let top = colors.iter().copied().map(brightest).fold(f32::MIN_POSITIVE, f32::max);
    let range = if top > 1.0 && top <= 255.0 { 255.0 } else { top };
    Ok(colors.iter().map(|color| to_sample(color.map(|channel| channel / range * 255.0))).collect())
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
    fn a_bad_reading_is_named() {
        for bad in ["[1, 2]", "[1, 2, 3, 4]", "[1, -2, 3]", "[1, \"2\", 3]", "[1, 2, 1e99]", "7"] {
            let parsed = parse_readings(&format!("[[1, 2, 3], {bad}]"));
            assert_eq!(parsed, Err(ReadingsError::NotAColor(2)), "{bad}");
        }
        assert_eq!(parse_readings("{}"), Err(ReadingsError::NotAnArray));
        assert!(parse_readings("[\n[1, 2").unwrap_err().to_string().contains("line 2"));
    }
}
