use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "dra-mixed-claims",
    summary: "A Pod with a shared claim and a claim of its own stays Pending",
    severity: Severity::Risk,
    affects: affected!(Scheduler: "1.35.0".."1.35.6", "1.36.0".."1.36.2"),
    is_bug: true,
    watches: WORKLOADS,
    reads: &[&CLAIM, &dra::DEVICE_CLASS, &dra::SLICES],
    remedy: "confine each Pod to one node",
    check,
    ..Policy::DEFAULTS
};

static CLAIM: Read = Read::named(
    &kinds::RESOURCE_CLAIM,
    &["spec.devices.requests", "status.allocation.nodeSelector"],
);

const HOSTNAME: &str = "kubernetes.io/hostname";

#[derive(PartialEq)]
enum Shared {
    /// It leaves the Pod one node, and the scheduler then skips the scoring that fails.
    OnOneNode,
    Allocated,
    Unallocated,
    Unknown,
}

fn check(object: &Object, report: &mut Reporter) {
    let spec = object.pod_spec();
    let claims = spec.get("resourceClaims");
    if claims.items().nth(1).is_none() || has_one_node(object) {
        return;
    }
    let names = claims.items().map(|it| it.get("resourceClaimName")).filter(|it| !it.is_empty());
    let shared: Vec<_> = names.map(|name| (name, state(name.text(), report))).collect();
    let first = |wanted| shared.iter().find(|(_, state)| *state == wanted).map(|&(name, _)| name);
    if first(Shared::OnOneNode).is_some() {
        return;
    }
    // The first Pod allocates a shared claim, and every later one then has the mix.
    let has_own = claims.items().any(|it| !it.get("resourceClaimTemplateName").is_empty());
    let culprit = match has_own {
        true => shared.first().map(|&(name, _)| name),
        false if first(Shared::Unallocated).is_some() => first(Shared::Allocated),
        false => None,
    };
    if let Some(name) = culprit {
        report.at(
            name,
            format!(
                "if claim {name} is allocated and spans nodes, a Pod with a second claim stays \
                 Pending"
            ),
        );
    }
}

fn has_one_node(object: &Object) -> bool {
    let spec = object.pod_spec();
    object.is(&kinds::DAEMON_SET)
        || !spec.get("nodeName").is_empty()
        || spec.get("nodeSelector").get(HOSTNAME).exists()
        || names_one_node(scheduling::required_terms(spec))
}

fn names_one_node<'a>(mut terms: impl Iterator<Item = scheduling::Term<'a>>) -> bool {
    let (Some(term), None) = (terms.next(), terms.next()) else { return false };
    let [fields, labels] = ["matchFields", "matchExpressions"].map(|it| term.field.get(it).items());
    fields.chain(labels).any(|requirement| {
        matches!(requirement.get("key").text(), "metadata.name" | HOSTNAME)
            && requirement.get("operator").is("In")
            && requirement.get("values").items().count() == 1
    })
}

fn state(name: &str, report: &mut Reporter) -> Shared {
    let Answer::Found(claim) = report.get(&CLAIM, name) else { return Shared::Unknown };
    let claim = claim.object();
    let allocation = claim.at("status.allocation");
    if names_one_node(scheduling::terms(allocation.get("nodeSelector"))) {
        Shared::OnOneNode
    } else if allocation.exists() {
        Shared::Allocated
    } else if gets_only_local_devices(&claim, report) {
        Shared::OnOneNode
    } else {
        Shared::Unallocated
    }
}

fn gets_only_local_devices(claim: &Object, report: &mut Reporter) -> bool {
    let Some(slices) = report.list(&dra::SLICES) else { return false };
    dra::requests(claim).all(|request| {
        let drivers = dra::Drivers::of(request, report);
        let mut offered = slices.objects().filter(|it| drivers.include(dra::driver(it))).peekable();
        offered.peek().is_some() && offered.all(|slice| is_local(&slice))
    })
}

fn is_local(slice: &Object) -> bool {
    !slice.at("spec.nodeName").is_empty()
        || dra::devices(slice).all(|device| !device.get("nodeName").is_empty())
}
