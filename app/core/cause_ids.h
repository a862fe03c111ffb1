#pragma once

// The causes that code has to tell apart. resources/causes describes them, and many more.

namespace gpuwiz::cause
{

inline constexpr const char *architectureAssumed = "architecture-assumed";
inline constexpr const char *architectureDiffers = "architecture-differs";
inline constexpr const char *cmakePolicyRemoved = "cmake-policy-removed";
inline constexpr const char *compilerCacheFailed = "compiler-cache-failed";
inline constexpr const char *compilerOutOfMemory = "compiler-out-of-memory";
inline constexpr const char *cudaArchUnsupported = "cuda-arch-unsupported";
inline constexpr const char *cudaDialectUnsupported = "cuda-dialect-unsupported";
inline constexpr const char *cudaNotFound = "cuda-not-found";
inline constexpr const char *cudaTooNew = "cuda-too-new";
inline constexpr const char *cudaTooOld = "cuda-too-old";
inline constexpr const char *diskFull = "disk-full";
inline constexpr const char *downloadFailed = "download-failed";
inline constexpr const char *downloadHashMismatch = "download-hash-mismatch";
inline constexpr const char *driverTooOld = "driver-too-old";
inline constexpr const char *fileLocked = "file-locked";
inline constexpr const char *gpuBackendNotBuilt = "gpu-backend-not-built";
inline constexpr const char *gpuTooNewForLibrary = "gpu-too-new-for-library";
inline constexpr const char *hostCompilerUnsupported = "host-compiler-unsupported";
inline constexpr const char *pathTooLong = "path-too-long";
inline constexpr const char *permissionDenied = "permission-denied";
inline constexpr const char *ptxTooNew = "ptx-too-new";
inline constexpr const char *setUpNeeded = "set-up-needed";
inline constexpr const char *sourceNotFound = "source-not-found";
inline constexpr const char *stlNeedsNewerCuda = "stl-needs-newer-cuda";
inline constexpr const char *unknown = "unknown";
inline constexpr const char *wheelNotInstalled = "wheel-not-installed";

} // namespace gpuwiz::cause
