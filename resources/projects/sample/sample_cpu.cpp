#include "sample.h"

const char *sampleAxpy(float a, const float *x, float *y, int count)
{
    for (int index = 0; index < count; ++index)
        y[index] += a * x[index];
    return nullptr;
}

const char *sampleGpuName()
{
    return nullptr;
}
