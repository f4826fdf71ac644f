//! Bytes as numbered lines of text, whatever their line ends.

use std::collections::VecDeque;

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::FileError;
use super::decode::encoding_of;
use super::record::{LONGEST_JSON, LONGEST_LINE};

/// The characters at the start that decide whether a file is text.
const SAMPLE: usize = 1024;

/// A line without its end, or several lines joined.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// Cuts bytes into lines.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// There is none while the bytes are ASCII, which shows no encoding.
    decoder: Option<Decoder>,
    /// Whether the bytes have ended, or have turned out not to be text.
    is_over: bool,
    /// How many characters of the sample have been seen, and how many of them are controls.
    sampled: usize,
    controls: usize,
    unfinished: String,
    /// Whether the unfinished line has been refused, and the rest of it is being dropped.
    is_skipping: bool,
    follows_return: bool,
    finished: usize,
    ready: VecDeque<Result<Line, (usize, FileError)>>,
}

impl Lines {
    /// A byte order mark overrules the encoding.
    pub(super) fn in_encoding(encoding: &'static Encoding) -> Lines {
        Lines { decoder: Some(encoding.new_decoder()), ..Lines::default() }
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) {
        self.decode(bytes, false);
    }

    pub(super) fn finish(&mut self) {
        self.decode(&[], true);
        if !std::mem::replace(&mut self.is_over, true) && !self.unfinished.is_empty() {
            self.end_line();
        }
    }

    pub(super) fn next_line(&mut self) -> Option<Result<Line, (usize, FileError)>> {
        self.ready.pop_front()
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        if self.is_over {
            return;
        }
        let mut ascii = UTF_8.new_decoder();
        let decoder = match &mut self.decoder {
            None if bytes.is_ascii() => &mut ascii,
            decoder => decoder.get_or_insert_with(|| encoding_of(bytes).new_decoder()),
        };
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("the bytes are in memory");
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(bytes, &mut text, is_last);
        for piece in text.split_inclusive(['\n', '\r']) {
            if self.shows_binary(piece) {
                self.is_over = true;
                return self.ready.push_back(Err((1, FileError::Binary)));
            }
            // A return ends its line at once, since waiting for a line feed could take for ever.
            let follows_return = std::mem::replace(&mut self.follows_return, piece.ends_with('\r'));
            match piece.strip_suffix(['\n', '\r']) {
                _ if follows_return && piece == "\n" => {}
                Some(content) => {
                    self.extend_line(content);
                    self.end_line();
                }
                None => self.extend_line(piece),
            }
        }
    }

    /// An eighth of random bytes are controls. Text may have a stray one, in a bad line.
    fn shows_binary(&mut self, piece: &str) -> bool {
        piece.chars().take(SAMPLE - self.sampled).any(|next| {
            self.sampled += 1;
            self.controls += usize::from(next < ' ' && !"\t\n\r\x0c\x1b".contains(next));
            self.controls > 3 + self.sampled / 64
        })
    }

    fn extend_line(&mut self, content: &str) {
        if self.is_skipping {
            return;
        }
        self.unfinished.push_str(content);
        let length = self.unfinished.len();
        let is_json = || {
            let mut start = self.unfinished.chars().take(SAMPLE);
            matches!(start.find(|next| !next.is_whitespace()), Some('[' | '{'))
        };
        self.is_skipping = length > LONGEST_JSON || length > LONGEST_LINE && !is_json();
        if self.is_skipping {
            self.unfinished = String::new();
            self.ready.push_back(Err((self.finished + 1, FileError::TooLong)));
        }
    }

    fn end_line(&mut self) {
        self.finished += 1;
        if !std::mem::take(&mut self.is_skipping) {
            let text = std::mem::take(&mut self.unfinished);
            self.ready.push_back(Ok(Line { number: self.finished, text }));
        }
    }
}
