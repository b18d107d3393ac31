//! What work costs, how much is allowed, and how large a step to take.
//!
//! With any other numbers here the answers would be the same. Only the time would change, and which
//! questions are refused.

use super::budget::{Limits, PROBE, VISIT, Work};
use super::point::{Moves, Point};

/// The work of a flood's first look at a tile.
pub const A_TILE: Work = 128;
/// The most work for a table of the plane.
pub const A_TABLE: Work = 1 << 25;
/// The most work to bound the size of a count.
pub const A_BOUND: Work = 1 << 23;
/// The most work to find any route, before a corridor seeks a shorter one.
pub const A_GUESS: Work = 1 << 16;
/// The layers before a wave is first searched for a period.
pub const FIRST_LOOK: usize = 24;

/// The most work for one search of single squares. A question that comes with many walls may take
/// the work of a look at each.
pub fn a_search(limits: Limits, walls: usize) -> Work {
    limits.visits.saturating_add(walls as Work + 16).saturating_mul(VISIT)
}

/// The most work for one wave.
pub fn a_wave(limits: Limits, walls: usize) -> Work {
    a_search(limits, walls).saturating_mul(2).saturating_add(limits.area.saturating_mul(2))
}

/// The most work for one count. Long numbers take longer, but little memory.
pub fn a_count(limits: Limits) -> Work {
    a_search(limits, 0).saturating_mul(8).saturating_add(limits.digits.saturating_mul(1 << 12))
}

/// The most work for a whole question, however many searches it needs.
pub fn a_question(limits: Limits, walls: usize) -> Work {
    a_wave(limits, walls).saturating_mul(8)
}

/// The same for a question that counts.
pub fn a_counting_question(limits: Limits, walls: usize) -> Work {
    a_question(limits, walls).saturating_add(a_count(limits).saturating_mul(3))
}

/// The same for a tour, which may take a question's work for its start and for each stop.
pub fn a_tour(limits: Limits, walls: usize, stops: usize) -> Work {
    a_question(limits, walls).saturating_mul(stops as Work + 1)
}

/// The work of one move of a flood.
pub fn a_move(patches: usize, neighbours: usize, shifts: usize) -> Work {
    (patches as Work + 4) * (8 + neighbours + shifts / 4) as Work
}

/// The work of a tile's first turn in the front of a flood.
pub fn a_row(neighbours: usize, legs: usize) -> Work {
    (8 * neighbours + 4 * legs) as Work
}

/// The work of a product of numbers with so many words. Long ones are split, which makes them
/// cheaper than by hand.
pub fn a_product(a: Work, b: Work) -> Work {
    let (short, long) = (a.min(b), a.max(b));
    long.saturating_mul(short.min(8 * short.isqrt())) + 32
}

/// Whether the searches from one square have cost as much as a flood of the board would.
pub fn has_earned_a_flood(work: Work, area: i128) -> bool {
    i128::from(work) >= 6 * area
}

/// Whether so many floods, and accounts for more, take too much memory to keep.
pub fn is_too_much_to_keep(floods: i128, area: i128, accounts: usize) -> bool {
    floods * area > 1 << 24 || accounts > 1 << 14
}

/// The work that may go into asking about goals one by one, before their span is flooded.
pub fn patience(goals: usize, span: i128) -> Work {
    // Goals that crowd their span take longer to sort than to flood.
    if span / 8 < goals as i128 { 0 } else { 16 * span as Work + 4096 * PROBE }
}

/// The margin of a field's flood after so many others. The first is so wide that going round
/// outside it hardly ever pays.
pub fn margin(span: i128, reach: i128, floods: u32) -> i128 {
    (span + 4 * reach * reach).saturating_mul((2_i128 << floods.min(64)) - 1)
}

/// Whether a flood is less work than to ask about the pending squares, at the rate so far.
pub fn is_flood_cheaper(area: i128, pending: usize, sources: usize, asked: (Work, Work)) -> bool {
    let (work, squares) = asked;
    let each = (work + 8 * VISIT + sources as Work * PROBE) / (squares + 1);
    area * 8 <= each.saturating_mul(pending as Work).into()
}

/// The most squares of a field that may wait to be asked about.
pub fn most_pending(limits: Limits) -> usize {
    usize::try_from(limits.visits.saturating_mul(8).max(1 << 16)).unwrap_or(usize::MAX)
}

/// The most tiles that a flood ring by ring may remember, at about 200 bytes each.
pub fn most_ring_tiles(limits: Limits) -> u64 {
    (limits.area / 64).saturating_add(limits.visits)
}

/// Whether a formula for each source of a field is slower than a flood.
pub fn are_many_sources(sources: usize) -> bool {
    sources > 2
}

/// Whether the routes to some goals are sooner counted together.
pub fn are_many_goals(goals: usize) -> bool {
    goals > 4
}

/// Whether routes that keep within so many squares are soonest counted move by move.
pub fn is_a_small_region(area: i128) -> bool {
    area <= 1 << 10
}

/// Whether so many periods are sooner counted by a power than one by one.
pub fn are_many_periods(times: i128) -> bool {
    times >= 64
}

/// Whether a matrix is better squared than applied so many times.
pub fn is_worth_squaring(rows: usize, times: i128) -> bool {
    times > 2 * rows as i128
}

/// Whether a binomial coefficient so many factors from all that are kept is worth keeping too.
pub fn is_worth_keeping(factors: u64) -> bool {
    factors >= 24
}

/// Whether so many factors are sooner multiplied by halves.
pub fn are_many_factors(factors: u64) -> bool {
    factors > 16
}

/// A size above the one that is needed now, so that a table is seldom made again.
pub fn with_room_to_grow(size: i128) -> i128 {
    size + size / 2 + 4
}

/// Whether a wave's tiles hold so few squares that each can be measured.
pub fn is_a_long_jump(reach: i128) -> bool {
    reach > 8
}

/// The layers until a wave is next searched for a period, which reads its whole run.
pub fn until_next_look(run: usize) -> usize {
    run / 4 + 12
}

/// The next number of moves that a route may have to spare.
pub fn more_to_spare(spare: Moves) -> Moves {
    if spare < 8 { 2 * spare + 2 } else { spare + spare / 3 }
}

/// The next depth at which the fronts from two ends are compared.
pub fn deeper(depth: Moves) -> Moves {
    depth + depth / 2 + 1
}

/// Whether each square of a front can be paired with each of another.
pub fn is_a_small_front(mut squares: impl Iterator) -> bool {
    squares.nth(16).is_none()
}

/// The work that may go into joining two fronts, after so much went into them.
pub fn a_join(spent: Work) -> Work {
    spent / 2 + 64 * VISIT
}

/// Whether a trip of so many moves has a middle that is better skipped than searched.
pub fn is_worth_a_stride(moves: Moves) -> bool {
    moves > 16
}

/// The lengths at which a stride may end, the best first, if its line is clear for so many moves.
/// Where it would end by an edge it stops short, and before a wall it leaves room to go round.
pub fn stride_lengths(clear: Moves, is_walled: bool) -> impl Iterator<Item = Moves> {
    let clear = if is_walled { clear - 6 } else { clear };
    let lengths = [0, 2, 8, clear / 2].into_iter().map(move |short| clear - short);
    lengths.filter(move |length| (2..=clear).contains(length))
}

/// Where a stride that goes aside should end, to be past a wall so many moves along its line.
pub fn past_a_wall(wall: Moves, line: Moves) -> Moves {
    line.min(wall + 6)
}

/// The exchanges of one move for another that a line may try, the largest first, if it has so many
/// to give. They leave as many for a later turn.
pub fn exchanges(most: Moves) -> impl Iterator<Item = Moves> {
    core::iter::successors(Some(most / 2), |more| Some(more / 2)).take_while(|&more| more > 3)
}

/// The moves that may be exchanged, of so many of each kind, to bend a line away from an edge at
/// hardly any loss of routes.
pub fn slight_bend(counts: Point) -> Moves {
    counts.x.min(counts.y) / 16
}

/// Whether the orders of so many moves are worth a count.
pub fn is_worth_halving(moves: Moves) -> bool {
    moves > 32
}

/// Of equally good squares, the lowest in rank has the most choices left: it is near the straight
/// line, and on a long trip has room for a stride.
pub fn rank(rest: Point, to_edges: Point, reach: i128) -> i128 {
    let lack = (2 * reach - to_edges.x).max(0) + (2 * reach - to_edges.y).max(0);
    let is_far = is_worth_a_stride(rest.size() / reach);
    rest.x.abs() + rest.y.abs() + rest.size() + if is_far { 4 * lack } else { 0 }
}

/// The same for a square so far from the source of a wave with some depth and reach. The join has
/// the most choices from a square that is away from the edges, and then near the trip's line.
pub fn rank_in_front(
    gone: Point,
    line: Point,
    to_edges: Point,
    (depth, reach): (Moves, i128),
) -> i128 {
    let wanted = (2 + depth / 8) * reach;
    let lack = (wanted - to_edges.x).max(0) + (wanted - to_edges.y).max(0);
    let drift = gone.x.saturating_mul(line.y).saturating_sub(gone.y.saturating_mul(line.x));
    (drift / line.size()).abs() + 16 * lack
}

/// How many steps are tested against their walls together.
pub struct Batch {
    more_steps: i128,
}

impl Batch {
    const FEW_WALLS: usize = 16;

    pub fn first(walls: usize, last_step: i128) -> Self {
        Self { more_steps: if walls <= Self::FEW_WALLS { last_step } else { 7 } }
    }

    /// The steps after its first.
    pub fn more_steps(&self) -> i128 {
        self.more_steps
    }

    /// With more walls near it, the batch must shrink.
    pub fn most_walls(&self) -> usize {
        if self.more_steps == 0 { usize::MAX } else { Self::FEW_WALLS }
    }

    pub fn shrink(&mut self) {
        self.more_steps /= 8;
    }

    pub fn grow(&mut self) {
        self.more_steps = 4 * self.more_steps + 3;
    }
}
