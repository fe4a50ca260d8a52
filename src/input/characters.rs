//! Folds the many ways to write a character into one.

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The text with each character [folded](fold), less the invisible ones.
pub fn plain(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(fold).collect()
}

/// The usual character that `c` stands for, which may be itself.
pub fn fold(c: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    let folded = match c {
        _ if c.is_ascii() => None,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '−' | '‐'..='―' | '─' => Some('-'),
        '、' | '،' => Some(','),
        '。' => Some('.'),
        '│' => Some('|'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => Some('"'),
        '⟨' | '〈' | '《' | '【' => Some('('),
        '⟩' | '〉' | '》' | '】' => Some(')'),
        '×' | '✕' => Some('*'),
        '⇒' | '↦' | '⟶' | '⟹' | '➔' | '➜' => Some('→'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ => SUPERSCRIPTS.chars().zip('0'..='9').find(|pair| pair.0 == c).map(|pair| pair.1),
    };
    folded.unwrap_or(c)
}

/// Text that was not saved as UTF-8 arrives with U+FFFD in place of its accented letters.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

pub fn is_superscript(c: char) -> bool {
    !c.is_ascii() && SUPERSCRIPTS.contains(c)
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// How many lines end in the text.
pub fn line_breaks(text: &str) -> usize {
    text.matches(is_line_break).count() - text.matches("\r\n").count()
}

/// Byte-order marks, zero-width spaces, direction marks and the end-of-file mark of old editors.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
}

/// The digits alone, if the text is digits grouped by one kind of mark.
pub fn without_grouping(text: &str) -> Option<String> {
    let text = plain(text.trim());
    let mark = text.chars().find(|c| !c.is_ascii_digit())?;
    let (head, rest) = text.split_once(mark)?;
    let mut groups = rest.rsplit(mark);
    // Two digits make a group in the Indian way, 1,00,000.
    let is_grouped = (matches!(mark, ',' | '.') || mark.is_whitespace() && !mark.is_control())
        && (1..=3).contains(&head.len())
        && !head.starts_with('0')
        && groups.next()?.len() == 3
        && groups.all(|group| group.len() == 3 || group.len() == 2 && mark == ',')
        && rest.chars().all(|c| c.is_ascii_digit() || c == mark);
    is_grouped.then(|| text.replace(mark, ""))
}
