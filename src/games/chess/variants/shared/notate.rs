//! A variant's notation: that of chess, with its own state in the FEN.

use super::game::ChessVariant;
use super::position::VariantPosition;
use crate::games::chess::endings::CHECKMATE;
use crate::games::chess::marks::DueMarks;
use crate::games::chess::moves::Move;
use crate::games::chess::playable::{Check, Playable};
use crate::games::chess::position::CastlingStyle;
use crate::games::chess::read::read;
use crate::games::chess::uci::write_position_command;
use crate::games::chess::variants::list::rules_of;
use crate::games::chess::{Chess, fen, respelling, write};
use crate::games::notate::StartText;
use crate::games::repairable::Repairable;
use crate::games::{
    GameKind, Language, Layout, Line, Marks, Notate, Played, Rules, Setup, Shortcuts, Spelling,
};
use crate::model::{Code, Fault};
use crate::text::folded;

/// One field more than any variant has is enough to refuse a FEN.
const MOST_FIELDS_READ: usize = 9;

fn read_fen(game: GameKind, text: &str) -> Result<Setup<VariantPosition>, String> {
    let rules = rules_of(game);
    let mut fields = Vec::from_iter(text.split_whitespace().take(MOST_FIELDS_READ).map(str::to_owned));
    let state = rules.take_state(&mut fields)?;
    // Some programs write castling rights for every variant.
    if let Some(rights) = fields.get_mut(2)
        && !rules.has_castling()
        && rights == "KQkq"
    {
        *rights = "-".to_owned();
    }
    let setup = fen::read_checked(&fields.join(" "), CastlingStyle::Chess960, &|board| {
        rules.check_pieces(board)?;
        fen::check_waiting_side(board, |waiting| rules.checker(waiting))
    })?;
    let mut board = setup.position;
    if !rules.has_castling() {
        board.castling = 0;
    }
    board.castling_style =
        if fen::has_standard_rights(&board) { CastlingStyle::Standard } else { CastlingStyle::Chess960 };
    Ok(Setup { position: VariantPosition { board, state, game }, warning: setup.warning })
}

impl Notate for ChessVariant {
    const SEPARATOR: &'static str = Chess::SEPARATOR;
    const HAS_LOOSE_GLYPHS: bool = Chess::HAS_LOOSE_GLYPHS;
    const LANGUAGES: &'static [Language] = Chess::LANGUAGES;

    fn translate(text: &[u8], language: &Language) -> Option<Vec<u8>> {
        Chess::translate(text, language)
    }

    /// The variant's name is not read again, because it has chosen `game` already.
    fn setup(
        game: GameKind,
        position: Option<&str>,
        _: Option<&str>,
    ) -> Result<Setup<VariantPosition>, Fault> {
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

    fn step(position: &mut VariantPosition, text: &[u8]) -> Option<(Played<Move>, usize)> {
        let played = position.resolve(text)?;
        Self::play(position, played);
        Some((Played::Move(played), text.len()))
    }

    fn move_len(text: &[u8]) -> usize {
        text.len()
    }

    fn explain(position: &VariantPosition, written: &[u8]) -> Option<Fault> {
        position.explain(written)
    }

    fn guess(position: &VariantPosition, written: &[u8]) -> Option<Move> {
        position.guess(written)
    }

    fn marks(before: &VariantPosition, played: Move, written: &[u8]) -> Marks {
        let mut check = before.check_given(played);
        // Programs differ in how they mark a win that is not a checkmate, so any mark will do for one.
        if check == Some(Check::Mate) && Self::ending(&before.after(played)) != CHECKMATE {
            check = read(written).and_then(|found| found.check);
        }
        let due = DueMarks { takes: before.board.taken_by(played) != 0, check };
        due.compare(written)
    }

    fn move_number(position: &VariantPosition) -> Option<u32> {
        Chess::move_number(&position.board)
    }

    fn likeness(word: &[u8]) -> u32 {
        Chess::likeness(word)
    }

    #[inline(never)]
    fn write_move(before: &VariantPosition, played: Move, how: Spelling, out: &mut Vec<u8>) {
        write::write(before, played, how.notation, out);
    }

    fn write_position(position: &VariantPosition, out: &mut Vec<u8>) {
        position.rules().write_fields(position, out);
        fen::write_counters(&position.board, out);
    }

    fn variant(position: &VariantPosition) -> Option<&'static str> {
        Some(position.game.title())
    }

    fn is_shuffled(start: &VariantPosition) -> bool {
        Chess::is_shuffled(&start.board)
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        write_position_command(Self::unusual_start(&line.start), &line.moves, out);
    }
}

impl Shortcuts for ChessVariant {
    fn write_before_last(position: &mut VariantPosition, played: Move, how: Spelling, out: &mut Vec<u8>) {
        Self::write_move(position, played, how, out);
        Self::play(position, played);
    }
}

impl Repairable for ChessVariant {
    fn respellings(position: &VariantPosition, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        respelling::respell(position, &position.legal_moves(), model, offer);
    }
}
