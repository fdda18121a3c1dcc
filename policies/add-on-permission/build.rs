use daymark_data::add_ons::{self, AddOn, changes_in};
use daymark_data::changes::ShownIn;
use daymark_data::{Range, compile, literal};

fn main() {
    let add_ons = add_ons::read();
    let from_guides = || changes_in(&add_ons, &[ShownIn::Permission]);
    let needed = from_guides().map(|(add_on, change)| {
        literal!(Needed {
            image: change.image,
            verbs: change.verbs,
            change: change.to_source(&add_on.id)
        })
    });
    compile("needed", Vec::from_iter(needed));

    let mut gained = Vec::new();
    for add_on in &add_ons {
        for row in &add_on.permissions {
            let resource = format!("{}/{}", row.group, row.resource);
            // A guide knows when the permission is needed, and a diff of roles does not.
            let is_in_a_guide = from_guides()
                .any(|(other, change)| other.id == add_on.id && change.name.contains(&resource));
            if !is_in_a_guide {
                gained.push(literal!(Gained {
                    image: entry_of_images(add_on, &row.image),
                    resource: resource,
                    verbs: row.verbs,
                    releases: Range::between(Some(row.release), row.until),
                }));
            }
        }
    }
    compile("gained", gained);
}

/// `upstream.toml` may name an image with more of its repository than `add-on.toml` does.
fn entry_of_images<'a>(add_on: &'a AddOn, image: &str) -> &'a String {
    let is_its_end = |entry: &&String| format!("/{image}").ends_with(&format!("/{entry}"));
    let entry = add_on.about.images.iter().find(is_its_end);
    entry.unwrap_or_else(|| {
        panic!("{}/permissions.tsv names {image}, which add-on.toml lacks", add_on.id)
    })
}
