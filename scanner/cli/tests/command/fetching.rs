//! `--fetch`, and that no server hears of a scan without it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::mock_remote::MockRemote;
use crate::programs::Home;
use crate::sources::{
    BAD_CIDR, GOOD_CIDR, application, chart_description, flux_source, helm_release, write_chart,
};
use crate::{Folder, Run, hazard};

/// Every file with its bytes, and every folder with `None`.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(snapshot(&path));
        }
        all.insert(path.clone(), fs::read(path).ok());
    }
    all
}

/// Scans without `--fetch` and with it. Gives the second run, which has found one hazard.
#[track_caller]
fn needs_fetch(remote: &MockRemote, files: &[(&str, &str)]) -> Run {
    let (folder, home) = (Folder::with(files), Home::empty());
    let before = snapshot(&folder.path(""));

    home.scan(&folder, "").has_errors(0).finds_at(&[]).has_gaps(&["remote"]).says("--fetch");
    assert_eq!(remote.take_requests(), [""; 0]);

    let run = home.scan(&folder, "--fetch").exits(1).has_gaps(&[]);
    assert_eq!(run.each("policy"), ["strict-ip-cidr"]);
    assert_ne!(remote.take_requests(), [""; 0]);
    assert_eq!(snapshot(&folder.path("")), before);
    run
}

fn with_chart(cidr: &str) -> MockRemote {
    let remote = MockRemote::start();
    remote.publish_chart(cidr);
    remote
}

fn publish_hazard(remote: &MockRemote) -> String {
    let files = [("kustomization.yaml", "resources: [policy.yaml]"), ("policy.yaml", &hazard())];
    remote.publish_base("policies", &files)
}

fn including(resource: &str) -> String {
    format!("namespace: shop\nresources:\n- {resource}\n")
}

fn depending_on(repository: &str, version: &str) -> String {
    let dependency = format!("{{name: cart, version: {version}, repository: '{repository}'}}");
    chart_description("shop") + &format!("dependencies:\n- {dependency}\n")
}

fn release_of(version: &str) -> String {
    let source = "sourceRef: {kind: HelmRepository, name: charts}";
    helm_release(
        "cart",
        &format!("chart: {{spec: {{chart: cart, version: '{version}', {source}}}}}"),
    )
}

fn release_from(url: &str, version: &str) -> Folder {
    let source = flux_source("HelmRepository", &format!("url: {url}"));
    Folder::with(&[("release.yaml", &release_of(version)), ("source.yaml", &source)])
}

#[test]
fn a_remote_base() {
    let remote = MockRemote::start();
    let files = [("prod/kustomization.yaml", &*including(&publish_hazard(&remote)))];
    let run = needs_fetch(&remote, &files);
    assert_eq!(run.each("file"), ["prod/kustomization.yaml"]);
}

#[test]
fn a_remote_base_below_a_local_base_and_a_remote_one() {
    let remote = MockRemote::start();
    let inner = including(&publish_hazard(&remote));
    let outer = including(&remote.publish_base("platform", &[("kustomization.yaml", &inner)]));
    let overlay = including("../base");
    needs_fetch(
        &remote,
        &[("base/kustomization.yaml", &outer), ("prod/kustomization.yaml", &overlay)],
    );
}

#[test]
fn a_remote_file_of_a_kustomization() {
    let remote = MockRemote::start();
    let url = remote.publish_file("policy.yaml", &hazard());
    needs_fetch(&remote, &[("kustomization.yaml", &including(&url))]);
}

#[test]
fn what_stands_beside_a_remote_base_is_checked_without_it() {
    let remote = MockRemote::start();
    let kustomization = including(&publish_hazard(&remote)) + "- own.yaml\n";
    let folder = Folder::with(&[("kustomization.yaml", &kustomization), ("own.yaml", &hazard())]);
    Home::empty().scan(&folder, "").exits(1).finds_at(&["own.yaml:7"]).has_gaps(&["remote"]);
    assert_eq!(remote.take_requests(), [""; 0]);
}

#[test]
fn a_chart_of_a_kustomization() {
    let remote = with_chart(GOOD_CIDR);
    let kustomization = format!(
        "helmCharts:\n- name: cart\n  repo: http://{}/charts\n  version: 1.0.0\n  valuesFile: values.yaml\n",
        remote.host
    );
    let values = format!("cidr: {BAD_CIDR}\n");
    needs_fetch(&remote, &[("kustomization.yaml", &kustomization), ("values.yaml", &values)])
        .finds_at(&["values.yaml:1"]);
}

#[test]
fn a_dependency_of_a_chart() {
    let remote = with_chart(BAD_CIDR);
    for (scheme, version) in [("http", "1.0.0"), ("oci", "1.x")] {
        let description = depending_on(&format!("{scheme}://{}/charts", remote.host), version);
        let run = needs_fetch(&remote, &[("shop/Chart.yaml", &description)]);
        assert_eq!(run.each("file"), ["shop/Chart.yaml"]);
    }
}

#[test]
fn a_dependency_that_cannot_be_fetched_says_why() {
    let remote = with_chart(BAD_CIDR);
    let description = depending_on(&format!("http://{}/charts", remote.host), "2.0.0");
    let folder = Folder::with(&[("Chart.yaml", &description), ("templates/a.yaml", &hazard())]);
    let run = Home::empty().scan(&folder, "--fetch").finds_at(&["templates/a.yaml:7"]);
    run.says("has no such chart or version").never_says("--fetch");
}

#[test]
fn a_chart_renders_without_the_schemas_that_its_own_refers_to() {
    let remote = MockRemote::start();
    let url = remote.publish_file("common.json", "{}");
    let folder = Folder::with(&[("cart/values.schema.json", &format!(r#"{{"$ref": "{url}"}}"#))]);
    write_chart(&folder, "cart", BAD_CIDR);
    Home::empty().scan(&folder, "").exits(1).finds_at(&["cart/values.yaml:2"]);
    assert_eq!(remote.take_requests(), [""; 0]);
}

#[test]
fn a_helm_release_from_a_helm_repository() {
    let remote = with_chart(BAD_CIDR);
    for spec in ["url: http://HOST/charts", "url: oci://HOST/charts\ntype: oci"] {
        let source = flux_source("HelmRepository", &spec.replace("HOST", &remote.host));
        needs_fetch(&remote, &[("release.yaml", &release_of("1.0.0")), ("source.yaml", &source)])
            .finds_at(&["release.yaml:1"]);
    }
}

#[test]
fn a_helm_release_from_an_oci_repository() {
    let remote = MockRemote::start();
    let pinned = format!("digest: '{}'", remote.publish_chart(GOOD_CIDR));
    let spec =
        format!("chartRef: {{kind: OCIRepository, name: charts}}\nvalues:\n  cidr: {BAD_CIDR}");
    let release = helm_release("cart", &spec);
    // Flux takes a digest before a range, and a range before a tag.
    for reference in ["tag: 1.0.0", "semver: 1.x, tag: 2.0.0", &format!("{pinned}, tag: 2.0.0")] {
        let spec = format!("url: oci://{}/charts/cart\nref: {{{reference}}}", remote.host);
        let source = flux_source("OCIRepository", &spec);
        needs_fetch(&remote, &[("release.yaml", &release), ("source.yaml", &source)])
            .finds_at(&["release.yaml:7"]);
    }
}

#[test]
fn an_application_with_a_remote_chart() {
    let remote = with_chart(BAD_CIDR);
    for source in [
        "repoURL: 'http://HOST/charts', chart: cart",
        "repoURL: 'HOST/charts', chart: cart",
        "repoURL: 'oci://HOST/charts/cart', path: .",
    ] {
        let source = source.replace("HOST", &remote.host);
        let spec = format!("source: {{{source}, targetRevision: 1.0.0}}");
        needs_fetch(&remote, &[("app.yaml", &application("cart", &spec))])
            .finds_at(&["app.yaml:1"]);
    }
}

#[test]
fn an_exact_version_is_downloaded_once_and_a_range_each_time() {
    let (remote, home) = (with_chart(BAD_CIDR), Home::empty());
    for (version, is_cached) in [("1.0.0", true), ("1.0.x", false), ("1.0.0 - 1.2.0", false)] {
        let folder = release_from(&format!("http://{}/charts", remote.host), version);
        home.scan(&folder, "--fetch").exits(1);
        remote.take_requests();
        home.scan(&folder, "--fetch").exits(1);
        assert_eq!(remote.take_requests().is_empty(), is_cached, "{version}");
    }
}

#[test]
fn a_private_repository_takes_the_credentials_that_helm_has() {
    let (remote, home) = (with_chart(BAD_CIDR), Home::empty());
    let url = format!("http://{}/private", remote.host);
    let folder = release_from(&url, "1.0.0");
    home.scan(&folder, "--fetch").exits(2).says("refuses the credentials");
    home.run(&folder, "helm", &format!("repo add own {url} --username me --password hunter2"));
    home.scan(&folder, "--fetch").exits(1).never_says("hunter2");
}

#[test]
fn a_version_that_is_missing_is_an_error() {
    let remote = with_chart(BAD_CIDR);
    for scheme in ["http", "oci"] {
        // The number is that of a status which means something else.
        let folder = release_from(&format!("{scheme}://{}/charts", remote.host), "1.401.0");
        Home::empty().scan(&folder, "--fetch").exits(2).says("has no such chart or version");
    }
}

#[test]
fn a_version_is_found_that_is_newer_than_helms_list() {
    let (remote, home) = (MockRemote::start(), Home::empty());
    remote.publish_file("charts/index.yaml", "{apiVersion: v1, entries: {}}");
    let url = format!("http://{}/charts", remote.host);
    let folder = release_from(&url, "1.0.0");
    home.run(&folder, "helm", &format!("repo add own {url}"));
    remote.publish_chart(BAD_CIDR);
    home.scan(&folder, "--fetch").exits(1);
}
