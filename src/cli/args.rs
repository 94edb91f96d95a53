//! The arguments that several commands share.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use encoding_rs::Encoding;
use same_file::Handle;

use crate::formats::{self, Format};
use crate::games::{GameKind, Language, Notation, SpawnOptions, languages};
use crate::read::{Input, Overrides, Units};
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::write::Target;
use crate::write::files::{PathGuard, format_of};

#[derive(Args, Clone, Copy)]
#[command(next_display_order = 900)]
pub struct GlobalArgs {
    /// Threads to work on [default: all cores]. The output is the same for any number
    #[arg(short, long, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Print errors only: no progress, notes, warnings or summary
    #[arg(short, long, global = true)]
    pub quiet: bool,

    /// When to use colour. NO_COLOR turns auto off
    #[arg(long, global = true, value_enum, default_value_t, value_name = "WHEN")]
    pub color: Colour,
}

impl GlobalArgs {
    pub fn jobs(&self) -> NonZeroUsize {
        const MOST: NonZeroUsize = NonZeroUsize::new(256).unwrap();
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN).min(MOST)
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

impl Colour {
    pub fn colour_mode(self, stream: &impl anstream::stream::RawStream) -> ColourMode {
        match self {
            Colour::Always => ColourMode::Colour,
            Colour::Auto if anstream::AutoStream::choice(stream) != anstream::ColorChoice::Never => {
                ColourMode::Colour
            }
            Colour::Auto | Colour::Never => ColourMode::Plain,
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct CharsetArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl CharsetArgs {
    /// For standard output.
    pub fn text_style(self, global: &GlobalArgs) -> TextStyle {
        let charset = if self.ascii { Charset::Ascii } else { Charset::Unicode };
        TextStyle { colour_mode: global.color.colour_mode(&io::stdout()), charset }
    }
}

/// A parser for one of these named values, in any case.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<_> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>()).try_map(
        move |given| {
            values
                .iter()
                .find(|(name, _)| name.matches(&given, true))
                .map(|&(_, value)| value)
                .ok_or("no such value")
        },
    )
}

pub fn game_names() -> impl TypedValueParser<Value = GameKind> {
    one_of(GameKind::ALL.iter().map(|&game| (game.name().into(), game)))
}

fn format_names(
    formats: impl IntoIterator<Item = &'static Format>,
) -> impl TypedValueParser<Value = &'static Format> {
    one_of(
        formats.into_iter().map(|format| (PossibleValue::new(format.name).aliases(format.aliases), format)),
    )
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Input")]
pub struct DetectionArgs {
    /// Replay every record as this game [default: detected]
    #[arg(long, value_parser = game_names(), ignore_case = true)]
    pub game: Option<GameKind>,

    /// Read every file in this format [default: detected]
    #[arg(long, value_name = "FORMAT", value_parser = format_names(formats::all()), ignore_case = true)]
    from: Option<&'static Format>,

    /// Decode text from this encoding, such as shift_jis [default: detected]
    #[arg(long, value_parser = |label: &str| Encoding::for_label_no_replacement(label.as_bytes()).ok_or("no encoding has this name"))]
    encoding: Option<&'static Encoding>,

    /// The language of the piece letters [default: en, or else the only one that makes a record legal]
    #[arg(long, value_name = "CODE", value_parser = one_of(languages().flat_map(|language| language.codes.iter().map(move |code| ((*code).into(), language)))), ignore_case = true)]
    language: Option<&'static Language>,
}

impl DetectionArgs {
    pub fn without_format(self) -> DetectionArgs {
        DetectionArgs { from: None, ..self }
    }

    pub fn overrides(self) -> Overrides {
        Overrides { game: self.game, format: self.from, encoding: self.encoding, language: self.language }
    }
}

#[derive(Args, Clone)]
pub struct InputArgs {
    /// Files, directories, compressed files and zips. With - or none, standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// Read this text in place of a path, such as '1. e4 c5' or f5d6c3
    #[arg(long, value_name = "TEXT", conflicts_with = "paths", allow_hyphen_values = true)]
    pub moves: Option<String>,

    #[command(flatten)]
    pub detection: DetectionArgs,

    /// A copy of standard input, for a command that reads twice.
    #[arg(skip)]
    pub saved_input: Option<std::sync::Arc<std::fs::File>>,
}

impl InputArgs {
    pub fn of(paths: Vec<PathBuf>, detection: DetectionArgs) -> InputArgs {
        InputArgs { paths, moves: None, detection, saved_input: None }
    }

    /// Lets [`InputArgs::units`] be read more than once, one reading after another.
    pub fn make_repeatable(&mut self) -> Result<()> {
        for path in self.guard().inputs {
            if path.as_os_str() == "-" {
                let mut file = tempfile::tempfile()?;
                io::copy(&mut standard_input(), &mut file)
                    .context("cannot keep standard input in a temporary file")?;
                self.saved_input = Some(file.into());
            } else {
                let is_stream = path.exists() && !path.is_file() && !path.is_dir();
                ensure!(
                    !is_stream,
                    "{} cannot be read twice; give it on standard input instead",
                    path.display()
                );
            }
        }
        Ok(())
    }

    /// Reads the text of a flag by `read`, for every game that `--game` allows. A refusal is in the terms of the input's game.
    pub fn in_game<T>(&self, read: impl Fn(Option<GameKind>) -> Result<T, String>) -> Result<T, String> {
        read(self.detection.game).or_else(|why| {
            let can_look = self.guard().inputs.iter().all(|path| {
                path.is_file() || path.is_dir() || (path.as_os_str() == "-" && !io::stdin().is_terminal())
            });
            let game =
                can_look.then(|| self.units(64 << 10).first_source().map(|source| source.game)).flatten();
            game.map_or(Err(why), |game| read(Some(game)))
        })
    }

    /// Standard input, from its start if it was saved.
    fn stream(&self) -> Box<dyn io::Read + Send> {
        match self.saved_input.clone() {
            Some(mut file) => {
                let _ = io::Seek::rewind(&mut file);
                Box::new(file)
            }
            None => Box::new(standard_input()),
        }
    }

    pub fn guard(&self) -> PathGuard {
        PathGuard::new(if self.paths.is_empty() && self.moves.is_none() {
            vec!["-".into()]
        } else {
            self.paths.clone()
        })
    }

    pub fn units(&self, chunk_bytes: usize) -> Units {
        let input = |path: PathBuf| match path.to_str() {
            Some("-") => Input::Stream("<stdin>".into(), self.stream()),
            _ => Input::Path(path),
        };
        let inputs = self.guard().inputs.into_iter().map(input);
        let pasted =
            self.moves.clone().map(|text| Input::Stream("<moves>".into(), Box::new(io::Cursor::new(text))));
        let inputs = inputs.chain(pasted).collect();
        let mut units = Units::new(inputs, self.detection.overrides(), chunk_bytes);
        let is_file = |stream: &Handle| stream.as_file().metadata().is_ok_and(|data| data.is_file());
        units
            .skip_files([Handle::stdout(), Handle::stderr()].into_iter().flatten().filter(is_file).collect());
        units
    }
}

pub fn standard_input() -> io::Stdin {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        eprintln!("kifu is waiting for a pasted record; end it with {key}");
    }
    io::stdin()
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = format_names(formats::written()), ignore_case = true)]
    pub to: Option<&'static Format>,

    /// Write to this file, which appears only when it is whole. Its extension may stand for --to, and .gz, .zst or .bz2 compresses
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// How to spell chess moves [default: san in pgn, uci elsewhere]
    #[arg(long, value_parser = one_of([("san".into(), Notation::San), ("lan".into(), Notation::Lan), ("uci".into(), Notation::Uci)]))]
    notation: Option<Notation>,

    /// More tags to give columns in csv and parquet
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    tags: Vec<String>,
}

impl OutputArgs {
    /// The format that `--to` names, or else the output's extension.
    pub fn format(&self) -> Result<Option<&'static Format>> {
        let implied =
            format_of(self.path(), &Vec::from_iter(formats::written().map(|format| (format.name, format))))?;
        Ok(self.to.or(implied))
    }

    pub fn has_format_options(&self) -> bool {
        self.notation.is_some() || !self.tags.is_empty()
    }

    pub fn target(&self, format: &'static Format) -> Result<Target> {
        let name = format.name;
        let mut target =
            Target::new(format).with_context(|| format!("kifu reads {name}, but does not write it"))?;
        ensure!(
            self.tags.is_empty() || target.writing.has_columns,
            "--tags adds columns, and {name} has none"
        );
        #[cfg(feature = "parquet")]
        if format == &formats::parquet::FORMAT {
            refuse_repeated(
                formats::parquet::COLUMNS.into_iter().chain(self.tags.iter().map(String::as_str)),
            )?;
        }
        target.tags.clone_from(&self.tags);
        match self.notation {
            Some(notation) => target
                .in_notation(notation)
                .with_context(|| format!("{name} has one notation only, so --notation does not apply")),
            None => Ok(target),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "2048")]
pub struct SpawnArgs {
    /// Columns and rows, each from 2 to 8 [default: 4x4]
    #[arg(long, value_name = "4x4", value_parser = size)]
    size: Option<(u8, u8)>,

    /// The probability that a new tile is a 4 [default: 0.1]
    #[arg(long, value_name = "0.1", value_parser = odds)]
    four_odds: Option<f64>,
}

impl SpawnArgs {
    pub fn options(self, game: GameKind) -> Result<SpawnOptions> {
        ensure!(
            game == GameKind::G2048 || (self.size.is_none() && self.four_odds.is_none()),
            "--size and --four-odds are for 2048 only"
        );
        let usual = SpawnOptions::default();
        let (columns, rows) = self.size.unwrap_or((usual.columns, usual.rows));
        Ok(SpawnOptions { columns, rows, four_odds: self.four_odds.unwrap_or(usual.four_odds) })
    }
}

fn size(text: &str) -> Result<(u8, u8), &'static str> {
    match text.as_bytes() {
        &[columns @ b'2'..=b'8', b'x' | b'X', rows @ b'2'..=b'8'] => Ok((columns - b'0', rows - b'0')),
        _ => Err("a size is columns, x and rows, each from 2 to 8, such as 5x4"),
    }
}

fn odds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|odds| (0.0..=1.0).contains(odds))
        .ok_or("a probability is from 0 to 1, such as 0.25")
}

/// A seed for a run that was given none.
pub fn fresh_seed() -> u64 {
    // The standard library keys each hasher at random. 48 bits make a seed that is short enough to type.
    RandomState::new().hash_one(()) >> 16
}

/// How many moves to play before showing the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply {
    After(usize),
    End,
}

impl std::str::FromStr for Ply {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Ply, &'static str> {
        if text == "end" {
            Ok(Ply::End)
        } else {
            text.parse().map(Ply::After).map_err(|_| "a ply is a number from 0, or end")
        }
    }
}

/// Reads `NAME=VALUE`.
pub fn tag_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| !name.trim().is_empty()).ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// Refuses the names of a table's columns if one stands twice.
pub fn refuse_repeated<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut seen = HashSet::new();
    names
        .into_iter()
        .find(|name| !seen.insert(*name))
        .map_or(Ok(()), |name| Err(anyhow!("the column {name} is named twice")))
}
