use daymark_data::kubernetes::Minor;
use daymark_data::{compile, read};

fn main() {
    compile("releases", Vec::from_iter(read::<Minor>().iter().map(|row| row.latest_patch)));
}
