//! Collections that report a refused allocation, where the usual calls would abort.

use alloc::vec::Vec;
use core::hash::Hash;

use foldhash::fast::FixedState;

use super::budget::{Effort, Work};
use crate::Error;

#[cfg(not(target_has_atomic = "ptr"))]
pub type Shared<T> = alloc::rc::Rc<T>;
#[cfg(target_has_atomic = "ptr")]
pub type Shared<T> = alloc::sync::Arc<T>;

// With a fixed seed, a question has the same answer in every run.
pub type Map<K, V> = hashbrown::HashMap<K, V, FixedState>;
pub type Set<K> = hashbrown::HashSet<K, FixedState>;

/// Fresh memory is slow to touch, so that counts as work, and can be interrupted.
pub fn filled<T: Clone>(
    value: T,
    length: impl TryInto<usize>,
    effort: &mut Effort,
) -> Result<Vec<T>, Error> {
    let (mut all, length) = (Vec::new(), length.try_into().map_err(|_| Error::OutOfMemory)?);
    all.try_reserve_exact(length).map_err(|_| Error::OutOfMemory)?;
    while let part @ 1.. = (length - all.len()).min(1 << 14) {
        effort.note(part as Work * size_of::<T>() as Work / 8)?;
        all.resize(all.len() + part, value.clone());
    }
    Ok(all)
}

pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Error> {
    list.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    list.push(item);
    Ok(())
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    items.into_iter().try_for_each(|item| push(&mut list, item))?;
    Ok(list)
}

/// Reserves one more entry in the map, so that the next insertion cannot end the process.
pub fn with_spare_entry<K: Eq + Hash, V>(map: &mut Map<K, V>) -> Result<&mut Map<K, V>, Error> {
    map.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    Ok(map)
}

/// Whether the item is new.
pub fn insert<K: Eq + Hash>(set: &mut Set<K>, item: K) -> Result<bool, Error> {
    set.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    Ok(set.insert(item))
}
