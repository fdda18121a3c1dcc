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
                .known_as(format!("kops 1.18 and later cannot read {old}"))
                .remedy(
                    "export the object again with `kops get -o yaml`, since the schema differs too",
                );
        }
        Some("kops/v1alpha2") => {
            report
                .at(
                    field,
                    "kops 1.15 renames this API group to kops.k8s.io, and still reads the old name",
                )
                .known_as("kops still reads this group, but from 1.15 writes kops.k8s.io")
                .remedy("use kops.k8s.io/v1alpha2 once everyone runs kops 1.15 or later")
                .at_most(Severity::Notice);
        }
        _ => {}
    }
}
