//! The one place where a text's readings become an answer, a question or an error.

use super::Field;
use super::answer::Claim;
use super::draft::{Draft, Refusal, Values};
use super::grammars::{Grammar, Input};
use super::note::Note;
use super::numerals::{Doubt, Take};
use super::print::print_list;
use crate::error::{Code, Error, Reading, Result};
use crate::words::{counted, grouped, shortened};

/// A question offers no more readings than this.
const MOST_OFFERED: usize = 6;

/// The numbers of a draft, and the draft less its entries.
type Candidate<'a, T = Values> = (T, Draft<'a>);

/// Readings that agree are the answer, and readings that differ are a question. With none, the first
/// refusal is the error. A tier of grammars is tried only if those before it give no reading.
pub fn choose(
    input: &Input,
    tiers: &[&[Grammar]],
    claims: &[Claim],
) -> Result<(Values, Vec<Note>)> {
    let mut refusals: Vec<Refusal> = Vec::new();
    for &grammars in tiers {
        let mut readings = Vec::new();
        // A reading that contradicts the text's own count or total was not meant. One that is too
        // large or is not whole may have been, so no other is taken in its place without asking.
        let mut rival: Option<Doubt> = None;
        for grammar in grammars {
            let drafts =
                grammar(input).map_err(|refusal| refusals.push(refusal)).unwrap_or_default();
            for (values, draft) in drafts.iter().flat_map(|draft| worked_out(input, draft)) {
                match values {
                    Ok(values) => readings.push((values, draft)),
                    Err(error) => {
                        let is_rival = matches!(error.code(), Code::OverLimit | Code::NotWhole);
                        rival = rival.or(draft.doubt.filter(|_| is_rival));
                        refusals.push(error.into());
                    }
                }
            }
        }
        let mut readings = distinct(readings, input.field);
        if readings.len() == 1 && rival.is_none() {
            let (values, draft) = readings.remove(0);
            return Ok((values, draft.notes));
        }
        if !readings.is_empty() {
            let doubt = readings.iter().find_map(|(_, draft)| draft.doubt.clone()).or(rival);
            let doubt = doubt.unwrap_or_else(|| Doubt::new(input.body, "read in several ways"));
            return Err(doubt.question(input.text).offering(offered(
                &readings,
                input.field,
                claims,
            )));
        }
    }
    let (mut offers, mut faults) = (Vec::new(), Vec::new());
    for (values, draft) in
        refusals.iter().flat_map(|one| &one.offers).flat_map(|draft| worked_out(input, draft))
    {
        values.map_or_else(|error| faults.push(error), |values| offers.push((values, draft)));
    }
    // A question with nothing to offer gives way to the reason why.
    let mut errors = refusals.into_iter().map(|refusal| refusal.error).chain(faults);
    let error: Option<Error> =
        errors.find(|error| error.code() != Code::Ambiguous || !offers.is_empty());
    let offers = offered(&distinct(offers, input.field), input.field, claims);
    Err(error.unwrap_or_else(|| input.field.nothing()).offering(offers))
}

/// One candidate, or two if some digits could be one number or several.
fn worked_out<'a>(input: &Input<'a>, draft: &Draft<'a>) -> Vec<Candidate<'a, Result<Values>>> {
    let &Input { text, field, .. } = input;
    let doubt = draft.numerals(text, field).find_map(|numerals| numerals.doubt());
    let takes = &[Take::AsOne, Take::AsSeveral][usize::from(doubt.is_none())..];
    let rest = Draft { doubt: draft.doubt.clone().or(doubt), ..draft.with([]) };
    takes.iter().map(|&take| (draft.values(text, field, take), rest.clone())).collect()
}

/// The readings that differ, from the shortest list. Of equal ones, that which ignores least stays.
fn distinct(mut all: Vec<Candidate>, field: Field) -> Vec<Candidate> {
    if field == Field::BowlsAndExtra && all.iter().any(|(values, _)| values.extra.is_some()) {
        all.retain(|(values, _)| values.extra.is_some());
    }
    all.sort_by_key(|(values, draft)| (values.list.len(), draft.notes.len()));
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in all {
        if kept.iter().all(|other| other.0 != candidate.0) {
            kept.push(candidate);
        }
    }
    kept
}

/// Each reading in words, and as a text that has no other.
fn offered(readings: &[Candidate], field: Field, claims: &[Claim]) -> Vec<Reading> {
    let noun = field.noun();
    let reading = |(Values { list, extra }, draft): &Candidate| {
        let mut text = print_list(list);
        let mut label = match &list[..] {
            [size] => format!("one {noun} of {}", grouped(size)),
            [size, ..] if list.iter().all(|other| other == size) => {
                format!("{} of {}", counted(list.len(), noun), grouped(size))
            }
            _ => format!("{} ({})", counted(list.len(), noun), shortened(&text)),
        };
        if let Some(extra) = extra {
            label = format!("{label} and {}", counted(extra, "extra"));
            text = format!("{{{text}}} {extra}");
        }
        if !draft.how.is_empty() {
            label = format!("{label}, {}", draft.how);
        }
        text.extend(claims.iter().map(|claim| format!("\n{:?}: {}", claim.about, claim.digits)));
        Reading { label, text }
    };
    readings.iter().take(MOST_OFFERED).map(reading).collect()
}
