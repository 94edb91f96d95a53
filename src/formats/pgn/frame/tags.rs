//! The framer's rules for the tags of a game.

use std::collections::HashSet;

use memchr::memchr;

use super::grammar::{Framing, Grammar, NO_MATCH, game_ends};
use super::skim::last_plain_tag;
use crate::formats::pgn::tag_pair::{self, Quoting};
use crate::text::{Cursor, blank_len, line_at, with_simd};

impl<'a> Grammar<'a> {
    /// Parses a game's tags. After a blank line, a name that was seen before begins a new game.
    #[inline]
    pub fn tags(self, section: &'a [u8]) -> Framing<'a> {
        if !section.starts_with(b"[") {
            return Err(NO_MATCH);
        }
        let skimmed = with_simd!(simd => last_plain_tag(simd, section));
        let mut text = &section[skimmed..];
        let mut follows_blank_line = false;
        // Few games have a blank line among their tags, so the names are collected only after one.
        let mut seen_names: Option<HashSet<&[u8]>> = None;
        // The first bracket always counts as a tag, so that the frame is never empty.
        while opens_tag(text) || text.len() == section.len() {
            let (after_tag, name) = self.tag(text)?;
            if follows_blank_line && seen_names.is_none() {
                seen_names = Some(tag_names(&section[..section.len() - text.len()]));
            }
            if let Some(seen_names) = &mut seen_names
                && let Some(name) = name
            {
                let is_new = seen_names.insert(name);
                if follows_blank_line && !is_new {
                    return Err(game_ends(self.offset(text)));
                }
            }

            let (gap, rest) = after_tag.split_at(blank_len(after_tag));
            self.look_ahead(rest)?;
            follows_blank_line = has_blank_line(gap);
            text = rest;

            if matches!(text.first(), Some(b'%' | b';' | b'{')) {
                // Comments belong to the tags if more tags follow, and to the movetext if not.
                let (after_comments, _) = self.comments(text)?;
                if tag_pair::opens(after_comments) {
                    // A comment parts tags as a blank line does, but a line that `%` hides does not.
                    follows_blank_line |= !text.starts_with(b"%");
                    text = after_comments;
                }
            }
        }
        Ok((text, ()))
    }

    /// Parses one tag and gives its name. If `text` opens with `[` but with no tag, it parses that line.
    #[inline]
    fn tag(self, text: &'a [u8]) -> Framing<'a, Option<&'a [u8]>> {
        let Some(pair) = tag_pair::read(text) else {
            // More bytes might yet close the tag, until the line of its value has ended.
            self.rest_of_line(&text[tag_pair::value_start(text)..])?;
            let line = line_at(text, 0);
            return Ok((&text[line.text.len()..], None));
        };
        let rest = &text[pair.len..];
        // The reading of a badly quoted value depends on the rest of its line, so all of that must be here.
        if matches!(pair.quoting, Quoting::Raw | Quoting::Unquoted) {
            self.rest_of_line(rest)?;
        }
        Ok((rest, Some(pair.name)))
    }
}

/// Says whether text opens with a bracket, other than that of a forum's `[/pgn]`.
#[inline]
fn opens_tag(text: &[u8]) -> bool {
    text.starts_with(b"[") && !text.starts_with(b"[/")
}

/// Says whether the blanks after a tag have two line breaks. The two commonest gaps need no counting.
#[inline]
fn has_blank_line(gap: &[u8]) -> bool {
    gap.len() > 1 && gap != b"\r\n" && Cursor::START.after(gap).line >= Cursor::START.line + 2
}

/// Returns the names of all the tags in a text.
fn tag_names(mut text: &[u8]) -> HashSet<&[u8]> {
    let mut names = HashSet::new();
    while let Some(bracket) = memchr(b'[', text) {
        text = &text[bracket..];
        match tag_pair::read(text) {
            Some(pair) => {
                names.insert(pair.name);
                text = &text[pair.len..];
            }
            None => text = &text[1..],
        }
    }
    names
}
