#!/bin/bash
# library-sources.sh LIBRARY FOLDER
# Unpacks a library's sources from Debian into FOLDER/source, puts back what Debian's repack leaves out, and
# writes FOLDER/choices.json for "gpuwiz-cli build --choices" and FOLDER/environment for the shell.
set -euo pipefail
# shellcheck source=installer/lib/common.sh
source "$(dirname "$0")/../../installer/lib/common.sh"
# shellcheck source=installer/lib/debian-source.sh
source "$root/installer/lib/debian-source.sh"

library=$1
folder=$(realpath -m "$2")
parts=$folder/parts
usr=$parts/usr
libraries=$usr/lib/x86_64-linux-gnu

# write_choices FIELDS NAME=VALUE...
write_choices() {
    local fields=$1 definition definitions=
    shift
    for definition in "$@"; do
        definitions+="${definitions:+, }\"${definition%%=*}\": \"${definition#*=}\""
    done
    printf '{"format": 1, "library": "%s", "source_dir": "source", %s,\n "definitions": {%s}}\n' \
        "$library" "$fields" "$definitions" >"$folder/choices.json"
}

ggml() {
    unpack_debian_tarball sid ggml "$folder/source"
    write_choices '"options": {"backend": "vulkan"}'
    touch "$folder/environment"
}

tflite() {
    install_packages libllvm14 libclang-common-14-dev # for Oclgrind
    unpack_debian_tarball sid tensorflow "$folder/source"
    unpack_debian_packages bookworm "$parts" libabsl{-dev,20220623} libeigen3-dev libfarmhash{-dev,0} \
        libgemmlowp-dev libneon-2-sse-dev libpthreadpool{-dev,0} libfp16-dev libvulkan-dev opencl-c-headers \
        lib{egl,gl,gles}-dev oclgrind liboclgrind-21.10 ocl-icd-libopencl1
    unpack_debian_packages trixie "$parts" libruy-dev libcpuinfo{-dev,0}
    # Its one symbol from a newer glibc.
    objcopy --redefine-sym __isoc23_strtol=strtol "$libraries/libruy_ctx.a"

    # These two are the real downloads. The headers come from the packages above, so empty folders stand in.
    mkdir -p "$folder/downloads" "$parts"/empty/{ml_dtypes,include,api} "$parts/icd"
    cp "$(fetch_debian_tarball sid oourafft)" "$folder/downloads"
    cp "$(fetch_debian_tarball trixie flatbuffers)" "$folder/downloads/flatbuffers-23.5.26.tar.xz"
    touch "$parts/empty/LICENSE"
    # A static result comes with its dependencies, which the real build compiles in its own folder.
    echo "file(COPY \"$libraries/\" DESTINATION \"\${CMAKE_BINARY_DIR}/debian\" FILES_MATCHING PATTERN *.a)" \
        >"$parts/static.cmake"
    write_choices '"downloads_dir": "downloads", "options": {"xnnpack": "OFF"},
 "linker_flags": ["-Wl,--push-state,--no-as-needed,-lcpuinfo,-lpthreadpool,-lfarmhash,--pop-state"]' \
        CMAKE_PROJECT_INCLUDE="$parts/static.cmake" \
        CMAKE_FIND_PACKAGE_PREFER_CONFIG=ON CMAKE_PREFIX_PATH="$usr" SYSTEM_{FARMHASH,PTHREADPOOL}=ON \
        CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$usr/include;$usr/include/gemmlowp" \
        FETCHCONTENT_SOURCE_DIR_{ML_DTYPES,{OPENCL,VULKAN,OPENGL,EGL,FP16}_HEADERS}="$parts/empty"
    echo "$usr/lib/oclgrind/liboclgrind-rt-icd.so" >"$parts/icd/oclgrind.icd"
    printf 'export %s=%q\n' LIBRARY_PATH "$libraries" LD_LIBRARY_PATH "$libraries" \
        OCL_ICD_VENDORS "$parts/icd" >"$folder/environment"
}

# CUDA 11.8 is in no one package: Debian's compiler and headers, and conda-forge's libraries, go into NVIDIA's
# layout.
lay_out_cuda_11() {
    local toolkit=$1 conda=$2 link
    unpack_debian_packages bookworm "$parts/cuda-debs" nvidia-cuda-{toolkit,dev} lib{thrust,cub,cu++}-dev
    conda_prefix "$conda" cudatoolkit=11.8 cudnn=8.9.7
    local debs=$parts/cuda-debs/usr
    local private=$debs/lib/nvidia-cuda-toolkit
    mkdir -p "$toolkit"/{bin,lib64,nvvm/bin,nvvm/libdevice}
    cp -a "$private"/bin/{nvcc,crt} "$debs"/bin/{ptxas,fatbinary,nvlink,cudafe++,cuobjdump,bin2c} "$toolkit/bin"
    cp "$private/bin/cicc" "$toolkit/nvvm/bin"
    cp "$private"/libdevice/* "$toolkit/nvvm/libdevice"
    mv "$debs/include" "$toolkit/include"
    for link in "$conda"/lib/lib{cu,nv,npp}*.so*; do
        [[ $link == */libcudnn* ]] || ln -s "$link" "$toolkit/lib64"
    done
    cp -a "$debs"/lib/x86_64-linux-gnu/{libcudart_static.a,libcudadevrt.a,libculibos.a,stubs} "$toolkit/lib64"
    rm -rf "$parts/cuda-debs"
    cat >"$toolkit/bin/nvcc.profile" <<'END'
TOP = $(_HERE_)/..
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(TOP)/nvvm/bin:$(_HERE_):
INCLUDES += "-I$(TOP)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64/stubs" "-L$(TOP)/lib64"
END
}

# Debian empties every submodule. Most have a switch for the system's copy; these do not.
fill_pytorch_submodules() {
    local modules=$folder/source/third_party packaging=$parts/packaging
    unpack_debian_tarball trixie pytorch "$packaging" debian
    mkdir -p "$modules"/{foxi/foxi,flatbuffers/include,kineto/libkineto/include}
    ln -s "$usr/include/flatbuffers" "$modules/flatbuffers/include"
    cp "$packaging"/pocketfft-*/pocketfft_hdronly.h "$modules/pocketfft"
    cp "$packaging"/kineto-*/libkineto/include/ActivityType.h "$modules/kineto/libkineto/include"
    echo '#include <onnx/onnxifi_loader.h>' >"$modules/foxi/foxi/onnxifi_loader.h"
    cat >"$modules/foxi/CMakeLists.txt" <<END
add_library(foxi_loader STATIC IMPORTED GLOBAL)
set_property(TARGET foxi_loader PROPERTY IMPORTED_LOCATION "$(find "$usr" -name libonnxifi_loader.a)")
set(FOXI_INCLUDE_DIRS "$modules/foxi" PARENT_SCOPE)
END
    cat >"$modules/fmt/CMakeLists.txt" <<'END'
add_library(fmt-header-only INTERFACE)
target_compile_definitions(fmt-header-only INTERFACE FMT_HEADER_ONLY=1)
add_library(fmt::fmt-header-only ALIAS fmt-header-only)
END
    # These need more of foxi than ONNX has, and only the Python bindings use them.
    rm "$folder"/source/caffe2/opt/{onnxifi_op,onnxifi_transformer,glow_net_transform,fakefp16_transform}.cc \
        "$folder"/source/caffe2/onnx/onnxifi_{init,graph_info}.cc
    sed -i "s#\"/usr/include/fp16.h\"#\"$usr/include/fp16.h\"#" "$folder/source/cmake/Dependencies.cmake"
}

caffe2() {
    install_packages g++-11
    unpack_debian_tarball bookworm pytorch "$folder/source"
    unpack_debian_packages bookworm "$parts" libcpuinfo{-dev,0} libsleef{-dev,3} lib{fp16,fxdiv,psimd}-dev \
        libpthreadpool{-dev,0} libonnx{-dev,1,ifi} libfmt{-dev,9} libflatbuffers-dev libeigen3-dev pybind11-dev \
        libprotobuf{-dev,32,-lite32} libprotoc32 protobuf-compiler
    fill_pytorch_submodules
    local conda=$cache/tools/cuda-11.8-libraries
    lay_out_cuda_11 "$parts/cuda-11.8" "$conda"
    write_choices "\"cuda_dir\": \"parts/cuda-11.8\", \"cudnn_dir\": \"$conda/include\", \"architectures\": [\"90\"]" \
        CMAKE_PREFIX_PATH="$usr" CMAKE_{C,CXX,CUDA}_STANDARD_INCLUDE_DIRECTORIES="$usr/include" \
        USE_SYSTEM_{CPUINFO,SLEEF,FP16,PTHREADPOOL,PSIMD,FXDIV,ONNX,PYBIND11,EIGEN_INSTALL}=ON \
        BUILD_CUSTOM_PROTOBUF=OFF ONNX_NAMESPACE=onnx BLAS=Eigen USE_EXPERIMENTAL_CUDNN_V8_API=OFF \
        USE_{FBGEMM,MKLDNN,NNPACK,QNNPACK,PYTORCH_QNNPACK,XNNPACK,ITT,MAGMA,NUMA,OBSERVERS}=OFF
    printf 'export LD_LIBRARY_PATH=%q\n' "$libraries" >"$folder/environment"
}

[[ $library =~ ^(ggml|tflite|caffe2)$ ]] || die "There is no set-up for $library."
[ ! -e "$folder" ] || die "$folder is already there."
mkdir -p "$parts"
"$library"
