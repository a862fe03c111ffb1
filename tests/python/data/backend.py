"""A build back end that runs CMake, as many a setup.py does: with no regard for CMAKE_ARGS."""
import os
import subprocess
import zipfile
from pathlib import Path


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    binary = Path(wheel_directory).parent / "own"
    subprocess.run(["cmake", "-S", ".", "-B", binary], check=True)
    subprocess.run(["cmake", "--build", binary], check=True)
    name = "demo-2.0-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(wheel_directory, name), "w") as wheel:
        wheel.write("demo/__init__.py")
        wheel.write(binary / "libnative.so", "demo/libnative.so")
        wheel.writestr("demo-2.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: demo\nVersion: 2.0\n")
        wheel.writestr("demo-2.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-any\n")
    return name
