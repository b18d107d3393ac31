//! Lists as long as a user's input. `Vec::push` would end the process if memory ran out.

use knight_moves::Error;

pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Error> {
    list.try_reserve(1).map(|()| list.push(item)).map_err(|_| Error::OutOfMemory)
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    items.into_iter().try_for_each(|item| push(&mut list, item))?;
    Ok(list)
}
