//! The serde forms. Users keep these bytes, so no expectation here may ever change.

use std::fmt::Debug;

use knight_moves::chess::Square;
use knight_moves::maze::RowMaze;
use knight_moves::methods::{Reduction, reduction};
use knight_moves::{Board, Error, Leaper};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn is_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    bytes: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_slice(&value, &mut [0; 32]).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

#[test]
fn the_forms_are_fixed() {
    is_stored_as(Board::<u8>::plane(), r#""plane""#, &[0]);
    is_stored_as(Board::<u8>::quadrant(), r#""quadrant""#, &[1]);
    is_stored_as(Board::<u8>::new(0, 3), r#""empty""#, &[2]);
    is_stored_as(Board::<u8>::new(8, 5), r#"{"far_corner":[7,4]}"#, &[3, 7, 4]);
    is_stored_as(Leaper::new(3, 2), "[2,3]", &[2, 3]);
    is_stored_as(Square::E4, r#""e4""#, &[28]);
    is_stored_as(
        reduction((0, 0), (7, 6)),
        r#"{"offset":[7,6],"n_x":2,"n_y":1,"rest":[2,2],"distance":5}"#,
        &[7, 6, 2, 1, 2, 2, 5],
    );
    is_stored_as(
        RowMaze::new(5, [0_u8, 0xe4, 1]),
        r#"{"width":5,"walls":[0,4,1]}"#,
        &[5, 3, 0, 4, 1],
    );
    is_stored_as(RowMaze::new(8, [0x81_u8]), r#"{"width":8,"walls":[129]}"#, &[8, 1, 0x81, 1]);
    is_stored_as(RowMaze::new(8, [0x81_u64]), r#"{"width":8,"walls":[129]}"#, &[8, 1, 0x81, 1]);
    is_stored_as(Error::OffBoard, r#""off_board""#, &[0]);
    is_stored_as(Error::Unreachable, r#""unreachable""#, &[1]);
    is_stored_as(Error::OutOfRange, r#""out_of_range""#, &[2]);
    is_stored_as(Error::LengthMismatch, r#""length_mismatch""#, &[3]);
    is_stored_as(Error::BufferTooSmall, r#""buffer_too_small""#, &[4]);
    is_stored_as(Error::WorkspaceFull, r#""workspace_full""#, &[5]);
    is_stored_as(Error::Overflow, r#""overflow""#, &[6]);
    is_stored_as(Error::OutOfMemory, r#""out_of_memory""#, &[7]);
    is_stored_as(Error::Interrupted, r#""interrupted""#, &[8]);
    is_stored_as(Error::TooManyStops, r#""too_many_stops""#, &[9]);
    is_stored_as(Error::TooWide, r#""too_wide""#, &[10]);
}

#[test]
fn stored_values_obey_the_constructors() {
    let negative: Board<i8> = serde_json::from_str(r#"{"far_corner":[-1,4]}"#).unwrap();
    assert_eq!(negative, Board::new(0, 0));
    assert!(serde_json::from_str::<Board<i8>>(r#"{"far_corner":[128,4]}"#).is_err());

    assert_eq!(serde_json::from_str::<Leaper>("[3,2]").unwrap(), Leaper::ZEBRA);

    let error = serde_json::from_str::<Square>(r#""i9""#).unwrap_err();
    assert!(error.to_string().contains("a1 to h8"), "{error}");
    assert!(postcard::from_bytes::<Square>(&[64]).is_err());

    assert!(postcard::from_bytes::<Reduction>(&[7, 6, 2, 1, 2, 2, 7]).is_err());
    assert!(postcard::from_bytes::<Reduction>(&[6, 7, 2, 1, 2, 2, 5]).is_err());
}

#[test]
fn a_square_is_read_in_either_form_wherever_it_stands() {
    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Inner {
        at: Square,
    }
    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    #[serde(tag = "kind")]
    enum Nested {
        Tagged {
            at: Square,
        },
        Flat {
            #[serde(flatten)]
            inner: Inner,
        },
        #[serde(untagged)]
        Bare(Square),
    }
    let at = Square::E4;
    for value in [Nested::Tagged { at }, Nested::Flat { inner: Inner { at } }, Nested::Bare(at)] {
        let packed = rmp_serde::to_vec_named(&value).unwrap();
        assert_eq!(rmp_serde::from_slice::<Nested>(&packed).unwrap(), value);
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<Nested>(&json).unwrap(), value);
    }
    assert_eq!(serde_json::from_str::<Square>("28").unwrap(), at);
    assert_eq!(rmp_serde::from_slice::<Square>(&[0xd0, 28]).unwrap(), at); // A signed byte.
    for text in ["64", "-1", "28.5"] {
        assert!(serde_json::from_str::<Square>(text).is_err(), "{text}");
    }
}

#[test]
fn a_maze_is_read_whole_or_not_at_all() {
    let cause = |json| serde_json::from_str::<RowMaze<u8, 2>>(json).unwrap_err().to_string();
    assert!(cause(r#"{"width":5,"walls":[0]}"#).starts_with("invalid length 1, expected 2 rows"));
    assert!(
        cause(r#"{"width":5,"walls":[0,0,0]}"#).starts_with("invalid length 3, expected 2 rows")
    );
    assert!(cause(r#"{"width":9,"walls":[0,0]}"#).starts_with(&Error::TooWide.to_string()));
    assert!(cause(r#"{"width":8,"walls":[0,256]}"#).contains("`256`, expected a row that fits"));
    for blank_flash in [[0; 16], [0xff; 16]] {
        assert!(postcard::from_bytes::<RowMaze<u8, 2>>(&blank_flash).is_err());
    }
    assert!(serde_json::to_string(&RowMaze::new(9, [0_u8; 2])).is_err());

    let largest = RowMaze::<u64, 256>::new(64, std::array::from_fn(|y| u64::MAX << (y % 64)));
    let packed = rmp_serde::to_vec(&largest).unwrap();
    assert_eq!(rmp_serde::from_slice::<RowMaze<u64, 256>>(&packed).unwrap(), largest);
}
