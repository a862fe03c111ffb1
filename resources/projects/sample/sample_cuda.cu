#include "sample.h"

__global__ void axpy(float a, const float *x, float *y, int count)
{
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < count)
        y[index] += a * x[index];
}

const char *sampleAxpy(float a, const float *x, float *y, int count)
{
    const size_t bytes = count * sizeof(float);
    float *onGpu = nullptr;
    cudaError_t status = cudaMalloc(&onGpu, 2 * bytes);
    if (status == cudaSuccess) {
        cudaMemcpy(onGpu, x, bytes, cudaMemcpyHostToDevice);
        cudaMemcpy(onGpu + count, y, bytes, cudaMemcpyHostToDevice);
        axpy<<<(count + 255) / 256, 256>>>(a, onGpu, onGpu + count, count);
        cudaMemcpy(y, onGpu + count, bytes, cudaMemcpyDeviceToHost);
        status = cudaGetLastError();
        cudaFree(onGpu);
    }
    return status == cudaSuccess ? nullptr : cudaGetErrorString(status);
}

const char *sampleGpuName()
{
    static cudaDeviceProp properties;
    return cudaGetDeviceProperties(&properties, 0) == cudaSuccess ? properties.name : "no usable GPU";
}
