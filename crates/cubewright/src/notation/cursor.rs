//! A place in the text, from which every character is seen in its plain ASCII spelling.
//!
//! Word processors, chat programs and East Asian keyboards each have their own prime, space, minus
//! and bracket. Folding them here keeps them out of the grammar, and leaves the text untouched, so
//! that an error can point into it. A cursor is `Copy`: to look ahead, move a copy.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The offset of the next visible character.
    at: usize,
    /// That character, folded, and its length in the text.
    next: Option<char>,
    width: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor on one part of `text`, whose offsets count from the start of the whole.
    pub(super) fn new(text: &'a str, part: Range<usize>) -> Cursor<'a> {
        let mut cursor = Cursor { text: &text[..part.end], at: part.start, next: None, width: 0 };
        cursor.bump();
        cursor
    }

    pub(super) fn offset(&self) -> usize {
        self.at
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.next
    }

    /// The place of the next character.
    pub(super) fn here(&self) -> Range<usize> {
        self.at..self.at + self.width
    }

    /// The place of all that has been passed since `start`.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        start..self.at
    }

    #[inline]
    pub(super) fn bump(&mut self) {
        self.at += self.width;
        (self.next, self.width) = match self.text.as_bytes().get(self.at) {
            None => (None, 0),
            Some(&byte @ b' '..=b'_' | &byte @ b'a'..=b'~') => (Some(byte.into()), 1),
            Some(_) => self.next_unusual(),
        };
    }

    #[cold]
    fn next_unusual(&mut self) -> (Option<char>, usize) {
        let rest = self.text[self.at..].trim_start_matches(is_invisible);
        self.at = self.text.len() - rest.len();
        let next = rest.chars().next();
        (next.map(fold), next.map_or(0, char::len_utf8))
    }

    #[inline]
    pub(super) fn eat_if(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        let found = self.next.is_some_and(wanted);
        if found {
            self.bump();
        }
        found
    }

    #[inline]
    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|next| next == wanted)
    }

    /// Passes any one of these characters.
    #[inline]
    pub(super) fn eat_any(&mut self, wanted: &str) -> bool {
        self.eat_if(|next| wanted.chars().any(|it| it == next))
    }

    /// Passes characters while they are wanted, and says whether there were any.
    pub(super) fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let start = self.at;
        while self.eat_if(&wanted) {}
        self.at > start
    }

    pub(super) fn eat_spaces(&mut self) -> bool {
        self.eat_while(|next| next == ' ')
    }

    pub(super) fn eat_digits(&mut self) -> bool {
        self.eat_while(|next| next.is_ascii_digit())
    }

    /// Passes a lower-case word, written in either case.
    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.attempt(|ahead| word.chars().all(|c| ahead.eat_if(|n| n.to_ascii_lowercase() == c)))
    }

    /// Passes the rest of the line, but not the line break.
    pub(super) fn eat_line(&mut self) {
        self.eat_while(|next| next != '\n');
    }

    /// Moves as `pattern` does if it matches, and otherwise stays.
    pub(super) fn attempt(&mut self, pattern: impl FnOnce(&mut Cursor<'a>) -> bool) -> bool {
        let mut ahead = *self;
        let matched = pattern(&mut ahead);
        if matched {
            *self = ahead;
        }
        matched
    }

    /// Whether `pattern` matches here.
    pub(super) fn sees(mut self, pattern: impl FnOnce(&mut Cursor<'a>) -> bool) -> bool {
        pattern(&mut self)
    }

    pub(super) fn at_letter(&self) -> bool {
        self.next.is_some_and(|next| next.is_ascii_alphabetic())
    }

    pub(super) fn at_tab(&self) -> bool {
        self.text[self.at..].starts_with('\t')
    }

    /// Passes a decimal number. One that does not fit is `u32::MAX`.
    #[inline]
    pub(super) fn number(&mut self) -> Option<u32> {
        self.number_of(|digit| digit.to_digit(10))
    }

    /// Passes a number whose digits `value` knows.
    #[inline]
    pub(super) fn number_of(&mut self, value: impl Fn(char) -> Option<u32>) -> Option<u32> {
        let mut number = None;
        while let Some(digit) = self.next.and_then(&value) {
            number = Some(number.unwrap_or(0u32).saturating_mul(10).saturating_add(digit));
            self.bump();
        }
        number
    }
}

/// Soft hyphens, zero-width characters, direction marks, variation selectors and byte-order marks.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

fn fold(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '`' | '´' | '‘' | '’' | '‛' | '′' | '‵' | 'ʼ' | 'ʻ' | 'ʹ' | 'ˈ' | 'ˊ' | 'ꞌ' | '｀' => {
            '\''
        }
        '“' | '”' | '″' => '"',
        '‐'..='—' | '−' => '-',
        '×' | '✕' | '✖' | '∗' => '*',
        '、' | '､' => ',',
        '…' | '。' => '.',
        '【' => '[',
        '】' => ']',
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
