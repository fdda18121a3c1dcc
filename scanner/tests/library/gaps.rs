//! What was not seen is a gap, and what is ordinary is none.

use daymark_scanner::report::verdict::Verdict;
use daymark_scanner::{Input, Report, scan, settings};
use serde_json::json;

const GOOD: &str = "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n";

/// With every default policy, beside a good file, as if all were found in a folder.
fn scan_folder(files: &[(&str, &str)]) -> Report {
    let settings = settings::from_value(&json!({"from": "1.33.9", "to": "1.36.4"})).unwrap();
    let input = |(name, text): &(&str, &str)| Input { incidental: true, ..Input::new(name, *text) };
    scan(files.iter().chain(&[("good.yaml", GOOD)]).map(input).collect::<Vec<_>>(), &settings)
}

/// Each gap as `kind file:line`.
fn gaps(report: &Report) -> Vec<String> {
    assert_eq!(report.errors, []);
    report.gaps.iter().map(|gap| format!("{} {}", gap.kind.id(), gap.location())).collect()
}

fn object(api_version: &str, kind: &str, spec: &str) -> String {
    format!("apiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: a}}\nspec: {spec}\n")
}

fn pod(container: &str) -> String {
    object("v1", "Pod", &format!("{{containers: [{container}]}}"))
}

fn kubelet_config(content: &str) -> String {
    let text =
        format!("apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n{content}");
    json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"kubelet": text}}).to_string()
}

#[test]
fn each_source_that_is_not_read_is_a_gap() {
    let network_policy = |cidr: &str| {
        object(
            "networking.k8s.io/v1",
            "NetworkPolicy",
            &format!("{{ingress: [{{from: [{{ipBlock: {{cidr: {cidr}}}}}]}}]}}"),
        )
    };
    let sops = "sops: {mac: ENC, version: 3.9.0}\n";
    for (name, text, gap) in [
        ("kustomization.yaml", "resources: [../base]\n".into(), "kustomization kustomization.yaml"),
        (
            "a.yaml",
            object("kustomize.config.k8s.io/v1alpha1", "Component", "{}"),
            "kustomization a.yaml:1",
        ),
        ("a.yaml", object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "{}"), "chart a.yaml:1"),
        (
            "a.yaml",
            object("argoproj.io/v1alpha1", "Application", "{sources: [{chart: a}]}"),
            "chart a.yaml:1",
        ),
        (
            "a.yaml",
            object("argoproj.io/v1alpha1", "Application", "{source: {path: a}}"),
            "gitops-source a.yaml:1",
        ),
        ("helmfile.yaml", "releases: [{name: a, chart: b/c}]".into(), "chart helmfile.yaml:1"),
        ("a-1.0.0.tgz", String::new(), "chart a-1.0.0.tgz"),
        ("main.tf", "resource \"a\" \"b\" {}".into(), "terraform main.tf"),
        ("a.yaml.j2", "a: {{ b }}".into(), "template a.yaml.j2"),
        (
            "a.yaml",
            format!("{{{{- if .Values.on }}}}\n{GOOD}{{{{ include \"a\" }}}}\n{{{{- end }}}}\n"),
            "template a.yaml:1",
        ),
        (
            "a.yaml",
            format!("{GOOD}{{% if a %}}\nspec: {{}}\n{{% else %}}\nb: 1\n"),
            "template a.yaml:4",
        ),
        ("a.yaml", format!("{GOOD}spec: %SPEC%\n"), "template a.yaml:4"),
        ("a.yaml", GOOD.replace("v1", "${VERSION}"), "template a.yaml:1"),
        (
            "a.yaml",
            object("controlplane.cluster.x-k8s.io/v1beta2", "RKE2ControlPlane", "{}"),
            "cluster-definition a.yaml:1",
        ),
        (
            "a.yaml",
            object("kind.x-k8s.io/v1alpha4", "Cluster", "{}"),
            "cluster-definition a.yaml:1",
        ),
        (
            "a.yaml",
            object("k0s.k0sproject.io/v1beta1", "ClusterConfig", "{}"),
            "cluster-definition a.yaml:1",
        ),
        ("a.yaml", "talosVersion: v1.11.0\n".into(), "cluster-definition a.yaml:1"),
        (
            "a.yaml",
            "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n".into(),
            "not-checked-out a.yaml",
        ),
        ("a.yaml", "$ANSIBLE_VAULT;1.1;AES256\n6162\n".into(), "encrypted a.yaml"),
        (
            "a.yaml",
            format!("apiVersion: ENC[AES256_GCM,data:a]\nkind: ENC[AES256_GCM,data:b]\n{sops}"),
            "encrypted a.yaml:1",
        ),
        ("a.yaml", "\0\u{5}\u{16}\u{7}".into(), "not-text a.yaml"),
        ("a.yaml", format!("{GOOD}---\nspec: {{}}\n"), "other-document a.yaml:5"),
        ("a.yaml", object("policy/v1beta", "PodDisruptionBudget", "{}"), "unknown-type a.yaml:1"),
        ("a.yaml", object("app/v1", "Deployment", "{}"), "unknown-type a.yaml:1"),
        ("a.yaml", object("networking.k8.io/v1", "Ingress", "{}"), "unknown-type a.yaml:1"),
        ("a.yaml", object("apps/v1", "Deploymnet", "{}"), "unknown-type a.yaml:2"),
        ("a.yaml", network_policy("'${POD_CIDR}'"), "placeholder a.yaml:4"),
        ("a.yaml", network_policy("'{{ .Values.cidr }}'"), "placeholder a.yaml:4"),
        ("a.yaml", network_policy("10"), "wrong-type a.yaml:4"),
        (
            "a.yaml",
            pod("{command: [kube-proxy, '--feature-gates=$(GATES)']}"),
            "placeholder a.yaml:4",
        ),
        ("a.json", kubelet_config("featureGates: [A=true]"), "wrong-type a.json:1"),
        ("a.json", kubelet_config("featureGates: {"), "embedded-text a.json:1"),
        ("a.json", kubelet_config("memorySwap:\n  swapBehavior: ${SWAP}"), "placeholder a.json:1"),
    ] {
        let report = scan_folder(&[(name, &text)]);
        assert_eq!(gaps(&report), [gap], "{text}");
        assert_eq!(report.verdict, Verdict::Review, "{text}");
    }
}

#[test]
fn a_tidy_repository_is_a_go() {
    let files = [
        (
            "pod.yaml",
            pod(
                "{image: 'a:1', args: ['--title={{ template \"a\" . }}', 'cd ${HOME}'], env: [{name: A, value: $(B)}], envFrom: [{secretRef: {name: keys}}]}",
            ),
        ),
        ("ingress.yaml", object("networking.k8s.io/v1", "Ingress", "{ingressClassName: traefik}")),
        (
            "claim.yaml",
            object("v1", "PersistentVolumeClaim", "{resources: {requests: {storage: 500Gi}}}"),
        ),
        ("route.yaml", object("serving.knative.dev/v1", "Service", "{}")),
        (
            "rules.yaml",
            object(
                "monitoring.coreos.com/v1",
                "PrometheusRule",
                "{groups: [{rules: [{expr: 1}]}]}",
            ),
        ),
        (
            "data.yaml",
            "apiVersion: v1\nkind: ConfigMap\ndata: {sidecar: '{{ .Values.proxy }}'}\n".into(),
        ),
        ("rendered.yaml", format!("Pulled: registry.example/a:1\nDigest: sha256:00\n---\n{GOOD}")),
        (".github/workflows/ci.yml", "on: push\nenv: {A: ${{ github.ref }}}\n".into()),
        (".vscode/tasks.json", "{\n  // ours: a, b\n  \"kind\": \"build\" /* too */ }}".into()),
        ("nginx.conf.tmpl", "listen {{ .Port }};".into()),
    ];
    let report = scan_folder(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
    assert_eq!(gaps(&report), [""; 0]);
    assert!(report.undecided.len() > 2 && report.undecided.iter().all(|open| open.routine));
    assert_eq!(report.verdict, Verdict::Go);
}

#[test]
fn an_undecided_check_counts_where_the_object_points_to_the_hazard() {
    let budget = object(
        "policy/v1",
        "PodDisruptionBudget",
        "{minAvailable: 1, selector: {matchLabels: {a: b}}}",
    );
    let report = scan_folder(&[("a.yaml", &budget)]);
    assert_eq!((report.findings.len(), report.gaps.len(), report.verdict), (0, 0, Verdict::Review));
}

#[test]
fn a_chart_is_one_gap_and_its_plain_files_are_checked() {
    let template = "apiVersion: v1\nkind: Service\nspec: {{ toYaml .Values.spec }}\n";
    let chart = "apiVersion: v2\nname: shop\n";
    let report = scan_folder(&[
        ("shop/Chart.yaml", chart),
        ("shop/templates/_helpers.tpl", "apiVersion"),
        ("shop/templates/more/b.yaml", template),
        ("shop/templates/plain.yaml", &object("policy/v1beta1", "PodDisruptionBudget", "{}")),
        ("shop/charts/db/Chart.yaml", chart),
        ("shop/charts/db/templates/c.yaml", template),
        ("shop/charts/cache-1.0.0.tgz", ""),
    ]);
    assert_eq!(gaps(&report), ["chart shop/Chart.yaml"]);
    assert_eq!(report.findings[0].place.location(), "shop/templates/plain.yaml:1");
}

#[test]
fn a_broken_manifest_does_not_pass_for_a_template() {
    let alert = "apiVersion: v1\nkind: ConfigMap\ndata:\n  a: |\n    {{ $value }}\n  b: c: d\n";
    let report = scan_folder(&[("a.yaml", alert)]);
    assert_eq!((report.errors[0].line, report.verdict), (Some(6), Verdict::Unknown));
}

#[test]
fn like_gaps_of_one_file_are_one_entry_and_each_field_counts_once() {
    let broken = object("v1", "Pod", "{volumes: {gitRepo: {}}}");
    let report = scan_folder(&[("a.yaml", &[&*broken; 3].join("---\n"))]);
    assert_eq!((gaps(&report), report.gaps[0].count), (vec!["wrong-type a.yaml:4".to_owned()], 3));
}

#[test]
fn helms_own_text_is_passed_over_in_each_of_several_outputs() {
    let budget = object("policy/v1beta1", "PodDisruptionBudget", "{}");
    let output = format!(
        "Release \"a\" has been upgraded. Happy Helming!\nNAME: a\nLAST DEPLOYED: Sat Jan  2 15:50:46 2027\n\
         COMPUTED VALUES:\nkind: Job\nmetadata: {{}}\n\nHOOKS:\n---\n{budget}MANIFEST:\n---\n{budget}\n\
         NOTES:\nRun: this: now\n---\n{budget}"
    );
    for text in [output.repeat(2), output.repeat(2).replace('\n', "\r\n")] {
        let report = scan_folder(&[("a.yaml", &text)]);
        assert_eq!(gaps(&report), [""; 0]);
        let lines: Vec<_> =
            report.findings.iter().filter_map(|finding| finding.place.line).collect();
        assert_eq!(lines, [10, 16, 37, 43]);
    }
}
