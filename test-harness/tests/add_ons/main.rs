//! The add-on policies on the corpus and on input too large for a fixture, and the vendors'
//! settings.

mod readers;

use std::fs;
use std::path::Path;

use daymark_bundle::SUITE;
use daymark_harness::cluster::Cluster;
use daymark_harness::request::Request;
use daymark_harness::{outside_data, root, yaml};
use daymark_shim::diagnostic::Severity::{self, Breaking, Risk};
use daymark_shim::engine::Outcome;
use daymark_shim::object::Origin;
use serde_json::{Value, json};

/// What the bundle finds in each object, with the others to answer its lookups.
fn check(objects: &[Value], settings: &Value) -> Vec<Outcome> {
    let cluster = Cluster::of(objects.to_vec());
    objects.iter().map(|object| cluster.check(object, Origin::File, settings).unwrap()).collect()
}

/// The policy and severity of each finding whose policy starts like this.
fn found(outcomes: &[Outcome], prefix: &str) -> Vec<(&'static str, Severity)> {
    let findings = outcomes.iter().flat_map(|outcome| &outcome.findings);
    findings.filter(|it| it.policy.starts_with(prefix)).map(|it| (it.policy, it.severity)).collect()
}

fn objects_below(path: &Path) -> Vec<Value> {
    daymark_harness::objects_below(path).unwrap().into_iter().map(|(_, object)| object).collect()
}

fn vendor_settings(name: &str) -> Value {
    yaml(&fs::read_to_string(root().join(format!("examples/settings/{name}.yaml"))).unwrap())
}

#[test]
fn the_corpus_has_seven_policies_that_calico_stops_enforcing() {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return };
    let objects = objects_below(&corpus);
    let with = |version| {
        let settings = json!({"to": "1.36.2", "components": {"calico": version}});
        found(&check(&objects, &settings), "calico-")
    };
    assert_eq!(with("3.32.1"), [("calico-anp-unenforced", Breaking); 7]);
    assert_eq!(with("3.31.0"), []);
    assert_eq!(with("any"), [("calico-anp-unenforced", Risk); 7]);
}

#[test]
fn cert_managers_own_chart_does_not_break_on_its_version() {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return };
    let mut objects =
        objects_below(&corpus.join("cert-manager+cert-manager/rendered/chart-v1.21.1.yaml"));
    let settings = json!({"to": "1.36.2", "components": {"cert-manager": "1.21.1"}});
    let breaking = |objects: &[Value]| {
        let mut all = found(&check(objects, &settings), "");
        all.retain(|&(_, severity)| severity == Breaking);
        all
    };
    assert!(objects.iter().any(|object| object["kind"] == "Deployment"));
    assert_eq!(breaking(&objects), []);

    // None of the chart's real bindings may pass for the grant that it drops.
    objects.push(yaml(
        "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: vault},
          spec: {vault: {auth: {kubernetes: {serviceAccountRef: {name: cert-manager}}}}}}",
    ));
    assert_eq!(breaking(&objects), [("cert-manager-tokenrequest", Breaking)]);
}

#[test]
fn the_vendors_settings_are_accepted_and_tell_their_releases_apart() {
    let objects = [
        yaml("{apiVersion: policy.networking.k8s.io/v1alpha1, kind: AdminNetworkPolicy}"),
        yaml("{apiVersion: karpenter.sh/v1, kind: NodePool}"),
    ];
    let with = |name| found(&check(&objects, &vendor_settings(name)), "");
    assert_eq!(with("elastx-1.36"), [("calico-anp-unenforced", Breaking)]);
    assert_eq!(with("giantswarm-aws-32.1.0"), [("karpenter-startup-taints", Risk); 3]);
}

#[test]
fn a_malformed_option_is_refused_by_name() {
    for (policy, option, value) in [
        ("cert-manager-tokenrequest", "namespace", json!("Cert Manager")),
        ("cert-manager-acme-rbac", "serviceAccount", json!("")),
        ("cert-manager-http01-exact-path", "strictValidatePathType", json!("yes")),
        ("nodelocaldns-removed", "addresses", json!(["169.254.25.10/32"])),
        ("node-custom-labels", "allow", json!(["disk=ssd"])),
        ("karpenter-startup-taints", "startupTaints", json!(["example.com/starting"])),
        ("asg-heartbeat", "drainWindow", json!("3m")),
        ("ebs-xfs-old-kernel", "minimumKernel", json!("new")),
    ] {
        let settings = json!({"options": {policy: {option: value}}});
        let error = daymark_scanner::settings::from_value(&settings).unwrap_err();
        assert!(error.contains(&format!("{policy}: {option}: ")), "{error}");
    }
}

#[test]
fn the_strictest_settings_let_a_renewal_through() {
    let mut settings = vendor_settings("elastx-1.36");
    settings["denyOn"] = "notice".into();
    let is_rejected = |request: Request| {
        let payload = request.by("system:serviceaccount:pki:tls").payload(&settings);
        Cluster::default().review(&SUITE, &payload).rejection.is_some()
    };
    let order = yaml(
        "{apiVersion: acme.cert-manager.io/v1, kind: Order, metadata: {name: a, namespace: shop,
          ownerReferences: [{kind: CertificateRequest, name: a, controller: true}]}}",
    );
    let ingress = yaml(
        "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a, namespace: shop},
          spec: {ingressClassName: nginx}}",
    );
    let (mut solver, mut edited) = (ingress.clone(), ingress.clone());
    solver["metadata"]["labels"] = json!({"acme.cert-manager.io/http01-solver": "true"});
    edited["spec"]["rules"] = json!([{"host": "shop.example.com"}]);

    assert!(is_rejected(Request::create(&ingress)));
    assert!(!is_rejected(Request::create(&order)));
    assert!(!is_rejected(Request::create(&solver)));
    assert!(!is_rejected(Request::update(&ingress, &edited)));
}

#[test]
fn a_kustomization_files_patches_are_checked_like_fluxs() {
    let with = |rest: &str| {
        let text =
            format!("apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n{rest}");
        check(&[yaml(&text)], &json!({"components": {"openstack-ccm": "1.35.0"}}))
    };
    let target = "target: {name: openstack-cloud-controller-manager}";
    let inline = format!(
        "patches: [{{{target}, patch: '[{{op: remove, path: /spec/template/spec/nodeSelector}}]'}}]"
    );
    let of_chart = format!("{inline}\nhelmCharts: [{{name: openstack-cloud-controller-manager}}]");
    let elsewhere = format!("patches: [{{{target}, path: workers.yaml}}]");

    assert_eq!(found(&with(&inline), ""), [("occm-node-affinity", Risk)]);
    assert_eq!(found(&with(&of_chart), ""), []);
    assert!(with(&elsewhere)[0].undecided[0].reason.contains("another file"));
}

fn check_corefile(text: &str, version: &str) -> Outcome {
    let config_map = json!({
        "apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "coredns"}, "data": {"Corefile": text},
    });
    check(&[config_map], &json!({"to": "1.36.2", "components": {"coredns": version}})).remove(0)
}

#[test]
fn a_corefile_regex_may_have_ten_thousand_bytes() {
    for (plugin, last_safe, first_refusing) in [
        ("auto { directory /zones REGEX {1} }", "1.13.1", "1.13.2"),
        ("errors { consolidate 5m REGEX }", "1.13.2", "1.14.0"),
        ("rewrite stop name regex REGEX a.example.com", "1.13.2", "1.14.0"),
        ("rewrite {\n answer name REGEX a.example.com\n }", "1.13.2", "1.14.0"),
        ("template IN A { match REGEX }", "1.13.2", "1.14.0"),
    ] {
        let count = |length, version| {
            let text = format!(". {{\n{}\n}}", plugin.replace("REGEX", &"a".repeat(length)));
            found(&[check_corefile(&text, version)], "coredns-").len()
        };
        let counts = [
            count(10_001, first_refusing),
            count(10_000, first_refusing),
            count(10_001, last_safe),
        ];
        assert_eq!(counts, [1, 0, 0], "{plugin}");
    }
}

#[test]
fn corefile_imports_are_followed_once_and_only_so_far() {
    // Expanded, forty of these would make 2^40 lines.
    let doubling = |depth: usize| {
        let snippet = |at| format!("(s{at}) {{\nimport s{0}\nimport s{0}\n}}\n", at + 1);
        let snippets: String = (0..depth).map(snippet).collect();
        check_corefile(
            &format!("{snippets}(s{depth}) {{\nany x\n}}\n. {{\nimport s0\n}}"),
            "1.14.7",
        )
    };
    assert_eq!(found(&[doubling(40)], ""), [("coredns-corefile", Breaking)]);
    assert!(doubling(5_000).undecided[0].reason.contains("more than 100 imports"));
}
