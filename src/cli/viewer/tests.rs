//! Keys and screens, on ratatui's test backend.

use std::num::NonZeroUsize;
use std::path::Path;

use crossterm::event::KeyCode;
use ratatui::backend::TestBackend;
use ratatui::style::Color;
use ratatui::{Frame, Terminal};

use super::analysis::{Background, Progress};
use super::catalogue::Catalogue;
use super::hotspots::Hotspots;
use super::index::RecordIndex;
use super::list::{NextScreen, RecordList};
use super::list_screen::draw_list;
use super::navigator::{Direction, Navigator, Request};
use super::open_record::OpenRecord;
use crate::formats::parse_moves;
use crate::games::GameKind;
use crate::read::{Input, Overrides, OwnedRecord, Units};
use crate::render::WordedMove;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::search::{Effort, Judgement, Limit, Settings};

const PLAIN: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode };
const ASCII: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Ascii };
const COLOUR: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode };
const COLOUR_ASCII: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Ascii };

const CHESS: &str = "good/chess/pgn/open.pgn";

fn index(fixture: &str) -> RecordIndex {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(fixture);
    let open = move || Units::new(vec![Input::Path(path.clone())], Overrides::default(), 1024);
    RecordIndex::new(fixture.to_owned(), open)
}

fn first_record(fixture: &str) -> OwnedRecord {
    let mut index = index(fixture);
    index.read_up_to(1);
    index.record(0).unwrap().clone()
}

fn key_code(key: char) -> KeyCode {
    if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }
}

fn drawn(width: u16, height: u16, draw: impl FnOnce(&mut Frame) -> Hotspots) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| drop(draw(frame))).unwrap();
    terminal.backend().clone()
}

/// An open record, and the viewer's place in it.
struct Viewer {
    record: OpenRecord,
    navigator: Navigator,
}

impl Viewer {
    /// Opens the first record of a fixture, and presses these keys, none of which may make a request.
    fn open(fixture: &str, keys: &str) -> Viewer {
        let record = OpenRecord::of(&first_record(fixture));
        let mut navigator = Navigator::default();
        navigator.open(&record.shown);
        let mut viewer = Viewer { record, navigator };
        for key in keys.chars() {
            assert_eq!(viewer.press(key), None);
        }
        viewer
    }

    fn press(&mut self, key: char) -> Option<Request> {
        self.navigator.key(key_code(key), &self.record.shown.tree)
    }

    fn current_move(&self) -> String {
        WordedMove::of(&self.record.shown.tree, self.navigator.node).title()
    }

    fn draw(&self, width: u16, height: u16, text_style: TextStyle) -> TestBackend {
        drawn(width, height, |frame| self.record.draw(frame, &self.navigator, text_style))
    }

    /// Returns the height of the board's squares in a window of this size.
    fn square_height(&self, width: u16, height: u16) -> u16 {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let hotspots = self.record.draw(&mut terminal.get_frame(), &self.navigator, COLOUR);
        hotspots.first_square().unwrap().height
    }
}

fn screen(fixture: &str, keys: &str, text_style: TextStyle) -> TestBackend {
    Viewer::open(fixture, keys).draw(80, 24, text_style)
}

fn has_colour(screen: &TestBackend) -> bool {
    screen.buffer().content.iter().any(|cell| cell.fg != Color::Reset || cell.bg != Color::Reset)
}

#[test]
fn screens_are_drawn_as_recorded() {
    let screens = [
        screen("quirks/othello/compact/passes.txt", "9\nm", PLAIN),
        screen(CHESS, "15\nf", PLAIN),
        screen("good/2048/compact/games.txt", "G", PLAIN),
        screen("bad/othello/compact/slip.txt", "", ASCII),
        screen("good/chess/pgn/online.pgn", "5\nl", COLOUR),
        screen(CHESS, "?", ASCII),
    ];
    insta::assert_snapshot!("screens", screens.map(|screen| screen.to_string()).join("\n"));
}

#[test]
fn keys_lead_into_and_out_of_variations() {
    for (keys, reached) in [
        ("h", "start"),
        ("lljk", "move 1...c5"),
        ("999\n", "move 20...Qxf8"),
        ("15\nv", "move 15. gxh7+"),
        ("15\nvlvG", "move 16. Qg5"),
        ("15\nvlvbb", "move 15. Qg5?"),
        ("15\nvh", "move 14...bxc3"),
        ("Gg", "start"),
    ] {
        assert_eq!(Viewer::open(CHESS, keys).current_move(), reached, "{keys:?}");
    }
}

#[test]
fn keys_ask_for_another_record_or_to_quit() {
    let mut viewer = Viewer::open(CHESS, "");
    assert_eq!(viewer.press('n'), Some(Request::Record(Direction::Next)));
    assert_eq!(viewer.press('p'), Some(Request::Record(Direction::Previous)));
    assert_eq!(viewer.press('q'), Some(Request::Quit));
}

#[test]
fn autoplay_stops_at_the_end() {
    let Viewer { record, mut navigator } = Viewer::open("good/chess/lines", " ");
    let tree = &record.shown.tree;
    for _ in 0..7 {
        assert!(navigator.is_playing);
        navigator.tick(tree);
    }
    assert!(!navigator.is_playing);
    assert_eq!(navigator.node, tree.end());
}

#[test]
fn a_plain_look_has_no_colour_and_an_ascii_look_no_other_character() {
    for fixture in
        ["good/othello/lines", "good/chess/lines", "good/2048/lines", "bad/othello/compact/slip.txt"]
    {
        assert!(has_colour(&screen(fixture, "G", COLOUR)), "{fixture}");
        assert!(!has_colour(&screen(fixture, "G", PLAIN)), "{fixture}");
        assert!(screen(fixture, "G", COLOUR_ASCII).to_string().is_ascii(), "{fixture}");
    }
}

#[test]
fn any_size_of_window_can_be_drawn_and_a_usable_one_shows_the_whole_board() {
    for fixture in [CHESS, "good/2048/compact/games.txt", "bad/othello/compact/slip.txt"] {
        let viewer = Viewer::open(fixture, "G");
        let last_row = viewer.record.shown.tree.start().board().rows.pop().unwrap();
        for width in [0, 1, 7, 30, 47, 200] {
            for height in 0..40 {
                let shown = viewer.draw(width, height, COLOUR);
                if width >= 30 && height >= 10 {
                    assert!(shown.to_string().contains(&format!("\n\"{last_row} ")), "{shown}");
                }
            }
        }
    }
}

#[test]
fn the_list_reads_only_as_far_as_it_shows_and_can_be_searched() {
    const PAGE_ROWS: usize = 5;
    fn fill_page(index: &mut RecordIndex, list: &mut RecordList) {
        list.catch_up(index);
        while list.needs_rows(index, PAGE_ROWS) {
            index.read_on().unwrap();
            list.catch_up(index);
        }
    }
    let mut index = index("good");
    let mut list = RecordList::default();
    fill_page(&mut index, &mut list);
    assert!(!index.is_complete());
    assert!(index.rows.len() < 10);

    for key in "/PAL kit\n".chars() {
        assert_eq!(list.key(key_code(key), PAGE_ROWS), None);
    }
    fill_page(&mut index, &mut list);
    insta::assert_snapshot!("list", drawn(80, 6, |frame| draw_list(frame, &index, &list, PLAIN)));
    let Some(NextScreen::Record(row)) = list.key(KeyCode::Enter, PAGE_ROWS) else {
        panic!("nothing was opened")
    };
    assert_eq!(index.record(row).unwrap().view().tag("Result").as_deref(), Some("1/2-1/2"));
}

#[test]
fn the_board_grows_with_the_window() {
    for fixture in ["good/othello/lines", "good/chess/lines", "good/2048/lines"] {
        let viewer = Viewer::open(fixture, "G");
        let small = viewer.square_height(80, 24);
        let middling = viewer.square_height(140, 45);
        let large = viewer.square_height(220, 60);
        assert!(
            2 <= small && small < middling && middling < large,
            "{fixture}: {small}, {middling}, {large}"
        );
    }
}

/// Opens a viewer on a fixture whose quick analysis is done.
fn analysed_viewer(fixture: &str) -> Viewer {
    let settings = Settings { effort: Effort::Quick, ..Settings::default() };
    let mut background = Background::start(first_record(fixture), NonZeroUsize::MIN, settings);
    while background.poll() {
        std::thread::yield_now();
    }
    let mut viewer = Viewer::open(fixture, "");
    viewer.record.background = Some(background);
    viewer
}

#[test]
fn analysis_marks_the_mistakes_and_leads_to_them() {
    let mut viewer = analysed_viewer("good/othello/ggf");
    let end = viewer.record.shown.tree.end();
    viewer.navigator.node = viewer.record.nearest_mistake(end, Direction::Previous).unwrap();
    assert_eq!(viewer.current_move(), "move 8: White f6");
    let shown = viewer.draw(140, 45, PLAIN).to_string();
    for words in ["f6??", "blunder", "best was", "analysis, Black's lead", " ! "] {
        assert!(shown.contains(words), "{words} is not in\n{shown}");
    }
}

#[test]
fn analysis_of_2048_shows_the_expected_score() {
    let viewer = analysed_viewer("good/2048/lines");
    let shown = viewer.draw(140, 45, PLAIN).to_string();
    assert!(shown.contains("expected score") && !shown.contains('%'), "{shown}");
}

#[test]
fn verdicts_take_the_place_of_marks_and_leave_the_axis_whole() {
    let moves = "d3 c3! $16 b3!? d2 e1 d6 d7 e3 f4";
    let record = OwnedRecord::standalone(GameKind::Othello, moves, parse_moves(moves));
    let mut viewer = Viewer { record: OpenRecord::of(&record), navigator: Navigator::default() };
    let axis = |shown: &str| {
        let row = shown.lines().find(|row| row.contains("  move ") && row.contains('▲')).unwrap();
        row.to_owned()
    };
    let axis_before = axis(&viewer.draw(100, 32, PLAIN).to_string());

    let settings = Settings { limit: Some(Limit::Depth(1)), ..Settings::default() };
    let mut background = Background::start(record, NonZeroUsize::MIN, settings);
    while background.poll() {
        std::thread::yield_now();
    }
    let Progress::Done(analysis) = &mut background.progress else { panic!("the analysis failed") };
    for finding in &mut analysis.findings[1..] {
        finding.judgement = Some(Judgement::Inaccuracy);
    }
    viewer.record.background = Some(background);
    let shown = viewer.draw(100, 32, PLAIN).to_string();
    assert!(shown.contains(" c3?! +/- ") && shown.contains(" b3?! "), "{shown}");
    assert_eq!(axis(&shown), axis_before, "{shown}");
}
