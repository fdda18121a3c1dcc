use daymark_data::add_ons::{self, changes_in};
use daymark_data::changes::ShownIn::{Container, Env, Flag, Gate};
use daymark_data::{Source, ToSource, compile, literal};

fn main() {
    let add_ons = add_ons::read();
    let rows = changes_in(&add_ons, &[Flag, Gate, Env, Container]).map(|(add_on, change)| {
        let place = match change.shown_in {
            Container => format!("Place::Container({})", change.tags.to_source()),
            other => format!("Place::{other:?}"),
        };
        literal!(Row {
            place: Source(place),
            image: change.image,
            change: change.to_source(&add_on.id)
        })
    });
    compile("rows", Vec::from_iter(rows));
}
