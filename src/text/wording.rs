//! Numbers and lists, as they are worded in messages.

use std::fmt::Display;

/// Returns a count with its noun: "1 record", "2 records".
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", plural_ending(count))
}

/// Returns a count with its noun, and with commas between its thousands: "1,200 records".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), plural_ending(count))
}

fn plural_ending(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Returns a number with a comma between its thousands: `137,548`.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        leading => format!("{},{:03}", thousands(leading), number % 1000),
    }
}

/// Words the note on a flag that had no effect.
pub fn changed_nothing(flag: &str, why: &str) -> String {
    format!("{flag} changed nothing: {why}")
}

/// Joins items as a sentence would: "a", "a or b", "a, b or c".
pub fn list<T: Display>(items: &[T], conjunction: &str) -> String {
    let words: Vec<String> = items.iter().map(T::to_string).collect();
    join_words(&words, conjunction)
}

fn join_words(words: &[String], conjunction: &str) -> String {
    match words {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
