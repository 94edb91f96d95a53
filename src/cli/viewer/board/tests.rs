//! The board's pane, drawn into a buffer: the things that are drawn, their places, and the hotspots.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::colours::{self, Shades};
use super::overlay::Purpose;
use crate::cli::viewer::footer::Footer;
use crate::cli::viewer::hotspots::{Hotspot, Hotspots};
use crate::cli::viewer::panes::board_marks::marked_board;
use crate::cli::viewer::panes::board_pane;
use crate::cli::viewer::screen::{HalfMove, Mistake, Screen};
use crate::facts::Pen;
use crate::games::board::{Edge, Role};
use crate::games::{AnyMove, AnyPosition, Coordinates, Game, GameKind, Spelling, with_game};
use crate::ops::values::{MoveValue, MoveValues, ValuesSoFar};
use crate::render::Heading;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::search::any::choice;
use crate::tree::{NodeId, Tree};

const PLAIN: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode };
const ASCII: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Ascii };
const COLOUR: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode };
const COLOUR_ASCII: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Ascii };

/// The room above the footer in a window of 80x24, and in one of 140x45.
const SMALL: Rect = Rect::new(0, 0, 80, 23);
const LARGE: Rect = Rect::new(0, 0, 140, 44);

const CRAZYHOUSE: &str = "r3k3/8/8/8/8/8/8/4K2R[NPPq] w Kq -";
const TILES: &str = "2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8";

fn square(name: &str) -> Coordinates {
    Coordinates { column: name.as_bytes()[0] - b'a', row: name.as_bytes()[1] - b'1' }
}

/// A position, and the things that a screen shows about it.
struct Scene {
    tree: Tree,
    is_flipped: bool,
    mistake: Option<Mistake>,
    half_move: Option<HalfMove>,
    values: Option<ValuesSoFar>,
}

impl Scene {
    fn new(game: GameKind, start: Option<&str>) -> Scene {
        fn position<G: Game>(game: GameKind, text: Option<&str>) -> AnyPosition {
            AnyPosition::new::<G>(G::setup(game, text, None).unwrap().position)
        }
        let tree = Tree::new(with_game!(game, G => position::<G>(game, start)));
        Scene { tree, is_flipped: false, mistake: None, half_move: None, values: None }
    }

    fn legal_move(&self, written: &str) -> AnyMove {
        let start = self.tree.start();
        let is_meant = |legal: &AnyMove| choice(start, *legal, Spelling::HUMAN) == written;
        start.legal_moves().into_iter().find(is_meant).unwrap_or_else(|| panic!("{written} is not legal"))
    }

    fn flipped(self) -> Scene {
        Scene { is_flipped: true, ..self }
    }

    fn with_half_move(self, half_move: HalfMove) -> Scene {
        Scene { half_move: Some(half_move), ..self }
    }

    fn with_comment(mut self, comment: &str) -> Scene {
        self.tree.add_comment(NodeId::START, comment);
        self
    }

    fn with_mistake(mut self, played: &str, better: &str) -> Scene {
        let node = self.tree.extend(NodeId::START, self.legal_move(played));
        Scene { mistake: Some(Mistake { node, better: Some(self.legal_move(better)) }), ..self }
    }

    /// Gives the moves their values, as in `d3:+2 c4:~-4`. The first is the best.
    fn with_values(self, values: &str) -> Scene {
        let mut moves = Vec::new();
        for (written, text) in values.split(' ').filter_map(|value| value.split_once(':')) {
            let choice = self.legal_move(written);
            let is_exact = !text.starts_with('~');
            moves.push(MoveValue {
                choice,
                text: text.to_owned(),
                is_exact,
                is_best: moves.is_empty(),
                line: None,
            });
        }
        Scene { values: Some(ValuesSoFar::Found(MoveValues { moves, ..MoveValues::default() })), ..self }
    }

    fn draw(&self, area: Rect, text_style: TextStyle) -> Drawn {
        let heading = Heading::unnamed(self.tree.game());
        let mut screen = Screen::new(&self.tree, &heading, Footer::Keys(Vec::new()), text_style);
        screen.node = NodeId::START;
        screen.is_flipped = self.is_flipped;
        screen.mistake = self.mistake;
        screen.half_move = self.half_move;
        screen.values = self.values.as_ref();
        let mut drawn = Drawn { buffer: Buffer::empty(area), hotspots: Hotspots::default() };
        board_pane::draw(&screen, &marked_board(&screen).board, area, &mut drawn.buffer, &mut drawn.hotspots);
        drawn
    }
}

struct Drawn {
    buffer: Buffer,
    hotspots: Hotspots,
}

impl Drawn {
    fn places_of(&self, hotspot: Hotspot) -> Vec<Position> {
        self.buffer.area.positions().filter(|&at| self.hotspots.at(at) == Some(hotspot)).collect()
    }

    /// Returns the characters that a click on which gives a hotspot.
    fn text_of(&self, hotspot: Hotspot) -> String {
        self.places_of(hotspot).into_iter().map(|at| self.buffer[at].symbol()).collect()
    }

    fn text_on(&self, name: &str) -> String {
        self.text_of(Hotspot::Square(square(name)))
    }

    fn has_colour_on(&self, name: &str, colour: Color) -> bool {
        let mut cells = self.places_of(Hotspot::Square(square(name))).into_iter().map(|at| &self.buffer[at]);
        cells.any(|cell| cell.bg == colour || (cell.fg == colour && cell.symbol() != " "))
    }

    /// Returns the modifiers of a character on a square.
    fn modifiers_on(&self, name: &str, symbol: &str) -> Modifier {
        let mut cells = self.places_of(Hotspot::Square(square(name))).into_iter().map(|at| &self.buffer[at]);
        cells.find(|cell| cell.symbol() == symbol).unwrap().modifier
    }

    /// Names the squares that have a sign on them, column by column.
    fn squares_with(&self, sign: char) -> String {
        let names = ('a'..='h').flat_map(|column| ('1'..='8').map(move |row| format!("{column}{row}")));
        Vec::from_iter(names.filter(|name| self.text_on(name).contains(sign))).join(" ")
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for row in self.buffer.area.rows() {
            let line = String::from_iter(row.positions().map(|at| self.buffer[at].symbol()));
            text += line.trim_end();
            text.push('\n');
        }
        text.trim_end().to_owned()
    }
}

#[test]
fn boards_without_colour_are_drawn_as_recorded() {
    let drawings = "[%cal Gg1f3,Rd1h5,Bb8c6,Ga4d4,Gh7h6] [%csl Rf7,Gd5]";
    let chess = Scene::new(GameKind::Chess, None).with_comment(drawings).with_mistake("b4", "e4");
    let othello =
        Scene::new(GameKind::Othello, None).with_values("d3:+2 c4:~0 f5:~-12 e6:-4").with_mistake("f5", "d3");
    let tiles = Scene::new(GameKind::G2048, Some(TILES)).with_values("left:~41,200 up:~40,950 right:~9,000");
    let boards = [
        chess.draw(SMALL, PLAIN),
        chess.flipped().draw(SMALL, ASCII),
        othello.draw(SMALL, PLAIN),
        tiles.with_mistake("right", "left").draw(SMALL, ASCII),
    ];
    insta::assert_snapshot!("boards", boards.map(|board| board.text()).join("\n\n"));
}

#[test]
fn an_arrow_has_its_colour_on_the_squares_that_it_crosses_and_no_others() {
    let red = Shades::of(Purpose::Drawn(Pen::Red)).strong;
    let scene = || Scene::new(GameKind::Chess, None).with_comment("[%cal Rb3e6]");
    for scene in [scene(), scene().flipped()] {
        let drawn = scene.draw(LARGE, COLOUR);
        for name in ["b3", "c4", "d5", "e6"] {
            assert!(drawn.has_colour_on(name, red), "{name}");
        }
        for name in ["a2", "f7", "b6", "e3"] {
            assert!(!drawn.has_colour_on(name, red), "{name}");
        }
    }
}

#[test]
fn a_small_arrow_tints_its_two_squares_and_has_one_head() {
    let red = Shades::of(Purpose::Drawn(Pen::Red)).soft;
    let scene = || Scene::new(GameKind::Chess, None).with_comment("[%cal Rb3e6,Ge3b6,Bg8f6,Yh2h3]");
    let drawn = scene().draw(SMALL, COLOUR);
    assert!(drawn.has_colour_on("b3", red) && drawn.has_colour_on("e6", red));
    assert!(!drawn.has_colour_on("c4", red));
    for text_style in [COLOUR, PLAIN] {
        let drawn = scene().draw(SMALL, text_style);
        assert_eq!(['↗', '↖', '↙', '↑'].map(|head| drawn.squares_with(head)), ["e6", "b6", "f6", "h3"]);
        assert_eq!(scene().flipped().draw(SMALL, text_style).squares_with('↙'), "e6");
    }
}

#[test]
fn an_arrow_between_two_neighbouring_pieces_keeps_its_head() {
    let scene = Scene::new(GameKind::Chess, None).with_comment("[%cal Gd1c2,Ge1f1,Ra1a2]");
    for text_style in [COLOUR, PLAIN] {
        let text = scene.draw(SMALL, text_style).text();
        assert_eq!(['↖', '→', '↑'].map(|head| text.matches(head).count()), [1, 1, 1]);
    }
}

#[test]
fn the_largest_board_of_tiles_fits_a_small_window() {
    let empty_rows = "/0,0,0,0,0,0,0,0".repeat(7);
    let start = format!("2,2048,16384,131072,1048576,0,0,0{empty_rows}");
    let scene = Scene::new(GameKind::G2048, Some(&start)).with_values("down:~0 right:~-12");
    for text_style in [COLOUR, ASCII] {
        let drawn = scene.draw(SMALL, text_style);
        let text = drawn.text();
        assert!(["2048", "16k", "131k", "1M"].iter().all(|number| text.contains(number)), "{text}");
        assert!(text.ends_with("g    h"));
        assert!(drawn.text_of(Hotspot::Edge(Edge::Right)).contains("~-12"));
    }
    assert!(scene.draw(LARGE, COLOUR).text().contains("1048576"));
}

#[test]
fn a_sign_shares_a_small_square_with_its_value() {
    let scene = Scene::new(GameKind::Othello, None).with_values("d3:~-8 f5:~-19").with_mistake("f5", "d3");
    let drawn = scene.draw(SMALL, ASCII);
    assert!(drawn.text_on("d3").ends_with("|~-8!"));
    assert!(drawn.text_on("f5").ends_with("|-19?"));
}

#[test]
fn a_piece_stays_on_a_square_that_marks_and_arrows_cover() {
    let scene = Scene::new(GameKind::Chess, None).with_comment("[%csl Rd2] [%cal Gd1d4,Ba2h2,Yf4d2]");
    assert!(scene.draw(SMALL, COLOUR).text_on("d2").contains('♙'));
    for text_style in [PLAIN, ASCII, COLOUR_ASCII] {
        assert!(scene.draw(SMALL, text_style).text_on("d2").contains('P'));
    }
}

#[test]
fn marks_off_the_board_are_not_drawn() {
    let scene = || Scene::new(GameKind::G2048, Some(TILES));
    let marked = scene().with_comment("[%cal Ga1h8,Re5a1,Ga1a9] [%csl Re1,Ga5,Z]");
    for text_style in [COLOUR, PLAIN] {
        assert_eq!(marked.draw(SMALL, text_style).buffer, scene().draw(SMALL, text_style).buffer);
    }
}

#[test]
fn a_mistake_shows_both_its_moves_in_every_style() {
    let castling_or_drop = Scene::new(GameKind::Crazyhouse, Some(CRAZYHOUSE)).with_mistake("O-O", "N@d5");
    let discs = Scene::new(GameKind::Othello, None).with_mistake("f5", "d3");
    for (scene, played, better) in [(castling_or_drop, "g1", "d5"), (discs, "f5", "d3")] {
        for text_style in [COLOUR, COLOUR_ASCII, PLAIN, ASCII] {
            for area in [SMALL, LARGE] {
                let drawn = scene.draw(area, text_style);
                assert_eq!(drawn.squares_with('?'), played);
                assert_eq!(drawn.squares_with('!'), better);
            }
        }
    }
}

#[test]
fn two_moves_to_one_square_keep_both_their_signs() {
    let promotion =
        Scene::new(GameKind::Chess, Some("8/1P6/8/7k/8/8/8/K7 w - -")).with_mistake("b8=Q", "b8=N");
    let drops = Scene::new(GameKind::Crazyhouse, Some(CRAZYHOUSE)).with_mistake("P@d5", "N@d5");
    for (scene, name) in [(promotion, "b8"), (drops, "d5")] {
        for text_style in [COLOUR, PLAIN] {
            let drawn = scene.draw(SMALL, text_style);
            assert_eq!(drawn.squares_with('?'), name);
            assert_eq!(drawn.squares_with('!'), name);
        }
    }
}

#[test]
fn othellos_values_stand_on_their_squares() {
    let scene = Scene::new(GameKind::Othello, None).with_values("d3:+2 c4:~-12 f5:-14").flipped();
    for area in [SMALL, LARGE] {
        let drawn = scene.draw(area, COLOUR);
        assert!(drawn.text_on("d3").contains("+2") && drawn.text_on("c4").contains("~-12"));
        assert_eq!(drawn.modifiers_on("c4", "2"), Modifier::ITALIC);
        assert_eq!(drawn.modifiers_on("f5", "4"), Modifier::BOLD);
        let best = Shades::of(Purpose::Best).soft;
        assert!(drawn.has_colour_on("d3", best) && !drawn.has_colour_on("f5", best));
        assert!(scene.draw(area, PLAIN).modifiers_on("d3", "2").contains(Modifier::REVERSED));
    }
}

#[test]
fn the_values_of_slides_stand_at_their_edges_and_move_no_tile() {
    let scene = || Scene::new(GameKind::G2048, Some(TILES));
    let valued = || scene().with_values("left:~41,200 up:~3 right:~9,000 down:~7");
    for area in [SMALL, LARGE] {
        let drawn = valued().draw(area, COLOUR);
        assert!(drawn.text_of(Hotspot::Edge(Edge::Left)).contains("◀ ~41,200"));
        assert!(drawn.text_of(Hotspot::Edge(Edge::Top)).contains("▲ ~3"));
        let flipped = valued().flipped().draw(area, COLOUR);
        assert!(flipped.text_of(Hotspot::Edge(Edge::Left)).contains("~41,200 ▶"));
        let last_tile = Hotspot::Square(square("d4"));
        assert_eq!(drawn.places_of(last_tile), scene().draw(area, COLOUR).places_of(last_tile));
    }
}

#[test]
fn a_board_too_small_for_a_value_leaves_it_out_whole() {
    let tiny = Rect::new(0, 0, 60, 9);
    let tiles = Scene::new(GameKind::G2048, Some(TILES)).with_values("right:~41,200 up:~40,950 left:~39,000");
    assert!(tiles.draw(tiny, PLAIN).text().ends_with("\n ~41,200 ▶  ◀ ~39,000"));
    let discs =
        Scene::new(GameKind::Othello, None).with_values("d3:+12 c4:-10 f5:-14").with_mistake("f5", "d3");
    let drawn = discs.draw(tiny, PLAIN);
    assert_eq!(["d3", "c4", "f5"].map(|name| drawn.text_on(name)), [" ! ", "-10", " ? "]);
}

#[test]
fn a_piece_that_is_picked_up_shows_where_it_can_go() {
    let scene = |half_move| Scene::new(GameKind::Crazyhouse, Some(CRAZYHOUSE)).with_half_move(half_move);
    let king = scene(HalfMove::From(square("e1")));
    assert_eq!(king.draw(SMALL, PLAIN).squares_with('*'), "d1 d2 e2 f1 f2 g1");
    assert!(king.draw(SMALL, COLOUR).has_colour_on("e1", Shades::of(Purpose::PickedUp).soft));
    let pawn_drops = scene(HalfMove::Drop(Role::Pawn)).draw(SMALL, PLAIN).squares_with('*');
    assert_eq!(pawn_drops.split(' ').count(), 48);
    assert!(!pawn_drops.contains(['1', '8']));
}

#[test]
fn castling_that_hardly_moves_the_king_is_shown_on_the_rook() {
    let scene = Scene::new(GameKind::Chess, Some("7k/8/8/8/8/8/PPPPPPPP/4RKRB w G -"));
    assert_eq!(scene.with_half_move(HalfMove::From(square("f1"))).draw(SMALL, PLAIN).squares_with('*'), "g1");
}

#[test]
fn a_slide_shows_its_tiles_with_no_new_one() {
    let scene = Scene::new(GameKind::G2048, Some(TILES)).with_half_move(HalfMove::Slid(Edge::Left));
    let drawn = scene.draw(SMALL, PLAIN);
    assert_eq!(drawn.squares_with('4'), "a1 a2");
    assert_eq!(drawn.squares_with('8'), "a4");
    assert_eq!(drawn.squares_with('2'), "");
    assert_eq!(drawn.squares_with('*').split(' ').count(), 13);
}

#[test]
fn only_the_hand_of_the_side_to_move_can_be_clicked() {
    let drawn = Scene::new(GameKind::Crazyhouse, Some(CRAZYHOUSE)).draw(SMALL, COLOUR);
    assert_eq!(drawn.text_of(Hotspot::Hand(Role::Knight)), " ♘ ");
    assert_eq!(drawn.text_of(Hotspot::Hand(Role::Pawn)), " 2♙ ");
    assert!(drawn.text().contains("click to drop  ♘  2♙") && drawn.text().contains("holds  ♛"));
    assert_eq!(drawn.text_of(Hotspot::Hand(Role::Queen)), "");
}

#[test]
fn a_click_on_a_number_is_on_its_tile_and_one_at_the_side_is_on_the_edge() {
    let scene = || Scene::new(GameKind::G2048, Some(TILES));
    let drawn = scene().draw(SMALL, COLOUR);
    assert_eq!(drawn.squares_with('2'), "a1 b1");
    assert_eq!(drawn.squares_with('8'), "d4");
    let left = Position::new(2, 8);
    assert_eq!(drawn.hotspots.at(left), Some(Hotspot::Edge(Edge::Left)));
    assert_eq!(scene().flipped().draw(SMALL, COLOUR).hotspots.at(left), Some(Hotspot::Edge(Edge::Right)));
}

#[test]
fn white_pieces_have_an_outline_at_every_size() {
    let scene = Scene::new(GameKind::Chess, None);
    for height in [12, 23, 30] {
        assert!(scene.draw(Rect { height, ..LARGE }, COLOUR).text_on("d1").contains('♕'));
    }
    for height in [36, 44, 52, 70] {
        assert!(scene.draw(Rect::new(0, 0, 220, height), COLOUR).has_colour_on("d1", colours::OUTLINE));
    }
}

#[test]
fn othello_has_a_grid_and_its_letters_below_the_board() {
    for area in [SMALL, LARGE] {
        let drawn = Scene::new(GameKind::Othello, None).draw(area, COLOUR);
        assert!(drawn.text_on("b2").contains('│'));
        let letter = drawn.buffer.content.iter().find(|cell| cell.symbol() == "g").unwrap();
        assert_eq!(letter.bg, Color::Reset);
    }
}

#[test]
fn every_kind_of_mark_can_be_drawn_in_any_room() {
    let drawings = "[%cal Ga1h8,Rh1a1,Ba8b6,Ya1b1,Gb2a1] [%csl Ra1,Gh8,Bb2]";
    let scenes = [
        Scene::new(GameKind::Crazyhouse, Some(CRAZYHOUSE))
            .with_values("Kd1:+1 Rh2:0")
            .with_mistake("O-O", "N@h8"),
        Scene::new(GameKind::Othello, None).with_values("d3:~-12 c4:~-14").with_mistake("c4", "d3"),
        Scene::new(GameKind::G2048, Some("2,131072/0,2"))
            .with_values("down:~41,200 left:~1")
            .with_mistake("left", "down"),
    ];
    for scene in scenes.map(|scene| scene.with_comment(drawings)) {
        for (width, height) in [(0, 0), (3, 2), (40, 5), (47, 12), (80, 23), (100, 30), (110, 36), (170, 62)]
        {
            let area = Rect::new(0, 0, width, height);
            scene.draw(area, COLOUR);
            assert!(scene.draw(area, COLOUR_ASCII).text().is_ascii());
            let plain = scene.draw(area, PLAIN).buffer;
            assert!(plain.content.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
        }
    }
}
