pub mod address;

use std::net::IpAddr;

use address::{Address, Form};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "strict-ip-cidr",
    summary: "The API server refuses IP addresses and CIDRs that can be read in two ways",
    severity: Severity::Breaking,
    affects: affected!(Apiserver: "1.36"..),
    runs_in_all_versions: true,
    watches: kinds::all![
        WORKLOADS,
        &[&kinds::SERVICE, &kinds::NETWORK_POLICY, &kinds::INGRESS],
        &[&kinds::ENDPOINTS, &kinds::ENDPOINT_SLICE, &kinds::NODE],
    ],
    check,
    ..Policy::DEFAULTS
};

/// From here the API server warns about each address that it would rather see spelled otherwise.
const FIRST_WARNING: Version = Version::of("1.33");

const SOURCE_RANGES: &str = "service.beta.kubernetes.io/load-balancer-source-ranges";

fn check(object: &Object, report: &mut Reporter) {
    let mut check = Check { object, report };
    match object.kind() {
        "Service" => check.service(),
        "NetworkPolicy" => check.network_policy(),
        "Ingress" => check.ips("status.loadBalancer.ingress[].ip"),
        "Endpoints" => {
            check.endpoint_ips("subsets[].addresses[].ip", |_| true);
            check.endpoint_ips("subsets[].notReadyAddresses[].ip", |_| true);
        }
        "EndpointSlice" if object.get("addressType").is("IPv4") => {
            check.endpoint_ips("endpoints[].addresses[]", IpAddr::is_ipv4);
        }
        "EndpointSlice" if object.get("addressType").is("IPv6") => check.ipv6_endpoints(),
        "EndpointSlice" => {}
        "Node" => check.mirrored("spec.podCIDR", "spec.podCIDRs[]", Form::Cidr),
        _ => check.workload(),
    }
}

struct Check<'c, 'r> {
    object: &'c Object<'c>,
    report: &'c mut Reporter<'r>,
}

impl Check<'_, '_> {
    fn workload(&mut self) {
        let pod = self.object.pod_spec();
        let aliases = pod.get("hostAliases").items().map(|alias| alias.get("ip"));
        for field in aliases.chain(pod.get("dnsConfig").get("nameservers").items()) {
            self.value(field, field.text(), Form::Ip, &|_| true);
        }
        if self.object.is(&kinds::POD) {
            self.mirrored("status.podIP", "status.podIPs[].ip", Form::Ip);
            self.mirrored("status.hostIP", "status.hostIPs[].ip", Form::Ip);
        }
    }

    fn service(&mut self) {
        self.mirrored("spec.clusterIP", "spec.clusterIPs[]", Form::Ip);
        self.endpoint_ips("spec.externalIPs[]", |_| true);
        self.ips("status.loadBalancer.ingress[].ip");
        let ranges = self.object.each("spec.loadBalancerSourceRanges[]");
        for range in &ranges {
            self.value(*range, range.text().trim(), Form::Cidr, &|_| true);
        }
        if ranges.is_empty() {
            let annotation = self.object.annotation(SOURCE_RANGES);
            for range in annotation.text().split(',') {
                self.value(annotation, range.trim(), Form::Cidr, &|_| true);
            }
        }
    }

    fn network_policy(&mut self) {
        let blocks = ["spec.ingress[].from[].ipBlock", "spec.egress[].to[].ipBlock"];
        for block in blocks.map(|path| self.object.each(path)).concat() {
            let cidr = block.get("cidr");
            self.value(cidr, cidr.text(), Form::Cidr, &|_| true);
            let exceptions = block.get("except").items();
            if exceptions.clone().next().is_none() {
                continue;
            }
            let outer = Address::parse(cidr.text(), Form::Cidr);
            let is_inside =
                |address: &Address| outer.as_ref().is_none_or(|outer| outer.surrounds(address));
            for except in exceptions {
                self.value(except, except.text(), Form::Cidr, &is_inside);
            }
        }
    }

    fn ips(&mut self, path: &str) {
        for field in self.object.each(path) {
            self.value(field, field.text(), Form::Ip, &|_| true);
        }
    }

    /// Addresses that traffic is sent to. Every version refuses the special ones.
    fn endpoint_ips(&mut self, path: &str, family: fn(&IpAddr) -> bool) {
        for field in self.object.each(path) {
            self.value(field, field.text(), Form::Ip, &|address| {
                family(&address.ip()) && !address::is_special(&address.ip())
            });
        }
    }

    /// These do not wait for 1.36: from 1.33 they must be in canonical form, whatever the gate.
    fn ipv6_endpoints(&mut self) {
        for field in self.object.each("endpoints[].addresses[]") {
            let Some(address) = Address::parse(field.text(), Form::Ip) else { continue };
            let was_legal = address.ip().is_ipv6() && !address::is_special(&address.ip());
            if was_legal && !address.is_spelled_canonically(field.text()) {
                self.report
                    .at(field, format!("{field} is not in canonical form, which 1.33 refuses here"))
                    .remedy(address.remedy())
                    .since(Component::Apiserver, FIRST_WARNING);
            }
        }
    }

    /// A field that the server copies into a list, so that one value shows twice.
    fn mirrored(&mut self, single: &str, list: &str, form: Form) {
        let single = self.object.at(single);
        self.value(single, single.text(), form, &|_| true);
        for field in
            self.object.each(list).into_iter().filter(|field| field.text() != single.text())
        {
            self.value(field, field.text(), form, &|_| true);
        }
    }

    /// Checks one address. One that was never legal is skipped, since the upgrade does not break it.
    fn value(
        &mut self,
        field: Field,
        text: &str,
        form: Form,
        was_legal: &dyn Fn(&Address) -> bool,
    ) {
        if text.is_empty() || self.report.is_full() {
            return;
        }
        let Some(address) = Address::parse(text, form).filter(was_legal) else {
            return;
        };
        let (fault, is_refused) = match address.flaw() {
            Some(flaw) => (flaw, self.report.reaches(&POLICY.affects)),
            None if address.is_spelled_canonically(text) => return,
            None => ("is not in canonical form", false),
        };
        let reaction = if is_refused { "1.36 refuses" } else { "1.33 warns about" };
        let finding = self.report.at(field, format!("{} {fault}, which {reaction}", Clipped(text)));
        finding.about(text).remedy(address.remedy());
        if !is_refused {
            finding.at_most(Severity::Notice).since(Component::Apiserver, FIRST_WARNING);
        }
    }
}
