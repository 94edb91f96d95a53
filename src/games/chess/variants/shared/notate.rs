//! A variant's notation: that of chess, with its own state in the FEN.

use super::game::ChessVariant;
use super::position::VariantPosition;
use crate::games::chess::legal::CHECKMATE;
use crate::games::chess::moves::Move;
use crate::games::chess::playable::{Check, Playable};
use crate::games::chess::position::Variant;
use crate::games::chess::read::read;
use crate::games::chess::uci::write_position_command;
use crate::games::chess::variants::rules_of;
use crate::games::chess::{Chess, fen, write};
use crate::games::notate::StartText;
use crate::games::repairable::Repairable;
use crate::games::{
    GameKind, Language, Layout, Line, Marks, Notate, Rules, Setup, Shortcuts, Spelling, Step,
};
use crate::model::{Code, Fault};
use crate::text::folded;

fn read_fen(game: GameKind, text: &str) -> Result<Setup<VariantPosition>, String> {
    let rules = rules_of(game);
    // One field more than any variant has is enough to refuse a FEN.
    let mut fields = Vec::from_iter(text.split_whitespace().take(9).map(str::to_owned));
    let state = rules.take_state(&mut fields)?;
    // Some programs write castling rights for every variant.
    if let Some(rights) = fields.get_mut(2)
        && !rules.has_castling()
        && rights == "KQkq"
    {
        *rights = "-".to_owned();
    }
    let Setup { position: mut board, warning } =
        fen::read_if(&fields.join(" "), Variant::Chess960, |board| {
            rules.check_pieces(board)?;
            fen::check_waiting_side(board, |board| rules.checker(board).is_some())
        })?;
    if !rules.has_castling() {
        board.castling = 0;
    }
    board.variant = if fen::has_standard_rights(&board) { Variant::Standard } else { Variant::Chess960 };
    Ok(Setup { position: VariantPosition { board, state, game }, warning })
}

impl Notate for ChessVariant {
    const SEPARATOR: &'static str = Chess::SEPARATOR;
    const HAS_LOOSE_GLYPHS: bool = Chess::HAS_LOOSE_GLYPHS;
    const LANGUAGES: &'static [Language] = Chess::LANGUAGES;

    fn translate(text: &[u8], language: &Language) -> Option<Vec<u8>> {
        Chess::translate(text, language)
    }

    /// The variant's name has chosen the game already.
    fn setup(
        game: GameKind,
        position: Option<&str>,
        _: Option<&str>,
    ) -> Result<Setup<Self::Position>, Fault> {
        match position {
            Some(text) => read_fen(game, &folded(text)).map_err(|why| Code::BadPosition.because(why)),
            None => Ok(Setup { position: Self::initial(game), warning: None }),
        }
    }

    fn read_start(text: &[u8]) -> Option<StartText<'_>> {
        Chess::read_start(text)
    }

    fn is_position(text: &[u8]) -> bool {
        Chess::is_position(text)
    }

    fn step(position: &mut Self::Position, text: &[u8]) -> Option<(Step<Move>, usize)> {
        let played = position.resolve(text)?;
        Self::play(position, played);
        Some((Step::Move(played), text.len()))
    }

    fn move_len(text: &[u8]) -> usize {
        text.len()
    }

    fn explain(position: &Self::Position, written: &[u8]) -> Option<Fault> {
        position.explain(written)
    }

    fn guess(position: &Self::Position, written: &[u8]) -> Option<Move> {
        position.guess(written)
    }

    fn marks(before: &Self::Position, played: Move, written: &[u8]) -> Marks {
        // Programs differ in how they mark a win that is not a checkmate.
        let check = match before.check_given(played) {
            Some(Check::Mate) if Self::ending(&before.after(played)) != CHECKMATE => {
                read(written).and_then(|found| found.check)
            }
            due => due,
        };
        write::marks(before.board.taken_by(played) != 0, check, written)
    }

    fn move_number(position: &Self::Position) -> Option<u32> {
        Chess::move_number(&position.board)
    }

    fn likeness(word: &[u8]) -> u32 {
        Chess::likeness(word)
    }

    #[inline(never)]
    fn write_move(before: &Self::Position, played: Move, how: Spelling, out: &mut Vec<u8>) {
        write::write(before, played, how.notation, out);
    }

    fn write_position(position: &Self::Position, out: &mut Vec<u8>) {
        position.rules().write_fields(position, out);
        fen::write_counters(&position.board, out);
    }

    fn variant(position: &Self::Position) -> Option<&'static str> {
        Some(position.game.title())
    }

    fn is_shuffled(start: &Self::Position) -> bool {
        Chess::is_shuffled(&start.board)
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        write_position_command(Self::unusual_start(&line.start), &line.moves, out);
    }
}

impl Shortcuts for ChessVariant {
    fn write_next(position: &mut Self::Position, played: Move, how: Spelling, out: &mut Vec<u8>) {
        Self::write_move(position, played, how, out);
        Self::play(position, played);
    }
}

impl Repairable for ChessVariant {
    fn respellings(position: &Self::Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        write::respell(position, &position.legal_moves(), model, offer);
    }
}
