//! Searches over whole numbers for the point where a condition turns true and stays true.

/// The least number in `low..high` that `holds`, or `high` if none does.
pub fn first(mut low: u64, mut high: u64, mut holds: impl FnMut(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// Like [`first`] over `0..high`, in about 2 log(error of the guess) tests.
pub fn first_near(guess: u64, mut high: u64, mut holds: impl FnMut(u64) -> bool) -> u64 {
    let (mut low, mut probe, mut reach) = (0, guess.min(high.saturating_sub(1)), 1);
    while (low..high).contains(&probe) {
        if holds(probe) {
            high = probe;
            probe = probe.saturating_sub(reach);
        } else {
            low = probe + 1;
            probe += reach;
        }
        reach *= 2;
    }
    first(low, high, holds)
}
