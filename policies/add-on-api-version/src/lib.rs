mod definitions;
mod table;

use daymark_add_ons::{AddOn, changes};
use daymark_shim::prelude::*;
use table::{Crd, Served};

pub static POLICY: Policy = Policy {
    id: "add-on-api-version",
    summary: "The add-on's new release does not serve this API version, or needs one that the CRD lacks",
    severity: Severity::Breaking,
    watches: kinds::all![&[&kinds::CUSTOM_RESOURCE_DEFINITION], table::WITH_RETIRED_VERSIONS],
    check,
    ..Policy::DEFAULTS
};

/// Those who write what a person has chosen. A controller writes in the version that it was built with.
const TOOLS: [&str; 5] = ["kubectl", "helm", "argocd", "kustomize-controller", "Terraform"];

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::CUSTOM_RESOURCE_DEFINITION) {
        return definitions::check(object, report);
    }
    let Some(crd) = Crd::of_kind(object.group(), object.kind()) else { return };
    let highest_severity = match AddOn::of(crd.add_on).is_chart_of(object) {
        // The add-on's own chart replaces the object as it is upgraded.
        true => Severity::Notice,
        false => Severity::Breaking,
    };
    let written = object.written_api_version().filter(|_| !object.is_export());
    let finding = match written {
        Some(api_version) => in_written_version(object, crd, api_version),
        None => in_stored_object(object, crd, report),
    };
    let Some(Finding { field, version, until, lead, severity }) = finding else { return };
    let name = AddOn::of(crd.add_on).name;
    let message = format!(
        "{lead}{name} no longer serves {}/{} from {}",
        crd.group,
        version.name,
        until.short()
    );
    let remedy = crd.remedy(until, report);
    let draft = report.at(field, message).about(version.name).remedy(remedy);
    draft.at_most(severity.min(highest_severity)).since(crd.add_on, until);
    // The policy kyverno-api-versions knows some of Kyverno's versions better.
    if crd.add_on == const { Component::named("kyverno") } {
        draft.as_fallback();
    }
}

struct Finding<'a> {
    field: Field<'a>,
    version: &'static Served,
    until: Version,
    /// The start of the message.
    lead: &'static str,
    severity: Severity,
}

fn in_written_version<'a>(
    object: &Object<'a>,
    crd: &Crd,
    api_version: &str,
) -> Option<Finding<'a>> {
    let version = crd.version(api_version)?;
    let field = object.get("apiVersion");
    Some(Finding { field, version, until: version.until?, lead: "", severity: Severity::Breaking })
}

/// A stored object has whichever version its reader asked for, so only its writers' traces count.
fn in_stored_object<'a>(object: &Object<'a>, crd: &Crd, report: &Reporter) -> Option<Finding<'a>> {
    if let Some((version, until)) = crd.last_version()
        && report.reaches(&Affects::since(crd.add_on, until))
    {
        let (field, severity) = (object.get("apiVersion"), Severity::Breaking);
        return Some(Finding {
            field,
            version,
            until,
            lead: "this kind is gone, since ",
            severity,
        });
    }
    if !changes::has_target(crd.add_on, report) {
        return None;
    }
    let retired = |field: Field<'a>, api_version: &str| {
        let version = crd.version(api_version)?;
        let lead = "its source may still use the version of its last write, and ";
        Some(Finding { field, version, until: version.until?, lead, severity: Severity::Risk })
    };
    let last_applied = object.last_applied_api_version();
    let mut writers = object.metadata().get("managedFields").items().filter(is_a_persons_tool);
    last_applied.and_then(|(annotation, api_version)| retired(annotation, &api_version)).or_else(
        || {
            writers.find_map(|writer| {
                retired(writer.get("apiVersion"), writer.get("apiVersion").text())
            })
        },
    )
}

fn is_a_persons_tool(writer: &Field) -> bool {
    let manager = writer.get("manager").text();
    writer.get("subresource").is_empty() && TOOLS.iter().any(|tool| manager.starts_with(tool))
}
