// Shows in seconds whether this toolchain compiles, links and runs GPU code. The standard headers are those
// in which a mismatch between nvcc and the host compiler appears.
#include <cmath>
#include <cstdio>
#include <functional>
#include <vector>
#ifdef WITH_CUDNN
#include <cudnn.h>
#endif

__global__ void square(int *values)
{
    values[threadIdx.x] = threadIdx.x * threadIdx.x;
}

int main()
{
    std::vector<int> values(32);
    const size_t bytes = values.size() * sizeof(int);
    int *onGpu = nullptr;
    if (cudaMalloc(&onGpu, bytes) == cudaSuccess) {
        square<<<1, 32>>>(onGpu);
        cudaMemcpy(values.data(), onGpu, bytes, cudaMemcpyDeviceToHost);
    }
    const cudaError_t status = cudaGetLastError();
    if (status != cudaSuccess || values[31] != 31 * 31) {
        std::printf("CUDA error: %s\n", status != cudaSuccess ? cudaGetErrorString(status) : "wrong answer");
        return 1;
    }
#ifdef WITH_CUDNN
    cudnnHandle_t handle = nullptr;
    const cudnnStatus_t created = cudnnCreate(&handle);
    if (created != CUDNN_STATUS_SUCCESS) {
        std::printf("cuDNN error: %s\n", cudnnGetErrorString(created));
        return 1;
    }
    cudnnDestroy(handle);
#endif
    std::printf("The kernel ran.\n");
    return 0;
}
