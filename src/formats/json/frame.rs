//! The framing of the objects that are records: on lines, in a list, or inside a wrapper object.

use memchr::memmem;

use super::extent::{Extent, scan_object};
use super::keys;
use super::list::{ListExtent, scalar_len, scan_list};
use super::marks::string_end;
use super::wrapper::{self, WrapperField};
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind, SAMPLE_BYTES};
use crate::text::blank_len;

/// More containers than this inside one another are taken for damage.
const DEEPEST: usize = 32;
/// An object of this size with nothing of a game in it is other data, and not a record that lacks its moves.
const LARGE_OBJECT: usize = SAMPLE_BYTES / 2;

/// A list or an object that is not itself a record, and that the framer has entered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    /// An object that holds records.
    Wrapper,
    /// A list in which each object should be a record.
    RecordList,
    /// A list of a wrapper's that is too long to be passed over whole, and begins with no records.
    OtherList,
}

#[derive(Clone, Default)]
pub struct Framer {
    /// The containers around the next byte, with the innermost last.
    open: Vec<Container>,
    /// Whether the last key of a wrapper was that of its list of games.
    is_at_games: bool,
    /// Whether the games of the innermost wrapper all repeat its start or its variant.
    is_play_repeated: bool,
    /// Whether the innermost wrapper was entered for its size alone, and has held no record so far.
    may_be_in_record: bool,
}

impl Framer {
    pub fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let frame = self.next_frame(bytes, end);
        // Bytes with no end within the limit become a record too.
        if frame.map_or(end == End::Cap, |frame| frame.kind.is_numbered()) {
            self.may_be_in_record = false;
        }
        frame
    }

    fn next_frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let blanks = blank_len(bytes);
        if blanks > 0 {
            end.sees_or_is_capped(bytes, blanks)?;
            return Some(FrameKind::Filler.of(blanks));
        }
        match bytes[0] {
            b'{' => return self.frame_object(bytes, end),
            b'[' => return self.frame_list(bytes, end),
            b']' => {
                self.open.pop_if(|innermost| *innermost != Container::Wrapper);
            }
            b'}' if self.open.last() == Some(&Container::Wrapper) => {
                self.open.pop();
                self.is_play_repeated = false;
                self.may_be_in_record = false;
            }
            b',' => {}
            b'"' if self.is_wrapped() => return self.frame_wrapped_string(bytes, end),
            b':' | b'-' | b'+' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' if self.is_wrapped() => {}
            _ if self.is_open() => return frame_stray_item(bytes, end),
            _ => return frame_stray_line(bytes, end),
        }
        Some(FrameKind::Filler.of(1))
    }

    /// Says whether the frames so far stop inside a list or a wrapper.
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Says whether the next byte is a wrapper's own, and not in its list of records.
    fn is_wrapped(&self) -> bool {
        matches!(self.open.last(), Some(Container::Wrapper | Container::OtherList))
    }

    /// Enters a container, and returns the frame of the bracket that opens it.
    fn enter(&mut self, container: Container) -> Frame {
        if self.open.len() < DEEPEST {
            self.open.push(container);
        }
        FrameKind::Filler.of(1)
    }

    /// Frames one of a wrapper's own fields, or a string in one of its lists.
    fn frame_wrapped_string(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let len = string_end(bytes, 0).or(end.at_eof(bytes))?;
        end.sees_or_is_capped(bytes, len)?;
        let Some(field) = WrapperField::opening(bytes) else { return Some(FrameKind::Filler.of(len)) };
        self.is_at_games = field.key.has_games();
        let value_at = bytes.len() - field.value.len();
        let key_len = bytes[..value_at].trim_ascii_end().len();
        // Moves of its own show that the object is no wrapper, but a record that is past the limit.
        let shows_record = self.may_be_in_record && field.key.has_moves();
        match scan_value(&field, end)? {
            FieldValue::Other { len } if shows_record => Some(FrameKind::Oversize.of(value_at + len)),
            FieldValue::Game { len } => end.close(FrameKind::Record, bytes, value_at + len),
            FieldValue::Games if !keys::is_label(field.key.name) => Some(FrameKind::Filler.of(key_len)),
            FieldValue::Games | FieldValue::Unended => Some(FrameKind::Skipped.of(key_len)),
            FieldValue::Other { len } => {
                let field = WrapperField { value: &field.value[..len], ..field };
                let kind = if wrapper::is_empty(field.value) {
                    FrameKind::Filler
                } else if field.changes_play() && !self.is_play_repeated {
                    // The field becomes a record by itself, so that it is an error.
                    FrameKind::Record
                } else {
                    FrameKind::Skipped
                };
                Some(kind.of(value_at + len))
            }
        }
    }

    fn frame_list(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let frame = match self.open.last() {
            Some(Container::OtherList) => self.enter(Container::OtherList),
            Some(Container::Wrapper) if !self.is_at_games => match scan_list(bytes, end)? {
                ListExtent::Records => self.enter(Container::RecordList),
                ListExtent::Objects { len } => FrameKind::Skipped.of(len),
                ListExtent::Values { len } => FrameKind::Filler.of(len),
                ListExtent::Unended => self.enter(Container::OtherList),
            },
            _ => self.enter(Container::RecordList),
        };
        self.is_at_games = false;
        Some(frame)
    }

    fn frame_object(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let extent = match scan_object(bytes, end) {
            Some(extent) => extent,
            None => Extent::Record { len: end.at_eof(bytes)? },
        };
        let frame = match (extent, self.open.last()) {
            (wrapper @ (Extent::Wrapper | Extent::RepeatedWrapper | Extent::Unended), _)
                if self.open.len() < DEEPEST =>
            {
                self.may_be_in_record = matches!(wrapper, Extent::Unended);
                self.is_play_repeated = matches!(wrapper, Extent::RepeatedWrapper);
                self.enter(Container::Wrapper)
            }
            // The brace becomes a record by itself, so that the damage is reported.
            (Extent::Wrapper | Extent::RepeatedWrapper | Extent::Unended, _) => FrameKind::Record.of(1),
            // The key that such an object stands under has had its warning.
            (Extent::Other { len }, Some(Container::Wrapper | Container::OtherList)) => {
                FrameKind::Filler.of(len)
            }
            (Extent::Other { len }, None) if len >= LARGE_OBJECT => FrameKind::Skipped.of(len),
            (
                Extent::Record { len }
                | Extent::AroundRecord { len, .. }
                | Extent::GameWithoutMoves { len }
                | Extent::Other { len },
                _,
            ) => end.close(FrameKind::Record, bytes, len)?,
        };
        Some(frame)
    }
}

/// The value of one of a wrapper's fields, and its length unless it has to be entered.
enum FieldValue {
    Game {
        len: usize,
    },
    Games,
    Other {
        len: usize,
    },
    /// The value is damaged, or is too long a list to be passed over whole.
    Unended,
}

/// Returns `None` if it takes more bytes to tell what the value is.
fn scan_value(field: &WrapperField, end: End) -> Option<FieldValue> {
    let bytes = field.value;
    let value = match field.key.value_opener {
        b'[' if field.key.has_games() => FieldValue::Games,
        b'[' => match scan_list(bytes, end)? {
            ListExtent::Records => FieldValue::Games,
            ListExtent::Objects { len } | ListExtent::Values { len } => FieldValue::Other { len },
            ListExtent::Unended => FieldValue::Unended,
        },
        b'{' => match scan_object(bytes, end) {
            Some(Extent::Wrapper | Extent::RepeatedWrapper | Extent::Unended) => FieldValue::Games,
            Some(Extent::Other { len }) => FieldValue::Other { len },
            Some(
                Extent::Record { len } | Extent::AroundRecord { len, .. } | Extent::GameWithoutMoves { len },
            ) => FieldValue::Game { len },
            None => FieldValue::Game { len: end.at_eof(bytes)? },
        },
        _ => match scalar_len(bytes).or(end.at_eof(bytes))? {
            0 => FieldValue::Unended,
            len => FieldValue::Other { len },
        },
    };
    Some(value)
}

/// Frames something that is no object in a list of records. A whole value, such as `null`, is passed over by itself.
fn frame_stray_item(bytes: &[u8], end: End) -> Option<Frame> {
    let len = scalar_len(bytes).or(end.at_eof(bytes))?;
    let next = len + blank_len(&bytes[len..]);
    end.sees_or_is_capped(bytes, next)?;
    if len > 0 && matches!(bytes.get(next), Some(b',' | b']')) {
        return Some(FrameKind::Skipped.of(len));
    }
    frame_stray_line(bytes, end)
}

/// Frames a line that does not open as JSON does. If it may be a damaged record, it counts as one.
fn frame_stray_line(bytes: &[u8], end: End) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    let has_key = memmem::find(line.text, b"\":").is_some();
    let kind = match shape(line.text) {
        _ if line.text.starts_with(b"//") => FrameKind::Filler,
        Shape::Comment => FrameKind::Filler,
        Shape::Prose | Shape::Rule if !has_key => FrameKind::Skipped,
        _ => FrameKind::Record,
    };
    end.close(kind, bytes, line.next)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    const PIECES: &[&str] = &[
        "{",
        "}",
        "[",
        "]",
        ",",
        "\n",
        "\"",
        "null,",
        r#"{"a":["#,
        r#"{"b":"#,
        r#""games":"#,
        r#""opening":"#,
        r#""Round 1":"#,
        r#""variant":"atomic","#,
        r#""year":2020"#,
        r#""white":"Kit","#,
        r#""moves":"e4""#,
        r#"{"moves":"e4"}"#,
        r#"{"note":"a text that is long enough for a framer to look past what stands before it"}"#,
    ];

    /// Frames a text of which `step` more bytes arrive whenever the framer asks for them.
    fn frames(text: &[u8], step: usize) -> Vec<Frame> {
        let mut framer = Framer::default();
        let mut frames = Vec::new();
        let mut start = 0;
        let mut seen = 0;
        while start < text.len() {
            let end = if seen == text.len() { End::Eof } else { End::More };
            let found = if start < seen { framer.frame(&text[start..seen], end) } else { None };
            if let Some(frame) = found {
                assert!(frame.len > 0);
                start += frame.len;
                frames.push(frame);
            } else {
                assert_eq!(end, End::More, "there is no frame at the end of the file");
                seen = text.len().min(seen + step);
            }
        }
        frames
    }

    proptest! {
        #![proptest_config(crate::seeded::config(2000))]

        #[test]
        fn frames_do_not_depend_on_how_the_bytes_arrive(
            pieces in prop::collection::vec(select(PIECES), 1..50),
            step in 1..40usize,
        ) {
            let text = pieces.concat();
            prop_assert_eq!(frames(text.as_bytes(), step), frames(text.as_bytes(), text.len()));
        }
    }
}
