//! Whether the kubelet mounts a claim's volume with `-o context`. Where a lookup cannot tell,
//! the answer is that it may.

use daymark_shim::prelude::*;

pub static CLAIM: Read = Read::named(
    &kinds::PERSISTENT_VOLUME_CLAIM,
    &["spec.accessModes", "spec.storageClassName", "spec.volumeName"],
);
pub static VOLUME: Read = Read::named(
    &kinds::PERSISTENT_VOLUME,
    &[
        "spec.csi.driver",
        "spec.fc.lun",
        "spec.iscsi.lun",
        // Built-in plugins that a CSI driver has taken over.
        "spec.awsElasticBlockStore",
        "spec.azureDisk",
        "spec.azureFile",
        "spec.cinder",
        "spec.gcePersistentDisk",
        "spec.portworxVolume",
        "spec.vsphereVolume",
    ],
);
pub static CLASS: Read = Read::named(&kinds::STORAGE_CLASS, &["provisioner"]);
pub static DRIVER: Read = Read::named(&kinds::CSI_DRIVER, &["spec.seLinuxMount"]);

pub fn named_claim_may_get_context(name: &str, report: &mut Reporter) -> bool {
    let claim = report.get(&CLAIM, name).found();
    claim.is_none_or(|claim| may_get_context(claim.object().root(), report))
}

pub fn may_get_context(claim: Field, report: &mut Reporter) -> bool {
    // These have been mounted that way since 1.28.
    if claim.at("spec.accessModes").has("ReadWriteOncePod") {
        return false;
    }
    if let Answer::Found(volume) = report.get_in(&VOLUME, "", claim.at("spec.volumeName").text()) {
        return storage::sources(&volume.object()).into_iter().any(|source| {
            match storage::source_driver(source) {
                Some(driver) => driver_may(driver, report),
                None => matches!(source.key(), "fc" | "iscsi"),
            }
        });
    }
    let class = report.get_in(&CLASS, "", storage::class_name(claim).text()).found();
    class.is_none_or(|class| driver_may(storage::class_driver(&class.object()), report))
}

fn driver_may(name: &str, report: &mut Reporter) -> bool {
    match report.get_in(&DRIVER, "", name) {
        Answer::Found(driver) => driver.object().at("spec.seLinuxMount").is_true(),
        Answer::Absent => false,
        Answer::CannotTell => true,
    }
}
