//! From a replayed record to its tree, and back.

use super::moves::{NodeId, Tree};
use super::note::Note;
use crate::games::{AnyMove, AnyPosition, Game, Line};
use crate::model::{Mapping, ParsedRecord, Token, TokenKind, View};
use crate::replay::{Annotation, Comment, Item, RecordMut, Replay};

impl Tree {
    pub fn of<G: Game>(view: View, replay: &Replay<G>) -> Tree {
        let mut builder = Builder::new(AnyPosition::new::<G>(replay.line.start));
        let mut annotations = replay.annotations.iter().peekable();
        for ply in 0..=replay.line.moves.len() {
            while let Some(&(_, annotation)) = annotations.next_if(|(after, _)| *after == ply) {
                builder.take::<G>(view, annotation);
            }
            if let Some(&played) = replay.line.moves.get(ply) {
                builder.play(AnyMove::new::<G>(played));
            }
        }
        builder.tree
    }

    /// Returns the main line in its game's own type, which `G` must be.
    pub fn line<G: Game>(&self) -> Line<G> {
        let mut line = Line::<G>::new(*self.start().typed::<G>());
        for played in self.main_line().iter().filter_map(|&node| self.played(node)) {
            line.push(played.typed::<G>());
        }
        line
    }

    /// Replaces the moves and the annotations of a valid record of the same game with this tree's.
    pub fn store_in<G: Game>(&self, record: &mut RecordMut<G>) {
        let mut annotations = Vec::new();
        for (ply, &node) in self.main_line().iter().enumerate() {
            let mut flattener = Flattener::<G> { tree: self, parsed: record.parsed, items: Vec::new() };
            flattener.add_notes(self.notes(node));
            annotations.extend(flattener.items.into_iter().map(|item| (ply, item)));
        }
        record.set_line(self.line());
        record.set_annotations(annotations);
    }
}

/// Grows a tree from a record's items, in the order of the text.
struct Builder {
    tree: Tree,
    /// The last move of the current line.
    last: NodeId,
    /// The move that each open variation replaces, the innermost last.
    replaced: Vec<NodeId>,
    /// The notes of a variation that has opened and has no move yet.
    introduction: Option<Vec<Note>>,
    /// Whether the last item was a token that could not be played.
    follows_unplayed: bool,
}

impl Builder {
    fn new(start: AnyPosition) -> Builder {
        Builder {
            tree: Tree::new(start),
            last: NodeId::START,
            replaced: Vec::new(),
            introduction: None,
            follows_unplayed: false,
        }
    }

    fn take<G: Game>(&mut self, view: View, annotation: Annotation<G::Move>) {
        match annotation {
            Item::Move(played) => self.play(AnyMove::new::<G>(played)),
            Item::Pass(_) => {}
            Item::Comment(comment @ Comment::Text(_)) => {
                self.notes().push(Note::Comment(comment.text(view).into_owned()));
            }
            Item::Comment(comment @ Comment::Unplayed(_)) => self.add_unplayed(&comment.text(view)),
            Item::Glyph(glyph) => self.notes().push(Note::Glyph(glyph)),
            Item::Open => {
                self.replaced.push(self.last);
                self.introduction = Some(Vec::new());
            }
            Item::Close => {
                self.last = self.replaced.pop().unwrap_or(self.last);
                self.introduction = None;
            }
        }
        self.follows_unplayed = matches!(annotation, Item::Comment(Comment::Unplayed(_)));
    }

    fn play(&mut self, played: AnyMove) {
        self.last = match self.introduction.take() {
            Some(introduction) => self.tree.begin_variation(self.last, introduction, played),
            None => self.tree.extend(self.last, played),
        };
        self.follows_unplayed = false;
    }

    /// Adds a token that could not be played. A run of them makes one note.
    fn add_unplayed(&mut self, token: &str) {
        let continues_run = self.follows_unplayed;
        let notes = self.notes();
        match notes.last_mut() {
            Some(Note::Unplayed(text)) if continues_run => text.extend([" ", token]),
            _ => notes.push(Note::Unplayed(token.to_owned())),
        }
    }

    /// Returns the list that the next note belongs in.
    fn notes(&mut self) -> &mut Vec<Note> {
        match &mut self.introduction {
            Some(introduction) => introduction,
            None => self.tree.notes_mut(self.last),
        }
    }
}

/// Lays out notes as the flat items of a replay. Their text goes into `parsed`.
struct Flattener<'a, G: Game> {
    tree: &'a Tree,
    parsed: &'a mut ParsedRecord,
    items: Vec<Annotation<G::Move>>,
}

impl<G: Game> Flattener<'_, G> {
    fn add_notes(&mut self, notes: &[Note]) {
        for note in notes {
            match note {
                Note::Comment(text) => self.items.push(Item::Comment(Comment::Text(self.parsed.store(text)))),
                Note::Unplayed(text) => {
                    let text = self.parsed.store(text);
                    let token = Token { kind: TokenKind::Comment, text, at: 0, mapping: Mapping::Whole(0) };
                    self.items.push(Item::Comment(Comment::Unplayed(token)));
                }
                Note::Glyph(glyph) => self.items.push(Item::Glyph(*glyph)),
                Note::Variation(variation) => {
                    self.items.push(Item::Open);
                    self.add_notes(self.tree.introduction(variation.first));
                    self.add_line(variation.first);
                    self.items.push(Item::Close);
                }
            }
        }
    }

    fn add_line(&mut self, first: NodeId) {
        let tree = self.tree;
        for node in tree.line_from(first) {
            if let Some(played) = tree.played(node) {
                self.items.push(Item::Move(played.typed::<G>()));
            }
            self.add_notes(tree.notes(node));
        }
    }
}
