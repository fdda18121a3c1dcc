//! Accepted flags, from what each component says when it is given one before `--help`.

use anyhow::{Result, ensure};
use daymark_data::Table;
use daymark_data::kubernetes::RemovedFlag;

use super::Comparison;
use crate::real::release::{COMPONENTS, Release};

pub fn compare(
    rows: &[RemovedFlag],
    release: &Release,
    earlier: Option<&Release>,
) -> Result<Comparison> {
    let mut comparison = Comparison::of(RemovedFlag::NAME);
    let state = |is_accepted| if is_accepted { "accepted" } else { "refused" };
    for component in COMPONENTS {
        let help = Help::of(release, component)?;
        let own = || rows.iter().filter(|row| row.component == component);
        for row in own() {
            let (flag, value) = (&*row.flag, &*row.value);
            let is_accepted =
                if value.is_empty() { help.accepts(flag)? } else { help.names(value) };
            let is_removed = release.has_reached(row.removed_in);
            let subject = format!("{component} {flag} {value}");
            comparison.compare(subject.trim_end(), state(!is_removed), state(is_accepted));
        }

        let Some(earlier) = earlier else { continue };
        for flag in Help::of(earlier, component)?.flags() {
            if !own().any(|row| row.flag == flag && row.value.is_empty()) {
                let subject = format!("{component} {flag}, which {} has,", earlier.version);
                let in_release = if help.accepts(flag)? { "kept" } else { "gone" };
                comparison.compare(&subject, "kept", in_release);
            }
        }
    }
    Ok(comparison)
}

struct Help<'r> {
    release: &'r Release,
    component: &'static str,
    text: String,
}

impl<'r> Help<'r> {
    fn of(release: &'r Release, component: &'static str) -> Result<Self> {
        let help = Help { release, component, text: release.run(component, &["--help"])?.printed };
        ensure!(help.flags().any(|flag| flag == "--help"), "{component} prints no list of flags");
        Ok(help)
    }

    /// From lines such as `  -h, --help` and `      --v Level`.
    fn flags(&self) -> impl Iterator<Item = &str> {
        let described =
            self.text.lines().filter_map(|line| line.get(6..).filter(|_| line.starts_with("  ")));
        described
            .filter(|rest| rest.starts_with("--"))
            .filter_map(|rest| rest.split([' ', '[']).next())
    }

    fn names(&self, word: &str) -> bool {
        self.text.split(|letter: char| !letter.is_alphanumeric()).any(|named| named == word)
    }

    /// The help hides most deprecated flags, so those are tried.
    fn accepts(&self, flag: &str) -> Result<bool> {
        if self.flags().any(|listed| listed == flag) {
            return Ok(true);
        }
        let printed = self.release.run(self.component, &[&format!("{flag}="), "--help"])?.printed;
        Ok(!printed.contains(&format!("unknown flag: {flag}")))
    }
}
