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
    validate_changed("|i1", "<i8").says("not int8").exits(2);
    validate_changed("(2, 60)", "(3, 40)").says("not [N, 60]").exits(2);
    validate_changed("False", "True ").says("Fortran order").exits(2);

    let too_many = validate_changed("(2, 60)", "(999999999999, 60)}");
    assert_ne!(too_many.code, 0);
    assert!((too_many.out + &too_many.err).contains("999999999999"));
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
