#include "sample.h"

#include <cstdio>

int main()
{
    const float x[] = {1, 2, 3};
    float y[] = {10, 20, 30};
    if (const char *error = sampleAxpy(2, x, y, 3)) {
        std::printf("CUDA error: %s\n", error);
        return 1;
    }
    const char *gpu = sampleGpuName();
    std::printf("2 * (1, 2, 3) + (10, 20, 30) = (%g, %g, %g), computed on %s\n", y[0], y[1], y[2],
                gpu ? gpu : "the CPU");
    return 0;
}
