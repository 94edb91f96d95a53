//! The clocks and the evaluations in a comment, taken out of it in each spelling that programs have for them.

use crate::facts::{prose, without_command};

/// The spellings of one kind of reading.
pub struct Readings {
    /// The names of commands, such as `[%clk 0:03:00]`.
    commands: &'static [&'static str],
    /// The keys in a list such as TCEC's `d=20, tl=58000, wv=0.35`.
    keys: &'static [&'static str],
    /// Says whether a word of a match runner's remark, such as `+0.35/14 0.21s`, is of this kind.
    is_word_of_remark: fn(&str) -> bool,
    /// Says whether a comment is such a reading and no more.
    is_whole_comment: fn(&str) -> bool,
}

pub const CLOCKS: Readings = Readings {
    commands: &["clk", "emt", "egt", "mct", "timestamp", "BL", "WL", "OB", "OW"],
    keys: &["tl", "mt"],
    is_word_of_remark: |word| word.strip_suffix('s').is_some_and(is_number),
    is_whole_comment: is_bare_clock,
};

pub const EVALS: Readings = Readings {
    commands: &["eval", "evp", "V"],
    keys: &["wv", "ev"],
    is_word_of_remark: |word| word.split_once('/').is_some_and(|(_, depth)| is_number(depth)),
    is_whole_comment: |_| false,
};

impl Readings {
    /// Returns what is left of a comment without these readings, or `None` if it has none.
    pub fn removed_from(&self, comment: &str) -> Option<String> {
        if (self.is_whole_comment)(comment) {
            return Some(String::new());
        }
        let mut changed: Option<String> = None;
        for name in self.commands {
            changed = without_command(changed.as_deref().unwrap_or(comment), name).or(changed);
        }
        changed = self.without_remark(changed.as_deref().unwrap_or(comment)).or(changed);
        self.without_keys(changed.as_deref().unwrap_or(comment)).or(changed)
    }

    /// Takes a word of this kind out of the remark that opens a comment.
    fn without_remark(&self, comment: &str) -> Option<String> {
        const WORDS_IN_REMARK: usize = 2;
        let mut words = comment.split([' ', ',']).take(WORDS_IN_REMARK);
        let word = words.find(|word| (self.is_word_of_remark)(word))?;
        let (before, after) = comment.split_once(word)?;
        // If the word survives in the prose, it is a person's, as in `3.5/9, a poor score`.
        if prose(comment).matches(word).count() == comment.matches(word).count() {
            return None;
        }
        let rest = [before.trim_end(), after].concat();
        Some(rest.trim_start_matches([' ', ',']).to_owned())
    }

    fn without_keys(&self, comment: &str) -> Option<String> {
        let is_reading = |part: &&str| match part.trim().split_once('=') {
            Some((key, value)) => self.keys.contains(&key) && !value.contains(' '),
            None => false,
        };
        comment.split(',').find(is_reading)?;
        let others: Vec<&str> = comment.split(',').filter(|part| !is_reading(part)).collect();
        Some(others.join(",").trim_start_matches([' ', ',']).to_owned())
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// Says whether a comment is a clock as ICC writes it: `0:04:57`.
fn is_bare_clock(comment: &str) -> bool {
    let parts = comment.trim().split(':');
    parts.clone().all(is_number) && parts.count() == 3
}
