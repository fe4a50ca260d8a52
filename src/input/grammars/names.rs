//! Entries that each have a name or an index: `Ann 6`, `A,5`, `Bowl 0: 1`, or a numbered column.

use super::Input;
use super::indices::in_order;
use crate::input::draft::Outcome;
use crate::input::run::Run;
use crate::input::tokens::{Kind, Token, Tokens};
use crate::input::vocabulary::Sense::{Input as Sample, Item, Items, Title, Turns};

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let text = input.text;
    let Ok(listing) = &input.listing else { return Ok(Vec::new()) };
    let runs = &listing.runs;
    // `piles: 5` and `turns: 3` are settings, and not two piles with names.
    let is_setting = |&word: &Token| {
        matches!(word.kind, Kind::Word(Items | Turns | Sample | Title)) || text.spells(word, "turn")
    };
    let is_named = |run: &Run| {
        run.label.says(Item) || !run.label.is_empty() && !run.label.iter().any(is_setting)
    };
    // One name alone is no more than a label.
    let is_lone_label = runs.len() == 1 && runs[0].index().is_none();
    if is_lone_label || !runs.iter().all(|run| is_named(run) && run.is_single(text)) {
        return Ok(Vec::new());
    }
    let entries: Vec<_> = runs.iter().map(|run| (run.index(), run.numbers)).collect();
    let mut drafts = in_order(input, &listing.draft, &entries, runs[0].label.says(Item))?;
    // In `12:30` or `pile 5 3`, the first number may well be an entry.
    if let [(Some(index), entry)] = entries[..]
        && !(runs[0].label.has_word() && runs[0].label.has(Kind::Colon))
    {
        let meanings = format!("an index, or a {}", input.field.noun());
        drafts.push(listing.draft.with([index, entry]).doubting(index, meanings));
    }
    Ok(drafts)
}
