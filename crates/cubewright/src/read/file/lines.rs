//! Bytes as numbered lines of text, whatever their encoding and line ends.

use std::collections::VecDeque;

use super::FileError;

/// The most bytes in a line. It leaves room for csTimer's backup, which is a single line.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// The bytes at the start that decide whether a file is text.
const SAMPLE: usize = 1024;

/// A line without its end, or several lines joined.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// A whole file as text. It may be UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    match Encoding::of(bytes) {
        Encoding::Utf16(unit) => decode_line(from_utf16(&mut bytes.to_vec(), unit).into_bytes()),
        _ => decode_line(bytes.to_vec()),
    }
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, or on lines where that fails, Windows-1252.
    Bytes,
    /// With the function that puts two bytes together.
    Utf16(fn([u8; 2]) -> u16),
    Binary,
}

impl Encoding {
    fn of(start: &[u8]) -> Encoding {
        let sample = &start[..start.len().min(SAMPLE)];
        let zeros = |half: usize| sample.chunks_exact(2).filter(|pair| pair[half] == 0).count();
        // Without a mark, UTF-16 shows by the zero half of each Latin letter.
        let is_high = |half: usize| 4 * zeros(half) > sample.len() && zeros(1 - half) == 0;
        // An eighth of random bytes are controls. Text may have a stray one, in a bad line.
        let is_control = |byte: &&u8| **byte < b' ' && !b"\t\n\r\x0c\x1b".contains(byte);
        let controls = sample.iter().filter(is_control).count();
        match sample {
            [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ if is_high(1) => Encoding::Utf16(u16::from_le_bytes),
            _ if is_high(0) => Encoding::Utf16(u16::from_be_bytes),
            _ if controls > 3 + sample.len() / 64 => Encoding::Binary,
            _ => Encoding::Bytes,
        }
    }
}

/// Takes the whole characters out of `bytes`, and leaves the start of an unfinished one.
fn from_utf16(bytes: &mut Vec<u8>, unit: fn([u8; 2]) -> u16) -> String {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    units.pop_if(|last| (0xd800..0xdc00).contains(last));
    bytes.drain(..2 * units.len());
    String::from_utf16_lossy(&units)
}

fn decode_line(bytes: Vec<u8>) -> String {
    // Windows-1252 is Latin-1 but for one block, of which only the punctuation matters here.
    let from_windows = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 | 0x97 => '–',
        _ => char::from(byte),
    };
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().map(from_windows).collect());
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

/// Cuts bytes into lines.
#[derive(Debug, Default)]
pub(super) struct Lines {
    encoding: Option<Encoding>,
    /// Bytes that are too few to decode.
    undecoded: Vec<u8>,
    unfinished: Vec<u8>,
    /// Whether the unfinished line has been refused, and the rest of it is being dropped.
    is_skipping: bool,
    follows_return: bool,
    finished: usize,
    ready: VecDeque<Result<Line, (usize, FileError)>>,
}

impl Lines {
    pub(super) fn feed(&mut self, bytes: &[u8]) {
        match self.encoding {
            Some(Encoding::Bytes) => self.cut(bytes),
            Some(Encoding::Utf16(unit)) => {
                self.undecoded.extend(bytes);
                let text = from_utf16(&mut self.undecoded, unit);
                self.cut(text.as_bytes());
            }
            Some(Encoding::Binary) => {}
            None => {
                self.undecoded.extend(bytes);
                if self.undecoded.len() >= 2 {
                    self.begin();
                }
            }
        }
    }

    pub(super) fn finish(&mut self) {
        if self.encoding.is_none() {
            self.begin();
        }
        if !self.unfinished.is_empty() {
            self.end_line();
        }
    }

    pub(super) fn next_line(&mut self) -> Option<Result<Line, (usize, FileError)>> {
        self.ready.pop_front()
    }

    fn begin(&mut self) {
        let start = std::mem::take(&mut self.undecoded);
        if let Encoding::Binary = self.encoding.insert(Encoding::of(&start)) {
            self.ready.push_back(Err((1, FileError::Binary)));
        }
        self.feed(&start);
    }

    fn cut(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            // A return ends its line at once, since waiting for a line feed could take for ever.
            let follows_return =
                std::mem::replace(&mut self.follows_return, piece.ends_with(b"\r"));
            match piece {
                b"\n" if follows_return => {}
                [content @ .., b'\n' | b'\r'] => {
                    self.extend_line(content);
                    self.end_line();
                }
                _ => self.extend_line(piece),
            }
        }
    }

    fn extend_line(&mut self, content: &[u8]) {
        if self.is_skipping {
            return;
        }
        self.is_skipping = self.unfinished.len() + content.len() > LONGEST_LINE;
        if self.is_skipping {
            self.unfinished = Vec::new();
            self.ready.push_back(Err((self.finished + 1, FileError::TooLong)));
        } else {
            self.unfinished.extend_from_slice(content);
        }
    }

    fn end_line(&mut self) {
        self.finished += 1;
        if !std::mem::take(&mut self.is_skipping) {
            let text = decode_line(std::mem::take(&mut self.unfinished));
            self.ready.push_back(Ok(Line { number: self.finished, text }));
        }
    }
}
