//! Reading and writing through the library: `cargo bench --bench hot_paths`.

use std::io::{Cursor, sink};
use std::process::Command;

use divan::Bencher;
use divan::counter::{BytesCount, ItemsCount};
use kifu::{Format, Record, Writer};

/// A game, and the format that its sample is in.
const SAMPLES: [&str; 6] =
    ["othello compact", "othello wthor", "othello lines", "chess pgn", "chess jsonl", "2048 compact"];

fn main() {
    divan::main();
}

fn sample(name: &str) -> Vec<u8> {
    let (game, format) = name.split_once(' ').unwrap();
    let arguments = ["generate", "--game", game, "--to", format, "-n", "4000", "--seed", "1"];
    Command::new(env!("CARGO_BIN_EXE_kifu")).args(arguments).output().unwrap().stdout
}

#[divan::bench(args = SAMPLES)]
fn read(bencher: Bencher, name: &str) {
    let bytes = sample(name);
    let bencher = bencher.counter(BytesCount::of_slice(&bytes)).with_inputs(|| Cursor::new(bytes.clone()));
    bencher.bench_local_values(|input| kifu::read(input).count());
}

/// An item is a record.
#[divan::bench(args = SAMPLES)]
fn write(bencher: Bencher, name: &str) {
    let records: Vec<Record> = kifu::read(Cursor::new(sample(name))).map(Result::unwrap).collect();
    let format: Format = records[0].format();
    bencher.counter(ItemsCount::new(records.len())).bench_local(|| {
        let mut writer = Writer::new(sink(), format).unwrap();
        records.iter().for_each(|record| writer.write(record).unwrap());
        writer.finish().unwrap()
    });
}

/// The same, with every core.
#[divan::bench(args = SAMPLES)]
fn read_in_parallel(bencher: Bencher, name: &str) {
    let (bytes, threads) = (sample(name), std::thread::available_parallelism().unwrap());
    let bencher = bencher.counter(BytesCount::of_slice(&bytes)).with_inputs(|| Cursor::new(bytes.clone()));
    bencher.bench_local_values(|input| {
        kifu::read(input)
            .par_map(threads, &kifu::Selection::new(), drop, |_| std::ops::ControlFlow::Continue(()))
    });
}
