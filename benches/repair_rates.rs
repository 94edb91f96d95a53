//! How often `kifu repair` restores a damaged record, and how often it makes it another game:
//! `cargo bench --bench repair_rates [-- FILE...]`.
//!
//! It damages generated games, or the first games of the given files, with seeded slips.

use std::collections::HashSet;
use std::io::Write;
use std::process::Command;
use std::time::Instant;

use kifu::{Game, Notation, Record, Records, Score, Status};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const KIFU: &str = env!("CARGO_BIN_EXE_kifu");
const RECORDS: usize = 4000;
/// Random chess runs to hundreds of moves, so it is cut to the length of a game between people.
const LONGEST: usize = 80;

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Moves,
    MovesAndScore,
}

struct Hand(Xoshiro256PlusPlus);

impl Hand {
    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// Changes a file, a rank or a piece's letter into another.
    fn miswrite(&mut self, word: &mut String) {
        let kind_of =
            |found: char| ["abcdefgh", "12345678", "KQRBN"].into_iter().find(|kind| kind.contains(found));
        let places: Vec<_> =
            word.char_indices().filter_map(|(at, found)| Some((at, found, kind_of(found)?))).collect();
        if let Some(&(at, old, kind)) = places.get(self.below(places.len().max(1))) {
            let new = self.below(kind.len() - 1);
            word.replace_range(at..=at, &kind.replace(old, "")[new..=new]);
        }
    }

    /// In chess, a wrong character or an illegible move. In Othello, those, a missing or a doubled move, or two
    /// moves swapped that are neighbours or one side's.
    fn slip(&mut self, game: Game, moves: &mut Vec<String>) {
        let at = self.below(moves.len() - 2);
        match if game == Game::Chess { [0, 0, 0, 3][self.below(4)] } else { self.below(6) } {
            3 => "??".clone_into(&mut moves[at]),
            4 => moves.swap(at, at + 2),
            0 => self.miswrite(&mut moves[at]),
            1 => drop(moves.remove(at)),
            2 => moves.insert(at, moves[at].clone()),
            _ => moves.swap(at, at + 1),
        }
    }
}

/// Runs a command of kifu's on these lines, and returns its standard output.
fn run(command: &[&str], game: Game, lines: &[String]) -> String {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(lines.concat().as_bytes()).unwrap();
    let flags = ["--game", game.name(), "--from", "compact", "-j", "1"];
    String::from_utf8(Command::new(KIFU).args(command).args(flags).arg(file.path()).output().unwrap().stdout)
        .unwrap()
}

fn measure(records: &[Record], slips: usize, evidence: Evidence) {
    let (game, mut hand) = (records[0].game(), Hand(Xoshiro256PlusPlus::seed_from_u64(1)));
    let (mut originals, mut damaged) = (Vec::new(), Vec::new());
    for record in records {
        let mut moves = record.moves(Notation::San);
        moves.truncate(LONGEST);
        let closing = match record.score().filter(|_| evidence == Evidence::MovesAndScore) {
            Some(Score::Discs { black, white }) => format!(" {black}-{white}\n"),
            _ => "\n".to_owned(),
        };
        originals.push(moves.join(" ") + &closing);
        (0..slips).for_each(|_| hand.slip(game, &mut moves));
        damaged.push(moves.join(" ") + &closing);
    }

    let report = run(&["validate", "--format", "json"], game, &damaged);
    let objects = report.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let errors = objects.filter(|object| object["severity"] == "error");
    let invalid: HashSet<u64> = errors.filter_map(|error| error["record"].as_u64()).collect();

    let began = Instant::now();
    let repaired = run(&["repair"], game, &damaged);
    let rate = invalid.len() as f64 / began.elapsed().as_secs_f64();
    assert_eq!(repaired.lines().count(), records.len());

    let (mut restored, mut wrong) = (0, 0);
    for ((found, original), damaged) in repaired.split_inclusive('\n').zip(&originals).zip(&damaged) {
        restored += usize::from(found != damaged && found == original);
        wrong += usize::from(found != damaged && found != original);
    }
    let share = |count: usize| format!("{count} ({:.1}%)", 100.0 * count as f64 / invalid.len() as f64);
    let name = format!("{}{}", game.name(), if evidence == Evidence::Moves { "" } else { " with scores" });
    println!("| {name} | {slips} | {} | {} | {} | {rate:.0} |", invalid.len(), share(restored), share(wrong));
}

fn generated(game: Game) -> Records {
    let arguments = ["generate", "--game", game.name(), "-n", &RECORDS.to_string(), "--seed", "1"];
    kifu::read(std::io::Cursor::new(Command::new(KIFU).args(arguments).output().unwrap().stdout))
}

fn main() {
    let mut sources: Vec<Records> =
        std::env::args().skip(1).filter(|word| word != "--bench").map(kifu::open).collect();
    if sources.is_empty() {
        sources.extend([Game::Othello, Game::Chess].map(generated));
    }
    println!(
        "| records | slips | made invalid | restored | changed wrongly | records a second |\n|---|---|---|---|---|---|"
    );
    for source in sources {
        let is_usable = |record: &Record| {
            let is_whole =
                record.game() == Game::Chess || (record.game() == Game::Othello && record.is_finished());
            record.status() == Status::Valid
                && is_whole
                && record.tag("FEN").is_none()
                && record.positions().len() > 10
        };
        let records: Vec<Record> = source.map(Result::unwrap).filter(is_usable).take(RECORDS).collect();
        let game = records.first().expect("the file has no games of chess or Othello").game();
        for slips in [1, 2] {
            measure(&records, slips, Evidence::Moves);
            if game == Game::Othello {
                measure(&records, slips, Evidence::MovesAndScore);
            }
        }
    }
}
