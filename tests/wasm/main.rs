//! The JavaScript API inside real browsers, where `usize` is 32 bits and values must cross over.
#![cfg(target_arch = "wasm32")]

use js_sys::Function;
use piles_and_bowls::wasm::api;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// The value of a JavaScript expression.
fn js(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return {expression}")).call0(&JsValue::NULL).unwrap()
}

/// The text that a JavaScript expression makes of `value`.
fn show(expression: &str, value: &JsValue) -> String {
    let function = Function::new_with_args("value", &format!("return {expression}"));
    function.call1(&JsValue::NULL, value).unwrap().as_string().unwrap()
}

/// A result as JSON without quotes, in which a bigint keeps its `n`.
fn json<T: Tsify>(result: Result<Ts<T>, impl Into<JsValue>>) -> String {
    let expression = "JSON.stringify(value, (_, v) => typeof v == 'bigint' ? v + 'n' : v)";
    show(expression, &result.map_err(Into::into).unwrap().into()).replace('"', "")
}

/// A thrown error as "code: message".
fn refusal<T>(result: Result<T, impl Into<JsValue>>) -> String {
    let thrown = result.err().expect("a refusal").into();
    show("value instanceof Error && `${value.code}: ${value.message}`", &thrown)
}

#[wasm_bindgen_test]
fn text_is_read_into_bigints() {
    assert_eq!(
        json(api::parse_piles(&"4\n1 0 5 1e17".into())),
        "{piles:[1n,0n,5n,100000000000000000n],notes:[]}"
    );
    assert_eq!(json(api::parse_candy(&"{1, 0} 2".into())), "{bowls:[1n,0n],extra:2n,notes:[]}");
    assert_eq!(json(api::parse_candy(&"{1, 0}".into())), "{bowls:[1n,0n],notes:[]}");
}

#[wasm_bindgen_test]
fn solitaire_is_exact_past_two_to_the_53() {
    assert_eq!(json(api::orbit(&js("[1, 0, 5n, 1]"))), "{tail:2n,loop:4n}");
    assert_eq!(json(api::orbit(&js("({ length: 1, 0: 3 })"))), "{tail:1n,loop:1n}");
    assert_eq!(json(api::orbit(&js("new Uint8Array([1, 3, 3, 4])"))), "{tail:0n,loop:5n}");
    assert_eq!(
        json(api::orbit(&js("Array(100).fill(10n ** 16n)"))),
        "{tail:1736190095361751493n,loop:1414213562n}"
    );
    let runs = api::position_at(&js("[10n ** 18n]"), &js("2n ** 63n - 1n")).ok().unwrap();
    let expression = "String(value.reduce((n, r) => n + (r.from + r.to) * (r.to - r.from + 1n) / 2n * BigInt(r.count), 0n))";
    let runs: js_sys::Array = runs.into_iter().map(JsValue::from).collect();
    assert_eq!(show(expression, &runs), "1000000000000000000");
}

#[wasm_bindgen_test]
fn runs_count_in_plain_numbers() {
    let runs = api::position_at(&js("[2, 2, 1, 1]"), &js("0")).ok().unwrap();
    let runs: Vec<String> = runs.into_iter().map(|run| json(Ok::<_, JsValue>(run))).collect();
    assert_eq!(runs, ["{from:1n,to:2n,count:2}"]);
}

#[wasm_bindgen_test]
fn candy_counts_cross_whole() {
    assert_eq!(api::is_winning(&js("[0, 0, 0, 0, 0, 5, 0]")).ok(), Some(true));
    assert_eq!(
        json(api::count_winning(&js("[1, 0, 0]"), &js("2"))),
        "{modulo:4,winning:4n,total:6n}"
    );
    assert_eq!(
        json(api::count_winning(&js("[0, 0, 0]"), &js("10n ** 18n"))),
        "{modulo:750000630,winning:250000000000000000500000000000000000n,\
         total:500000000000000001500000000000000001n}"
    );
}

#[wasm_bindgen_test]
fn a_census_is_plain_numbers() {
    let loops = "[{length:3,basin:5,distances:[3,1,1],necklace:100}]";
    let expected =
        format!("{{positions:5,gardens:1,longestTail:2,distances:[3,1,1],loops:{loops}}}");
    assert_eq!(json(api::census(&js("4n"))), expected);
}

#[wasm_bindgen_test]
fn bad_numbers_never_wrap() {
    let cases = [
        ("-1", "negative: piles[1] = -1 is negative."),
        ("-1n", "negative: piles[1] = -1 is negative."),
        ("1.9", "not-whole: piles[1] = 1.9 is not a whole number."),
        ("NaN", "not-whole: piles[1] = NaN is not a whole number."),
        ("Infinity", "not-whole: piles[1] = Infinity is not a whole number."),
        ("2 ** 53", "unsafe-number: piles[1] = 9007199254740992 is too large"),
        (
            "2n ** 64n + 3n",
            "over-limit: piles[1] = 18446744073709551619 goes over the limit of 10^18",
        ),
        ("'3'", "wrong-type: piles[1] = “3” is not a number or a bigint."),
        ("null", "wrong-type: piles[1] = null is not"),
        ("Symbol()", "wrong-type: piles[1] = Symbol() is not"),
        ("[3]", "wrong-type: piles[1] = an array is not"),
    ];
    for (value, start) in cases {
        let found = refusal(api::orbit(&js(&format!("[1, {value}]"))));
        assert!(found.starts_with(start), "{found}");
        let code = start.split(':').next().unwrap();
        assert!(refusal(api::position_at(&js("[1]"), &js(value))).starts_with(code));
        assert!(refusal(api::count_winning(&js("[1]"), &js(value))).starts_with(code));
        assert!(refusal(api::is_winning(&js(&format!("[{value}]")))).starts_with(code));
        assert!(refusal(api::census(&js(value))).starts_with(code));
    }
    assert_eq!(json(api::orbit(&js("[3]"))), "{tail:1n,loop:1n}");
}

#[wasm_bindgen_test]
fn bad_lists_and_texts_are_refused_before_they_are_copied() {
    assert!(refusal(api::orbit(&js("[]"))).starts_with("empty"));
    for value in [
        "'123'",
        "7",
        "undefined",
        "({ 0: 3 })",
        "new Set([3])",
        "new DataView(new ArrayBuffer(8))",
    ] {
        assert!(refusal(api::orbit(&js(value))).starts_with("wrong-type"), "{value}");
    }
    assert!(refusal(api::orbit(&js("new Array(4e9)"))).starts_with("over-limit"));
    assert!(refusal(api::parse_piles(&js("[1]"))).starts_with("wrong-type"));
    assert!(refusal(api::parse_candy(&js("'1 '.repeat(3e6)"))).contains("4 MB"));
}

#[wasm_bindgen_test]
fn a_refusal_points_into_the_text_and_offers_its_readings() {
    let thrown: JsValue = api::parse_piles(&"# 🂡\n1,000".into()).unwrap_err().into();
    let expression = "JSON.stringify([value.span, value.readings.map((one) => one.text)])";
    assert_eq!(show(expression, &thrown), r#"[[5,10],["1000","1, 0"]]"#);
}

#[wasm_bindgen_test]
fn a_note_points_into_the_text() {
    assert_eq!(
        json(api::parse_piles(&"# 🂡\nMy deal\n3".into())),
        "{piles:[3n],notes:[{message:Ignored line 2: “My deal”.,span:[5,12],readings:[]}]}"
    );
}
