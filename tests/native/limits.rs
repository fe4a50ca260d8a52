use piles_and_bowls::{Code, Result, count_winning, is_winning, orbit, parse_piles, position_at};

const QUINTILLION: u64 = 10_u64.pow(18);

fn refused<T: std::fmt::Debug>(result: Result<T>, code: Code, mention: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.code(), code, "{error}");
    assert!(error.to_string().contains(mention), "{error}");
}

#[test]
fn solitaire_accepts_its_limits() {
    assert!(position_at(&[QUINTILLION / 1_000; 1_000], 5).is_ok());
    assert!(position_at(&vec![10_000; 100_000], 5).is_ok());
    assert!(orbit(&[vec![0; 200_000], vec![QUINTILLION]].concat()).is_ok());
}

#[test]
fn solitaire_refuses_one_more() {
    refused(orbit(&[]), Code::Empty, "no piles");
    refused(
        orbit(&[QUINTILLION, 1]),
        Code::OverLimit,
        "piles[1] = 1 takes the total over the limit",
    );
    refused(orbit(&[1, QUINTILLION + 1]), Code::OverLimit, "goes over the limit of 10^18 cards");
    refused(orbit(&[u64::MAX, u64::MAX]), Code::OverLimit, "10^18 cards");
    refused(orbit(&[1_000_000; 1_001]), Code::OverLimit, "1,000 non-empty piles");
    refused(orbit(&vec![1; 100_001]), Code::OverLimit, "100,000 piles");
    refused(position_at(&[1], 1 << 63), Code::OverLimit, "2^63");
}

#[test]
fn candy_refuses_one_more() {
    refused(is_winning(&[]), Code::Empty, "no bowls");
    refused(is_winning(&vec![0; 10_001]), Code::OverLimit, "10,000 bowls");
    refused(is_winning(&[QUINTILLION + 1]), Code::OverLimit, "10^18 candies");
    refused(count_winning(&[1], QUINTILLION + 1), Code::OverLimit, "10^18 extra");
}

#[test]
fn text_is_limited_to_four_megabytes() {
    let padded = |bytes: usize| format!("7{}", " ".repeat(bytes - 1));
    assert_eq!(parse_piles(&padded(4 << 20)).unwrap().piles, [7]);
    refused(parse_piles(&padded((4 << 20) + 1)), Code::OverLimit, "4 MB");
}
