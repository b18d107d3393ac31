//! A hint that can pause, in the caller's storage.

use core::mem::MaybeUninit;
use core::ptr;
use core::task::Poll;

use abi::{KNIGHT_INVALID_SEARCH, KNIGHT_PENDING, KnightStatus, code, status};
use knight_moves::maze::{RowMaze, RowSearch};

use super::{CRow, Rows};
use crate::by_value::KnightSquare8;
use crate::pointers::{present, write_moves};

/// What a `KnightRowSearch` holds.
#[repr(C)]
pub struct Search<R: 'static, const SIDE: usize> {
    /// Where it began. `search` borrows `maze`, so a copy that lies elsewhere must not be used.
    home: *const Self,
    maze: MaybeUninit<RowMaze<R, SIDE>>,
    search: MaybeUninit<RowSearch<'static, R, SIDE>>,
}

impl<R: CRow, const SIDE: usize> Search<R, SIDE> {
    fn within<S>(storage: *mut S) -> Result<*mut Self, KnightStatus> {
        const { assert!(size_of::<Self>() <= size_of::<S>()) };
        const { assert!(align_of::<Self>() <= align_of::<S>()) };
        present(storage.cast())
    }

    pub(super) unsafe fn begin<S>(
        rows: *const Rows<R, SIDE>,
        ends: [KnightSquare8; 2],
        storage: *mut S,
    ) -> KnightStatus {
        let ends @ [from, to] = ends.map(Into::into);
        // SAFETY: the caller vouches for the pointers, and `home` is set only once all is written.
        status(|| unsafe {
            let this = Self::within(storage)?;
            (*this).home = ptr::null();
            let maze = (*this).maze.write(Rows::open(rows, ends)?);
            (*this).search.write(maze.search(from, to).map_err(code)?);
            (*this).home = this;
            Ok(())
        })
    }

    pub(super) unsafe fn step<S>(
        storage: *mut S,
        squares: *mut KnightSquare8,
        count: *mut u32,
    ) -> KnightStatus {
        // SAFETY: the caller vouches for the pointers, and only `begin` sets `home`.
        status(|| unsafe {
            let (this, squares, count) =
                (Self::within(storage)?, present(squares)?, present(count)?);
            if !ptr::eq((*this).home, this) {
                return Err(KNIGHT_INVALID_SEARCH);
            }
            match (*this).search.assume_init_mut().step() {
                Poll::Ready(best) => write_moves(best, squares, count),
                Poll::Pending => Err(KNIGHT_PENDING),
            }
        })
    }
}
