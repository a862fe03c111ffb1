// Runs Caffe2's own Mul operator on CUDA tensors. An operator is looked up by device, so a build without the
// CUDA one throws.
#include "proof.h"

#include <caffe2/core/init.h>
#include <caffe2/core/operator.h>
#include <caffe2/core/workspace.h>

#include <algorithm>

static void upload(caffe2::Workspace &workspace, const char *name, const std::vector<float> &values)
{
    caffe2::Tensor host(std::vector<int64_t>{int64_t(values.size())}, caffe2::CPU);
    std::copy(values.begin(), values.end(), host.mutable_data<float>());
    caffe2::BlobGetMutableTensor(workspace.CreateBlob(name), caffe2::CUDA)->CopyFrom(host);
}

int main()
try {
    const std::vector<float> left = proof::numbers(1000, 1);
    const std::vector<float> right = proof::numbers(1000, 2);
    std::vector<float> expected(left.size());
    for (size_t index = 0; index < left.size(); ++index)
        expected[index] = left[index] * right[index];

    caffe2::GlobalInit();
    caffe2::Workspace workspace;
    upload(workspace, "left", left);
    upload(workspace, "right", right);
    caffe2::OperatorDef product;
    product.set_type("Mul");
    product.add_input("left");
    product.add_input("right");
    product.add_output("product");
    product.mutable_device_option()->set_device_type(caffe2::PROTO_CUDA);
    if (!workspace.RunOperatorOnce(product))
        return proof::fail("the GPU did not run the operator");

    const caffe2::Tensor computed(caffe2::BlobGetTensor(*workspace.GetBlob("product"), caffe2::CUDA),
                                  caffe2::CPU);
    return proof::conclude({computed.data<float>(), computed.data<float>() + computed.numel()}, expected,
                           "CUDA");
} catch (const std::exception &error) {
    return proof::fail(error.what());
}
