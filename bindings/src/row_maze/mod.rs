//! A small board whose walls are the caller's rows of bits, for any type of row.

mod calls;
mod search;
mod search_calls;
mod set_calls;

use core::array;
use core::ffi::c_void;
use core::ops::Not;

use abi::{
    KNIGHT_NULL_POINTER, KNIGHT_OFF_BOARD, KNIGHT_SIDE_TOO_LONG, KnightStatus, code, status,
};
use knight_moves::maze::{Row, RowMaze};

use crate::by_value::KnightSquare8;
use crate::pointers::{present, read, write, write_moves, write_route};

/// The layout of each `KnightRowMaze`. A `RowMaze`'s height is part of its type, so it has as many
/// rows as a row has bits, `SIDE`, and those above the caller's are solid.
#[repr(C)]
#[derive(Clone, Copy)]
struct Rows<R, const SIDE: usize> {
    walls: *const R,
    width: u8,
    height: u8,
}

trait CRow: Row + Default + Not<Output = Self> {}

impl<R: Row + Default + Not<Output = R>> CRow for R {}

impl<R: CRow, const SIDE: usize> Rows<R, SIDE> {
    /// The maze, if it has both squares.
    unsafe fn open(
        rows: *const Self,
        ends: [(u8, u8); 2],
    ) -> Result<RowMaze<R, SIDE>, KnightStatus> {
        // SAFETY: the caller vouches for the pointer.
        let Self { walls, width, height } = unsafe { read(rows) }?;
        if usize::from(width.max(height)) > SIDE {
            return Err(KNIGHT_SIDE_TOO_LONG);
        }
        if ends[0].1.max(ends[1].1) >= height {
            return Err(KNIGHT_OFF_BOARD);
        }
        let walls = present(walls.cast_mut())?;
        // SAFETY: the caller vouches that there are `height` rows.
        Ok(RowMaze::new(width, unsafe { Self::padded(walls, height, !R::default()) }))
    }

    /// The caller's `height` rows, and as many of `above` as make up the side.
    #[inline(always)]
    unsafe fn padded(rows: *const R, height: u8, above: R) -> [R; SIDE] {
        // SAFETY: the caller vouches that there are `height` rows.
        array::from_fn(|y| if y < height.into() { unsafe { rows.add(y).read() } } else { above })
    }

    /// Writes as many rows of a set as the maze has.
    unsafe fn write_set(rows: *const Self, set: &[R], out: *mut R) -> Result<(), KnightStatus> {
        // SAFETY: the caller vouches for the pointers, and that there is room for `height` rows.
        unsafe {
            let (height, out) = (read(rows)?.height.into(), present(out)?);
            set.iter().take(height).enumerate().for_each(|(y, &row)| out.add(y).write(row));
        }
        Ok(())
    }

    unsafe fn distance(
        rows: *const Self,
        ends: [KnightSquare8; 2],
        moves: *mut u32,
    ) -> KnightStatus {
        let ends @ [from, to] = ends.map(Into::into);
        // SAFETY: the caller vouches for the pointers.
        status(|| unsafe {
            write(moves, Self::open(rows, ends)?.distance(from, to).map(|moves| moves as u32))
        })
    }

    unsafe fn best_moves(
        rows: *const Self,
        ends: [KnightSquare8; 2],
        squares: *mut KnightSquare8,
        count: *mut u32,
    ) -> KnightStatus {
        let ends @ [from, to] = ends.map(Into::into);
        // SAFETY: the caller vouches for the pointers.
        status(|| unsafe {
            write_moves(Self::open(rows, ends)?.best_moves(from, to), squares, count)
        })
    }

    unsafe fn route(
        rows: *const Self,
        ends: [KnightSquare8; 2],
        squares: *mut KnightSquare8,
        capacity: usize,
        length: *mut u32,
    ) -> KnightStatus {
        let ends @ [from, to] = ends.map(Into::into);
        // SAFETY: the caller vouches for the pointers.
        status(|| unsafe {
            let route = Self::open(rows, ends)?.route(from, to).map_err(code)?;
            write_route(route.remaining_moves(), route.map(Ok), squares, capacity, length)
        })
    }

    unsafe fn unique_at_distance(
        rows: *const Self,
        from: KnightSquare8,
        moves: u32,
        goals: *mut R,
    ) -> KnightStatus {
        let from = from.into();
        // SAFETY: the caller vouches for the pointers.
        status(|| unsafe {
            let unique = Self::open(rows, [from; 2])?.unique_at_distance(from, moves);
            Self::write_set(rows, &unique.map_err(code)?, goals)
        })
    }

    unsafe fn nearest(
        rows: *const Self,
        from: KnightSquare8,
        goals: *const R,
        nearest: *mut R,
        moves: *mut u32,
    ) -> KnightStatus {
        let from = from.into();
        // SAFETY: the caller vouches for the pointers.
        status(|| unsafe {
            let (maze, moves) = (Self::open(rows, [from; 2])?, present(moves)?);
            let goals = Self::padded(present(goals.cast_mut())?, read(rows)?.height, R::default());
            let found = maze.nearest(from, &goals).map_err(code)?;
            Self::write_set(rows, &found.0, nearest)?;
            write(moves, Ok(found.1 as u32))
        })
    }

    unsafe fn rings(
        rows: *const Self,
        from: KnightSquare8,
        visit: Option<unsafe extern "C" fn(*const R, *mut c_void) -> i32>,
        context: *mut c_void,
    ) -> KnightStatus {
        let from = from.into();
        // SAFETY: the caller vouches for the pointers.
        status(|| unsafe {
            let (maze, visit) = (Self::open(rows, [from; 2])?, visit.ok_or(KNIGHT_NULL_POINTER)?);
            maze.rings(from).map_err(code)?.any(|ring| visit(ring.as_ptr(), context) != 0);
            Ok(())
        })
    }
}
