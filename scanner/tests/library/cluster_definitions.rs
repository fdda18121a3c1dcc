//! Flags, gates and settings are found in each installer's own format, on their own lines.

use daymark_scanner::{Input, scan, settings};
use daymark_shim::admission;
use daymark_shim::subjects::component_config::{kubelet_command_lines, words_of};
use serde_json::{Value, json};

/// The name of a gate that is removed in 1.32. The texts below write it as `GATE`.
const GATE: &str = "ValidatingAdmissionPolicy";

/// Compares each finding as `line policy`, and then each gap as `line kind`.
#[track_caller]
fn assert_scan(name: &str, text: &str, expected: &[&str]) {
    let settings = settings::from_value(&json!({"from": "1.31.9", "to": "1.36.4"})).unwrap();
    let report = scan(&[Input::new(name, text.replace("GATE", GATE))], &settings);
    assert_eq!(report.errors, []);
    let line = |location: String| location.rsplit(':').next().unwrap().to_owned();
    let findings = report.findings.iter().map(|it| (it.place.location(), it.cause.policy));
    let gaps = report.gaps.iter().map(|gap| (gap.location(), gap.kind.id()));
    let all = findings.chain(gaps).filter(|(_, what)| !what.starts_with("add-on"));
    let mut found: Vec<_> = all.map(|(at, what)| format!("{} {what}", line(at))).collect();
    found.sort();
    assert_eq!(found, expected);
}

fn control_plane(arguments: &str) -> String {
    format!(
        "apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nkind: KubeadmControlPlane\n\
         metadata: {{name: a}}\nspec:\n  version: ${{VERSION}}\n  kubeadmConfigSpec:\n    \
         clusterConfiguration:\n      apiServer: {{extraArgs: {{{arguments}}}}}\n"
    )
}

#[test]
fn a_placeholder_is_a_gap_only_where_a_check_needs_the_value() {
    let check = |arguments, expected| assert_scan("a.yaml", &control_plane(arguments), expected);
    check("oidc-issuer-url: '${ISSUER}', feature-gates: 'Unheard=${ON}'", &[]);
    check("cloud-config: $FILE", &["8 removed-component-flag"]);
    check("feature-gates: '${LIST}'", &["8 placeholder"]);
    check("feature-gates: '${LIST:-\"GATE=true\"}'", &["8 placeholder", "8 removed-feature-gate"]);
    check("cloud-provider: '{{ .name }}'", &["8 placeholder", "8 removed-component-flag"]);
}

#[test]
fn the_patches_of_a_cluster_class_are_read() {
    let class = "\
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {name: a}
spec:
  patches:
    - definitions:
        - selector: {kind: KubeadmControlPlaneTemplate}
          jsonPatches:
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/-
              value: {name: feature-gates, value: GATE=true}
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/cloud-config
              valueFrom: {variable: file}
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/joinConfiguration/nodeRegistration/kubeletExtraArgs
              valueFrom: {template: \"- name: pod-infra-container-image\\n  value: {{ .image }}\"}
            - op: remove
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/cloud-provider
";
    let expected =
        ["11 removed-feature-gate", "14 removed-component-flag", "17 removed-component-flag"];
    assert_scan("a.yaml", class, &expected);
}

#[test]
fn kops_writes_its_gates_as_strings() {
    let cluster = "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nmetadata: {name: a}\nspec:\n  \
                   kubelet: {featureGates: {GATE: 'true'}, eventQPS: 5}\n  \
                   kubeProxy: {enabled: false, proxyMode: ipvs}\n";
    assert_scan("a.yaml", cluster, &["5 removed-feature-gate"]);
}

#[test]
fn talos_has_a_configuration_patches_and_documents() {
    for text in [
        "machine:\n  kubelet: {extraConfig: {featureGates: {GATE: true}}}\n",
        "cluster:\n  scheduler: {extraArgs: {feature-gates: [GATE=true]}}\n",
        "- op: add\n  value: GATE=true\n  path: /cluster/apiServer/extraArgs/feature-gates\n",
        "- op: add\n  value: {extraArgs: {feature-gates: GATE=true}}\n  path: /machine/kubelet\n",
        "kind: KubeletConfig\nextraArgs: {feature-gates: GATE=true}\napiVersion: v1alpha1\n",
    ] {
        assert_scan("a.yaml", text, &["2 removed-feature-gate"]);
    }
}

#[test]
fn k3s_and_kubespray_are_known_by_their_keys() {
    for text in [
        "kubelet-arg+:\n  - feature-gates=GATE=true\nkube-proxy-arg: [v=2]\n",
        "token: a\nkube-apiserver-arg: --feature-gates=GATE=true\n",
        "kube_feature_gates:\n  - GATE=true\n",
        "kubelet_custom_flags:\n  - --feature-gates=GATE=true\n",
    ] {
        assert_scan("config.yaml", text, &["2 removed-feature-gate"]);
    }
}

#[test]
fn user_data_holds_node_configs_and_bootstrap_flags() {
    let class = "\
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: a}
spec:
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary=\"//\"

    --//
    Content-Type: text/x-shellscript

    /etc/eks/bootstrap.sh a --container-runtime containerd \\
      --kubelet-extra-args '--node-labels=a=${B} --register-schedulable=true'
    --//
    Content-Type: application/node.eks.aws

    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      kubelet:
        config: {featureGates: {GATE: true}}
    --//--
";
    assert_scan("a.yaml", class, &["21 removed-feature-gate", "5 removed-component-flag"]);
}

#[test]
fn the_kubelets_flags_keep_their_lines() {
    let unit = "[Service]\n# Environment=\"KUBELET_OLD_ARGS=--network-plugin=cni\"\n\
                Environment=\"KUBELET_EXTRA_ARGS=--feature-gates=GATE=true\"\nExecStart=\n\
                ExecStart=/usr/bin/kubelet \\\n  $KUBELET_EXTRA_ARGS --cloud-config /etc/a\n";
    let expected = ["3 removed-feature-gate", "6 removed-component-flag"];
    assert_scan("kubelet.service.d/20-extra.conf", unit, &expected);
    let file = "\nKUBELET_EXTRA_ARGS=\"--v=2 --feature-gates GATE=true\"\n";
    assert_scan("etc/default/kubelet", file, &["2 removed-feature-gate"]);
    assert_scan("kubeadm-flags.env", "\0GITCRYPT\0", &["1 cluster-definition"]);
}

#[test]
fn containerds_settings_keep_their_lines() {
    let config = "version = 2\n[plugins.\"io.containerd.grpc.v1.cri\"]\nsystemd_cgroup = true\n\
                  [plugins.\"io.containerd.grpc.v1.cri\".containerd]\nsnapshotter = \"aufs\"\n";
    assert_scan("config.toml", config, &["3 containerd-config", "5 containerd-config"]);
    assert_scan("config.toml", &format!("{config}{{{{ .More }}}}"), &["1 cluster-definition"]);
}

#[test]
fn a_definition_that_no_adapter_reads_stays_a_gap() {
    for text in [
        "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nnodes: []\n",
        "apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nkind: RKE2ControlPlane\nspec: {}\n",
        "apiVersion: cluster.x-k8s.io/v1beta2\nkind: Cluster\nspec: {topology: {}}\n",
        "apiVersion: cluster.x-k8s.io/v1beta2\nkind: ClusterClass\nspec: {patches: [{external: {}}]}\n",
        "clusterName: a\ntalosVersion: v1.11.0\n",
        "nodes: []\nservices: {kubelet: {}}\n",
    ] {
        assert_scan("a.yaml", text, &["1 cluster-definition"]);
    }
}

#[test]
fn only_the_kubelets_own_words_are_taken() {
    for text in [
        "KUBELET_EXTRA_ARGS=\nKUBELET_KUBEADM_ARGS=\"--v=2\" # --old",
        "echo 'KUBELET_EXTRA_ARGS=--v=2' | tee --append /etc/default/kubelet",
        "ExecStart=/usr/bin/kubelet \\\n  $KUBELET_ARGS \\\n  --v=2\nExecStop=stop --now",
        "bootstrap.sh --kubelet-extra-args=--v=2 --container-runtime containerd",
        "bootstrap.sh --kubelet-extra-args \\\n  '--v=2' --container-runtime containerd",
        "sed -i s/KUBELET_ARGS=--old// file\nKUBELET_ARGS=--v=2",
    ] {
        let words: Vec<_> = kubelet_command_lines(text).into_iter().flat_map(words_of).collect();
        assert_eq!(words, ["--v=2"], "{text}");
    }
}

/// Whether the update is rejected in a management cluster that is itself on its way to 1.36.
fn is_rejected(old: &Value, new: &Value) -> bool {
    let kind = json!({"group": "controlplane.cluster.x-k8s.io", "version": "v1beta1", "kind": "KubeadmControlPlane"});
    let request = json!({
        "kind": kind, "operation": "UPDATE", "userInfo": {"username": "ada"}, "object": new, "oldObject": old,
    });
    let payload = json!({"settings": {"to": "1.36", "denyOn": "breaking"}, "request": request});
    let decision = admission::review(payload.to_string().as_bytes(), &daymark_bundle::SUITE, None);
    decision.rejection.is_some()
}

#[test]
fn only_raising_a_control_planes_version_is_rejected() {
    let control_plane = |version: &str, replicas: u8| {
        let api_server = json!({"extraArgs": {"cloud-provider": "external"}});
        json!({
            "apiVersion": "controlplane.cluster.x-k8s.io/v1beta1",
            "kind": "KubeadmControlPlane",
            "metadata": {"name": "a", "ownerReferences": [{"kind": "Cluster", "name": "a"}]},
            "spec": {
                "version": version,
                "replicas": replicas,
                "kubeadmConfigSpec": {"clusterConfiguration": {"apiServer": api_server}},
            },
        })
    };
    let (old, mut raised) = (control_plane("v1.32.3", 3), control_plane("v1.33.8", 3));
    assert!(is_rejected(&old, &raised));
    assert!(!is_rejected(&old, &control_plane("v1.32.9", 5)));
    assert!(!is_rejected(&raised, &control_plane("v1.33.8", 5)));

    raised["metadata"]["labels"] = json!({"topology.cluster.x-k8s.io/owned": ""});
    assert!(!is_rejected(&old, &raised), "Cluster API itself writes this one");
}
