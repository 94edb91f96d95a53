//! The likeness of two names that have the same surname.

use super::person::{Order, Person, Reading, Shape};
use super::word::{Word, joined, same_letters};
use super::{Difference, NameLikeness, Strength};

/// Says how the name that is read as `short` is like the one that is read as `full`, if it is.
pub(super) fn likeness(short: Reading, full: Reading) -> Option<NameLikeness> {
    let mut likeness = match (short.given, full.given) {
        ([], []) if short.surname.len() == 1 || full.surname.len() == 1 => same_words(short, full),
        ([], []) => return None,
        ([], _) => Strength::Namesake.because(Difference::BareSurname),
        _ if has_same_given_names(short, full) => same_words(short, full),
        _ => shortening(short, full)?,
    };

    match (short.person.marks.generation, full.person.marks.generation) {
        (own, other) if own == other => {}
        (Some(_), Some(_)) => return None,
        _ => likeness = likeness.or_weaker(Strength::Namesake.because(Difference::GenerationInOne)),
    }
    if short.person.marks.namesake != full.person.marks.namesake {
        likeness = likeness.or_weaker(unequal_marks(short.person, full.person)?);
    }
    if has_other_accents(short, full) {
        likeness = likeness.or_weaker(Strength::Namesake.because(Difference::OtherAccents));
    }
    let is_surname_guessed = full.person.shape == Shape::Unmarked && full.order == Order::SurnameLast;
    if is_surname_guessed && likeness.strength < Strength::Same && is_all_syllables(full) {
        likeness = likeness.or_weaker(Strength::Namesake.because(Difference::UnsureSurname));
    }
    if short.order != full.order && is_all_syllables(short) {
        likeness = likeness.or_weaker(Strength::Possible.because(Difference::SyllableOrder));
    }
    Some(likeness)
}

/// Judges two names that have not the same number, country or brackets.
fn unequal_marks(short: &Person, full: &Person) -> Option<NameLikeness> {
    match (&short.marks.namesake, &full.marks.namesake) {
        (Some(_), Some(_)) if short.is_abbreviated() => None,
        (Some(_), Some(_)) => Some(Strength::NearMiss.because(Difference::OtherMarks)),
        // A database writes `Quell,M2` to say that this is not its `Quell,M`.
        (None, _) if full.is_abbreviated() => Some(Strength::NearMiss.because(Difference::MarkInOne)),
        _ => Some(Strength::Namesake.because(Difference::MarkInOne)),
    }
}

fn is_all_syllables(reading: Reading) -> bool {
    reading.surname.iter().chain(reading.given).all(Word::is_syllable)
}

/// Says whether the given names have the same letters. `Al` and `A. L.` have not.
fn has_same_given_names(short: Reading, full: Reading) -> bool {
    let initials = |reading: Reading| reading.given.iter().filter(|word| word.len() == 1).count();
    initials(short) == initials(full) && joined(short.given) == joined(full.given)
}

fn same_words(short: Reading, full: Reading) -> NameLikeness {
    let difference = if short.person.marks.has_title != full.person.marks.has_title {
        Difference::Title
    } else if short.order != full.order {
        Difference::WordOrder
    } else if short.is_spelt_out != full.is_spelt_out {
        Difference::AccentSpeltOut
    } else if let Some(difference) = same_letters(short.person.name.text, full.person.name.text) {
        difference
    } else if short.person.marks.generation.is_some() {
        Difference::GenerationSpelling
    } else {
        Difference::WordOrder
    };
    Strength::Same.because(difference)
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
fn shortening(short: Reading, full: Reading) -> Option<NameLikeness> {
    let (matched, extra) = full.given.split_at_checked(short.given.len())?;
    if !short.given.iter().zip(matched).all(|(own, other)| other.plain.starts_with(&own.plain)) {
        return None;
    }
    if short.person.fills_slot() && short.order == Order::SurnameFirst && is_cut_from(short, full) {
        return Some(Strength::Shortened.because(Difference::CutForWthor));
    }
    let mut differences = Vec::new();
    for (own, other) in short.given.iter().zip(matched) {
        if own.plain != other.plain {
            differences.push(cut_word(own, short, full));
            // A database gives a second letter to tell a player from one who has only the first.
            if full.person.is_abbreviated() {
                differences.push(Strength::Namesake.because(Difference::BothCut));
            }
        }
    }
    differences.extend(extra.iter().map(|word| missing_word(word, short)));
    differences.into_iter().reduce(NameLikeness::or_weaker)
}

fn is_cut_from(short: Reading, full: Reading) -> bool {
    full.order == short.order && joined(full.given).starts_with(&joined(short.given))
}

/// Judges a given name that is the start of another.
fn cut_word(word: &Word, short: Reading, full: Reading) -> NameLikeness {
    // A database that has both `Quell,Bo` and `Quell,Boris` has two players.
    let may_be_cut = short.person.has_tight_comma() && !full.person.has_tight_comma();
    if word.is_abbreviation && word.len() == 1 {
        Strength::Shortened.because(Difference::Initial)
    } else if word.is_abbreviation {
        Strength::Shortened.because(Difference::CutGivenName)
    } else if !may_be_cut || short.surname.iter().all(Word::is_syllable) {
        Strength::Namesake.because(Difference::LongerGivenName)
    } else if word.len() == 2 {
        Strength::Shortened.because(Difference::CutGivenName)
    } else {
        Strength::Possible.because(Difference::CutGivenName)
    }
}

/// Judges a given name that only the fuller name has. `Jean Pierre` is not `Jean`, but `Jean P` may well be.
fn missing_word(word: &Word, short: Reading) -> NameLikeness {
    let is_middle_name = !word.follows_hyphen && (word.is_abbreviation || is_patronymic(word));
    if is_middle_name || short.person.is_abbreviated() {
        Strength::Shortened.because(Difference::MiddleName)
    } else {
        Strength::Namesake.because(Difference::SecondGivenName)
    }
}

fn is_patronymic(word: &Word) -> bool {
    ["ovich", "evich", "ovych", "ovna", "evna", "ivna", "ович", "евич", "овна", "евна"]
        .iter()
        .any(|end| word.plain.ends_with(end))
}
