//! Drawing records into the page's data.

use std::collections::HashMap;

use super::data::{ChangedCell, NodeRow, PlayerData, RecordData, TextIndex};
use crate::games::board::Board;
use crate::model::Side;
use crate::render::board_view::BoardView;
use crate::render::heading::{Heading, Participant};
use crate::render::inks::Inks;
use crate::render::series::{Series, clock_text, eval_text};
use crate::render::shown::ShownRecord;
use crate::render::worded_move::{WordedMove, joined_comments};
use crate::render::{svg, svg_cell};
use crate::tree::NodeId;

/// Draws the records of one page, and keeps each text that they share only once.
pub struct RecordDrawer {
    inks: Inks,
    texts: HashMap<String, TextIndex>,
}

impl RecordDrawer {
    pub fn new(inks: Inks) -> RecordDrawer {
        RecordDrawer { inks, texts: HashMap::new() }
    }

    pub fn draw(&mut self, record: &ShownRecord) -> RecordData {
        let ShownRecord { heading, tree, facts, fault } = record;
        let board = self.share(svg::unfilled_board(&tree.start().board(), self.inks));
        let mut nodes = Vec::with_capacity(tree.node_count());
        for index in 0..tree.node_count() {
            nodes.push(self.node_row(record, NodeId::from_index(index)));
        }
        let title = if heading.players.is_empty() {
            format!("A game of {}", tree.game().title())
        } else {
            heading.players.clone()
        };
        RecordData {
            title,
            about: about(heading),
            players: heading.participants.iter().map(player_data).collect(),
            board,
            nodes,
            graph: Series::of_evaluations(tree, facts, tree.main_line()),
            fault: fault.as_ref().map(|fault| fault.message().to_owned()),
        }
    }

    /// Returns the shared texts in the order of their indexes.
    pub fn into_texts(self) -> Vec<String> {
        let mut in_order = vec![String::new(); self.texts.len()];
        for (text, index) in self.texts {
            in_order[index] = text;
        }
        in_order
    }

    /// Returns the index of a text, which is added if it is new.
    fn share(&mut self, text: String) -> TextIndex {
        let next = self.texts.len();
        *self.texts.entry(text).or_insert(next)
    }

    fn node_row(&mut self, record: &ShownRecord, node: NodeId) -> NodeRow {
        let tree = &record.tree;
        let previous = tree.previous(node);
        let is_start = node == NodeId::START;
        let worded = WordedMove::of(tree, node);
        let view = BoardView::of(tree, node);
        let board_before = if is_start { None } else { Some(BoardView::of(tree, previous).board) };
        let facts = record.facts.get(node);
        NodeRow {
            previous: previous.index(),
            replaces: tree.replaces(node).map(NodeId::index),
            opens_variation: !is_start && tree.next(previous) != Some(node),
            follows_pass: worded.follows_pass,
            side: worded.side.map(Side::title),
            number: move_number(&worded),
            text: worded.text,
            cells: self.changed_cells(board_before.as_ref(), &view.board),
            hands: self.share(svg_cell::hands(&view.board, self.inks)),
            state: self.share(view.summary()),
            comment: record.facts.shown_comment(&joined_comments(tree, node)),
            clock: facts.clock.map(clock_text),
            eval: eval_text(tree, &record.facts, node),
        }
    }

    /// Draws the cells that differ from the board before. With no board before, that is all of them.
    fn changed_cells(&mut self, before: Option<&Board>, board: &Board) -> Vec<ChangedCell> {
        let mut changed = Vec::new();
        for (index, &cell) in board.cells.iter().enumerate() {
            if before.is_none_or(|before| before.cells[index] != cell) {
                let drawing = self.share(svg_cell::cell(cell, board.surface, self.inks));
                changed.push(ChangedCell { index, drawing });
            }
        }
        changed
    }
}

fn about(heading: &Heading) -> String {
    let mut parts = vec![heading.occasion.as_str(), heading.opening.unwrap_or_default(), &heading.result];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn player_data(participant: &Participant) -> PlayerData {
    PlayerData {
        side: participant.side.map(Side::title),
        name: participant.name.clone(),
        rating: participant.rating.clone(),
    }
}

/// Returns `2.` or `2...` where moves are numbered in pairs, and else the ply.
fn move_number(worded: &WordedMove) -> String {
    match worded.numbering.before(worded.ply, "") {
        Some(number) => number.trim_end().to_owned(),
        None => worded.ply.to_string(),
    }
}
