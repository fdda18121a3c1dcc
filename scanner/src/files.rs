//! From paths to text.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use daymark_shim::view::ReadError;

/// The file itself, or the YAML and JSON files below a folder that `.gitignore` leaves, in order.
pub fn find(path: &Path) -> impl Iterator<Item = Result<PathBuf, ignore::Error>> {
    let mut walk = ignore::WalkBuilder::new(path);
    // Folders such as .k8s hold manifests too.
    walk.hidden(false).require_git(false).parents(false).git_global(false).follow_links(true);
    walk.filter_entry(|entry| entry.file_name() != ".git").sort_by_file_path(Path::cmp);
    let wanted = |entry: &ignore::DirEntry| {
        let extension = entry.path().extension().unwrap_or_default();
        let is_manifest =
            ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known));
        !entry.file_type().is_some_and(|kind| kind.is_dir()) && (entry.depth() == 0 || is_manifest)
    };
    let entries = walk.build().filter(move |entry| entry.as_ref().map_or(true, wanted));
    entries.map(|entry| entry.map(ignore::DirEntry::into_path))
}

/// UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, encoding, true) => Err(ReadError {
            line: text.split('\u{fffd}').next().unwrap_or_default().split('\n').count(),
            cause: format!("the file is not valid {}; save it as UTF-8", encoding.name()),
        }),
    }
}
