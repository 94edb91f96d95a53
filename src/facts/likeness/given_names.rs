//! The likeness of two names that have the same surname.

use super::person::{Order, Reading, Shape};
use super::word::{Word, joined, same_letters};
use super::{Likeness, Strength};

/// Says how the name that is read as `short` is like the one that is read as `full`, if it is.
pub(super) fn likeness(short: Reading, full: Reading) -> Option<Likeness> {
    let mut likeness = match (short.given, full.given) {
        ([], []) => same_words(short, full),
        ([], _) => Strength::Namesake.because("a bare surname"),
        _ if has_same_given_names(short, full) => same_words(short, full),
        _ => shortening(short, full)?,
    };

    let generations = [&short.person.generation, &full.person.generation];
    let marks = [&short.person.namesake_mark, &full.person.namesake_mark];
    for ([own, other], difference) in
        [(generations, "Jr or Sr in one"), (marks, "a number or a country in one")]
    {
        if own != other {
            if !own.is_empty() && !other.is_empty() {
                return None;
            }
            likeness = likeness.or_weaker(Strength::Namesake.because(difference));
        }
    }
    // A database writes `Quell,M2` to say that this is not its `Quell,M`.
    if marks[0] != marks[1] && marks[0].is_empty() && full.person.is_abbreviated() {
        likeness.strength = Strength::NearMiss;
    }
    if has_other_accents(short, full) {
        likeness = likeness.or_weaker(Strength::Namesake.because("different accents"));
    }
    let is_surname_guessed = full.person.shape == Shape::Unmarked && full.order == Order::SurnameLast;
    if is_surname_guessed && likeness.strength < Strength::Same && is_all_syllables(full) {
        likeness = likeness.or_weaker(Strength::Namesake.because("a surname that may be a given name"));
    }
    if short.order != full.order && is_all_syllables(short) {
        likeness = likeness.or_weaker(Strength::Possible.because("short words in another order"));
    }
    Some(likeness)
}

fn is_all_syllables(reading: Reading) -> bool {
    reading.surname.iter().chain(reading.given).all(Word::is_syllable)
}

/// Says whether the given names have the same letters. `Al` and `A. L.` have not.
fn has_same_given_names(short: Reading, full: Reading) -> bool {
    let initials = |reading: Reading| reading.given.iter().filter(|word| word.len() == 1).count();
    initials(short) == initials(full) && joined(short.given) == joined(full.given)
}

fn same_words(short: Reading, full: Reading) -> Likeness {
    if short.person.has_title != full.person.has_title {
        Strength::Same.because("a title")
    } else if short.order != full.order {
        Strength::Same.because("the words in another order")
    } else if short.is_spelt_out != full.is_spelt_out {
        Strength::Same.because("two letters for an accented one")
    } else {
        same_letters(short.person.text, full.person.text)
    }
}

/// Says whether one word has accents in both names, and not the same ones.
fn has_other_accents(short: Reading, full: Reading) -> bool {
    let mut pairs = short.surname.iter().zip(full.surname).chain(short.given.iter().zip(full.given));
    pairs.any(|(own, other)| {
        let are_accented = own.accented.is_some() && other.accented.is_some();
        are_accented && own.plain == other.plain && own.accented != other.accented
    })
}

/// Says how the given names of `short` are shortened from those of `full`, if each begins the one in its place.
fn shortening(short: Reading, full: Reading) -> Option<Likeness> {
    let (matched, extra) = full.given.split_at_checked(short.given.len())?;
    if !short.given.iter().zip(matched).all(|(own, other)| other.plain.starts_with(&own.plain)) {
        return None;
    }
    if short.person.fills_slot && short.order == Order::SurnameFirst && is_cut_from(short, full) {
        return Some(Strength::Shortened.because("cut to fit WTHOR"));
    }
    let mut differences = Vec::new();
    for (own, other) in short.given.iter().zip(matched) {
        if own.plain != other.plain {
            differences.push(cut_word(own, short, full));
            // A database gives a second letter to tell a player from one who has only the first.
            if full.person.is_abbreviated() {
                differences.push(Strength::Namesake.because("both are cut short"));
            }
        }
    }
    if let Some(first_extra) = extra.first() {
        differences.push(missing_word(first_extra, short, full));
    }
    differences.into_iter().reduce(Likeness::or_weaker)
}

fn is_cut_from(short: Reading, full: Reading) -> bool {
    full.order == short.order && joined(full.given).starts_with(&joined(short.given))
}

/// Judges a given name that is the start of another.
fn cut_word(word: &Word, short: Reading, full: Reading) -> Likeness {
    const CUT: &str = "a given name cut short";
    // A database that has both `Quell,Jan` and `Quell,Janet` has two players.
    let are_of_one_database = word.len() > 2 && full.person.has_tight_comma();
    let may_be_cut = short.person.has_tight_comma() && !are_of_one_database;
    if word.is_abbreviation {
        Strength::Shortened.because(if word.len() == 1 { "an initial" } else { CUT })
    } else if !may_be_cut || short.surname.iter().all(Word::is_syllable) {
        Strength::Namesake.because("one given name begins the other")
    } else if word.len() == 2 {
        Strength::Shortened.because(CUT)
    } else {
        Strength::Possible.because(CUT)
    }
}

/// Judges the first of the given names that only the fuller name has.
fn missing_word(word: &Word, short: Reading, full: Reading) -> Likeness {
    let is_last_word_of_unmarked = full.person.shape == Shape::Unmarked && full.order == Order::SurnameFirst;
    if word.is_abbreviation || short.given.iter().all(|own| own.is_abbreviation) {
        Strength::Shortened.because("no middle name")
    } else if word.follows_hyphen || full.given.iter().all(Word::is_syllable) {
        Strength::Namesake.because("half of a double given name")
    } else if is_last_word_of_unmarked && short.person.shape == Shape::Unmarked && !is_patronymic(word) {
        // The word may as well be a second surname, or the edition of a program.
        Strength::Namesake.because("a word more")
    } else {
        Strength::Shortened.because("no middle name")
    }
}

fn is_patronymic(word: &Word) -> bool {
    ["ovich", "evich", "ovna", "evna", "ович", "евич", "овна", "евна"]
        .iter()
        .any(|end| word.plain.ends_with(end))
}
