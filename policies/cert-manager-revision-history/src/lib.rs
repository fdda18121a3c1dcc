use add_ons::cert_manager;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cert-manager-revision-history",
    summary: "A Certificate's older CertificateRequests are deleted",
    severity: Severity::Notice,
    affects: affected!("cert-manager": "1.18"..),
    watches: &[&cert_manager::CERTIFICATE],
    opt_in: OptIn::ByName,
    remedy: "set revisionHistoryLimit to keep more",
    check,
    ..Policy::DEFAULTS
};

fn check(certificate: &Object, report: &mut Reporter) {
    let limit = certificate.at("spec.revisionHistoryLimit");
    if limit.exists() {
        return;
    }
    let finding = report
        .at(limit, "cert-manager 1.18 keeps only the newest CertificateRequest")
        .known_as("from 1.18 only the newest CertificateRequest is kept");
    if let Some(kind) = cert_manager::generator(certificate) {
        finding.remedy(format!("set cert-manager.io/revision-history-limit on its {kind}"));
    }
}
