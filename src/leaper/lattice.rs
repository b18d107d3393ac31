//! A leaper's distance on the plane. `docs/leapers.md` shows why it is exact.

use core::num::NonZeroU64;

/// A leaper, reduced to one that reaches every square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lattice {
    /// The legs' common factor; `None` if both are 0.
    factor: Option<NonZeroU64>,
    /// With two odd legs the leaper keeps to one colour, which is a plane turned by 45°.
    is_turned: bool,
    /// `None` if what is left is the (0, 1) leaper.
    free: Option<Free>,
}

/// Legs 0 < a < b with no common factor and an odd sum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Free {
    a: Leg,
    b: Leg,
    /// b² − a².
    spread: NonZeroU64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Leg {
    size: NonZeroU64,
    /// So many of the other leg are one short of a multiple of this one.
    others_to_minus_one: u64,
}

impl Lattice {
    pub const fn of(short: u32, long: u32) -> Self {
        let Some(factor) = NonZeroU64::new(euclid(short as u64, long as u64).0) else {
            return Self { factor: None, is_turned: false, free: None };
        };
        let (a, b) = (short as u64 / factor.get(), long as u64 / factor.get());
        let is_turned = a % 2 == b % 2;
        let (a, b) = if is_turned { ((b - a) / 2, (b + a) / 2) } else { (a, b) };
        let free = match (Leg::beside(a, b), Leg::beside(b, a), NonZeroU64::new(b * b - a * a)) {
            (Some(a), Some(b), Some(spread)) => Some(Free { a, b, spread }),
            _ => None,
        };
        Self { factor: Some(factor), is_turned, free }
    }

    /// The moves to the offset x ≥ y, or `None` if none reach it.
    pub fn distance(&self, mut x: u64, mut y: u64) -> Option<u128> {
        match self.factor {
            None => return (x == 0).then_some(0),
            Some(NonZeroU64::MIN) => {}
            Some(factor) if x % factor == 0 && y % factor == 0 => (x, y) = (x / factor, y / factor),
            Some(_) => return None,
        }
        if self.is_turned {
            if x % 2 != y % 2 {
                return None;
            }
            (x, y) = (y + (x - y) / 2, (x - y) / 2);
        }
        Some(
            self.free
                .as_ref()
                .map_or(u128::from(x) + u128::from(y), |free| free.distance(x, y).into()),
        )
    }
}

impl Free {
    /// Any moves add up to
    ///
    /// ```text
    /// x = a·u₁ + b·v₁      y = b·u₂ + a·v₂      u₁ ≡ u₂ and v₁ ≡ v₂ (mod 2)
    /// ```
    ///
    /// and the fewest that do so number max(|u₁|, |u₂|) + max(|v₁|, |v₂|). Over the reals the best
    /// has u₁ = u₂ = max(0, by − ax) / (b² − a²). The best in integers is one of the twelve
    /// solutions round it: four for x, times four for y, less the corners.
    #[inline]
    fn distance(&self, x: u64, y: u64) -> u64 {
        let (a, b) = (self.a.size.get(), self.b.size.get());
        let surplus = (u128::from(b) * u128::from(y)).saturating_sub(u128::from(a) * u128::from(x));
        let u = (surplus / u128::from(self.spread.get())) as u64;
        let parities = if a % 2 == 1 { (x, y) } else { (y, x) };
        let xs = self.b.solutions(a, &[x, u], &parities);
        let ys = self.a.solutions(b, &[y, u], &parities);
        let cost = |s: usize, t: usize| xs[s].0.max(ys[t].0).saturating_add(xs[s].1.max(ys[t].1));
        let row = |s| cost(s, 1).min(cost(s, 2));
        let whole_row = |s| row(s).min(cost(s, 0)).min(cost(s, 3));
        row(0).min(whole_row(1)).min(whole_row(2)).min(row(3))
    }
}

impl Leg {
    const fn beside(size: u64, other: u64) -> Option<Self> {
        let Some(size) = NonZeroU64::new(size) else { return None };
        let inverse = euclid(other, size.get()).1;
        // The inverse is smaller than `size`, of either sign.
        Some(Self { size, others_to_minus_one: (size.get() as i64 - inverse) as u64 % size.get() })
    }

    /// (|u|, |v|) of four successive solutions of `total = other·u + size·v` that have the given
    /// parities. The second is the last one whose u is at most `most`.
    #[inline]
    fn solutions(
        &self,
        other: u64,
        &[total, most]: &[u64; 2],
        parities: &(u64, u64),
    ) -> [(u64, u64); 4] {
        let (size, rest) = (self.size, total - other * most);
        // Take back enough of the other leg to leave a multiple of this one.
        let mut back = rest % size * self.others_to_minus_one % size;
        let mut v = rest / size + (rest % size + other * back) / size;
        if ((most.wrapping_sub(back) ^ parities.0) | (v ^ parities.1)) % 2 == 1 {
            (back, v) = (back + size.get(), v + other);
        }
        let (u_step, v_step) = (2 * size.get(), 2 * other);
        let nth = |n: u64| {
            ((most + n * u_step).abs_diff(back + u_step), (v + v_step).abs_diff(n * v_step))
        };
        [nth(0), nth(1), nth(2), nth(3)]
    }
}

/// The greatest common divisor g, and a k with k·m ≡ g (mod n).
const fn euclid(m: u64, n: u64) -> (u64, i64) {
    let (mut old, mut new) = ((m, 1), (n, 0));
    while let Some(quotient) = old.0.checked_div(new.0) {
        (old, new) = (new, (old.0 - quotient * new.0, old.1 - quotient as i64 * new.1));
    }
    old
}
