mod egress;

use std::net::Ipv4Addr;

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "nodelocaldns-removed",
    summary: "The object depends on the address of a node-local DNS cache that is going away",
    severity: Severity::Risk,
    watches: kinds::all![WORKLOADS, &[&kinds::NETWORK_POLICY, &kinds::CONFIG_MAP]],
    reads: &[&egress::POLICIES, &selectors::NAMESPACE_LABELS],
    options: &[&ADDRESSES],
    opt_in: OptIn::ByName,
    remedy: "send DNS queries to the cluster's DNS Service instead",
    check,
    ..Policy::DEFAULTS
};

static ADDRESSES: PolicyOption =
    PolicyOption::list("addresses", &["169.254.25.10", "169.254.20.10"], "Where the cache listens")
        .of("an IPv4 address", |text| text.parse::<Ipv4Addr>().is_ok());

fn check(object: &Object, report: &mut Reporter) {
    let addresses = report.texts(&ADDRESSES);
    if object.is(&kinds::NETWORK_POLICY) {
        return egress::check(object, &addresses, report);
    }
    if is_the_cache(object) {
        return;
    }
    check_nameservers(object.pod_spec(), &addresses, report);
    let mut check_text = |field: Field| {
        if let Some(line) = addresses.iter().find_map(|address| line_with(address, field.text())) {
            // The address is not shown, as it may be a variable's whole value.
            let finding = report
                .at(
                    field,
                    "this value holds the address of the node-local DNS cache, which is going away",
                )
                .known_as("holds the address of the DNS cache, which is going away");
            finding.about(field.key()).on_line(line).at_most(Severity::Notice);
        }
    };
    object.get("data").entries().for_each(&mut check_text);
    for container in object.containers() {
        workloads::expanded_texts(container).for_each(&mut check_text);
    }
}

fn is_the_cache(object: &Object) -> bool {
    let runs_it =
        |it: Field| images::Image::parse(it.get("image").text()).name() == "k8s-dns-node-cache";
    let names = ["nodelocaldns", "node-local-dns", "k8s-dns-node-cache"];
    names.iter().any(|name| object.name().starts_with(name)) || object.containers().any(runs_it)
}

fn check_nameservers(pod_spec: Field, addresses: &[&str], report: &mut Reporter) {
    let servers = pod_spec.at("dnsConfig.nameservers").items();
    let is_cache = |server: &Field| addresses.contains(&server.text());
    let Some(cache) = servers.clone().find(is_cache) else { return };
    if !pod_spec.get("dnsPolicy").is("None") {
        report
            .at(
                cache,
                format!(
                    "{cache} is the node-local DNS cache, and stops answering once that is removed"
                ),
            )
            .remedy("remove this nameserver")
            .at_most(Severity::Notice);
        return;
    }
    let effect = match servers.clone().all(|server| is_cache(&server)) {
        true => "no name resolves",
        false => "queries to it time out",
    };
    report
        .at(
            cache,
            format!("{cache} is the node-local DNS cache, and once that is removed {effect}"),
        )
        .remedy("use dnsPolicy: ClusterFirst");
}

/// The first line that has the whole address, outside a comment.
fn line_with(address: &str, text: &str) -> Option<usize> {
    if !mentions(text, address) {
        return None;
    }
    text.lines().position(|line| {
        let mut numbers = line.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        !line.trim_start().starts_with('#') && numbers.any(|number| number == address)
    })
}
