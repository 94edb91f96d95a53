//! How often `kifu repair` restores a damaged record, and how often it makes it another game:
//! `cargo bench --bench repair_rates [-- FILE...]`.
//!
//! It damages generated games, or the first games of the given files, with seeded slips.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Output};

use kifu::{Game, Notation, Record, Records, Score, Status};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const KIFU: &str = env!("CARGO_BIN_EXE_kifu");
const RECORDS: usize = 4000;
/// Random chess runs to hundreds of moves, so it is cut to the length of a game between people.
const LONGEST: usize = 80;
/// A slip near the end is in one of this many last moves.
const LAST_MOVES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Moves,
    MovesAndScore,
}

#[derive(Clone, Copy)]
enum Slip {
    WrongCharacter,
    IllegibleCharacter,
    IllegibleMove,
    Missing,
    Doubled,
    Extra,
    Swapped,
    WrongMove,
}

const SLIPS: [(Slip, &str); 8] = [
    (Slip::WrongCharacter, "a wrong character"),
    (Slip::IllegibleCharacter, "an illegible character"),
    (Slip::IllegibleMove, "an illegible move"),
    (Slip::Missing, "a missing move"),
    (Slip::Doubled, "a doubled move"),
    (Slip::Extra, "an extra move"),
    (Slip::Swapped, "two moves swapped"),
    (Slip::WrongMove, "quite another move"),
];

/// The slips that each record of one measurement is given.
#[derive(Clone, Copy)]
enum Damage {
    Anywhere(Slip),
    NearTheEnd(Slip),
    /// Two slips of any kinds, anywhere.
    Twice,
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

    /// Puts a question mark in the place of any one character.
    fn blot(&mut self, word: &mut String) {
        let at = self.below(word.len());
        word.replace_range(at..=at, "?");
    }

    /// Makes a slip in one of the last `reach` moves. A move that does not belong is any other of the same game.
    fn slip(&mut self, slip: Slip, reach: usize, moves: &mut Vec<String>) {
        let at = moves.len() - 1 - self.below(reach);
        let other_move = moves[self.below(moves.len())].clone();
        match slip {
            Slip::WrongCharacter => self.miswrite(&mut moves[at]),
            Slip::IllegibleCharacter => self.blot(&mut moves[at]),
            Slip::IllegibleMove => moves[at] = "??".to_owned(),
            Slip::Missing => _ = moves.remove(at),
            Slip::Doubled => moves.insert(at, moves[at].clone()),
            Slip::Extra => moves.insert(at, other_move),
            // The two are neighbours, or one side's.
            Slip::Swapped => moves.swap(at.saturating_sub(1 + self.below(2)), at),
            Slip::WrongMove => moves[at] = other_move,
        }
    }

    fn damage(&mut self, damage: Damage, moves: &mut Vec<String>) {
        match damage {
            Damage::Anywhere(slip) => self.slip(slip, moves.len(), moves),
            Damage::NearTheEnd(slip) => self.slip(slip, LAST_MOVES, moves),
            Damage::Twice => {
                for _ in 0..2 {
                    let (slip, _) = SLIPS[self.below(SLIPS.len())];
                    self.slip(slip, moves.len(), moves);
                }
            }
        }
    }
}

/// Runs a command of kifu's on these lines.
fn run(command: &[&str], game: Game, lines: &[String]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(lines.concat().as_bytes()).unwrap();
    let flags = ["--game", game.name(), "--from", "compact", "-j", "1"];
    Command::new(KIFU).args(command).args(flags).arg(file.path()).output().unwrap()
}

/// Joins moves with blanks. Chess gets its move numbers, since a slip may read otherwise after one.
fn movetext(game: Game, moves: &[String]) -> String {
    let mut words = Vec::new();
    for (index, text) in moves.iter().enumerate() {
        if game == Game::Chess && index % 2 == 0 {
            words.push(format!("{}.", index / 2 + 1));
        }
        words.push(text.clone());
    }
    words.join(" ")
}

/// Says whether two lines are the same but for their move numbers, which a missing or extra move displaces.
fn has_same_moves(line: &str, other: &str) -> bool {
    let is_not_number = |word: &&str| !word.ends_with('.');
    line.split_whitespace().filter(is_not_number).eq(other.split_whitespace().filter(is_not_number))
}

/// Returns the numbers of the records of whose repair the report says that other changes would fit too.
fn records_in_doubt(report: &str) -> HashSet<usize> {
    let number = |line: &str| line.split_once("would fit too (record ")?.1.strip_suffix(')')?.parse().ok();
    report.lines().filter_map(number).collect()
}

/// The numbers of damaged records, by what became of them.
struct Counts {
    invalid: usize,
    restored: usize,
    changed_wrongly: usize,
    /// Those that were changed wrongly with no word that other changes would fit too.
    unwarned: usize,
}

impl Counts {
    /// Returns three cells of the table. The last two are shares of the first.
    fn cells(&self) -> String {
        let share = |count: usize| 100.0 * count as f64 / self.invalid.max(1) as f64;
        let wrongly = format!(
            "{} ({:.1}%), {} unwarned",
            self.changed_wrongly,
            share(self.changed_wrongly),
            self.unwarned
        );
        format!("{} | {:.1}% | {wrongly}", self.invalid, share(self.restored))
    }
}

fn measure(records: &[Record], damage: Damage, evidence: Evidence) -> Counts {
    let game = records[0].game();
    let mut hand = Hand(Xoshiro256PlusPlus::seed_from_u64(1));
    let mut originals = Vec::new();
    let mut damaged = Vec::new();
    for record in records {
        let mut moves = record.moves(Notation::San);
        moves.truncate(LONGEST);
        let closing = match record.score().filter(|_| evidence == Evidence::MovesAndScore) {
            Some(Score::Discs { black, white }) => format!(" {black}-{white}\n"),
            _ => "\n".to_owned(),
        };
        originals.push(movetext(game, &moves) + &closing);
        hand.damage(damage, &mut moves);
        damaged.push(movetext(game, &moves) + &closing);
    }

    let report = String::from_utf8(run(&["validate", "--format", "json"], game, &damaged).stdout).unwrap();
    let objects = report.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let errors = objects.filter(|object| object["severity"] == "error");
    let invalid: HashSet<u64> = errors.filter_map(|error| error["record"].as_u64()).collect();

    let output = run(&["repair"], game, &damaged);
    let repaired = String::from_utf8(output.stdout).unwrap();
    let in_doubt = records_in_doubt(&String::from_utf8(output.stderr).unwrap());
    assert_eq!(repaired.lines().count(), records.len());

    let mut counts = Counts { invalid: invalid.len(), restored: 0, changed_wrongly: 0, unwarned: 0 };
    for (index, found) in repaired.split_inclusive('\n').enumerate() {
        if found == damaged[index] {
            continue;
        }
        if has_same_moves(found, &originals[index]) {
            counts.restored += 1;
        } else {
            counts.changed_wrongly += 1;
            counts.unwarned += usize::from(!in_doubt.contains(&(index + 1)));
        }
    }
    counts
}

fn print_table(records: &[Record], evidence: Evidence) {
    let scores = if evidence == Evidence::Moves { "" } else { ", with scores" };
    println!("\n{} games of {}{scores}\n", records.len(), records[0].game().name());
    println!(
        "| slip | anywhere: invalid | restored | wrongly | near the end: invalid | restored | wrongly |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (slip, name) in SLIPS {
        let anywhere = measure(records, Damage::Anywhere(slip), evidence);
        let near_the_end = measure(records, Damage::NearTheEnd(slip), evidence);
        println!("| {name} | {} | {} |", anywhere.cells(), near_the_end.cells());
    }
    println!("| two slips | {} | | | |", measure(records, Damage::Twice, evidence).cells());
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
        print_table(&records, Evidence::Moves);
        if game == Game::Othello {
            print_table(&records, Evidence::MovesAndScore);
        }
    }
}
