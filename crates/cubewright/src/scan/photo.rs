//! A picture, upright and small enough to search.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

use super::color::{Shade, to_shade};

/// A photo or a camera frame, in which to [find a cube](Photo::find_cube).
#[derive(Clone)]
pub struct Photo(RgbImage);

/// Why some bytes cannot be used as a photo.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhotoError {
    /// There are no bytes, or no pixels.
    #[error("the picture is empty")]
    Empty,
    /// The bytes are in no format that can be read.
    #[error("this is not a JPEG, PNG or WebP picture")]
    UnknownFormat,
    /// The picture is in the format that many phones use.
    #[error("HEIC and AVIF pictures cannot be read; export it as JPEG")]
    Heif,
    /// The format is known, but the data is broken, for the reason given.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// There are more than [`Photo::MAX_BYTES`] bytes.
    #[error("the file is larger than the limit of {} MiB", Photo::MAX_BYTES >> 20)]
    TooManyBytes,
    /// This width and height make more than [`Photo::MAX_PIXELS`] pixels.
    #[error("the picture is {0} by {1} pixels, over the limit of {limit} megapixels",
        limit = Photo::MAX_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
}

impl PhotoError {
    /// A stable name for scripts: `unreadable-image` or `image-too-large`.
    pub fn kind(&self) -> &'static str {
        match self {
            PhotoError::TooManyBytes | PhotoError::TooManyPixels(..) => "image-too-large",
            _ => "unreadable-image",
        }
    }

    fn damaged(error: ImageError) -> PhotoError {
        PhotoError::Damaged(error.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl Photo {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The area of the largest picture that is read.
    pub const MAX_PIXELS: u64 = 70_000_000;

    /// The longest side that is kept. More detail says nothing more about a sticker.
    const KEPT_SIDE: u32 = 1620;

    /// Reads a JPEG, PNG or WebP file, and turns it as its EXIF data says.
    pub fn decode(bytes: &[u8]) -> Result<Photo, PhotoError> {
        let format = format_of(bytes)?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(PhotoError::damaged)?;
        let (width, height) = decoder.dimensions();
        check_area(width, height)?;
        if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(PhotoError::Damaged("the file is cut short".to_owned()));
        }
        let orientation = orientation(&mut decoder).unwrap_or(Orientation::NoTransforms);
        let small = match DynamicImage::from_decoder(decoder).map_err(PhotoError::damaged)? {
            DynamicImage::ImageRgba8(full) => Photo::from_pixels::<4>(width, height, &full),
            full => Photo::from_pixels::<3>(width, height, &full.into_rgb8()),
        };
        let mut small = DynamicImage::from(small.0);
        small.apply_orientation(orientation);
        Ok(Photo(small.into_rgb8()))
    }

    /// Takes a frame as a browser's canvas holds it: row by row, four bytes a pixel.
    pub fn from_rgba(width: u32, height: u32, pixels: &[u8]) -> Result<Photo, PhotoError> {
        check_area(width, height)?;
        let (given, needed) = (pixels.len(), width as usize * height as usize * 4);
        if given != needed {
            let reason = format!("{width} by {height} pixels take {needed} bytes, not {given}");
            return Err(PhotoError::Damaged(reason));
        }
        Ok(Photo::from_pixels::<4>(width, height, pixels))
    }

    fn from_pixels<const BYTES: usize>(width: u32, height: u32, pixels: &[u8]) -> Photo {
        let factor = width.max(height).div_ceil(Photo::KEPT_SIDE);
        Photo(shrink::<BYTES>(width, height, pixels, factor))
    }

    /// The photo with each side divided by `factor`.
    pub(super) fn shrunk(&self, factor: u32) -> Photo {
        match factor {
            1 => self.clone(),
            // The loops are much quicker where the factor is known.
            2 => Photo(shrink::<3>(self.0.width(), self.0.height(), &self.0, 2)),
            _ => Photo(shrink::<3>(self.0.width(), self.0.height(), &self.0, factor)),
        }
    }

    /// The part of the photo from one corner up to another.
    pub(super) fn cropped(&self, [left, top]: [u32; 2], [right, bottom]: [u32; 2]) -> Photo {
        let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
        Photo(image::imageops::crop_imm(&self.0, left, top, width, height).to_image())
    }

    /// The width and the height.
    pub(super) fn dimensions(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// The pixels, row by row.
    pub(super) fn pixels(&self) -> &[[u8; 3]] {
        self.0.as_chunks().0
    }

    /// The colour at a point, unless that is outside the photo.
    pub(super) fn at(&self, [x, y]: [f32; 2]) -> Option<Shade> {
        let pixel =
            self.0.get_pixel_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0)?;
        Some(to_shade(pixel.0))
    }

    /// The colour at a point, blended from the four pixels about it. Outside, it is that of the nearest rim.
    #[inline(always)]
    pub(super) fn between(&self, [x, y]: [f32; 2]) -> Shade {
        let ([width, height], pixels) = (self.dimensions(), self.pixels());
        // Each coordinate is split into whole pixels and sixteenths.
        let split = |at: f32, length: usize| {
            let sixteenths =
                ((at * 16.0 - 8.0) as i32).min(length as i32 * 16 - 17).max(0) as usize;
            (sixteenths / 16, (sixteenths % 16) as u64)
        };
        let ((column, across), (row, down)) = (split(x, width), split(y, height));
        let first = row * width + column;
        let Some(&[a, b, .., c, d]) = pixels.get(first..first + width + 2) else { return [0.0; 3] };
        // The three channels are weighed together, in 16 bits each of one number.
        let packed = |[r, g, b]: [u8; 3]| u64::from(r) | u64::from(g) << 16 | u64::from(b) << 32;
        let top = packed(a) * (16 - across) + packed(b) * across;
        let bottom = packed(c) * (16 - across) + packed(d) * across;
        let sum = top * (16 - down) + bottom * down;
        let channel = |shift: u32| f32::from((sum >> shift) as u16) / 256.0;
        [channel(0), channel(16), channel(32)]
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Photo({} by {})", self.0.width(), self.0.height())
    }
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, PhotoError> {
    let brand = bytes.get(4..11).unwrap_or_default();
    match image::guess_format(bytes) {
        _ if bytes.is_empty() => Err(PhotoError::Empty),
        _ if bytes.len() > Photo::MAX_BYTES => Err(PhotoError::TooManyBytes),
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => Ok(format),
        _ if matches!(brand, b"ftyphei" | b"ftypmif" | b"ftypavi") => Err(PhotoError::Heif),
        _ => Err(PhotoError::UnknownFormat),
    }
}

/// Some programs start the EXIF block of a WebP or a PNG with the marker that it has in a JPEG.
fn orientation(decoder: &mut impl ImageDecoder) -> Option<Orientation> {
    let exif = decoder.exif_metadata().ok()??;
    Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif))
}

/// Whether a JPEG lacks its end marker, in which case the decoder would paint the rest grey.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan may hold a thumbnail, with an end marker of its own.
    let mut rest = &jpeg[2..];
    while let &[0xff, marker @ ..=0xfe, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}

fn check_area(width: u32, height: u32) -> Result<(), PhotoError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PhotoError::Empty),
        1..=Photo::MAX_PIXELS => Ok(()),
        _ => Err(PhotoError::TooManyPixels(width, height)),
    }
}

/// The mean of each whole square of `factor` by `factor` pixels. A picture that is narrower than
/// one square leaves nothing.
#[inline(always)]
fn shrink<const BYTES: usize>(width: u32, height: u32, pixels: &[u8], factor: u32) -> RgbImage {
    let mut small = RgbImage::new(width / factor, height / factor);
    let (width, side) = (width as usize, factor as usize);
    let mut sums = vec![[0u32; 3]; width / side];
    for (row, band) in small.rows_mut().zip(pixels.chunks((width * side * BYTES).max(1))) {
        sums.fill([0; 3]);
        for line in band.as_chunks::<BYTES>().0.chunks(width) {
            for (sum, run) in sums.iter_mut().zip(line.chunks_exact(side)) {
                for pixel in run {
                    *sum = std::array::from_fn(|at| sum[at] + u32::from(pixel[at]));
                }
            }
        }
        for (pixel, sum) in row.zip(&sums) {
            pixel.0 = sum.map(|total| (total / (factor * factor)) as u8);
        }
    }
    small
}

#[cfg(test)]
mod tests {
    use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
    use image::{ImageEncoder, imageops};

    use super::*;
    use crate::cube::{Face, Size};
    use crate::scan::synthetic::{Body, Dice, Shot, letters};

    /// A picture as JPEG, PNG and WebP, and as WebP with a JPEG's EXIF marker, each with this EXIF orientation.
    fn files(picture: &RgbImage, orientation: u8) -> [Vec<u8>; 4] {
        fn write(picture: &RgbImage, exif: &[u8], mut encoder: impl ImageEncoder) {
            encoder.set_exif_metadata(exif.to_vec()).unwrap();
            picture.write_with_encoder(encoder).unwrap();
        }
        // A little-endian TIFF directory with one entry: tag 0x112, one short.
        let entry = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
        let exif = [&entry[..], &[orientation], &[0; 7]].concat();
        let [mut jpeg, mut png, mut webp, mut marked] = [const { Vec::new() }; 4];
        write(picture, &exif, JpegEncoder::new(&mut jpeg));
        write(picture, &exif, PngEncoder::new(&mut png));
        write(picture, &exif, WebPEncoder::new_lossless(&mut webp));
        write(picture, &[b"Exif\0\0", &exif[..]].concat(), WebPEncoder::new_lossless(&mut marked));
        [jpeg, png, webp, marked]
    }

    #[test]
    fn every_format_is_read_upright() {
        let mut dice = Dice::new(1);
        let cube = dice.cube(Size::THREE);
        let upright = Shot::random(Body::Black, &mut dice).take(cube.face(Face::R), &mut dice);
        let (on_its_side, mirrored) =
            (imageops::rotate270(&upright), imageops::flip_horizontal(&upright));
        for file in [files(&upright, 1), files(&mirrored, 2), files(&on_its_side, 6)].concat() {
            let grid = Photo::decode(&file).unwrap().find_grid().unwrap();
            assert_eq!(grid.colors(), letters(cube.face(Face::R)));
        }
    }

    #[test]
    fn a_bad_file_names_its_fault() {
        let fault = |bytes: &[u8]| Photo::decode(bytes).unwrap_err();
        assert_eq!(fault(b""), PhotoError::Empty);
        assert_eq!(fault(b"GIF89a and so on"), PhotoError::UnknownFormat);
        assert_eq!(fault(b"\0\0\0\x18ftypheic"), PhotoError::Heif);
        assert_eq!(fault(&vec![0; Photo::MAX_BYTES + 1]), PhotoError::TooManyBytes);
        let noise = RgbImage::from_fn(64, 64, |x, y| image::Rgb([(x * y * 37) as u8; 3]));
        for file in files(&noise, 1) {
            assert!(matches!(fault(&file[..file.len() / 2]), PhotoError::Damaged(_)));
        }
        assert!(matches!(Photo::from_rgba(2, 2, &[0; 12]), Err(PhotoError::Damaged(_))));
    }

    #[test]
    fn an_enormous_picture_is_refused_by_its_header() {
        let [mut jpeg, ..] = files(&RgbImage::new(8, 8), 1);
        let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        jpeg[frame + 5..frame + 9].copy_from_slice(&[0x40, 0, 0x40, 0]);
        assert_eq!(Photo::decode(&jpeg).unwrap_err(), PhotoError::TooManyPixels(16384, 16384));
    }
}
