//! One check, for gitRepo volumes, written the way that the SDK's documentation suggests.

use kubewarden_policy_sdk::request::ValidationRequest;
use kubewarden_policy_sdk::settings::Validatable;
use kubewarden_policy_sdk::wapc_guest::{self, CallResult};
use kubewarden_policy_sdk::{
    accept_request, protocol_version_guest, reject_request, validate_settings,
};

#[derive(Default, serde::Deserialize)]
struct Settings {}

impl Validatable for Settings {
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", validate);
    wapc_guest::register_function("validate_settings", validate_settings::<Settings>);
    wapc_guest::register_function("protocol_version", protocol_version_guest);
}

fn validate(payload: &[u8]) -> CallResult {
    let pod = ValidationRequest::<Settings>::new(payload)?.extract_pod_spec_from_object()?;
    if pod.and_then(|pod| pod.volumes).into_iter().flatten().any(|volume| volume.git_repo.is_some())
    {
        return reject_request(Some("gitRepo volumes do not mount".into()), None, None, None);
    }
    accept_request()
}
