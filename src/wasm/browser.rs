//! What the core needs of its host: somewhere to report a panic, and a clock.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Performance, console};

/// Work shorter than this reports nothing, and longer work reports this often.
const PACE_MILLISECONDS: f64 = 100.0;

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| console::error_1(&panic.to_string().into())));
}

/// Wraps a listener so that it hears of progress at a pace a person can follow.
pub fn paced(listener: &Function) -> impl FnMut(f64) {
    // Windows, workers and Node all have the clock, but no common type for their global object.
    let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    let clock: Performance = clock.unchecked_into();
    let mut last = clock.now();
    move |share| {
        let now = clock.now();
        if now - last >= PACE_MILLISECONDS {
            last = now;
            // A failing listener loses its report; the work itself is still good.
            let _ = listener.call1(&JsValue::NULL, &share.into());
        }
    }
}
