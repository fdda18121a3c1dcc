// Written by `make generate`; do not edit.
daymark_shim::kubewarden_module! { daymark_bundle::alone!(daymark_amazon_linux_2::POLICY) }
