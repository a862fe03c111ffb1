#pragma once

#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

namespace proof
{

inline int fail(const std::string &why)
{
    std::printf("error: %s\n", why.c_str());
    return 1;
}

// Multiples of a quarter between -2 and 2, whose sums of products are exact even in a GPU's reduced
// precision.
inline std::vector<float> numbers(size_t count, unsigned seed)
{
    std::vector<float> values(count);
    for (float &value : values) {
        seed = seed * 1664525u + 1013904223u;
        value = float(int(seed >> 28) - 8) / 4;
    }
    return values;
}

// The wizard says "verified" only when it has read the line that this prints.
inline int conclude(const std::vector<float> &computed, const std::vector<float> &expected,
                    const std::string &gpu)
{
    if (expected.empty() || computed.size() != expected.size())
        return fail("the GPU returned the wrong number of values");
    for (size_t index = 0; index < expected.size(); ++index) {
        if (!(std::fabs(computed[index] - expected[index]) <= 1e-2f))
            return fail("the GPU computed " + std::to_string(computed[index]) + " in place of " +
                        std::to_string(expected[index]));
    }
    std::printf("gpuwiz-proof: right answer from %s\n", gpu.c_str());
    return 0;
}

// For a library that accepted the GPU, but was given nothing to compute. The outcome stays "built".
inline int concludeWithoutComputing()
{
    std::puts("gpuwiz-proof: the GPU was accepted");
    return 0;
}

} // namespace proof
