//! A route on a diagram, as numbered arrows.

use std::io::{self, Write};

/// The points are the middles of the squares. The numbers come last, so that no arrow crosses one.
pub fn write(points: &[(i64, i64)], out: &mut impl Write) -> io::Result<()> {
    let mut badges: Vec<((i64, i64), u64)> = Vec::new();
    for (&from, (&to, number)) in points.iter().zip(points.iter().skip(1).zip(1..)) {
        writeln!(out, "{}", arrow(from, to))?;
        // Arrows that cross or turn back share their middle.
        let places = [50, 32, 66, 20].map(|percent| {
            let along = |from: i64, to: i64| from + (to - from) * percent / 100;
            (along(from.0, to.0), along(from.1, to.1))
        });
        let is_clear = |&(x, y): &(i64, i64)| {
            badges.iter().all(|(at, _)| (at.0 - x).pow(2) + (at.1 - y).pow(2) > 36 * 36)
        };
        badges.push((places.into_iter().find(is_clear).unwrap_or(places[0]), number));
    }
    badges.into_iter().try_for_each(|(at, number)| writeln!(out, "{}", badge(at, number)))
}

/// The arrow stops short of both middles, where pieces may stand.
fn arrow(from: (i64, i64), to: (i64, i64)) -> String {
    let (dx, dy) = ((to.0 - from.0) as f64, (to.1 - from.1) as f64);
    let (tip, degrees) = (dx.hypot(dy) - 16.0, dy.atan2(dx).to_degrees());
    let neck = tip - 30.0;
    format!(
        r#"<path d="M20 -4H{neck:.0}v-11L{tip:.0} 0L{neck:.0} 15v-11H20Z" transform="translate({} {}) rotate({degrees:.1})" stroke="white" stroke-width="3"/>"#,
        from.0, from.1
    )
}

pub fn badge((x, y): (i64, i64), number: u64) -> String {
    let size = if number < 10 { 26 } else { 21 };
    format!(
        r#"<circle cx="{x}" cy="{y}" r="17" fill="white" stroke="black" stroke-width="3"/><text x="{x}" y="{}" font-size="{size}" font-weight="bold">{number}</text>"#,
        y + size * 36 / 100
    )
}
