//! The headings of columns, in a file or in a data frame.

/// What x and y may be called, once [`simplified`]. The last pair is the slightest.
pub const AXIS_NAMES: [[&str; 2]; 5] =
    [["x", "y"], ["file", "rank"], ["col", "row"], ["column", "row"], ["c", "r"]];

/// `From X`, `from_x` and `fromX` are all `fromx`. Only ASCII marks go, so `Δx` is not `x`.
pub fn simplified(heading: &str) -> String {
    let counts = |it: &char| match it.is_ascii() {
        true => it.is_ascii_alphanumeric(),
        false => !it.is_whitespace() && !"\u{feff}\u{200b}‐‑–—‘’“”".contains(*it),
    };
    let simple: String = heading.chars().filter(counts).flat_map(char::to_lowercase).collect();
    // A heading such as `#` is still a heading.
    if simple.is_empty() && !heading.is_empty() { "?".into() } else { simple }
}
