//! Records whose moves are in another language.

use super::record::Replay;
use crate::games::{Game, GameKind, Language};
use crate::model::{Code, ParsedRecord, Span, TokenKind, View};

/// Respells in English each move of a record that can be of `language`.
pub fn translate<G: Game>(record: &mut ParsedRecord, source: &[u8], language: &Language) {
    for index in 0..record.tokens.len() {
        let token = record.tokens[index];
        if token.kind != TokenKind::Moves {
            continue;
        }
        let written = record.view(source).bytes(token.text);
        if let Some(english) = G::translate(written, language)
            && english != written
        {
            record.tokens[index].text = record.store(english);
        }
    }
}

/// Returns a record translated, with a warning, if the languages in which it is legal all make it the same game.
#[cold]
pub fn guess_language<G: Game>(game: GameKind, view: View) -> Option<ParsedRecord> {
    // The first language is kifu's own, in which the record has failed already.
    let other_languages = G::LANGUAGES.iter().skip(1);
    let mut translations = other_languages.filter_map(|language| Translation::<G>::of(game, view, language));
    let first = translations.next()?;
    if translations.any(|other| other.moves != first.moves) {
        return None;
    }
    let Translation { language, mut record, first_change, .. } = first;
    let message = format!(
        "the piece letters are read as {}; --language {} confirms it",
        language.name, language.codes[0]
    );
    record.fault(Code::GuessedLanguage, message, first_change);
    Some(record)
}

/// A record that is valid when it is read in another language.
struct Translation<G: Game> {
    language: &'static Language,
    record: ParsedRecord,
    moves: Vec<G::Move>,
    /// The first move that had to be respelt.
    first_change: Span,
}

impl<G: Game> Translation<G> {
    fn of(game: GameKind, view: View, language: &'static Language) -> Option<Translation<G>> {
        if view.words().any(|word| G::translate(word, language).is_none()) {
            return None;
        }
        let mut record = view.parsed.clone();
        translate::<G>(&mut record, view.source, language);
        let first_change = first_change(view, &record)?;
        let replay = Replay::<G>::run(game, record.view(view.source));
        if !replay.is_valid() {
            return None;
        }
        Some(Translation { language, record, moves: replay.line.moves, first_change })
    }
}

fn first_change(original: View, translated: &ParsedRecord) -> Option<Span> {
    let mut pairs = original.parsed.tokens.iter().zip(&translated.tokens);
    let (changed, _) = pairs.find(|(old, new)| old.text != new.text)?;
    Some(original.span(changed))
}
