//! The three waPC operations of a Kubewarden module.

use kubewarden_policy_sdk::response::ValidationResponse;
use kubewarden_policy_sdk::settings::SettingsValidationResponse;
pub use kubewarden_policy_sdk::wapc_guest::CallResult;
use kubewarden_policy_sdk::{protocol_version_guest, wapc_guest};

use super::host_lookups::HostCall;
use crate::policy::Suite;

/// The standard allocator, in a version that uses the instance's initial memory before it asks the
/// host for more.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

/// Makes a `cdylib` the Kubewarden module for a constant [`Suite`].
#[macro_export]
macro_rules! kubewarden_module {
    ($suite:expr) => {
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub extern "C" fn wapc_init() {
            use $crate::admission::wapc;
            const SUITE: &$crate::policy::Suite = &$suite;
            wapc::register(
                |payload| wapc::validate(payload, SUITE, const { wapc::host_for(SUITE) }),
                |payload| wapc::validate_settings(payload, SUITE),
            );
        }
    };
}

/// For compile time, so that a module which reads nothing holds no host call.
pub const fn host_for(suite: &Suite) -> Option<HostCall<'static>> {
    match suite.policies {
        [only] if only.reads.is_empty() => None,
        _ => Some(&host_call),
    }
}

fn host_call(operation: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
    wapc_guest::host_call("kubewarden", "kubernetes", operation, payload)
        .map_err(|error| error.to_string())
}

pub fn register(validate: fn(&[u8]) -> CallResult, validate_settings: fn(&[u8]) -> CallResult) {
    wapc_guest::register_function("validate", validate);
    wapc_guest::register_function("validate_settings", validate_settings);
    wapc_guest::register_function("protocol_version", protocol_version_guest);
}

pub fn validate(payload: &[u8], suite: &Suite, host: Option<HostCall>) -> CallResult {
    let verdict = super::review(payload, suite, host);
    Ok(serde_json::to_vec(&ValidationResponse {
        accepted: verdict.rejection.is_none(),
        message: verdict.rejection,
        code: None,
        mutated_object: None,
        audit_annotations: None,
        warnings: Some(verdict.warnings).filter(|warnings| !warnings.is_empty()),
    })?)
}

pub fn validate_settings(payload: &[u8], suite: &Suite) -> CallResult {
    let message = super::check_settings(payload, suite).err();
    Ok(serde_json::to_vec(&SettingsValidationResponse { valid: message.is_none(), message })?)
}
