//! Reads a clone through the `git` program, without a work tree.

use std::io::{BufRead, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

pub struct Repository {
    /// The repository on GitHub, as `owner/name`.
    pub name: String,
    folder: PathBuf,
}

pub struct Tag {
    pub name: String,
    /// The day, as `2024-01-31`.
    pub date: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct File {
    pub path: String,
    pub blob_id: String,
}

impl Repository {
    pub fn open(clones: &Path, name: &str) -> Result<Self> {
        let folder = clones.join(name.replace('/', "+"));
        ensure!(
            folder.is_dir(),
            "a clone is missing; run git clone --bare https://github.com/{name} {}",
            folder.display()
        );
        Ok(Self { name: name.to_owned(), folder })
    }

    pub fn tags(&self) -> Result<Vec<Tag>> {
        let listing = self.text(&[
            "for-each-ref",
            "--format=%(refname:strip=2) %(creatordate:short)",
            "refs/tags",
        ])?;
        let pairs = listing.lines().filter_map(|line| line.split_once(' '));
        Ok(pairs.map(|(name, date)| Tag { name: name.to_owned(), date: date.to_owned() }).collect())
    }

    pub fn newest_commit_date(&self) -> Result<String> {
        Ok(self.text(&["log", "-1", "--all", "--format=%cs"])?.trim().to_owned())
    }

    /// Lists the regular files at or below `paths`. Symbolic links and submodules are left out.
    pub fn files(&self, revision: &str, paths: &[&str]) -> Result<Vec<File>> {
        let listing = self.text(&[&["ls-tree", "-r", "-z", revision, "--"], paths].concat())?;
        let regular_file = |entry: &str| {
            let (details, path) = entry.split_once('\t')?;
            let (mode, blob_id) = details.split_once(" blob ")?;
            mode.starts_with("100")
                .then(|| File { path: path.to_owned(), blob_id: blob_id.to_owned() })
        };
        Ok(listing.split('\0').filter_map(regular_file).collect())
    }

    pub fn file(&self, revision: &str, path: &str) -> Result<Vec<u8>> {
        self.run(&["cat-file", "blob", &format!("{revision}:{path}")], Stdio::null())
    }

    /// Reads the contents of `files`, in their order.
    pub fn contents(&self, files: &[File]) -> Result<Vec<Vec<u8>>> {
        // The ids go through a file, because git would stop reading a pipe while its answers wait to be read.
        let mut ids = tempfile::tempfile()?;
        files.iter().try_for_each(|file| writeln!(ids, "{}", file.blob_id))?;
        ids.rewind()?;
        let output = self.run(&["cat-file", "--batch"], ids.into())?;

        let mut rest = output.as_slice();
        let mut contents = Vec::new();
        for file in files {
            let mut header = String::new();
            rest.read_line(&mut header)?;
            let Some((_, size)) = header.trim_end().split_once(" blob ") else {
                bail!(
                    "the clone of {} lacks the contents of {}; fetch it in full",
                    self.name,
                    file.path
                );
            };
            let mut content = vec![0; size.parse()?];
            rest.read_exact(&mut content)?;
            rest.skip_until(b'\n')?;
            contents.push(content);
        }
        Ok(contents)
    }

    fn text(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(arguments, Stdio::null())?).into_owned())
    }

    fn run(&self, arguments: &[&str], input: Stdio) -> Result<Vec<u8>> {
        let mut git = Command::new("git");
        let output = git
            .arg("-C")
            .arg(&self.folder)
            .args(arguments)
            .stdin(input)
            .output()
            .context("cannot run git")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "git {} failed in {}: {}",
            arguments.join(" "),
            self.name,
            complaint.trim()
        );
        Ok(output.stdout)
    }
}
