//! The same cells in each encoding.

use super::{Column, ColumnType, Encoding, Table, TableWriter, lay_out};

fn written(encoding: Encoding) -> String {
    let columns = [("name", ColumnType::Text), ("elo", ColumnType::Integer), ("mean", ColumnType::Decimal)];
    let table = Table { columns: Column::all(&columns), encoding };
    let mut rows = Vec::new();
    for (name, mean) in [("=Kit, 棋\x1b", Some(0.5)), ("Pál", None)] {
        let mut row = table.row(&mut rows);
        row.text(Some(name));
        row.absent();
        row.decimal(mean);
        row.end();
    }
    let mut out = Vec::new();
    let mut writer = TableWriter::new(&table, &mut out).unwrap();
    writer.push(&rows, &mut out).unwrap();
    writer.finish(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn csv_guards_formulas_and_leaves_nulls_empty() {
    assert_eq!(written(Encoding::Csv), "name,elo,mean\n\"'=Kit, 棋\x1b\",,0.5\nPál,,\n");
}

#[test]
fn json_leaves_out_what_is_absent_and_keeps_what_is_null() {
    let expected = "{\"name\":\"=Kit, 棋\\u001b\",\"mean\":0.5}\n{\"name\":\"Pál\",\"mean\":null}\n";
    assert_eq!(written(Encoding::Json), expected);
}

#[test]
fn text_lines_up_wide_characters_and_leaves_out_an_empty_column() {
    assert_eq!(written(Encoding::Text), " name       mean\n =Kit, 棋␛  0.5\n Pál\n");
}

#[test]
fn numbers_stand_to_the_right() {
    let rows = [["move", "records"], ["e4", "7"]].map(|row| row.map(str::to_owned));
    assert_eq!(lay_out(&rows, 1..2), " move  records\n e4          7\n");
}
