//! The likeness of pairs of names.

use super::Strength::{Namesake, NearMiss, Possible, Same, Shortened};
use super::*;

type Comparison = fn(&[WrittenName]) -> Vec<ComparedName>;

fn compared(compare: Comparison, names: &[&str]) -> Vec<ComparedName> {
    compare(&Vec::from_iter(names.iter().map(|text| WrittenName {
        text,
        records: 1,
        origin: Origin::Othello,
    })))
}

/// Checks that in each pair the first name is so like the second, and that the second is the one to keep.
fn assert_like(compare: Comparison, strength: Strength, pairs: &[[&str; 2]]) {
    for pair in pairs {
        let names = compared(compare, pair);
        let links = Vec::from_iter(names[1].links.iter().map(|link| (link.fuller, link.likeness.strength)));
        assert_eq!(links, [(1, strength)], "{pair:?}");
    }
}

fn assert_unlike(compare: Comparison, pairs: &[[&str; 2]]) {
    for pair in pairs {
        assert!(compared(compare, pair).iter().all(|name| name.links.is_empty()), "{pair:?}");
    }
}

#[test]
fn the_same_words_are_found_however_they_are_written() {
    let pairs = [
        ["QUELL Marit", "Quell, Marit"],
        ["Marit QUELL", "Marit Quell"],
        ["Елкин, Иво", "Ёлкин, Иво"],
        ["Κελλ, Ιβο", "Κέλλ, Ίβο"],
        ["森川丘 海斗里", "森川丘, 海斗里"],
        ["森川丘海斗里", "森川丘, 海斗里"],
        ["Quell, Ma\u{200b}rit", "Quell, Marit"],
        ["Ivo Quell Junior", "Quell, Ivo Jr."],
        ["Quell Neto,Ivo", "Quell, Ivo Neto"],
        ["Marit Quell", "Quell, Marit"],
        ["quell , marit", "Quell,Marit"],
        ["Quell,  Marit", "Quell, Marit"],
        ["GM Quell, Marit", "Marit Quell"],
        ["Quell, Marit (WIM)", "Quell, Marit"],
        ["Orsolt, Bea", "Orsolt, Béa"],
        ["Orsolt, Be\u{301}a", "Orsolt, Béa"],
        ["Bruehl, Oda", "Brühl, Oda"],
        ["Bruhl, Oda", "Brühl, Oda"],
        ["Anne Lise Quell Orsolt", "Quell-Orsolt, Anne-Lise"],
        ["Piet van der Quell", "Van der Quell, Piet"],
        ["Quell,Piet van der", "Van der Quell, Piet"],
        ["O’Quell,M", "O'Quell, M."],
        ["Marit Quell Jr", "Quell, Marit, Jr."],
        ["Lu Wen", "Lu, Wen"],
        ["PAWNSTORM7", "PawnStorm7"],
    ];
    assert_like(compare_players, Same, &pairs);
}

#[test]
fn initials_and_missing_middle_names_are_short_forms() {
    let pairs = [
        ["Quell,M", "Quell, Marit"],
        ["M. Quell", "QUELL Marit"],
        ["Quell,Ma", "Quell, Marit"],
        ["Quell, Mar.", "Quell, Marit"],
        ["Quell,MH", "Quell, Marit Hedda"],
        ["Quell, A.-L.", "Quell, Anne-Lise"],
        ["Quell, Marit", "Quell, Marit H"],
        ["Uli Tavrin", "Uli Petrovich Tavrin"],
        ["Tavrin Uli", "Tavrin Uli Petrovich"],
        ["Orsoltsdottir Marga", "Orsoltsdottir Margarethe"],
    ];
    assert_like(compare_players, Shortened, &pairs);
}

#[test]
fn some_likenesses_need_more_than_the_names() {
    let possible = [
        ["Wen Lu", "Lu, Wen"],
        ["Quell,Alex", "Quell, Alexandra"],
        ["Lu,W", "Lu, Wen"],
        ["Quell Marit", "Marit Quell"],
    ];
    assert_like(compare_players, Possible, &possible);
    let namesakes = [
        ["Quell, Jan", "Quell, Janet"],
        ["Quell,Jan", "Quell,Janet"],
        ["Quell,Bo", "Quell,Boris"],
        ["Quell, Ivo", "Quell, Ivo Tavi"],
        ["Quell, Ivo", "Quell, Ivo-T."],
        ["Quell, Ivo", "Quell, Ivo Júnior"],
        ["Quell, Ivo", "Quell Filho, Ivo"],
        ["Quell,I", "Quell, Ivo Neto"],
        ["Quell, Ivo", "Quell, Ivo (NOR)"],
        ["Ivo Quell", "Ivo Quell [2780]"],
        ["Lu,We", "Lu,Wen"],
        ["Lu, Wen", "Lu, Wen Hao"],
        ["Quell, Anne", "Quell, Anne-Lise"],
        ["Quell, Ivo", "Quell, Ivo Jr"],
        ["Quell,M2", "Quell, Marit"],
        ["Quell,M NOR", "Quell, Marit"],
        ["Quell", "Quell, Marit"],
        ["Deep Quell", "Deep Quell Turbo"],
    ];
    assert_like(compare_players, Namesake, &namesakes);
    let near_misses = [
        ["Yasunov, Ivo", "Jassunow, Ivo"],
        ["Okonde, Tavi", "Okornde, Tavi"],
        ["Quell,M", "Quell,M2"],
        ["Quell, Ivo (2790)", "Quell, Ivo (2780)"],
        ["Quell, Marit", "Quell Orsolt,M"],
        ["Quell Ors,M", "Quell, Marit"],
        ["Bruhl, Oda", "Bruehl, Oda"],
    ];
    assert_like(compare_players, NearMiss, &near_misses);
}

#[test]
fn other_names_are_not_alike() {
    let pairs = [
        ["Lu Hao", "Lu Yue"],
        ["Quell, Ivo Jr", "Quell, Ivo Sr"],
        ["Quell, Ivo A", "Quell, Ivo B"],
        ["Quell, Al", "Quell, A. L."],
        ["Tavrin, Sasha", "Tavrina, Sasha"],
        ["Pike 1.5", "Pike 15"],
        ["Pike", "Pike 15"],
        ["storm1", "storm2"],
        ["pawn_storm", "pawnstorm"],
        ["pawn-storm", "Pawn Storm"],
        ["NN", "N.N."],
        ["Quell, Ivo Filho", "Quell, Ivo Neto"],
        ["Quell Orsolt, Ivo", "Quell Tavrin, Ivo"],
        ["森川 丘海斗", "森川丘 海斗"],
        ["?", "??"],
        ["かとう", "がとう"],
    ];
    assert_unlike(compare_players, &pairs);
}

#[test]
fn events_differ_by_any_word_or_number() {
    let same =
        [["VARDE OPEN 2019", "Varde Open 2019"], ["u.s. open", "US Open"], ["2019 varde", "Varde 2019"]];
    assert_like(compare_events, Same, &same);
    assert_like(compare_events, Possible, &[["Varde op", "Varde Open"]]);
    assert_like(compare_events, Shortened, &[["Varde and Tolm Championsh", "Varde and Tolm Championship"]]);
    assert_like(compare_events, Namesake, &[["Varde and Tolm Masters 20", "Varde and Tolm Masters 2019"]]);
    let others = [
        ["Varde 2018", "Varde 2019"],
        ["Varde", "Varde 2019"],
        ["Varde A", "Varde B"],
        ["Varde ch", "Varde ch (Women)"],
        ["Varde 1/2", "Varde 12"],
        ["Varde 50", "Varde 50+"],
    ];
    assert_unlike(compare_events, &others);
}

#[test]
fn a_crowd_with_one_surname_is_not_compared_pair_by_pair() {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    let given = |number| format!("Ma{}{}{}o", letter(number), letter(number / 26), letter(number / 676));
    let mut names = Vec::from_iter((0..3000).map(|number| format!("Quell, Ivo {}", given(number))));
    names.extend(["Quell, I.".to_owned(), "QUELL Ivo Maaaao".to_owned()]);
    let compared = compared(compare_players, &Vec::from_iter(names.iter().map(String::as_str)));
    let of = |index| compared.iter().find(|name| name.index == index).unwrap();
    assert!(of(3000).is_in_crowd);
    assert_eq!(Vec::from_iter(of(3001).links.iter().map(|link| link.fuller)), [0]);
}

#[test]
fn a_typing_slip_is_one_letter_of_any_word_but_no_digit() {
    let known = ["Quellet Ivor", "Varde Championship 2019"].map(String::from);
    let close_to = |typed: &str| Vec::from_iter(typing_slips(&known, &[typed.to_owned()]).remove(0));
    for typed in
        ["Quellet Ivar", "Quellte Ivor", "Quellet Iovr", "Quelled Ivor", "Ivo Quellet", "Kuellet Ivor"]
    {
        assert_eq!(close_to(typed), [0], "{typed}");
    }
    assert_eq!(close_to("Varde Championchip 2019"), [1]);
    for typed in ["Quelled Ivar", "Varde Championship 2018", "Quellet", "???"] {
        assert!(close_to(typed).is_empty(), "{typed}");
    }
}
