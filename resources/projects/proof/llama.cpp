// Needs no model: llama.cpp must see a GPU, and the back end that it runs its models on must compute there.
#include "ggml_product.h"

#include <llama.h>

int main()
{
    ggml_backend_load_all();
    llama_backend_init();
    return llama_supports_gpu_offload() ? multiplyOnGpu()
                                        : proof::fail("llama.cpp found no GPU that it can use");
}
