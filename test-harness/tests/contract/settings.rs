use daymark_harness::host::Module;
use daymark_harness::request::Request;
use daymark_harness::{root, yaml};

use crate::{BUNDLE, git_pod, review};

#[test]
fn valid_settings_are_accepted() {
    let manual = std::fs::read_to_string(root().join("docs/settings.md")).unwrap();
    let documented = manual.split("```yaml").nth(1).unwrap().split("```").next().unwrap();
    let others = [
        "",
        "{}",
        "{from: null, via: null, components: null}",
        "{from: v1.34.1-gke.1000, to: v1.36.99+k3s1}",
        "{from: '1.36.2', to: '1.36'}",
        "{from: '1.36.2', to: '1.36.2'}",
        "{components: {calico: v99.0.0-rc.1, coredns: '1.14', kyverno: '2'}}",
    ];
    for settings in others.into_iter().chain([documented]) {
        BUNDLE
            .validate_settings(&yaml(settings))
            .unwrap_or_else(|error| panic!("{settings}: {error}"));
    }
}

#[test]
fn a_refusal_names_the_cause_and_what_is_allowed() {
    let cases = [
        ("{too: '1.36'}", ["\"too\"", "exemptUsers"]),
        ("[to]", ["settings", "must be a map"]),
        ("{to: 1.30}", ["to:", "quote it"]),
        ("{from: '1.33', via: [1.34], to: '1.36'}", ["via:", "quote it"]),
        ("{components: {calico: 3.32}}", ["calico:", "quote it"]),
        ("{to: '1.99'}", ["1.99", "ends at 1.38"]),
        ("{to: '2.0'}", ["2.0", "ends at 1.38"]),
        ("{from: '1.9'}", ["1.9", "starts at 1.16"]),
        ("{to: latest}", ["\"latest\"", "such as 1.36"]),
        ("{to: '1'}", ["\"1\"", "such as 1.36"]),
        ("{to: '1.36.2.1'}", ["1.36.2.1", "such as 1.36"]),
        ("{to: '1.36.99999999999'}", ["1.36.9", "such as 1.36"]),
        ("{from: '1.36', to: '1.35.9'}", ["older than", "upgrades only"]),
        ("{from: '1.36.2', to: '1.36.1'}", ["older than", "upgrades only"]),
        ("{from: '1.34.1', via: ['1.34.9'], to: '1.36'}", ["1.34.9", "between"]),
        ("{from: '1.34.1', via: ['1.36.1'], to: '1.36'}", ["1.36.1", "between"]),
        ("{via: ['1.35.6']}", ["1.35.6", "between"]),
        (
            "{from: '1.34.1', via: ['1.35.1', '1.35.6'], to: '1.36'}",
            ["1.35.1 and 1.35.6", "choose one"],
        ),
        ("{components: {callico: none}}", ["\"callico\"", "cert-manager"]),
        ("{components: {calico: newest}}", ["\"newest\"", "any or none"]),
        ("{denyOn: always}", ["\"always\"", "never"]),
        ("{disable: [git-repo]}", ["\"git-repo\"", "git-repo-volume"]),
        ("{enable: git-repo-volume}", ["enable:", "must be a list"]),
        ("{enable: [workload-ref], disable: [workload-ref]}", ["workload-ref", "both"]),
        ("{lookups: [Secrets]}", ["\"Secrets\"", "Node"]),
        ("{options: {nothing: {}}}", ["\"nothing\"", "removed-metric"]),
        ("{options: {removed-metric: {cloud: true}}}", ["\"cloud\"", "cloudProviderMetrics"]),
        (
            "{options: {removed-metric: {cloudProviderMetrics: maybe}}}",
            ["cloudProviderMetrics:", "true or false"],
        ),
        ("{options: {workload-ref: {a: b}}}", ["\"a\"", "there is none"]),
    ];
    for (settings, words) in cases {
        let message = BUNDLE.validate_settings(&yaml(settings)).expect_err(settings).to_string();
        assert!(words.iter().all(|word| message.contains(word)), "{settings}: {message}");
    }
}

#[test]
fn a_single_module_knows_every_id_and_checks_only_its_own_options() {
    let settings =
        yaml("{disable: [strict-ip-cidr], lookups: [Node], options: {removed-metric: {typo: 1}}}");
    Module::named("git-repo-volume").unwrap().validate_settings(&settings).unwrap();
    assert!(Module::named("removed-metric").unwrap().validate_settings(&settings).is_err());
}

#[test]
fn a_request_with_invalid_settings_is_never_called_clean() {
    let verdict = review(&Request::create(&git_pod()), &yaml("{to: '1.99'}"));
    assert_eq!(verdict.rejection, None);
    assert!(
        verdict.warnings[0].contains("nothing was checked") && verdict.warnings[0].contains("1.99")
    );
}
