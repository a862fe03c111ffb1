#pragma once

#include "proof.h"

#include <ggml-alloc.h>
#include <ggml-backend.h>
#include <ggml.h>

inline ggml_backend_dev_t firstGpu()
{
    ggml_backend_load_all();
    for (size_t index = 0; index < ggml_backend_dev_count(); ++index) {
        const auto type = ggml_backend_dev_type(ggml_backend_dev_get(index));
        if (type != GGML_BACKEND_DEVICE_TYPE_CPU && type != GGML_BACKEND_DEVICE_TYPE_ACCEL)
            return ggml_backend_dev_get(index);
    }
    return nullptr;
}

// Multiplies two matrices on a GPU back end. There is no scheduler, so nothing can move to the CPU.
inline int multiplyOnGpu()
{
    ggml_backend_dev_t device = firstGpu();
    ggml_backend_t backend = device ? ggml_backend_dev_init(device, nullptr) : nullptr;
    if (!backend)
        return proof::fail("ggml found no GPU that it can use");

    const int side = 32;
    const std::vector<float> left = proof::numbers(side * side, 1);
    const std::vector<float> right = proof::numbers(side * side, 2);
    std::vector<float> expected = left;
    for (int at = 0; at < side * side; ++at) {
        for (int step = 0; step < side; ++step)
            expected[at] += left[at % side * side + step] * right[at / side * side + step];
    }

    ggml_context *context = ggml_init({16 * ggml_tensor_overhead() + ggml_graph_overhead(), nullptr, true});
    ggml_tensor *a = ggml_new_tensor_2d(context, GGML_TYPE_F32, side, side);
    ggml_tensor *b = ggml_new_tensor_2d(context, GGML_TYPE_F32, side, side);
    // The product may go to a vendor library; the sum is a kernel that this build compiled.
    ggml_tensor *result = ggml_add(context, ggml_mul_mat(context, a, b), a);
    ggml_cgraph *graph = ggml_new_graph(context);
    ggml_build_forward_expand(graph, result);
    ggml_backend_buffer_t buffer = ggml_backend_alloc_ctx_tensors(context, backend);
    if (!buffer)
        return proof::fail("the GPU is out of memory");
    ggml_backend_tensor_set(a, left.data(), 0, ggml_nbytes(a));
    ggml_backend_tensor_set(b, right.data(), 0, ggml_nbytes(b));
    if (ggml_backend_graph_compute(backend, graph) != GGML_STATUS_SUCCESS)
        return proof::fail("the GPU could not compute the graph");

    std::vector<float> computed(expected.size());
    ggml_backend_tensor_get(result, computed.data(), 0, ggml_nbytes(result));
    const std::string name = ggml_backend_dev_description(device);
    ggml_backend_buffer_free(buffer);
    ggml_free(context);
    ggml_backend_free(backend);
    return proof::conclude(computed, expected, name);
}
