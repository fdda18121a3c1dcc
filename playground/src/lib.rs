//! The scanner for JavaScript, and what a page needs besides. `package/index.d.ts` has the types.

#[cfg(target_family = "wasm")]
mod bindings;
pub mod chart;
pub mod releases;
pub mod timeline;
