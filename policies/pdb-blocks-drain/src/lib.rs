mod pods;

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "pdb-blocks-drain",
    summary: "A disruption budget refuses every eviction, so a node drain never ends",
    severity: Severity::Risk,
    watches: &[&kinds::POD_DISRUPTION_BUDGET],
    reads: &[&pods::DEPLOYMENTS, &pods::STATEFUL_SETS, &pods::AUTOSCALERS, &BUDGETS],
    options: &[&OWNERS],
    remedy: "allow one disruption, such as with maxUnavailable: 1",
    check,
    ..Policy::DEFAULTS
};

static BUDGETS: Read = Read::in_namespace(&kinds::POD_DISRUPTION_BUDGET, &["spec.selector"]);

static OWNERS: PolicyOption = PolicyOption::list(
    "owners",
    &[],
    "Kinds whose operators move their Pods during a drain. The budgets that they own are skipped.",
);

/// What the API server turns a `v1beta1` budget's empty selector into.
const CONVERTED_EMPTY: &str = "pdb.kubernetes.io/deprecated-v1beta1-empty-selector-match";

fn check(budget: &Object, report: &mut Reporter) {
    let selector = budget.at("spec.selector");
    let owner = budget.controller().get("kind");
    if !selector.exists() || (owner.exists() && report.texts(&OWNERS).contains(&owner.text())) {
        return;
    }
    if is_empty_beta_selector(budget, selector) {
        report
            .at(
                selector,
                "an empty selector selects no Pod in policy/v1beta1, but all Pods in policy/v1",
            )
            .remedy("name the Pods' labels before you change the apiVersion")
            .since(Component::Apiserver, Version::of("1.25"));
        return;
    }
    let status = current_status(budget);
    if status.get("expectedPods").integer() == Some(0) {
        return;
    }
    let mut blocked = refuses_by_itself(budget);
    if blocked.is_none() {
        if let Some(other) = overlapping(budget, report) {
            report
                .at(
                    selector,
                    format!("budget {other} selects the same Pods, so none can be evicted"),
                )
                .remedy("give each Pod one budget")
                .about("overlap");
            return;
        }
        // Nothing suggests a second budget outside the files.
        report.settle();
        blocked = keeps_every_pod(budget, status, report);
    }
    let Some((field, cause)) = blocked else { return };
    // The finding is about the limit and not its value, so that a budget can be loosened in steps.
    let finding = report.at(field, format!("{cause}, so a drain never ends")).about("limit");
    if owner.exists() {
        finding.remedy(format!(
            "allow a disruption in the {owner} that owns it, or list that kind in the owners \
             option if its operator handles drains"
        ));
    }
}

fn is_empty_beta_selector(budget: &Object, selector: Field) -> bool {
    let is_marker =
        |it: Field| it.get("key").is(CONVERTED_EMPTY) && it.get("operator").is("Exists");
    let mut requirements = selector.get("matchExpressions").items();
    requirements.any(is_marker)
        || (budget.api_version() == "policy/v1beta1" && selector.entries().all(Field::is_empty))
}

/// Missing unless the controller has seen this very spec: a write carries the old status, or zeros.
fn current_status<'a>(budget: &Object<'a>) -> Field<'a> {
    let status = budget.get("status");
    let observed = status.get("observedGeneration").integer();
    let is_current = observed.is_some() && observed >= budget.at("metadata.generation").integer();
    if is_current { status } else { status.missing() }
}

#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Pods(i64),
    Percent(i64),
}

impl Amount {
    fn of(field: Field) -> Option<Self> {
        match field.int_or_string()? {
            IntOrString::Int(pods) => Some(Amount::Pods(pods)),
            IntOrString::String(text) => {
                let percent = text.strip_suffix('%').and_then(|number| number.parse().ok());
                if percent.is_none() {
                    field.note_unread(Obstacle::WrongType);
                }
                percent.map(Amount::Percent)
            }
        }
    }

    /// Whether a minimum keeps all of that many Pods. A percentage is rounded up.
    fn keeps_all(self, pods: i64) -> bool {
        match self {
            Amount::Pods(minimum) => minimum >= pods,
            Amount::Percent(percent) => {
                percent.saturating_mul(pods) > pods.saturating_sub(1).saturating_mul(100)
            }
        }
    }
}

fn refuses_by_itself<'a>(budget: &Object<'a>) -> Option<(Field<'a>, String)> {
    let (most, least) = (budget.at("spec.maxUnavailable"), budget.at("spec.minAvailable"));
    let field = match (Amount::of(most), Amount::of(least)) {
        (Some(Amount::Pods(0) | Amount::Percent(0)), _) => most,
        (_, Some(Amount::Percent(100))) => least,
        _ => return None,
    };
    Some((field, format!("the value {field} allows no eviction")))
}

fn keeps_every_pod<'a>(
    budget: &Object<'a>,
    status: Field,
    report: &mut Reporter,
) -> Option<(Field<'a>, String)> {
    let least = budget.at("spec.minAvailable");
    let minimum = Amount::of(least).filter(|minimum| minimum.keeps_all(1))?;
    let count = match status.get("expectedPods").integer() {
        Some(expected) => pods::Count { pods: expected, is_assumed: false },
        None => pods::count(budget, report, |pods| !minimum.keeps_all(pods)),
    };
    let blocks = count.pods > 0 && minimum.keeps_all(count.pods);
    blocks.then(|| (least, format!("a minimum of {least} protects {count}")))
}

/// The name of another budget for some of the same Pods.
fn overlapping(budget: &Object, report: &mut Reporter) -> Option<String> {
    let (selector, all) = (budget.at("spec.selector"), report.list(&BUDGETS)?);
    let others = all.objects().filter(|other| {
        other.name() != budget.name() && !contradict(selector, other.at("spec.selector"))
    });
    // Without another budget there is no need to look up the workloads.
    others.clone().next()?;
    let digest = selector.digest();
    let twin = others.clone().find(|other| other.at("spec.selector").digest() == digest);
    let other = twin.or_else(|| {
        pods::find(budget, report, |workload, _| {
            others.clone().find(|other| pods::selects(other, workload))
        })
    });
    other.map(|other| Clipped(other.name()).to_string())
}

/// Whether two selectors want different values of one label, so that no Pod has both budgets.
fn contradict(selector: Field, other: Field) -> bool {
    selector.get("matchLabels").entries().any(|label| {
        let theirs = other.get("matchLabels").get(label.key());
        theirs.exists() && theirs.str() != label.str()
    })
}
