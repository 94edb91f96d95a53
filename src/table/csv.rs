//! Writing one row of CSV. Every table that kifu writes goes through this.

use std::sync::LazyLock;

use super::formula::guard_formula;

static QUOTING: LazyLock<csv_core::Writer> = LazyLock::new(csv_core::Writer::new);

/// Appends cells to a buffer. A row has at least one.
pub struct CsvRow<'a>(pub &'a mut Vec<u8>);

impl CsvRow<'_> {
    /// A cell that may hold anything. It is guarded against being run as a formula.
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        match guard_formula(text.as_ref()) {
            text if QUOTING.should_quote(&text) => self.in_quotes(&text),
            text => self.plain(text),
        }
    }

    /// As [`CsvRow::text`], but always in quotes.
    pub fn quoted(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.in_quotes(&guard_formula(text.as_ref()))
    }

    /// A cell that kifu spelt, with no comma, quote or line break in it.
    #[inline]
    pub fn plain(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self.0.push(b',');
        self
    }

    #[inline]
    pub fn number(&mut self, number: Option<impl itoa::Integer>) -> &mut Self {
        let mut digits = itoa::Buffer::new();
        self.plain(number.map_or("", |number| digits.format(number)))
    }

    #[inline]
    pub fn end(&mut self) {
        self.0.pop();
        self.0.push(b'\n');
    }

    pub fn in_quotes(&mut self, text: &[u8]) -> &mut Self {
        self.0.push(b'"');
        let start = self.0.len();
        self.0.resize(start + 2 * text.len(), 0);
        let (_, _, len) = csv_core::quote(text, &mut self.0[start..], b'"', b'\\', true);
        self.0.truncate(start + len);
        self.plain("\"")
    }
}
