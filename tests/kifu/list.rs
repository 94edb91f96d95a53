//! `kifu list`.

use crate::samples::CLUB;
use crate::scratch::Scratch;

#[test]
fn the_table_is_printed_as_recorded() {
    insta::assert_snapshot!("table", Scratch::new().pipe(CLUB, "list").exits(0));
}
