#![no_main]

// The reader of an engine's lines is not public, and its file needs nothing else.
#[path = "../../../src/search/uci.rs"]
mod uci;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut answer = uci::Answer::default();
    for line in text.lines() {
        if let Some((name, mut values)) = uci::offered_option(line) {
            assert!(line.contains(name) && values.all(|value| line.contains(value)));
        }
        if answer.take_line(line) {
            assert_eq!(answer.line[0], line.split_ascii_whitespace().nth(1).unwrap_or_default());
        }
    }
});
