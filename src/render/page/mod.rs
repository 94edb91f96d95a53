//! Records as one web page. Every position in it was computed here: the page has no rules.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::series::{Series, clock_text, eval_text};
use super::shown::ShownRecord;
use super::svg::{self, Look, escape};
use crate::facts::prose;
use crate::formats;
use crate::games::with_game;
use crate::model::Side;
use crate::read::OwnedRecord;
use crate::write::{EncodeState, Target};

/// The most moves of a page, with those of variations. Each record counts as one more.
const MOVES: usize = 200_000;

/// The most bytes of its records' own text.
const TEXT_BYTES: usize = 32 << 20;

/// The start or a move.
struct Step {
    previous: usize,
    replaces: Option<usize>,
    /// Whether it is the first move of a variation.
    opens: bool,
    pass: bool,
    side: Option<&'static str>,
    number: String,
    text: String,
    /// Each cell that differs from the step before, and its drawing.
    cells: Vec<(usize, usize)>,
    /// These two are indexes into the page's texts, as the drawings are.
    hands: usize,
    state: usize,
    comment: String,
    clock: Option<String>,
    eval: Option<String>,
}

/// There are many, so each is a list, and the page's script names its parts.
impl Serialize for Step {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Step {
            previous,
            replaces,
            opens,
            pass,
            side,
            number,
            text,
            cells,
            hands,
            state,
            comment,
            clock,
            eval,
        } = self;
        (previous, replaces, opens, pass, side, number, text, cells, hands, state, comment, clock, eval)
            .serialize(serializer)
    }
}

#[derive(Serialize)]
struct Player {
    side: Option<&'static str>,
    name: String,
    rating: String,
}

#[derive(Serialize)]
struct Record {
    title: String,
    about: String,
    players: Vec<Player>,
    /// The empty board.
    board: usize,
    steps: Vec<Step>,
    graph: Option<Series>,
    fault: Option<String>,
}

#[derive(Default)]
pub struct Page {
    look: Look,
    /// Each text that steps share, with its index.
    texts: HashMap<String, usize>,
    /// They are drawn at the end, so that a page with too many is refused quickly.
    records: Vec<OwnedRecord>,
    /// The records as they can be saved, by extension.
    downloads: BTreeMap<&'static str, String>,
    moves: usize,
    text_bytes: usize,
}

impl Page {
    pub fn new(look: Look) -> Page {
        Page { look, ..Page::default() }
    }

    fn shared(&mut self, text: String) -> usize {
        let next = self.texts.len();
        *self.texts.entry(text).or_insert(next)
    }

    /// The error says which limit the page would pass.
    pub fn add(&mut self, record: &OwnedRecord) -> Result<(), String> {
        self.moves += ShownRecord::of(record).steps();
        self.text_bytes += record.place().text.len();
        if self.moves > MOVES || self.text_bytes > TEXT_BYTES {
            return Err(format!(
                "a page holds up to {MOVES} moves and {} MiB of records, and this has more",
                TEXT_BYTES >> 20
            ));
        }
        self.records.push(record.clone());
        Ok(())
    }

    fn draw(&mut self, record: &OwnedRecord) -> Record {
        let tree = ShownRecord::of(record);
        if tree.fault().is_none() {
            self.add_download(record);
        }
        let (heading, start) = (tree.heading(), tree.scene(0).board);
        let title = if heading.players.is_empty() {
            format!("A game of {}", tree.game().title())
        } else {
            heading.players.clone()
        };
        let about = [&*heading.occasion, heading.opening.unwrap_or_default(), &heading.result];
        let players = heading.participants.iter().map(|who| Player {
            side: who.side.map(Side::title),
            name: who.name.clone(),
            rating: who.rating.clone(),
        });
        Record {
            title,
            about: Vec::from_iter(about.into_iter().filter(|part| !part.is_empty())).join(" · "),
            players: players.collect(),
            board: self.shared(svg::picture(
                &start,
                &vec![String::new(); start.cells.len()],
                &[],
                self.look.inks,
            )),
            steps: (0..tree.steps()).map(|step| self.step(&tree, step)).collect(),
            graph: Series::of_evaluations(&tree, &Vec::from_iter(0..tree.main_line().len())),
            fault: tree.fault().map(|fault| fault.message().to_owned()),
        }
    }

    /// As PGN, or where that cannot hold the game as JSON Lines.
    fn add_download(&mut self, record: &OwnedRecord) {
        let written = ["pgn", "jsonl"].into_iter().find_map(|name| {
            let (target, mut state, mut text) = (Target::new(formats::named(name)?)?, EncodeState::default(), Vec::new());
            with_game!(record.game(), G => target.write(record.view(), record.as_game::<G>().replay, &mut state, &mut text)).ok()?;
            Some((name, text))
        });
        if let Some((name, text)) = written {
            *self.downloads.entry(name).or_default() += &String::from_utf8_lossy(&text);
        }
    }

    fn step(&mut self, tree: &ShownRecord, step: usize) -> Step {
        let (node, scene, inks) = (tree.node(step), tree.scene(step), self.look.inks);
        let before = (step > 0).then(|| tree.scene(node.previous).board);
        let cells = scene.board.cells.iter().enumerate();
        let changed =
            cells.filter(|&(at, cell)| before.as_ref().is_none_or(|before| before.cells[at] != *cell));
        Step {
            previous: node.previous,
            replaces: node.replaces,
            opens: step > 0 && tree.node(node.previous).next != Some(step),
            pass: node.follows_pass,
            side: node.side.map(Side::title),
            number: node
                .numbering
                .before(node.ply, "")
                .map_or_else(|| node.ply.to_string(), |number| number.trim_end().to_owned()),
            cells: changed
                .map(|(at, &cell)| (at, self.shared(inks.cell(cell, scene.board.surface))))
                .collect(),
            hands: self.shared(inks.hands(&scene.board)),
            state: self.shared(scene.summary()),
            comment: prose(&node.comment),
            clock: node.readings.clock.map(clock_text),
            eval: node.readings.eval.map(eval_text),
            text: node.text,
        }
    }

    /// The page, which opens after `plies` moves.
    pub fn finish(mut self, plies: usize) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Data {
            texts: Vec<String>,
            records: Vec<Record>,
            downloads: BTreeMap<&'static str, String>,
            plies: usize,
            flipped: bool,
        }
        let records =
            Vec::from_iter(std::mem::take(&mut self.records).into_iter().map(|record| self.draw(&record)));
        let Page { look, texts, downloads, .. } = self;
        let title = match &records[..] {
            [only] => escape(&only.title),
            all => format!("{} games", all.len()),
        };
        let texts =
            BTreeMap::from_iter(texts.into_iter().map(|(text, index)| (index, text))).into_values().collect();
        let data =
            serde_json::to_string(&Data { texts, records, downloads, plies, flipped: look.is_flipped })?;
        // With no `<` in it, nothing in a record can end the script that holds it.
        let data = data.replace('<', "\\u003c").replace('=', "\\u003d");
        let parts = include_str!("page.html").split("@@").map(|part| match part {
            "title" => &title,
            "style" => include_str!("page.css"),
            "data" => &data,
            "script" => include_str!("page.js"),
            literal => literal,
        });
        Ok(parts.collect())
    }
}
