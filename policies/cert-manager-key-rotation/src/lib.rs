use add_ons::cert_manager;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cert-manager-key-rotation",
    summary: "A Certificate that kept its private key gets a new one at every renewal",
    severity: Severity::Risk,
    affects: affected!("cert-manager": "1.18"..),
    watches: &[&cert_manager::CERTIFICATE],
    options: &[&ALL],
    remedy: "set privateKey.rotationPolicy to Always, or Never if the key is pinned",
    check,
    ..Policy::DEFAULTS
};

static ALL: PolicyOption = PolicyOption::flag(
    "allCertificates",
    false,
    "Also give a notice for Certificates that are no CA",
);

fn check(certificate: &Object, report: &mut Reporter) {
    let policy = certificate.at("spec.privateKey.rotationPolicy");
    if !policy.is_empty() {
        return;
    }
    let finding = if certificate.at("spec.isCA").is_true() {
        report
            .at(policy, "from cert-manager 1.18 each renewal replaces this CA's key")
            .known_as("from 1.18 each renewal replaces this CA's key")
    } else if report.flag(&ALL) {
        report
            .at(policy, "from cert-manager 1.18 each renewal replaces the private key")
            .known_as("from 1.18 each renewal replaces the key")
            .at_most(Severity::Notice)
    } else {
        return;
    };
    if let Some(kind) = cert_manager::generator(certificate) {
        finding.remedy(format!("set cert-manager.io/private-key-rotation-policy on its {kind}"));
    }
}
