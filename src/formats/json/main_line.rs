//! The main line of a record that has been parsed, taken apart so that annotations can be put between its moves.

use std::ops::Range;

use crate::games::{GameKind, Notate, with_game};
use crate::model::{ParsedRecord, Token, TokenKind, View};

/// The tokens of a record, with each move of its main line in a token of its own.
pub struct MainLine {
    tokens: Vec<Token>,
    /// The index among the tokens at which each move begins, with any number before it.
    starts: Vec<usize>,
}

impl MainLine {
    /// Takes the tokens out of a record. The other methods put them back.
    pub fn take(record: &mut ParsedRecord, source: &[u8], game: GameKind) -> MainLine {
        let view = record.view(source);
        let mut line = MainLine { tokens: Vec::new(), starts: Vec::new() };
        let mut depth = 0usize;
        for token in &record.tokens {
            match token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close => depth = depth.saturating_sub(1),
                _ => {}
            }
            if token.kind == TokenKind::Moves && depth == 0 {
                with_game!(game, G => line.add_moves::<G>(view, token));
            } else {
                line.tokens.push(*token);
            }
        }
        record.tokens.clear();
        line
    }

    fn add_moves<G: Notate>(&mut self, view: View, token: &Token) {
        let mut start = 0;
        for written in G::moves_in(view.bytes(token.text)) {
            let end = start + written.len();
            let has_number = self.tokens.last().is_some_and(|last| last.kind == TokenKind::Number);
            self.starts.push(self.tokens.len() - usize::from(has_number));
            let at = view.locate(token, start, end).start() as u32;
            self.tokens.push(Token { text: token.text.slice(start, end), at, ..*token });
            start = end;
        }
    }

    pub fn move_count(&self) -> usize {
        self.starts.len()
    }

    /// Puts back the tokens before the first move.
    pub fn put_back_opening(&self, record: &mut ParsedRecord) {
        record.tokens.extend(&self.tokens[..self.start_of(0)]);
    }

    /// Puts back these moves, counted from 0, each with the comments, glyphs and variations that follow it.
    pub fn put_back(&self, moves: Range<usize>, record: &mut ParsedRecord) {
        record.tokens.extend(&self.tokens[self.start_of(moves.start)..self.start_of(moves.end)]);
    }

    /// Returns the tokens of a move, and of all that follows it before the next.
    pub fn tokens_of(&self, index: usize) -> &[Token] {
        &self.tokens[self.start_of(index)..self.start_of(index + 1)]
    }

    fn start_of(&self, index: usize) -> usize {
        self.starts.get(index).copied().unwrap_or(self.tokens.len())
    }
}
