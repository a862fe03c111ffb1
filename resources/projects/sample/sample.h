#pragma once

#if defined(_WIN32) && defined(SAMPLE_EXPORTS)
#define SAMPLE_API extern "C" __declspec(dllexport)
#else
#define SAMPLE_API extern "C"
#endif

// y = a * x + y. Returns null, or what went wrong.
SAMPLE_API const char *sampleAxpy(float a, const float *x, float *y, int count);

// The name of the GPU that computes, or null in a build for the CPU.
SAMPLE_API const char *sampleGpuName();
