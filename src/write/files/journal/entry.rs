//! One line of a journal: a hash of a question, a hash of the question and its answer together, and the answer.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// The hash by which a question is looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

/// A hash is written with so many hexadecimal digits.
const HASH_DIGITS: usize = 16;

impl Key {
    pub fn of_question(question: &[u8]) -> Key {
        Key(xxh3_64(question))
    }

    /// Reads the key that a line begins with.
    pub fn of_line(line: &[u8]) -> Option<Key> {
        let digits = str::from_utf8(line.get(..HASH_DIGITS)?).ok()?;
        u64::from_str_radix(digits, 16).ok().map(Key)
    }
}

/// Returns the line for an answer, which must have no line break in it.
pub fn line(question: &[u8], answer: &str) -> String {
    let Key(key) = Key::of_question(question);
    let check = xxh3_64_with_seed(question, xxh3_64(answer.as_bytes()));
    format!("{key:016x} {check:016x} {answer}\n")
}

/// Returns the answer in a line, if the line is about this question and is just as it was written.
pub fn answer<'a>(question: &[u8], written: &'a [u8]) -> Option<&'a str> {
    let written = str::from_utf8(written).ok()?;
    let answer = written.splitn(3, ' ').nth(2)?.strip_suffix('\n')?;
    (line(question, answer) == written).then_some(answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_answers_its_own_question_and_only_if_it_is_whole() {
        let written = line(b"why", "[1, 2]").into_bytes();
        assert_eq!(Key::of_line(&written), Some(Key::of_question(b"why")));
        assert_eq!(answer(b"why", &written), Some("[1, 2]"));
        assert_eq!(answer(b"how", &written), None);
        for index in 0..written.len() {
            assert_eq!(answer(b"why", &written[..index]), None);
            let mut damaged = written.clone();
            damaged[index] ^= 1;
            assert_eq!(answer(b"why", &damaged), None);
        }
    }
}
