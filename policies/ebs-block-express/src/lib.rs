use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "ebs-block-express",
    summary: "The EBS driver ignores blockExpress, and no longer caps io2 volumes at 64,000 IOPS",
    severity: Severity::Risk,
    affects: affected!("aws-ebs-csi-driver": "1.47"..),
    watches: &[&kinds::STORAGE_CLASS, &kinds::PERSISTENT_VOLUME_CLAIM, &kinds::STATEFUL_SET],
    reads: &[&claims::CLASS, &claims::CLASSES],
    remedy: "lower the IOPS, or pay for them",
    check,
    ..Policy::DEFAULTS
};

const DRIVER: &str = "ebs.csi.aws.com";
const OLD_CAP: f64 = 64_000.0;
const NEW_CAP: f64 = 256_000.0;
const MOST_PER_GIB: f64 = 1_000.0;

fn check(object: &Object, report: &mut Reporter) {
    if !object.is(&kinds::STORAGE_CLASS) {
        return claims::unbound(object).for_each(|claim| check_claim(claim, report));
    }
    let (iops, switch) =
        (storage::parameter(object, "iops"), storage::parameter(object, "blockExpress"));
    if let Some(asked) = number(iops).filter(|&asked| asked > OLD_CAP && was_capped(object)) {
        report.at(iops, granted(asked));
    } else if switch.exists() && object.get("provisioner").is(DRIVER) {
        report
            .at(switch, "the EBS driver ignores blockExpress from 1.47")
            .remedy("leave it out of new classes once 1.47 runs")
            .at_most(Severity::Notice);
    }
}

fn check_claim(claim: Field, report: &mut Reporter) {
    let size = claim.at("spec.resources.requests.storage");
    let Some(gib) = gibibytes(size).filter(|gib| gib * MOST_PER_GIB > OLD_CAP) else { return };
    let Answer::Found(class) = claims::class_of(claim, report) else { return };
    let class = class.object();
    let rate = number(storage::parameter(&class, "iopsPerGB")).unwrap_or_default();
    let asked = rate.min(MOST_PER_GIB) * gib;
    if asked > OLD_CAP && was_capped(&class) {
        report.at(size, granted(asked));
    }
}

fn was_capped(class: &Object) -> bool {
    class.get("provisioner").is(DRIVER)
        && storage::parameter(class, "type").text().eq_ignore_ascii_case("io2")
        && !storage::parameter(class, "blockExpress").is("true")
}

fn granted(iops: f64) -> String {
    format!("driver 1.47 raises this from 64000 to {} IOPS", iops.min(NEW_CAP) as i64)
}

fn number(parameter: Field) -> Option<f64> {
    parameter.text().parse::<i64>().ok().map(|number| number as f64)
}

/// A quantity of bytes, rounded up as the driver does.
fn gibibytes(quantity: Field) -> Option<f64> {
    const BYTES_IN_A_GIB: f64 = (1 << 30) as f64;
    let text = match quantity.int_or_string()? {
        IntOrString::Int(bytes) => return Some((bytes as f64 / BYTES_IN_A_GIB).ceil()),
        IntOrString::String(text) => text,
    };
    let digits = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let suffix = &text[digits.len()..];
    let (prefix, base) = match suffix.strip_suffix('i') {
        Some(prefix) => (prefix, 1024_f64),
        None => (suffix, 1000_f64),
    };
    let power = match prefix {
        "" => 0,
        "k" | "K" => 1,
        "M" => 2,
        "G" => 3,
        "T" => 4,
        "P" => 5,
        "E" => 6,
        _ => return None,
    };
    let count = digits.parse::<f64>().ok()?;
    Some((count * base.powi(power) / BYTES_IN_A_GIB).ceil())
}
