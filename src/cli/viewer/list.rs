//! Where the viewer is in the list of records, and what each key does to that.

use crate::facts::fold_name;
use crossterm::event::KeyCode;

use super::index::RecordIndex;
use super::navigator::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The record of this row.
    Open(usize),
    Quit,
}

#[derive(Default)]
pub struct List {
    /// The rows that match the search, among the first `searched`.
    pub matches: Vec<usize>,
    searched: usize,
    /// An index into `matches`. It may lie past them while the rest of the input is read.
    wanted: usize,
    pub search: String,
    pub is_typing: bool,
}

impl List {
    /// The index in `matches` of the row that is selected.
    pub fn selected(&self) -> usize {
        self.wanted.min(self.matches.len().saturating_sub(1))
    }

    /// Takes in the rows that the catalogue has listed since the last call.
    pub fn catch_up(&mut self, index: &RecordIndex) {
        let mut folded = Vec::new();
        fold_name(&self.search, &mut folded);
        self.matches.extend((self.searched..index.rows.len()).filter(|&row| index.matches(row, &folded)));
        self.searched = index.rows.len();
    }

    /// Whether a screen of this many rows needs more records than have been listed.
    pub fn needs_rows(&self, index: &RecordIndex, page: usize) -> bool {
        !index.is_complete() && self.matches.len() <= self.wanted.saturating_add(page)
    }

    /// Selects the match after this row, or before it, and says which row that is.
    pub fn neighbour(&mut self, index: &mut RecordIndex, row: usize, direction: Direction) -> Option<usize> {
        self.catch_up(index);
        while direction == Direction::Next && self.matches.last() <= Some(&row) && !index.is_complete() {
            index.read_on();
            self.catch_up(index);
        }
        let index = match direction {
            Direction::Next => self.matches.partition_point(|&found| found <= row),
            Direction::Previous => self.matches.partition_point(|&found| found < row).checked_sub(1)?,
        };
        self.matches.get(index).copied().inspect(|_| self.wanted = index)
    }

    pub fn select(&mut self, index: usize) {
        self.wanted = index;
    }

    pub fn key(&mut self, key: KeyCode, page: usize) -> Option<Choice> {
        let (here, before) = (self.selected(), self.search.len());
        match (key, self.is_typing) {
            (KeyCode::Char(character), true) => self.search.push(character),
            (KeyCode::Backspace, true) => self.is_typing = self.search.pop().is_some(),
            (KeyCode::Enter, true) => self.is_typing = false,
            (KeyCode::Esc, _) => (self.search, self.is_typing) = (String::new(), false),
            (KeyCode::Char('/'), _) => self.is_typing = true,
            (KeyCode::Down | KeyCode::Char('j'), _) => self.wanted = here + 1,
            (KeyCode::Up | KeyCode::Char('k'), _) => self.wanted = here.saturating_sub(1),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.wanted = here + page,
            (KeyCode::PageUp, _) => self.wanted = here.saturating_sub(page),
            (KeyCode::Home | KeyCode::Char('g'), _) => self.wanted = 0,
            (KeyCode::End | KeyCode::Char('G'), _) => self.wanted = usize::MAX,
            (KeyCode::Enter | KeyCode::Right | KeyCode::Char('l'), _) => {
                self.wanted = here;
                return self.matches.get(here).map(|&row| Choice::Open(row));
            }
            (KeyCode::Char('q'), _) => return Some(Choice::Quit),
            _ => {}
        }
        if self.search.len() != before {
            (self.matches, self.searched, self.wanted) = (Vec::new(), 0, 0);
        }
        None
    }
}
