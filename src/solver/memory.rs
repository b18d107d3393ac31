//! Collections that report a refused allocation, where the usual calls would abort.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use core::hash::Hash;

use foldhash::fast::FixedState;

use super::budget::{Budget, Halt, Work};

#[cfg(not(target_has_atomic = "ptr"))]
pub type Shared<T> = alloc::rc::Rc<T>;
#[cfg(target_has_atomic = "ptr")]
pub type Shared<T> = alloc::sync::Arc<T>;

// With a fixed seed, a question has the same answer in every run.
pub type Map<K, V> = hashbrown::HashMap<K, V, FixedState>;

impl From<TryReserveError> for Halt {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<hashbrown::TryReserveError> for Halt {
    fn from(_: hashbrown::TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// Fresh memory is slow to touch, so that counts as work, and can be interrupted.
pub fn filled<T: Clone>(
    value: T,
    length: impl TryInto<usize>,
    budget: &mut Budget,
) -> Result<Vec<T>, Halt> {
    let (mut all, length) = (Vec::new(), length.try_into().map_err(|_| Halt::OutOfMemory)?);
    all.try_reserve_exact(length)?;
    while let part @ 1.. = (length - all.len()).min(16_384) {
        budget.note(part as Work * size_of::<T>() as Work / 8)?;
        all.resize(all.len() + part, value.clone());
    }
    Ok(all)
}

#[inline]
pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Halt> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

pub fn resize<T: Clone>(list: &mut Vec<T>, length: usize, value: T) -> Result<(), Halt> {
    list.try_reserve(length.saturating_sub(list.len()))?;
    list.resize(length, value);
    Ok(())
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Halt> {
    let (mut list, mut items) = (Vec::new(), items.into_iter());
    list.try_reserve(items.size_hint().0)?;
    items.try_for_each(|item| push(&mut list, item))?;
    Ok(list)
}

/// Reserves one more entry in the map, so that the next insertion cannot end the process.
#[inline]
pub fn with_spare_entry<K: Eq + Hash, V>(map: &mut Map<K, V>) -> Result<&mut Map<K, V>, Halt> {
    map.try_reserve(1)?;
    Ok(map)
}
