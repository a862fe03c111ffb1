// Writes a tiny model of made-up weights, and has llama.cpp run it on the CPU and then on the GPU.
#include "ggml_product.h"

#include <gguf.h>
#include <llama.h>

#include <algorithm>
#include <cstring>

namespace
{

constexpr int vocabulary = 32, width = 128, heads = 2, hidden = 256, layers = 2;
const char *const modelPath = "gpuwiz-proof.gguf";

void writeModel()
{
    ggml_context *memory = ggml_init({8 << 20, nullptr, false});
    gguf_context *file = gguf_init_empty();
    gguf_set_val_str(file, "general.architecture", "llama");
    gguf_set_val_str(file, "tokenizer.ggml.model", "no_vocab");
    gguf_set_val_u32(file, "llama.vocab_size", vocabulary);
    gguf_set_val_u32(file, "llama.context_length", 256);
    gguf_set_val_u32(file, "llama.embedding_length", width);
    gguf_set_val_u32(file, "llama.feed_forward_length", hidden);
    gguf_set_val_u32(file, "llama.block_count", layers);
    gguf_set_val_u32(file, "llama.attention.head_count", heads);
    gguf_set_val_f32(file, "llama.attention.layer_norm_rms_epsilon", 1e-5f);

    unsigned seed = 0;
    const auto add = [&](const std::string &name, int columns, int rows, float scale) {
        ggml_tensor *tensor = ggml_new_tensor_2d(memory, GGML_TYPE_F32, columns, rows);
        ggml_set_name(tensor, (name + ".weight").c_str());
        const std::vector<float> values = proof::numbers(size_t(columns) * rows, ++seed);
        std::transform(values.begin(), values.end(), static_cast<float *>(tensor->data),
                       [&](float value) { return value * scale; });
        gguf_add_tensor(file, tensor);
    };
    add("token_embd", width, vocabulary, 1);
    for (int layer = 0; layer < layers; ++layer) {
        const std::string block = "blk." + std::to_string(layer) + '.';
        for (const char *name : {"attn_norm", "ffn_norm"})
            add(block + name, width, 1, 1);
        for (const char *name : {"attn_q", "attn_k", "attn_v", "attn_output"})
            add(block + name, width, width, 1.f / 16);
        for (const char *name : {"ffn_gate", "ffn_up"})
            add(block + name, width, hidden, 1.f / 16);
        add(block + "ffn_down", hidden, width, 1.f / 16);
    }
    add("output_norm", width, 1, 1);
    // Scores of about a quarter: far above the tolerance, with a GPU's rounding far below it.
    add("output", width, vocabulary, 1.f / 64);
    gguf_write_to_file(file, modelPath, false);
    gguf_free(file);
    ggml_free(memory);
}

struct Answer {
    std::vector<float> scores; // for the next token; empty when the model did not run
    int productsOnGpu = 0;
    int productsOnCpu = 0;
};

// A product runs where its weights lie.
bool countProduct(ggml_tensor *node, bool isAsking, void *data)
{
    if (isAsking && node->op == GGML_OP_MUL_MAT && std::strstr(node->src[0]->name, "blk.") &&
        node->src[0]->buffer) {
        Answer &answer = *static_cast<Answer *>(data);
        ++(ggml_backend_buffer_is_host(node->src[0]->buffer) ? answer.productsOnCpu : answer.productsOnGpu);
    }
    return !isAsking;
}

// Without a GPU, it runs on the CPU.
Answer runModel(ggml_backend_dev_t gpu)
{
    ggml_backend_dev_t devices[] = {gpu, nullptr};
    llama_model_params placement = llama_model_default_params();
    placement.devices = devices;
    placement.n_gpu_layers = gpu ? layers + 1 : 0;
    Answer answer;
    llama_context_params settings = llama_context_default_params();
    settings.n_ctx = 256;
    settings.cb_eval = countProduct;
    settings.cb_eval_user_data = &answer;
    llama_model *model = llama_model_load_from_file(modelPath, placement);
    llama_context *context = model ? llama_init_from_model(model, settings) : nullptr;
    llama_token prompt[] = {1, 7, 3, 20};
    if (context && llama_decode(context, llama_batch_get_one(prompt, 4)) == 0) {
        const float *scores = llama_get_logits_ith(context, -1);
        answer.scores.assign(scores, scores + vocabulary);
    }
    llama_free(context);
    llama_model_free(model);
    return answer;
}

} // namespace

int main()
{
    ggml_backend_dev_t gpu = firstGpu();
    llama_backend_init();
    llama_log_set(
        [](ggml_log_level level, const char *text, void *) {
            if (level == GGML_LOG_LEVEL_ERROR)
                std::fputs(text, stderr);
        },
        nullptr);
    writeModel();
    const Answer expected = runModel(nullptr);
    const Answer computed = gpu ? runModel(gpu) : Answer();
    std::remove(modelPath);
    if (std::none_of(expected.scores.begin(), expected.scores.end(),
                     [](float score) { return score > 0.1f; }))
        return proof::fail("llama.cpp could not run the test model on the CPU");
    if (!gpu)
        return proof::fail("llama.cpp runs the test model on the CPU, but found no GPU that it can use");
    if (computed.productsOnGpu == 0 || computed.productsOnCpu > 0)
        return proof::fail("llama.cpp did not put the model's layers on the GPU");
    return proof::conclude(computed.scores, expected.scores, ggml_backend_dev_description(gpu));
}
