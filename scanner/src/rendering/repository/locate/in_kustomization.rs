//! The base, or the patch, behind a line of `kustomize build`'s output.
//!
//! Kustomize says which file each object came from. If the field is there with the same value, that
//! is the place. Otherwise it is the outermost patch that gives the field that value.

use std::path::{Path, PathBuf};

use daymark_shim::text::mentions;
use daymark_shim::view::{Field, Location, yaml};

use super::{Located, Locator, Provenance, Wanted};
use crate::reading::chunks;
use crate::reading::lines::Lines;
use crate::rendering::repository::paths;

const ORIGIN: &str = "config.kubernetes.io/origin";

/// The field of the rendered object that is looked for.
struct Target<'a> {
    kind: &'a str,
    name: &'a str,
    /// The fields from the object's top down to it.
    way: Vec<Field<'a>>,
    /// For a file inside the field: the line there, counted from 0.
    inner_line: Option<u32>,
}

impl Locator<'_> {
    pub(super) fn in_kustomization(
        &mut self,
        provenance: &Provenance,
        wanted: &Wanted,
    ) -> Option<Located> {
        let Provenance::Kustomize { wrapper, copy, patches, files, .. } = provenance else {
            return None;
        };
        let documents = yaml::parse(wanted.document).ok()?;
        let root = documents.first()?.root();
        let target = Target::new(root, wanted);
        let origin = |key: &str| {
            let mut lines = root.at("metadata.annotations").get(ORIGIN).text().lines();
            lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
        };
        let real_path = |path: &str| {
            let built = paths::join(wrapper, path);
            let in_copy = copy.as_ref().and_then(|copy| built.strip_prefix(copy).ok());
            in_copy.map_or_else(
                || built.clone(),
                |path| Path::new(std::path::MAIN_SEPARATOR_STR).join(path),
            )
        };
        if let Some(kustomization) = origin("configuredIn").filter(|_| origin("repo").is_none()) {
            return Some(self.in_generator(&real_path(kustomization), files, &target));
        }

        let base = origin("path")
            .filter(|it| origin("repo").is_none() && !it.contains("://"))
            .map(real_path);
        let in_base = base.as_ref().and_then(|base| self.in_base(base, &target));
        if let Some((located, true)) = in_base {
            return Some(located);
        }
        let in_base = in_base.map(|(located, _)| located);
        let written_as = in_base.as_ref().and_then(|located| located.written_as.clone());
        let in_patch = patches.iter().find_map(|file| self.in_patches(file, &target));
        in_patch.map(|located| Located { written_as, ..located }).or(in_base)
    }

    /// A generated ConfigMap has each file under its name.
    fn in_generator(
        &mut self,
        kustomization: &Path,
        files: &[PathBuf],
        target: &Target,
    ) -> Located {
        let key = target.way.get(1).map_or("", |entry| entry.key());
        let folder = kustomization.parent().unwrap_or(kustomization);
        match files
            .iter()
            .find(|file| file.starts_with(folder) && !key.is_empty() && file.ends_with(key))
        {
            Some(file) => self.in_file(file, Some(target.inner_line.unwrap_or(0) as usize + 1)),
            None => self.in_file(kustomization, None),
        }
    }

    /// The nearest place in the object's own file, and whether the field has its final value there.
    fn in_base(&mut self, file: &Path, target: &Target) -> Option<(Located, bool)> {
        let content = self.files.text(file);
        let lines = Lines::new(&content);
        let mut best: Option<(usize, Located, bool)> = None;
        // A prefix or a suffix may have been added, so only the kind can be searched for.
        for document in chunks::documents(&content).filter(|it| target.may_be_in(it)) {
            for parsed in yaml::parse(document).iter().flatten() {
                for object in objects_in(parsed.root()).filter(|it| target.is_made_from(*it)) {
                    let (field, is_final) = target.nearest_in(object);
                    let location = Location { inner_line: target.inner_line, ..field.location() };
                    let [namespace, name] = ["namespace", "name"]
                        .map(|key| object.get("metadata").get(key).text().to_owned());
                    let closeness = name.len();
                    let located =
                        self.in_file(file, Some(lines.of(lines.start_of(document), location)));
                    if best.as_ref().is_none_or(|(known, _, was_final)| {
                        (closeness, is_final) > (*known, *was_final)
                    }) {
                        best = Some((
                            closeness,
                            Located { written_as: Some((namespace, name)), ..located },
                            is_final,
                        ));
                    }
                }
            }
        }
        best.map(|(_, located, is_final)| (located, is_final))
    }

    /// In a file that is a patch, or that holds some.
    fn in_patches(&mut self, file: &Path, target: &Target) -> Option<Located> {
        let content = self.files.text(file);
        let lines = Lines::new(&content);
        let line = chunks::documents(&content).find_map(|document| {
            let parsed = yaml::parse(document).ok()?;
            let root = parsed.first()?.root();
            let location = target
                .set_by(root)
                .map(Field::location)
                .or_else(|| target.set_by_inline_patch(root))?;
            Some(lines.of(lines.start_of(document), location))
        })?;
        Some(self.in_file(file, Some(line)))
    }
}

impl<'a> Target<'a> {
    fn new(root: Field<'a>, wanted: &Wanted) -> Self {
        let lines = Lines::new(wanted.document);
        let line_of = |field: Field| lines.at(field.location().offset as usize);
        // Kustomize writes one value on each line, so this is the last field that starts on or before it.
        let (mut last, mut named) = (root, None);
        root.descend(&mut |field| {
            if line_of(field) <= wanted.line {
                last = field;
            }
            let is_named = || wanted.path == Some(&field.route_from(root).to_string());
            if line_of(field) == wanted.line && is_named() {
                named = Some(field);
            }
        });
        let field = named.unwrap_or(last);
        let mut way: Vec<_> =
            std::iter::successors(Some(field), |it| Some(it.parent()).filter(|it| it.exists()))
                .collect();
        way.pop();
        way.reverse();
        let inner_line =
            (wanted.line - line_of(field).min(wanted.line)).checked_sub(1).map(|line| line as u32);
        Target {
            kind: root.get("kind").text(),
            name: root.at("metadata.name").text(),
            way,
            inner_line,
        }
    }

    fn may_be_in(&self, document: &str) -> bool {
        mentions(document, self.kind)
    }

    /// A name with a variable in it may have become anything.
    fn is_made_from(&self, object: Field) -> bool {
        let name = object.at("metadata.name").text();
        object.get("kind").text() == self.kind && (self.name.contains(name) || name.contains('$'))
    }

    /// The deepest field on the way that this object has, and whether it is the target with its value.
    fn nearest_in<'o>(&self, object: Field<'o>) -> (Field<'o>, bool) {
        let mut here = object;
        for &step in &self.way {
            match counterpart(step, here) {
                Some(next) => here = next,
                None => return (here, false),
            }
        }
        // An overlay adds labels and the like to a map, which is then still the base's.
        let is_final =
            self.way.last().is_none_or(|field| field.is_map() || field.digest() == here.digest());
        (here, is_final)
    }

    /// The field or the operation by which a patch gives the target its value.
    fn set_by<'p>(&self, patch: Field<'p>) -> Option<Field<'p>> {
        if patch.is_list() {
            return patch.items().filter(|operation| self.is_set_by_operation(*operation)).last();
        }
        let kind = patch.get("kind").text();
        let (field, is_final) = self.nearest_in(patch);
        (is_final && !self.way.is_empty() && (kind == self.kind || kind.is_empty()))
            .then_some(field)
    }

    /// For an operation of a JSON patch. Positions in lists change as patches apply, so only keys count.
    fn is_set_by_operation(&self, operation: Field) -> bool {
        let is_position = |step: &str| step == "-" || step.parse::<usize>().is_ok();
        let steps =
            operation.get("path").text().split('/').skip(1).filter(|step| !is_position(step));
        let keys: Vec<String> =
            steps.map(|step| step.replace("~1", "/").replace("~0", "~")).collect();
        let own_keys =
            self.way.iter().filter(|field| !field.parent().is_list()).map(|field| field.key());
        if keys.is_empty() || !keys.iter().zip(own_keys).all(|(theirs, own)| theirs == own) {
            return false;
        }
        let (value, wanted) = (operation.get("value"), self.way.last().map(|field| field.digest()));
        let mut has_value = Some(value.digest()) == wanted;
        value.descend(&mut |inner| has_value |= Some(inner.digest()) == wanted);
        has_value || self.way.last().is_some_and(|field| field.is_map() || field.is_list())
    }

    fn set_by_inline_patch(&self, holder: Field) -> Option<Location> {
        let mut found = None;
        holder.descend(&mut |field| {
            let is_patch = field.key() == "patch"
                || (field.parent().key() == "patchesStrategicMerge" && field.parent().is_list());
            let Some(parsed) = is_patch.then(|| yaml::parse(field.text()).ok()).flatten() else {
                return;
            };
            if let Some(inner) = parsed.first().and_then(|patch| self.set_by(patch.root())) {
                let line = Lines::new(field.text()).at(inner.location().offset as usize);
                found = Some(Location { inner_line: Some(line as u32 - 1), ..field.location() });
            }
        });
        found
    }
}

/// The child of `parent` that stands for a field of the rendered object. Patches add items to lists
/// and reorder them, so an item is known by its name or its value before its position.
fn counterpart<'o>(rendered: Field, parent: Field<'o>) -> Option<Field<'o>> {
    if !rendered.parent().is_list() {
        return Some(parent.get(rendered.key())).filter(|field| field.exists());
    }
    let items = || parent.items();
    match rendered.get("name").text() {
        "" => {
            let position =
                rendered.parent().items().position(|it| it.location() == rendered.location())?;
            items()
                .find(|item| item.digest() == rendered.digest())
                .or_else(|| items().nth(position))
        }
        name => items().find(|item| item.get("name").text() == name),
    }
}

/// A document's object, or the items of a List.
fn objects_in(root: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    root.get("items").items().chain([root])
}
