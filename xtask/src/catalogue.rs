use daymark_bundle::POLICIES;
use daymark_shim::finding::Severity;

use crate::files::{Generated, NOTICE};
use crate::readme;

pub fn generate(generated: &mut Generated) {
    let mut text = format!(
        "<!-- {NOTICE} -->\n\n# Policies\n\n\
         Each of the {} policies stands under the highest severity that it reports.\n",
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
    generated.add("docs/policies.md", text);
}
