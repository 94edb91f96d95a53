//! The help, the manual page, the completions and the version.

use crate::scratch::Scratch;

#[test]
fn the_manual_and_the_completions_cover_the_commands() {
    let scratch = Scratch::new();
    scratch.run("man").prints("KIFU DEDUPE").exits(0);
    scratch.run("completions bash").prints("--four-odds").exits(0);
    assert_eq!(scratch.run("--version").exits(0), concat!("kifu ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
#[cfg(unix)]
fn the_colour_flag_reaches_help_and_usage_errors() {
    let scratch = Scratch::new();
    scratch.run("validate --color always --help").prints("\x1b");
    let usage_error = scratch.shell("CLICOLOR_FORCE=1 kifu validate --color=never --wrong");
    usage_error.says("--wrong");
    assert!(!usage_error.err.contains('\x1b'));
}
