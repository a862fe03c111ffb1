// Runs no model. A build without CUDA only logs an error when it is asked for the GPU, so the answer is read
// back.
#include "proof.h"

#include <paddle_inference_api.h>

int main()
try {
    std::puts(paddle_infer::GetVersion().c_str());
    paddle_infer::Config config;
    config.EnableUseGpu(100, 0);
    return config.use_gpu() ? proof::concludeWithoutComputing()
                            : proof::fail("Paddle refused to use the GPU");
} catch (const std::exception &error) {
    return proof::fail(error.what());
}
