//! NumPy's arrays of Othello games.

use crate::scratch::{Scratch, overwrite};

#[test]
fn an_array_of_another_shape_or_type_is_refused_with_the_cause() {
    let scratch = Scratch::new();
    let validate_changed = |old: &str, new: &str| {
        let mut array = scratch.bytes("fixtures/good/othello/npy/tokens.npy");
        overwrite(&mut array, old, new);
        scratch.write("t.npy", array);
        scratch.run("validate t.npy")
    };
    validate_changed("|i1", "<f8").says("not an integer").exits(2);
    validate_changed("(2, 60)", "(3, 40)").says("not [N, 60]").exits(2);

    let too_many = validate_changed("(2, 60)", "(999999999999, 60)}");
    assert_ne!(too_many.code, 0);
    assert!((too_many.out + &too_many.err).contains("999999999999"));
}

/// The tokens of `f5d6c3` and of `d3`.
const GAMES: [&[i128]; 2] = [&[34, 40, 19], &[20]];

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Rows,
    Fortran,
}

/// Makes the file of an array, given NumPy's name for its type, such as `>u2`. The games are padded with 0.
fn array(element_type: &str, order: Order, games: &[&[i128]]) -> Vec<u8> {
    let fortran_order = if order == Order::Fortran { "True" } else { "False" };
    let dictionary = format!(
        "{{'descr': '{element_type}', 'fortran_order': {fortran_order}, 'shape': ({}, 60), }}",
        games.len()
    );
    let mut file = [b"\x93NUMPY\x01\0\x76\0", format!("{dictionary:117}\n").as_bytes()].concat();
    let element_len: usize = element_type[2..].parse().unwrap();
    for place in 0..games.len() * 60 {
        let (game, ply) = match order {
            Order::Rows => (place / 60, place % 60),
            Order::Fortran => (place % games.len(), place / games.len()),
        };
        let mut bytes = games[game].get(ply).unwrap_or(&0).to_le_bytes()[..element_len].to_vec();
        if element_type.starts_with('>') {
            bytes.reverse();
        }
        file.extend(bytes);
    }
    file
}

#[test]
fn any_type_of_integer_is_read_in_either_order() {
    let scratch = Scratch::new();
    for element_type in ["|i1", "|u1", "<i2", ">i2", "<u2", "<i4", ">u4", "<i8", ">i8", "<u8"] {
        for order in [Order::Rows, Order::Fortran] {
            let run = scratch.pipe(array(element_type, order, &GAMES), "convert --to compact");
            assert_eq!(run.exits(0), "f5d6c3\nd3\n", "{element_type}");
        }
    }
}

#[test]
fn a_long_array_in_fortran_order_is_read_whole_and_a_cut_one_is_refused() {
    let scratch = Scratch::new();
    let games = [GAMES[0], GAMES[1], GAMES[1]].repeat(1500);
    let file = array("<i2", Order::Fortran, &games);
    assert!(scratch.pipe(&file, "convert --to compact").exits(0) == "f5d6c3\nd3\nd3\n".repeat(1500));
    scratch.pipe(&file[..file.len() - 1], "validate").says("its header counts 4500 rows").exits(2);
}

#[test]
fn a_value_out_of_range_is_an_error_and_does_not_wrap() {
    let scratch = Scratch::new();
    // The low byte of most of these is 40, which would be a legal move.
    for (element_type, value) in [
        ("|u1", 255),
        ("<i2", 296),
        (">i2", -216),
        ("<i4", 65_576),
        ("<i8", 40 - (1 << 32)),
        (">u8", (1 << 63) + 40),
    ] {
        let run = scratch.pipe(array(element_type, Order::Rows, &[&[34, value]]), "convert --to compact");
        run.says(&format!("{value} is not a square")).exits(1);
    }
}

#[test]
fn rejected_rows_keep_their_type() {
    let scratch = Scratch::new();
    scratch
        .pipe(array(">i4", Order::Fortran, &[GAMES[0], &[34, 296]]), "convert --to compact --rejects bad.npy")
        .exits(1);
    scratch.run("convert bad.npy --to compact").says("296 is not a square").exits(1);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python with NumPy"]
fn an_array_loads_with_no_options() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6c3\nd3\n", "convert -o t.npy").exits(0);
    let script = r#"
import numpy
games = numpy.load("t.npy")
print(games.dtype, games[:, :4].tolist())
"#;
    scratch.write("load.py", script);
    assert_eq!(scratch.shell("python3 load.py").exits(0), "int8 [[34, 40, 19, 0], [20, 0, 0, 0]]\n");
}
