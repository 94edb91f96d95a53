//! Flags that can have no effect, which are refused or noted.

use crate::samples::WIPE_OUT;
use crate::scratch::Scratch;

const CHESS: &str = "1. e4 {[%eval 0.2]} e5 {[%eval 0.3]} *";

#[test]
fn a_flag_for_another_game_is_refused_if_the_game_is_known_in_time() {
    let scratch = Scratch::new();
    for (input, command, words) in [
        (WIPE_OUT, "analyze --engine edax", "--engine is for chess, not for Othello"),
        (WIPE_OUT, "analyze --time 5 -o out.txt", "--time is for chess"),
        (WIPE_OUT, "analyze --nodes 5", "--nodes is for chess"),
        (WIPE_OUT, "analyze --option Hash=1", "--option is for chess"),
        (CHESS, "analyze --empties 12", "--empties is for Othello, not for chess"),
        (CHESS, "positions --game chess --solve 8", "--solve is for Othello"),
        (WIPE_OUT, "validate --game othello --language de", "--language is for chess"),
        (WIPE_OUT, "replay --game othello --language de", "--language is for chess"),
        ("", "generate --game 2048 -n 1 --notation san", "--notation is for chess, not for 2048"),
        ("", "play othello --engine edax", "--engine is for chess"),
    ] {
        assert_eq!(scratch.pipe(input, command).says(words).exits(2), "", "{command}");
    }
    assert_eq!(scratch.files(""), [""; 0]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn any_other_flag_that_changes_nothing_is_noted() {
    let scratch = Scratch::new();
    let position = format!("XO-{} X;", "X".repeat(61));
    let wthor = "fixtures/good/othello/wthor";
    for (input, command, words) in [
        (CHESS, "analyze --nodes 5", "--nodes changed nothing: the records' own evaluations were used"),
        (CHESS, "analyze --depth 5", "--depth changed nothing"),
        (CHESS, "positions --solve 8", "--solve is for Othello, not for chess"),
        (&position, "positions --solve 8", "--solve 8 solved nothing: `kifu analyze` solves bare positions"),
        (&position, "positions", "there is none for 1 record with no moves"),
        (&position, "analyze --depth 21", "Othello is searched to a depth of 20 at the most, not 21"),
        (WIPE_OUT, "positions --solve 8", "no row has so few empty squares"),
        (WIPE_OUT, "positions --min-ply 10", "--min-ply 10 left no rows"),
        (WIPE_OUT, "positions --columns eval", "no record has evaluations"),
        (CHESS, "positions --columns clock", "no record has clocks"),
        (CHESS, "positions --columns reward", "--columns reward is for 2048"),
        (CHESS, "positions --unique --symmetry", "--symmetry is for Othello and 2048, not for chess"),
        (CHESS, "dedupe --symmetry", "--symmetry is for Othello"),
        (CHESS, "dedupe --also Nope", "no record has the tag Nope"),
        (CHESS, "convert --to pgn --sort tag:Nope", "no record has the tag Nope"),
        (CHESS, "convert --to pgn --sort date", "no record has the tag Date"),
        (CHESS, "convert --to csv --tags Nope", "no record has the tag Nope"),
        (CHESS, "convert --to pgn --out-dir out --split-by event", "no record has the tag Event"),
        (WIPE_OUT, "filter --to lines --notation san", "--notation is for chess"),
        (CHESS, "convert --force -o forced.pgn", "--force changed nothing"),
        ("f5d6", "analyze --empties 10", "--empties solves nothing"),
        (CHESS, "list --tags Nope", "no record has the tag Nope"),
        (CHESS, "stats --by tag:Nope", "no record has the tag Nope"),
        (CHESS, "stats --by speed", "no record has the tag TimeControl"),
        (CHESS, "stats --month-first", "--month-first changed nothing"),
        (CHESS, "stats --depth 3", "--depth changed nothing"),
        (CHESS, "stats --top 3", "--top changed nothing"),
        (CHESS, "stats --sort records", "--sort changed nothing"),
        (CHESS, "stats --crosstable --sort records", "--sort changed nothing"),
        (CHESS, "explore --ascii", "--ascii changed nothing"),
        (CHESS, "replay --engine stockfish", "only the viewer analyses"),
        (CHESS, "replay --ascii --format position", "--ascii changed nothing"),
        (WIPE_OUT, "render --language de -o -", "--language is for chess"),
        (WIPE_OUT, "validate --language de", "--language is for chess"),
        ("[Date \"2021.04.03\"]\n\n1. e4 *", "list --day-first", "--day-first changed nothing"),
        ("", &format!("validate {wthor} --encoding latin1"), "--encoding changed nothing: wthor is binary"),
        (CHESS, "filter --min-tile 8", "the selection matches nothing in 1 record"),
        (CHESS, "list --skip 1", "--skip 1 leaves nothing of 1 selected record"),
        ("", "generate --game chess -n 1 --to csv --tags Event", "generated records have no tags"),
        ("", "play othello --level 2", "--level changed nothing"),
        ("", "play othello --seed 2", "--seed changed nothing"),
    ] {
        scratch.pipe(input, command).says(words).exits(0);
    }
}

#[test]
fn a_flag_that_serves_some_record_is_not_noted() {
    let scratch = Scratch::new();
    scratch.write("games/chess.pgn", format!("[Date \"03/04/2021\"]\n\n{CHESS}"));
    scratch.write("games/othello.txt", scratch.generate("--game othello -n 1 --seed 1"));
    for command in [
        "analyze games --empties 4 --depth 1",
        "validate games --language en",
        "list games --day-first --tags Date",
        "list games --day-first --tag Date=2021.03.04 --invert",
        "positions games --solve 1 --columns eval",
        "convert games --to pgn --notation lan --add-opening --sort tag:ECO",
        "stats games --by opening --depth 1 --top 5 --sort records",
        "dedupe games --symmetry --to pgn --day-first --against games/othello.txt",
    ] {
        let run = scratch.run(command);
        run.exits(0);
        assert!(
            !["nothing", "no record", "is for"].iter().any(|words| run.err.contains(words)),
            "{command}: {}",
            run.err
        );
    }
}
