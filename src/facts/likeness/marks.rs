//! The parts of a player's name that are neither the surname nor a given name.

use super::word::plain;

const TITLES: [&str; 11] = ["GM", "IM", "FM", "CM", "NM", "WGM", "WIM", "WFM", "WCM", "Dr", "Prof"];

#[derive(Default)]
pub(super) struct Marks {
    pub has_title: bool,
    pub generation: Option<Generation>,
    pub namesake: Option<NamesakeMark>,
}

/// A word that tells a player from a relative of the same name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Generation {
    Senior,
    Junior,
    Son,
    Grandson,
    Nephew,
    Numbered(u8),
}

/// A number, a country or a text in brackets, by which a database may tell namesakes apart.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct NamesakeMark(String);

impl Generation {
    fn of(word: &str) -> Option<Generation> {
        Some(match plain(word.trim_end_matches('.')).as_str() {
            "sr" | "snr" | "senior" | "старший" => Generation::Senior,
            "jr" | "jnr" | "junior" | "младший" => Generation::Junior,
            "filho" | "hijo" | "fils" => Generation::Son,
            "neto" | "netto" => Generation::Grandson,
            "sobrinho" => Generation::Nephew,
            "ii" => Generation::Numbered(2),
            "iii" => Generation::Numbered(3),
            "iv" => Generation::Numbered(4),
            _ => return None,
        })
    }
}

impl Marks {
    /// Notes the marks of a name, and returns the name without them.
    pub fn take_from(&mut self, name: &str) -> String {
        let name = self.take_brackets(name);
        let name = self.take_title(name);
        let name = self.take_generation(name);
        self.take_number_or_country(&name).to_owned()
    }

    fn take_brackets<'a>(&mut self, name: &'a str) -> &'a str {
        let bracketed = name.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
        let Some((before, inside)) = bracketed else { return name };
        if TITLES.contains(&inside) {
            self.has_title = true;
        } else if let Some(generation) = Generation::of(inside) {
            self.generation = Some(generation);
        } else {
            self.namesake = Some(NamesakeMark(plain(inside)));
        }
        before.trim_end()
    }

    /// Takes a title that stands before two more words.
    fn take_title<'a>(&mut self, name: &'a str) -> &'a str {
        let Some((first, rest)) = name.split_once(' ') else { return name };
        if !TITLES.contains(&first.trim_end_matches('.')) || !rest.trim().contains([' ', ',']) {
            return name;
        }
        self.has_title = true;
        rest
    }

    /// Takes a generation if a surname and a given name are left. In `Quell, JR` the letters are initials.
    fn take_generation(&mut self, name: &str) -> String {
        let parts = Vec::from_iter(name.trim_end_matches([',', ' ']).split(','));
        let mut kept_parts = Vec::new();
        for part in &parts {
            let mut words = Vec::from_iter(part.split_whitespace());
            let fewest_words = match parts.len() {
                1 => 3,
                2 => 2,
                _ => 1,
            };
            if words.len() >= fewest_words
                && let Some(place) = words.iter().rposition(|word| Generation::of(word).is_some())
                && (place > 0 || words.len() == 1)
            {
                self.generation = Generation::of(words.remove(place));
            }
            if !words.is_empty() {
                kept_parts.push(words.join(" "));
            }
        }
        kept_parts.join(",")
    }

    /// Takes the end of `Quell,M2` or of `Quell,M NOR`.
    fn take_number_or_country<'a>(&mut self, name: &'a str) -> &'a str {
        let Some((surname, _)) = name.split_once(',') else { return name };
        let mut kept = name.trim_end_matches(|character: char| character.is_ascii_digit()).trim_end();
        if let Some((before, last)) = kept.rsplit_once(' ')
            && is_country(last)
            && surname.contains(char::is_lowercase)
        {
            kept = before;
        }
        let mark = name[kept.len()..].trim();
        if mark.is_empty() || self.namesake.is_some() {
            return name;
        }
        self.namesake = Some(NamesakeMark(plain(mark)));
        kept
    }
}

fn is_country(word: &str) -> bool {
    word.len() == 3 && word.bytes().all(|letter| letter.is_ascii_uppercase())
}
