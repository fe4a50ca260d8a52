//! One list over several lines. Lines are taken as one list only if something shows that they are:
//! commas at their ends, one width, or a count above them.

use super::Input;
use crate::error::Code;
use crate::input::draft::{Draft, Outcome, Refusal};
use crate::input::facts::Role;
use crate::input::misfit::misfit;
use crate::input::run::Run;
use crate::input::term::terms;
use crate::input::tokens::{Kind, Text, Tokens};
use crate::printed::looks_played;
use crate::words::grouped;

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let &Input { text, field, .. } = input;
    let Ok(listing) = &input.listing else { return Ok(Vec::new()) };
    let runs = &listing.runs[..];
    let [first, second, rest @ ..] = runs else { return Ok(Vec::new()) };
    let whole = listing.whole(text);
    let mut offers = each_line(text, runs, &whole);
    if let Some(other) = runs[1..].iter().find(|run| !run.label.is_empty()) {
        let fault = "has a label of its own, as if it were a second list";
        let error = text.refuse(Code::Malformed, other.numbers, fault);
        let error = if other.is_named() { error } else { misfit(text, other.label) };
        return Err(Refusal { error, offers });
    }
    if runs.iter().all(|run| run.is_single(text)) {
        return Ok(Vec::new());
    }

    let counted = whole.first_as(Role::Count, field);
    let is_bare = runs.iter().all(|run| run.bracket.is_none());
    let may_be_wrapped = is_bare && !looks_played(text, first.numbers, second.numbers);
    if may_be_wrapped && (runs_on(text, runs) || !rest.is_empty() && has_one_width(text, runs)) {
        return Ok([whole].into_iter().chain(counted).collect());
    }
    if let Some(counted) =
        counted.filter(|_| may_be_wrapped && !rest.is_empty() && !second.is_single(text))
    {
        return Ok(counted.last_as_extra(text, field).into_iter().chain([counted]).collect());
    }

    // The count and the extras may share the first line, as contests write them.
    if let ([_, _], []) = (first.numbers, rest) {
        let (count, extra) = first.numbers.split_at(1);
        let counted = whole.with([count, second.numbers, extra]).first_as(Role::Count, field);
        offers.extend(counted.and_then(|counted| counted.last_as_extra(text, field)));
    }
    offers.extend(whole.last_as_extra(text, field).into_iter().chain([whole]));
    let fault = "could be more of the list, or a second list";
    Err(Refusal { error: text.refuse(Code::Ambiguous, second.numbers, fault), offers })
}

/// Whether every line but the last ends in a comma.
fn runs_on(text: Text, runs: &[Run]) -> bool {
    (1..).zip(runs).all(|(line, run)| run.runs_on(text) == (line < runs.len()))
}

/// Whether the lines are filled to one width. If they are narrow, the last must be short.
fn has_one_width(text: Text, runs: &[Run]) -> bool {
    const WIDE: usize = 8;
    let width = |run: &Run| terms(run.numbers).count();
    let ends_line = |run: &Run| text.after(run.numbers).kind_at(0) == Some(Kind::Newline);
    let (full, last) = (width(&runs[0]), width(&runs[runs.len() - 1]));
    runs[..runs.len() - 1].iter().all(|run| ends_line(run) && width(run) == full)
        && (2..full + usize::from(full >= WIDE)).contains(&last)
}

/// The first, the second and the last list, each by itself.
fn each_line<'a>(text: Text, runs: &[Run<'a>], whole: &Draft<'a>) -> Vec<Draft<'a>> {
    let mut lists = runs.iter().filter(|run| !run.is_single(text)).map(|run| run.numbers);
    let how = |list| format!("from line {}", grouped(text.line_number(list)));
    let some = [lists.next(), lists.next(), lists.next_back()].into_iter().flatten();
    some.map(|list| whole.with([list]).called(how(list))).collect()
}
