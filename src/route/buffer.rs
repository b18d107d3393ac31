//! A route in the caller's buffer.

use crate::Error;

/// Writes all of a route or none of it. Its `size_hint` is exact, or `None` past `usize`.
#[inline]
pub(crate) fn write<S>(route: impl Iterator<Item = S>, buffer: &mut [S]) -> Result<&[S], Error> {
    let room = front(buffer, route.size_hint().1)?;
    for (place, square) in room.iter_mut().zip(route) {
        *place = square;
    }
    Ok(room)
}

/// The room for so many squares, which are `None` past `usize`.
#[inline]
pub(crate) fn front<S>(buffer: &mut [S], squares: Option<usize>) -> Result<&mut [S], Error> {
    squares.and_then(|count| buffer.get_mut(..count)).ok_or(Error::BufferTooSmall)
}
