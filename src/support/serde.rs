//! The stored forms. They are fixed for good, and every value comes back through a constructor.

use core::fmt;

use serde::de::{self, Deserializer, Unexpected};
use serde::{Deserialize, Serialize, Serializer, ser};

use crate::board::Shape;
use crate::chess::Square;
use crate::maze::{Row, RowMaze};
use crate::methods::{Reduction, reduction};
use crate::{Board, Coord, Leaper};

// Compact formats store a variant's position, so new variants go last.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", rename_all = "snake_case")]
enum StoredBoard<T> {
    Plane,
    Quadrant,
    Empty,
    FarCorner((T, T)),
}

/// In JSON: `"plane"`, `"quadrant"`, `"empty"`, or `{"far_corner":[7,7]}` for 8×8.
///
/// Needs the `serde` feature.
impl<T: Coord + Serialize> Serialize for Board<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match self.shape() {
            Shape::Plane => StoredBoard::Plane,
            Shape::Quadrant => StoredBoard::Quadrant,
            Shape::Empty => StoredBoard::Empty,
            Shape::Rectangle { far_corner } => StoredBoard::FarCorner(far_corner),
        };
        stored.serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, T: Coord + Deserialize<'de>> Deserialize<'de> for Board<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match StoredBoard::deserialize(deserializer)? {
            StoredBoard::Plane => Self::plane(),
            StoredBoard::Quadrant => Self::quadrant(),
            StoredBoard::Empty => Self::new(T::ZERO, T::ZERO),
            StoredBoard::FarCorner(corner) => Self::with_far_corner(corner),
        })
    }
}

/// In JSON: its legs, such as `[2,3]` for the zebra. They are read in either order.
///
/// Needs the `serde` feature.
impl Serialize for Leaper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.legs().serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Leaper {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|(a, b)| Self::new(a, b))
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Reduction")]
struct StoredReduction {
    offset: (u64, u64),
    n_x: u64,
    n_y: u64,
    rest: (u64, u64),
    distance: u64,
}

impl StoredReduction {
    fn of(walk: &Reduction) -> Self {
        let (offset, rest, distance) = (walk.offset(), walk.rest(), walk.distance());
        Self { offset, n_x: walk.n_x(), n_y: walk.n_y(), rest, distance }
    }
}

/// In JSON: `{"offset":[7,6],"n_x":2,"n_y":1,"rest":[2,2],"distance":5}`.
///
/// Needs the `serde` feature.
impl Serialize for Reduction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredReduction::of(self).serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Reduction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredReduction::deserialize(deserializer)?;
        Some(reduction((0, 0), stored.offset))
            .filter(|walk| StoredReduction::of(walk) == stored)
            .ok_or_else(|| de::Error::custom("these steps are not the reduction of their offset"))
    }
}

/// The name, such as `"e4"`, in formats that people read; the index as a `u8` in the others.
///
/// Needs the `serde` feature.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match str::from_utf8(&self.to_ascii()) {
            Ok(name) if serializer.is_human_readable() => serializer.serialize_str(name),
            _ => serializer.serialize_u8(self.index()),
        }
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Inside `tag`, `flatten` and `untagged`, serde calls even a compact format readable.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(SquareVisitor)
        } else {
            deserializer.deserialize_u8(SquareVisitor)
        }
    }
}

struct SquareVisitor;

impl de::Visitor<'_> for SquareVisitor {
    type Value = Square;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square from a1 to h8, or its index from 0 to 63")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Square, E> {
        Square::from_name(name).ok_or_else(|| E::invalid_value(Unexpected::Str(name), &self))
    }

    fn visit_i64<E: de::Error>(self, index: i64) -> Result<Square, E> {
        let unsigned = u64::try_from(index);
        self.visit_u64(unsigned.map_err(|_| E::invalid_value(Unexpected::Signed(index), &Self))?)
    }

    fn visit_u64<E: de::Error>(self, index: u64) -> Result<Square, E> {
        let square = u8::try_from(index).ok().and_then(Square::from_index);
        square.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "RowMaze")]
struct StoredMaze<W> {
    width: u8,
    walls: W,
}

/// A list that has its length, so that a compact format cannot be read as a maze of another height.
/// Each row is a `u64`, so that the type of row may change.
struct Rows<M>(M);

/// In JSON: `{"width":5,"walls":[0,4,0]}`. Bits that are off the board are stored as 0. A maze that
/// is [too wide](crate::Error::TooWide) is an error.
///
/// Needs the `serde` feature.
impl<R: Row, const H: usize> Serialize for RowMaze<R, H> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let width = self.width().map_err(ser::Error::custom)?;
        StoredMaze { width, walls: Rows(self) }.serialize(serializer)
    }
}

impl<R: Row, const H: usize> Serialize for Rows<&RowMaze<R, H>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows_on_board())
    }
}

/// It is an error if there are not `H` rows, or if the width or a row needs more bits than `R` has.
///
/// Needs the `serde` feature.
impl<'de, R: Row, const H: usize> Deserialize<'de> for RowMaze<R, H> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredMaze { width, walls: Rows(walls) } = StoredMaze::deserialize(deserializer)?;
        let maze = Self::new(width, walls);
        maze.width().map(|_| maze).map_err(de::Error::custom)
    }
}

impl<'de, R: Row, const H: usize> Deserialize<'de> for Rows<[R; H]> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self([R::NONE; H]))
    }
}

impl<'de, R: Row, const H: usize> de::Visitor<'de> for Rows<[R; H]> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{H} rows of walls")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        let mut height = 0_usize;
        while let Some(row) = rows.next_element::<u64>()? {
            let row = R::narrowed(row).ok_or_else(|| {
                de::Error::invalid_value(
                    Unexpected::Unsigned(row),
                    &"a row that fits the maze's type of row",
                )
            })?;
            if let Some(place) = self.0.get_mut(height) {
                *place = row;
            }
            height = height.saturating_add(1);
        }
        if height == H { Ok(self) } else { Err(de::Error::invalid_length(height, &self)) }
    }
}
