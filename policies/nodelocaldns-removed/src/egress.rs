//! NetworkPolicies that let DNS out to the cache alone.

use std::net::Ipv4Addr;

use daymark_shim::prelude::*;
use daymark_shim::view::json;
use ipnet::Ipv4Net;

pub static POLICIES: Read = Read::in_namespace(
    &kinds::NETWORK_POLICY,
    &["spec.podSelector", "spec.policyTypes", "spec.egress"],
);

const DNS_NAMESPACE: &str = "kube-system";
const DNS_LABELS: &str = r#"{"namespace": {"kubernetes.io/metadata.name": "kube-system"}, "pod": {"k8s-app": "kube-dns"}}"#;

pub fn check(policy: &Object, addresses: &[&str], report: &mut Reporter) {
    let addresses: Vec<Ipv4Addr> = addresses.iter().filter_map(|it| it.parse().ok()).collect();
    let to_cache = |protocol| {
        let mut peers = dns_rules(policy, protocol).flat_map(|rule| rule.get("to").items());
        Some((peers.find(|peer| admits_cache(peer.get("ipBlock"), &addresses))?, protocol))
    };
    let Some((peer, protocol)) = to_cache("UDP").or_else(|| to_cache("TCP")) else { return };
    let Ok(labels) = json::parse(DNS_LABELS) else { return };
    let mut dns = CoreDns { labels: labels.root(), namespace: policy.namespace(), report };
    if dns.is_reached_by(policy, protocol) {
        return;
    }
    let others = dns.report.list(&POLICIES);
    let mut others = others.iter().flat_map(|listing| listing.objects());
    let is_allowed_elsewhere = others.any(|other| {
        other.name() != policy.name()
            && covers(&other, policy)
            && dns.is_reached_by(&other, protocol)
    });
    if is_allowed_elsewhere {
        return report.settle();
    }
    let message =
        "the policy lets DNS queries reach only the node-local cache, which is going away";
    report
        .at(peer.at("ipBlock.cidr"), message)
        .remedy("allow UDP and TCP 53 to CoreDNS, with a namespaceSelector for kube-system");
}

/// The egress rules in force that include port 53.
fn dns_rules<'a>(
    policy: &Object<'a>,
    protocol: &'static str,
) -> impl Iterator<Item = Field<'a>> + use<'a> {
    let types = policy.at("spec.policyTypes");
    let is_dns = move |entry: Field| {
        let last_port = |first| entry.get("endPort").integer().unwrap_or(first);
        entry.get("protocol").str().unwrap_or("TCP") == protocol
            && match entry.get("port").int_or_string() {
                None => true,
                Some(IntOrString::String(name)) => name.starts_with("dns"),
                Some(IntOrString::Int(first)) => (first..=last_port(first)).contains(&53),
            }
    };
    let in_force = types.is_empty() || types.has("Egress");
    policy.at("spec.egress").items().filter(move |rule| {
        in_force && (rule.get("ports").is_empty() || rule.get("ports").items().any(is_dns))
    })
}

fn network(cidr: Field) -> Option<Ipv4Net> {
    cidr.text().parse().ok()
}

/// Whether the block lets traffic through to the cache. One wider than /16 is taken to have another
/// purpose.
fn admits_cache(block: Field, addresses: &[Ipv4Addr]) -> bool {
    let Some(allowed) = network(block.get("cidr")).filter(|it| it.prefix_len() >= 16) else {
        return false;
    };
    addresses.iter().any(|address| {
        allowed.contains(address)
            && !block.get("except").items().filter_map(network).any(|it| it.contains(address))
    })
}

/// Whether one policy selects every Pod that the other does.
fn covers(wider: &Object, narrower: &Object) -> bool {
    let [wider, narrower] = [wider, narrower].map(|policy| policy.at("spec.podSelector"));
    wider.digest() == narrower.digest()
        || (wider.get("matchExpressions").is_empty()
            && selectors::has_all(wider.get("matchLabels"), narrower.get("matchLabels")))
}

struct CoreDns<'a, 'r> {
    labels: Field<'a>,
    /// The namespace of the NetworkPolicies that are checked.
    namespace: &'a str,
    report: &'a mut Reporter<'r>,
}

impl CoreDns<'_, '_> {
    fn is_reached_by(&mut self, policy: &Object, protocol: &'static str) -> bool {
        dns_rules(policy, protocol).any(|rule| {
            rule.get("to").is_empty() || rule.get("to").items().any(|peer| self.is_among(peer))
        })
    }

    fn is_among(&mut self, peer: Field) -> bool {
        let (pods, namespaces) = (peer.get("podSelector"), peer.get("namespaceSelector"));
        if peer.get("ipBlock").exists() {
            return peer.at("ipBlock.cidr").is("0.0.0.0/0");
        }
        if pods.exists() && !selectors::selects(pods, self.labels.get("pod")) {
            return false;
        }
        if !namespaces.exists() {
            return self.namespace == DNS_NAMESPACE;
        }
        if selectors::selects(namespaces, self.labels.get("namespace")) {
            return true;
        }
        // The selector may use a label that only this cluster's namespace has.
        let stored = self.report.get_in(&selectors::NAMESPACE_LABELS, "", DNS_NAMESPACE).found();
        stored
            .is_some_and(|it| selectors::selects(namespaces, it.object().metadata().get("labels")))
    }
}
