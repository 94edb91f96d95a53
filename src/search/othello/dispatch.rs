//! The choice of a kernel, which is made when kifu runs.

/// Returns the vector kernel, if this processor can run it.
#[cfg(target_arch = "x86_64")]
pub fn vector_kernel() -> Option<super::avx2::Avx2> {
    super::avx2::Avx2::detect()
}

/// Returns `None`, because there is no vector kernel for this kind of processor.
#[cfg(not(target_arch = "x86_64"))]
pub fn vector_kernel() -> Option<super::kernel::Portable> {
    None
}

/// Evaluates `$body` with `$kernel` as the fastest kernel that this processor runs.
macro_rules! with_kernel {
    ($kernel:ident => $body:expr) => {
        match $crate::search::othello::dispatch::vector_kernel() {
            Some($kernel) => $body,
            None => {
                let $kernel = $crate::search::othello::kernel::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_kernel;
