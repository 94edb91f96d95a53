//! Studying a record in `kifu view`, from opening it to opening the file that was saved.

use crate::engines::with_engine;
use crate::pty::{END_KEY, Terminal};
use crate::scratch::Scratch;

const CTRL_C: &str = "\x03";

#[test]
fn a_game_of_each_kind_is_studied_saved_and_opened_again() {
    for (game, first_place, tried, output) in [
        ("1. e4 e5 2. Nf3 *", "ply 0 of", "c5", "out.pgn"),
        ("f5d6c3", "move 0 of", "f6", "out.sgf"),
        ("4x4:a1=2b1=2Rb3=4Ld4", "move 0 of", "Da1=2", "out.jsonl"),
    ] {
        let scratch = Scratch::new();
        scratch.write("game", game);
        let mut terminal = Terminal::open(&scratch, &format!("view game -o {output}"));
        terminal.expect("", first_place);
        terminal.expect(&format!("li{tried}\rcSharper\r!5"), "unsaved");
        terminal.expect("s", "saved as");
        terminal.expect("q", "");
        assert_eq!(terminal.close(), 0);
        assert_eq!(scratch.text("game"), game);

        let mut terminal = Terminal::open(&scratch, &format!("view {output} --ply 2"));
        terminal.expect("", "Sharper");
        terminal.expect("v", "in a variation");
        terminal.expect("", &format!("{tried}!?"));
        terminal.expect("q", "");
        assert_eq!(terminal.close(), 0);
    }
}

#[test]
fn the_input_is_changed_only_when_it_is_named_and_its_other_records_stay() {
    let scratch = Scratch::new();
    let others = ["[White  \"Quell\"]\n\n1.e4   e5 *\n\n", "[White \"Ames\"]\n1.c4 {odd   layout} *"];
    scratch.write("g.pgn", others.join("[White \"Orsolt\"]\n\n1. d4 d5 *\n\n"));
    let mut terminal = Terminal::open(&scratch, "view g.pgn --record 2");
    terminal.expect("", "Orsolt");
    terminal.expect("lcSolid\rn", "Save the changes?");
    terminal.expect("yg.pgn\r", "y yes");
    assert!(!scratch.text("g.pgn").contains("Solid"));
    terminal.expect("y", "Ames");
    terminal.expect("p", "Solid");
    terminal.expect("q", "saved as g.pgn");
    assert_eq!(terminal.close(), 0);
    let saved = scratch.text("g.pgn");
    assert!(saved.starts_with(others[0]) && saved.ends_with(others[1]) && saved.contains("Solid"), "{saved}");
}

#[test]
fn a_format_that_cannot_hold_the_notes_says_so_before_it_is_written() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, "view --moves f5d6 -o out.txt");
    terminal.expect("", "move 0 of");
    terminal.expect("lif6\rs", "y yes");
    assert!(!scratch.path("out.txt").exists());
    terminal.expect("nout.pgn\r", "saved as out.pgn");
    terminal.expect("q", "");
    assert_eq!(terminal.close(), 0);
    assert!(!scratch.path("out.txt").exists());
}

#[test]
fn a_hang_up_leaves_the_work_in_a_file_that_the_next_opening_mentions() {
    for (line, keys, shown) in
        [("view in/g.pgn", "cKept\r", "Kept"), ("play chess -o in/new.pgn", "Nf3\r", "ply 1")]
    {
        let scratch = Scratch::new();
        scratch.write("in/g.pgn", "1. e4 *");
        let mut terminal = Terminal::open(&scratch, line);
        terminal.expect("", "ply 0 of");
        terminal.expect(keys, "unsaved");
        terminal.expect("", shown);
        scratch.shell(&format!("kill -HUP {}", terminal.child.process_id().unwrap())).exits(0);
        assert_ne!(terminal.close(), 0);
        assert_eq!(scratch.files("in").len(), 2);
        scratch.run("validate in").exits(0);

        let mut terminal = Terminal::open(&scratch, line);
        terminal.expect("", "not saved earlier");
        terminal.expect(CTRL_C, "");
        assert_eq!(terminal.close(), 0);
    }
}

#[test]
fn an_engine_gives_values_and_plays_on_from_the_record() {
    let scratch = with_engine("search() { echo 'info depth 1 score cp -25 pv c7c5'; echo 'bestmove c7c5'; }");
    let mut terminal = Terminal::open(&scratch, "view --moves d4 --engine sh\tengine -o out.pgn");
    terminal.expect("", "ply 0 of");
    terminal.expect(&format!("{END_KEY}e"), "+0.25");
    terminal.expect("ehg", "you play White");
    terminal.expect("e4\r", "c5");
    terminal.expect("quit\r", "Save the changes?");
    terminal.expect("y", "saved as");
    assert_eq!(terminal.close(), 0);
    assert!(scratch.text("out.pgn").contains("1. d4 (1. e4 c5)"));
}

#[test]
fn several_paths_make_one_list_and_a_book_gives_moves_to_click() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "e4 e6\n");
    scratch.write("b.txt", "d4 d5\n");
    scratch.write("book.txt", "e4 c5\ne4 c5\ne4 e5\n");
    let mut terminal = Terminal::open(&scratch, "view a.txt b.txt --book book.txt");
    terminal.expect("", "2 records in 2 inputs");
    terminal.expect("\rl", "c5");
    let click = terminal.click_on("c5");
    terminal.expect(&click, "in a variation");
    terminal.expect("qn", "");
    assert_eq!(terminal.close(), 0);
}

#[test]
fn with_no_terminal_it_steps_as_replay_does() {
    let scratch = Scratch::new();
    scratch.write("g.txt", "f5d6");
    let stepped = scratch.pipe("n\n", "replay g.txt --step");
    assert_eq!(scratch.pipe("n\n", "view g.txt").exits(0), stepped.prints("move 1: Black f5").exits(0));
    scratch.pipe("n\n", "view g.txt -o out.pgn").says("needs a terminal").exits(2);
}

/// Returns some keys, clicks and moves at random. None of them leaves the record.
fn random_deed(rng: &mut fastrand::Rng) -> String {
    const KEYS: &[&str] = &[
        "l",
        "l",
        "l",
        "h",
        "v",
        "b",
        "P",
        "z",
        "s",
        "f",
        "m",
        "e",
        "x",
        "X",
        "!",
        "2",
        "c",
        "i",
        "\r",
        "\r",
        "}",
        "é",
        "\"",
        "\x7f",
        "\x1b[3~",
        "\x1b[H",
        END_KEY,
        "\x1b[A",
        "\x1b[C",
        "\x1b[D",
        "i1-0\r",
        "iresign\r",
    ];
    let square = format!("{}{}", rng.char('b'..='g'), rng.char('2'..='7'));
    match rng.u8(..10) {
        0 | 1 => format!("i{}{square}\r", rng.choice(["", "", "N", "B", "L", "U"]).unwrap()),
        2..=4 => format!("\x1b[<{};{};{}M", rng.choice([0, 0, 0, 2]).unwrap(), rng.u8(1..60), rng.u8(1..20)),
        _ => rng.choice(KEYS).unwrap().to_string(),
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn whatever_is_saved_after_random_keys_is_valid() {
    let fixtures =
        ["good/chess/pgn/open.pgn", "good/othello/ggf", "good/2048/lines", "bad/othello/compact/slip.txt"];
    for (seed, fixture) in (0..).zip(fixtures) {
        let scratch = with_engine("search() { echo 'bestmove (none)'; }");
        std::fs::create_dir(scratch.path("out")).unwrap();
        let engine = if fixture.contains("chess") { " --engine sh\tengine" } else { "" };
        let line = format!("view fixtures/{fixture} --record 1 --level 0 -o out/study.jsonl{engine}");
        let mut terminal = Terminal::open(&scratch, &line);
        terminal.expect("", "q quit");
        terminal.expect("cbegun\r", "unsaved");
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut deeds = |count| String::from_iter((0..count).map(|_| random_deed(&mut rng)));
        let studying = deeds(200);
        let playing = deeds(30);
        terminal.expect(&format!("{studying}r1\rg{playing}"), "");
        // These keys answer any question that is open, ask to quit, and agree to save.
        let has_ended =
            (0..120).any(|_| terminal.ends_after("r1\r") || terminal.ends_after(&format!("{CTRL_C}y")));
        assert!(has_ended, "{fixture}:\n{}", terminal.contents());
        assert!(terminal.close() <= 1, "{fixture}");
        // A save that was refused would have asked for another name, or left the work to be rescued.
        assert_eq!(scratch.files("out"), ["study.jsonl"], "{fixture}");
        assert!(scratch.files(".").iter().all(|name| !name.starts_with("r1")), "{fixture}");
        let validated = scratch.run("validate out --format json");
        validated.exits(0);
        assert_eq!(validated.objects().len(), 1, "{fixture} has a warning: {}", validated.out);
    }
}
