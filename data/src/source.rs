//! From values to the Rust source of a constant.

use std::path::PathBuf;
use std::{env, fmt, fs};

use crate::{Range, Version};

/// A Rust expression.
#[derive(Clone, Debug)]
pub struct Source(pub String);

impl Source {
    /// One of Kubernetes' programs, or an add-on. An unknown name fails the build.
    pub fn component(name: &str) -> Self {
        Source(format!("Component::named({name:?})"))
    }

    /// The `Affects` of these ranges of a component.
    pub fn affects(component: &str, ranges: Vec<Range>) -> Self {
        Source(format!("Affects::In({}, {})", Source::component(component), ranges.to_source()))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub trait ToSource {
    fn to_source(&self) -> Source;
}

/// The source of a struct: `literal!(Gate { name: row.name, removed: row.removed_in })`.
#[macro_export]
macro_rules! literal {
    ($type:path { $($member:ident: $value:expr),+ $(,)? }) => {{
        use $crate::ToSource;
        let members = [$(format!("{}: {}", stringify!($member), $value.to_source())),+];
        $crate::Source(format!("{} {{ {} }}", stringify!($type), members.join(", ")))
    }};
}

/// For a build script: writes `$OUT_DIR/<name>.rs`, which the crate then includes.
pub fn compile(name: &str, source: impl ToSource) {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("to run in a build script"));
    let path = folder.join(format!("{name}.rs"));
    crate::files::or_stop(&path, fs::write(&path, source.to_source().0));
}

impl ToSource for Source {
    fn to_source(&self) -> Source {
        self.clone()
    }
}

macro_rules! as_debug_writes_them {
    ($($type:ty),+) => {$(
        impl ToSource for $type {
            fn to_source(&self) -> Source {
                Source(format!("{self:?}"))
            }
        }
    )+};
}

as_debug_writes_them!(str, String, bool, u16, u32, i64, usize);

impl ToSource for Version {
    fn to_source(&self) -> Source {
        Source(format!("Version::new({}, {}, {})", self.major, self.minor, self.patch))
    }
}

impl ToSource for Range {
    fn to_source(&self) -> Source {
        Source(format!(
            "Range {{ from: {}, until: {} }}",
            self.from.to_source(),
            self.until.to_source()
        ))
    }
}

impl<T: ToSource + ?Sized> ToSource for &T {
    fn to_source(&self) -> Source {
        (**self).to_source()
    }
}

impl<T: ToSource> ToSource for Option<T> {
    fn to_source(&self) -> Source {
        Source(self.as_ref().map_or("None".into(), |value| format!("Some({})", value.to_source())))
    }
}

/// As a reference to a slice.
impl<T: ToSource> ToSource for Vec<T> {
    fn to_source(&self) -> Source {
        let items: Vec<String> = self.iter().map(|item| item.to_source().0).collect();
        Source(format!("&[{}]", items.join(",\n")))
    }
}
