//! Reading and writing through the caller's pointers. Buffers may be uninitialised, so they are
//! written through the pointer and never as a slice.

use abi::{KNIGHT_BUFFER_TOO_SMALL, KNIGHT_NULL_POINTER, KNIGHT_OVERFLOW, KnightStatus, code};
use knight_moves::Error;

pub fn present<T>(pointer: *mut T) -> Result<*mut T, KnightStatus> {
    if pointer.is_null() { Err(KNIGHT_NULL_POINTER) } else { Ok(pointer) }
}

pub unsafe fn read<T: Copy>(pointer: *const T) -> Result<T, KnightStatus> {
    // SAFETY: the caller vouches for the pointer.
    unsafe { pointer.as_ref() }.copied().ok_or(KNIGHT_NULL_POINTER)
}

/// On an error the place is left alone.
pub unsafe fn write<T>(place: *mut T, answer: Result<T, Error>) -> Result<(), KnightStatus> {
    // SAFETY: the caller vouches for the pointer.
    unsafe { present(place)?.write(answer.map_err(code)?) };
    Ok(())
}

/// The buffer, every entry set to `value`.
pub unsafe fn filled<'a, T: Copy>(
    buffer: *mut T,
    length: usize,
    value: T,
) -> Result<&'a mut [T], KnightStatus> {
    if length == 0 {
        return Ok(&mut []);
    }
    let buffer = present(buffer)?;
    // SAFETY: the caller vouches for the pointer and the length.
    unsafe {
        (0..length).for_each(|index| buffer.add(index).write(value));
        Ok(core::slice::from_raw_parts_mut(buffer, length))
    }
}

pub unsafe fn write_moves<Q, S: From<Q>>(
    moves: Result<impl Iterator<Item = Q>, Error>,
    squares: *mut S,
    count: *mut u32,
) -> Result<(), KnightStatus> {
    let (squares, count, mut written) = (present(squares)?, present(count)?, 0);
    // SAFETY: the caller vouches for the pointers, and no piece has more than eight moves.
    unsafe {
        for square in moves.map_err(code)? {
            squares.add(written).write(square.into());
            written += 1;
        }
        count.write(written as u32);
    }
    Ok(())
}

/// Sets the length even if the buffer is too small.
pub unsafe fn write_route<Q, S: From<Q>, L: TryFrom<u64>>(
    moves: u64,
    route: impl Iterator<Item = Result<Q, Error>>,
    squares: *mut S,
    capacity: usize,
    length: *mut L,
) -> Result<(), KnightStatus> {
    let count =
        moves.checked_add(1).and_then(|count| count.try_into().ok()).ok_or(KNIGHT_OVERFLOW)?;
    // SAFETY: the caller vouches for the pointer.
    unsafe { present(length)?.write(count) };
    if capacity > 0 {
        present(squares)?;
    }
    if moves >= capacity as u64 {
        return Err(KNIGHT_BUFFER_TOO_SMALL);
    }
    for (index, square) in route.enumerate() {
        // SAFETY: the route has at most `capacity` squares.
        unsafe { squares.add(index).write(square.map_err(code)?.into()) };
    }
    Ok(())
}
