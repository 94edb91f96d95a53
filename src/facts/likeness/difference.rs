//! The ways in which two spellings of a name can differ.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Encoding,
    InvisibleCharacter,
    BlanksOrStops,
    Capitals,
    Accents,
    AccentSpeltOut,
    OtherAccents,
    Title,
    WordOrder,
    SyllableOrder,
    UnsureSurname,
    BareSurname,
    SecondSurname,
    Initial,
    CutGivenName,
    BothCut,
    LongerGivenName,
    MiddleName,
    SecondGivenName,
    GenerationInOne,
    GenerationSpelling,
    MarkInOne,
    OtherMarks,
    CutForWthor,
    Slip,
    YearMoved,
    CutWord,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Difference::Encoding => "accents encoded in another way",
            Difference::InvisibleCharacter => "an invisible character",
            Difference::BlanksOrStops => "blanks or stops",
            Difference::Capitals => "capitals",
            Difference::Accents => "accents",
            Difference::AccentSpeltOut => "two letters for an accented one",
            Difference::OtherAccents => "different accents",
            Difference::Title => "a title",
            Difference::WordOrder => "the words in another order",
            Difference::SyllableOrder => "short words in another order",
            Difference::UnsureSurname => "a surname that may be a given name",
            Difference::BareSurname => "a bare surname",
            Difference::SecondSurname => "a second surname in one",
            Difference::Initial => "an initial",
            Difference::CutGivenName => "a given name cut short",
            Difference::BothCut => "both are cut short",
            Difference::LongerGivenName => "one given name begins the other",
            Difference::MiddleName => "no middle name",
            Difference::SecondGivenName => "a name more in one",
            Difference::GenerationInOne => "Jr, Sr or the like in one",
            Difference::GenerationSpelling => "Jr or Sr written in another way",
            Difference::MarkInOne => "a number, a country or brackets in one",
            Difference::OtherMarks => "different numbers, countries or brackets",
            Difference::CutForWthor => "cut to fit WTHOR",
            Difference::Slip => "nearly the same spelling",
            Difference::YearMoved => "the year in another place",
            Difference::CutWord => "a word cut short",
        })
    }
}
