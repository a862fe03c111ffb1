// A convolution through cuDNN, then one of dlib's own kernels. Everything in dlib::cuda exists only in a
// build with CUDA, so this cannot fall back to the CPU.
#include "proof.h"

#include <dlib/cuda/cuda_dlib.h>
#include <dlib/cuda/cudnn_dlibapi.h>

#include <algorithm>

static dlib::resizable_tensor tensorOf(const std::vector<float> &values, int side)
{
    dlib::resizable_tensor tensor(1, 1, side, side);
    std::copy(values.begin(), values.end(), tensor.host());
    return tensor;
}

int main()
try {
    const int side = 16;
    const int reach = 3;
    const int outSide = side - reach + 1;
    const std::vector<float> pixels = proof::numbers(side * side, 1);
    const std::vector<float> weights = proof::numbers(reach * reach, 2);
    std::vector<float> expected(outSide * outSide, 1.0f);
    for (int at = 0; at < outSide * outSide; ++at) {
        for (int tap = 0; tap < reach * reach; ++tap)
            expected[at] +=
                2 * weights[tap] * pixels[(at / outSide + tap / reach) * side + at % outSide + tap % reach];
    }

    const dlib::resizable_tensor image = tensorOf(pixels, side);
    const dlib::resizable_tensor filter = tensorOf(weights, reach);
    dlib::resizable_tensor output;
    dlib::cuda::tensor_conv convolution;
    convolution.setup(image, filter, 1, 1, 0, 0);
    convolution(false, output, image, filter);
    dlib::cuda::affine_transform(output, output, 2, 1);
    return proof::conclude({output.begin(), output.end()}, expected,
                           dlib::cuda::get_device_name(dlib::cuda::get_device()));
} catch (const std::exception &error) {
    return proof::fail(error.what());
}
