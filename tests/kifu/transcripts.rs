//! Moves that are typed or pasted with little or nothing around them.

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn piece_letters_are_read_in_the_language_named_or_the_only_one_that_fits() {
    let scratch = Scratch::new();
    let french = scratch.pipe("1. e4 e5 2. Re2 Cf6", "convert --to jsonl --language fr");
    assert_eq!(french.moves_and_winners(), ["e2e4 e7e5 e1e2 g8f6 none"]);
    for moves in [
        "1. e4 e5 2. Sf3 Sc6 3. Lb5",
        "1. e4 e5 2. Cf3 Cc6 3. Ab5",
        "1. e4 e5 2. Pf3 Pc6 3. Lb5",
        "1. e4 e5 2. Jf3 Jc6 3. Sb5",
    ] {
        let run = scratch.pipe(moves, "convert --to compact --notation san");
        assert_eq!(run.says("warning[guessed-language]").exits(0), "e4 e5 Nf3 Nc6 Bb5\n");
    }
    scratch.pipe("1. e4 e5 2. Nf3 Sc6", "convert --to compact").says("--language").exits(1);
    scratch.pipe("1. e4 e5 2. Sf3 Sc6", "convert --to compact --language en").exits(1);
}

#[test]
fn a_move_may_carry_its_side_with_its_number() {
    let run = Scratch::new().pipe("W1.e4 B1.e5 W2.Nf3\n", "convert --to jsonl");
    assert_eq!(run.moves_and_winners(), ["e2e4 e7e5 g1f3 none"]);
}

#[test]
fn othello_is_read_as_it_is_pasted_and_as_programs_print_it() {
    let scratch = Scratch::new();
    for text in [
        "●f5 ○d6 ●c3",
        "https://example.org/b4?moves=f5d6c3&side=b",
        "37 43 18 -1",
        "34,40,19,0",
        "[56, 64, 33]",
        "F5d6C3  Lamp\nF5d6C3\tLamp lit\n",
    ] {
        assert_eq!(
            scratch.pipe(text, "convert --to jsonl").moves_and_winners()[0],
            "f5 d6 c3 none",
            "{text}"
        );
    }
    let with_pass = scratch.pipe("c4 c3 c2 b2 f5 c1 a1 a3 パス c5", "convert --to jsonl");
    assert_eq!(with_pass.moves_and_winners(), ["c4 c3 c2 b2 f5 c1 a1 a3 c5 none"]);
}

#[test]
fn a_heading_gives_the_players_and_the_score_of_the_moves_after_it() {
    let scratch = Scratch::new();
    let grid = scratch.pipe("f5d6c3", "convert --to grid").out;
    for moves in [" f5d6c3\n", "\nf5d6c3\n", "\nf5\nd6\nc3\n", &format!("\n{grid}")] {
        let game = format!("Ines Ames 36-28 Brook{moves}\n");
        let run = scratch.pipe(game.repeat(2), "convert --to jsonl");
        assert_eq!(run.moves_and_winners(), ["f5 d6 c3 black"; 2], "{moves}");
        assert_eq!(run.field("tags")[1], json!({"Black": "Ines Ames", "White": "Brook"}), "{moves}");
    }
}

#[test]
fn a_pasted_board_that_names_no_mover_is_given_one_with_a_note() {
    let empty_rows = "........\n".repeat(3);
    let board = format!("{empty_rows}...ox...\n...xxx..\n{empty_rows}");
    let run = Scratch::new().pipe(board, "replay --format position");
    let position = run.says("taken to be White's").exits(0);
    assert!(position.ends_with("-OX------XXX-------------------------- O\n"));
}

#[test]
fn a_score_that_no_board_can_have_is_ignored_with_a_warning() {
    let run = Scratch::new().pipe("f5d6c3 94-70", "convert --to jsonl");
    run.says("warning[odd-result]: no side can have 94 discs");
    assert_eq!(run.field("winner"), ["none"]);
    assert!(run.field("black_score").is_empty());
}

#[test]
fn a_line_that_opens_with_two_slashes_is_a_comment() {
    let scratch = Scratch::new();
    let long_preamble = "// Collected by hand; unchecked, so far\n".repeat(50);
    for list in [
        "f5d6\n// f5f4\nf5f6\n",
        "f5d6  Perpendicular\n  // f5f4  Parallel\nf5f6  Diagonal\n",
        "e4 e5 Nf3\n//d4 d5\nc4 e5 g3\n",
        "8/8/8/4k3/8/8/4P3/4K3 b - -\n// 8/8/8/4k3/8/8/4P3/4K3 w - -\n8/8/8/4k3/8/8/4P3/3K4 b - -\n",
    ] {
        let commented = format!("{long_preamble}{list}");
        let clean: String = list.split_inclusive('\n').filter(|line| !line.contains("//")).collect();
        let run = scratch.pipe(commented, "convert --to jsonl");
        assert_eq!(run.objects().len(), 2);
        assert_eq!(run, scratch.pipe(clean, "convert --to jsonl"));
    }
}

/// The board after `f5`, with White to move.
const ROWS_AFTER_F5: [&str; 8] =
    ["........", "........", "........", "...wb...", "...bbb..", "........", "........", "........"];
const AFTER_F5: &str = "---------------------------OX------XXX-------------------------- O";

#[test]
fn a_board_may_be_spelt_with_b_w_and_dots() {
    let scratch = Scratch::new();
    let cells = ROWS_AFTER_F5.concat();
    let diagram = ROWS_AFTER_F5.join("\n");
    for board in [
        format!("{cells} w"),
        format!("{cells};w"),
        format!("{cells},w"),
        format!("{}\tW", cells.to_uppercase()),
        format!("{cells} White to move"),
        format!("{} w", ROWS_AFTER_F5.join("/")),
        format!("{diagram}\nw"),
        format!("{diagram}\nside=W"),
        format!("White to move\n{diagram}"),
    ] {
        let run = scratch.pipe(format!("{board}\n{board}\n"), "convert --to jsonl");
        assert_eq!(run.field("start"), [AFTER_F5; 2], "{board}");
        assert_eq!(run.err, "", "{board}");
    }
    let with_moves = scratch.pipe(format!("{cells};w;d6c3\n"), "convert --to jsonl");
    assert_eq!(with_moves.moves_and_winners(), ["d6 c3 none"]);
    scratch.pipe(format!("{cells},Wilma\n"), "convert --to jsonl").says("the side to move").exits(1);
}

#[test]
fn a_list_of_boards_may_give_each_a_name_and_scores_or_a_description() {
    let cells = ROWS_AFTER_F5.concat();
    let preamble = "# name;board;side;remarks\n".repeat(30);
    let list =
        format!("{preamble}one;{cells};w; D6:+0. F4:-6.;\n#old;{cells};w;\ntwo;{cells};w;After one move;\n");
    let run = Scratch::new().pipe(list, "convert --to jsonl");
    assert_eq!(run.field("start"), [AFTER_F5; 2]);
    let tags = [
        json!({"id": "one", "MoveScores": "D6:+0; F4:-6"}),
        json!({"id": "two", "Description": "After one move"}),
    ];
    assert_eq!(run.field("tags"), tags);
    assert_eq!(run.err, "");
}

#[test]
fn two_slashes_open_a_comment_wherever_a_hash_does() {
    let scratch = Scratch::new();
    for list in [
        "f5d6 # Perpendicular, the commonest\nf5f6 # Diagonal\n",
        "1. e4 e5 2. Nf3 #quiet\n1. d4 d5 2. c4\n",
        "f5\n# The reply\nd6 # best\nc3\n\nf5\nf6\n",
    ] {
        let run = scratch.pipe(list.replace('#', "//"), "convert --to jsonl");
        assert_eq!(run.objects().len(), 2, "{list}");
        assert_eq!(run, scratch.pipe(list, "convert --to jsonl"));
    }
}

#[test]
fn a_numbered_sheet_with_a_slip_is_one_record_though_its_lines_are_legal_openings() {
    let scratch = Scratch::new();
    for (sheet, place) in [
        ("1. d4 d5\n2. c4 e6\n3. Nc3 Nf6\n4. Bg6 c6\n5. e3 h6\n", "record 1, move 4. Bg6"),
        ("1 d4 d5\n2 c4 e6\n3 Nc3 Nf6\n4 Bg6 c6\n5 e3 h6\n", "record 1, move 4. Bg6"),
        ("1. e6 f6\n2. f5 f4\n3. b3\n", "record 1, move 5"),
    ] {
        scratch.pipe(sheet, "validate --format short").prints(place).prints("0 valid, 1 invalid").exits(1);
    }
    scratch.pipe("1. f5d6c3\n2. f5f6e6\n", "validate").prints("2 valid").exits(0);
}

#[test]
fn a_whole_game_of_othello_is_known_though_a_slip_makes_its_first_move_a_pawns() {
    let scratch = Scratch::new();
    let game = scratch.generate("--game othello -n 1 --seed 1 --to lines");
    let later_moves = game.split_once('\n').unwrap().1;
    for slip in ["f4", "f3", "e3", "a4"] {
        let lines = format!("{slip}\n{later_moves}");
        for record in [format!("[Event \"Club\"]\n\n{lines}*\n"), lines] {
            scratch
                .pipe(record, "validate --format short")
                .prints("flips no disc")
                .prints("move 1)")
                .exits(1);
        }
    }
}

/// Returns the plies of each record of a text, which must all be valid.
#[track_caller]
fn plies_of_records(text: &str, flags: &str) -> Vec<serde_json::Value> {
    let run = Scratch::new().pipe(text, &format!("list --format json {flags}"));
    run.exits(0);
    run.field("moves")
}

#[test]
fn a_numbered_game_is_one_record_wherever_its_lines_break() {
    let chess =
        "1. e4 e5 2. Nf3 Nc6 3. d4 {a) the Scotch :( Game} 3... d6 (3... exd4 4. Nxd4) 4. Nc3 Nf6 5. h3 h6";
    let othello = "1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6 e7";
    let with_brackets = othello.replace('.', ")");
    let with_bare_numbers = othello.replace('.', "");
    let numbered_singly = "1. f5 2. d6 3. c3 4. d3 5. c4 6. f4 7. f6 8. f3 9. e6 10. e7";
    for game in [chess, othello, &with_brackets, &with_bare_numbers, numbered_singly] {
        let mut wrapped_games = Vec::new();
        for (at, _) in game.match_indices(' ').skip(1) {
            for line_break in ["\n", "\r\n"] {
                wrapped_games.push(format!("{}{line_break}{}{line_break}", &game[..at], &game[at + 1..]));
            }
        }
        let plies = plies_of_records(&wrapped_games.concat(), "--from compact");
        assert_eq!(plies, vec![10; wrapped_games.len()], "{game}");
    }
}

#[test]
fn a_numbered_game_goes_on_past_a_blank_line() {
    for (text, plies) in [
        ("1. e4 e5 2. Nf3 Nc6\n3. d4 d6 4. Nc3 Nf6\n", 8),
        ("1. e4 e5 2. Nf3 Nc6\n\n3. d4 d6 4. Nc3 Nf6\n", 8),
        ("1. e4 e5\n2. Nf3 Nc6\n3. d4 Nf6\n\n4. Nc3 d6\n5. h3 h6\n1-0\n", 10),
        ("1 e4 e5\n2 Nf3 Nc6\n\n\n3 d4 Nf6\n4 Nc3\n", 7),
        ("1. e6 f6\n2. f5 f4\n\n3. e3 d6\n", 6),
        ("1. e4 e5 2. Nf3 Nc6 3.\n\nd4 d6\n", 6),
        ("1. e4 e5 2. Nf3 {the usual\nmove} Nc6 3. d4 d6\n", 6),
        ("1. e4 e5 2. Nf3 Nc6\n{A comment}\n(2... d6)\n3. d4 d6 4. Nc3 Nf6\n", 8),
        ("1. f5 d6 2. c3 d3 3. c4 f4\n# page 2\n4. f6 f3 5. e6 e7\n", 10),
    ] {
        assert_eq!(plies_of_records(text, ""), [plies], "{text}");
        assert_eq!(plies_of_records(&format!("{text}\n{text}"), ""), [plies, plies], "{text}");
    }
}

#[test]
fn lines_whose_numbers_do_not_go_on_are_games_of_their_own() {
    for (text, plies) in [
        ("1. e4 e5 Nf3\n2. d4 d5 c4\n", [3, 3]),
        ("1. 1. e4 e5 2. Nf3\n2. 1. d4 d5 2. c4\n", [3, 3]),
        ("1. f5 2. f6 3. e6 4. f4\nf5d6\n", [4, 2]),
        ("1. e4 c5\n2. d4 d5\n", [2, 2]),
        ("1. e4 c5\n2. d4 d5 c4 e6\n", [2, 4]),
        ("1. f5d6\n2. f5f6e6f4\n", [2, 4]),
        ("1. f5d6c3d3 # lost :(\n2. f5f6e6\n", [4, 3]),
        ("1. f5d6c3d3 {lost :( }\n2. f5f6e6\n", [4, 3]),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5\n\u{a0}\na3\n", [5, 1]),
        ("1. e4 e5 2. Nf3\nd4\n", [3, 1]),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5\nd4 d5\n", [5, 2]),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5\n\na3\n", [5, 1]),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 *\na3\n", [5, 1]),
    ] {
        assert_eq!(plies_of_records(text, "--from compact"), plies, "{text}");
    }
}

#[test]
fn short_lines_that_are_taken_for_games_get_a_note() {
    let scratch = Scratch::new();
    let slip = "d4\nd4\nc4\nNc3\n";
    scratch.pipe(slip, "validate").prints("4 valid").says("each is read as a game; --from lines").exits(0);
    scratch.pipe(slip, "validate --from lines").prints("0 valid, 1 invalid").exits(1);
    assert_eq!(scratch.pipe(slip, "validate --from compact").err, "");
}

#[test]
fn chess_in_capitals_is_told_so_and_is_not_taken_for_othello() {
    let scratch = Scratch::new();
    for sheet in
        ["1. E4 E5\n2. NF3 NC6\n3. BB5 A6\n", "D4 D5 C4 DXC4 E3 NF6\n", "C4 E5 NC3 NF6 NF3 NC6 G3 D5\n"]
    {
        scratch.pipe(sheet, "validate").prints("is not a chess move: files are lower case").exits(1);
    }
    for othello in ["F5 D6 C3 D3 C4 H8\n", "[Event \"Club\"]\n\n1. F4 D6 2. C3 *\n"] {
        scratch.pipe(othello, "validate").prints("flips no disc").exits(1);
    }
}

#[test]
fn a_count_that_begins_again_opens_another_game() {
    for text in ["1. e4 e5\n1. d4 d5\n", "1. e4 e5\n\n1. d4 d5\n"] {
        assert_eq!(plies_of_records(text, ""), [2, 2], "{text}");
    }
    assert_eq!(plies_of_records("1. e4\n1. e5\n2. Nf3\n2. Nc6\n", ""), [4]);
}
