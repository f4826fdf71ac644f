//! What stands on a line besides its moves: names, comments, lengths and the marks of insertions.

use super::{Parser, Scope};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Problem, Spanned};
use crate::notation::insertions::{self, Insertion};
use crate::notation::margins::{self, Name};
use crate::notation::written::Remark;
use crate::notation::{MAX_INSERTIONS, Variant, Written, amount};

impl Parser<'_> {
    pub(super) fn lines(&mut self) -> Result<(), Spanned> {
        if let Some(surplus) = self.insertions.get(MAX_INSERTIONS) {
            return Err((Problem::TooManyInsertions, surplus.mark.clone()));
        }
        while self.cursor.peek().is_some() {
            let remarks = self.written.remarks.len();
            if insertions::definition(&mut self.cursor).is_none() {
                self.line()?;
            }
            self.end_line(remarks);
            match self.cursor.peek() {
                None | Some('\n') => self.cursor.bump(),
                Some(':' | ',' | '/') => return self.fail(Problem::ExtraPart),
                Some(bracket) => return self.fail(Problem::Unopened(bracket)),
            }
        }
        if let Some(unused) = self.insertions.iter().find(|insertion| !insertion.is_used) {
            return Err((Problem::UnusedInsertion, unused.mark.clone()));
        }
        let margin = self.margin.take().filter(|_| self.written.tokens.is_empty());
        margin.map_or(Ok(()), |margin| Err((Problem::NoMoves, margin)))
    }

    /// Reads a line. As in blindfold sheets, `A: B` needs no brackets there.
    fn line(&mut self) -> Result<(), Spanned> {
        self.cursor.eat_spaces();
        let start = self.cursor.offset();
        if self.cursor.sees(|ahead| ahead.eat('#') && !ahead.eat_digits()) {
            self.line_comment();
            return Ok(());
        }
        if self.has_bare_mark && self.cursor.sees(|ahead| ahead.eat_any("*@")) {
            return self.fail(Problem::BareInsertion);
        }
        margins::skip_heading(&mut self.cursor);
        self.name()?;
        self.passed_margin(start);
        let first = self.written.moves.len();
        self.sequence(Scope::Line)?;
        match self.cursor.peek() {
            Some(':') if self.written.moves.len() == first => self.fail(Problem::StrayColon),
            Some(':') => self.conjugate(first, Scope::PartOfLine, self.cursor.here()),
            _ => Ok(()),
        }
    }

    fn name(&mut self) -> Result<(), Spanned> {
        const WHOLE_SOLVES: [&str; 5] =
            ["skeleton", "solution", "final", "final solution", "result"];
        let (span, after) = match margins::name(self.cursor, self.text) {
            Some((Name::Words(span), after)) => (span, after),
            Some((Name::Move(span), after)) if self.is(Variant::MoveIsName) => (span, after),
            other => {
                self.written.has_move_as_name |= other.is_some();
                return Ok(());
            }
        };
        let name = self.text[span.clone()].trim();
        if self.has_steps && WHOLE_SOLVES.iter().any(|whole| whole.eq_ignore_ascii_case(name)) {
            return Err((Problem::Restated, span));
        }
        self.cursor = after;
        self.written.remarks.push(Remark { span, line: None });
        Ok(())
    }

    fn passed_margin(&mut self, start: usize) {
        if self.cursor.offset() > start {
            self.margin.get_or_insert(self.cursor.since(start));
        }
    }

    /// Counts a line if it had moves. Its remarks are those from `remarks` on.
    pub(super) fn end_line(&mut self, remarks: usize) {
        let Written { tokens, line_ends, remarks: all, .. } = &mut self.written;
        if tokens.len() > line_ends.last().copied().unwrap_or(0) {
            for remark in &mut all[remarks..] {
                remark.line = Some(line_ends.len());
                let is_skeleton = self.text[remark.span.clone()].eq_ignore_ascii_case("skeleton");
                self.has_steps |= is_skeleton || !line_ends.is_empty();
            }
            line_ends.push(tokens.len());
        }
    }

    /// Passes a solver's length. Any but zero promises moves.
    pub(super) fn length(&mut self) -> bool {
        let start = self.cursor.offset();
        let is_length = margins::skip_length(&mut self.cursor);
        if self.text[self.cursor.since(start)].contains(|next| matches!(next, '1'..='9')) {
            self.passed_margin(start);
        }
        is_length
    }

    pub(super) fn stage(&mut self) -> bool {
        let span = margins::skip_stage(&mut self.cursor, self.text);
        span.map(|span| self.written.remarks.push(Remark { span, line: None })).is_some()
    }

    /// Passes ` x3` at the end of a line, if it repeats the moves from `first` on.
    #[inline]
    pub(super) fn repeated_line(&mut self, first: usize, start: usize) -> Result<bool, Spanned> {
        let mut after = self.cursor;
        let follows_moves =
            self.last_move == Some(after.offset()) && self.written.moves.len() > first + 1;
        let times = follows_moves.then(|| amount::spaced_x(&mut after)).flatten();
        let Some(times) = times.filter(|_| margins::ends_line(after)) else { return Ok(false) };
        self.written.ends_in_spaced_x = true;
        if self.is(Variant::SpacedXRepeats) {
            self.cursor = after;
            self.repeat(first, times, start)?;
        }
        Ok(self.is(Variant::SpacedXRepeats))
    }

    pub(super) fn date(&mut self) -> bool {
        let start = self.cursor.offset();
        let is_date = margins::skip_date(&mut self.cursor);
        self.passed_margin(start);
        is_date
    }

    /// Passes a comment, and says whether there was one.
    pub(super) fn comment(&mut self) -> Result<bool, Spanned> {
        let start = self.cursor.offset();
        if self.cursor.sees(|ahead| ahead.eat_word("//")) {
            self.line_comment();
        } else if self.cursor.eat_word("/*") {
            let opening = self.cursor.since(start);
            while !self.cursor.eat_word("*/") {
                if !self.cursor.eat_if(|_| true) {
                    return Err((Problem::Unclosed("/*"), opening));
                }
            }
            self.written.remarks.push(Remark { span: self.cursor.since(start), line: None });
        }
        Ok(self.cursor.offset() > start)
    }

    fn line_comment(&mut self) {
        let start = self.cursor.offset();
        self.cursor.eat_line();
        self.written.remarks.push(Remark { span: self.cursor.since(start), line: None });
    }

    /// Reads a symbol that is no part of a move: the mark of an insertion, or the start of a comment.
    pub(super) fn mark(&mut self, symbol: char) -> Result<(), Spanned> {
        let (text, mut after) = (self.text, self.cursor);
        let Some(mark) = insertions::mark(&mut after) else {
            return self.fail(Problem::UnknownSymbol(symbol));
        };
        let is_meant = |it: &&mut Insertion| text[it.mark.clone()] == text[mark.clone()];
        let stands_alone = self.last_move != Some(mark.start);
        if let Some(insertion) = self.insertions.iter_mut().find(is_meant) {
            insertion.is_used = true;
            self.cursor = Cursor::new(text, insertion.moves.clone());
            let length = insertion.moves.len();
            self.spend(length, self.cursor.offset()).map_err(|(it, _)| (it, mark.clone()))?;
            self.nested(mark, |parser| parser.sequence(Scope::Line))?;
            if let Some(next) = self.cursor.peek() {
                return self.fail(Problem::UnknownSymbol(next));
            }
        } else if symbol == '#' {
            let first_word = text[mark.end..].split_whitespace().next();
            if !stands_alone || first_word.is_some_and(margins::is_move) {
                return self.fail(Problem::NotAComment);
            }
            self.line_comment();
            return Ok(());
        } else if !stands_alone || !"*@".contains(symbol) || mark.len() > 2 {
            // A skeleton may come without its insertions, but only the usual marks are passed over.
            return self.fail(Problem::UnknownSymbol(symbol));
        } else {
            self.has_bare_mark = true;
        }
        self.cursor = after;
        Ok(())
    }
}
