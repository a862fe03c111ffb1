import ctypes
from pathlib import Path

ggml = ctypes.CDLL(str(Path(__file__).parent / "lib" / "libggml.so"))
