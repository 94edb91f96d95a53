//! The page and the site as their readers meet them: in Chromium, by clicks and keys.

use serde_json::json;

use crate::browser::{Browser, DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE};
use crate::samples::{ONLINE, pgn};
use crate::scratch::Scratch;

const VARIATIONS: &str =
    "1. e4 c5 {Sharp.} ({Safer is} 1... e5 2. Nf3 (2. f4 exf4) Nc6) (1... e6) 2. Nf3 d6 *";

/// Returns a directory with `game.html`, which is the page of all these records.
fn with_page(records: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.pipe(records, "render --all -o game.html").exits(0);
    scratch
}

/// Returns a round robin of eight players, in which White wins only the first game of each round.
fn tournament() -> String {
    let players =
        ["Bjørnsen, Pål", "Quell, Marit", "Okonde, Tem", "Sorrel, Ivy", "White, Kit", "Dray", "Elm", "Fenn"];
    let mut games = Vec::new();
    for (round, white) in (1..).zip(players) {
        for (board, black) in players[round..].iter().enumerate() {
            let date = format!("2031.05.0{round}");
            let round = round.to_string();
            let tags = [
                ("Event", "Cup 2030/31"),
                ("Date", &date),
                ("Round", &round),
                ("White", white),
                ("Black", black),
            ];
            games.push(pgn(&tags, if board == 0 { "1. e4 c5 2. Nf3 1-0\n" } else { "1. d4 d5 2. c4 0-1\n" }));
        }
    }
    games.join("\n")
}

#[test]
#[ignore = "needs Chromium"]
fn back_returns_to_the_list_with_its_search_and_its_place() {
    let scratch = with_page(&tournament());
    let mut browser = Browser::new(&scratch, PHONE);
    browser.open("game.html");
    assert!(browser.is_in_view("#search, #records li:first-child"));
    browser.search("black wins");
    browser.click("#records a", "Dray – Fenn");
    let scrolled = "history.state.scroll > 0 && scrollY === history.state.scroll";
    browser.click("#next", "");
    browser.press("p");
    assert_eq!(browser.text("#heading"), "White, Kit – Fenn");
    browser.reload();

    browser.go_back();
    assert_eq!(browser.text("#found"), "21 of 28 games");
    assert_eq!(browser.value("document.querySelector('#search').value"), "black wins");
    assert_eq!(browser.value(scrolled), true);
    assert!(browser.focus().as_str().unwrap().starts_with("Dray – Fenn"));
}

#[test]
#[ignore = "needs Chromium"]
fn every_move_has_an_address_that_a_reload_returns_to() {
    let scratch = with_page(VARIATIONS);
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html");
    browser.click("#moves button", "exf4");
    assert_eq!(browser.address(), "#2v1.2v1.2");
    browser.reload();
    assert_eq!(browser.text("#title"), "Variation: 2...exf4");
    assert_eq!(browser.texts(".cell [stroke-linejoin]").len(), 31);
}

#[test]
#[ignore = "needs Chromium"]
fn the_address_keeps_up_with_play_and_with_a_key_that_is_held() {
    let scratch = with_page(&"Nf3 Nf6 Ng1 Ng8 ".repeat(300));
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html");
    browser.click("#auto", "Play");
    browser.wait_for("Number(location.hash.slice(1)) > 0");
    assert_eq!(browser.text("#auto"), "Pause");

    browser.open("game.html#900");
    for _ in 0..250 {
        browser.press("ArrowRight");
    }
    browser.wait_for("location.hash === '#1150'");
    assert!(browser.is_in_view("#moves [aria-current]"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_click_or_tap_does_what_one_does() {
    let scratch = with_page(&tournament());
    scratch.pipe("Nf3 Nf6 Ng1 Ng8 ".repeat(20), "render -o long.html").exits(0);
    for screen in [PHONE, DESKTOP] {
        let mut browser = Browser::new(&scratch, screen);
        for (row, name) in [(5, "Dray"), (6, "Elm"), (7, "Fenn")] {
            browser.open("game.html");
            browser.double_click("#records a", &format!("Pål – {name}"));
            assert_eq!(browser.address(), format!("#{row}/0"), "{screen:?}");
        }
        browser.double_click("#next", "");
        assert_eq!(browser.address(), "#7/2");

        browser.open("long.html");
        browser.double_click("#moves button:nth-child(41)", "");
        assert_eq!(browser.address(), "#41");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_address_that_leads_nowhere_says_so() {
    let scratch = with_page(&tournament());
    let mut browser = Browser::new(&scratch, PHONE);
    for (address, words) in [
        ("#999/3", "There is no game 999: this page has 28 games."),
        ("#2/50", "This game ends before ply 50, so here is its end."),
        ("#2/1v1.1", "The link names a variation's move that this game does not have."),
        ("#top", "This page has nothing at #top."),
    ] {
        browser.open(&format!("game.html{address}"));
        assert_eq!(browser.text(".warning"), words);
        assert!(browser.is_in_view(".warning"), "{address}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn each_variation_is_written_in_order_and_can_be_entered_and_left() {
    let scratch = with_page(VARIATIONS);
    let mut browser = Browser::new(&scratch, PHONE);
    browser.open("game.html#2");
    let written = ["Sharp.", "Safer is 1...e5 2. Nf3 (2. f4 exf4) 2...Nc6", "1...e6", "No result"];
    assert_eq!(browser.texts("#moves > p"), written);
    for title in ["Variation: 1...e5", "Variation: 1...e6", "1...c5 by Black"] {
        browser.press("v");
        assert_eq!(browser.text("#title"), title);
    }

    browser.click("#jumps button", "1...e5");
    browser.click("#end", "");
    assert_eq!(browser.text("#title"), "Variation: 2...Nc6");
    browser.click("#leave", "");
    assert_eq!(browser.address(), "#2");
    assert_eq!(browser.focus(), "next");
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_variation_the_graph_stays_where_the_main_line_was_left() {
    let scratch = Scratch::new();
    scratch.run(&format!("render {ONLINE} -o game.html")).exits(0);
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html#8v1.3");
    assert_eq!(browser.value("document.querySelector('.cursor').getBBox().x"), 7);
    browser.click("#plot", "");
    assert!(["#6", "#7"].contains(&browser.address().as_str().unwrap()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_pass_is_written_in_a_variation_too() {
    let record = "(;GM[2]SZ[8];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1](;W[b1])(;W[c1];W[e3]))";
    let scratch = with_page(record);
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html#8v1.1");
    assert_eq!(browser.texts("#moves > p")[0], "8. c1 pass 9. e3");
    assert_eq!(browser.text("#state"), "Black must pass");
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_has_the_board_the_comment_and_the_buttons_in_view_at_once() {
    let scratch = Scratch::new();
    let long_name = "Quillfeather-Dunmarrow of the Northern Fens, Maximiliana";
    scratch
        .pipe(scratch.text(ONLINE).replace("quillfeather", long_name), "render --all -o game.html")
        .exits(0);
    let mut browser = Browser::new(&scratch, PHONE);
    let lines = "element => { const range = new Range(); range.selectNodeContents(element); \
        return new Set([...range.getClientRects()].map(box => box.top)).size }";
    for screen in [PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE, DESKTOP] {
        browser.resize(screen);
        browser.open("game.html#1/7");
        browser.click("#next", "");
        assert_eq!(browser.text("#comment"), "This leaves the bishop loose.");
        for selector in ["#board", "#comment", "#controls button", "#up", ".clock"] {
            assert!(browser.is_in_view(selector), "{selector} on {screen:?}");
        }
        let unbroken = format!("[...document.querySelectorAll('.clock, #moves button span')].map({lines})");
        assert_eq!(browser.value(&format!("Math.max(...{unbroken})")), 1, "{screen:?}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_mistakes_and_the_decisive_move_can_be_jumped_to() {
    let scratch = Scratch::new();
    scratch.run(&format!("render {ONLINE} -o game.html")).exits(0);
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html");
    for address in ["#8", "#10", "#8"] {
        browser.click("#mistake", "");
        assert_eq!(browser.address(), address);
    }
    assert_eq!(browser.text("#state"), "a mistake · the decisive move · +2.10");
    browser.click("#start", "");
    browser.click("#decisive", "Decisive: 4...g6?");
    assert_eq!(browser.address(), "#8");
}

#[test]
#[ignore = "needs Chromium"]
fn the_search_finds_players_dates_results_and_codes() {
    let scratch = with_page(&tournament());
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html");
    for (query, count) in [
        ("bjornsen", 7),
        ("pal BJØR", 7),
        ("=quell", 0),
        ("=quell marit", 7),
        ("white wins", 7),
        ("white", 7),
        ("0-1", 21),
        ("draw", 0),
        ("2031-5-2", 6),
        ("round 3 black wins", 4),
        ("B27 okonde", 2),
        ("queens gambit", 21),
        ("Dray – Elm", 1),
        ("dray vs elm", 1),
        ("may 2031", 28),
        ("B20-B29", 7),
        ("2030/31", 28),
    ] {
        browser.search(query);
        assert_eq!(browser.texts("#records li").len(), count, "{query}");
    }
    browser.search("elm dray");
    browser.press("Enter");
    assert_eq!(browser.text("#heading"), "Dray – Elm");
}

#[test]
#[ignore = "needs Chromium"]
fn one_game_or_the_games_found_can_be_downloaded() {
    let scratch = with_page(&tournament());
    let mut browser = Browser::new(&scratch, PHONE);
    browser.open("game.html");
    browser.search("fenn");
    browser.click("#found-downloads button", "PGN");
    assert_eq!(
        scratch.pipe(browser.downloaded("Cup-2030-31-fenn.pgn"), "list --format json").field("black"),
        ["Fenn"; 7]
    );

    browser.click("#records a", "Elm");
    browser.click("#more", "");
    browser.click("#game-download button", "PGN");
    let game = browser.downloaded("Elm-Fenn-2031-05-07.pgn");
    assert_eq!(scratch.pipe(game, "list --format json").field("white"), ["Elm"]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_keyboard_reaches_everything_and_never_loses_its_place() {
    let scratch = with_page(&tournament());
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html");
    browser.press("Tab");
    assert_eq!(browser.focus(), "search");
    browser.press("Enter");
    browser.press("Enter");
    assert_eq!(browser.focus(), "heading");

    while browser.focus() != "next" {
        browser.press("Tab");
        assert_ne!(browser.focus(), "flip");
    }
    for _ in 0..4 {
        browser.press(" ");
    }
    assert_eq!(browser.address(), "#1/3");
    assert_eq!(browser.focus(), "next");
    assert_eq!(browser.text("#auto"), "Play");
    browser.press("?");
    assert!(browser.text("#keys").contains("leave this variation"));
}

#[test]
#[ignore = "needs Chromium"]
fn every_colour_of_text_stands_out_from_every_ground() {
    let least_contrast = "{
        const luminance = name => {
            document.body.style.color = `var(--${name})`;
            const parts = getComputedStyle(document.body).color.match(/\\d+/g).map(part => part / 255);
            const [red, green, blue] = parts.map(part => ((part + 0.055) / 1.055) ** 2.4);
            return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        };
        const inks = ['ink', 'quiet', 'accent', 'inaccuracy', 'mistake', 'blunder'].map(luminance);
        const grounds = ['page', 'card', 'here'].map(luminance);
        Math.min(...inks.flatMap(ink => grounds.map(ground => Math.max(ink / ground, ground / ink))));
    }";
    let scratch = with_page(VARIATIONS);
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html");
    assert!(browser.value(least_contrast).as_f64() >= Some(4.5));
    browser.prefer_dark();
    assert!(browser.value(least_contrast).as_f64() >= Some(4.5));
}

#[test]
#[ignore = "needs Chromium"]
fn hands_and_arrows_turn_with_the_board() {
    let scratch = with_page(&pgn(&[("Variant", "Crazyhouse")], "1. e4 d5 2. exd5 {[%cal Ga1a8]} *"));
    let mut browser = Browser::new(&scratch, DESKTOP);
    browser.open("game.html#3");
    let place_of_arrow = "{
        const [board, arrow] = ['#board', '.mark'].map(name => document.querySelector(name).getBoundingClientRect());
        [arrow.left > board.left + board.width / 2, arrow.top > board.top && arrow.bottom < board.bottom];
    }";
    assert_eq!(browser.value(place_of_arrow), json!([false, true]));
    assert!(browser.is_in_view("#below .hand"));
    browser.press("f");
    browser.reload();
    assert_eq!(browser.value(place_of_arrow), json!([true, true]));
    assert!(browser.is_in_view("#above .hand"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_last_board_of_each_game_is_the_one_that_a_picture_has() {
    let scratch = Scratch::new();
    let mut browser = Browser::new(&scratch, DESKTOP);
    // A mark is no part of a piece. The browser reads both documents, so that it spells them alike.
    let pieces = "[...document.querySelectorAll('.cell')].map(cell => \
        [...cell.querySelectorAll('circle[r=\"41\"], text, path')].map(shape => \
            [shape.getAttribute('fill'), shape.getAttribute('d'), shape.textContent]).join())";
    for game in ["othello", "2048", "atomic", "chess"] {
        let record = scratch.generate(&format!("--game {game} --count 1 --seed 2 --to jsonl"));
        let [on_page, in_picture] = ["game.html", "game.svg"].map(|name| {
            scratch.pipe(&record, &format!("render --ply end -o {name}")).exits(0);
            browser.open(name);
            browser.value(pieces)
        });
        assert!(on_page.as_array().unwrap().iter().any(|piece| piece != ""), "{game}");
        assert_eq!(on_page, in_picture, "{game}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn names_that_are_written_from_the_right_keep_their_places() {
    let scratch = with_page(&pgn(&[("White", "אבג"), ("Black", "דהו")], "1. e4 1-0").repeat(2));
    let mut browser = Browser::new(&scratch, PHONE);
    browser.open("game.html");
    let is_white_left = "{
        const text = document.querySelector('#records span').firstChild;
        const leftOf = letter => {
            const range = new Range();
            range.setStart(text, text.data.indexOf(letter));
            range.setEnd(text, text.data.indexOf(letter) + 1);
            return range.getBoundingClientRect().left;
        };
        leftOf('א') < leftOf('ד');
    }";
    assert_eq!(browser.value(is_white_left), true);
}

#[test]
#[ignore = "needs Chromium"]
fn a_site_leads_from_its_index_through_the_standings_to_a_game() {
    let scratch = Scratch::new();
    let other_event = pgn(&[("Event", "<b>Club</b>"), ("White", "<img src=x>")], "1. e4 *");
    scratch.pipe(tournament() + "\n" + &other_event, "render --all --out-dir site").exits(0);
    let mut browser = Browser::new(&scratch, PHONE);
    browser.open("site/index.html");
    assert_eq!(browser.texts("li span"), ["Cup 2030/31", "<b>Club</b>"]);
    for (query, found) in
        [(r#""Quell" "Elm""#, "0 events found"), (r#""Quell, Marit" "Elm""#, "1 event found")]
    {
        browser.search(query);
        assert_eq!(browser.text("#found"), found, "{query}");
    }
    browser.search("quell okonde fenn");
    assert_eq!(browser.text("#found"), "0 events found");
    browser.search("quell okonde");
    assert_eq!(browser.text("#found"), "1 event found");
    browser.search("2031 bjornsen");
    browser.press("Enter");
    browser.wait_for("document.querySelector('#found')?.textContent === '7 of 28 games'");

    browser.click("#standings-tab", "");
    assert_eq!(browser.texts("tbody .name a")[0], "Elm");
    browser.click(".against a", "0");
    browser.click("#records a", "");
    assert_eq!(browser.text("#heading"), "Dray – Elm");
    assert_eq!(browser.texts(".cell [stroke-linejoin]").len(), 32);

    browser.open("site/undated/b-club-b.html");
    assert_eq!(browser.text("#below strong"), "<img src=x>");
    browser.click("#up", "Events");
    browser.wait_for("location.href.endsWith('/site/index.html#undated')");
}
