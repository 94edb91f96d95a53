//! The fields of an object that holds games. Each game is parsed by itself, so these fields cannot reach it.

use serde_json::Value;

use super::keys;
use super::marks::{Key, own_key, string_end};
use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::fields::is_chess_variant;
use crate::games::{GameKind, Notate, is_position, with_game};
use crate::model::{Code, Fault, Span};
use crate::text::{decode, quoted};

/// A key and the text from its value on.
pub struct WrapperField<'a> {
    /// The key with its quotes.
    pub written_key: &'a [u8],
    pub key: Key<'a>,
    pub value: &'a [u8],
}

impl<'a> WrapperField<'a> {
    /// Returns the field that opens a text, if one does.
    pub fn opening(text: &'a [u8]) -> Option<WrapperField<'a>> {
        if !text.starts_with(b"\"") {
            return None;
        }
        let (written_key, rest) = text.split_at(string_end(text, 0)?);
        let key = Key::at(text, 0, written_key.len())?;
        let value = rest.trim_ascii_start().strip_prefix(b":")?.trim_ascii_start();
        Some(WrapperField { written_key, key, value })
    }

    /// Says whether the field gives a start or a variant, without which the games would be replayed wrongly.
    pub fn changes_play(&self) -> bool {
        match Field::named(self.key.name) {
            Field::Start => self.string().is_some_and(|start| is_unusual_start(&start)),
            Field::Variant => self.variant_name().is_some_and(|name| is_unusual_variant(&name)),
            Field::Rules => self.string().is_some_and(|name| is_chess_variant(name.as_bytes())),
            _ => false,
        }
    }

    /// Returns the error for a field that [changes the play](WrapperField::changes_play). It stands at `offset`.
    pub fn refusal(&self, offset: usize) -> Fault {
        let name = quoted(self.key.name);
        let message =
            format!("{name} cannot be applied from outside a list of games: move it into each of them");
        Code::Unsupported.because(message).at(Span::new(offset, offset + self.written_key.len()))
    }

    fn string(&self) -> Option<String> {
        if !self.value.starts_with(b"\"") {
            return None;
        }
        serde_json::from_str(&decode(&self.value[..string_end(self.value, 0)?])).ok()
    }

    /// Returns a variant's name, which Lichess may put in an object under `key`.
    fn variant_name(&self) -> Option<String> {
        if !self.value.starts_with(b"{") {
            return self.string();
        }
        let offset = own_key(self.value, |key| key.name == b"key")?;
        WrapperField::opening(&self.value[offset..])?.string()
    }
}

/// Returns the error for an object whose own fields change the play of the games in it.
pub fn refusal(object: &[u8]) -> Option<Fault> {
    let field_at = |offset: usize| WrapperField::opening(&object[offset..]);
    let offset = own_key(object, |key| field_at(key.offset).is_some_and(|field| field.changes_play()))?;
    Some(field_at(offset)?.refusal(offset))
}

/// Says whether each game in an object has its own copy of every field of the object that changes the play.
#[cold]
pub fn is_play_in_each_game(object: &[u8]) -> bool {
    let Ok(Value::Object(fields)) = serde_json::from_str(&decode(object)) else { return false };
    let bears_on_play = |name: &&String| {
        matches!(Field::named(name.as_bytes()), Field::Start | Field::Variant | Field::Rules)
    };
    let mut names = fields.keys().filter(bears_on_play);
    names.all(|name| fields.values().all(|value| is_in_each_game(name, value)))
}

fn is_in_each_game(name: &str, value: &Value) -> bool {
    match value {
        Value::Object(fields) if fields.keys().any(|key| keys::names_moves(key.as_bytes())) => {
            fields.get(name).is_some_and(|own| !own.is_null())
        }
        Value::Object(fields) => fields.values().all(|inner| is_in_each_game(name, inner)),
        Value::Array(items) => items.iter().all(|item| is_in_each_game(name, item)),
        _ => true,
    }
}

/// Returns the warning for a text that is passed over, if it opens with a key.
pub fn dropped_field(skipped: &[u8]) -> Option<Fault> {
    let field = WrapperField::opening(skipped);
    let key = match &field {
        Some(field) => field.key.name,
        // The key of a value that is entered is framed with only its colon.
        None => skipped.strip_suffix(b":")?.trim_ascii_end().strip_prefix(b"\"")?.strip_suffix(b"\"")?,
    };
    let message =
        format!("{} stands outside the games, and they do not inherit it, so it is dropped", quoted(key));
    Some(Code::DroppedField.because(message).at(Span::of(key, skipped)))
}

/// Says whether a value holds nothing that could be lost.
pub fn is_empty(value: &[u8]) -> bool {
    match value {
        b"null" => true,
        [b'"' | b'[' | b'{', inside @ .., _] => inside.trim_ascii().is_empty(),
        _ => false,
    }
}

fn is_unusual_start(text: &str) -> bool {
    let games = GameKind::STANDARD;
    let may_be_position = games.iter().any(|&game| is_position(game, text.as_bytes()));
    may_be_position && !games.iter().any(|&game| with_game!(game, G => is_usual_start::<G>(game, text)))
}

fn is_usual_start<G: Notate>(game: GameKind, text: &str) -> bool {
    G::setup(game, Some(text), None).is_ok_and(|setup| G::unusual_start(&setup.position).is_none())
}

fn is_unusual_variant(name: &str) -> bool {
    let is_usual =
        ["", "standard", "normal", "fromPosition"].iter().any(|usual| usual.eq_ignore_ascii_case(name));
    is_chess_variant(name.as_bytes()) || (!is_usual && GameKind::from_name(name).is_none())
}
