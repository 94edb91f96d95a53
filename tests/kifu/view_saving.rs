//! The viewer's files from one record to the next, and from one run to the next.

use crate::pty::Terminal;
use crate::scratch::Scratch;

fn game_of(player: &str) -> String {
    format!("[White \"{player}\"]\n\n1. e4 e5 *\n\n")
}

#[test]
fn a_file_that_is_saved_in_the_directory_does_not_shift_its_records() {
    let scratch = Scratch::new();
    for (name, player) in [("a", "Ames"), ("b", "Brill"), ("c", "Corve")] {
        scratch.write(format!("in/{name}.pgn"), game_of(player));
    }
    let mut terminal = Terminal::open(&scratch, "view in --record 1");
    terminal.expect("", "Ames");
    terminal.expect("cSolid\rs\r", "saved as in/a-study.pgn");
    for (key, player) in [("n", "Brill"), ("n", "Corve"), ("p", "Brill"), ("p", "Ames")] {
        terminal.expect(key, player);
    }
    terminal.expect("q", "");
    assert_eq!(terminal.close(), 0);
}

#[test]
fn no_record_is_skipped_after_a_save_has_taken_one_out_of_the_selection() {
    let scratch = Scratch::new();
    scratch.write("g.pgn", ["Ames", "Brill", "Corve"].map(game_of).concat());
    let mut terminal = Terminal::open(&scratch, "view g.pgn --max-moves 2 --record 1 -o g.pgn");
    terminal.expect("", "Ames");
    terminal.expect("lliNf3 Nc6 Bb5\rs", "Change the input?");
    terminal.expect("y", "saved as");
    terminal.expect("n", "Brill");
    terminal.expect("n", "Corve");
    terminal.expect("q", "");
    assert_eq!(terminal.close(), 0);
}

#[test]
fn the_notes_of_an_earlier_run_are_kept_and_the_closing_lines_say_where() {
    let scratch = Scratch::new();
    scratch.write("notes.pgn", game_of("Ames"));
    let mut terminal = Terminal::open(&scratch, "view --moves d4 -o notes.pgn");
    terminal.expect("", "<moves>");
    terminal.expect("s", "notes.earlier.pgn");
    terminal.expect("sq", "note: all that was in notes.pgn before is kept in notes.earlier.pgn");
    assert_eq!(terminal.close(), 0);
    assert_eq!(scratch.text("notes.earlier.pgn"), game_of("Ames"));
}

#[test]
fn unsaved_work_is_mentioned_in_a_list_and_a_tree_but_is_not_listed() {
    let scratch = Scratch::new();
    for name in ["a.pgn", "a.unsaved.pgn", "b.pgn"] {
        scratch.write(format!("in/{name}"), game_of("Ames"));
    }
    for (line, keys, title) in
        [("view in", "", "2 records in in"), ("explore in/a.pgn --step", "g", "1 record with this position")]
    {
        let mut terminal = Terminal::open(&scratch, line);
        terminal.expect("", "quit");
        terminal.expect(keys, title);
        terminal.expect("", "not saved earlier is in in/a.unsaved.pgn");
        terminal.expect("q", "");
        assert_eq!(terminal.close(), 0);
    }
}

#[test]
fn a_game_that_is_played_on_from_a_file_is_saved_in_the_folder() {
    let scratch = Scratch::new();
    scratch.write("start.pgn", "1. f3 e5 2. g4 *");
    let mut terminal = Terminal::open(&scratch, "play --start start.pgn");
    terminal.expect("", "g4");
    terminal.expect("Qh4\r", "Save this game?");
    terminal.expect("y", "saved as record/");
    assert_eq!(terminal.close(), 0);
}
