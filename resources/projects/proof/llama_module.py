"""Multiplies two matrices on the GPU through the ggml that llama_cpp has loaded. No scheduler can move them."""
from __future__ import annotations

import ctypes
import sys
from ctypes import c_bool, c_char_p, c_float, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import llama_cpp

GPU = 1
SIDE = 64


class Settings(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("buffer", c_void_p), ("allocates_nothing", c_bool))


def call(name: str, result: Any, *arguments: Any) -> Any:
    """Plain integers are handles."""
    folder = Path(llama_cpp.__file__).parent / "lib"
    files = [file for stem in ("ggml-base", "ggml") for file in (folder / f"lib{stem}.so", folder / f"{stem}.dll")]
    libraries = [ctypes.CDLL(str(file)) for file in files if file.exists()]
    function = next(getattr(library, name) for library in libraries if hasattr(library, name))
    function.restype = result
    return function(*(c_void_p(one) if isinstance(one, int) else one for one in arguments))


def main() -> int | str:
    device = call("ggml_backend_dev_by_type", c_void_p, c_int(GPU))
    if not device:
        return "error: llama_cpp found no GPU"
    backend = call("ggml_backend_dev_init", c_void_p, device, None)
    context = call("ggml_init", c_void_p, Settings(1 << 22, None, True))
    left, right = (call("ggml_new_tensor_2d", c_void_p, context, c_int(0), c_int64(SIDE), c_int64(SIDE)) for _ in "ab")
    product = call("ggml_mul_mat", c_void_p, context, left, right)
    graph = call("ggml_new_graph", c_void_p, context)
    call("ggml_build_forward_expand", None, graph, product)
    call("ggml_backend_alloc_ctx_tensors", c_void_p, context, backend)

    matrix = c_float * (SIDE * SIDE)
    whole = (c_size_t(0), c_size_t(ctypes.sizeof(matrix)))
    call("ggml_backend_tensor_set", None, left, matrix(*(index // SIDE for index in range(SIDE * SIDE))), *whole)
    call("ggml_backend_tensor_set", None, right, matrix(*[0.25] * SIDE * SIDE), *whole)
    call("ggml_backend_graph_compute", c_int, backend, graph)
    computed = matrix()
    call("ggml_backend_tensor_get", None, product, computed, *whole)
    if not all(abs(value - index % SIDE * SIDE / 4) < 0.5 for index, value in enumerate(computed)):
        return "error: the GPU computed another product"
    print("gpuwiz-proof: right answer from", call("ggml_backend_dev_description", c_char_p, device).decode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
