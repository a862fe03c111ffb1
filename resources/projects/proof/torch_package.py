"""Calls one of a PyTorch extension's own kernels. The argument names the package."""
from __future__ import annotations

import sys
from importlib import import_module
from typing import Any

import torch


def on_gpu(values: Any, **options: Any) -> Any:
    return torch.tensor(values, device="cuda", **options)


def attention(heads_first: bool) -> tuple[list[Any], Any]:
    """Queries, keys and values, with the answer in single precision."""
    torch.manual_seed(1)
    inputs = [torch.randn(1, 2, 128, 64, device="cuda", dtype=torch.float16) for _ in range(3)]
    query, key, value = (one.float() for one in inputs)
    answer = torch.softmax(query @ key.transpose(2, 3) / 8, -1) @ value
    return (inputs, answer) if heads_first else ([one.transpose(1, 2) for one in inputs], answer.transpose(1, 2))


def computed_and_expected(package: str) -> tuple[Any, Any]:
    module = import_module(package)
    if package == "torch_scatter":
        # Its sums are PyTorch's own code.
        return module.scatter_max(on_gpu([1.0, 5.0, 2.0]), on_gpu([0, 0, 1]))[0], [5, 2]
    if package == "torch_cluster":
        return module.knn(on_gpu([[0.0], [10.0], [20.0]]), on_gpu([[19.0], [9.0]]), 1)[1], [2, 1]
    if package == "flash_attn":
        inputs, answer = attention(heads_first=False)
        return module.flash_attn_func(*inputs), answer
    if package == "sageattention":
        inputs, answer = attention(heads_first=True)
        # Below 8.9, sageattn runs Triton's kernel.
        is_new = torch.cuda.get_device_capability() >= (8, 9)
        return (module.sageattn if is_new else module.sageattn_qk_int8_pv_fp16_cuda)(*inputs), answer
    if package == "pytorch3d.ops":
        return module.knn_points(on_gpu([[[0.0, 0.0, 0.0]]]), on_gpu([[[3.0, 4.0, 0.0]]])).dists, [25]
    overlap = module.box_iou_rotated if package == "mmcv.ops" else module.pairwise_iou_rotated
    return overlap(on_gpu([[0.0, 0.0, 2.0, 2.0, 0.0]]), on_gpu([[1.0, 0.0, 2.0, 2.0, 0.0]])), [1 / 3]


def main() -> int | str:
    computed, expected = computed_and_expected(sys.argv[1])
    expected = torch.as_tensor(expected, device="cuda").float().flatten()
    if not computed.is_cuda or not torch.allclose(computed.float().flatten(), expected, atol=0.05):
        return f"error: the GPU computed {computed} in place of {expected}"
    print("gpuwiz-proof: right answer from", torch.cuda.get_device_name())
    return 0


if __name__ == "__main__":
    sys.exit(main())
