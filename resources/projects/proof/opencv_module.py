"""Adds and multiplies two matrices in GPU memory. cv2.cuda has no CPU path: without CUDA it throws."""
from __future__ import annotations

import sys

import cv2
import numpy


def main() -> int | str:
    left = numpy.arange(1000, dtype=numpy.float32).reshape(10, 100)
    right = left % 7
    a, b = cv2.cuda_GpuMat(left), cv2.cuda_GpuMat(right)
    computed = cv2.cuda.multiply(cv2.cuda.add(a, b), b).download()
    if not numpy.array_equal(computed, (left + right) * right):
        return "error: the GPU computed another matrix"
    print("gpuwiz-proof: right answer from CUDA")
    return 0


if __name__ == "__main__":
    sys.exit(main())
