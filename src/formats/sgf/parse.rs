//! One SGF game into a record.

use super::glyphs::glyph;
use super::tree::Tree;
use super::vocabulary::{CAUSES, VOCABULARY};
use crate::formats::syntax::properties::{
    Part, Parts, check_closed, comment, common_date, take_tag, unescape,
};
use crate::games::othello::Square;
use crate::model::{
    Code, Fault, Mapping, ParseOptions, ParsedRecord, RecordedResult, Side, Span, Text, Token, TokenKind,
    Winner, tag,
};
use crate::text::{decode, quoted};

pub fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let mut game = GameParser {
        source,
        record,
        tree: Tree::default(),
        node: Node::default(),
        setup: None,
        has_moves: false,
        names_mover: false,
    };
    let read = game.read();
    game.end_node();
    let GameParser { tree, setup, .. } = game;
    if let Some((cells, span)) = setup {
        record.start = Some((record.store(cells), span));
    }
    match read {
        Err(fault) if fault.code == Code::Unsupported => return record.faults.push(fault),
        Err(fault) => record.faults.push(fault),
        Ok(()) => {}
    }
    tree.flatten(|token, record| square(record.view(source).bytes(token.text)).is_none(), record);
}

/// A node's move comes first among its tokens, wherever it was written.
#[derive(Default)]
struct Node {
    played: Option<Token>,
    is_disc: bool,
    annotations: Vec<Token>,
}

struct GameParser<'a> {
    source: &'a [u8],
    record: &'a mut ParsedRecord,
    tree: Tree,
    node: Node,
    /// The position string that `AB`, `AW`, `AE` and `PL` have made so far.
    setup: Option<([u8; 66], Span)>,
    has_moves: bool,
    /// Whether `PL` has said who moves first.
    names_mover: bool,
}

impl GameParser<'_> {
    fn read(&mut self) -> Result<(), Fault> {
        let mut parts = Parts::new(self.source);
        let mut follows_open = false;
        loop {
            let (part, span) = parts.next()?.ok_or_else(|| parts.cut_short())?;
            let syntax = |message: &str| Err(Code::Syntax.because(message).at(span));
            if std::mem::replace(&mut follows_open, matches!(part, Part::Open)) && !matches!(part, Part::Node)
            {
                return syntax("after ( comes a node, which opens with ;");
            }
            if !matches!(part, Part::Property(..)) {
                self.end_node();
            }
            match part {
                Part::Open => self.tree.open(span),
                _ if self.tree.depth() == 0 => return syntax("a game opens with (;"),
                Part::Close if self.tree.depth() == 1 => return Ok(()),
                Part::Close => self.tree.close(),
                _ if !self.tree.takes_nodes() => {
                    return syntax("only another variation can follow a variation");
                }
                Part::Node => {}
                Part::Property(name, value) => {
                    check_closed(value, span, self.record);
                    // Up to FF[3], a name may have lower-case letters, which do not count.
                    let capitals = name
                        .iter()
                        .any(u8::is_ascii_lowercase)
                        .then(|| Vec::from_iter(name.iter().copied().filter(u8::is_ascii_uppercase)));
                    if capitals.as_ref().is_some_and(Vec::is_empty) {
                        self.record.fault(
                            Code::OddTag,
                            "a property's name needs a capital, so this is no move",
                            span,
                        );
                    }
                    self.property(
                        capitals.as_deref().filter(|name| !name.is_empty()).unwrap_or(name),
                        value,
                        span,
                    )?;
                }
            }
        }
    }

    fn end_node(&mut self) {
        let node = &mut self.node;
        if node.played.is_some() || !node.annotations.is_empty() {
            self.tree.add(
                node.played.take().into_iter().chain(node.annotations.drain(..)),
                std::mem::take(&mut node.is_disc),
            );
        }
    }

    fn property(&mut self, name: &[u8], value: &[u8], span: Span) -> Result<(), Fault> {
        let unsupported =
            |what: String| Err(Code::Unsupported.because(format!("kifu has no rules for {what}")).at(span));
        let annotation =
            |kind, text| Token { kind, text, at: span.start() as u32, mapping: Mapping::Whole(0) };
        match name {
            b"B" => self.one_move(Side::Black, value, span),
            b"W" => self.one_move(Side::White, value, span),
            b"GM" if value.trim_ascii() != b"2" => {
                return unsupported(format!("SGF's game number {}", quoted(value)));
            }
            b"SZ" if !matches!(value.trim_ascii(), b"8" | b"8:8") => {
                return unsupported(format!("a board of size {}", quoted(value)));
            }
            b"AB" | b"AW" | b"AE" if self.has_moves => {
                return unsupported("discs that are set up in the middle of a game".to_owned());
            }
            b"AB" => self.set_up(b'X', value, span)?,
            b"AW" => self.set_up(b'O', value, span)?,
            b"AE" => self.set_up(b'-', value, span)?,
            b"PL" if !self.has_moves => {
                self.names_mover = true;
                if value.eq_ignore_ascii_case(b"w") {
                    self.board(span)[65] = b'O';
                }
            }
            b"GM" | b"SZ" | b"FF" | b"CA" | b"PL" => {}
            b"RE" if self.record.result == RecordedResult::Nothing => self.result(value, span),
            b"DT" => self.record.store_tag(tag::DATE, common_date(value), span),
            b"C" => self.node.annotations.push(comment(value, span, self.record)),
            _ => match glyph(name, value) {
                Some(glyph) => {
                    self.node.annotations.push(annotation(TokenKind::Glyph(glyph), Text::default()))
                }
                // Edax plays the first move in the root, so tags may stand beside a move.
                None if !self.has_moves || VOCABULARY.iter().any(|(own, _)| own.as_bytes() == name) => {
                    take_tag(VOCABULARY, name, value, span, self.record);
                }
                None => {
                    let text = unescape(value, span, self.record);
                    let text = [b"[%", name, b" ", self.record.view(self.source).bytes(text), b"]"].concat();
                    let text = self.record.store(text);
                    self.node.annotations.push(annotation(TokenKind::Comment, text));
                }
            },
        }
        Ok(())
    }

    fn one_move(&mut self, side: Side, value: &[u8], span: Span) {
        if self.node.played.is_some() {
            self.end_node();
        }
        if let Some((cells, _)) =
            self.setup.as_mut().filter(|_| !self.has_moves && !self.names_mover && side == Side::White)
        {
            cells[65] = b'O';
        }
        let found = square(value);
        let (text, mapping) = match (found, value) {
            (Some(square), [_, b'a'..=b'h']) => (self.record.store(square.ascii()), Mapping::Whole(2)),
            (_, b"" | b"tt") => (self.record.store("pass"), Mapping::Whole(value.len() as u8)),
            _ => (Text::source(span), Mapping::Same),
        };
        self.node.played =
            Some(Token { kind: TokenKind::MoveBy(side), text, at: span.start() as u32, mapping });
        (self.node.is_disc, self.has_moves) = (found.is_some(), true);
    }

    /// The board so far. Once any disc is set up, only those that are set up stand on it.
    fn board(&mut self, span: Span) -> &mut [u8; 66] {
        let mut usual = [b'-'; 66];
        (usual[27], usual[28], usual[35], usual[36], usual[64], usual[65]) =
            (b'o', b'x', b'x', b'o', b' ', b'X');
        &mut self.setup.get_or_insert((usual, span)).0
    }

    /// Takes a square, or the rectangle between two.
    fn set_up(&mut self, symbol: u8, value: &[u8], span: Span) -> Result<(), Fault> {
        let mut corners = value.splitn(2, |&byte| byte == b':').map(square);
        let first = corners.next().flatten();
        let corners = first.zip(corners.next().unwrap_or(first));
        let (from, to) = corners.ok_or_else(|| {
            Code::BadPosition.because(format!("{} is not a square", quoted(value))).at(span)
        })?;
        let board = self.board(span);
        board.iter_mut().filter(|cell| cell.is_ascii_lowercase()).for_each(|cell| *cell = b'-');
        for row in from.index() / 8..=to.index() / 8 {
            (from.index() % 8..=to.index() % 8).for_each(|column| board[8 * row + column] = symbol);
        }
        Ok(())
    }

    fn result(&mut self, value: &[u8], span: Span) {
        let text = decode(value);
        let (winner, how) = match text.trim().split_once('+') {
            Some(("B" | "b", how)) => (Winner::Black, how),
            Some(("W" | "w", how)) => (Winner::White, how),
            _ if matches!(text.trim(), "0" | "Draw" | "draw" | "Jigo") => {
                return self.record.set_result(RecordedResult::Winner(Winner::Draw), span);
            }
            _ if matches!(text.trim(), "" | "?" | "Void") => return,
            _ => {
                return self.record.fault(
                    Code::OddResult,
                    format!("{} is not a result", quoted(value)),
                    span,
                );
            }
        };
        let sign = if winner == Winner::Black { 1.0 } else { -1.0 };
        let lead = how.parse::<f64>().ok().filter(|lead| lead.is_finite());
        let count = lead.filter(|lead| lead.fract() == 0.0 && (0.0..=64.0).contains(lead));
        self.record.set_result(
            count.map_or(RecordedResult::Winner(winner), |count| {
                RecordedResult::Margin((sign * count) as i32)
            }),
            span,
        );
        let restated = match (how.chars().next(), lead) {
            (Some(first), None) => {
                match CAUSES.iter().find(|(.., letter)| letter.starts_with(first.to_ascii_uppercase())) {
                    Some(&(_, words, _)) => (tag::TERMINATION, words.to_owned()),
                    None => {
                        return self.record.fault(
                            Code::OddResult,
                            format!("{} is not a margin", quoted(how.as_bytes())),
                            span,
                        );
                    }
                }
            }
            (_, Some(lead)) if count.is_none() => (tag::MARGIN, format!("{:+}", sign * lead)),
            _ => return,
        };
        if self.record.view(self.source).tag(restated.0).is_none() {
            self.record.store_tag(restated.0, restated.1, span);
        }
    }
}

/// `f5`, or the two letters of Go, `fe`.
fn square(value: &[u8]) -> Option<Square> {
    match *value {
        [column, row @ b'a'..=b'h'] => Square::from_ascii(column, row - b'a' + b'1'),
        [column, row] => Square::from_ascii(column, row),
        _ => None,
    }
}
