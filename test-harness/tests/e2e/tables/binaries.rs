//! The API, gate, flag and field tables.

use anyhow::Result;
use daymark_harness::real::release::Release;
use daymark_harness::real::tables::Tables;

fn assert_agree(earlier: Option<&str>, version: &str) -> Result<()> {
    let earlier = earlier.map(Release::find).transpose()?;
    for comparison in Tables::read().check(&Release::find(version)?, earlier.as_ref())? {
        println!("{version} {}: {} facts", comparison.table, comparison.compared);
        assert!(comparison.compared > 100, "{} is nearly empty", comparison.table);
        assert_eq!(comparison.differences, [""; 0], "{} against {version}", comparison.table);
    }
    Ok(())
}

#[test]
fn tables_agree_with_1_25() -> Result<()> {
    assert_agree(Some("1.22.4"), "1.25.3")
}

#[test]
fn tables_agree_with_1_31() -> Result<()> {
    assert_agree(Some("1.25.3"), "1.31.4")
}

#[test]
fn tables_agree_with_1_34() -> Result<()> {
    assert_agree(Some("1.31.4"), "1.34.3")
}

/// Exactly the spoiled rows differ, so this also checks the others against 1.22.
#[test]
fn tables_agree_with_1_22_but_for_spoiled_rows() -> Result<()> {
    let mut tables = Tables::read();
    let minor = |minor| daymark_data::Version::new(1, minor, 0);
    tables.apis.retain(|row| row.kind != "Secret");
    for row in &mut tables.apis {
        match &*row.kind {
            "ConfigMap" => row.removed = Some(minor(22)),
            "AuditSink" => row.removed = Some(minor(23)),
            _ => {}
        }
    }
    tables.gates.retain(|row| row.name != "NodeSwap");
    for row in &mut tables.gates {
        match &*row.name {
            "APIListChunking" => row.default = false,
            "CSIMigration" => row.removed_in = Some(minor(22)),
            "ServiceAccountIssuerDiscovery" => row.locked = false,
            _ => {}
        }
    }
    for row in &mut tables.flags {
        match &*row.flag {
            "--network-plugin" => row.removed_in = minor(22),
            "--ssh-user" => row.removed_in = minor(23),
            _ => {}
        }
    }

    let comparisons = tables.check(&Release::find("1.22.4")?, None)?;
    assert_eq!(
        comparisons.map(|comparison| comparison.differences).concat(),
        [
            "auditregistration.k8s.io/v1alpha1 AuditSink is not served, but served in the table",
            "v1 ConfigMap is served, but not served in the table",
            "v1 Secret is served, but missing in the table",
            "the default of APIListChunking is true, but false in the table",
            "CSIMigration is settable, but unknown in the table",
            "ServiceAccountIssuerDiscovery is locked to true, but settable in the table",
            "NodeSwap is alpha with the default false, but missing in the table",
            "kube-apiserver --ssh-user is refused, but accepted in the table",
            "kubelet --network-plugin is accepted, but refused in the table",
        ]
    );
    Ok(())
}
