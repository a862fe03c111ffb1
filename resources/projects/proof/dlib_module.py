"""Runs dlib's CNN face detector with made-up weights, whose score for a grey picture is known.

In a module that reports CUDA, every layer runs on the GPU or throws.
"""
from __future__ import annotations

import os
import struct
import sys
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

GREY = 128
BIAS, SCALE, SHIFT = 0.25, 1.5, -0.125
# The side and stride of each convolution that has an affine layer and a ReLU after it.
HIDDEN = [(5, 2)] * 3 + [(5, 1)] * 3


def pack(*values: bytes | float | str) -> bytes:
    """Values in dlib's file format. Floats must be multiples of 1/256."""
    data = b""
    for value in values:
        if isinstance(value, bytes):
            data += value
        elif isinstance(value, bool):
            data += b"1" if value else b"0"
        elif isinstance(value, int):
            data += struct.pack("<BH", 0x82 if value < 0 else 2, abs(value))
        elif isinstance(value, float):
            data += pack(int(value * 256), -8)
        else:
            data += pack(len(value), value.encode())
    return data


def tensor(values: Sequence[float] = ()) -> bytes:
    return pack(2, len(values), 1, 1, 1, struct.pack(f"<{len(values)}f", *values))


def convolution(side: int, stride: int, channels: int = 1) -> bytes:
    """One filter that averages its window, or at stride 1 takes its centre, and adds BIAS."""
    taps = channels * side * side
    weights = [1 / taps if stride > 1 else float(tap == taps // 2) for tap in range(taps)]
    padding = side // 2 if stride == 1 else 0
    return pack("con_4", tensor(weights + [BIAS]), 1, side, side, stride, stride, padding, padding,
                1, 1, channels, side, side, 1, 1, 1, 1, 1, 1.0, 1.0, 1.0, 0.0)


def detector() -> bytes:
    affine = pack("affine_", tensor([SCALE, SHIFT]), *[1] * 10, 0)
    layers: list[bytes] = []
    for side, stride in HIDDEN:
        layers += [convolution(side, stride, 1 if layers else 3), affine, pack("relu_")]
    layers.append(convolution(9, 1))

    net = pack("input_rgb_image_pyramid", 0.0, 0.0, 0.0)
    for index, layer in enumerate(layers):
        # The affine layers and ReLUs work in place, on the output of the layer below.
        is_overwritten = index % 3 != 2 and index != len(layers) - 1
        net = pack(2, net, layer, True, True, is_overwritten, tensor(), tensor(), tensor())
    return pack(1, "loss_mmod_", 1, 40, 40, 1.0, 1.0, 0.5, 0.5, 1.0, 0.5, 1.0, net)


def main() -> int | str:
    import dlib
    import numpy

    print("dlib.DLIB_USE_CUDA is", dlib.DLIB_USE_CUDA)
    if not dlib.DLIB_USE_CUDA:
        return "error: the module was built without CUDA"

    expected = GREY / 256
    for _ in HIDDEN:
        expected = (expected + BIAS) * SCALE + SHIFT
    expected += BIAS
    with tempfile.TemporaryDirectory(dir=".") as folder:
        # A relative path, because dlib cannot open one with Chinese in it on Windows.
        path = os.path.join(os.path.basename(folder), "detector.dat")
        with open(path, "wb") as file:
            file.write(detector())
        faces = dlib.cnn_face_detection_model_v1(path)(numpy.full((96, 96, 3), GREY, numpy.uint8), 0)
    computed = max((face.confidence for face in faces), default=0)
    if not abs(computed - expected) <= expected / 100:
        return f"error: the GPU computed {computed} in place of {expected}"
    print("gpuwiz-proof: right answer from CUDA")
    return 0


if __name__ == "__main__":
    # On RTX 50 cards, cuDNN's search for a convolution overflows the stack that Windows gives python.exe.
    threading.stack_size(32 << 20)
    with ThreadPoolExecutor() as pool:
        sys.exit(pool.submit(main).result())
