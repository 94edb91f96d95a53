//! Keys and screens, on ratatui's test backend.

use crossterm::event::KeyCode;
use ratatui::backend::TestBackend;
use ratatui::style::Color;
use ratatui::{Frame, Terminal};

use super::analysis::Background;
use super::index::RecordIndex;
use super::list::{Choice, List};
use super::list_screen::draw_list;
use super::navigator::{Direction, Navigator, Request};
use super::page::Page;
use super::screen::Targets;
use crate::read::{Input, Overrides, Units};
use crate::render::text::{Charset, ColourMode, TextStyle};

const PLAIN: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode };
const ASCII: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Ascii };
const COLOUR: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode };

const CHESS: &str = "good/chess/pgn/open.pgn";

fn index(fixture: &str) -> RecordIndex {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(fixture);
    RecordIndex::new(move || Units::new(vec![Input::Path(path.clone())], Overrides::default(), 1024))
}

/// The first record of a fixture, after these keys.
fn opened(fixture: &str, keys: &str) -> (Page, Navigator) {
    let (mut index, mut navigator) = (index(fixture), Navigator::default());
    index.read_up_to(1);
    let page = Page::of(index.record(0).unwrap());
    navigator.open(&page.tree);
    keys.chars().for_each(|key| assert_eq!(navigator.key(code(key), &page.tree), None));
    (page, navigator)
}

fn code(key: char) -> KeyCode {
    if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }
}

fn drawn(width: u16, height: u16, draw: impl FnOnce(&mut Frame) -> Targets) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| drop(draw(frame))).unwrap();
    terminal.backend().clone()
}

fn screen(fixture: &str, keys: &str, text_style: TextStyle) -> TestBackend {
    let (page, navigator) = opened(fixture, keys);
    drawn(80, 24, |frame| page.draw(frame, &navigator, text_style))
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
    for (keys, step) in [
        ("h", "start"),
        ("lljk", "move 1...c5"),
        ("999\n", "move 20...Qxf8"),
        ("15\nv", "move 15. gxh7+"),
        ("15\nvlvG", "move 16. Qg5"),
        ("15\nvlvbb", "move 15. Qg5?"),
        ("15\nvh", "move 14...bxc3"),
        ("Gg", "start"),
    ] {
        let (page, navigator) = opened(CHESS, keys);
        assert_eq!(page.tree.node(navigator.step).title(), step, "{keys:?}");
    }
    let (page, mut navigator) = opened(CHESS, "");
    let requests = ['n', 'p', 'q'].map(|key| navigator.key(code(key), &page.tree));
    assert_eq!(
        requests,
        [Request::Record(Direction::Next), Request::Record(Direction::Previous), Request::Quit].map(Some)
    );
}

#[test]
fn autoplay_stops_at_the_end() {
    let (page, mut navigator) = opened("good/chess/lines", " ");
    let ticks =
        std::iter::from_fn(|| navigator.is_playing.then(|| navigator.tick(&page.tree))).take(99).count();
    assert_eq!((ticks, navigator.step), (7, page.tree.last_step()));
}

#[test]
fn a_plain_look_has_no_colour_and_an_ascii_look_no_other_character() {
    for fixture in
        ["good/othello/lines", "good/chess/lines", "good/2048/lines", "bad/othello/compact/slip.txt"]
    {
        let has_colour = |text_style| {
            screen(fixture, "G", text_style)
                .buffer()
                .content
                .iter()
                .any(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset))
        };
        assert_eq!([COLOUR, PLAIN].map(has_colour), [true, false], "{fixture}");
        assert!(
            screen(fixture, "G", TextStyle { colour_mode: ColourMode::Colour, ..ASCII })
                .to_string()
                .is_ascii(),
            "{fixture}"
        );
    }
}

#[test]
fn any_size_of_window_can_be_drawn_and_a_usable_one_shows_the_whole_board() {
    for fixture in [CHESS, "good/2048/compact/games.txt", "bad/othello/compact/slip.txt"] {
        let (page, navigator) = opened(fixture, "G");
        let last_row = page.tree.scene(0).board.rows.pop().unwrap();
        for (width, height) in
            [0, 1, 7, 30, 47, 200].into_iter().flat_map(|width| (0..40).map(move |height| (width, height)))
        {
            let shown = drawn(width, height, |frame| page.draw(frame, &navigator, COLOUR));
            assert!(
                width < 30 || height < 10 || shown.to_string().contains(&format!("\n\"{last_row} ")),
                "{shown}"
            );
        }
    }
}

#[test]
fn the_list_reads_only_as_far_as_it_shows_and_can_be_searched() {
    let (mut index, mut list) = (index("good"), List::default());
    let fill = |index: &mut RecordIndex, list: &mut List| {
        list.catch_up(index);
        while list.needs_rows(index, 5) {
            index.read_on();
            list.catch_up(index);
        }
    };
    fill(&mut index, &mut list);
    assert!(!index.is_complete() && index.rows.len() < 10);

    "/PAL kit\n".chars().for_each(|key| assert_eq!(list.key(code(key), 5), None));
    fill(&mut index, &mut list);
    insta::assert_snapshot!("list", drawn(80, 6, |frame| draw_list(frame, &index, &list, "good", PLAIN)));
    let Some(Choice::Open(row)) = list.key(KeyCode::Enter, 5) else { panic!("nothing was opened") };
    assert_eq!(index.record(row).unwrap().view().tag("Result").as_deref(), Some("1/2-1/2"));
}

#[test]
fn the_board_grows_with_the_window() {
    for fixture in ["good/othello/lines", "good/chess/lines", "good/2048/lines"] {
        let (page, navigator) = opened(fixture, "G");
        let square = |(width, height)| {
            let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
            page.draw(&mut terminal.get_frame(), &navigator, COLOUR).0[0].0.height
        };
        let heights = [(80, 24), (140, 45), (220, 60)].map(square);
        assert!(
            heights[0] >= 2 && heights.is_sorted_by(|small, large| small < large),
            "{fixture}: {heights:?}"
        );
    }
}

#[test]
fn analysis_marks_the_mistakes_and_leads_to_them() {
    let (mut page, mut navigator) = opened("good/othello/ggf", "");
    let mut records = index("good/othello/ggf");
    records.read_up_to(1);
    let mut background = Background::start(
        records.record(0).unwrap().clone(),
        std::num::NonZeroUsize::MIN,
        Default::default(),
    );
    while background.poll() {
        std::thread::yield_now();
    }
    page.background = Some(background);
    navigator.step = page.mistake(page.tree.last_step(), Direction::Previous).unwrap();
    assert_eq!(page.tree.node(navigator.step).title(), "move 8: White f6");
    let shown = drawn(140, 45, |frame| page.draw(frame, &navigator, PLAIN)).to_string();
    for words in ["f6??", "blunder", "best was", "analysis, Black's lead", " ! "] {
        assert!(shown.contains(words), "{words} is not in\n{shown}");
    }
}
