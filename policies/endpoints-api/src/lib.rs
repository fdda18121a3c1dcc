use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "endpoints-api",
    summary: "Endpoints are written by hand, through a deprecated API",
    severity: Severity::Notice,
    affects: affected!(Apiserver: "1.33"..),
    watches: &[&kinds::ENDPOINTS],
    reads: &[&SERVICE],
    remedy: "write an EndpointSlice with the label kubernetes.io/service-name",
    check,
    ..Policy::DEFAULTS
};

static SERVICE: Read = Read::named(&kinds::SERVICE, &["spec.selector"]);

fn check(endpoints: &Object, report: &mut Reporter) {
    if shows_a_controller(endpoints) {
        return;
    }
    // Before 1.33 the controller may leave no mark, so one from a cluster needs its Service.
    let is_from_a_cluster = endpoints.is_export() || matches!(endpoints.origin(), Origin::Stored);
    let is_hand_written = match report.get(&SERVICE, endpoints.name()) {
        Answer::Found(service) => service.object().at("spec.selector").is_empty(),
        Answer::Absent => true,
        Answer::CannotTell => !is_from_a_cluster,
    };
    if is_hand_written {
        report
            .at(endpoints.get("kind"), "v1 Endpoints are deprecated since 1.33")
            .known_as("v1 Endpoints are deprecated since 1.33");
    }
}

fn shows_a_controller(endpoints: &Object) -> bool {
    let is_control_plane = |user: &str| {
        matches!(user, "system:apiserver" | "system:kube-controller-manager")
            || user == "system:serviceaccount:kube-system:endpoint-controller"
    };
    endpoints.label("endpoints.kubernetes.io/managed-by").exists()
        || endpoints.annotation("endpoints.kubernetes.io/last-change-trigger-time").exists()
        || endpoints.annotation("control-plane.alpha.kubernetes.io/leader").exists()
        || (endpoints.namespace(), endpoints.name()) == ("default", "kubernetes")
        || endpoints.writer().is_some_and(is_control_plane)
}
