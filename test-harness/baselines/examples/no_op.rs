//! Accepts without looking: what any module costs.

use kubewarden_policy_sdk::{protocol_version_guest, wapc_guest};

#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", |_| Ok(br#"{"accepted":true}"#.into()));
    wapc_guest::register_function("validate_settings", |_| Ok(br#"{"valid":true}"#.into()));
    wapc_guest::register_function("protocol_version", protocol_version_guest);
}
