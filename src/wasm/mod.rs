//! The boundary with JavaScript, and the only module that knows wasm-bindgen or the browser.
//!
//! `api` is the public JavaScript API. `page` is what the playground's workers call.

pub mod api;
mod arguments;
mod browser;
mod page;
mod reply;
