//! The stages that every record passes through, each on its own: `cargo bench --bench hot_paths`.
//!
//! These stages are private to the library, so its modules are compiled into this program.

// Only a little of each module is measured, and the modules' tests are not run here.
#![allow(unused)]

#[path = "../src/diagnostic/mod.rs"]
mod diagnostic;
#[path = "../src/export/mod.rs"]
mod export;
#[path = "../src/formats/mod.rs"]
mod formats;
#[path = "../src/games/mod.rs"]
mod games;
#[path = "../src/input/mod.rs"]
mod input;
#[path = "../src/judge/mod.rs"]
mod judge;
#[path = "../src/limits.rs"]
mod limits;
#[path = "../src/record/mod.rs"]
mod record;
#[path = "../src/replay/mod.rs"]
mod replay;
#[path = "../src/seeded.rs"]
mod seeded;
#[path = "../src/text/mod.rs"]
mod text;

use std::io::Cursor;
use std::ops::ControlFlow;
use std::process::Command;

use divan::Bencher;
use divan::counter::{BytesCount, ItemsCount};

use export::{Buffers, Target};
use games::{Game, GameKind, Line, TestDice, with_game};
use input::{CHUNK_BYTES, Chunk, Input, Overrides, Piece, Unit, Units};
use judge::{Judge, Judged, Visitor};
use record::{Detail, Reading, Record};

/// A game, and the format that its sample is in.
const SAMPLES: [&str; 7] = [
    "othello compact",
    "othello wthor",
    "othello lines",
    "chess pgn",
    "chess compact",
    "chess jsonl",
    "2048 compact",
];

fn main() {
    divan::main();
}

fn sample(name: &str) -> Vec<u8> {
    let (game, format) = name.split_once(' ').unwrap();
    let arguments = ["generate", "--game", game, "--to", format, "-n", "4000", "--seed", "1"];
    Command::new(env!("CARGO_BIN_EXE_kifu")).args(arguments).output().unwrap().stdout
}

fn chunks(bytes: Vec<u8>) -> Vec<Chunk> {
    let input = Input::Stream("sample".into(), Box::new(Cursor::new(bytes)));
    let chunk = |unit| if let Unit::Piece(Piece::Chunk(chunk)) = unit { Some(chunk) } else { None };
    Units::new(vec![input], Overrides::default(), CHUNK_BYTES).filter_map(chunk).collect()
}

/// Counts the legal moves, and writes each record if it has a target.
#[derive(Default)]
struct Sink {
    moves: usize,
    target: Option<Target>,
    buffers: Buffers,
    out: Vec<u8>,
}

impl Visitor for Sink {
    fn record<G: Game>(&mut self, judged: &Judged<G>) -> ControlFlow<()> {
        assert!(judged.played.is_valid());
        self.moves += judged.played.line.moves.len();
        if let Some(target) = &self.target {
            self.out.clear();
            target.write(judged.view, judged.played, &mut self.buffers, &mut self.out).unwrap();
        }
        ControlFlow::Continue(())
    }
}

/// An item is a move.
fn bench_judging(bencher: Bencher, name: &str, detail: Detail, target: Option<Target>) {
    let (chunks, mut judge) = (chunks(sample(name)), Judge::new(Reading::of(detail)));
    let mut sink = Sink { target, ..Sink::default() };
    let mut run = || {
        chunks.iter().for_each(|chunk| _ = judge.judge(chunk, &mut sink));
        std::mem::take(&mut sink.moves)
    };
    bencher.counter(ItemsCount::new(run())).bench_local(run);
}

/// What the reading thread does.
#[divan::bench(args = SAMPLES)]
fn frame(bencher: Bencher, name: &str) {
    let bytes = sample(name);
    bencher.counter(BytesCount::of_slice(&bytes)).with_inputs(|| bytes.clone()).bench_local_values(chunks);
}

#[divan::bench(args = SAMPLES)]
fn parse(bencher: Bencher, name: &str) {
    let (bytes, mut record) = (sample(name), Record::default());
    let (counter, chunks) = (BytesCount::of_slice(&bytes), chunks(bytes));
    let mut reader = chunks[0].source.reader.fork();
    bencher.counter(counter).bench_local(|| {
        for chunk in &chunks {
            let mut rest = &chunk.bytes[..];
            for frame in &chunk.frames {
                let text = rest.split_off(..frame.len).unwrap();
                if frame.kind.is_numbered() {
                    record.clear();
                    reader.parse(text, Reading::of(Detail::Moves), divan::black_box(&mut record));
                }
            }
        }
    });
}

/// What a worker does in `validate`.
#[divan::bench(args = SAMPLES)]
fn parse_and_replay(bencher: Bencher, name: &str) {
    bench_judging(bencher, name, Detail::Moves, None);
}

/// What a worker does in `convert`, from chess PGN.
#[divan::bench(args = ["compact", "pgn", "csv", "jsonl"])]
fn parse_replay_and_write(bencher: Bencher, format: &str) {
    bench_judging(bencher, "chess pgn", Detail::Full, formats::named(format).and_then(Target::new));
}

/// What a worker does in `generate`. An item is a record.
#[divan::bench(args = GameKind::ALL)]
fn play_out(bencher: Bencher, game: GameKind) {
    with_game!(game, G => {
        let mut lines = std::array::from_fn(|_| Line::<G>::new(G::initial()));
        let mut dice = std::array::from_fn(|lane| TestDice(lane as u64));
        bencher.counter(ItemsCount::new(lines.len())).bench_local(|| G::play_out_batch(&mut lines, Default::default(), &mut dice));
    });
}
