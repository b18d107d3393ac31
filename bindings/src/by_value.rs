//! The structs that C passes by value, and the pairs that they stand for.
//!
//! On AVR, rustc expects a pointer to such a struct where avr-gcc passes its bytes. The two agree on
//! an integer of the same size, which has the same layout, so there each struct is one.

macro_rules! pair {
    ($name:ident { $first:ident, $second:ident }: $field:ty, on AVR $whole:ty) => {
        #[cfg(target_arch = "avr")]
        #[repr(transparent)]
        #[derive(Clone, Copy)]
        pub struct $name($whole);

        impl From<$name> for ($field, $field) {
            fn from(pair: $name) -> Self {
                #[cfg(target_arch = "avr")]
                // SAFETY: any bits are valid for both types.
                let [$first, $second] = unsafe { core::mem::transmute::<$name, [$field; 2]>(pair) };
                #[cfg(not(target_arch = "avr"))]
                let $name { $first, $second } = pair;
                ($first, $second)
            }
        }

        impl From<($field, $field)> for $name {
            fn from(($first, $second): ($field, $field)) -> Self {
                #[cfg(target_arch = "avr")]
                // SAFETY: any bits are valid for both types.
                return unsafe { core::mem::transmute::<[$field; 2], Self>([$first, $second]) };
                #[cfg(not(target_arch = "avr"))]
                Self { $first, $second }
            }
        }
    };
}

pair!(KnightSquare8 { x, y }: u8, on AVR u16);
pair!(KnightSquare32 { x, y }: i32, on AVR u64);
pair!(KnightSquare64 { x, y }: i64, on AVR u128);
pair!(KnightLeaper { a, b }: u32, on AVR u64);

// cbindgen cannot see into macros, so the header's structs are spelt out.

/// A square. A board's corner is (0, 0), and x runs along its width.
#[cfg(not(target_arch = "avr"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightSquare32 {
    pub x: i32,
    pub y: i32,
}

/// A square with 64-bit coordinates.
#[cfg(not(target_arch = "avr"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightSquare64 {
    pub x: i64,
    pub y: i64,
}

/// A square of a row maze.
#[cfg(not(target_arch = "avr"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightSquare8 {
    pub x: u8,
    pub y: u8,
}

/// A piece that jumps `a` squares along one axis and `b` along the other. `{2, 3}` is the zebra.
#[cfg(not(target_arch = "avr"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightLeaper {
    pub a: u32,
    pub b: u32,
}
