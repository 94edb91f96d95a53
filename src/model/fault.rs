//! What parsers and games find wrong, with a span within the record. A `Problem` adds the place in the file.

use std::ops::Range;

use super::code::{Code, Severity};
use crate::model::limits::WARNINGS_PER_RECORD;

/// A range of bytes. Records are capped in size, so 32 bits are enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    /// Where `part` lies in `whole`, of which it must be a slice.
    #[inline]
    pub fn of(part: &[u8], whole: &[u8]) -> Span {
        let start = part.as_ptr().addr() - whole.as_ptr().addr();
        Span::new(start, start + part.len())
    }

    #[inline]
    pub fn start(self) -> usize {
        self.start as usize
    }

    #[inline]
    pub fn end(self) -> usize {
        self.end as usize
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }
}

impl Code {
    /// A fault with no span yet. [`Fault::at`] gives it one.
    pub fn because(self, message: impl Into<String>) -> Fault {
        Fault { code: self, message: message.into(), span: Span::default(), ply: None }
    }
}

/// What is wrong, and the bytes of the record that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub code: Code,
    pub message: String,
    pub span: Span,
    pub ply: Option<usize>,
}

impl Fault {
    pub fn at(self, span: Span) -> Fault {
        Fault { span, ..self }
    }

    pub fn on_ply(self, ply: usize) -> Fault {
        Fault { ply: Some(ply), ..self }
    }
}

/// The faults of one record: its first error, and a bounded list of warnings.
#[derive(Clone, Debug, Default)]
pub struct Faults {
    pub error: Option<Fault>,
    warnings: Vec<Fault>,
    unlisted: u64,
}

impl Faults {
    #[inline]
    pub fn clear(&mut self) {
        if !self.is_empty() {
            self.error = None;
            self.warnings.clear();
            self.unlisted = 0;
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.error.is_none() && self.warnings.is_empty()
    }

    #[cold]
    pub fn push(&mut self, fault: Fault) {
        match fault.code.severity() {
            Severity::Error => drop(self.error.get_or_insert(fault)),
            Severity::Warning if self.warnings.len() < WARNINGS_PER_RECORD => {
                self.warnings.push(fault);
            }
            Severity::Warning => self.unlisted += 1,
        }
    }

    /// Adds the faults of an earlier stage. Of two errors, the first in the text is kept.
    pub fn include(&mut self, earlier: &Faults) {
        if let Some(other) = &earlier.error {
            self.error.take_if(|own| own.code != Code::Unsupported && other.span.start <= own.span.start);
        }
        self.unlisted += earlier.unlisted;
        for fault in earlier.warnings.iter().chain(&earlier.error) {
            self.push(fault.clone());
        }
    }

    /// Moves each fault to another span.
    pub fn relocate(&mut self, place: impl Fn(Span) -> Span) {
        self.warnings.iter_mut().chain(&mut self.error).for_each(|fault| fault.span = place(fault.span));
    }

    /// All of them, in the order of the text.
    pub fn in_order(&self) -> Vec<Fault> {
        let mut all: Vec<Fault> = self.warnings.iter().chain(&self.error).cloned().collect();
        all.sort_by_key(|fault| fault.span.start);
        if let Some(last) = all.last().filter(|_| self.unlisted > 0) {
            let message = format!("warnings in this record that are not listed: {}", self.unlisted);
            all.push(Code::ManyWarnings.because(message).at(last.span));
        }
        all
    }
}
