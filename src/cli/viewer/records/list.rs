//! The viewer's place in the list of records, and the effect of each key on it.

use std::io;

use crossterm::event::KeyCode;

use super::catalogue::Catalogue;
use crate::cli::viewer::keys::Direction;
use crate::facts::fold_name;

/// The screen that the viewer goes to next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextScreen {
    List,
    /// The record of this row of the index.
    Record(usize),
    /// The screen from which the list was opened, if there is one.
    Back,
    Quit,
}

#[derive(Default)]
pub struct RecordList {
    /// The rows of the index that match the search, among those searched so far.
    pub matches: Vec<usize>,
    searched_rows: usize,
    /// The index in `matches` that the user has moved to. It may lie past them while the rest of the input is read.
    wanted: usize,
    pub search: String,
    /// Whether the search is being typed.
    pub is_typing: bool,
}

impl RecordList {
    /// Returns a list with no search, in which this row is selected.
    pub fn starting_at(row: usize) -> RecordList {
        RecordList { wanted: row, ..RecordList::default() }
    }

    /// Returns the index in `matches` of the row that is selected.
    pub fn selected(&self) -> usize {
        self.wanted.min(self.matches.len().saturating_sub(1))
    }

    /// Searches the rows that the index has listed since the last call.
    pub fn catch_up(&mut self, index: &dyn Catalogue) {
        let mut folded_search = Vec::new();
        fold_name(&self.search, &mut folded_search);
        for row in self.searched_rows..index.rows().len() {
            if index.rows()[row].matches(&folded_search) {
                self.matches.push(row);
            }
        }
        self.searched_rows = index.rows().len();
    }

    /// Says whether a screen of this many rows needs more records than have been listed.
    pub fn needs_rows(&self, index: &dyn Catalogue, page_rows: usize) -> bool {
        !index.is_complete() && self.matches.len() <= self.wanted.saturating_add(page_rows)
    }

    /// Lists the records anew, because an input has been saved to. That may take a record out of the selection,
    /// so this returns the screen that now stands for `next_screen`.
    pub fn read_again(&mut self, index: &mut dyn Catalogue, next_screen: NextScreen) -> NextScreen {
        self.search_again();
        let NextScreen::Record(row) = next_screen else {
            index.read_again();
            return next_screen;
        };
        let key = index.rows()[row].key.clone();
        index.read_again();
        let new_row = index.rows().iter().take(row + 1).rposition(|listed| listed.key == key);
        new_row.map_or(NextScreen::List, NextScreen::Record)
    }

    /// Forgets the matches, because the rows or the search have changed.
    fn search_again(&mut self) {
        self.matches.clear();
        self.searched_rows = 0;
    }

    /// Selects the match that is this row of the index.
    pub fn select(&mut self, index: &dyn Catalogue, row: usize) {
        self.catch_up(index);
        self.wanted = self.matches.partition_point(|&matching| matching < row);
    }

    /// Returns the screen of the match after a row of the index, or before it.
    pub fn neighbour(
        &mut self,
        index: &mut dyn Catalogue,
        row: usize,
        direction: Direction,
    ) -> io::Result<Option<NextScreen>> {
        self.catch_up(index);
        let position = match direction {
            Direction::Next => {
                self.read_to_match_after(index, row)?;
                Some(self.matches.partition_point(|&matching| matching <= row))
            }
            Direction::Previous => self.matches.partition_point(|&matching| matching < row).checked_sub(1),
        };
        let row = position.and_then(|position| self.matches.get(position));
        Ok(row.map(|&row| NextScreen::Record(row)))
    }

    fn read_to_match_after(&mut self, index: &mut dyn Catalogue, row: usize) -> io::Result<()> {
        while self.matches.last().is_none_or(|&last| last <= row) && !index.is_complete() {
            index.read_on()?;
            self.catch_up(index);
        }
        Ok(())
    }

    /// Takes a click on the match of this index in `matches`, and returns the screen of its record.
    pub fn click(&mut self, position: usize) -> Option<NextScreen> {
        self.is_typing = false;
        self.open_match(position)
    }

    fn open_match(&mut self, position: usize) -> Option<NextScreen> {
        self.wanted = position;
        self.matches.get(position).map(|&row| NextScreen::Record(row))
    }

    /// Takes a key, and returns the next screen if the key leaves the list.
    pub fn key(&mut self, key: KeyCode, page_rows: usize) -> Option<NextScreen> {
        let has_search = self.is_typing || !self.search.is_empty();
        if key == KeyCode::Esc && !has_search {
            return Some(NextScreen::Back);
        }
        if self.take_search_key(key) {
            return None;
        }
        let selected = self.selected();
        match key {
            KeyCode::Down | KeyCode::Char('j') => self.wanted = selected + 1,
            KeyCode::Up | KeyCode::Char('k') => self.wanted = selected.saturating_sub(1),
            KeyCode::PageDown | KeyCode::Char(' ') => self.wanted = selected + page_rows,
            KeyCode::PageUp => self.wanted = selected.saturating_sub(page_rows),
            KeyCode::Home | KeyCode::Char('g') => self.wanted = 0,
            KeyCode::End | KeyCode::Char('G') => self.wanted = usize::MAX,
            KeyCode::Enter | KeyCode::Right | KeyCode::Char('l') => return self.open_match(selected),
            KeyCode::Left | KeyCode::Char('h') => return Some(NextScreen::Back),
            KeyCode::Char('q') => return Some(NextScreen::Quit),
            _ => {}
        }
        None
    }

    /// Takes a key that begins, edits or ends the search, and says whether it was one.
    fn take_search_key(&mut self, key: KeyCode) -> bool {
        let len_before = self.search.len();
        match key {
            KeyCode::Char(character) if self.is_typing => self.search.push(character),
            KeyCode::Char('/') => self.is_typing = true,
            KeyCode::Backspace if self.is_typing => {
                self.is_typing = !self.search.is_empty();
                self.search.pop();
            }
            KeyCode::Enter if self.is_typing => self.is_typing = false,
            KeyCode::Esc => {
                self.search.clear();
                self.is_typing = false;
            }
            _ => return false,
        }
        if self.search.len() != len_before {
            self.search_again();
            self.wanted = 0;
        }
        true
    }
}
