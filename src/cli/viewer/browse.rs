//! The viewer's loop: the list of records, and one record at a time.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;

use super::analysis::Background;
use super::catalogue::{Catalogue, Opened};
use super::hotspots::{Hotspot, Hotspots};
use super::index::RecordIndex;
use super::list::{NextScreen, RecordList};
use super::list_screen::{FRAME_ROWS, draw_list};
use super::navigator::{Navigator, Request};
use super::open_record::OpenRecord;
use super::terminal::{Terminal, UserInput};
use crate::cli::args::{GlobalArgs, is_pipe_or_device, standard_input};
use crate::cli::exit::Exit;
use crate::cli::pick::{RecordArgs, no_such_record, not_among_selected};
use crate::cli::report::{Channel, Reporter, Style};
use crate::cli::searching::EngineArgs;
use crate::model::Strictness;
use crate::ops::finder::SMALL_UNIT_BYTES;
use crate::read::{EventKind, Input, Overrides, SharedFile, Units};
use crate::render::text::TextStyle;
use crate::run::{Filter, Report};
use crate::search::Settings;

/// How long each move is shown while the viewer plays by itself.
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(600);

/// How often the screen is drawn while analysis goes on.
const PROGRESS_PAUSE: Duration = Duration::from_millis(100);

/// How long the list loads at a time, so that the screen and the keys stay responsive.
const LOADING_SPELL: Duration = Duration::from_millis(50);

/// How long to poll for a key while the list is loading. With a timeout of zero, none would be seen.
const POLL_TIMEOUT: Duration = Duration::from_millis(1);

/// Shows the records of an input until the user quits, and then reports the problems with its files.
pub fn browse(
    record_args: &RecordArgs,
    engine: &EngineArgs,
    text_style: TextStyle,
    global: &GlobalArgs,
) -> Result<Exit> {
    let selection = record_args.selecting.clone().resolve(&record_args.sources())?;
    let is_selective = !selection.is_everything();
    let options =
        PassOptions { overrides: record_args.detection.overrides(), last_number: selection.last_number() };
    let mut index = open_index(record_args, options)?;
    index.selection = selection;
    let asked = record_args.record.map(|number| usize::try_from(number.get()).unwrap_or(usize::MAX));
    let wanted = asked.unwrap_or(1);
    // A second record is enough to know that there is a list to show.
    index.read_up_to(wanted.max(2));
    let count = index.rows.len();
    let mut game_flags = record_args.game_flags()?;
    engine.add_game_flags(&mut game_flags);
    if index.is_complete() || record_args.detection.game.is_some() {
        game_flags.refuse_unless_for(index.games())?;
    }

    let mut exit = Exit::Good;
    if count >= wanted {
        let skips_list = asked.is_some() || count == 1;
        let first = if skips_list { NextScreen::Record(wanted - 1) } else { NextScreen::List };
        let mut terminal = Terminal::open()?;
        let options = BrowserOptions {
            text_style,
            settings: engine.settings(),
            jobs: global.jobs(),
            is_flipped: false,
        };
        let mut browser = Browser::new(&mut terminal, &mut index, options);
        browser.run(first)?;
        exit = browser.exit;
    }

    let has_failed_file = index.events.iter().any(|event| event.kind == EventKind::Failed);
    let mut reporter = Reporter::new(global, Style::Text, Channel::Stderr, Strictness::Lenient);
    for note in game_flags.notes(index.games()).into_iter().chain(index.numbers_note()) {
        reporter.note(&note);
    }
    for event in index.events {
        reporter.report(Report::File(event))?;
    }
    if has_failed_file {
        Ok(Exit::Failed)
    } else if count < wanted && is_selective {
        Err(not_among_selected(wanted as u64))
    } else if count < wanted {
        Err(no_such_record(wanted as u64, count as u64))
    } else {
        Ok(exit)
    }
}

/// The way in which each pass of an index reads its input.
#[derive(Clone, Copy)]
struct PassOptions {
    overrides: Overrides,
    /// The number after which no record of a file is selected.
    last_number: Option<u64>,
}

fn open_index(record_args: &RecordArgs, options: PassOptions) -> io::Result<RecordIndex> {
    let Some(path) = record_args.named_path() else {
        return match &record_args.moves {
            Some(moves) => index_of_stream("<moves>", &mut moves.as_bytes(), options),
            None => index_of_stream("<stdin>", &mut standard_input(), options),
        };
    };
    let name = path.display().to_string();
    if is_pipe_or_device(path) {
        return index_of_stream(&name, &mut File::open(path)?, options);
    }
    let path = path.to_owned();
    Ok(RecordIndex::new(name, move || small_units(Input::Path(path.clone()), options)))
}

/// Copies a stream to a temporary file, because an index reads its input more than once.
fn index_of_stream(name: &str, stream: &mut dyn Read, options: PassOptions) -> io::Result<RecordIndex> {
    let mut copy = tempfile::tempfile()?;
    io::copy(stream, &mut copy)?;
    let copy = SharedFile::new(copy);
    let shared_name: Arc<str> = name.into();
    let open = move || small_units(Input::Stream(shared_name.clone(), Box::new(copy.clone())), options);
    Ok(RecordIndex::new(name.to_owned(), open))
}

fn small_units(input: Input, options: PassOptions) -> Units {
    let mut units = Units::new(vec![input], options.overrides, SMALL_UNIT_BYTES);
    units.last_number = options.last_number;
    units
}

pub(super) struct BrowserOptions {
    pub text_style: TextStyle,
    /// The settings and the threads with which a record is analysed.
    pub settings: Settings,
    pub jobs: NonZeroUsize,
    /// Whether the board is upside down at first.
    pub is_flipped: bool,
}

/// The way in which the user leaves a browser.
#[derive(PartialEq, Eq)]
pub(super) enum WayOut {
    Back,
    Quit,
}

pub(super) struct Browser<'a> {
    terminal: &'a mut Terminal,
    catalogue: &'a mut dyn Catalogue,
    list: RecordList,
    navigator: Navigator,
    options: BrowserOptions,
    /// The exit becomes `BadRecords` once an invalid record has been opened.
    exit: Exit,
}

impl<'a> Browser<'a> {
    pub fn new(
        terminal: &'a mut Terminal,
        catalogue: &'a mut dyn Catalogue,
        options: BrowserOptions,
    ) -> Browser<'a> {
        let navigator = Navigator { is_flipped: options.is_flipped, ..Navigator::default() };
        Browser { terminal, catalogue, list: RecordList::default(), navigator, options, exit: Exit::Good }
    }

    /// Goes from screen to screen until the user quits or goes back from the list, and says which.
    pub fn run(&mut self, mut next_screen: NextScreen) -> Result<WayOut> {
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
            let page_rows = self.terminal.height().saturating_sub(FRAME_ROWS);
            self.load_rows(page_rows)?;
            let hotspots = self
                .terminal
                .draw(&|frame| draw_list(frame, self.catalogue, &self.list, self.options.text_style))?;
            let is_loading = self.list.needs_rows(self.catalogue, page_rows);
            let next_screen = match self.terminal.input(is_loading.then_some(POLL_TIMEOUT))? {
                UserInput::Key(key) | UserInput::Wheel { key, .. } => self.list.key(key, page_rows),
                UserInput::Click(at) => match hotspots.at(at) {
                    Some(Hotspot::Row(clicked)) => self.list.click(clicked),
                    _ => None,
                },
                UserInput::Interrupt => Some(NextScreen::Quit),
                UserInput::Resize | UserInput::Timeout => None,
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

    fn show_record(&mut self, row: usize) -> Result<NextScreen> {
        let Opened { record, ply, is_turned } = self.catalogue.open(row)?;
        let mut open = OpenRecord::of(&record);
        if open.shown.fault.is_some() {
            self.exit = Exit::BadRecords;
        }
        self.navigator.open(&open.shown);
        if let Some(&node) = ply.and_then(|ply| open.shown.tree.main_line().get(ply)) {
            self.navigator.go_to(node);
        }
        if is_turned {
            open.mark_as_turned(self.navigator.node);
        }
        loop {
            match self.step_through(&mut open)? {
                // The key for the next mistake begins the analysis too.
                Request::Analyse | Request::Mistake(_) if open.background.is_none() => {
                    open.background = Some(Background::start(
                        record.clone(),
                        self.options.jobs,
                        self.options.settings.clone(),
                    ));
                }
                Request::Analyse => {}
                Request::Mistake(direction) => {
                    if let Some(mistake) = open.nearest_mistake(self.navigator.node, direction) {
                        self.navigator.node = mistake;
                    }
                }
                Request::Record(direction) => {
                    if let Some(neighbour) = self.list.select_neighbour(self.catalogue, row, direction)? {
                        return Ok(NextScreen::Record(neighbour));
                    }
                }
                Request::List if self.catalogue.rows().len() > 1 || self.catalogue.way_back().is_some() => {
                    return Ok(NextScreen::List);
                }
                Request::List | Request::Quit => return Ok(NextScreen::Quit),
            }
        }
    }

    /// Lets the user move about in a record, until a key asks for more than that.
    fn step_through(&mut self, open: &mut OpenRecord) -> io::Result<Request> {
        loop {
            let is_analysing = open.background.as_mut().is_some_and(Background::poll);
            let hotspots =
                self.terminal.draw(&|frame| open.draw(frame, &self.navigator, self.options.text_style))?;
            self.navigator.scroll = self.navigator.scroll.min(hotspots.hidden_remark_lines());
            let timeout = if self.navigator.is_playing {
                Some(AUTOPLAY_PAUSE)
            } else if is_analysing {
                Some(PROGRESS_PAUSE)
            } else {
                None
            };
            let input = self.terminal.input(timeout)?;
            if let Some(request) = self.take_record_input(input, open, &hotspots) {
                return Ok(request);
            }
        }
    }

    fn take_record_input(
        &mut self,
        input: UserInput,
        open: &OpenRecord,
        hotspots: &Hotspots,
    ) -> Option<Request> {
        let tree = &open.shown.tree;
        match input {
            UserInput::Key(key) => return self.navigator.key(key, tree),
            UserInput::Wheel { key, at } => return self.navigator.key(wheel_key(key, hotspots.at(at)), tree),
            UserInput::Interrupt => return Some(Request::Quit),
            UserInput::Click(at) => {
                if let Some(Hotspot::Node(node)) = hotspots.at(at) {
                    self.navigator.go_to(node);
                }
            }
            UserInput::Timeout if self.navigator.is_playing => self.navigator.tick(tree),
            UserInput::Timeout | UserInput::Resize => {}
        }
        None
    }
}

/// Returns the key that a turn of the wheel stands for. Over remarks that do not fit, it scrolls them.
fn wheel_key(arrow: KeyCode, under_pointer: Option<Hotspot>) -> KeyCode {
    let scrolls = matches!(under_pointer, Some(Hotspot::Remarks { hidden_lines }) if hidden_lines > 0);
    if !scrolls {
        arrow
    } else if arrow == KeyCode::Up {
        KeyCode::Char('u')
    } else {
        KeyCode::Char('d')
    }
}
