//! SGF's tree, where the main line is the first child, flattened into the order of PGN's variations.

use std::ops::Range;

use crate::model::{ParsedRecord, Span, Token, TokenKind};

/// The nodes between a `(` and the next parenthesis.
struct Sequence {
    tokens: Range<usize>,
    opening: Span,
    has_move: bool,
    children: Vec<usize>,
}

#[derive(Default)]
pub struct Tree {
    tokens: Vec<Token>,
    sequences: Vec<Sequence>,
    open: Vec<usize>,
}

enum Task {
    /// Flattens a sequence and its descendants. The others are alternatives to its first move.
    TextLine(usize, Vec<usize>),
    Tokens(Range<usize>),
    Mark(TokenKind, Span),
}

impl Tree {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self, opening: Span) {
        let (index, at) = (self.sequences.len(), self.tokens.len());
        if let Some(&parent) = self.open.last() {
            self.sequences[parent].children.push(index);
        }
        self.sequences.push(Sequence { tokens: at..at, opening, has_move: false, children: Vec::new() });
        self.open.push(index);
    }

    pub fn close(&mut self) {
        self.open.pop();
    }

    /// Whether nodes may still be added to the open sequence.
    pub fn takes_nodes(&self) -> bool {
        self.open.last().is_some_and(|&open| self.sequences[open].children.is_empty())
    }

    /// Adds a node's tokens. `is_move` is false for a pass, which no variation can replace.
    pub fn add(&mut self, tokens: impl Iterator<Item = Token>, is_move: bool) {
        self.tokens.extend(tokens);
        if let Some(sequence) = self.sequences.last_mut() {
            sequence.tokens.end = self.tokens.len();
            sequence.has_move |= is_move;
        }
    }

    pub fn flatten(mut self, is_pass: impl Fn(&Token, &ParsedRecord) -> bool, record: &mut ParsedRecord) {
        let mut tasks = Vec::from_iter((!self.sequences.is_empty()).then(|| Task::TextLine(0, Vec::new())));
        while let Some(task) = tasks.pop() {
            let (index, mut alternatives) = match task {
                Task::TextLine(index, alternatives) => (index, alternatives),
                Task::Tokens(range) => {
                    record.tokens.extend_from_slice(&self.tokens[range]);
                    continue;
                }
                Task::Mark(kind, span) => {
                    record.push(kind, span);
                    continue;
                }
            };
            let mut children = std::mem::take(&mut self.sequences[index].children);
            let Sequence { tokens, has_move, .. } = &self.sequences[index];
            // Alternatives are kept in reverse, so that the next one can be popped.
            children.reverse();
            if !has_move {
                alternatives.append(&mut children);
                children = std::mem::take(&mut alternatives);
            }
            if let Some(main) = children.pop() {
                tasks.push(Task::TextLine(main, children));
            }
            let is_move = |at: &usize| matches!(self.tokens[*at].kind, TokenKind::MoveBy(_));
            let first = tokens.clone().find(|at| is_move(at) && !is_pass(&self.tokens[*at], record));
            let second = first.and_then(|first| (first + 1..tokens.end).find(is_move)).unwrap_or(tokens.end);
            tasks.push(Task::Tokens(second..tokens.end));
            for alternative in alternatives {
                let opening = self.sequences[alternative].opening;
                tasks.extend([
                    Task::Mark(TokenKind::Close, opening),
                    Task::TextLine(alternative, Vec::new()),
                    Task::Mark(TokenKind::Open, opening),
                ]);
            }
            tasks.push(Task::Tokens(tokens.start..second));
        }
    }
}
