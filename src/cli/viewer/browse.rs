//! The viewer's loop: the list of records, and one record at a time.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use crossterm::event::KeyCode;

use super::analysis::Background;
use super::index::RecordIndex;
use super::list::{Choice, List};
use super::list_screen::{FRAME_ROWS, draw_list};
use super::navigator::{Navigator, Request};
use super::page::Page;
use super::screen::Target;
use super::terminal::{Input, Terminal};
use crate::cli::args::{GlobalArgs, standard_input};
use crate::cli::exit::Exit;
use crate::cli::pick::RecordArgs;
use crate::cli::report::{Channel, Reporter, Style};
use crate::model::Strictness;
use crate::read::{self, EventKind, Units};
use crate::render::text::TextStyle;
use crate::run::Report;
use crate::search::Settings;
use crate::text::plural;

const AUTOPLAY_PAUSE: Duration = Duration::from_millis(600);
/// How long to poll for a key while the list is loading. With a timeout of zero, none would be seen.
const POLL_TIMEOUT: Duration = Duration::from_millis(1);

/// How often the screen is drawn while analysis goes on.
const PROGRESS_PAUSE: Duration = Duration::from_millis(100);

pub fn browse(
    record_args: &RecordArgs,
    settings: Settings,
    text_style: TextStyle,
    global: &GlobalArgs,
) -> Result<Exit> {
    let (name, mut index) = open(record_args)?;
    index.selection = record_args.selecting.clone().resolve(&record_args.sources())?;
    let asked = record_args.record.map(|number| usize::try_from(number.get()).unwrap_or(usize::MAX));
    index.read_up_to(asked.unwrap_or(0).max(2));
    let (count, mut exit) = (index.rows.len(), Exit::Good);
    if count >= asked.unwrap_or(1) {
        let mut browser = Browser {
            terminal: Terminal::open()?,
            index,
            list: List::default(),
            navigator: Navigator::default(),
            name,
            text_style,
            settings,
            jobs: global.jobs(),
            exit,
        };
        browser.run(asked.map(|number| number - 1).or((count == 1).then_some(0)))?;
        Browser { index, exit, .. } = browser;
    }
    let mut reporter = Reporter::new(global, Style::Text, Channel::Stderr, Strictness::Lenient);
    let has_failed = index.events.iter().any(|event| event.kind == EventKind::Failed);
    index.events.into_iter().try_for_each(|event| reporter.report(Report::File(event)))?;
    match asked {
        _ if has_failed => Ok(Exit::Failed),
        _ if count == 0 => bail!("no game records were found"),
        Some(number) if number > count => {
            bail!("there is no record {number}: the input has {}", plural(count as u64, "record"))
        }
        _ => Ok(exit),
    }
}

/// What can be read only once is first copied to a temporary file.
fn open(record_args: &RecordArgs) -> Result<(String, RecordIndex)> {
    let overrides = record_args.detection.overrides();
    let units = move |input| Units::new(vec![input], overrides, 32 << 10);
    let (name, mut stream): (Arc<str>, Box<dyn io::Read>) =
        match record_args.path.clone().filter(|path| path.as_os_str() != "-") {
            Some(path) if path.is_file() || path.is_dir() || !path.exists() => {
                return Ok((
                    path.display().to_string(),
                    RecordIndex::new(move || units(read::Input::Path(path.clone()))),
                ));
            }
            Some(path) => (path.to_string_lossy().into(), Box::new(std::fs::File::open(path)?)),
            None if record_args.moves.is_some() => {
                ("<moves>".into(), Box::new(io::Cursor::new(record_args.moves.clone().unwrap_or_default())))
            }
            None => ("<stdin>".into(), Box::new(standard_input())),
        };
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut stream, &mut copy)?;
    let (shown, copy) = (name.to_string(), read::SharedFile::new(copy));
    Ok((shown, RecordIndex::new(move || units(read::Input::Stream(name.clone(), Box::new(copy.clone()))))))
}

struct Browser {
    terminal: Terminal,
    index: RecordIndex,
    list: List,
    navigator: Navigator,
    name: String,
    text_style: TextStyle,
    settings: Settings,
    jobs: NonZeroUsize,
    /// Becomes `BadRecords` once an invalid record has been opened.
    exit: Exit,
}

impl Browser {
    fn run(&mut self, mut row: Option<usize>) -> Result<()> {
        self.list.select(row.unwrap_or(0));
        loop {
            let Choice::Open(opened) = row.map_or_else(|| self.choose(), |row| Ok(Choice::Open(row)))? else {
                return Ok(());
            };
            let Some(record) = self.index.record(opened) else {
                bail!("{} has changed since it was listed", self.name)
            };
            let (mut page, record) = (Page::of(record), record.clone());
            self.exit =
                self.exit.max(if page.tree.fault().is_some() { Exit::BadRecords } else { Exit::Good });
            self.navigator.open(&page.tree);
            row = loop {
                let neighbour = match self.step_through(&mut page)? {
                    Request::Mistake(direction) if page.background.is_some() => {
                        self.navigator.step =
                            page.mistake(self.navigator.step, direction).unwrap_or(self.navigator.step);
                        None
                    }
                    Request::Analyse | Request::Mistake(_) => {
                        page.background.get_or_insert_with(|| {
                            Background::start(record.clone(), self.jobs, self.settings.clone())
                        });
                        None
                    }
                    Request::Quit => return Ok(()),
                    Request::List if self.index.rows.len() > 1 => break None,
                    Request::List => return Ok(()),
                    Request::Record(direction) => self.list.neighbour(&mut self.index, opened, direction),
                };
                if neighbour.is_some() {
                    break neighbour;
                }
            };
        }
    }

    fn choose(&mut self) -> io::Result<Choice> {
        loop {
            let (page, began) = (self.terminal.height().saturating_sub(FRAME_ROWS), Instant::now());
            self.list.catch_up(&self.index);
            // Loading pauses often enough for the screen and the keys to stay responsive.
            while self.list.needs_rows(&self.index, page) && began.elapsed() < Duration::from_millis(50) {
                self.index.read_on();
                self.list.catch_up(&self.index);
            }
            let targets = self
                .terminal
                .draw(|frame| draw_list(frame, &self.index, &self.list, &self.name, self.text_style))?;
            let key =
                match self.terminal.input(self.list.needs_rows(&self.index, page).then_some(POLL_TIMEOUT))? {
                    Input::Key(key) | Input::Wheel(key, _) => key,
                    Input::Click(at) => {
                        let Some(Target::Row(index)) = targets.at(at) else { continue };
                        self.list.select(index);
                        self.list.is_typing = false;
                        KeyCode::Enter
                    }
                    Input::Interrupt => return Ok(Choice::Quit),
                    Input::Resize | Input::Timeout => continue,
                };
            if let Some(choice) = self.list.key(key, page) {
                return Ok(choice);
            }
        }
    }

    fn step_through(&mut self, page: &mut Page) -> io::Result<Request> {
        let navigator = &mut self.navigator;
        loop {
            let is_analysing = page.background.as_mut().is_some_and(Background::poll);
            let targets = self.terminal.draw(|frame| page.draw(frame, navigator, self.text_style))?;
            navigator.scroll = navigator.scroll.min(targets.most_scroll());
            let pause =
                navigator.is_playing.then_some(AUTOPLAY_PAUSE).or(is_analysing.then_some(PROGRESS_PAUSE));
            let key = match self.terminal.input(pause)? {
                Input::Wheel(key, at) if matches!(targets.at(at), Some(Target::Remarks(1..))) => {
                    KeyCode::Char(if key == KeyCode::Up { 'u' } else { 'd' })
                }
                Input::Key(key) | Input::Wheel(key, _) => key,
                Input::Click(at) => {
                    if let Some(Target::Step(step)) = targets.at(at) {
                        (navigator.step, navigator.scroll, navigator.is_playing) = (step, 0, false);
                    }
                    continue;
                }
                Input::Timeout if navigator.is_playing => {
                    navigator.tick(&page.tree);
                    continue;
                }
                Input::Interrupt => return Ok(Request::Quit),
                Input::Resize | Input::Timeout => continue,
            };
            if let Some(request) = navigator.key(key, &page.tree) {
                return Ok(request);
            }
        }
    }
}
