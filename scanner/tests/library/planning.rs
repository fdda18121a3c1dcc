use daymark_scanner::plan::{Plan, Step, plan};
use daymark_scanner::{Input, catalogue, scan, settings};

fn plan_for(text: &str) -> Plan {
    plan(&settings::from_value(&settings::one_value(text).unwrap()).unwrap())
}

fn fix<'p>(step: &'p Step, id: &str) -> (Option<&'p str>, bool) {
    let regression = step.regressions.iter().find(|regression| regression.hazard.id == id).unwrap();
    (regression.fixed_in.as_deref(), regression.in_chosen)
}

#[test]
fn a_step_has_a_lowest_safe_patch_or_none() {
    let plan = plan_for("{from: '1.33.10', via: ['1.34.9'], to: '1.36.1'}");
    let patches: Vec<_> = plan
        .steps
        .iter()
        .map(|step| (step.lowest_safe_patch.as_deref(), &*step.recommended_patch))
        .collect();
    assert_eq!(patches[..2], [(None, "1.34.9"), (Some("1.35.6"), "1.35.6")]);
    assert_eq!(fix(&plan.steps[0], "vap-open-schema"), (None, true));
    assert_eq!(fix(&plan.steps[0], "proxy-full-sync"), (Some("1.34.8"), false));
    assert_eq!(fix(&plan.steps[2], "csi-republish"), (Some("1.36.2"), true));
    assert!(plan.steps[2].changes.iter().any(|change| change.id == "strict-ip-cidr"));
}

#[test]
fn a_plan_never_advises_a_downgrade() {
    assert_eq!(plan_for("{from: '1.35.8', to: '1.35'}").steps[0].recommended_patch, "1.35.8");
}

#[test]
fn advisories_follow_the_path_and_the_components() {
    let has = |text, id| plan_for(text).advisories.iter().any(|advice| advice.id == id);
    assert!(
        has("{to: '1.35.2'}", "kubeadm-reset-einval")
            && !has("{to: '1.35.3'}", "kubeadm-reset-einval")
    );
    assert!(
        has("{}", "calico-chart-crds") && !has("{components: {calico: none}}", "calico-chart-crds")
    );
}

#[test]
fn every_policy_reports_its_own_example() {
    for policy in catalogue::policies() {
        assert!(policy.readme.starts_with(&format!("# {}\n", policy.id)));
        let settings = settings::from_value(&policy.example.settings).unwrap();
        let report = scan(&[Input::new("example.yaml", policy.example.manifests)], &settings);
        let fires = report.findings.iter().any(|finding| finding.cause.policy == policy.id);
        assert!(fires, "{}", policy.id);
    }
}
