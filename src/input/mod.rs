//! Reads piles and bowls as people type and paste them.
//!
//! ```text
//! lexer          text to tokens, folding the many ways to write each character
//! preamble       drops titles, comments and the pasted answer
//! labels         marks words like `piles =`
//! rows           groups what is left into rows of terms such as 4x5
//! piles, candy   decide what each row means, and have `shape` check the list
//! ```
//!
//! Where a text has two likely readings, `ambiguity` refuses it with both.

mod ambiguity;
mod candy;
mod labels;
mod lexer;
mod literal;
mod number;
mod piles;
mod preamble;
mod print;
mod rows;
mod shape;
mod term;

pub use candy::{CandyInput, parse_candy};
pub use number::{parse_big_number, parse_number};
pub use piles::parse_piles;
pub use print::print_list;
