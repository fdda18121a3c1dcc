//! Saves parsing a repository's bulk twice.
//!
//! An object that depends on an add-on's release is checked again once the survey is complete. CRDs and
//! dashboards are most of a repository's bytes, and seldom tell a release that no workload does. So they
//! are checked last, with the add-ons that were seen until then, and again only if that guess was wrong.

use daymark_shim::text::mentions;
use daymark_shim::versions::{AddOnSet, AddOnUpgrade, Upgrade};

use crate::Settings;
use crate::reading::chunks::{CHUNK_BYTES, Chunk, SourcedChunk};
use crate::report::source::Source;
use crate::survey::Survey;
use crate::survey::sightings::Sightings;

pub struct Guess {
    pub settings: Settings,
}

/// It only sets the order of the work, so the look of the text is enough.
pub fn can_wait(chunk: SourcedChunk) -> bool {
    let Chunk::Documents(range) = chunk.chunk else { return false };
    let text = &chunk.lines.text()[range.clone()];
    text.len() >= CHUNK_BYTES / 2
        && (mentions(text, "kind: CustomResourceDefinition") || mentions(text, "kind: ConfigMap"))
        && !mentions(text, "\nkind: Deployment")
}

impl Guess {
    /// `None` if no add-on has a target yet. Some policies would then not run, and so not say which
    /// add-ons they depend on.
    pub fn new(sightings: &Sightings, before_survey: &Settings) -> Option<Self> {
        let mut settings = Survey::new(sightings, before_survey, &Source::Nowhere).settings;
        settings.upgrade.awaits_survey = false;
        let has_target = |known: &AddOnUpgrade| known.target.releases().is_some();
        settings.upgrade.add_ons.iter().any(has_target).then_some(Guess { settings })
    }

    /// The add-ons of which the whole survey says something else.
    pub fn mistakes(&self, surveyed: &Upgrade) -> AddOnSet {
        let guessed = &self.settings.upgrade;
        let add_ons = guessed.add_ons.iter().chain(&surveyed.add_ons).map(|known| known.add_on);
        add_ons.filter(|&add_on| guessed.add_on(add_on) != surveyed.add_on(add_on)).collect()
    }
}
