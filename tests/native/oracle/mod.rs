//! The rules played out literally. Nothing here uses the library.

pub mod candy;
pub mod solitaire;
