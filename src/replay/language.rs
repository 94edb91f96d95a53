//! Records whose moves are in another language.

use super::record::Replay;
use crate::games::{Game, GameKind, Language};
use crate::model::{Code, ParsedRecord, TokenKind, View};

/// Respells the moves of a record, and says whether each could be of that language.
pub fn translate<G: Game>(record: &mut ParsedRecord, source: &[u8], language: &Language) -> bool {
    let mut is_whole = true;
    for index in 0..record.tokens.len() {
        let token = record.tokens[index];
        let text = record.view(source).bytes(token.text);
        match (token.kind == TokenKind::Moves).then(|| G::translate(text, language)) {
            Some(Some(english)) if english != text => record.tokens[index].text = record.store(english),
            Some(None) => is_whole = false,
            _ => {}
        }
    }
    is_whole
}

/// The record translated, with a warning, if the languages in which it is legal all make it the same game.
#[cold]
pub fn guess_language<G: Game>(game: GameKind, view: View) -> Option<ParsedRecord> {
    let mut found: Option<(ParsedRecord, Vec<G::Move>)> = None;
    for language in G::LANGUAGES.iter().skip(1) {
        if !view.words().all(|word| G::translate(word, language).is_some()) {
            continue;
        }
        let mut record = view.parsed.clone();
        translate::<G>(&mut record, view.source, language);
        let replay = Replay::<G>::run(game, record.view(view.source));
        let first = view.parsed.tokens.iter().zip(&record.tokens).find(|(old, new)| old.text != new.text);
        match (&found, first.filter(|_| replay.is_valid()).map(|(token, _)| view.span(token))) {
            (Some((_, moves)), Some(_)) if *moves != replay.line.moves => return None,
            (None, Some(span)) => {
                let message = format!(
                    "the piece letters are read as {}; --language {} confirms it",
                    language.name, language.codes[0]
                );
                record.fault(Code::GuessedLanguage, message, span);
                found = Some((record, replay.line.moves));
            }
            _ => {}
        }
    }
    found.map(|(record, _)| record)
}
