#include "ggml_product.h"

int main()
{
    return multiplyOnGpu();
}
