use add_ons::kops;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kops-api-group",
    summary: "A kops manifest uses an API version that kops has renamed or removed",
    severity: Severity::Breaking,
    watches: kinds::all![kops::WITH_KUBELETS, kops::WITH_KEYS],
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let field = object.get("apiVersion");
    match object.written_api_version() {
        Some(old @ ("kops/v1alpha1" | "kops.k8s.io/v1alpha1")) => {
            report
                .at(field, format!("kops 1.18 and later cannot read {old}"))
                .remedy("the schema differs, so export it again with `kops get -o yaml`");
        }
        Some("kops/v1alpha2") => {
            report
                .at(field, "kops still reads this group, but from 1.15 writes kops.k8s.io")
                .remedy("use kops.k8s.io/v1alpha2, which kops 1.14 cannot read")
                .at_most(Severity::Notice);
        }
        _ => {}
    }
}
