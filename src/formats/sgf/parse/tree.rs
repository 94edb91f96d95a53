//! SGF's tree, flattened into the order of PGN's variations.
//!
//! In SGF a line forks into children, of which the first is the main line: `a (b c) (d)`. In PGN each
//! other child follows the move that it replaces: `a b (d) c`.

use std::ops::Range;

use crate::model::{ParsedRecord, Span, Token, TokenKind};

/// The tokens of one node. Its move comes first among them, wherever it was written.
#[derive(Default)]
pub struct Node {
    pub played: Option<Token>,
    /// This is set if the move is a square. No variation can replace a pass.
    pub places_disc: bool,
    pub annotations: Vec<Token>,
}

/// The index of a sequence in its tree.
type SequenceId = usize;

const ROOT: SequenceId = 0;

/// The nodes between a `(` and the next parenthesis.
struct Sequence {
    /// The place of the `(` in the source.
    opening: Span,
    /// The range of the sequence's tokens among those of the tree.
    tokens: Range<usize>,
    /// The index of the first token that places a disc.
    first_disc: Option<usize>,
    children: Vec<SequenceId>,
}

#[derive(Default)]
pub struct SequenceTree {
    /// Every token, in the order of the source.
    tokens: Vec<Token>,
    sequences: Vec<Sequence>,
    /// The sequences whose `)` is still to come, outermost first.
    open: Vec<SequenceId>,
}

/// A step of flattening. The steps wait on a stack, so that a deep tree needs no recursion.
enum Pending {
    /// Flatten a sequence and its descendants. The alternatives replace its first move, and are kept in
    /// reverse, so that the next one can be popped.
    Flatten {
        sequence: SequenceId,
        alternatives: Vec<SequenceId>,
    },
    CopyTokens(Range<usize>),
    AddParenthesis(TokenKind, Span),
}

impl SequenceTree {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Begins a sequence, as a child of the one that is open.
    pub fn open(&mut self, opening: Span) {
        let id = self.sequences.len();
        if let Some(&parent) = self.open.last() {
            self.sequences[parent].children.push(id);
        }
        let no_tokens = self.tokens.len()..self.tokens.len();
        self.sequences.push(Sequence { opening, tokens: no_tokens, first_disc: None, children: Vec::new() });
        self.open.push(id);
    }

    pub fn close(&mut self) {
        self.open.pop();
    }

    /// Says whether nodes may still be added to the open sequence, as they may until it has a child.
    pub fn takes_nodes(&self) -> bool {
        self.open.last().is_some_and(|&open| self.sequences[open].children.is_empty())
    }

    /// Says whether the open sequence is part of the main line. Until the first `)`, every sequence is.
    pub fn is_on_main_line(&self) -> bool {
        self.open.len() == self.sequences.len()
    }

    /// Moves a node's tokens to the newest sequence, and leaves the node empty.
    pub fn take_node(&mut self, node: &mut Node) {
        let Some(sequence) = self.sequences.last_mut() else { return };
        if let Some(played) = node.played.take() {
            if node.places_disc && sequence.first_disc.is_none() {
                sequence.first_disc = Some(self.tokens.len());
            }
            self.tokens.push(played);
        }
        self.tokens.append(&mut node.annotations);
        sequence.tokens.end = self.tokens.len();
    }

    /// Adds all the tokens to a record, in the order of PGN.
    pub fn flatten(mut self, record: &mut ParsedRecord) {
        if self.sequences.is_empty() {
            return;
        }
        let mut tasks = vec![Pending::Flatten { sequence: ROOT, alternatives: Vec::new() }];
        while let Some(task) = tasks.pop() {
            match task {
                Pending::Flatten { sequence, alternatives } => self.plan(sequence, alternatives, &mut tasks),
                Pending::CopyTokens(range) => record.tokens.extend_from_slice(&self.tokens[range]),
                Pending::AddParenthesis(kind, span) => record.push(kind, span),
            }
        }
    }

    /// Pushes the tasks that flatten a sequence. They are, in the order in which they are done: its tokens up
    /// to its second move, each alternative in parentheses, its other tokens, and its children.
    fn plan(&mut self, id: SequenceId, mut alternatives: Vec<SequenceId>, tasks: &mut Vec<Pending>) {
        let mut children = std::mem::take(&mut self.sequences[id].children);
        children.reverse();
        let sequence = &self.sequences[id];
        if sequence.first_disc.is_none() {
            // With no move here to replace, the alternatives become further children.
            alternatives.append(&mut children);
            children = std::mem::take(&mut alternatives);
        }

        if let Some(main_line) = children.pop() {
            tasks.push(Pending::Flatten { sequence: main_line, alternatives: children });
        }
        let second_move = self.move_after_first_disc(sequence).unwrap_or(sequence.tokens.end);
        tasks.push(Pending::CopyTokens(second_move..sequence.tokens.end));
        for alternative in alternatives {
            let opening = self.sequences[alternative].opening;
            tasks.push(Pending::AddParenthesis(TokenKind::Close, opening));
            tasks.push(Pending::Flatten { sequence: alternative, alternatives: Vec::new() });
            tasks.push(Pending::AddParenthesis(TokenKind::Open, opening));
        }
        tasks.push(Pending::CopyTokens(sequence.tokens.start..second_move));
    }

    fn move_after_first_disc(&self, sequence: &Sequence) -> Option<usize> {
        let mut later = sequence.first_disc? + 1..sequence.tokens.end;
        later.find(|&index| matches!(self.tokens[index].kind, TokenKind::MoveBy(_)))
    }
}
