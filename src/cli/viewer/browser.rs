//! The loop that goes between the list of records and one record at a time.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::hotspots::Hotspot;
use super::keys::LeaveRequest;
use super::open_record::OpenRecord;
use super::records::catalogue::{Catalogue, Opened};
use super::records::list::{NextScreen, RecordList};
use super::records::list_screen::{draw_list, rows_of_page};
use super::session::{LeaveAnswer, Session};
use super::state::Viewer;
use super::terminal::{Console, Terminal};
use super::user_input::UserInput;
use crate::cli::exit::Exit;
use crate::games::Symmetry;
use crate::read::Status;

/// How long the list loads at a time, so that the screen and the keys stay responsive.
const LOADING_SPELL: Duration = Duration::from_millis(50);

/// How long to poll for a key while the list is loading. With a timeout of zero, none would be seen.
const POLL_TIMEOUT: Duration = Duration::from_millis(1);

/// The way in which the user leaves the browser.
#[derive(PartialEq, Eq)]
pub enum WayOut {
    /// The user goes back to the screen from which the list was opened.
    Back,
    Quit,
}

pub struct Browser<'a> {
    terminal: &'a mut Terminal,
    catalogue: &'a mut dyn Catalogue,
    viewer: &'a mut Viewer,
    list: RecordList,
    /// The number of moves after which each record is first shown, as far as it has so many.
    pub first_ply: Option<usize>,
    /// The exit becomes `BadRecords` once an invalid record has been opened.
    pub exit: Exit,
}

impl<'a> Browser<'a> {
    pub fn new(
        terminal: &'a mut Terminal,
        catalogue: &'a mut dyn Catalogue,
        viewer: &'a mut Viewer,
    ) -> Browser<'a> {
        Browser {
            terminal,
            catalogue,
            viewer,
            list: RecordList::default(),
            first_ply: None,
            exit: Exit::Good,
        }
    }

    /// Goes from screen to screen until the user quits or goes back from the list.
    pub fn run(&mut self, mut next_screen: NextScreen) -> io::Result<WayOut> {
        if let NextScreen::Record(row) = next_screen {
            self.list = RecordList::starting_at(row);
        }
        loop {
            next_screen = match next_screen {
                NextScreen::List => self.show_list()?,
                NextScreen::Record(row) => self.show_record(row)?,
                NextScreen::Back if self.catalogue.way_back().is_none() => NextScreen::List,
                NextScreen::Back => return Ok(WayOut::Back),
                NextScreen::Quit => return Ok(WayOut::Quit),
            };
        }
    }

    fn show_list(&mut self) -> io::Result<NextScreen> {
        loop {
            let page_rows = rows_of_page(self.terminal.height(), self.viewer.earlier_work.as_deref());
            self.load_rows(page_rows)?;
            let notice = self.viewer.earlier_work.as_deref();
            let hotspots = self.terminal.draw(&|frame| {
                draw_list(frame, self.catalogue, &self.list, notice, self.viewer.text_style)
            })?;
            let is_loading = self.list.needs_rows(self.catalogue, page_rows);
            let next_screen = match self.terminal.input(is_loading.then_some(POLL_TIMEOUT))? {
                UserInput::Key(key) | UserInput::Wheel { key, .. } => self.list.key(key, page_rows),
                UserInput::Click(at) => match hotspots.at(at) {
                    Some(Hotspot::Row(clicked)) => self.list.click(clicked),
                    _ => None,
                },
                UserInput::Interrupt => Some(NextScreen::Quit),
                UserInput::Paste(text) if self.list.is_typing => {
                    for character in text.chars().filter(|character| !character.is_control()) {
                        self.list.key(KeyCode::Char(character), page_rows);
                    }
                    None
                }
                _ => None,
            };
            if let Some(next_screen) = next_screen {
                return Ok(next_screen);
            }
        }
    }

    /// Lists more records, until the screen has enough or it is time to draw it again.
    fn load_rows(&mut self, page_rows: usize) -> io::Result<()> {
        let began = Instant::now();
        self.list.catch_up(self.catalogue);
        while self.list.needs_rows(self.catalogue, page_rows) && began.elapsed() < LOADING_SPELL {
            self.catalogue.read_on()?;
            self.list.catch_up(self.catalogue);
        }
        Ok(())
    }

    fn show_record(&mut self, row: usize) -> io::Result<NextScreen> {
        let open = self.open(row)?;
        let has_list = self.catalogue.rows().len() > 1 || self.catalogue.way_back().is_some();
        let mut session = Session::new(self.terminal, self.viewer, open);
        let mut next_screen = loop {
            let request = session.run()?;
            let wanted = match request {
                LeaveRequest::Record(direction) => self.list.neighbour(self.catalogue, row, direction)?,
                LeaveRequest::List if has_list => Some(NextScreen::List),
                LeaveRequest::List | LeaveRequest::Quit => Some(NextScreen::Quit),
            };
            let Some(wanted) = wanted else {
                session.tell("there is no record on that side of this one");
                continue;
            };
            match session.ask_to_leave(request)? {
                LeaveAnswer::Stay => {}
                LeaveAnswer::Go => break wanted,
                LeaveAnswer::Interrupted => break NextScreen::Quit,
            }
        };
        if std::mem::take(&mut self.viewer.has_changed_input) && next_screen != NextScreen::Quit {
            next_screen = self.list.read_again(self.catalogue, next_screen);
        }
        if let NextScreen::Record(next_row) = next_screen {
            self.list.select(self.catalogue, next_row);
        }
        Ok(next_screen)
    }

    fn open(&mut self, row: usize) -> io::Result<OpenRecord> {
        let Opened { record, ply, symmetry } = self.catalogue.open(row)?;
        if record.status() != Status::Valid {
            self.exit = Exit::BadRecords;
        }
        let record = self.viewer.saver.history.open(record, symmetry);
        let mut open = OpenRecord::of(record, &self.viewer.settings);
        if let Some(ply) = ply.or(self.first_ply) {
            open.go_to_ply(ply);
        }
        if symmetry != Symmetry::Identity {
            open.mark_as_turned();
        }
        Ok(open)
    }
}
