// Runs the sources' own test model, which triples its input, through the OpenCL delegate. The only CPU kernel
// that the interpreter is given refuses to run, so nothing can fall back.
#include "opencl_device.h"
#include "proof.h"

#include <tensorflow/lite/c/c_api.h>
#include <tensorflow/lite/c/c_api_experimental.h>
#include <tensorflow/lite/delegates/gpu/delegate.h>

int main(int count, char **arguments)
{
    TfLiteModel *model = count > 1 ? TfLiteModelCreateFromFile(arguments[1]) : nullptr;
    if (!model)
        return proof::fail("the test model could not be read");

    TfLiteGpuDelegateOptionsV2 gpu = TfLiteGpuDelegateOptionsV2Default();
    gpu.experimental_flags |= TFLITE_GPU_EXPERIMENTAL_FLAGS_CL_ONLY;
    TfLiteRegistration refusal{};
    refusal.invoke = [](TfLiteContext *, TfLiteNode *) { return kTfLiteError; };
    TfLiteDelegate *delegate = TfLiteGpuDelegateV2Create(&gpu);
    TfLiteInterpreterOptions *options = TfLiteInterpreterOptionsCreate();
    TfLiteInterpreterOptionsAddBuiltinOp(options, kTfLiteBuiltinAdd, &refusal, 1, 1);
    TfLiteInterpreterOptionsAddDelegate(options, delegate);
    TfLiteInterpreter *interpreter = TfLiteInterpreterCreateWithSelectedOps(model, options);
    if (!interpreter || TfLiteInterpreterAllocateTensors(interpreter) != kTfLiteOk)
        return proof::fail("the delegate found no OpenCL GPU that it can use");

    TfLiteTensor *input = TfLiteInterpreterGetInputTensor(interpreter, 0);
    const size_t bytes = TfLiteTensorByteSize(input);
    std::vector<float> expected = proof::numbers(bytes / sizeof(float), 1);
    std::vector<float> computed(expected.size());
    if (TfLiteTensorCopyFromBuffer(input, expected.data(), bytes) != kTfLiteOk ||
        TfLiteInterpreterInvoke(interpreter) != kTfLiteOk ||
        TfLiteTensorCopyToBuffer(TfLiteInterpreterGetOutputTensor(interpreter, 0), computed.data(), bytes) !=
            kTfLiteOk)
        return proof::fail("the GPU did not run the model");
    for (float &value : expected)
        value *= 3;
    TfLiteInterpreterDelete(interpreter);
    TfLiteGpuDelegateV2Delete(delegate);
    return proof::conclude(computed, expected, firstOpenClGpu());
}
