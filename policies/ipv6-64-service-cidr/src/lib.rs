use std::net::Ipv6Addr;

use daymark_shim::prelude::*;
use ipnet::Ipv6Net;

pub static POLICY: Policy = Policy {
    id: "ipv6-64-service-cidr",
    summary: "Half of the ClusterIPs from an IPv6 /64 lie outside it",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.33".."1.34.8"),
    is_bug: true,
    watches: kinds::all![
        &[&kinds::SERVICE_CIDR, &kinds::SERVICE],
        component_config::WITH_CONTROL_PLANE
    ],
    // A stray address outlives the fix.
    runs_in_all_versions: true,
    reads: &[&SERVICE_CIDRS],
    remedy: "choose a longer prefix, such as /108",
    check,
    ..Policy::DEFAULTS
};

static SERVICE_CIDRS: Read = Read::all(&kinds::SERVICE_CIDR, &["spec.cidrs"]);

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::SERVICE) {
        return check_service(object, report);
    }
    if object.is(&kinds::SERVICE_CIDR) {
        return object.at("spec.cidrs").items().for_each(|it| check_ranges(it, it.text(), report));
    }
    for server in component_config::of(object, Component::Apiserver) {
        if let Some(flag) = server.flag("service-cluster-ip-range") {
            check_ranges(flag.field, flag.value(), report);
        }
    }
}

fn check_ranges(field: Field, ranges: &str, report: &mut Reporter) {
    if report.is_full() {
        return;
    }
    let mut ranges = ranges.split(',').filter_map(|range| range.trim().parse::<Ipv6Net>().ok());
    if let Some(range) = ranges.find(|range| range.prefix_len() == 64) {
        report
            .at(field, format!("about half of the ClusterIPs taken from {range} fall outside it"))
            .known_as(format!("about half of the ClusterIPs taken from {range} fall outside it"))
            .about(&range.to_string());
    }
}

fn check_service<'a>(service: &Object<'a>, report: &mut Reporter) {
    let spec = service.get("spec");
    let mut written = spec.get("clusterIPs").items().chain([spec.get("clusterIP")]);
    let with_address =
        |field: Field<'a>| field.text().parse::<Ipv6Addr>().ok().map(|ip| (field, ip));
    let Some((field, address)) = written.find_map(with_address) else { return };
    let Some(listing) = report.list(&SERVICE_CIDRS) else { return };
    let cidrs = listing.objects().flat_map(|it| it.at("spec.cidrs").items());
    let ranges: Vec<Ipv6Net> = cidrs.filter_map(|cidr| cidr.text().parse().ok()).collect();
    // The overflow lands in the /64 below, which gives it away even in files that lack some ranges.
    let above = Ipv6Addr::from_bits(address.to_bits().wrapping_add(1 << 64));
    let has_overflowed = ranges.iter().any(|it| it.prefix_len() == 64 && it.contains(&above));
    let knows_all = listing.complete && !ranges.is_empty();
    if (has_overflowed || knows_all) && !ranges.iter().any(|range| range.contains(&address)) {
        report
            .at(field, format!("{address} is outside every ServiceCIDR, and may not be routed"))
            .remedy("recreate the Service once the API server is 1.34.8 or later")
            .at_most(Severity::Risk)
            .during(Affects::Always);
    }
}
