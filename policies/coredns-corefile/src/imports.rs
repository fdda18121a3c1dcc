//! Follows a ConfigMap's server blocks and their imports, so that each plugin is checked once.

use std::collections::HashMap;

use daymark_shim::prelude::*;

use crate::corefile::{self, Directive, SyntaxError};
use crate::plugins::{self, Place, Server};

/// Real configurations have a handful. The limit also bounds the recursion.
const MAX_IMPORTS: usize = 100;
/// Each import is compared with each file, so their number needs a limit too.
const MAX_FILES: usize = 1000;

/// What a file holds, if CoreDNS reads it without an import in the same ConfigMap.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Servers,
    /// Plugins that k3s and AKS add to their stock server block.
    Overrides,
}

impl Role {
    pub fn of(key: &str) -> Option<Role> {
        match key {
            _ if key == "Corefile" || key.ends_with(".server") => Some(Role::Servers),
            _ => key.ends_with(".override").then_some(Role::Overrides),
        }
    }
}

struct File<'a> {
    field: Field<'a>,
    parsed: Result<Vec<Directive<'a>>, SyntaxError>,
}

struct Walk<'a, 'r> {
    files: &'a [File<'a>],
    snippets: HashMap<&'a str, (Field<'a>, &'a [Directive<'a>])>,
    /// The plugins of each file and snippet that has been entered, which also ends a cycle.
    entered: HashMap<(Source, &'a str), Server<'a>>,
    /// The same for each distinct argument of `import`.
    imported: HashMap<&'a str, Server<'a>>,
    report: &'a mut Reporter<'r>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    File,
    Snippet,
}

pub fn check(data: Field, report: &mut Reporter) {
    if data.entries().nth(MAX_FILES).is_some() {
        return report.cannot_read(
            data,
            Obstacle::PastTheLimit,
            &format!("has more than {MAX_FILES} files"),
        );
    }
    let read = |field| File { field, parsed: corefile::parse(Field::text(field)) };
    let files: Vec<_> = data.entries().map(read).collect();
    let mut snippets = HashMap::new();
    for file in &files {
        for block in file.parsed.iter().flatten() {
            if let Some(name) = snippet_name(block) {
                snippets.insert(name, (file.field, block.children()));
            }
        }
    }
    let mut walk =
        Walk { files: &files, snippets, entered: HashMap::new(), imported: HashMap::new(), report };
    for file in files.iter().filter(|file| Role::of(file.field.key()) == Some(Role::Servers)) {
        walk.file(file, Role::Servers);
    }
    let mut stock = Server::default();
    for file in files.iter().filter(|file| Role::of(file.field.key()) == Some(Role::Overrides)) {
        if !walk.entered.contains_key(&(Source::File, file.field.key())) {
            stock.join(walk.file(file, Role::Overrides));
        }
    }
    stock.check_as_override(walk.report);
}

fn snippet_name<'a>(block: &'a Directive) -> Option<&'a str> {
    block.name().strip_prefix('(')?.strip_suffix(')')
}

impl<'a> Walk<'a, '_> {
    fn file(&mut self, file: &'a File<'a>, role: Role) -> Server<'a> {
        match &file.parsed {
            Ok(directives) => {
                self.enter((Source::File, file.field.key()), file.field, directives, role)
            }
            Err(error) => {
                self.report.cannot_read(file.field, Obstacle::Malformed, &format!("has {error}"));
                Server::default()
            }
        }
    }

    fn enter(
        &mut self,
        key: (Source, &'a str),
        file: Field<'a>,
        directives: &'a [Directive<'a>],
        role: Role,
    ) -> Server<'a> {
        if let Some(&known) = self.entered.get(&key) {
            return known;
        }
        self.entered.insert(key, Server::default());
        if role == Role::Servers {
            self.servers(file, directives);
            return Server::default();
        }
        let found = self.plugins(file, directives);
        self.entered.insert(key, found);
        found
    }

    fn servers(&mut self, file: Field<'a>, blocks: &'a [Directive<'a>]) {
        for (index, block) in blocks.iter().enumerate() {
            if block.name() == "import" {
                self.import(file, block, Role::Servers);
            } else if block.block.is_none() {
                // A server without braces takes the rest of the file.
                return self.plugins(file, &blocks[index + 1..]).check(self.report);
            } else if snippet_name(block).is_none() {
                self.plugins(file, block.children()).check(self.report);
            }
        }
    }

    fn plugins(&mut self, file: Field<'a>, directives: &'a [Directive<'a>]) -> Server<'a> {
        let mut server = Server::default();
        for plugin in directives {
            if plugin.name() == "import" {
                server.join(self.import(file, plugin, Role::Overrides));
            } else {
                plugins::check(file, plugin, self.report);
                server.add(plugin.name(), Place { file, line: plugin.line });
            }
        }
        server
    }

    fn import(&mut self, file: Field<'a>, import: &'a Directive<'a>, role: Role) -> Server<'a> {
        let target = import.arguments().first().map_or("", |word| word);
        let mut found = Server::default();
        if let Some(&known) = self.imported.get(target) {
            return known;
        } else if self.imported.len() == MAX_IMPORTS {
            self.report.cannot_read(
                file,
                Obstacle::PastTheLimit,
                &format!("has more than {MAX_IMPORTS} imports"),
            );
            return found;
        }
        self.imported.insert(target, found);
        if let Some(&(file, directives)) = self.snippets.get(target) {
            found = self.enter((Source::Snippet, target), file, directives, role);
        } else {
            // Where the files are mounted is not known, so only their names are compared.
            let pattern = target.rsplit('/').next().unwrap_or_default();
            let files = self.files.iter().filter(|it| glob::matches(pattern, it.field.key()));
            let mut files = files.peekable();
            if files.peek().is_none() && !pattern.contains('*') {
                let cause = format!("imports {}, which is not in this ConfigMap", Clipped(target));
                self.report.cannot_read(file, Obstacle::Elsewhere, &cause);
            }
            files.for_each(|file| found.join(self.file(file, role)));
        }
        self.imported.insert(target, found);
        found
    }
}
