//! Parquet, as `convert` and `positions` write it.

use crate::scratch::Scratch;

/// Checks that a command writes the same table of these games on one thread and on four.
fn assert_same_for_any_jobs(command: &str, game_count: usize) {
    let scratch = Scratch::new();
    scratch.generate(&format!("--game othello -n {game_count} --seed 1 -o games.txt"));
    scratch.run(&format!("{command} games.txt -j 1 -o one.parquet")).exits(0);
    scratch.run(&format!("{command} games.txt -j 4 -o four.parquet")).exits(0);
    assert!(scratch.bytes("one.parquet") == scratch.bytes("four.parquet"), "{command}");
}

#[test]
fn a_table_is_the_same_for_any_number_of_jobs() {
    // Each count makes several of its command's batches.
    assert_same_for_any_jobs("positions --columns legal", 250);
    assert_same_for_any_jobs("convert", 2500);
}

#[test]
fn a_table_is_whole_or_absent() {
    let scratch = Scratch::new();
    scratch.generate("--game othello -n 20 --seed 1 -o games.txt");
    for command in ["positions --columns legal", "convert"] {
        scratch.run(&format!("{command} games.txt missing.txt -o part.parquet")).exits(2);
        assert!(!scratch.path("part.parquet").exists());
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python with pandas, Polars and DuckDB"]
fn the_tables_load_with_no_options() {
    use crate::samples::ONLINE;

    let scratch = Scratch::new();
    let columns = "--columns clock,legal,board --tags WhiteElo";
    scratch.run(&format!("positions {ONLINE} {columns} -o p.parquet")).exits(0);
    scratch.run(&format!("convert {ONLINE} --tags BlackElo -o g.parquet")).exits(0);
    let script = r#"
import duckdb, pandas, polars
rows = pandas.read_parquet("p.parquet")
print(len(rows), len(rows.legal[0]), rows.board[0][4], rows.clock[8])
rows = polars.read_parquet("p.parquet")
print(rows["WhiteElo"].dtype, rows["WhiteElo"].null_count(), rows["board"].dtype)
print(duckdb.sql("SELECT sum(len(moves)), max(BlackElo) FROM 'g.parquet'").fetchall()[0])
"#;
    scratch.write("load.py", script);
    let expected = "17 20 -6 161.0\nInt64 4 List(Int8)\n(17, 1588)\n";
    assert_eq!(scratch.shell("python3 load.py").exits(0), expected);
}
