use crate::{Folder, hazard};

#[test]
fn flags_are_laid_over_the_file() {
    let folder = Folder::with(&[
        ("a.yaml", &hazard()),
        ("daymark.yaml", "\u{feff}---\r\n# ours\r\nto: \"1.36.2\"\r\ndisable:\r\n"),
    ]);
    folder.run("scan").exits(1).says("for 1.36.2, with daymark.yaml");
    folder.run("scan --to 1.35").exits(0);
    folder.run("scan --disable strict-ip-cidr").exits(0);
    folder.write("other.json", r#"{"to": "1.36", "disable": ["strict-ip-cidr"]}"#);
    folder.run("scan --config other.json").exits(0);
    folder.run("scan --config other.json --enable strict-ip-cidr").exits(1);
    folder.run("plan").exits(0).says("Upgrade: 1.36.2");
}

#[test]
fn bad_settings_name_their_cause() {
    let folder = Folder::with(&[("a.yaml", &hazard())]);
    for (flags, cause) in [
        ("--from 1.36 --to 1.35", "upgrades only"),
        ("--component calico", "NAME=VERSION"),
        ("--component flannel=1", "unknown component \"flannel\"; use alloy"),
        ("--enable nope", "unknown policy \"nope\""),
        ("--enable nodes-proxy --disable nodes-proxy", "nodes-proxy is in both"),
        ("--config missing.yaml", "missing.yaml: cannot be read"),
    ] {
        folder.run(&format!("scan {flags}")).exits(2).says(cause);
    }
    for (text, cause) in [
        ("to: 1.30", "quote it"),
        ("too: '1.36'", "unknown setting \"too\""),
        ("- a", "daymark.yaml: the settings must be a map"),
        ("to: '1.35'\n---\nto: '1.36'", "several documents"),
        ("a: b: c", "daymark.yaml: line 1"),
    ] {
        folder.write("daymark.yaml", text);
        let report = folder.run("scan --format json").exits(2).json();
        assert!(report["errors"][0]["message"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn the_threshold_decides_the_status() {
    let service = "apiVersion: v1\nkind: Service\nspec: {externalIPs: [203.0.113.1]}\n";
    let waived = hazard().replace("name:", "annotations: {daymark/ignore: strict-ip-cidr}, name:");
    let folder = Folder::with(&[
        ("notice.yaml", service),
        ("breaking.yaml", &hazard()),
        ("waived.yaml", &waived),
    ]);
    folder.run("scan notice.yaml --to 1.36 --fail-on risk").exits(0);
    folder.run("scan notice.yaml --to 1.36 --fail-on notice").exits(1);
    folder.run("scan breaking.yaml --to 1.36 --fail-on never").exits(0).never_says("Go:");
    folder.run("scan waived.yaml --to 1.36").exits(0).says("1 waiver,");
}

#[test]
fn exempting_default_covers_what_kubectl_would_put_there() {
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: a, namespace: default}\nspec: {podCIDR: 10.0.0.1/24}\n";
    let kubelet =
        "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nrunOnce: true\n";
    let folder = Folder::with(&[
        ("a.yaml", &hazard()),
        ("kubelet.yaml", kubelet),
        ("node.yaml", node),
        ("daymark.yaml", "{to: '1.36.4', exemptNamespaces: [default]}"),
    ]);
    assert_eq!(folder.run("scan --format json").each("file"), ["kubelet.yaml", "node.yaml"]);
}
