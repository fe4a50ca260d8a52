//! One list in brackets, amid code or a sentence. Code is never run.

use super::Input;
use crate::error::Code;
use crate::input::draft::{Draft, Outcome, Refusal};
use crate::input::facts::Role;
use crate::input::note::{Note, Part};
use crate::input::numerals::{is_single, word};
use crate::input::run::{Run, runs};
use crate::input::term::{Entries, terms};
use crate::input::tokens::Kind::{
    Close, Colon, Equals, Minus, Newline, Open, Plus, Semicolon, Times, Word,
};
use crate::input::tokens::{Text, Tokens, lines};
use crate::input::vocabulary::Sense;

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let &Input { text, field, question, .. } = input;
    let all =
        || lines(question).flat_map(|line| runs(text, line)).filter(|run| !run.numbers.is_empty());
    let is_code = question.has_word() || question.kind_at(0) == Some(Open) && field.has_bowls();
    // The 3 of `new int[3]` is a length.
    let is_length =
        |run: &Run| run.numbers.len() == 1 && run.bracket == Some('[') && run.is_call(text);
    let longest = || {
        all()
            .filter(|run| run.bracket.is_some() && !is_length(run))
            .max_by_key(|run| run.numbers.len())
    };
    let Some(list) = is_code.then(longest).flatten() else { return Ok(Vec::new()) };
    let beside = [list.label.last_kind(), text.after(list.numbers).kind_at(1)];
    if beside.iter().any(|kind| matches!(kind, Some(Times | Plus | Minus))) {
        return Ok(Vec::new());
    }
    list.check_numbers(text)?;

    let mut draft = Draft::default().with([list.numbers]);
    let line = text.line_of(list.numbers).span();
    let mut ignores = question.says(Sense::Unknown);
    for run in all().filter(|run| run.numbers.span() != list.numbers.span()) {
        let is_closed = text.after(run.numbers).kind_at(0) == Some(Close);
        // The 3 of `int a[3]` has a word against its bracket. A `[3]` apart is a second list.
        let is_argument = is_closed && (run.bracket.is_none() || run.is_call(text));
        let mark = run.label.last_kind();
        let is_setting = mark == Some(Equals) || mark == Some(Colon) && question[0].kind == Open;
        let name = &run.label[run.label.len().saturating_sub(2)..];
        // The extras follow the bowls in a call. Under an unknown name, they would be lost.
        let is_extra = field.has_bowls() && is_argument && run.label.is_empty();
        // Other lines of code may change the list, as `piles.append(9)` does.
        let is_inert = question[0].kind == Open || line.contains(&run.numbers.span().start);
        let is_harmless = is_inert && if is_setting { !field.has_bowls() } else { is_argument };
        let role = Role::of(&Run { label: name, ..run }, field).filter(|_| is_setting);
        match role.or(is_extra.then_some(Role::Extra)) {
            Some(role) => draft.facts.push((role, run.numbers)),
            None if is_harmless && is_single(text, run.numbers) => ignores = true,
            None => return Ok(Vec::new()),
        }
    }
    if let Some(made) = built(text, &list, &draft) {
        let fault = "could be the list, or what some code makes one from. Code is never run";
        let offers = made.into_iter().chain([draft.called("as written")]).collect();
        return Err(Refusal { error: text.refuse(Code::Ambiguous, list.numbers, fault), offers });
    }
    let code = question.without_trailing(|token| token.kind == Newline);
    draft.notes.extend(ignores.then(|| Note::new(text, code, Part::Surroundings)));
    Ok(vec![draft])
}

/// If the numbers may be what a function makes a list from, the lists that it is likely to make.
fn built<'a>(text: Text<'a>, list: &Run<'a>, plain: &Draft<'a>) -> Option<Vec<Draft<'a>>> {
    let is_wrapper = list.label.last().is_some_and(|name| name.kind == Word(Sense::Wrapper));
    let is_call = list.bracket == Some('(') && list.is_call(text) && !is_wrapper;
    let is_repeat = list.numbers.len() == 3 && list.numbers[1].kind == Semicolon;
    if !is_call && !is_repeat && !list.label.says(Sense::Builder) {
        return None;
    }
    let is_range = list.label.last().is_some_and(|&name| text.spells(name, "range"));
    let range = |first, end| {
        let (first, top) = (word(text, first).ok()?, word(text, end).ok()?.checked_sub(1)?);
        (first <= top).then_some(Entries { first, last: top, each: 1 })
    };
    let made = match terms(list.numbers).map(|term| term.tokens).take(3).collect::<Vec<_>>()[..] {
        [first, end] if is_range => {
            range(first, end).map(|all| Draft { made: vec![all], ..plain.with([]) })
        }
        [size, count] if is_repeat => plain.with_repeats(text, [(size, count)]).ok(),
        [count, size] if is_call => plain.with_repeats(text, [(size, count)]).ok(),
        _ => None,
    };
    Some(Vec::from_iter(made))
}
