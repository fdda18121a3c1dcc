// Written by `make generate`; do not edit.
daymark_shim::kubewarden_module! { daymark_bundle::alone!(daymark_containerd_config::POLICY) }
