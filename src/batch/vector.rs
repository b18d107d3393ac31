//! The run-time choice of vector instructions.

/// Runs `work`, which must be `#[inline(always)]`, compiled for the best vectors this CPU has.
#[cfg_attr(
    all(feature = "std", not(no_avx512)),
    multiversion::multiversion(targets(
        "x86_64+avx512f+avx512bw+avx512dq+avx512vl",
        "x86_64+avx2",
        "x86_64+sse4.1",
    ))
)]
#[cfg_attr(
    all(feature = "std", no_avx512),
    multiversion::multiversion(targets("x86_64+avx2", "x86_64+sse4.1"))
)]
#[inline]
pub(crate) fn vectorised<R, F: FnOnce() -> R>(work: F) -> R {
    work()
}
