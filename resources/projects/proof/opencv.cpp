// Adds and multiplies two matrices in GPU memory. cv::cuda has no CPU path: without CUDA it throws.
#include "proof.h"

#include <opencv2/cudaarithm.hpp>

int main()
try {
    const std::vector<float> left = proof::numbers(1000, 1);
    const std::vector<float> right = proof::numbers(1000, 2);
    std::vector<float> expected(left.size());
    for (size_t index = 0; index < left.size(); ++index)
        expected[index] = (left[index] + right[index]) * right[index];

    const cv::cuda::GpuMat a(cv::Mat(left).reshape(1, 10));
    const cv::cuda::GpuMat b(cv::Mat(right).reshape(1, 10));
    cv::cuda::GpuMat result;
    cv::cuda::add(a, b, result);
    cv::cuda::multiply(result, b, result);
    cv::Mat computed;
    result.download(computed);
    return proof::conclude({computed.begin<float>(), computed.end<float>()}, expected,
                           cv::cuda::DeviceInfo().name());
} catch (const std::exception &error) {
    return proof::fail(error.what());
}
