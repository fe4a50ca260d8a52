//! Writes a list so that the reader gives it back.

/// More equal neighbours than this are written as a repeat.
const MOST_WRITTEN_OUT: usize = 7;

/// The numbers with commas between them, and long repeats as `4x100`.
pub fn print_list(numbers: &[u64]) -> String {
    let entries = numbers.chunk_by(|a, b| a == b).flat_map(|equal| {
        if equal.len() > MOST_WRITTEN_OUT {
            vec![format!("{}x{}", equal[0], equal.len())]
        } else {
            equal.iter().map(u64::to_string).collect()
        }
    });
    entries.collect::<Vec<_>>().join(", ")
}
