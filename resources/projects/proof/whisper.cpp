// Needs no model: whisper.cpp must load, and the back end that it runs its models on must compute on the GPU.
#include "ggml_product.h"

#include <whisper.h>

int main()
{
    std::puts(whisper_print_system_info());
    return multiplyOnGpu();
}
