//! One number to a line. Unless a heading says what they all are, the first may count the others.

use super::Input;
use crate::error::Code;
use crate::input::characters::line_breaks;
use crate::input::draft::{Outcome, Refusal};
use crate::input::facts::Role;
use crate::input::misfit::misfit;
use crate::input::run::Run;
use crate::input::tokens::{Text, Tokens};
use crate::input::vocabulary::Sense;

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let &Input { text, field, .. } = input;
    let Ok(listing) = &input.listing else { return Ok(Vec::new()) };
    let runs = &listing.runs[..];
    let [first, rest @ ..] = runs else { return Ok(Vec::new()) };
    let is_bare = |run: &Run| run.label.is_empty() && run.is_single(text);
    if rest.is_empty() || !first.is_single(text) || !rest.iter().all(is_bare) {
        return Ok(Vec::new());
    }
    let has_heading = first.has_label_above(text);
    if first.index().is_some() || !(first.label.is_empty() || has_heading || first.is_named()) {
        return Err(misfit(text, first.label).into());
    }

    let whole = listing.whole(text);
    if !has_heading && first.label.says(Sense::Unknown) {
        let error = text.refuse(
            Code::Ambiguous,
            first.numbers,
            "has a label, so it may not belong with the numbers below it",
        );
        let below = whole.with(rest.iter().map(|run| run.numbers)).called("without the first");
        return Err(Refusal { error, offers: vec![below, whole] });
    }
    let role = Role::of(first, field);
    let is_entry = role.is_none()
        && (has_heading && first.label.says_any(Sense::heads_column) || !first.unit.is_empty());
    let counted = whole.first_as(role.unwrap_or(Role::Count), field).filter(|_| !is_entry);
    let with_both = counted.as_ref().and_then(|counted| counted.last_as_extra(text, field));
    let with_extra = whole.last_as_extra(text, field);
    // A sum stands under a rule or a blank line.
    let is_summed = runs.len() > 2 && gap(text, &runs[runs.len() - 2..]) != gap(text, runs);
    let summed = is_summed.then(|| whole.last_as_total(text, field)).flatten();
    let mut drafts: Vec<_> =
        [Some(whole), counted, with_both, summed].into_iter().flatten().collect();
    let mut pairs = runs.windows(2).filter(|_| field.has_bowls());
    let Some([_, apart]) = pairs.find(|two| gap(text, two) != gap(text, runs)) else {
        return Ok(drafts);
    };
    drafts.extend(with_extra);
    let fault = "is set apart, as if it were the extras or a bowl had been left blank";
    Err(Refusal { error: text.refuse(Code::Ambiguous, apart.numbers, fault), offers: drafts })
}

/// Whether a line is left out between the first two runs, and whether a comma follows the first.
fn gap(text: Text, runs: &[Run]) -> (bool, bool) {
    let written = text.gap(runs[0].numbers, runs[1].numbers);
    (line_breaks(written) > 1 && !written.contains(['#', '/']), runs[0].runs_on(text))
}
