//! Writes a list so that the reader gives it back.

/// More equal neighbours than this are written as a repeat.
const MOST_WRITTEN_OUT: usize = 7;

/// The numbers with commas between them, and long repeats as `4x100`. Zeros are repeated as
/// `0×100`, since `0x100` could be hexadecimal.
pub fn print_list(numbers: &[u64]) -> String {
    let entries = numbers.chunk_by(|a, b| a == b).flat_map(|equal| {
        if equal.len() > MOST_WRITTEN_OUT {
            let times = if equal[0] == 0 { '×' } else { 'x' };
            vec![format!("{}{times}{}", equal[0], equal.len())]
        } else {
            equal.iter().map(u64::to_string).collect()
        }
    });
    entries.collect::<Vec<_>>().join(", ")
}
