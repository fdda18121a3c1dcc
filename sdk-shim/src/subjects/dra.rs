//! Dynamic resource allocation: claims, classes and slices in `v1`, `v1beta2` and `v1beta1`.
//!
//! The shape is told from the fields, since a lookup does not say which version answered it.

use crate::kinds::{self, Kind};
use crate::lookups::{Answer, Read};
use crate::object::Object;
use crate::reporter::Reporter;
use crate::view::Field;

pub const CLAIMS: &[&Kind] = &[&kinds::RESOURCE_CLAIM, &kinds::RESOURCE_CLAIM_TEMPLATE];

pub static DEVICE_CLASS: Read = Read::named(&kinds::DEVICE_CLASS, &["spec.selectors"]);

/// One read for all policies, since the policy server keeps a copy of the slices for each.
pub static SLICES: Read = Read::all(
    &kinds::RESOURCE_SLICE,
    &[
        "spec.driver",
        "spec.nodeName",
        "spec.pool.name",
        "spec.sharedCounters.name",
        "spec.devices.nodeName",
        "spec.devices.consumesCounters.counterSet",
        "spec.devices.basic.nodeName",
        "spec.devices.basic.consumesCounters.counterSet",
    ],
);

/// Whatever names a device class in a claim or a template: a request, or each of its alternatives.
pub fn requests<'a>(claim: &Object<'a>) -> impl Iterator<Item = Field<'a>> + use<'a> {
    let spec = claim.get("spec");
    let spec = if claim.is(&kinds::RESOURCE_CLAIM_TEMPLATE) { spec.get("spec") } else { spec };
    spec.get("devices").get("requests").items().flat_map(|request| {
        let alternatives = request.get("firstAvailable");
        let only = alternatives.is_empty().then(|| request.get("exactly").or(request));
        only.into_iter().chain(alternatives.items())
    })
}

/// What holds the properties of each device of a slice.
pub fn devices<'a>(slice: &Object<'a>) -> impl Iterator<Item = Field<'a>> + use<'a> {
    slice.at("spec.devices").items().map(|device| device.get("basic").or(device))
}

pub fn consumes_counters(device: Field) -> bool {
    !device.get("consumesCounters").is_empty()
}

pub fn driver<'a>(slice: &Object<'a>) -> &'a str {
    slice.at("spec.driver").text()
}

/// The drivers whose devices a request may select. CEL is not evaluated, so this errs towards more.
pub enum Drivers {
    Any,
    Only(String),
    /// The class does not exist.
    None,
}

impl Drivers {
    /// Declare [`DEVICE_CLASS`].
    pub fn of(request: Field, report: &mut Reporter) -> Self {
        let class = match report.get_in(&DEVICE_CLASS, "", request.get("deviceClassName").text()) {
            Answer::Absent => return Drivers::None,
            answer => answer.found(),
        };
        let of_class = class.as_ref().and_then(|it| required_driver(it.object().get("spec")));
        of_class.or(required_driver(request)).map_or(Drivers::Any, |it| Drivers::Only(it.into()))
    }

    pub fn include(&self, driver: &str) -> bool {
        match self {
            Drivers::Any => true,
            Drivers::Only(only) => only == driver,
            Drivers::None => false,
        }
    }
}

/// The name in a selector `device.driver == "name"`, alone or joined to more with `&&`.
fn required_driver(holder: Field<'_>) -> Option<&str> {
    let expressions = holder.get("selectors").items().map(|it| it.at("cel.expression").text());
    let conjunctions = expressions.filter(|it| !["||", "?", "!("].iter().any(|op| it.contains(op)));
    conjunctions.flat_map(|it| it.split("&&")).find_map(|term| {
        let (left, right) = term.split_once("==")?;
        let name = right.trim().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        (left.trim() == "device.driver" && !name.contains(['"', '\''])).then_some(name)
    })
}
