//! Input past a limit is refused within a cap on memory and on CPU time.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{DAYMARK, Folder, Run, hazard};

/// Beside a good file, which is still scanned.
fn scan_capped(text: &str) -> Run {
    let folder = Folder::with(&[("bad.yaml", text), ("good.yaml", &hazard())]);
    let script =
        "ulimit -d 150000 && ulimit -t 10 && exec \"$0\" scan bad.yaml good.yaml --to 1.36";
    Run::of(folder.command("sh").args(["-c", script, DAYMARK])).exits(2).says("good.yaml:7")
}

#[test]
fn deep_nesting() {
    for text in [
        "[".repeat(1_000_000),
        "{\"a\":".repeat(200_000) + "1" + &"}".repeat(200_000),
        "- ".repeat(500_000),
    ] {
        scan_capped(&text).says("nested deeper than 127 levels");
    }
}

#[test]
fn aliases_that_multiply() {
    let level = |n: usize| format!("a{}: &a{} [{}]\n", n + 1, n + 1, format!("*a{n}, ").repeat(9));
    let levels: String = (0..30).map(level).collect();
    for padding in [0, 1_000_000] {
        scan_capped(&format!("# {}\na0: &a0 x\n{levels}", "x".repeat(padding)))
            .says("aliases expand to more than the limit");
    }
}

fn release_secret(packed: &[u8]) -> String {
    let data = BASE64_STANDARD.encode(BASE64_STANDARD.encode(packed));
    format!(
        "apiVersion: v1\nkind: Secret\ntype: helm.sh/release.v1\nmetadata: {{name: sh.helm.release.v1.big.v3}}\ndata: {{release: {data}}}\n"
    )
}

#[test]
fn a_release_that_unpacks_too_far() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    (0..200).for_each(|_| packer.write_all(&[b' '; 1 << 20]).unwrap());
    scan_capped(&release_secret(&packer.finish().unwrap()))
        .says("Helm release big, revision 3: it unpacks to more than the limit of 64 MiB");
}

#[test]
fn a_damaged_release() {
    scan_capped(&release_secret(&[0x1f, 0x8b, 1, 2])).says("bad.yaml:5").says("not valid gzip");
}
