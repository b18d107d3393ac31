//! `knight rings`.

use std::io::Write;
use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::json::{self, Required, Stream, Subject};
use crate::{args, question, settings};

/// Large rings come slowly, and should not wait for the buffer to fill.
const BETWEEN_FLUSHES: Duration = Duration::from_millis(100);

pub fn run(args: &args::Rings, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    let sizes = engine.ring_sizes(&question::starting(&engine, args.start.from)?, args.up_to)?;
    if args.json {
        let (subject, mut refusal) = (Subject::new(&engine, sizes.axes, sizes.from), None);
        let sizes = sizes.map(|size| Required(size.map_err(|it| refusal = Some(it)).ok()));
        let written = json::write(&json::Rings { subject, rings: Stream::new(sizes) }, out);
        return refusal.map_or(written.map_err(Failure::from), |refusal| Err(refusal.into()));
    }
    let mut flushed = Instant::now();
    for (ring, size) in (0_u64..).zip(sizes) {
        writeln!(out, "{ring} {}", size?)?;
        if flushed.elapsed() > BETWEEN_FLUSHES {
            out.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(())
}
