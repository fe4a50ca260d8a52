//! Finds text with two readings, and refuses it with both.
//!
//! One question settles every place of the same kind, so `1,500, 2,250` is asked about once.

use std::ops::Range;

use super::lexer::plain;
use super::rows::{Row, terms};
use super::term::{Power, Term};
use crate::error::{Code, Error, Reading, Result};
use crate::words::{counted, grouped, quoted, shortened};

/// A stretch of text, and for each reading its meaning in words and the text that says just that.
struct Doubt {
    span: Range<usize>,
    readings: [(String, String); 2],
}

fn ask(source: &str, doubts: &[Doubt]) -> Result<()> {
    let Some(first) = doubts.first() else { return Ok(()) };
    let readings = [0, 1].map(|choice| {
        let (mut text, mut copied) = (String::new(), 0);
        for Doubt { span, readings } in doubts {
            text.extend([&source[copied..span.start], &readings[choice].1]);
            copied = span.end;
        }
        Reading { label: first.readings[choice].0.clone(), text: text + &source[copied..] }
    });
    let written = quoted(&source[first.span.clone()]);
    let message = format!("{written} could be {} or {}.", readings[0].label, readings[1].label);
    Err(Error::new(Code::Ambiguous, message).at(first.span.clone()).offering(readings.into()))
}

/// Asks about digit grouping: `1,000`, `1 000 000`, `1.000` or `250,500`.
pub(super) fn check_grouping(source: &str, rows: &[Row], noun: &str) -> Result<()> {
    let mut doubts = Vec::new();
    for row in rows {
        let mut rest = row.terms.as_slice();
        while let Some(head) = rest.first() {
            let (length, doubt) = split_groups(source, rest, row.bracketed, noun);
            doubts.extend(doubt.or_else(|| point_groups(source, head, noun)));
            rest = &rest[length..];
        }
    }
    ask(source, &doubts)
}

/// Asks only about `1.000`, for a list whose length is known, so that nothing else is in doubt.
pub(super) fn check_points(source: &str, rows: &[Row], noun: &str) -> Result<()> {
    let doubts: Vec<Doubt> =
        terms(rows).filter_map(|term| point_groups(source, term, noun)).collect();
    ask(source, &doubts)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Looks for one number written as several terms. Returns how many terms it looked at.
fn split_groups(
    source: &str,
    terms: &[Term],
    bracketed: bool,
    noun: &str,
) -> (usize, Option<Doubt>) {
    let last_number = |term: &Term| term.count.as_deref().unwrap_or(&term.size).base.clone();
    let mut span = last_number(&terms[0]);
    let head = plain(&source[span.clone()]);
    if !is_digits(&head) || head.starts_with('0') {
        return (1, None);
    }
    let mut groups = vec![head];
    let mut in_doubt = false;
    for term in &terms[1..] {
        let next = term.size.base.clone();
        let (mark, group) = (plain(&source[span.end..next.start]), plain(&source[next.clone()]));
        // A spreadsheet writes 1,500.00.
        let group = match group.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole.to_owned(),
            _ => group,
        };
        let zero_led = group.starts_with('0');
        // Two digits make a group in the Indian way, 1,00,000.
        let is_group = group.len() == 3 || group.len() == 2 && zero_led && mark == ",";
        let (is_mark, is_unusual_in_lists) = match mark.as_str() {
            " " => (true, false),
            "," | "\u{a0}" | "\u{2009}" | "\u{202f}" => (true, !bracketed),
            _ => (false, false),
        };
        if !(is_mark && is_group && is_digits(&group)) {
            break;
        }
        in_doubt |= zero_led || is_unusual_in_lists && groups[groups.len() - 1].len() <= 3;
        span.end = next.end;
        groups.push(group);
    }
    let doubt =
        in_doubt.then(|| Doubt { span, readings: [joined(&groups, noun), apart(&groups, noun)] });
    (groups.len(), doubt)
}

/// Looks for points before groups of three digits.
fn point_groups(source: &str, term: &Term, noun: &str) -> Option<Doubt> {
    let in_number = |span: &Range<usize>| {
        let text = plain(&source[span.clone()]);
        let groups: Vec<String> = text.split('.').map(String::from).collect();
        let second = match groups.as_slice() {
            [_] => return None,
            [whole, zeros] if zeros == "000" => joined(std::slice::from_ref(whole), noun),
            _ => apart(&groups, noun),
        };
        let is_grouped = groups.iter().all(|group| is_digits(group))
            && !text.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        is_grouped.then(|| Doubt { span: span.clone(), readings: [joined(&groups, noun), second] })
    };
    in_number(&term.size.base).or_else(|| in_number(&term.count.as_ref()?.base))
}

fn joined(groups: &[String], noun: &str) -> (String, String) {
    let digits = groups.concat();
    (format!("one {noun} of {}", shortened(&digits)), digits)
}

fn apart(groups: &[String], noun: &str) -> (String, String) {
    let numbers = groups.iter().map(|group| match group.trim_start_matches('0') {
        "" => "0",
        digits => digits,
    });
    let list = numbers.collect::<Vec<_>>().join(", ");
    (format!("{} ({})", counted(groups.len(), noun), shortened(&list)), list)
}

/// Asks whether some terms are part of the list, given the text that would say they are not.
pub(super) fn ask_if_listed(
    source: &str,
    rows: &[Row],
    odd: Range<usize>,
    meaning: &str,
    without: String,
    noun: &str,
) -> Error {
    let all: Vec<&str> = terms(rows).map(|term| &source[term.span()]).collect();
    let readings = vec![
        Reading { label: meaning.into(), text: without },
        Reading {
            label: format!("part of a list of {}", counted(all.len(), noun)),
            text: all.join(", "),
        },
    ];
    let message = format!(
        "{} could be {} or {}.",
        quoted(&source[odd.clone()]),
        readings[0].label,
        readings[1].label
    );
    Error::new(Code::Ambiguous, message).at(odd).offering(readings)
}

/// The index of the term before the one `;` or `|` in a single row that has other separators too.
pub(super) fn lone_divider(source: &str, rows: &[Row]) -> Option<usize> {
    let [Row { terms, bracketed: false, .. }] = rows else { return None };
    let has_bar =
        |two: &[Term]| plain(&source[two[0].span().end..two[1].span().start]).contains([';', '|']);
    let mut dividers = terms.windows(2).enumerate().filter(|(_, two)| has_bar(two));
    let (index, _) = dividers.next()?;
    (dividers.next().is_none() && terms.len() > 2).then_some(index)
}

/// What a `^` after a size means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caret {
    Power,
    /// Papers on partitions write 4^3 for three piles of four.
    PowerOrRepeat,
}

/// Asks about `4^3` where it is in doubt, and everywhere about `2x10^9`.
pub(super) fn check_powers(source: &str, rows: &[Row], caret: Caret, noun: &str) -> Result<()> {
    let repeat = |size: u128, count: u128| {
        // A value that hit the reader's ceiling is not exact, so it is not spelled out.
        let size_in_words =
            if size > u64::MAX.into() { "far more than 10^18".into() } else { grouped(size) };
        match count {
            1 => (format!("one {noun} of {size_in_words}"), size.to_string()),
            _ => {
                (format!("{} of {size_in_words}", counted(count, noun)), format!("{size}x{count}"))
            }
        }
    };
    let mut doubts = Vec::new();
    for term in terms(rows) {
        let in_count = term.count.as_ref().is_some_and(|count| count.exponent.is_some());
        let in_size = term.size.exponent.clone().filter(|_| caret == Caret::PowerOrRepeat);
        if !in_count && in_size.is_none() {
            continue;
        }
        let (size, count) = (term.size.word(source)?, term.repeats(source)?);
        let readings = match in_size.filter(|_| !in_count) {
            None => [repeat(size.saturating_mul(count), 1), repeat(size, count)],
            Some(exponent) => {
                let number = |base| Power { base, exponent: None }.word(source);
                let (base, times) = (number(term.size.base.clone())?, number(exponent)?);
                [repeat(size, count), repeat(base, times.saturating_mul(count))]
            }
        };
        doubts.push(Doubt { span: term.span(), readings });
    }
    ask(source, &doubts)
}
