#include "proof.h"

#include <sample.h>

int main()
{
    const std::vector<float> x = proof::numbers(1000, 1);
    std::vector<float> y = proof::numbers(1000, 2);
    std::vector<float> expected = y;
    for (size_t index = 0; index < x.size(); ++index)
        expected[index] += 3 * x[index];

    if (!sampleGpuName())
        return proof::fail("the sample was built without CUDA");
    if (const char *error = sampleAxpy(3, x.data(), y.data(), int(y.size())))
        return proof::fail(std::string("CUDA error: ") + error);
    return proof::conclude(y, expected, sampleGpuName());
}
