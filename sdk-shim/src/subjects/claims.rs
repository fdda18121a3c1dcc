//! The volumes that a CSI driver has yet to create.

use crate::kinds;
use crate::lookups::{Answer, Read, Stored};
use crate::object::Object;
use crate::reporter::Reporter;
use crate::subjects::storage;
use crate::view::Field;

const FIELDS: &[&str] = &[
    "metadata.annotations",
    "provisioner",
    "parameters",
    "allowedTopologies",
    "volumeBindingMode",
];

pub static CLASS: Read = Read::named(&kinds::STORAGE_CLASS, FIELDS).routine();
pub static CLASSES: Read = Read::all(&kinds::STORAGE_CLASS, FIELDS).routine();

/// The object's claims and claim templates that have no volume.
pub fn unbound<'a>(object: &Object<'a>) -> impl Iterator<Item = Field<'a>> + use<'a> {
    storage::claims(object).into_iter().filter(|claim| {
        claim.at("spec.volumeName").is_empty() && !claim.at("status.phase").is("Bound")
    })
}

/// The StorageClass that provisions a claim. Declare `CLASS` and `CLASSES`.
pub fn class_of(claim: Field, report: &mut Reporter) -> Answer<Stored> {
    if let Some(name) = storage::class_name(claim).str() {
        return report.get_in(&CLASS, "", name);
    }
    report.find(&CLASSES, storage::is_default_class)
}
