//! Every word that the reader knows.

use super::characters::plain;

/// What a word says about the numbers near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// One pile or bowl, which a number may pick out.
    Item,
    /// The piles or the bowls.
    Items,
    /// What they hold.
    Unit,
    /// How much they hold.
    Size,
    /// The first position.
    Start,
    /// The question, which a number may pick out.
    Input,
    /// "Number", which counts in `Number of piles` and picks out in `Pile number`.
    Number,
    /// How many entries there are.
    Count,
    /// What the entries add up to.
    Total,
    /// A figure about the entries that is not checked.
    Statistic,
    /// The extra candies.
    Extra,
    /// A turn of solitaire, which a number may pick out.
    Turn,
    /// What a game's length is counted in.
    Turns,
    /// A heading over what names a table's rows.
    Index,
    /// One question among several, which a number may pick out.
    Title,
    /// The expected answer, which people paste along with the question.
    Answer,
    Loop,
    Tail,
    /// Something that only the page's saved results have.
    Report,
    /// What stands where a number was meant, such as `NaN`, `six` or `l0`.
    Spoilt,
    /// A function that makes a list from numbers which are not its entries.
    Builder,
    /// A function whose arguments are the list.
    Wrapper,
    /// A word that only joins others.
    Filler,
    Unknown,
}

impl Sense {
    pub fn of(word: &str) -> Self {
        let word = plain(word);
        if looks_like_number(&word) {
            return Self::Spoilt;
        }
        match word.to_ascii_lowercase().as_str() {
            "bowl" | "heap" | "pile" | "stack" => Self::Item,
            "bowls" | "heaps" | "piles" | "rows" | "stacks" => Self::Items,
            "candies" | "candy" | "card" | "cards" | "coin" | "coins" | "stone" | "stones" => {
                Self::Unit
            }
            "size" | "sizes" => Self::Size,
            "begin" | "dealt" | "initial" | "opening" | "position" | "start" | "starting" => {
                Self::Start
            }
            "input" | "sample" => Self::Input,
            "number" => Self::Number,
            "count" | "every" | "freq" | "frequency" | "length" | "many" | "multiplicity" | "n"
            | "quantity" => Self::Count,
            "sum" | "total" | "totals" => Self::Total,
            "average" | "mean" | "median" | "seed" => Self::Statistic,
            "e" | "extra" | "extra_candies" | "extracandies" | "extras" | "k" => Self::Extra,
            "iteration" | "move" | "round" | "step" | "turn" => Self::Turn,
            "iterations" | "moves" | "rounds" | "steps" | "turns" => Self::Turns,
            "date" | "group" | "id" | "index" | "name" | "no" | "player" | "row" | "unnamed" => {
                Self::Index
            }
            "case" | "class" | "example" | "exercise" | "game" | "problem" | "question"
            | "table" | "task" | "test" | "week" => Self::Title,
            "answer" | "expected" | "output" | "result" | "return" | "returns" => Self::Answer,
            "cycle" | "cycle_length" | "loop" | "loop_length" | "period" => Self::Loop,
            "tail" => Self::Tail,
            "basin" | "gardens" | "positions" | "winner" => Self::Report,
            "inf" | "infinity" | "minus" | "na" | "nan" | "none" | "null" | "undefined"
            | "zero" | "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight"
            | "nine" | "ten" | "eleven" | "twelve" | "twenty" => Self::Spoilt,
            "arange" | "fill" | "full" | "iota" | "linspace" | "ncopies" | "ones" | "randint"
            | "range" | "rangeclosed" | "rep" | "repeat" | "replicate" | "reversed" | "seq"
            | "xrange" | "zeros" => Self::Builder,
            "array" | "arrayof" | "aslist" | "c" | "intarrayof" | "list" | "listof"
            | "partition" | "tuple" => Self::Wrapper,
            "each" | "is" | "of" | "the" | "with" => Self::Filler,
            _ => Self::Unknown,
        }
    }

    /// Whether the word names the numbers after it, and so needs no colon.
    pub fn is_name(self) -> bool {
        use Sense::{Count, Extra, Input, Item, Items, Number, Size, Start, Total, Unit, Wrapper};
        matches!(
            self,
            Item | Items | Unit | Size | Start | Input | Number | Count | Total | Extra | Wrapper
        )
    }

    /// Whether a number straight after the word picks out one of its kind, as in `Pile 2`.
    pub fn takes_index(self) -> bool {
        matches!(self, Self::Item | Self::Turn | Self::Title | Self::Input | Self::Index)
    }

    pub fn heads_column(self) -> bool {
        use Sense::{Count, Index, Item, Items, Size, Unit};
        matches!(self, Item | Items | Unit | Size | Count | Index)
    }

    pub fn holds_entries(self) -> bool {
        matches!(self, Self::Unit | Self::Size)
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Loop | Self::Tail)
    }
}

/// A word that starts with a digit, or has digits among letters that pass for them.
fn looks_like_number(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let passes = |c: char| is_digit(c) || "lIOo\u{fffd}".contains(c);
    word.starts_with(is_digit) || word.contains(is_digit) && word.chars().all(passes)
}
