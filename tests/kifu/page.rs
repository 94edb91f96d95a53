//! The page that `kifu render` writes, as a file.

use serde_json::{Value, json};

use crate::samples::{ONLINE, pgn};
use crate::scratch::Scratch;

/// Returns the data that a page's script is given.
pub fn contents_of(page: &str) -> Value {
    let (_, from_data) = page.split_once("<script id=\"data\" type=\"application/json\">").unwrap();
    serde_json::from_str(from_data.split_once("</script>").unwrap().0).unwrap()
}

/// Returns the data of the one record on the page of this text.
fn drawn(record: &str) -> Value {
    let scratch = Scratch::new();
    scratch.pipe(record, "render -o game.html").exits(0);
    contents_of(&scratch.text("game.html"))["records"][0].clone()
}

#[test]
fn the_page_needs_nothing_from_elsewhere_and_keeps_text_as_text() {
    let scratch = Scratch::new();
    let markup = "</script><img src=x>";
    let game = pgn(&[("Event", markup), ("White", markup)], &format!("1. e4 {{{markup} [%LB e4:<img]}} *"));
    scratch.pipe(game, "render -o game.html").exits(0);
    let page = scratch.text("game.html").replace("http://www.w3.org/2000/svg", "");
    assert_eq!(page.matches("</script>").count(), 2);
    for reference in ["://", "<img", "<link", "url(", "@import"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn more_games_add_less_than_four_times_their_pgn() {
    let scratch = Scratch::new();
    for game in ["othello", "chess", "crazyhouse"] {
        let [few, many] = [2, 22].map(|count| {
            let games = scratch.generate(&format!("--game {game} --count {count} --seed 1 --to pgn"));
            scratch.pipe(&games, "render --all -o games.html").exits(0);
            [games.len(), scratch.bytes("games.html").len()]
        });
        assert!(many[1] - few[1] < 4 * (many[0] - few[0]), "{game}: {few:?} and {many:?}");
    }
}

#[test]
fn the_cause_of_a_result_comes_from_the_termination_or_the_board() {
    for (termination, moves, result, cause) in [
        ("Time forfeit", "1. e4 e5 1-0", "1-0", Some("Black ran out of time")),
        ("Time forfeit", "1. e4 e5 1/2-1/2", "½-½", Some("time ran out")),
        ("Normal", "1. e4 e5 0-1", "0-1", Some("White resigned")),
        ("Normal", "1. f3 e5 2. g4 Qh4# 0-1", "0-1", Some("checkmate")),
        ("Normal", "1. e4 e5 1/2-1/2", "½-½", None),
        ("adjudication", "1. e4 e5 1-0", "1-0", Some("adjudication")),
        ("unplayed", "1-0", "+/-", Some("no game was played")),
        ("?", "1. e4 e5 1-0", "1-0", None),
    ] {
        let record = drawn(&pgn(&[("Termination", termination)], moves));
        assert_eq!(record["result"], result);
        assert_eq!(record["cause"].as_str(), cause);
    }
}

#[test]
fn a_mate_on_the_board_is_a_win_for_the_side_that_gave_it() {
    let record = drawn("1. f3 e5 2. g4 {[%eval #-1]} Qh4# {[%eval #0]} 0-1");
    assert_eq!(record["evals"], ";;;#-1;0-1");
    assert_eq!(record["graph"]["heights"], ";;;-200;-200");
}

#[test]
fn the_decisive_move_is_the_one_that_analysis_names() {
    let scratch = Scratch::new();
    let random_game = scratch.generate("--game othello --count 1 --seed 5");
    scratch.write("othello.txt", random_game);
    for (input, flags) in [(ONLINE, "--limit 1"), ("othello.txt", "--depth 1 --empties 8")] {
        let decisive = scratch.run(&format!("analyze {input} {flags} --format json")).field("decisive_ply");
        assert!(decisive[0].is_number(), "{input}");
        scratch.run(&format!("analyze {input} {flags} -o annotated.pgn")).exits(0);
        assert_eq!(drawn(&scratch.text("annotated.pgn"))["decisive"], decisive[0], "{input}");
    }
}

#[test]
fn evaluations_alone_show_the_mistakes_unless_a_glyph_says_otherwise() {
    let record =
        drawn("1. e4 {[%eval 0.2]} e5!? {[%eval 2.0]} 2. Qh5 {[%eval 2.0]} Ke7 {[%eval #1]} 3. Qxe5# 1-0");
    assert_eq!(record["judgements"], ";;;;2");
}

#[test]
fn a_glyph_that_opens_a_variation_is_its_first_moves() {
    let record = drawn(&pgn(&[], "1. e4 c5 ($142 1... e5) ($2 1... f6) *"));
    assert_eq!(record["moves"], ";e4;c5;≥ e5;f6?");
    assert_eq!(record["judgements"], ";;;;1");
}

#[test]
fn a_mark_that_cannot_be_drawn_stays_in_the_comment() {
    assert_eq!(drawn("1. e4 {Look. [%csl Xd5]} *")["notes"]["1"], json!(["Look.", "(Not drawn: Xd5)"]));
}

#[test]
fn the_page_says_that_invalid_games_were_left_out() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6c3\nf5d6f5\nf5f6e6\n", "render --all -o games.html").exits(1);
    let contents = contents_of(&scratch.text("games.html"));
    assert_eq!(contents["warnings"], json!(["1 game was left out as invalid or unsupported."]));
    assert_eq!(contents["records"].as_array().unwrap().len(), 2);
}
