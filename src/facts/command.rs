//! The commands in comments, such as `[%clk 0:03:00]`, that carry times and evaluations.

use std::ops::Range;

/// Returns the value of the first command of this name in a comment, and where the whole command stands.
pub fn command<'a>(comment: &'a str, name: &str) -> Option<(&'a str, Range<usize>)> {
    comment.match_indices("[%").find_map(|(at, _)| {
        let rest = comment[at + 2..].strip_prefix(name)?.strip_prefix(' ')?;
        let (value, after) = rest.split_once(']')?;
        Some((value.trim(), at..comment.len() - after.len()))
    })
}

/// Returns a comment less each command of this name, or `None` if it has no such command.
pub fn without_command(comment: &str, name: &str) -> Option<String> {
    command(comment, name)?;
    let mut parts = Vec::new();
    let mut rest = comment;
    while let Some((_, range)) = command(rest, name) {
        parts.push(rest[..range.start].trim());
        rest = &rest[range.end..];
    }
    parts.push(rest.trim());
    parts.retain(|part| !part.is_empty());
    Some(parts.join(" "))
}
