//! Records and fixtures that the tests of several subjects use.

/// Nine moves of Othello that wipe White out.
pub const WIPE_OUT: &str = "c4c3c2c5e6d6c6f6g7";

/// Four games of chess from a tournament.
pub const OPEN: &str = "fixtures/good/chess/pgn/open.pgn";

/// Games of chess with clocks and evaluations.
pub const ONLINE: &str = "fixtures/good/chess/pgn/online.pgn";

/// A folder with a WTHOR file and its two files of names.
pub const WTHOR_FOLDER: &str = "fixtures/good/othello/wthor";

/// The names of the files in [`WTHOR_FOLDER`]: the games, the players and the events.
pub const WTHOR_FILES: [&str; 3] = ["WTH_2031.wtb", "WTHOR.JOU", "WTHOR.TRN"];

/// The file of four games in [`WTHOR_FOLDER`].
pub const WTHOR_GAMES: &str = "fixtures/good/othello/wthor/WTH_2031.wtb";

/// Three games between two players. The first two reach one position by different orders of moves.
pub const CLUB: &str = r#"[White "Quell, Marit"][Black "Okonde, Tobiah"][WhiteElo "2100"][BlackElo "2000"][TimeControl "180+2"]
1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 {[%clk 0:02:50]} 1-0

[White "Okonde, Tobiah"][Black "Quell, Marit"][WhiteElo "2000"][BlackElo "2100"][TimeControl "5400+30"]
1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. e3 {Solid} (4. a3) 1/2-1/2

[White "Quell, Marit"][Black "Okonde, Tobiah"][WhiteElo "2100"][BlackElo "0"][TimeControl "-"]
1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. Nd5 1-0
"#;

/// Returns one game of PGN with these tags. It has an event, so that it has some tag.
pub fn pgn(tags: &[(&str, &str)], movetext: &str) -> String {
    let has_event = tags.iter().any(|(name, _)| *name == "Event");
    let mut text = if has_event { String::new() } else { "[Event \"Club night\"]\n".to_owned() };
    for (name, value) in tags {
        text += &format!("[{name} \"{value}\"]\n");
    }
    format!("{text}\n{movetext}\n\n")
}
