//! Puts entries in the order of their indices.

use super::Input;
use crate::error::{Code, Result};
use crate::input::draft::{Draft, Outcome};
use crate::input::numerals::word;
use crate::input::term::Entries;
use crate::input::tokens::Token;

/// An entry's index, if it has one, and the entry.
pub type Indexed<'a> = (Option<&'a [Token]>, &'a [Token]);

/// `are_places` says that the indices name the bowls, as in `Bowl 1`, and do not only count lines.
pub fn in_order<'a>(
    &Input { text, field, .. }: &Input<'a>,
    draft: &Draft<'a>,
    entries: &[Indexed<'a>],
    are_places: bool,
) -> Outcome<'a> {
    if entries.iter().all(|(index, _)| index.is_none()) {
        return Ok(vec![draft.with_cells(entries.iter().map(|&(_, entry)| entry))]);
    }
    let keyed = entries.iter().map(|&(index, entry)| match index {
        Some(index) => Ok((word(text, index)?, index, entry)),
        None => Err(text.refuse(Code::Malformed, entry, "is not numbered as the others are")),
    });
    let mut keyed = keyed.collect::<Result<Vec<_>>>()?;
    keyed.sort_by_key(|&(value, ..)| value);
    let mut next = keyed[0].0.min(1);
    for &(value, index, _) in &keyed {
        let refuse = |fault: String| Err(text.refuse(Code::Malformed, index, &fault).into());
        if value < next {
            return refuse(format!("numbers a second {}", field.noun()));
        } else if value > next && field.has_bowls() {
            return refuse(format!("numbers a bowl, but there is no bowl {next}"));
        }
        next = value.saturating_add(1);
    }
    let ordered = draft.with_cells(keyed.iter().map(|&(.., entry)| entry));
    match keyed[0] {
        // Who wins depends on which bowls are the odd ones.
        (1, index, _) if are_places && field.has_bowls() => {
            let moved = Draft { made: vec![Entries::repeated(0, 1)], ..ordered.clone() };
            let meanings = "the first bowl, which the game calls bowl 0, or the second";
            Ok(vec![ordered.doubting(index, meanings), moved.called("with bowl 0 empty")])
        }
        _ => Ok(vec![ordered]),
    }
}
