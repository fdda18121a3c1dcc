use daymark_bundle::{ADVISORIES, Advisory, POLICIES};
use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::Affects;

use crate::files::{Generated, NOTICE};
use crate::readme;

pub fn generate(generated: &mut Generated) {
    let mut text = format!(
        "<!-- {NOTICE} -->\n\n# Policies\n\n\
         Each of the {} policies stands under the highest severity that it reports.\n\
         What no object shows is an [advisory](advisories.md).\n",
        POLICIES.len()
    );
    for severity in Severity::WORST_FIRST {
        text += &format!("\n## {severity}\n\n| Policy | Hazard | Affects |\n|---|---|---|\n");
        for policy in POLICIES.iter().filter(|policy| policy.severity == severity) {
            let (id, summary, affects) = (policy.id, policy.summary, policy.affects);
            let opt_in = readme::opt_in(policy).map(|switch| format!(" (opt-in: {switch})"));
            let opt_in = opt_in.unwrap_or_default();
            text += &format!(
                "| [{id}](../{}) | {summary}{opt_in} | {affects} |\n",
                readme::path(policy)
            );
        }
    }
    text += "\n## Advisories\n\n| Advisory | Hazard |\n|---|---|\n";
    for Advisory { id, summary, .. } in ADVISORIES {
        text += &format!("| [{id}](advisories.md#{id}) | {summary} |\n");
    }
    generated.add("docs/policies.md", text);
    generated.add("docs/advisories.md", advisories());
}

fn advisories() -> String {
    let mut text = format!(
        "<!-- {NOTICE} -->\n\n# Advisories\n\n\
         No object shows these {} hazards, so no [policy](policies.md) checks them. `daymark plan` lists those that an\n\
         upgrade meets, and counts the bugs towards the lowest safe patch. A change in Kubernetes is given with the\n\
         minor that brings it. The advisories from the add-ons' upgrade guides are on [their own pages](add-ons/README.md).\n",
        ADVISORIES.len()
    );
    for (is_bug, heading) in [(true, "Bugs"), (false, "Changes")] {
        text += &format!("\n## {heading}\n");
        for advisory in ADVISORIES.iter().filter(|advisory| advisory.is_bug == is_bug) {
            let Advisory { id, summary, affects, check, .. } = advisory;
            let affects = match (affects, advisory.only_with) {
                (Affects::Always, Some(tool)) => tool.into(),
                (_, Some(tool)) => format!("{affects}, with {tool}"),
                (_, None) => affects.to_string(),
            };
            text += &format!(
                "\n### {id}\n\n{summary}.\n\n- **Affects:** {affects}\n- **Check:** {check}\n"
            );
            for source in advisory.sources {
                text += &format!("- <{source}>\n");
            }
        }
    }
    text
}
