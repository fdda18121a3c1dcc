//! Joins lists at compile time: `concat::<_, { count(LISTS) }>(LISTS)`.

pub const fn count<T>(lists: &[&[T]]) -> usize {
    match lists {
        [] => 0,
        [first, rest @ ..] => first.len() + count(rest),
    }
}

/// The first list must not be empty.
pub const fn concat<T: Copy, const N: usize>(mut lists: &[&[T]]) -> [T; N] {
    let (mut all, mut filled) = ([lists[0][0]; N], 0);
    while let [list, rest @ ..] = lists {
        all.split_at_mut(filled).1.split_at_mut(list.len()).0.copy_from_slice(list);
        (lists, filled) = (rest, filled + list.len());
    }
    all
}
