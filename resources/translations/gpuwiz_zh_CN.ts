<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Data</name>
    <message>
        <source>CUDA (NVIDIA)</source>
        <translation>CUDA（NVIDIA）</translation>
    </message>
    <message>
        <source>OpenCL (any GPU)</source>
        <translation>OpenCL（任意 GPU）</translation>
    </message>
    <message>
        <source>Vulkan (AMD, Intel, NVIDIA)</source>
        <translation>Vulkan（AMD、Intel、NVIDIA）</translation>
    </message>
    <message>
        <source>HIP (AMD)</source>
        <translation>HIP（AMD）</translation>
    </message>
    <message>
        <source>Processor only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行方式</translation>
    </message>
    <message>
        <source>Caffe2</source>
        <translation>Caffe2</translation>
    </message>
    <message>
        <source>Runs old Caffe2 models and code on CUDA. Built from PyTorch 1.13.1, which needs CUDA 11.</source>
        <translation>在 CUDA 上运行旧的 Caffe2 模型和代码。由 PyTorch 1.13.1 构建，需要 CUDA 11。</translation>
    </message>
    <message>
        <source>Caffe2 is no longer developed, and the build takes hours. Unless you have Caffe2 code or models, the prebuilt LibTorch from pytorch.org serves you better.</source>
        <translation>Caffe2 已停止开发，构建需要数小时。除非你有 Caffe2 的代码或模型，否则 pytorch.org 上预编译的 LibTorch 更合适。</translation>
    </message>
    <message>
        <source>Caffe2 links nvToolsExt.lib, which the wizard does not install. Unless you have it, first run NVIDIA&apos;s installer for CUDA 11 and select only &quot;Nsight NVTX&quot;.</source>
        <translation>Caffe2 需要链接 nvToolsExt.lib，向导不会安装它。如果还没有，请先运行 NVIDIA 的 CUDA 11 安装程序，只勾选“Nsight NVTX”。</translation>
    </message>
    <message>
        <source>Caffe2 was written for TensorRT 8 and older, and probably does not compile with TensorRT 10.</source>
        <translation>Caffe2 是为 TensorRT 8 及更早版本编写的，很可能无法用 TensorRT 10 编译。</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>Needs cuDNN 7 or 8. Without it convolutions are slower.</source>
        <translation>需要 cuDNN 7 或 8。不使用则卷积较慢。</translation>
    </message>
    <message>
        <source>Makes many models faster. TensorRT must be installed.</source>
        <translation>可加速许多模型。须已安装 TensorRT。</translation>
    </message>
    <message>
        <source>Make the generated protobuf headers fit for nvcc</source>
        <translation>修改生成的 protobuf 头文件，使 nvcc 能够编译</translation>
    </message>
    <message>
        <source>In a DLL, nvcc rejects the constexpr member kIndexInFileMessages of the generated protobuf headers. This version does not yet rewrite it.</source>
        <translation>在 DLL 中，nvcc 不接受生成的 protobuf 头文件里的 constexpr 成员 kIndexInFileMessages。此版本还不会自动改写它。</translation>
    </message>
    <message>
        <source>Another CMake project</source>
        <translation>其他 CMake 项目</translation>
    </message>
    <message>
        <source>Any project with a CMakeLists.txt. The wizard finds its GPU switch and sets it.</source>
        <translation>任何带 CMakeLists.txt 的项目。向导会找到并设置它的 GPU 开关。</translation>
    </message>
    <message>
        <source>Subfolder</source>
        <translation>子文件夹</translation>
    </message>
    <message>
        <source>Architecture variable</source>
        <translation>架构变量</translation>
    </message>
    <message>
        <source>Give nvcc the architectures directly</source>
        <translation>直接把架构交给 nvcc</translation>
    </message>
    <message>
        <source>Use the list of known projects</source>
        <translation>使用已知项目列表</translation>
    </message>
    <message>
        <source>Download the Git history</source>
        <translation>下载 Git 历史记录</translation>
    </message>
    <message>
        <source>Where CMakeLists.txt is, if not at the top.</source>
        <translation>CMakeLists.txt 不在顶层时，填写它所在的位置。</translation>
    </message>
    <message>
        <source>Its name and a spelling, in which ## stands for 86 and #.# for 8.6. For example: GPU_ARCH=sm_##</source>
        <translation>变量名及写法，其中 ## 代表 86，#.# 代表 8.6。例如：GPU_ARCH=sm_##</translation>
    </message>
    <message>
        <source>For a project that does not pass them on.</source>
        <translation>用于不传递架构设置的项目。</translation>
    </message>
    <message>
        <source>It settles what a project&apos;s CMake files leave unclear.</source>
        <translation>项目的 CMake 文件不够明确时，以此列表为准。</translation>
    </message>
    <message>
        <source>For a project that takes its version from its tags.</source>
        <translation>用于根据标签确定版本号的项目。</translation>
    </message>
    <message>
        <source>dlib</source>
        <translation>dlib</translation>
    </message>
    <message>
        <source>Face detection and recognition, and deep learning in C++, on CUDA with cuDNN.</source>
        <translation>人脸检测、人脸识别和 C++ 深度学习，使用 CUDA 和 cuDNN。</translation>
    </message>
    <message>
        <source>For Python</source>
        <translation>用于 Python</translation>
    </message>
    <message>
        <source>Use AVX instructions</source>
        <translation>使用 AVX 指令</translation>
    </message>
    <message>
        <source>Use Intel MKL or another BLAS</source>
        <translation>使用 Intel MKL 或其他 BLAS</translation>
    </message>
    <message>
        <source>Builds a wheel for &quot;import dlib&quot; in place of the C++ library. Takes several times as long.</source>
        <translation>构建供“import dlib”使用的 wheel，而不是 C++ 库。耗时是后者的数倍。</translation>
    </message>
    <message>
        <source>Faster on the processor. Nearly every PC since 2012 has them.</source>
        <translation>在 CPU 上更快。2012 年以来的电脑几乎都支持。</translation>
    </message>
    <message>
        <source>dlib takes the one that it finds installed. Without one, matrix work on the processor is slower.</source>
        <translation>dlib 会使用已安装的那一个。没有的话，CPU 上的矩阵运算较慢。</translation>
    </message>
    <message>
        <source>Set dlib&apos;s two CUDA probes to the chosen architecture</source>
        <translation>让 dlib 的两处 CUDA 检测使用所选架构</translation>
    </message>
    <message>
        <source>Use the installed pybind11 for dlib&apos;s Python module</source>
        <translation>用已安装的 pybind11 构建 dlib 的 Python 模块</translation>
    </message>
    <message>
        <source>dlib tests CUDA by compiling for an architecture that CUDA 13 has dropped. The test fails, and dlib then builds without the GPU.</source>
        <translation>dlib 检测 CUDA 时，会为 CUDA 13 已不支持的架构编译。检测失败后，dlib 就会构建成不带 GPU 的版本。</translation>
    </message>
    <message>
        <source>These sources lack dlib&apos;s own copy of pybind11, which the Python module needs.</source>
        <translation>这份源码缺少 dlib 自带的 pybind11，而 Python 模块需要它。</translation>
    </message>
    <message>
        <source>The wheel is for Python ${python.version}. Without installing it, add ${install}/python to PYTHONPATH.</source>
        <translation>该 wheel 适用于 Python ${python.version}。若不安装，请把 ${install}/python 加入 PYTHONPATH。</translation>
    </message>
    <message>
        <source>Link your program with /STACK:16777216: cuDNN can need that much stack.</source>
        <translation>请用 /STACK:16777216 链接你的程序：cuDNN 可能需要这么大的栈。</translation>
    </message>
    <message>
        <source>ggml</source>
        <translation>ggml</translation>
    </message>
    <message>
        <source>The tensor library under llama.cpp and whisper.cpp, for use in your own programs.</source>
        <translation>llama.cpp 和 whisper.cpp 底层的张量库，可用于你自己的程序。</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash Attention</translation>
    </message>
    <message>
        <source>AMD architectures</source>
        <translation>AMD 架构</translation>
    </message>
    <message>
        <source>Faster with long prompts. Leaving it out saves about half of the compile time.</source>
        <translation>处理长提示词时更快。不启用可节省约一半的编译时间。</translation>
    </message>
    <message>
        <source>Such as gfx1100, with semicolons between several. Empty builds for the cards in this machine.</source>
        <translation>例如 gfx1100，多个用英文分号隔开。留空则为本机的显卡构建。</translation>
    </message>
    <message>
        <source>Leave optimising the shaders to the GPU&apos;s driver</source>
        <translation>把着色器的优化交给 GPU 驱动</translation>
    </message>
    <message>
        <source>ggml already does so for some of them. The first run may take a little longer.</source>
        <translation>ggml 对部分着色器本来就是这样做的。首次运行可能会稍慢。</translation>
    </message>
    <message>
        <source>llama-cpp-python</source>
        <translation>llama-cpp-python</translation>
    </message>
    <message>
        <source>llama.cpp for &quot;import llama_cpp&quot;, installed into your own Python.</source>
        <translation>供“import llama_cpp”使用的 llama.cpp，可安装到你自己的 Python。</translation>
    </message>
    <message>
        <source>Faster on long texts. Without it the build is much shorter.</source>
        <translation>处理长文本更快。不启用则构建时间短得多。</translation>
    </message>
    <message>
        <source>llama.cpp</source>
        <translation>llama.cpp</translation>
    </message>
    <message>
        <source>Runs large language models on your own machine, from a command line or a server.</source>
        <translation>在本机运行大语言模型，可通过命令行或服务器使用。</translation>
    </message>
    <message>
        <source>Programs and server</source>
        <translation>程序和服务器</translation>
    </message>
    <message>
        <source>Chat page in the server</source>
        <translation>服务器自带的聊天页面</translation>
    </message>
    <message>
        <source>llama-cli, llama-server and the rest. Without them you get only the library, for your own programs.</source>
        <translation>llama-cli、llama-server 等。不启用则只得到供你自己的程序使用的库。</translation>
    </message>
    <message>
        <source>The build downloads it from Hugging Face. Without it the server answers API calls only.</source>
        <translation>构建时从 Hugging Face 下载。不启用则服务器只响应 API 调用。</translation>
    </message>
    <message>
        <source>The programs are in ${install}/bin.</source>
        <translation>程序位于 ${install}/bin。</translation>
    </message>
    <message>
        <source>Chat in your browser</source>
        <translation>在浏览器中聊天</translation>
    </message>
    <message>
        <source>Ask one question</source>
        <translation>问一个问题</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>A file ending in .gguf. Choose one that is smaller than your card&apos;s memory.</source>
        <translation>扩展名为 .gguf 的文件。请选择小于显存容量的模型。</translation>
    </message>
    <message>
        <source>OpenCV</source>
        <translation>OpenCV</translation>
    </message>
    <message>
        <source>Image and video processing with the CUDA modules, which the prebuilt packages leave out.</source>
        <translation>图像和视频处理，带有预编译包所没有的 CUDA 模块。</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Neural networks on CUDA</source>
        <translation>在 CUDA 上运行神经网络</translation>
    </message>
    <message>
        <source>Tuned processor code</source>
        <translation>CPU 优化代码</translation>
    </message>
    <message>
        <source>Builds a wheel for &quot;import cv2&quot; in place of the C++ libraries.</source>
        <translation>构建供“import cv2”使用的 wheel，而不是 C++ 库。</translation>
    </message>
    <message>
        <source>Names with commas between them, or &quot;all&quot;. The core and CUDA arithmetic are always built. A module that is left out cannot be used, and &quot;all&quot; can take hours.</source>
        <translation>填写模块名，用英文逗号隔开，或填“all”。核心模块和 CUDA 算术模块总会构建。未列出的模块无法使用，而“all”可能需要数小时。</translation>
    </message>
    <message>
        <source>Adds the dnn module with its CUDA back end. Needs cuDNN.</source>
        <translation>加入 dnn 模块及其 CUDA 后端。需要 cuDNN。</translation>
    </message>
    <message>
        <source>Adds code for newer processors and downloads Intel IPP. Without it the build is shorter, but functions that run on the processor are slower.</source>
        <translation>加入针对较新 CPU 的代码，并下载 Intel IPP。不启用则构建更快，但在 CPU 上运行的函数较慢。</translation>
    </message>
    <message>
        <source>Paddle Inference</source>
        <translation>Paddle Inference</translation>
    </message>
    <message>
        <source>Runs PaddlePaddle models, such as PaddleOCR, from C++ on CUDA, with TensorRT if you like.</source>
        <translation>用 C++ 在 CUDA 上运行 PaddleOCR 等飞桨模型，可选用 TensorRT。</translation>
    </message>
    <message>
        <source>The build takes hours and downloads more as it goes. You can close the wizard and resume later.</source>
        <translation>构建需要数小时，其间还会下载更多内容。你可以关闭向导，以后再继续。</translation>
    </message>
    <message>
        <source>For this GPU, Paddle also compiles FlashAttention, which can add hours and needs much memory.</source>
        <translation>对于这款 GPU，Paddle 还会编译 FlashAttention，可能多花数小时，并且需要大量内存。</translation>
    </message>
    <message>
        <source>Paddle runs Git inside its submodules to patch them, so they must be clones. A folder from a ZIP file will probably fail there.</source>
        <translation>Paddle 会在子模块中运行 Git 来打补丁，因此子模块必须是克隆得到的。从 ZIP 解压的文件夹很可能在这一步失败。</translation>
    </message>
    <message>
        <source>Intel MKL</source>
        <translation>Intel MKL</translation>
    </message>
    <message>
        <source>C++ runtime</source>
        <translation>C++ 运行库</translation>
    </message>
    <message>
        <source>Downloaded by the build. Without it OpenBLAS is used, which is slower on the processor.</source>
        <translation>构建时自动下载。不启用则使用 OpenBLAS，它在 CPU 上较慢。</translation>
    </message>
    <message>
        <source>Must be the same as in your own project, or linking fails with LNK2038. Visual Studio and Qt projects start with /MD.</source>
        <translation>必须与你自己的项目一致，否则链接时会报 LNK2038。Visual Studio 和 Qt 项目默认使用 /MD。</translation>
    </message>
    <message>
        <source>Shared (/MD)</source>
        <translation>动态（/MD）</translation>
    </message>
    <message>
        <source>Static (/MT)</source>
        <translation>静态（/MT）</translation>
    </message>
    <message>
        <source>A model runs on the GPU only after you call EnableUseGpu on its Config.</source>
        <translation>对模型的 Config 调用 EnableUseGpu 之后，它才会在 GPU 上运行。</translation>
    </message>
    <message>
        <source>Another Python package</source>
        <translation>其他 Python 包</translation>
    </message>
    <message>
        <source>Any project that pip can build, such as an extension of PyTorch.</source>
        <translation>任何能用 pip 构建的项目，例如 PyTorch 扩展。</translation>
    </message>
    <message>
        <source>The settings and the proof for this package have never been run.</source>
        <translation>针对此包的设置和验证从未实际运行过。</translation>
    </message>
    <message>
        <source>flash-attention needs an RTX 30 card, an A100, or a newer one.</source>
        <translation>flash-attention 需要 RTX 30 系列、A100 或更新的显卡。</translation>
    </message>
    <message>
        <source>Raise the C++ standard in setup.py to PyTorch&apos;s</source>
        <translation>把 setup.py 中的 C++ 标准提高到 PyTorch 所需的版本</translation>
    </message>
    <message>
        <source>setup.py asks for an older C++ than the headers of your PyTorch accept.</source>
        <translation>setup.py 指定的 C++ 标准太旧，你的 PyTorch 的头文件不接受。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A tiny library that builds offline in seconds. Shows whether this machine can build for its GPU.</source>
        <translation>一个很小的库，无需联网，几秒即可构建完。用来检验本机能否为自己的 GPU 构建。</translation>
    </message>
    <message>
        <source>Compute a small sum</source>
        <translation>做一次简单的计算</translation>
    </message>
    <message>
        <source>TensorFlow Lite</source>
        <translation>TensorFlow Lite</translation>
    </message>
    <message>
        <source>Runs .tflite models on AMD, Intel or NVIDIA GPUs through OpenCL. Needs no CUDA.</source>
        <translation>通过 OpenCL 在 AMD、Intel 或 NVIDIA 的 GPU 上运行 .tflite 模型。不需要 CUDA。</translation>
    </message>
    <message>
        <source>The build downloads more than a dozen other libraries. Google calls the OpenCL delegate experimental on desktop systems.</source>
        <translation>构建时会下载十多个其他库。Google 称 OpenCL 委托在桌面系统上仍属实验性功能。</translation>
    </message>
    <message>
        <source>Kind of library</source>
        <translation>库的类型</translation>
    </message>
    <message>
        <source>XNNPACK processor kernels</source>
        <translation>XNNPACK CPU 算子</translation>
    </message>
    <message>
        <source>The shared library is one file with the C API. The static one comes with dozens of others that must be linked too.</source>
        <translation>动态库只有一个文件，提供 C API。静态库还附带几十个必须一并链接的库。</translation>
    </message>
    <message>
        <source>Without them the build is shorter, but whatever the GPU cannot run is slower.</source>
        <translation>不启用则构建更快，但 GPU 无法运行的部分会较慢。</translation>
    </message>
    <message>
        <source>Shared (DLL)</source>
        <translation>动态库（DLL）</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态库</translation>
    </message>
    <message>
        <source>Mend the files that mix Abseil&apos;s types with the standard ones</source>
        <translation>修正混用 Abseil 类型和标准库类型的文件</translation>
    </message>
    <message>
        <source>Load OpenCL by the name that drivers install</source>
        <translation>按驱动安装的文件名加载 OpenCL</translation>
    </message>
    <message>
        <source>Look for the GPU on every OpenCL platform</source>
        <translation>在所有 OpenCL 平台上查找 GPU</translation>
    </message>
    <message>
        <source>Make the TensorFlow Lite DLL export its functions</source>
        <translation>让 TensorFlow Lite 的 DLL 导出函数</translation>
    </message>
    <message>
        <source>Two files of the GPU delegate call std::any_cast without including &lt;any&gt;, on values that are Abseil&apos;s kind of any. With Microsoft&apos;s compiler they do not compile. Five more files fail where Abseil has its own variant.</source>
        <translation>GPU 委托的两个文件在未包含 &lt;any&gt; 的情况下，对 Abseil 的 any 值调用 std::any_cast，用 Microsoft 编译器无法编译。如果 Abseil 使用自己的 variant，另有五个文件也会失败。</translation>
    </message>
    <message>
        <source>The GPU delegate opens libOpenCL.so, which comes only with development packages. Drivers install libOpenCL.so.1.</source>
        <translation>GPU 委托打开的是 libOpenCL.so，它只随开发包提供；驱动安装的是 libOpenCL.so.1。</translation>
    </message>
    <message>
        <source>The GPU delegate asks only the first OpenCL platform. Where that one is for the processor, it finds no GPU.</source>
        <translation>GPU 委托只查询第一个 OpenCL 平台。如果该平台面向处理器，就找不到 GPU。</translation>
    </message>
    <message>
        <source>This version compiles its DLL as if it were a static library, so the DLL exports nothing and no program can link to it.</source>
        <translation>此版本按静态库的方式编译 DLL，导致 DLL 没有任何导出，程序都无法链接它。</translation>
    </message>
    <message>
        <source>A model runs on the GPU only after you add the delegate from TfLiteGpuDelegateV2Create to the interpreter&apos;s options.</source>
        <translation>把 TfLiteGpuDelegateV2Create 返回的委托加入解释器的选项之后，模型才会在 GPU 上运行。</translation>
    </message>
    <message>
        <source>whisper.cpp</source>
        <translation>whisper.cpp</translation>
    </message>
    <message>
        <source>Turns speech into text on your own machine.</source>
        <translation>在本机把语音转成文字。</translation>
    </message>
    <message>
        <source>whisper-cli, whisper-server and the rest. Without them you get only the library, for your own programs.</source>
        <translation>whisper-cli、whisper-server 等。不启用则只得到供你自己的程序使用的库。</translation>
    </message>
    <message>
        <source>Transcribe a recording</source>
        <translation>把录音转成文字</translation>
    </message>
    <message>
        <source>Transcribe in your browser</source>
        <translation>在浏览器中转写</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Start with ggml-base.bin. Larger ones are slower and more accurate; those with .en know only English.</source>
        <translation>建议先用 ggml-base.bin。模型越大越慢，也越准确；名称带 .en 的只支持英语。</translation>
    </message>
    <message>
        <source>Checks before and after a build</source>
        <translation>构建前后的检查</translation>
    </message>
    <message>
        <source>The source folder is not there</source>
        <translation>源码文件夹不存在</translation>
    </message>
    <message>
        <source>This folder is not a CMake project</source>
        <translation>此文件夹不是 CMake 项目</translation>
    </message>
    <message>
        <source>The archive cannot be used</source>
        <translation>无法使用该压缩包</translation>
    </message>
    <message>
        <source>This needs a Git clone</source>
        <translation>该项目需要用 Git 克隆</translation>
    </message>
    <message>
        <source>This folder holds another project</source>
        <translation>此文件夹中是另一个项目</translation>
    </message>
    <message>
        <source>This folder is only a part of the project</source>
        <translation>此文件夹只是项目的一部分</translation>
    </message>
    <message>
        <source>That version does not exist</source>
        <translation>该版本不存在</translation>
    </message>
    <message>
        <source>These sources need a known patch</source>
        <translation>这份源码需要一个已知补丁</translation>
    </message>
    <message>
        <source>The build folder holds other files</source>
        <translation>构建文件夹中有其他文件</translation>
    </message>
    <message>
        <source>The build folder cannot be written to</source>
        <translation>无法写入构建文件夹</translation>
    </message>
    <message>
        <source>The build folder cannot be used right now</source>
        <translation>构建文件夹暂时无法使用</translation>
    </message>
    <message>
        <source>A folder of yours lies where the build works</source>
        <translation>你的文件夹位于构建的工作目录中</translation>
    </message>
    <message>
        <source>A build tool cannot work with this path</source>
        <translation>构建工具无法处理此路径</translation>
    </message>
    <message>
        <source>These choices make no sense together</source>
        <translation>这些选择无法搭配使用</translation>
    </message>
    <message>
        <source>A tool that you chose is not there</source>
        <translation>你选择的工具不存在</translation>
    </message>
    <message>
        <source>No GPU was found or chosen</source>
        <translation>未找到也未选择 GPU</translation>
    </message>
    <message>
        <source>A tool is newer than this wizard</source>
        <translation>有工具比本向导更新</translation>
    </message>
    <message>
        <source>Parts of the CUDA toolkit are missing</source>
        <translation>CUDA 工具包缺少部分组件</translation>
    </message>
    <message>
        <source>CMake is too new for this version of the library</source>
        <translation>对此版本的库而言，CMake 太新</translation>
    </message>
    <message>
        <source>Visual Studio lacks its English language pack</source>
        <translation>Visual Studio 缺少英语语言包</translation>
    </message>
    <message>
        <source>The Vulkan SDK is not installed</source>
        <translation>未安装 Vulkan SDK</translation>
    </message>
    <message>
        <source>ROCm is not installed</source>
        <translation>未安装 ROCm</translation>
    </message>
    <message>
        <source>ROCm is too old for this library</source>
        <translation>ROCm 对此库来说太旧</translation>
    </message>
    <message>
        <source>Know this before you build</source>
        <translation>构建前须知</translation>
    </message>
    <message>
        <source>This project has no GPU code</source>
        <translation>此项目没有 GPU 代码</translation>
    </message>
    <message>
        <source>The project&apos;s GPU support is switched off</source>
        <translation>该项目的 GPU 支持已关闭</translation>
    </message>
    <message>
        <source>Which option switches the GPU on?</source>
        <translation>哪个选项用来打开 GPU？</translation>
    </message>
    <message>
        <source>The GPU code is not for the chosen architectures alone</source>
        <translation>GPU 代码与所选架构不完全一致</translation>
    </message>
    <message>
        <source>This project installs nothing</source>
        <translation>此项目不安装任何文件</translation>
    </message>
    <message>
        <source>No program or library was made</source>
        <translation>未生成任何程序或库</translation>
    </message>
    <message>
        <source>Files in the output folder were replaced</source>
        <translation>输出文件夹中有文件被替换</translation>
    </message>
    <message>
        <source>Some changes to the sources were not carried into the update</source>
        <translation>源码中的部分修改没有带到新版本</translation>
    </message>
    <message>
        <source>A file of the result is gone</source>
        <translation>结果中有文件丢失</translation>
    </message>
    <message>
        <source>The result did not compute correctly on the GPU</source>
        <translation>构建结果未能在 GPU 上正确计算</translation>
    </message>
    <message>
        <source>The fix could not be applied</source>
        <translation>无法应用修复</translation>
    </message>
    <message>
        <source>A fix made the build worse, and was taken back</source>
        <translation>某个修复使构建情况变差，已自动撤销</translation>
    </message>
    <message>
        <source>A file of yours could not be read</source>
        <translation>无法读取你的某个文件</translation>
    </message>
    <message>
        <source>There is nothing to build until the wizard has a folder that holds the project.</source>
        <translation>向导需要一个存放项目的文件夹，才能开始构建。</translation>
    </message>
    <message>
        <source>A CMake project has a file called CMakeLists.txt in its top folder.</source>
        <translation>CMake 项目的顶层文件夹中应有一个名为 CMakeLists.txt 的文件。</translation>
    </message>
    <message>
        <source>It is damaged, protected by a password, or would write outside its own folder.</source>
        <translation>它已损坏、设有密码，或会把文件写到自身文件夹之外。</translation>
    </message>
    <message>
        <source>The project takes its version from its Git history, which a ZIP download or a shallow clone lacks.</source>
        <translation>该项目根据 Git 历史记录确定版本号，而下载的 ZIP 或浅克隆没有这些记录。</translation>
    </message>
    <message>
        <source>The files that mark this library are not in it, so its recipe would pass the wrong settings.</source>
        <translation>其中没有这个库特有的文件，按它的构建方案会传入错误的设置。</translation>
    </message>
    <message>
        <source>It can be built. But the wizard cannot fix files outside the source folder, and can miss that one of them was added or replaced.</source>
        <translation>可以构建。但向导无法修复源码文件夹之外的文件，也可能察觉不到那里新增或替换了文件。</translation>
    </message>
    <message>
        <source>The repository answered, but has no tag or branch of that name. Guides often name versions that were never published.</source>
        <translation>仓库有响应，但没有这个名称的标签或分支。教程里常会写一些从未发布过的版本。</translation>
    </message>
    <message>
        <source>The recipe knows of a fault in this version that shows with the chosen tools. The patch is previewed first, and can be undone.</source>
        <translation>构建方案已知此版本有一个缺陷，会在使用所选工具时出现。补丁可先预览，也可撤销。</translation>
    </message>
    <message>
        <source>The wizard builds only in an empty folder or one that it made, so that it can never overwrite or delete anything of yours.</source>
        <translation>向导只在空文件夹或自己创建的文件夹中构建，因此绝不会覆盖或删除你的文件。</translation>
    </message>
    <message>
        <source>It is read-only, belongs to another user, or a file stands where the folder should be.</source>
        <translation>它是只读的、属于其他用户，或者该位置已有同名文件。</translation>
    </message>
    <message>
        <source>Another wizard is building in it, or the wizard could not save its files there. Nothing that was built is lost.</source>
        <translation>另一个向导正在其中构建，或者向导无法在那里保存文件。已构建的内容不会丢失。</translation>
    </message>
    <message>
        <source>The wizard clears and rewrites parts of the build folder, so your files would not be safe there.</source>
        <translation>向导会清理并重写构建文件夹的部分内容，你的文件放在那里不安全。</translation>
    </message>
    <message>
        <source>CMake, nvcc and Make give some punctuation a meaning of its own. They would split the path there, or run a part of it as a command.</source>
        <translation>CMake、nvcc 和 Make 会把某些标点当作特殊符号，从而在该处拆开路径，甚至把其中一部分当作命令执行。</translation>
    </message>
    <message>
        <source>The library, an option or the generator is not one that the wizard knows.</source>
        <translation>向导不认识所指定的库、选项或生成器。</translation>
    </message>
    <message>
        <source>It was removed, is broken, or the path leads somewhere else.</source>
        <translation>它已被删除或损坏，或者路径指向了别处。</translation>
    </message>
    <message>
        <source>The wizard builds for a widely compatible architecture. Code built for the very card that will run it starts sooner and runs faster.</source>
        <translation>向导将为一个兼容性较广的架构构建。若专为实际使用的显卡构建，程序启动和运行都会更快。</translation>
    </message>
    <message>
        <source>The wizard has asked the tool itself what it supports, but cannot vouch for the rest. It will probably work.</source>
        <translation>向导已向该工具查询它支持什么，但无法保证其余方面。多半可以正常使用。</translation>
    </message>
    <message>
        <source>The toolkit was installed without some of its libraries, and this build links to them.</source>
        <translation>安装工具包时漏装了一些库，而此构建需要链接它们。</translation>
    </message>
    <message>
        <source>The library relies on behaviour that newer CMake releases have removed.</source>
        <translation>这个库依赖的一些行为已在新版 CMake 中移除。</translation>
    </message>
    <message>
        <source>This library&apos;s build scripts read the compiler&apos;s messages, and understand only English ones.</source>
        <translation>这个库的构建脚本会读取编译器的消息，而且只认英文。</translation>
    </message>
    <message>
        <source>The Vulkan back end compiles its GPU programs with glslc, which comes with the SDK.</source>
        <translation>Vulkan 后端用 glslc 编译 GPU 程序，该工具随 SDK 提供。</translation>
    </message>
    <message>
        <source>The HIP back end is compiled with AMD&apos;s ROCm. The Vulkan back end runs on AMD cards without it.</source>
        <translation>HIP 后端要用 AMD 的 ROCm 编译。Vulkan 后端不需要它也能在 AMD 显卡上运行。</translation>
    </message>
    <message>
        <source>The library stops at configure with this ROCm. The Vulkan back end runs on AMD cards without it.</source>
        <translation>使用此版本的 ROCm，该库会在配置阶段停止。Vulkan 后端无需 ROCm 也能在 AMD 显卡上运行。</translation>
    </message>
    <message>
        <source>The wizard cannot check or mend it.</source>
        <translation>向导无法检查或修复这一点。</translation>
    </message>
    <message>
        <source>It builds, but nothing in it is compiled with CUDA, so there is nothing to prove on a GPU.</source>
        <translation>项目可以构建，但没有任何部分用 CUDA 编译，所以无需在 GPU 上验证。</translation>
    </message>
    <message>
        <source>It will be built for the processor alone.</source>
        <translation>构建结果将只使用 CPU。</translation>
    </message>
    <message>
        <source>The project leaves CUDA out unless it is asked, and its files do not show for certain how to ask.</source>
        <translation>该项目默认不启用 CUDA，而从它的文件无法确定如何启用。</translation>
    </message>
    <message>
        <source>The project sets architectures of its own. The chosen card can run the result, but it may start or run more slowly, and extra architectures take longer to compile.</source>
        <translation>该项目自行指定了架构。所选显卡可以运行构建结果，但启动或运行可能较慢；多余的架构还会延长编译时间。</translation>
    </message>
    <message>
        <source>It has no install rules, so its programs and libraries stay in the build folder.</source>
        <translation>它没有安装规则，所以程序和库都留在构建文件夹中。</translation>
    </message>
    <message>
        <source>Every step ended without an error, but none of them made a program or a library.</source>
        <translation>所有步骤都没有出错，但均未生成程序或库。</translation>
    </message>
    <message>
        <source>The wizard had not put them there, or they had been changed since, so it backed them up first.</source>
        <translation>这些文件不是向导放入的，或之后被修改过，因此向导先做了备份。</translation>
    </message>
    <message>
        <source>The new version has changed the same lines, or the files are not part of the sources. The old source folder is kept as it was.</source>
        <translation>新版本改动了相同的行，或者这些文件不属于源码。旧的源码文件夹保持原样。</translation>
    </message>
    <message>
        <source>It was moved or deleted after the build. A virus scanner sometimes does that to a new program.</source>
        <translation>它在构建之后被移动或删除了。杀毒软件有时会这样处理新生成的程序。</translation>
    </message>
    <message>
        <source>Everything compiled, but the test program failed or gave a wrong answer, so the result should not be trusted.</source>
        <translation>编译全部通过，但测试程序运行失败或答案有误，因此构建结果不可信。</translation>
    </message>
    <message>
        <source>Whatever it had changed so far was put back.</source>
        <translation>已做的更改均已还原。</translation>
    </message>
    <message>
        <source>With the fix, something failed that had passed before, or the errors spread. The build was then run again without it.</source>
        <translation>应用该修复后，原本通过的部分失败了，或错误增多了。随后已在撤销该修复的情况下重新构建。</translation>
    </message>
    <message>
        <source>Everything else was loaded, and works without it.</source>
        <translation>其余内容均已加载，缺少它也能正常工作。</translation>
    </message>
    <message>
        <source>Check the spelling of the folder, and that its drive is connected.</source>
        <translation>检查文件夹路径是否写对，以及所在磁盘是否已连接。</translation>
    </message>
    <message>
        <source>Or leave the folder out, and let the wizard download the library.</source>
        <translation>或者不指定文件夹，让向导下载这个库。</translation>
    </message>
    <message>
        <source>Choose the folder that holds CMakeLists.txt. After unpacking an archive, that is often one folder further down.</source>
        <translation>选择包含 CMakeLists.txt 的文件夹。解压压缩包后，它往往在更深一层。</translation>
    </message>
    <message>
        <source>Download it again, or unpack it yourself and choose the folder.</source>
        <translation>请重新下载，或自行解压后选择该文件夹。</translation>
    </message>
    <message>
        <source>Give the wizard the project&apos;s Git address in place of the ZIP or folder.</source>
        <translation>请向向导提供项目的 Git 地址，而不是 ZIP 或文件夹。</translation>
    </message>
    <message>
        <source>In a shallow clone of your own, run git fetch --unshallow --tags.</source>
        <translation>如果是你自己的浅克隆，请在其中运行 git fetch --unshallow --tags。</translation>
    </message>
    <message>
        <source>Choose the library&apos;s top folder, or build this one as &quot;Another CMake project&quot;.</source>
        <translation>选择这个库的顶层文件夹，或把当前文件夹作为“其他 CMake 项目”构建。</translation>
    </message>
    <message>
        <source>Choose the project&apos;s top folder, and give the folder of CMakeLists.txt as the subfolder.</source>
        <translation>选择项目的顶层文件夹，并把 CMakeLists.txt 所在的文件夹填为子文件夹。</translation>
    </message>
    <message>
        <source>Pick a version from the list on the Library page, or leave it empty for the default.</source>
        <translation>在“库”页面的列表中选一个版本，或留空以使用默认版本。</translation>
    </message>
    <message>
        <source>Choose an empty or new folder.</source>
        <translation>选择一个空文件夹或新文件夹。</translation>
    </message>
    <message>
        <source>Choose a folder of your own, such as one in your home folder.</source>
        <translation>选择属于你自己的文件夹，例如用户文件夹下的某个位置。</translation>
    </message>
    <message>
        <source>Wait for the other build to end, or free some disk space, then build again.</source>
        <translation>等另一个构建结束，或腾出一些磁盘空间，然后重新构建。</translation>
    </message>
    <message>
        <source>Choose another build folder, or move your folder out of this one.</source>
        <translation>请选择其他构建文件夹，或将你的文件夹移出此文件夹。</translation>
    </message>
    <message>
        <source>Rename the folder, or move the project to one with only letters, digits and hyphens in its path.</source>
        <translation>请重命名该文件夹，或把项目移到路径中只有字母、数字和连字符的文件夹。</translation>
    </message>
    <message>
        <source>Check the path, or choose Automatic.</source>
        <translation>检查路径，或选择“自动”。</translation>
    </message>
    <message>
        <source>Choose the card that will run the result.</source>
        <translation>选择将要运行构建结果的显卡。</translation>
    </message>
    <message>
        <source>Run the CUDA installer again, and tick the libraries under Development and Runtime. On Linux, install the toolkit&apos;s -dev packages for them.</source>
        <translation>重新运行 CUDA 安装程序，勾选 Development 和 Runtime 下的各个库。在 Linux 上，请安装这些库对应的 -dev 软件包。</translation>
    </message>
    <message>
        <source>Install CMake 3.31 from https://cmake.org/download/ beside the other one, add its location, and rescan.</source>
        <translation>从 https://cmake.org/download/ 另外安装 CMake 3.31，添加它的位置，然后重新扫描。</translation>
    </message>
    <message>
        <source>In the Visual Studio Installer choose Modify, then Language packs, and tick English.</source>
        <translation>在 Visual Studio Installer 中依次选择“修改”、“语言包”，然后勾选“英语”。</translation>
    </message>
    <message>
        <source>Install version 1.3 or later from https://vulkan.lunarg.com/sdk/home and rescan.</source>
        <translation>从 https://vulkan.lunarg.com/sdk/home 安装 1.3 或更高版本，然后重新扫描。</translation>
    </message>
    <message>
        <source>Install ROCm 6.1 or later from https://rocm.docs.amd.com/ and rescan, or choose Vulkan.</source>
        <translation>从 https://rocm.docs.amd.com/ 安装 ROCm 6.1 或更高版本后重新扫描，或改选 Vulkan。</translation>
    </message>
    <message>
        <source>Install a newer ROCm from https://rocm.docs.amd.com/ and rescan, or choose Vulkan.</source>
        <translation>从 https://rocm.docs.amd.com/ 安装更新的 ROCm 并重新扫描，或改用 Vulkan。</translation>
    </message>
    <message>
        <source>If it should use the GPU, look for its switch in the project&apos;s documentation and add that as a CMake variable.</source>
        <translation>如果它应当使用 GPU，请在项目文档中查找相应开关，并添加为 CMake 变量。</translation>
    </message>
    <message>
        <source>To use the GPU, remove that setting.</source>
        <translation>要使用 GPU，请删除该设置。</translation>
    </message>
    <message>
        <source>Look for the option in the project&apos;s documentation, and set it on the page &quot;GPU and options&quot; or with -D.</source>
        <translation>请在项目文档中查找该选项，然后在“GPU 和选项”页面或用 -D 设置。</translation>
    </message>
    <message>
        <source>Look in the project&apos;s CMake files for its own architecture setting, and set that as a CMake variable.</source>
        <translation>请在项目的 CMake 文件中找到其架构设置，并将其设为 CMake 变量。</translation>
    </message>
    <message>
        <source>Check that the source folder is the project&apos;s top folder, and that no option switches its targets off.</source>
        <translation>请确认源码文件夹是项目的顶层文件夹，且没有选项关闭了其构建目标。</translation>
    </message>
    <message>
        <source>If you still need them, copy them from ${path} into the new source folder, and build again.</source>
        <translation>如果还需要它们，请从 ${path} 复制到新的源码文件夹，然后重新构建。</translation>
    </message>
    <message>
        <source>Build again. What is still compiled is not compiled twice.</source>
        <translation>请重新构建。已编译的部分不会重复编译。</translation>
    </message>
    <message>
        <source>Read the last lines of the log, and check with nvidia-smi that the GPU has free memory.</source>
        <translation>查看日志的最后几行，并用 nvidia-smi 确认 GPU 还有空闲显存。</translation>
    </message>
    <message>
        <source>Update the GPU driver, then build again.</source>
        <translation>更新显卡驱动，然后重新构建。</translation>
    </message>
    <message>
        <source>Correct the file at the place that is named, or remove it, and start the wizard again.</source>
        <translation>改正文件中指出的位置，或删除该文件，然后重新启动向导。</translation>
    </message>
    <message>
        <source>On Windows the wizard can do that for you once winget is there, which comes with App Installer: https://aka.ms/getwinget</source>
        <translation>在 Windows 上，只要有 winget，向导就能替你完成。winget 随“应用安装程序”一起提供：https://aka.ms/getwinget</translation>
    </message>
    <message>
        <source>CMake</source>
        <translation>CMake</translation>
    </message>
    <message>
        <source>CMake is too old</source>
        <translation>CMake 版本太旧</translation>
    </message>
    <message>
        <source>CMake 4 no longer accepts this older project</source>
        <translation>CMake 4 不再接受这个较旧的项目</translation>
    </message>
    <message>
        <source>The build folder holds settings from another build</source>
        <translation>构建文件夹中留有另一次构建的设置</translation>
    </message>
    <message>
        <source>The generator does not take these options</source>
        <translation>生成器不接受这些选项</translation>
    </message>
    <message>
        <source>No C++ compiler was found</source>
        <translation>未找到 C++ 编译器</translation>
    </message>
    <message>
        <source>A build tool was not found</source>
        <translation>未找到某个构建工具</translation>
    </message>
    <message>
        <source>The command was written for another shell</source>
        <translation>这条命令是为另一种命令行写的</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s C++ tools were not found</source>
        <translation>未找到 Visual Studio 的 C++ 工具</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>缺少 Windows SDK</translation>
    </message>
    <message>
        <source>That Visual Studio toolset is not installed</source>
        <translation>未安装该 Visual Studio 工具集</translation>
    </message>
    <message>
        <source>A build option has been renamed</source>
        <translation>某个构建选项已改名</translation>
    </message>
    <message>
        <source>A required package was not found</source>
        <translation>未找到所需的软件包</translation>
    </message>
    <message>
        <source>OpenCV&apos;s extra modules are missing</source>
        <translation>缺少 OpenCV 的扩展模块</translation>
    </message>
    <message>
        <source>A path with backslashes reached CMake</source>
        <translation>带反斜杠的路径传给了 CMake</translation>
    </message>
    <message>
        <source>The project, or the Visual Studio version, needs a newer CMake than the one that ran.</source>
        <translation>该项目或此版本的 Visual Studio 需要更新的 CMake。</translation>
    </message>
    <message>
        <source>The project, or one that it bundles, asks for the behaviour of a CMake before 3.5, which CMake 4 removed.</source>
        <translation>该项目或它自带的某个项目要求 CMake 3.5 之前的行为，而 CMake 4 已将其移除。</translation>
    </message>
    <message>
        <source>CMake remembers the generator, the toolset and the folders of its first run, and they have changed since.</source>
        <translation>CMake 会记住首次运行时的生成器、工具集和文件夹，而它们后来变了。</translation>
    </message>
    <message>
        <source>-A and -T are for Visual Studio generators only, and a generator&apos;s name must be spelled as cmake --help lists it.</source>
        <translation>-A 和 -T 只适用于 Visual Studio 生成器，且生成器名称必须与 cmake --help 列出的完全一致。</translation>
    </message>
    <message>
        <source>A C++ compiler is not installed, or this terminal cannot see it.</source>
        <translation>未安装 C++ 编译器，或者当前终端找不到它。</translation>
    </message>
    <message>
        <source>The build runs a helper program, such as CMake, Ninja, Make or Git, that is not installed or not on PATH.</source>
        <translation>构建要运行 CMake、Ninja、Make 或 Git 等辅助程序，但它未安装或不在 PATH 中。</translation>
    </message>
    <message>
        <source>Each shell has its own way to set a variable, and instructions often show only Linux&apos;s.</source>
        <translation>每种命令行设置变量的写法都不同，而说明文档往往只给出 Linux 的写法。</translation>
    </message>
    <message>
        <source>The build needs Visual Studio or its Build Tools with the C++ workload. Visual Studio Code is a different program and does not include them.</source>
        <translation>构建需要装有 C++ 工作负荷的 Visual Studio 或其生成工具（Build Tools）。Visual Studio Code 是另一个软件，不包含这些工具。</translation>
    </message>
    <message>
        <source>The compiler needs the Windows SDK for system headers, libraries and the resource compiler.</source>
        <translation>编译器需要 Windows SDK 提供系统头文件、库和资源编译器。</translation>
    </message>
    <message>
        <source>The build asks for a version of Microsoft&apos;s compiler that this Visual Studio does not have.</source>
        <translation>构建要求某个版本的微软编译器，而此 Visual Studio 中没有。</translation>
    </message>
    <message>
        <source>The option comes from an older guide. This release of the library has another name for it.</source>
        <translation>这个选项出自较旧的教程，在此版本的库中已改用别的名称。</translation>
    </message>
    <message>
        <source>The project depends on another library that is not installed, or is somewhere that CMake does not look.</source>
        <translation>项目依赖另一个库，但它未安装，或位于 CMake 不会查找的位置。</translation>
    </message>
    <message>
        <source>OpenCV keeps its CUDA modules in a second repository, opencv_contrib.</source>
        <translation>OpenCV 的 CUDA 模块放在另一个仓库 opencv_contrib 中。</translation>
    </message>
    <message>
        <source>CMake and CMAKE_ARGS read a backslash as an escape character.</source>
        <translation>CMake 和 CMAKE_ARGS 会把反斜杠当作转义字符。</translation>
    </message>
    <message>
        <source>Install CMake ${needed_cmake} or newer.</source>
        <translation>安装 CMake ${needed_cmake} 或更高版本。</translation>
    </message>
    <message>
        <source>Get it from cmake.org/download or with pip install cmake, then check cmake --version in a new terminal.</source>
        <translation>从 cmake.org/download 下载，或用 pip install cmake 安装，然后在新终端中运行 cmake --version 确认。</translation>
    </message>
    <message>
        <source>Set the environment variable CMAKE_POLICY_VERSION_MINIMUM to 3.5 and configure again. Passing it with -D misses nested CMake runs.</source>
        <translation>把环境变量 CMAKE_POLICY_VERSION_MINIMUM 设为 3.5，再重新配置。用 -D 传入对嵌套运行的 CMake 无效。</translation>
    </message>
    <message>
        <source>If the project sets a policy to OLD, use CMake 3.31.</source>
        <translation>如果项目把某个策略设成了 OLD，请使用 CMake 3.31。</translation>
    </message>
    <message>
        <source>With Ninja or Makefiles, remove -A and -T, and clear the CMAKE_GENERATOR_PLATFORM and CMAKE_GENERATOR_TOOLSET environment variables.</source>
        <translation>使用 Ninja 或 Makefile 时，去掉 -A 和 -T，并清除环境变量 CMAKE_GENERATOR_PLATFORM 和 CMAKE_GENERATOR_TOOLSET。</translation>
    </message>
    <message>
        <source>Or name a Visual Studio generator, for example -G &quot;Visual Studio 17 2022&quot; -A x64.</source>
        <translation>或者指定 Visual Studio 生成器，例如 -G &quot;Visual Studio 17 2022&quot; -A x64。</translation>
    </message>
    <message>
        <source>On Windows, install Visual Studio Build Tools with &quot;Desktop development with C++&quot;.</source>
        <translation>在 Windows 上，安装 Visual Studio 生成工具，并勾选“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, install build-essential.</source>
        <translation>在 Debian 或 Ubuntu 上，安装 build-essential。</translation>
    </message>
    <message>
        <source>Check that the CC and CXX environment variables, if set, name compilers that exist.</source>
        <translation>如果设置了环境变量 CC 和 CXX，请确认它们指向的编译器存在。</translation>
    </message>
    <message>
        <source>Install ${program}.</source>
        <translation>安装 ${program}。</translation>
    </message>
    <message>
        <source>In the Command Prompt, set each variable on a line of its own: set &quot;NAME=value&quot;</source>
        <translation>在命令提示符中，每个变量单独用一行设置：set &quot;NAME=value&quot;</translation>
    </message>
    <message>
        <source>In PowerShell: $env:NAME = &quot;value&quot;</source>
        <translation>在 PowerShell 中：$env:NAME = &quot;value&quot;</translation>
    </message>
    <message>
        <source>In Bash: export NAME=&quot;value&quot;</source>
        <translation>在 Bash 中：export NAME=&quot;value&quot;</translation>
    </message>
    <message>
        <source>Then run the rest of the command in the same window. Run a .bat or .cmd file from the Command Prompt.</source>
        <translation>然后在同一个窗口中运行命令的其余部分。.bat 或 .cmd 文件请在命令提示符中运行。</translation>
    </message>
    <message>
        <source>The build asks for version ${sdk}.</source>
        <translation>构建要求的版本是 ${sdk}。</translation>
    </message>
    <message>
        <source>In the Visual Studio Installer, choose Modify, then Individual components, and tick a Windows SDK.</source>
        <translation>在 Visual Studio Installer 中依次选择“修改”、“单个组件”，然后勾选一个 Windows SDK。</translation>
    </message>
    <message>
        <source>To use one that is installed, configure with -DCMAKE_SYSTEM_VERSION=&lt;its version&gt;.</source>
        <translation>要使用已安装的版本，请在配置时加上 -DCMAKE_SYSTEM_VERSION=&lt;版本号&gt;。</translation>
    </message>
    <message>
        <source>The build asks for ${toolset}.</source>
        <translation>构建要求使用 ${toolset}。</translation>
    </message>
    <message>
        <source>Add the toolset in the Visual Studio Installer, under Individual components.</source>
        <translation>在 Visual Studio Installer 的“单个组件”中添加该工具集。</translation>
    </message>
    <message>
        <source>Or remove -T and use the generator of the Visual Studio that is installed.</source>
        <translation>或者去掉 -T，并使用与已安装的 Visual Studio 对应的生成器。</translation>
    </message>
    <message>
        <source>Use ${new_option} in place of ${option}.</source>
        <translation>用 ${new_option} 代替 ${option}。</translation>
    </message>
    <message>
        <source>Remove the old option from the command and from CMAKE_ARGS.</source>
        <translation>从命令和 CMAKE_ARGS 中去掉旧选项。</translation>
    </message>
    <message>
        <source>Install ${package} with its development files.</source>
        <translation>安装 ${package} 及其开发文件。</translation>
    </message>
    <message>
        <source>If it is installed, name its folder with -DCMAKE_PREFIX_PATH.</source>
        <translation>如果已安装，请用 -DCMAKE_PREFIX_PATH 指定它的文件夹。</translation>
    </message>
    <message>
        <source>Or switch off the option that needs it.</source>
        <translation>或者关闭需要它的那个选项。</translation>
    </message>
    <message>
        <source>Get opencv_contrib at exactly the same version as OpenCV.</source>
        <translation>获取与 OpenCV 版本完全相同的 opencv_contrib。</translation>
    </message>
    <message>
        <source>Configure with -DOPENCV_EXTRA_MODULES_PATH=&lt;opencv_contrib&gt;/modules.</source>
        <translation>配置时加上 -DOPENCV_EXTRA_MODULES_PATH=&lt;opencv_contrib&gt;/modules。</translation>
    </message>
    <message>
        <source>Write the path with forward slashes, such as C:/Program Files/, in the option or the environment variable that has it.</source>
        <translation>在含有该路径的选项或环境变量中改用正斜杠，例如 C:/Program Files/。</translation>
    </message>
    <message>
        <source>Delete CMakeCache.txt and the CMakeFiles folder in the build folder, then configure again.</source>
        <translation>删除构建文件夹中的 CMakeCache.txt 和 CMakeFiles 文件夹，然后重新配置。</translation>
    </message>
    <message>
        <source>Delete the project&apos;s build or _skbuild folder, and run pip again.</source>
        <translation>删除项目的 build 或 _skbuild 文件夹，然后重新运行 pip。</translation>
    </message>
    <message>
        <source>Or use a new build folder.</source>
        <translation>或者换一个新的构建文件夹。</translation>
    </message>
    <message>
        <source>On Windows, open &quot;x64 Native Tools Command Prompt&quot; from the Start menu and build from there.</source>
        <translation>在 Windows 上，从“开始”菜单打开“x64 Native Tools Command Prompt”，在其中构建。</translation>
    </message>
    <message>
        <source>The build folder remembers a tool that is no longer there. Delete that folder, and build again.</source>
        <translation>构建文件夹记着一个已不存在的工具。请删除该文件夹，然后重新构建。</translation>
    </message>
    <message>
        <source>Open a new terminal after installing, so that PATH is up to date.</source>
        <translation>安装后打开新终端，使 PATH 生效。</translation>
    </message>
    <message>
        <source>Install the program that the log could not start, usually CMake or Ninja.</source>
        <translation>安装日志中无法启动的程序，通常是 CMake 或 Ninja。</translation>
    </message>
    <message>
        <source>Install Visual Studio Build Tools with &quot;Desktop development with C++&quot;, then restart.</source>
        <translation>安装 Visual Studio 生成工具并勾选“使用 C++ 的桌面开发”，然后重启电脑。</translation>
    </message>
    <message>
        <source>If another version of Visual Studio is installed, name that one with -G.</source>
        <translation>如果装的是其他版本的 Visual Studio，请用 -G 指定该版本。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>A standard header is not included</source>
        <translation>未包含某个标准头文件</translation>
    </message>
    <message>
        <source>The source needs a newer C++ standard</source>
        <translation>源码需要更新的 C++ 标准</translation>
    </message>
    <message>
        <source>The compiler misreads the source&apos;s text encoding</source>
        <translation>编译器认错了源码的文本编码</translation>
    </message>
    <message>
        <source>An object file is too big for its format</source>
        <translation>目标文件超出了格式的大小上限</translation>
    </message>
    <message>
        <source>The compiler ran out of memory</source>
        <translation>编译器内存不足</translation>
    </message>
    <message>
        <source>A warning is treated as an error</source>
        <translation>警告被视为错误</translation>
    </message>
    <message>
        <source>A header file was not found</source>
        <translation>未找到某个头文件</translation>
    </message>
    <message>
        <source>Compilers collided on a debug information file</source>
        <translation>多个编译器争用同一个调试信息文件</translation>
    </message>
    <message>
        <source>The shader compiler&apos;s optimiser rejects a shader</source>
        <translation>着色器编译器的优化器拒绝了某个着色器</translation>
    </message>
    <message>
        <source>nvcc rejects a constant in Protobuf&apos;s generated code</source>
        <translation>nvcc 不接受 Protobuf 生成代码中的某个常量</translation>
    </message>
    <message>
        <source>The compiler crashed</source>
        <translation>编译器崩溃了</translation>
    </message>
    <message>
        <source>M_PI and its kin are not defined</source>
        <translation>M_PI 等常量未定义</translation>
    </message>
    <message>
        <source>The Vulkan shaders were not generated</source>
        <translation>未能生成 Vulkan 着色器</translation>
    </message>
    <message>
        <source>The source uses a name from the C++ standard library without including its header. Other compilers happened to include it on the side, and this one does not.</source>
        <translation>源码用到了 C++ 标准库中的名称，却没有包含对应的头文件。其他编译器恰好间接包含了它，而这个编译器没有。</translation>
    </message>
    <message>
        <source>The compiler is set to an older version of C++ than the source uses, or is too old to have the newer one.</source>
        <translation>编译器设定的 C++ 标准低于源码所用的标准，或者编译器太旧，不支持新标准。</translation>
    </message>
    <message>
        <source>The files are UTF-8, but Microsoft&apos;s compiler reads them in the system&apos;s code page. On Chinese, Japanese and Korean Windows that breaks strings and comments.</source>
        <translation>文件是 UTF-8 编码，微软编译器却按系统代码页读取。在中文、日文和韩文 Windows 上，这会破坏字符串和注释。</translation>
    </message>
    <message>
        <source>One source file makes more pieces of code than a Windows object file holds by default. Debug builds reach the limit first.</source>
        <translation>单个源文件生成的代码段数量超过了 Windows 目标文件的默认上限。Debug 构建最容易触及此上限。</translation>
    </message>
    <message>
        <source>Several compilers running at once used all the memory, or a 32-bit compiler reached its own limit. One CUDA file can take several gigabytes.</source>
        <translation>多个编译器同时运行耗尽了内存，或者 32 位编译器达到了自身的上限。一个 CUDA 文件就可能占用数 GB 内存。</translation>
    </message>
    <message>
        <source>The project stops at any warning, and this compiler warns about something that its authors&apos; compiler did not.</source>
        <translation>该项目遇到任何警告都会停止，而这个编译器发出了作者所用编译器没有的警告。</translation>
    </message>
    <message>
        <source>The source includes a file that is not installed, or is in a folder that the compiler was not told about.</source>
        <translation>源码包含的某个文件未安装，或位于编译器不知道的文件夹中。</translation>
    </message>
    <message>
        <source>Several copies of Microsoft&apos;s compiler wrote to one .pdb file at once, or another program had it open.</source>
        <translation>多个微软编译器进程同时写入同一个 .pdb 文件，或者其他程序正打开着它。</translation>
    </message>
    <message>
        <source>This glslc compiles newer Vulkan features than the SPIRV-Tools that it was packaged with can optimise.</source>
        <translation>这个 glslc 能编译较新的 Vulkan 特性，但与它一起打包的 SPIRV-Tools 无法优化这些特性。</translation>
    </message>
    <message>
        <source>On Windows, nvcc does not accept static constexpr members in classes that a DLL exports. A newer Protobuf does not help.</source>
        <translation>在 Windows 上，nvcc 不接受 DLL 导出类中的 static constexpr 成员。升级 Protobuf 也无济于事。</translation>
    </message>
    <message>
        <source>This is a fault in the compiler or the linker, or a sign that memory ran short.</source>
        <translation>这是编译器或链接器自身的缺陷，也可能是内存不足。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s headers define them only when asked.</source>
        <translation>微软的头文件只在明确要求时才定义它们。</translation>
    </message>
    <message>
        <source>The build compiles them with glslc, through a small program of its own. One of the two failed.</source>
        <translation>构建通过自带的小程序调用 glslc 编译着色器，两者之一失败了。</translation>
    </message>
    <message>
        <source>Add #include &lt;${header}&gt; near the top of each file that the log names, outside any #if block.</source>
        <translation>在日志指出的每个文件开头附近添加 #include &lt;${header}&gt;，不要放在 #if 块内。</translation>
    </message>
    <message>
        <source>Configure with -DCMAKE_CXX_STANDARD=${standard}, and with -DCMAKE_CUDA_STANDARD=${standard} for GPU code.</source>
        <translation>配置时加上 -DCMAKE_CXX_STANDARD=${standard}，GPU 代码还要加 -DCMAKE_CUDA_STANDARD=${standard}。</translation>
    </message>
    <message>
        <source>Remove any older -std= option. With MSVC, also add /Zc:__cplusplus.</source>
        <translation>去掉较旧的 -std= 选项。使用 MSVC 时，还要添加 /Zc:__cplusplus。</translation>
    </message>
    <message>
        <source>If the compiler rejects the standard, install a newer compiler.</source>
        <translation>如果编译器不接受该标准，请安装更新的编译器。</translation>
    </message>
    <message>
        <source>Or build Release.</source>
        <translation>或者改用 Release 构建。</translation>
    </message>
    <message>
        <source>On Windows, use the 64-bit tools: -T host=x64.</source>
        <translation>在 Windows 上，使用 64 位工具：-T host=x64。</translation>
    </message>
    <message>
        <source>Close other programs, add swap space, or give WSL or Docker more memory.</source>
        <translation>关闭其他程序、增加交换空间，或给 WSL、Docker 分配更多内存。</translation>
    </message>
    <message>
        <source>Switch off the project&apos;s option for this, often named WERROR or FATAL_WARNINGS, or configure with --compile-no-warning-as-error.</source>
        <translation>关闭项目中的相应选项（名称常含 WERROR 或 FATAL_WARNINGS），或在配置时加上 --compile-no-warning-as-error。</translation>
    </message>
    <message>
        <source>Or add -Wno-error for GCC and Clang. For MSVC, set the environment variable _CL_ to /WX-.</source>
        <translation>或者为 GCC 和 Clang 添加 -Wno-error。使用 MSVC 时，把环境变量 _CL_ 设为 /WX-。</translation>
    </message>
    <message>
        <source>Add /FS to the compiler options. With ccache or sccache, use /Z7 in place of /Zi.</source>
        <translation>在编译器选项中添加 /FS。使用 ccache 或 sccache 时，用 /Z7 代替 /Zi。</translation>
    </message>
    <message>
        <source>Keep the build folder out of synchronised folders such as OneDrive.</source>
        <translation>不要把构建文件夹放在 OneDrive 等同步文件夹中。</translation>
    </message>
    <message>
        <source>Delete the .pdb file and build again.</source>
        <translation>删除该 .pdb 文件，然后重新构建。</translation>
    </message>
    <message>
        <source>Use the glslc of the Vulkan SDK from https://vulkan.lunarg.com/sdk/home, whose parts match.</source>
        <translation>请改用 https://vulkan.lunarg.com/sdk/home 的 Vulkan SDK 中的 glslc，其各组件是配套的。</translation>
    </message>
    <message>
        <source>Build static libraries, with -DBUILD_SHARED_LIBS=OFF.</source>
        <translation>用 -DBUILD_SHARED_LIBS=OFF 构建静态库。</translation>
    </message>
    <message>
        <source>Or, in each .pb.h file that the log names, change that member from static constexpr to static const.</source>
        <translation>或者在日志指出的每个 .pb.h 文件中，把该成员的 static constexpr 改为 static const。</translation>
    </message>
    <message>
        <source>Build again with one job. If it stops at the same file, the fault is the compiler&apos;s.</source>
        <translation>用一个任务重新构建。如果仍停在同一个文件，就是编译器的问题。</translation>
    </message>
    <message>
        <source>Update the compiler, or use another version of it or of the CUDA toolkit.</source>
        <translation>更新编译器，或换用其他版本的编译器或 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Or compile that file with less optimisation.</source>
        <translation>或者降低该文件的优化级别。</translation>
    </message>
    <message>
        <source>Set the environment variable CL to /D_USE_MATH_DEFINES and build again.</source>
        <translation>把环境变量 CL 设为 /D_USE_MATH_DEFINES，然后重新构建。</translation>
    </message>
    <message>
        <source>Or put #define _USE_MATH_DEFINES above the first #include of the file.</source>
        <translation>或者在该文件第一个 #include 之前加上 #define _USE_MATH_DEFINES。</translation>
    </message>
    <message>
        <source>Install the newest Vulkan SDK from https://vulkan.lunarg.com/sdk/home, and put its glslc first on PATH.</source>
        <translation>从 https://vulkan.lunarg.com/sdk/home 安装最新的 Vulkan SDK，并把它的 glslc 放在 PATH 最前面。</translation>
    </message>
    <message>
        <source>Build in a new folder with fewer jobs, so that no half-written shader is used.</source>
        <translation>在新文件夹中用较少的任务构建，以免用到只写了一半的着色器。</translation>
    </message>
    <message>
        <source>Build again; files that have compiled are kept.</source>
        <translation>重新构建；已编译的文件会保留。</translation>
    </message>
    <message>
        <source>Set the environment variable CL to /utf-8 and build again. Replacing CMAKE_CXX_FLAGS would drop /EHsc.</source>
        <translation>把环境变量 CL 设为 /utf-8，再重新构建。直接替换 CMAKE_CXX_FLAGS 会丢掉 /EHsc。</translation>
    </message>
    <message>
        <source>For CUDA files, add -Xcompiler=/utf-8 to nvcc&apos;s flags.</source>
        <translation>对于 CUDA 文件，在 nvcc 的参数中添加 -Xcompiler=/utf-8。</translation>
    </message>
    <message>
        <source>With another compiler, save the file as UTF-8 and remove stray characters from the line.</source>
        <translation>使用其他编译器时，请把文件保存为 UTF-8，并删除该行中多余的字符。</translation>
    </message>
    <message>
        <source>With MSVC, set the environment variable CL to /bigobj. For CUDA files add -Xcompiler=/bigobj.</source>
        <translation>使用 MSVC 时，把环境变量 CL 设为 /bigobj。CUDA 文件则添加 -Xcompiler=/bigobj。</translation>
    </message>
    <message>
        <source>With MinGW, add -Wa,-mbig-obj.</source>
        <translation>使用 MinGW 时，添加 -Wa,-mbig-obj。</translation>
    </message>
    <message>
        <source>Build again with fewer jobs, for example cmake --build . -j 2, or MAX_JOBS=2 with pip. Finished files are kept.</source>
        <translation>减少并行任务数后重新构建，例如 cmake --build . -j 2，用 pip 时设置 MAX_JOBS=2。已完成的文件会保留。</translation>
    </message>
    <message>
        <source>The C++ standard library&apos;s own headers are missing. Install g++, or for Clang the libstdc++ -dev package of the newest GCC that is installed.</source>
        <translation>缺少 C++ 标准库自身的头文件。请安装 g++；使用 Clang 时，请安装已装的最新 GCC 对应的 libstdc++ -dev 软件包。</translation>
    </message>
    <message>
        <source>Find the package that provides ${header}.</source>
        <translation>查找提供 ${header} 的软件包。</translation>
    </message>
    <message>
        <source>Install the development package, whose name on Linux usually ends in -dev, or name its folder with -DCMAKE_PREFIX_PATH.</source>
        <translation>安装它的开发包（在 Linux 上名称通常以 -dev 结尾），或用 -DCMAKE_PREFIX_PATH 指定它的文件夹。</translation>
    </message>
    <message>
        <source>If the header belongs to the project, run git submodule update --init --recursive.</source>
        <translation>如果该头文件属于项目本身，请运行 git submodule update --init --recursive。</translation>
    </message>
    <message>
        <source>CUDA set-up</source>
        <translation>CUDA 环境</translation>
    </message>
    <message>
        <source>Visual Studio has no CUDA integration</source>
        <translation>Visual Studio 未集成 CUDA</translation>
    </message>
    <message>
        <source>MSBuild cannot find the CUDA folder</source>
        <translation>MSBuild 找不到 CUDA 文件夹</translation>
    </message>
    <message>
        <source>The CUDA toolkit was not found</source>
        <translation>未找到 CUDA 工具包</translation>
    </message>
    <message>
        <source>Two CUDA versions are mixed</source>
        <translation>混用了两个 CUDA 版本</translation>
    </message>
    <message>
        <source>The CUDA toolkit is too old</source>
        <translation>CUDA 工具包太旧</translation>
    </message>
    <message>
        <source>The CUDA toolkit is too new for this source</source>
        <translation>对这份源码而言，CUDA 工具包太新</translation>
    </message>
    <message>
        <source>This library cannot use this GPU</source>
        <translation>这个库无法使用这块 GPU</translation>
    </message>
    <message>
        <source>The CUDA compiler does not support this C++ standard</source>
        <translation>CUDA 编译器不支持此 C++ 标准</translation>
    </message>
    <message>
        <source>This CUDA toolkit cannot build for that GPU architecture</source>
        <translation>此 CUDA 工具包不支持该 GPU 架构</translation>
    </message>
    <message>
        <source>No GPU architecture was chosen</source>
        <translation>未选择 GPU 架构</translation>
    </message>
    <message>
        <source>The CUDA compiler cannot compile a test program</source>
        <translation>CUDA 编译器无法编译测试程序</translation>
    </message>
    <message>
        <source>nvcc was given an argument that it does not take</source>
        <translation>nvcc 收到了它不接受的参数</translation>
    </message>
    <message>
        <source>Visual Studio needs four small files from the CUDA toolkit before it can compile GPU code. They are missing when CUDA was installed before Visual Studio, or when only the Build Tools are installed.</source>
        <translation>Visual Studio 需要 CUDA 工具包中的四个小文件才能编译 GPU 代码。如果先装 CUDA 后装 Visual Studio，或者只装了生成工具，就会缺少它们。</translation>
    </message>
    <message>
        <source>Visual Studio knows about CUDA but not where it is. The installer records that in an environment variable, which programs that were already open do not see.</source>
        <translation>Visual Studio 知道有 CUDA，却不知道它在哪里。安装程序把位置记在环境变量中，而安装前已打开的程序看不到它。</translation>
    </message>
    <message>
        <source>GPU code is compiled by nvcc, which comes with the CUDA toolkit. The graphics driver alone does not include it, even though nvidia-smi shows a CUDA version.</source>
        <translation>GPU 代码由 CUDA 工具包中的 nvcc 编译。显卡驱动本身不含 nvcc，即使 nvidia-smi 显示了 CUDA 版本也是如此。</translation>
    </message>
    <message>
        <source>The compiler, the headers and the libraries must all come from one CUDA toolkit. This build took parts from two, or uses a package that was built with another version.</source>
        <translation>编译器、头文件和库必须来自同一个 CUDA 工具包。此构建混用了两个，或者用到了以其他版本构建的软件包。</translation>
    </message>
    <message>
        <source>This source uses features that came with a later CUDA toolkit.</source>
        <translation>这份源码用到了更高版本 CUDA 工具包才有的功能。</translation>
    </message>
    <message>
        <source>The source uses a part of CUDA that this toolkit has removed.</source>
        <translation>源码用到的某项 CUDA 功能已从此工具包中移除。</translation>
    </message>
    <message>
        <source>Every CUDA that the library builds with is older than the GPU, so nothing that can be installed helps.</source>
        <translation>这个库能用的所有 CUDA 版本都比这块 GPU 旧，因此安装任何东西都无济于事。</translation>
    </message>
    <message>
        <source>The GPU code needs a newer C++ standard than this nvcc, or this CMake, can provide. C++17 needs CUDA 11.0 and CMake 3.18; C++20 needs CUDA 12.0 and CMake 3.25.2.</source>
        <translation>GPU 代码所需的 C++ 标准超出了此 nvcc 或此 CMake 的支持范围。C++17 需要 CUDA 11.0 和 CMake 3.18；C++20 需要 CUDA 12.0 和 CMake 3.25.2。</translation>
    </message>
    <message>
        <source>Each toolkit supports a range of GPU generations. The build asks for one outside that range, often from a list written into the library.</source>
        <translation>每个工具包只支持某几代 GPU。构建所要求的架构不在其中，它往往来自库里写死的列表。</translation>
    </message>
    <message>
        <source>The build must be told which GPU generation to compile for, and could not find that out by itself. This is usual in a container or on a machine with no GPU.</source>
        <translation>构建需要知道为哪一代 GPU 编译，但未能自行检测出来。这在容器中或没有 GPU 的电脑上很常见。</translation>
    </message>
    <message>
        <source>nvcc was found but failed on a tiny test. Most often the C++ compiler is one that this CUDA version does not work with.</source>
        <translation>已找到 nvcc，但它连一个很小的测试都没通过。最常见的原因是 C++ 编译器与此 CUDA 版本不兼容。</translation>
    </message>
    <message>
        <source>An option meant for the C++ compiler, a stray word or a repeated option has reached nvcc.</source>
        <translation>本该给 C++ 编译器的选项、多余的单词或重复的选项传给了 nvcc。</translation>
    </message>
    <message>
        <source>As an administrator, copy the files in the toolkit&apos;s MSBuildExtensions folder (under extras\visual_studio_integration) to Visual Studio&apos;s BuildCustomizations folder (under MSBuild\Microsoft\VC).</source>
        <translation>以管理员身份，把工具包的 MSBuildExtensions 文件夹（位于 extras\visual_studio_integration 下）中的文件复制到 Visual Studio 的 BuildCustomizations 文件夹（位于 MSBuild\Microsoft\VC 下）。</translation>
    </message>
    <message>
        <source>If that does not help, set the environment variable CudaToolkitDir to the toolkit&apos;s folder, ending in a backslash, and build again.</source>
        <translation>如果仍不行，请把环境变量 CudaToolkitDir 设为工具包文件夹（以反斜杠结尾），再重新构建。</translation>
    </message>
    <message>
        <source>Run nvcc --version. If there is no such command and no toolkit on the disk, install one from developer.nvidia.com/cuda-toolkit-archive.</source>
        <translation>运行 nvcc --version。如果没有此命令，磁盘上也没有工具包，请从 developer.nvidia.com/cuda-toolkit-archive 安装。</translation>
    </message>
    <message>
        <source>On Linux, add the toolkit&apos;s bin folder, usually /usr/local/cuda/bin, to PATH.</source>
        <translation>在 Linux 上，把工具包的 bin 文件夹（通常是 /usr/local/cuda/bin）加入 PATH。</translation>
    </message>
    <message>
        <source>On Windows, open a new terminal after installing, and check that CUDA_PATH names the toolkit.</source>
        <translation>在 Windows 上，安装后打开新终端，并确认 CUDA_PATH 指向该工具包。</translation>
    </message>
    <message>
        <source>Install CUDA ${needed_cuda} beside the present one, from developer.nvidia.com/cuda-toolkit-archive.</source>
        <translation>从 developer.nvidia.com/cuda-toolkit-archive 安装 CUDA ${needed_cuda}，可与现有版本并存。</translation>
    </message>
    <message>
        <source>Install CUDA ${needed_cuda} or newer.</source>
        <translation>安装 CUDA ${needed_cuda} 或更高版本。</translation>
    </message>
    <message>
        <source>Choose a newer toolkit that still supports your GPU; toolkits can be installed side by side. Or use an older release of the library.</source>
        <translation>选择一个更新且仍支持你的 GPU 的工具包；多个工具包可以并存。也可以改用较旧版本的库。</translation>
    </message>
    <message>
        <source>Use a newer release of the library.</source>
        <translation>改用更新版本的库。</translation>
    </message>
    <message>
        <source>Or install the previous major version of CUDA beside this one, and build with that.</source>
        <translation>或者另外安装上一个主版本的 CUDA，用它来构建。</translation>
    </message>
    <message>
        <source>Choose a newer version of the library, or another library.</source>
        <translation>请选择这个库的更新版本，或换一个库。</translation>
    </message>
    <message>
        <source>Or build it for an older GPU.</source>
        <translation>或者为较旧的 GPU 构建。</translation>
    </message>
    <message>
        <source>Run nvcc --version and cmake --version, and upgrade the one that is too old.</source>
        <translation>运行 nvcc --version 和 cmake --version，升级其中太旧的那个。</translation>
    </message>
    <message>
        <source>Run nvcc --list-gpu-code to see what this toolkit supports, and nvidia-smi --query-gpu=compute_cap --format=csv to see what your GPU needs.</source>
        <translation>运行 nvcc --list-gpu-code 查看此工具包支持的架构，再运行 nvidia-smi --query-gpu=compute_cap --format=csv 查看你的 GPU 所需的架构。</translation>
    </message>
    <message>
        <source>If it is not, change the toolkit: GeForce 900 and 10 series cards need 12.9 or older, and the 50 series needs 12.8 or newer.</source>
        <translation>如果不在，请更换工具包：GeForce 900 和 10 系列显卡需要 12.9 或更低版本，50 系列需要 12.8 或更高版本。</translation>
    </message>
    <message>
        <source>On the machine that has the GPU, run nvidia-smi --query-gpu=compute_cap --format=csv.</source>
        <translation>在装有该 GPU 的电脑上运行 nvidia-smi --query-gpu=compute_cap --format=csv。</translation>
    </message>
    <message>
        <source>Check that the toolkit&apos;s installation guide lists your C++ compiler, and change one of the two if it does not.</source>
        <translation>确认工具包的安装指南中列有你的 C++ 编译器；如果没有，请更换二者之一。</translation>
    </message>
    <message>
        <source>The option ${repeated} reaches nvcc twice. Remove it from the flags for CUDA files, since CMake adds it too.</source>
        <translation>选项 ${repeated} 两次传给了 nvcc。请从 CUDA 文件的编译选项中去掉它，因为 CMake 也会添加。</translation>
    </message>
    <message>
        <source>Remove ${flag} from the flags for CUDA files, or pass it on as -Xcompiler=${flag}.</source>
        <translation>从 CUDA 文件的编译选项中去掉 ${flag}，或写成 -Xcompiler=${flag}。</translation>
    </message>
    <message>
        <source>Look in the failing command for an option of the C++ compiler, such as /utf-8 or /EHsc, and pass it as -Xcompiler=&lt;option&gt;.</source>
        <translation>在失败的命令中查找 C++ 编译器的选项（如 /utf-8 或 /EHsc），并改写成 -Xcompiler=&lt;选项&gt;。</translation>
    </message>
    <message>
        <source>Clear the CUDAFLAGS, NVCC_APPEND_FLAGS and NVCC_PREPEND_FLAGS environment variables, and put quotation marks around paths with spaces.</source>
        <translation>清除环境变量 CUDAFLAGS、NVCC_APPEND_FLAGS 和 NVCC_PREPEND_FLAGS，并给带空格的路径加上引号。</translation>
    </message>
    <message>
        <source>Add -T cuda=&quot;&lt;the toolkit&apos;s folder&gt;&quot; to the CMake command. This needs no administrator. Setting CMAKE_CUDA_COMPILER has no effect with a Visual Studio generator.</source>
        <translation>在 CMake 命令中添加 -T cuda=&quot;&lt;工具包文件夹&gt;&quot;，无需管理员权限。使用 Visual Studio 生成器时，设置 CMAKE_CUDA_COMPILER 不起作用。</translation>
    </message>
    <message>
        <source>Or configure with -G Ninja from the &quot;x64 Native Tools Command Prompt&quot;.</source>
        <translation>或者在“x64 Native Tools Command Prompt”中用 -G Ninja 配置。</translation>
    </message>
    <message>
        <source>Close the terminal or Visual Studio and open it again.</source>
        <translation>关闭终端或 Visual Studio，再重新打开。</translation>
    </message>
    <message>
        <source>Or name it to CMake with -DCUDAToolkit_ROOT=&lt;folder&gt; and -DCUDA_TOOLKIT_ROOT_DIR=&lt;folder&gt;.</source>
        <translation>或者用 -DCUDAToolkit_ROOT=&lt;文件夹&gt; 和 -DCUDA_TOOLKIT_ROOT_DIR=&lt;文件夹&gt; 告知 CMake。</translation>
    </message>
    <message>
        <source>Choose one toolkit, and put its bin folder first on PATH.</source>
        <translation>选定一个工具包，把它的 bin 文件夹放到 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Choose another toolkit under Toolchain, and look in the project&apos;s own files for a second one.</source>
        <translation>在“工具链”中选择另一个工具包，并检查项目自己的文件是否指定了别的工具包。</translation>
    </message>
    <message>
        <source>Point CUDA_PATH, CUDA_HOME and CUDAToolkit_ROOT at that same folder, spelled the same way.</source>
        <translation>让 CUDA_PATH、CUDA_HOME 和 CUDAToolkit_ROOT 都指向同一个文件夹，且写法一致。</translation>
    </message>
    <message>
        <source>If a newer toolkit is already installed, put its bin folder first on PATH. An old /usr/bin/nvcc often hides it.</source>
        <translation>如果已装有更新的工具包，请把它的 bin 文件夹放到 PATH 的最前面。旧的 /usr/bin/nvcc 常会抢在它前面。</translation>
    </message>
    <message>
        <source>If ${arch} is your GPU&apos;s architecture, build with CUDA 11.8 or older.</source>
        <translation>如果 ${arch} 就是你的 GPU 的架构，请用 CUDA 11.8 或更早的版本构建。</translation>
    </message>
    <message>
        <source>If ${arch} is your GPU&apos;s architecture, build with CUDA 12.9 or older.</source>
        <translation>如果 ${arch} 就是你的 GPU 的架构，请用 CUDA 12.9 或更早的版本构建。</translation>
    </message>
    <message>
        <source>If ${arch} is your GPU&apos;s architecture, build with a newer CUDA.</source>
        <translation>如果 ${arch} 就是你的 GPU 的架构，请用更新的 CUDA 构建。</translation>
    </message>
    <message>
        <source>If your GPU is in the list, build for it alone, for example with -DCMAKE_CUDA_ARCHITECTURES=86. OpenCV calls this CUDA_ARCH_BIN, and PyTorch TORCH_CUDA_ARCH_LIST.</source>
        <translation>如果你的 GPU 在列表中，就只为它构建，例如使用 -DCMAKE_CUDA_ARCHITECTURES=86。此设置在 OpenCV 中叫 CUDA_ARCH_BIN，在 PyTorch 中叫 TORCH_CUDA_ARCH_LIST。</translation>
    </message>
    <message>
        <source>Pass that number without its dot, for example -DCMAKE_CUDA_ARCHITECTURES=86 for 8.6.</source>
        <translation>把得到的数字去掉小数点后传入，例如 8.6 写作 -DCMAKE_CUDA_ARCHITECTURES=86。</translation>
    </message>
    <message>
        <source>Read the compiler&apos;s own message in the log, or in CMakeFiles/CMakeConfigureLog.yaml in the build folder.</source>
        <translation>在日志或构建文件夹的 CMakeFiles/CMakeConfigureLog.yaml 中查看编译器自己给出的消息。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A path is too long</source>
        <translation>路径太长</translation>
    </message>
    <message>
        <source>A path with spaces was split in two</source>
        <translation>含空格的路径被拆成了两段</translation>
    </message>
    <message>
        <source>A path has characters that a tool cannot handle</source>
        <translation>路径中有工具无法处理的字符</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>The compiler cache failed</source>
        <translation>编译缓存出错</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>A file is in use by another program</source>
        <translation>文件正被其他程序占用</translation>
    </message>
    <message>
        <source>Many Windows build tools fail on paths over 260 characters, even when long paths are switched on in Windows.</source>
        <translation>许多 Windows 构建工具无法处理超过 260 个字符的路径，即使 Windows 已启用长路径。</translation>
    </message>
    <message>
        <source>A script did not put quotation marks around a path, so a tool read it as two arguments. An option that the tool takes for a file name has the same effect.</source>
        <translation>某个脚本没有给路径加引号，工具把它当成了两个参数。选项被工具误当作文件名时也会如此。</translation>
    </message>
    <message>
        <source>Some build tools, nvcc among them, fail on folder names with Chinese or accented characters. Your user name is part of the temporary folder&apos;s path.</source>
        <translation>包括 nvcc 在内的一些构建工具，无法处理含中文或重音字符的文件夹名。临时文件夹的路径中含有你的用户名。</translation>
    </message>
    <message>
        <source>There was no room to write a file. The full disk may be the one with the temporary folder, where nvcc writes large files, and not the one with the build.</source>
        <translation>没有空间写入文件。写满的未必是构建所在的磁盘，也可能是临时文件夹所在的磁盘，nvcc 会在那里写入大文件。</translation>
    </message>
    <message>
        <source>ccache or sccache stopped before the compiler ran. The sources are not at fault.</source>
        <translation>ccache 或 sccache 在编译器运行之前就中止了，问题不在源代码。</translation>
    </message>
    <message>
        <source>The build tried to write, read or run a file that your account may not.</source>
        <translation>构建试图写入、读取或运行你的账户无权访问的文件。</translation>
    </message>
    <message>
        <source>Windows cannot replace a file while it is open. Often the program from the last build is still running.</source>
        <translation>Windows 无法替换已打开的文件。常见原因是上次构建的程序仍在运行。</translation>
    </message>
    <message>
        <source>Move the source and the build to short folders, such as C:\src and C:\b.</source>
        <translation>把源码和构建移到路径较短的文件夹，例如 C:\src 和 C:\b。</translation>
    </message>
    <message>
        <source>For Git, run git config --global core.longpaths true.</source>
        <translation>对于 Git，运行 git config --global core.longpaths true。</translation>
    </message>
    <message>
        <source>Move the source and the build to folders with no spaces in their paths.</source>
        <translation>把源码和构建移到路径中不含空格的文件夹。</translation>
    </message>
    <message>
        <source>Put quotation marks around paths in your own options, and use the library&apos;s CMake files in place of its Makefile.</source>
        <translation>给你自己选项中的路径加上英文引号，并用库的 CMake 文件代替它的 Makefile。</translation>
    </message>
    <message>
        <source>Move the source and the build to folders named with English letters and digits only.</source>
        <translation>把源码和构建移到路径中只有英文字母和数字的文件夹。</translation>
    </message>
    <message>
        <source>Free some space on the disk that the message names.</source>
        <translation>在消息指出的磁盘上腾出一些空间。</translation>
    </message>
    <message>
        <source>Or move the temporary folder: set TMPDIR on Linux, or TMP and TEMP on Windows.</source>
        <translation>或者更换临时文件夹：Linux 上设置 TMPDIR，Windows 上设置 TMP 和 TEMP。</translation>
    </message>
    <message>
        <source>Check that the cache&apos;s folder exists and is yours, or build without the cache.</source>
        <translation>请确认缓存文件夹存在且属于你，或者不使用缓存进行构建。</translation>
    </message>
    <message>
        <source>If an earlier build ran as an administrator or with sudo, use a new build folder.</source>
        <translation>如果之前曾以管理员身份或用 sudo 构建，请换一个新的构建文件夹。</translation>
    </message>
    <message>
        <source>On Windows, check whether antivirus software blocked the file.</source>
        <translation>在 Windows 上，检查该文件是否被杀毒软件拦截。</translation>
    </message>
    <message>
        <source>Close the program, and any Python session or debugger that has loaded the library.</source>
        <translation>关闭该程序，以及所有加载了这个库的 Python 会话或调试器。</translation>
    </message>
    <message>
        <source>Keep the build folder out of synchronised folders such as OneDrive, then build again.</source>
        <translation>把构建文件夹移出 OneDrive 等同步文件夹，然后重新构建。</translation>
    </message>
    <message>
        <source>With pip, also set TMP and TEMP to a short folder.</source>
        <translation>使用 pip 时，还要把 TMP 和 TEMP 设为路径较短的文件夹。</translation>
    </message>
    <message>
        <source>Set TMP and TEMP to such a folder too, for example C:\tmp.</source>
        <translation>把 TMP 和 TEMP 也设为这样的文件夹，例如 C:\tmp。</translation>
    </message>
    <message>
        <source>Build again; finished files are kept.</source>
        <translation>重新构建；已完成的文件会保留。</translation>
    </message>
    <message>
        <source>To install, choose a folder of your own with -DCMAKE_INSTALL_PREFIX.</source>
        <translation>安装时，用 -DCMAKE_INSTALL_PREFIX 选择属于你自己的文件夹。</translation>
    </message>
    <message>
        <source>GPU libraries</source>
        <translation>GPU 库</translation>
    </message>
    <message>
        <source>cuDNN was not found</source>
        <translation>未找到 cuDNN</translation>
    </message>
    <message>
        <source>The cuDNN version does not fit</source>
        <translation>cuDNN 版本不匹配</translation>
    </message>
    <message>
        <source>TensorRT was not found</source>
        <translation>未找到 TensorRT</translation>
    </message>
    <message>
        <source>NCCL is not available</source>
        <translation>NCCL 不可用</translation>
    </message>
    <message>
        <source>OpenCL was not found</source>
        <translation>未找到 OpenCL</translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library for neural networks, and is installed separately from CUDA. Some libraries carry on without the GPU when it is missing.</source>
        <translation>cuDNN 是 NVIDIA 的神经网络库，需要在 CUDA 之外单独安装。缺少它时，有些库会放弃 GPU 继续构建。</translation>
    </message>
    <message>
        <source>The source or program was made for another version of cuDNN. Versions 8 and 9 each removed functions.</source>
        <translation>源码或程序针对的是另一个版本的 cuDNN。版本 8 和 9 都移除过一些函数。</translation>
    </message>
    <message>
        <source>The build has TensorRT switched on, which is a separate download from NVIDIA.</source>
        <translation>构建启用了 TensorRT，它需要从 NVIDIA 单独下载。</translation>
    </message>
    <message>
        <source>NCCL lets several GPUs work together. It is a separate package on Linux and does not exist for Windows. One GPU does not need it.</source>
        <translation>NCCL 用于多块 GPU 协同工作。它在 Linux 上是单独的软件包，没有 Windows 版。只有一块 GPU 时不需要它。</translation>
    </message>
    <message>
        <source>Building needs the OpenCL headers and loader. Running also needs the OpenCL part of the graphics driver.</source>
        <translation>构建需要 OpenCL 头文件和加载器，运行时还需要显卡驱动中的 OpenCL 部分。</translation>
    </message>
    <message>
        <source>Install the cuDNN made for your CUDA major version, from developer.nvidia.com/cudnn.</source>
        <translation>从 developer.nvidia.com/cudnn 安装与你的 CUDA 主版本对应的 cuDNN。</translation>
    </message>
    <message>
        <source>Name its folder with -DCMAKE_PREFIX_PATH. Putting it on PATH is not enough.</source>
        <translation>用 -DCMAKE_PREFIX_PATH 指定它的文件夹。只加入 PATH 是不够的。</translation>
    </message>
    <message>
        <source>The cuDNN 9 installer for Windows uses subfolders such as include\12.3 and lib\12.3\x64. Pass those with -DCMAKE_INCLUDE_PATH and -DCMAKE_LIBRARY_PATH.</source>
        <translation>Windows 版 cuDNN 9 安装程序使用 include\12.3、lib\12.3\x64 这样的子文件夹。请用 -DCMAKE_INCLUDE_PATH 和 -DCMAKE_LIBRARY_PATH 传入它们。</translation>
    </message>
    <message>
        <source>Install the cuDNN major version that this release of the library names, or move to a release that supports yours.</source>
        <translation>安装此版本的库所要求的 cuDNN 主版本，或改用支持现有 cuDNN 的库版本。</translation>
    </message>
    <message>
        <source>Remove other copies of cuDNN from the CUDA folder, PATH and LD_LIBRARY_PATH.</source>
        <translation>从 CUDA 文件夹、PATH 和 LD_LIBRARY_PATH 中移除其他 cuDNN 副本。</translation>
    </message>
    <message>
        <source>If you do not need it, switch off the library&apos;s TensorRT option.</source>
        <translation>如果不需要，请关闭库的 TensorRT 选项。</translation>
    </message>
    <message>
        <source>Otherwise unpack the TensorRT made for your CUDA version and name its folder, usually with -DTENSORRT_ROOT.</source>
        <translation>否则请解压与你的 CUDA 版本对应的 TensorRT，并指定它的文件夹，通常用 -DTENSORRT_ROOT。</translation>
    </message>
    <message>
        <source>Switch it off, usually with -DUSE_NCCL=OFF or -DWITH_NCCL=OFF.</source>
        <translation>关闭它，通常用 -DUSE_NCCL=OFF 或 -DWITH_NCCL=OFF。</translation>
    </message>
    <message>
        <source>For several GPUs on Linux, install NVIDIA&apos;s libnccl2 and libnccl-dev packages.</source>
        <translation>在 Linux 上使用多块 GPU 时，请安装 NVIDIA 的 libnccl2 和 libnccl-dev 软件包。</translation>
    </message>
    <message>
        <source>Install the graphics driver from the maker of your GPU.</source>
        <translation>安装 GPU 厂商提供的显卡驱动。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, install ocl-icd-opencl-dev, then check that clinfo lists the GPU.</source>
        <translation>在 Debian 或 Ubuntu 上，安装 ocl-icd-opencl-dev，然后确认 clinfo 能列出该 GPU。</translation>
    </message>
    <message>
        <source>On Windows, unpack the Khronos OpenCL SDK and name its folder with -DCMAKE_PREFIX_PATH.</source>
        <translation>在 Windows 上，解压 Khronos OpenCL SDK，并用 -DCMAKE_PREFIX_PATH 指定它的文件夹。</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>主机编译器</translation>
    </message>
    <message>
        <source>nvcc cannot find a C++ compiler</source>
        <translation>nvcc 找不到 C++ 编译器</translation>
    </message>
    <message>
        <source>Two versions of MSVC are mixed</source>
        <translation>混用了两个版本的 MSVC</translation>
    </message>
    <message>
        <source>This CUDA version does not support this C++ compiler</source>
        <translation>此 CUDA 版本不支持这个 C++ 编译器</translation>
    </message>
    <message>
        <source>The build uses a 32-bit compiler</source>
        <translation>构建使用了 32 位编译器</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s environment could not be set up</source>
        <translation>无法设置 Visual Studio 的环境</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s C++ library needs a newer CUDA</source>
        <translation>Visual Studio 的 C++ 库需要更新的 CUDA</translation>
    </message>
    <message>
        <source>CUDA&apos;s math functions clash with the system&apos;s</source>
        <translation>CUDA 的数学函数与系统的冲突</translation>
    </message>
    <message>
        <source>A MinGW, MSYS or Git tool ran in place of Microsoft&apos;s</source>
        <translation>运行的是 MinGW、MSYS 或 Git 的工具，而不是微软的</translation>
    </message>
    <message>
        <source>A GCC option was given to Microsoft&apos;s compiler</source>
        <translation>把 GCC 的选项传给了微软编译器</translation>
    </message>
    <message>
        <source>Conda&apos;s linker or libraries are mixed with the system&apos;s</source>
        <translation>Conda 的链接器或库与系统的混用了</translation>
    </message>
    <message>
        <source>Microsoft&apos;s compiler runs without its environment</source>
        <translation>微软编译器在没有其环境的情况下运行</translation>
    </message>
    <message>
        <source>The HIP compiler does not work</source>
        <translation>HIP 编译器无法工作</translation>
    </message>
    <message>
        <source>nvcc hands part of its work to an ordinary C++ compiler. On Windows that must be Microsoft&apos;s cl.exe; MinGW does not work.</source>
        <translation>nvcc 会把一部分工作交给普通的 C++ 编译器。在 Windows 上必须是微软的 cl.exe，MinGW 不行。</translation>
    </message>
    <message>
        <source>The compiler that nvcc was given is not the one whose headers and folders the environment names. That happens when several MSVC toolsets are installed.</source>
        <translation>传给 nvcc 的编译器，与环境变量中的头文件和文件夹不属于同一版本。安装了多个 MSVC 工具集时会出现这种情况。</translation>
    </message>
    <message>
        <source>Each CUDA toolkit works with a range of C++ compilers, and this one is outside it. Usually the compiler is newer than the toolkit.</source>
        <translation>每个 CUDA 工具包只兼容一定范围的 C++ 编译器，而这个不在其中。通常是编译器比工具包新。</translation>
    </message>
    <message>
        <source>CUDA and 64-bit Python need a 64-bit build. The ordinary Developer Command Prompt, and older Visual Studio generators, default to 32 bits.</source>
        <translation>CUDA 和 64 位 Python 都需要 64 位构建。普通的“Developer Command Prompt”（开发人员命令提示）和较旧的 Visual Studio 生成器默认是 32 位。</translation>
    </message>
    <message>
        <source>nvcc runs Visual Studio&apos;s vcvars script before it compiles, and the script failed. The usual reason is a PATH that is very long or has a stray quotation mark.</source>
        <translation>nvcc 在编译前会运行 Visual Studio 的 vcvars 脚本，而该脚本失败了。常见原因是 PATH 过长或含有多余的引号。</translation>
    </message>
    <message>
        <source>A Visual Studio update brought a standard library that refuses older CUDA toolkits.</source>
        <translation>Visual Studio 更新后，新的标准库不再接受较旧的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Recent Linux C libraries declare sinpi, cospi and rsqrt differently from older CUDA toolkits. An older GCC does not help.</source>
        <translation>较新的 Linux C 库对 sinpi、cospi 和 rsqrt 的声明与较旧的 CUDA 工具包不一致。换用旧版 GCC 也无济于事。</translation>
    </message>
    <message>
        <source>Git Bash, MSYS2 and MinGW bring programs and headers with the same names as Visual Studio&apos;s. One of them came first on PATH.</source>
        <translation>Git Bash、MSYS2 和 MinGW 带有与 Visual Studio 同名的程序和头文件，其中之一在 PATH 中排在了前面。</translation>
    </message>
    <message>
        <source>The build passes an option that only GCC and Clang understand. This happens when a Makefile written for Linux is used on Windows.</source>
        <translation>构建传入了只有 GCC 和 Clang 才认识的选项。在 Windows 上使用为 Linux 编写的 Makefile 时就会这样。</translation>
    </message>
    <message>
        <source>An active conda environment put its own linker or C++ library ahead of the system&apos;s, and the two do not fit together.</source>
        <translation>已激活的 conda 环境把自己的链接器或 C++ 库排在了系统的前面，而二者并不兼容。</translation>
    </message>
    <message>
        <source>It finds its own headers and libraries through INCLUDE and LIB, which Visual Studio&apos;s prompt sets.</source>
        <translation>它通过 INCLUDE 和 LIB 查找自己的头文件和库，这两个变量由 Visual Studio 的命令提示符设置。</translation>
    </message>
    <message>
        <source>The build needs ROCm&apos;s own Clang, with its device libraries and a C++ standard library that it can read.</source>
        <translation>构建需要 ROCm 自带的 Clang、它的设备库，以及它能读取的 C++ 标准库。</translation>
    </message>
    <message>
        <source>On Linux, install g++, and check any compiler named by CUDAHOSTCXX or -ccbin.</source>
        <translation>在 Linux 上，安装 g++，并检查 CUDAHOSTCXX 或 -ccbin 指定的编译器。</translation>
    </message>
    <message>
        <source>This toolkit takes GCC ${max_gcc} or older.</source>
        <translation>此工具包支持 GCC ${max_gcc} 或更低版本。</translation>
    </message>
    <message>
        <source>On Linux, install a supported g++ beside the present one and pass it with -DCMAKE_CUDA_HOST_COMPILER=&lt;path&gt;.</source>
        <translation>在 Linux 上，另外安装一个受支持的 g++，并用 -DCMAKE_CUDA_HOST_COMPILER=&lt;路径&gt; 传入。</translation>
    </message>
    <message>
        <source>On Windows, add an older MSVC toolset in the Visual Studio Installer, under Individual components, and select it, for example with -T v143,version=14.38.</source>
        <translation>在 Windows 上，在 Visual Studio Installer 的“单个组件”中添加较旧的 MSVC 工具集并选用它，例如使用 -T v143,version=14.38。</translation>
    </message>
    <message>
        <source>Or install a newer CUDA toolkit that still supports your GPU.</source>
        <translation>或者安装更新且仍支持你的 GPU 的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Do not edit host_config.h. Use -allow-unsupported-compiler only as a last resort: the result may crash.</source>
        <translation>不要修改 host_config.h。万不得已时才使用 -allow-unsupported-compiler：构建结果可能崩溃。</translation>
    </message>
    <message>
        <source>Run vcvars64.bat by itself in a new Command Prompt to see its message.</source>
        <translation>在新的命令提示符中单独运行 vcvars64.bat，查看它给出的消息。</translation>
    </message>
    <message>
        <source>Remove repeated entries, quotation marks and ampersands from PATH, and check that it includes C:\Windows\System32.</source>
        <translation>删除 PATH 中的重复项、引号和 &amp; 符号，并确认其中包含 C:\Windows\System32。</translation>
    </message>
    <message>
        <source>Or add an older MSVC toolset in the Visual Studio Installer and select it with -T: 14.39 or older for CUDA 11.6 to 12.3, and 14.44 or older for CUDA 12.4 to 13.1.</source>
        <translation>或者在 Visual Studio Installer 中添加较旧的 MSVC 工具集，并用 -T 选用：CUDA 11.6 至 12.3 用 14.39 或更低版本，CUDA 12.4 至 13.1 用 14.44 或更低版本。</translation>
    </message>
    <message>
        <source>-allow-unsupported-compiler alone does not lift this check.</source>
        <translation>仅用 -allow-unsupported-compiler 无法跳过此检查。</translation>
    </message>
    <message>
        <source>Install CUDA 13.0 or newer for glibc 2.41, or 13.2 or newer for glibc 2.42, if it supports your GPU.</source>
        <translation>glibc 2.41 请安装 CUDA 13.0 或更高版本，glibc 2.42 请安装 13.2 或更高版本，前提是它支持你的 GPU。</translation>
    </message>
    <message>
        <source>Or build in a container with an older distribution.</source>
        <translation>或者在较旧发行版的容器中构建。</translation>
    </message>
    <message>
        <source>Or back up the toolkit&apos;s include/crt/math_functions.h and add noexcept(true) to the declarations that the log names.</source>
        <translation>或者先备份工具包的 include/crt/math_functions.h，再给日志指出的声明加上 noexcept(true)。</translation>
    </message>
    <message>
        <source>Build with the library&apos;s CMake files, not its Makefile.</source>
        <translation>用库的 CMake 文件构建，不要用它的 Makefile。</translation>
    </message>
    <message>
        <source>Remove ${flag} from the compiler options.</source>
        <translation>从编译器选项中去掉 ${flag}。</translation>
    </message>
    <message>
        <source>Clear the CFLAGS and CXXFLAGS environment variables.</source>
        <translation>清除环境变量 CFLAGS 和 CXXFLAGS。</translation>
    </message>
    <message>
        <source>Install conda&apos;s whole toolchain into the environment: conda install -c conda-forge cxx-compiler libstdcxx-ng.</source>
        <translation>把 conda 的整套工具链安装到该环境中：conda install -c conda-forge cxx-compiler libstdcxx-ng。</translation>
    </message>
    <message>
        <source>If that does not help, repair Visual Studio in its installer.</source>
        <translation>如果仍然不行，请在 Visual Studio 安装程序中执行修复。</translation>
    </message>
    <message>
        <source>Set HIPCXX to the clang in the folder that hipconfig -l prints, and HIP_PATH to what hipconfig -R prints.</source>
        <translation>把 HIPCXX 设为 hipconfig -l 所显示文件夹中的 clang，把 HIP_PATH 设为 hipconfig -R 显示的路径。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, install the libstdc++ -dev package of the newest GCC that is installed.</source>
        <translation>在 Debian 或 Ubuntu 上，安装已装的最新 GCC 对应的 libstdc++ -dev 软件包。</translation>
    </message>
    <message>
        <source>On Windows, use the Ninja generator with the HIP SDK&apos;s clang, and an MSVC version that the SDK supports.</source>
        <translation>在 Windows 上，使用 Ninja 生成器和 HIP SDK 的 clang，并选用该 SDK 支持的 MSVC 版本。</translation>
    </message>
    <message>
        <source>Build in a prompt of the toolset that you mean: run vcvarsall.bat x64 -vcvars_ver=&lt;version&gt; first.</source>
        <translation>在所需工具集的命令提示符中构建：先运行 vcvarsall.bat x64 -vcvars_ver=&lt;version&gt;。</translation>
    </message>
    <message>
        <source>Set NVCC_APPEND_FLAGS=--use-local-env, so that nvcc keeps that environment.</source>
        <translation>设置 NVCC_APPEND_FLAGS=--use-local-env，让 nvcc 沿用该环境。</translation>
    </message>
    <message>
        <source>With a Visual Studio generator, add -A x64 -T host=x64 to the CMake command.</source>
        <translation>使用 Visual Studio 生成器时，在 CMake 命令中添加 -A x64 -T host=x64。</translation>
    </message>
    <message>
        <source>Or build from the &quot;x64 Native Tools Command Prompt&quot; with --use-local-env added to nvcc&apos;s flags.</source>
        <translation>或者在“x64 Native Tools Command Prompt”中构建，并在 nvcc 的参数中添加 --use-local-env。</translation>
    </message>
    <message>
        <source>Take the MSYS2, MinGW, Strawberry Perl and Git usr\bin folders off PATH for this build.</source>
        <translation>此次构建时，从 PATH 中去掉 MSYS2、MinGW、Strawberry Perl 以及 Git 的 usr\bin 文件夹。</translation>
    </message>
    <message>
        <source>Run conda deactivate and build again in a new build folder.</source>
        <translation>运行 conda deactivate，然后在新的构建文件夹中重新构建。</translation>
    </message>
    <message>
        <source>For a Python package, also set the environment variable DISTUTILS_USE_SDK to 1.</source>
        <translation>构建 Python 包时，还要把环境变量 DISTUTILS_USE_SDK 设为 1。</translation>
    </message>
    <message>
        <source>Last resort</source>
        <translation>其他情况</translation>
    </message>
    <message>
        <source>A build step failed without saying why</source>
        <translation>某个构建步骤失败，但未说明原因</translation>
    </message>
    <message>
        <source>The cause is not one that the wizard knows</source>
        <translation>向导不认识这个失败原因</translation>
    </message>
    <message>
        <source>MSBuild reports only that a command failed. The command&apos;s own message is not in this log.</source>
        <translation>MSBuild 只报告了某条命令失败，该命令自己的消息不在此日志中。</translation>
    </message>
    <message>
        <source>No rule explains this failure. The line shown is the first real error; later ones often follow from it.</source>
        <translation>没有规则能解释这次失败。所示的是第一条真正的错误，后面的错误往往由它引起。</translation>
    </message>
    <message>
        <source>Look just above this line in the full output, not in Visual Studio&apos;s Error List.</source>
        <translation>在完整输出中查看紧挨此行上方的内容，不要看 Visual Studio 的“错误列表”。</translation>
    </message>
    <message>
        <source>Search the library&apos;s issue tracker for the text of this line.</source>
        <translation>在这个库的问题列表（Issues）中搜索此行的文字。</translation>
    </message>
    <message>
        <source>Try the library&apos;s latest release.</source>
        <translation>试试这个库的最新版本。</translation>
    </message>
    <message>
        <source>If you report it, include the wizard&apos;s bug report, which leaves out personal details.</source>
        <translation>如果要反馈，请附上向导生成的问题报告，其中不含个人信息。</translation>
    </message>
    <message>
        <source>Build again with cmake --build . --verbose -j 1 and diagnose that log.</source>
        <translation>用 cmake --build . --verbose -j 1 重新构建，再诊断得到的日志。</translation>
    </message>
    <message>
        <source>The program uses instructions that this processor lacks, such as AVX2. Build it on this machine.</source>
        <translation>程序用到了这颗处理器没有的指令，例如 AVX2。请在这台电脑上构建它。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Parts were built with different C++ runtimes</source>
        <translation>各部分使用了不同的 C++ 运行库</translation>
    </message>
    <message>
        <source>The linker cannot find a function</source>
        <translation>链接器找不到某个函数</translation>
    </message>
    <message>
        <source>A library to link was not found</source>
        <translation>未找到要链接的库</translation>
    </message>
    <message>
        <source>32-bit and 64-bit parts are mixed</source>
        <translation>混用了 32 位和 64 位的文件</translation>
    </message>
    <message>
        <source>The library is too large to link</source>
        <translation>库太大，无法链接</translation>
    </message>
    <message>
        <source>A static library cannot go into a shared one</source>
        <translation>静态库无法链接进动态库</translation>
    </message>
    <message>
        <source>CUDA 13 hides a kernel from the code that uses it</source>
        <translation>CUDA 13 对使用核函数的代码隐藏了该核函数</translation>
    </message>
    <message>
        <source>A file given to the linker is damaged, or of the wrong kind</source>
        <translation>交给链接器的文件已损坏或类型不对</translation>
    </message>
    <message>
        <source>With MSVC, everything in one program must agree on Debug or Release, and on the static (/MT) or DLL (/MD) runtime.</source>
        <translation>使用 MSVC 时，同一程序的各部分必须同为 Debug 或 Release，并同用静态（/MT）或 DLL（/MD）运行库。</translation>
    </message>
    <message>
        <source>The code uses something that none of the linked libraries contains. A library is left out, is another version, or was built with other settings.</source>
        <translation>代码用到的内容不在任何已链接的库中。可能漏了某个库，或者它的版本、构建设置不同。</translation>
    </message>
    <message>
        <source>The linker was asked for a library that is not installed, is in another folder, or failed to build earlier.</source>
        <translation>链接器需要的某个库未安装、位于其他文件夹，或者先前构建失败了。</translation>
    </message>
    <message>
        <source>Some files were built for another kind of processor than the program.</source>
        <translation>有些文件所针对的处理器类型与程序不同。</translation>
    </message>
    <message>
        <source>The result passes a limit of its file format: 65,535 exported names in a DLL, or 2 to 4 GB of code and data.</source>
        <translation>构建结果超出了文件格式的上限：DLL 最多导出 65,535 个名称，代码和数据不能超过 2 至 4 GB。</translation>
    </message>
    <message>
        <source>Code in a shared library must be position-independent, and this static library was not compiled that way.</source>
        <translation>动态库中的代码必须是位置无关的，而这个静态库不是这样编译的。</translation>
    </message>
    <message>
        <source>Since CUDA 13, a template kernel is private to its file, and other kernels are private to their library. This source was written for the earlier rule.</source>
        <translation>从 CUDA 13 起，模板核函数只在所在文件内可见，其他核函数只在所在的库内可见。这份源码是按以前的规则编写的。</translation>
    </message>
    <message>
        <source>A build that was cut short or a full disk can leave a broken object. A DLL cannot be linked in place of its .lib file.</source>
        <translation>构建中断或磁盘写满可能留下损坏的目标文件。DLL 不能代替它的 .lib 文件参与链接。</translation>
    </message>
    <message>
        <source>One part uses ${runtime} and another uses ${other_runtime}.</source>
        <translation>一部分使用 ${runtime}，另一部分使用 ${other_runtime}。</translation>
    </message>
    <message>
        <source>Build your program and every library in the same configuration, usually Release.</source>
        <translation>用同一种配置（通常是 Release）构建你的程序和所有库。</translation>
    </message>
    <message>
        <source>Give them all the same runtime, with CMAKE_MSVC_RUNTIME_LIBRARY, or in Visual Studio under C/C++, Code Generation, Runtime Library.</source>
        <translation>让它们使用同一种运行库：用 CMAKE_MSVC_RUNTIME_LIBRARY，或在 Visual Studio 的“C/C++ &gt; 代码生成 &gt; 运行库”中设置。</translation>
    </message>
    <message>
        <source>Find the library that defines ${symbol}.</source>
        <translation>查找定义了 ${symbol} 的库。</translation>
    </message>
    <message>
        <source>Add the missing library to the link. A static library also needs every library that it uses.</source>
        <translation>把缺少的库加入链接。静态库用到的每个库也都要链接。</translation>
    </message>
    <message>
        <source>Check that the headers and the library are the same version, and built for the same architecture and configuration.</source>
        <translation>确认头文件和库的版本相同，且针对相同的架构和配置构建。</translation>
    </message>
    <message>
        <source>${driver_library} comes with NVIDIA&apos;s driver. If this machine has the card, install the driver.</source>
        <translation>${driver_library} 随 NVIDIA 驱动程序一起安装。如果这台电脑有该显卡，请安装驱动程序。</translation>
    </message>
    <message>
        <source>Build Release, and only for your own GPU&apos;s architecture.</source>
        <translation>用 Release 构建，且只针对你自己的 GPU 架构。</translation>
    </message>
    <message>
        <source>For LNK1189, compile with /Ob2 or build static libraries. /bigobj has no effect on it.</source>
        <translation>遇到 LNK1189 时，用 /Ob2 编译或改为构建静态库。/bigobj 对此无效。</translation>
    </message>
    <message>
        <source>Switch off modules that you do not need, and any option that joins them into one library.</source>
        <translation>关闭不需要的模块，以及把各模块合并成一个库的选项。</translation>
    </message>
    <message>
        <source>Build the static library again with -DCMAKE_POSITION_INDEPENDENT_CODE=ON, or with -fPIC.</source>
        <translation>用 -DCMAKE_POSITION_INDEPENDENT_CODE=ON 或 -fPIC 重新构建该静态库。</translation>
    </message>
    <message>
        <source>Or link its shared version.</source>
        <translation>或者链接它的动态库版本。</translation>
    </message>
    <message>
        <source>Give nvcc the flags -static-global-template-stub=false and -device-entity-has-hidden-visibility=false.</source>
        <translation>给 nvcc 加上参数 -static-global-template-stub=false 和 -device-entity-has-hidden-visibility=false。</translation>
    </message>
    <message>
        <source>Or use a newer release of the library, or build with CUDA 12.</source>
        <translation>或者使用该库的较新版本，或改用 CUDA 12 构建。</translation>
    </message>
    <message>
        <source>If the file is a DLL, name the .lib file that goes with it.</source>
        <translation>如果该文件是 DLL，请改为指定与它配套的 .lib 文件。</translation>
    </message>
    <message>
        <source>Otherwise delete the file that the message names, and build again.</source>
        <translation>否则请删除消息中提到的文件，然后重新构建。</translation>
    </message>
    <message>
        <source>To build with no driver, as in a container, add -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined.</source>
        <translation>若要在没有驱动程序的环境（例如容器）中构建，请添加 -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined。</translation>
    </message>
    <message>
        <source>Look for ${library} on the disk.</source>
        <translation>在磁盘上查找 ${library}。</translation>
    </message>
    <message>
        <source>If it is there, add its folder to LD_LIBRARY_PATH. Otherwise install the package that has it.</source>
        <translation>如果找到了，请把它所在的文件夹加入 LD_LIBRARY_PATH；否则请安装包含它的软件包。</translation>
    </message>
    <message>
        <source>If this project builds it, find the earlier error that stopped it.</source>
        <translation>如果它由本项目构建，请找出先前导致它失败的错误。</translation>
    </message>
    <message>
        <source>Otherwise install its development package, or name its folder with -DCMAKE_LIBRARY_PATH.</source>
        <translation>否则请安装它的开发包，或用 -DCMAKE_LIBRARY_PATH 指定它的文件夹。</translation>
    </message>
    <message>
        <source>With a Visual Studio generator, add -A x64. Use 64-bit builds of every library and of Python.</source>
        <translation>使用 Visual Studio 生成器时，添加 -A x64。所有库和 Python 都要用 64 位版本。</translation>
    </message>
    <message>
        <source>Build in a new folder, so that no old object file is used.</source>
        <translation>在新文件夹中构建，以免用到旧的目标文件。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>An installed tool does not work</source>
        <translation>某个已安装的工具无法使用</translation>
    </message>
    <message>
        <source>A graphics card has no working driver</source>
        <translation>显卡没有可用的驱动</translation>
    </message>
    <message>
        <source>CUDA_PATH names a toolkit that is gone</source>
        <translation>CUDA_PATH 指向的工具包已不存在</translation>
    </message>
    <message>
        <source>CUDA_PATH and PATH lead to different toolkits</source>
        <translation>CUDA_PATH 和 PATH 指向不同的工具包</translation>
    </message>
    <message>
        <source>Long paths are turned off</source>
        <translation>未启用长路径</translation>
    </message>
    <message>
        <source>Visual Studio is only partly installed</source>
        <translation>Visual Studio 未安装完整</translation>
    </message>
    <message>
        <source>An installation is waiting for a restart</source>
        <translation>需要重启才能完成安装</translation>
    </message>
    <message>
        <source>This PC needs setting up first</source>
        <translation>这台电脑需要先安装一些工具</translation>
    </message>
    <message>
        <source>Little memory is free</source>
        <translation>可用内存很少</translation>
    </message>
    <message>
        <source>It hung, crashed, gave an unreadable answer or lacks one of its files, so builds will not use it. An interrupted installation, a half-removed old version or a virus scanner is the usual reason.</source>
        <translation>它无响应、崩溃、输出无法识别或缺少文件，所以构建不会使用它。常见原因是安装中断、旧版本未卸载干净或杀毒软件干扰。</translation>
    </message>
    <message>
        <source>The card is fitted, but its maker&apos;s driver is not installed or not running. Building needs no driver; running the result does.</source>
        <translation>显卡已装好，但厂商的驱动未安装或未运行。构建不需要驱动，但运行构建结果需要。</translation>
    </message>
    <message>
        <source>Removing or moving a toolkit leaves this variable behind. Visual Studio projects and many libraries follow it, and then fail to find CUDA.</source>
        <translation>卸载或移动工具包后，此变量会残留下来。Visual Studio 项目和许多库都依据它查找，结果找不到 CUDA。</translation>
    </message>
    <message>
        <source>A build outside the wizard can then take its compiler from one toolkit and its headers or libraries from the other.</source>
        <translation>这样一来，在向导之外构建时，编译器可能取自一个工具包，头文件或库却取自另一个。</translation>
    </message>
    <message>
        <source>Windows refuses paths over 260 characters, which deeply nested sources can reach. A short build folder avoids most of them, and is needed either way, because parts of MSBuild ignore this setting.</source>
        <translation>Windows 不接受超过 260 个字符的路径，而层级很深的源码可能超出此限。构建文件夹的路径短一些就能避免大多数情况；MSBuild 的部分功能会忽略此设置，所以无论是否启用都应使用短路径。</translation>
    </message>
    <message>
        <source>Its installer was paused or failed. CMake may pass over this installation, or find files missing from it.</source>
        <translation>它的安装被暂停或失败了。CMake 可能会跳过它，或发现其中缺少文件。</translation>
    </message>
    <message>
        <source>Visual Studio finishes installing when Windows restarts. Until then CMake may not find it.</source>
        <translation>Visual Studio 要在 Windows 重启后才能完成安装。在此之前 CMake 可能找不到它。</translation>
    </message>
    <message>
        <source>Several things are missing, and one fix installs them all, in the right order.</source>
        <translation>缺少几样东西。一次修复即可按正确顺序全部装好。</translation>
    </message>
    <message>
        <source>Compiling GPU code takes a lot of memory. With so little, the build runs few files at a time, and the system may stop the compiler.</source>
        <translation>编译 GPU 代码需要大量内存。内存这么少，每次只能编译少量文件，编译器还可能被系统终止。</translation>
    </message>
    <message>
        <source>Reinstall or remove ${path}.</source>
        <translation>重新安装或移除 ${path}。</translation>
    </message>
    <message>
        <source>Scan again.</source>
        <translation>重新扫描。</translation>
    </message>
    <message>
        <source>Install the driver for the ${gpu} from its maker&apos;s site or your system&apos;s packages. NVIDIA&apos;s are at https://www.nvidia.com/drivers.</source>
        <translation>从厂商网站或系统软件源安装 ${gpu} 的驱动。NVIDIA 驱动可从 https://www.nvidia.com/drivers 下载。</translation>
    </message>
    <message>
        <source>Restart the computer, then scan again.</source>
        <translation>重启电脑，然后重新扫描。</translation>
    </message>
    <message>
        <source>Open &quot;Edit environment variables&quot; from the Start menu, and change or remove CUDA_PATH.</source>
        <translation>在“开始”菜单中搜索并打开“编辑系统环境变量”，点击“环境变量”，修改或删除 CUDA_PATH。</translation>
    </message>
    <message>
        <source>The right value is ${cuda}.</source>
        <translation>正确的值是 ${cuda}。</translation>
    </message>
    <message>
        <source>Reopen any terminal or Visual Studio window.</source>
        <translation>重新打开所有终端和 Visual Studio 窗口。</translation>
    </message>
    <message>
        <source>Open &quot;Edit environment variables&quot; from the Start menu, and set CUDA_PATH to ${cuda}.</source>
        <translation>在“开始”菜单中搜索并打开“编辑系统环境变量”，点击“环境变量”，把 CUDA_PATH 设为 ${cuda}。</translation>
    </message>
    <message>
        <source>Or, to keep ${current}, move its bin folder to the top of PATH.</source>
        <translation>如果想保留 ${current}，则把它的 bin 文件夹移到 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Keep the build folder&apos;s path short.</source>
        <translation>构建文件夹的路径要尽量短。</translation>
    </message>
    <message>
        <source>As administrator, set LongPathsEnabled to 1 under HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\FileSystem.</source>
        <translation>以管理员身份，把 HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\FileSystem 下的 LongPathsEnabled 设为 1。</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer, and choose Resume or Repair for ${visual_studio}.</source>
        <translation>打开 Visual Studio Installer，对 ${visual_studio} 选择“继续”或“修复”。</translation>
    </message>
    <message>
        <source>Restart Windows, then open the wizard again.</source>
        <translation>重启 Windows，然后重新打开向导。</translation>
    </message>
    <message>
        <source>Install what the fix lists, in that order and in those versions, then rescan.</source>
        <translation>按修复中列出的顺序和版本安装，然后重新扫描。</translation>
    </message>
    <message>
        <source>Close other programs before building.</source>
        <translation>构建前关闭其他程序。</translation>
    </message>
    <message>
        <source>Enlarge the page file or swap space.</source>
        <translation>增大虚拟内存（分页文件）或交换空间。</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python 环境</translation>
    </message>
    <message>
        <source>The wheel is ready to install</source>
        <translation>wheel 已可安装</translation>
    </message>
    <message>
        <source>This Python&apos;s packages are not yours to change</source>
        <translation>不应改动此 Python 的包</translation>
    </message>
    <message>
        <source>This folder is not a Python project</source>
        <translation>此文件夹不是 Python 项目</translation>
    </message>
    <message>
        <source>That package cannot be built from its name</source>
        <translation>无法按名称构建该包</translation>
    </message>
    <message>
        <source>The package was built, but cannot be imported</source>
        <translation>包已构建，但无法导入</translation>
    </message>
    <message>
        <source>This Python has no PyTorch</source>
        <translation>此 Python 中没有 PyTorch</translation>
    </message>
    <message>
        <source>PyTorch here cannot use the GPU</source>
        <translation>此处的 PyTorch 无法使用 GPU</translation>
    </message>
    <message>
        <source>PyTorch here was not built for this GPU</source>
        <translation>此处的 PyTorch 不是为这块 GPU 构建的</translation>
    </message>
    <message>
        <source>The toolkit is not quite PyTorch&apos;s</source>
        <translation>工具包与 PyTorch 所用的不完全一致</translation>
    </message>
    <message>
        <source>The package does not suit this PyTorch</source>
        <translation>该软件包与这个 PyTorch 不匹配</translation>
    </message>
    <message>
        <source>The module was built for another PyTorch, NumPy or Python</source>
        <translation>该模块是为另一个 PyTorch、NumPy 或 Python 构建的</translation>
    </message>
    <message>
        <source>Nothing in your Python has been changed yet.</source>
        <translation>你的 Python 尚未做任何改动。</translation>
    </message>
    <message>
        <source>They belong to the system or to another account, and replacing one can break other programs.</source>
        <translation>这些包属于系统或其他账户，替换它们可能损坏其他程序。</translation>
    </message>
    <message>
        <source>A project that pip can build has pyproject.toml or setup.py in its top folder.</source>
        <translation>能用 pip 构建的项目，其顶层文件夹中有 pyproject.toml 或 setup.py。</translation>
    </message>
    <message>
        <source>The index has no such package or version, or has only ready-made wheels of it.</source>
        <translation>索引中没有该包或该版本，或者只有现成的 wheel。</translation>
    </message>
    <message>
        <source>Python stopped while loading it.</source>
        <translation>Python 在加载它时出错停止。</translation>
    </message>
    <message>
        <source>The package extends PyTorch, and is compiled against the very copy that will load it.</source>
        <translation>该包是 PyTorch 的扩展，必须针对将要加载它的那份 PyTorch 编译。</translation>
    </message>
    <message>
        <source>It is a build for the processor alone, which is what pip installs on Windows unless told otherwise.</source>
        <translation>这是仅支持 CPU 的版本；在 Windows 上，pip 默认安装的就是它。</translation>
    </message>
    <message>
        <source>Its own operations will fail on this card, whatever is built on top of it.</source>
        <translation>无论在它之上构建什么，它自身的运算都会在这块显卡上失败。</translation>
    </message>
    <message>
        <source>PyTorch accepts any toolkit of the same major version, with a warning.</source>
        <translation>PyTorch 接受主版本号相同的任何工具包，但会给出警告。</translation>
    </message>
    <message>
        <source>It uses a part of PyTorch that this version has changed, dropped or not yet got.</source>
        <translation>它用到的 PyTorch 功能在这个版本中已更改、已删除或尚未加入。</translation>
    </message>
    <message>
        <source>A compiled module works only with the versions that it was built against.</source>
        <translation>编译出的模块只能与构建时所用的版本一起工作。</translation>
    </message>
    <message>
        <source>Make a virtual environment, and choose its Python.</source>
        <translation>请创建一个虚拟环境，并选择其中的 Python。</translation>
    </message>
    <message>
        <source>Choose that folder, or build this one as &quot;Another CMake project&quot;.</source>
        <translation>请选择那个文件夹，或把此项目作为“其他 CMake 项目”构建。</translation>
    </message>
    <message>
        <source>Check the spelling, or give the project&apos;s Git address.</source>
        <translation>请核对拼写，或提供项目的 Git 地址。</translation>
    </message>
    <message>
        <source>Read the last lines of the log for the module or library that it missed.</source>
        <translation>请查看日志的最后几行，找出缺少的模块或库。</translation>
    </message>
    <message>
        <source>Choose the Python that you run PyTorch in.</source>
        <translation>请选择你运行 PyTorch 所用的 Python。</translation>
    </message>
    <message>
        <source>Run ${command}</source>
        <translation>运行 ${command}</translation>
    </message>
    <message>
        <source>Run: ${command}</source>
        <translation>运行：${command}</translation>
    </message>
    <message>
        <source>Use the package&apos;s newest release, or its main branch.</source>
        <translation>使用该软件包的最新版本或其主分支。</translation>
    </message>
    <message>
        <source>Or install the PyTorch version that its README names, in a new environment.</source>
        <translation>或者在新环境中安装其 README 指定的 PyTorch 版本。</translation>
    </message>
    <message>
        <source>Uninstall the module, and build it again in this environment with pip install --no-build-isolation --no-cache-dir.</source>
        <translation>卸载该模块，然后在此环境中用 pip install --no-build-isolation --no-cache-dir 重新构建。</translation>
    </message>
    <message>
        <source>If the message names NumPy 1.x, update the module, or run pip install &quot;numpy&lt;2&quot;.</source>
        <translation>如果消息提到 NumPy 1.x，请更新该模块，或运行 pip install &quot;numpy&lt;2&quot;。</translation>
    </message>
    <message>
        <source>Install PyTorch for CUDA with the command that https://pytorch.org/get-started/locally gives for your GPU.</source>
        <translation>用 https://pytorch.org/get-started/locally 为你的 GPU 给出的命令安装 CUDA 版 PyTorch。</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>The program was not built for this GPU</source>
        <translation>程序不是为此 GPU 构建的</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old</source>
        <translation>NVIDIA 驱动太旧</translation>
    </message>
    <message>
        <source>The program ran out of stack</source>
        <translation>程序的栈空间耗尽</translation>
    </message>
    <message>
        <source>The driver cannot finish compiling this GPU code</source>
        <translation>驱动无法完成此 GPU 代码的编译</translation>
    </message>
    <message>
        <source>No usable GPU was found</source>
        <translation>未找到可用的 GPU</translation>
    </message>
    <message>
        <source>This build has no GPU support</source>
        <translation>此构建不支持 GPU</translation>
    </message>
    <message>
        <source>A library that the program needs cannot be loaded</source>
        <translation>无法加载程序所需的库</translation>
    </message>
    <message>
        <source>The C or C++ library that is loaded is too old</source>
        <translation>加载的 C 或 C++ 运行库太旧</translation>
    </message>
    <message>
        <source>GPU code is compiled for particular GPU generations, and this program has none for yours. A newer driver does not help.</source>
        <translation>GPU 代码是针对特定几代 GPU 编译的，而此程序中没有适合你的 GPU 的代码。更新驱动也无济于事。</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA than the driver supports. The same message appears when no NVIDIA driver is loaded.</source>
        <translation>构建程序所用的 CUDA 比驱动支持的版本新。未加载 NVIDIA 驱动时也会出现同样的消息。</translation>
    </message>
    <message>
        <source>Windows gives a program 1 MB of stack unless it is linked for more. cuDNN can need 16 MB on the newest GPUs.</source>
        <translation>除非链接时另行指定，Windows 只给程序 1 MB 的栈。在最新的 GPU 上，cuDNN 可能需要 16 MB。</translation>
    </message>
    <message>
        <source>The program has no ready-made code for this GPU, only an intermediate form, and the driver is older than the toolkit that made it.</source>
        <translation>程序中没有此 GPU 可直接运行的代码，只有中间代码，而驱动比生成它的工具包旧。</translation>
    </message>
    <message>
        <source>Either there is no NVIDIA GPU, or its driver does not show it to programs.</source>
        <translation>未检测到 NVIDIA 显卡，或驱动未正常工作。</translation>
    </message>
    <message>
        <source>The library was built for the processor alone. Either its GPU option was off, or it dropped the GPU while configuring and carried on.</source>
        <translation>这个库被构建成了仅 CPU 的版本。要么没有打开 GPU 选项，要么它在配置时放弃了 GPU 并继续构建。</translation>
    </message>
    <message>
        <source>The program was built, but a DLL or shared library is not where the system looks. It is often one of CUDA&apos;s or cuDNN&apos;s.</source>
        <translation>程序已构建好，但某个 DLL 或动态库不在系统查找的位置，通常是 CUDA 或 cuDNN 的。</translation>
    </message>
    <message>
        <source>The module was built on a newer system, or with a newer GCC, than the library that the program finds first. That is often conda&apos;s libstdc++.</source>
        <translation>构建这个模块所用的系统或 GCC，比程序最先找到的运行库更新。那个运行库往往是 conda 的 libstdc++。</translation>
    </message>
    <message>
        <source>Run nvidia-smi --query-gpu=compute_cap --format=csv.</source>
        <translation>运行 nvidia-smi --query-gpu=compute_cap --format=csv。</translation>
    </message>
    <message>
        <source>Build again for that number, for example with -DCMAKE_CUDA_ARCHITECTURES=61 for 6.1.</source>
        <translation>按得到的数字重新构建，例如 6.1 写作 -DCMAKE_CUDA_ARCHITECTURES=61。</translation>
    </message>
    <message>
        <source>Use a toolkit that supports it: below 7.5 needs CUDA 12.9 or older, whatever version nvidia-smi shows.</source>
        <translation>使用支持它的工具包：低于 7.5 时需要 CUDA 12.9 或更低版本，与 nvidia-smi 显示的版本无关。</translation>
    </message>
    <message>
        <source>Install the newest driver for your GPU and restart.</source>
        <translation>为你的 GPU 安装最新驱动，然后重启电脑。</translation>
    </message>
    <message>
        <source>Or build with a toolkit no newer than the CUDA version that nvidia-smi shows.</source>
        <translation>或者用不高于 nvidia-smi 所示 CUDA 版本的工具包构建。</translation>
    </message>
    <message>
        <source>Link the program with /STACK:16777216.</source>
        <translation>用 /STACK:16777216 链接程序。</translation>
    </message>
    <message>
        <source>In Python, call threading.stack_size(32 &lt;&lt; 20), and do the work in a new thread.</source>
        <translation>在 Python 中，先调用 threading.stack_size(32 &lt;&lt; 20)，再在新线程中执行任务。</translation>
    </message>
    <message>
        <source>Build again for your GPU&apos;s own architecture, with -DCMAKE_CUDA_ARCHITECTURES.</source>
        <translation>用 -DCMAKE_CUDA_ARCHITECTURES 指定你的 GPU 的架构，重新构建。</translation>
    </message>
    <message>
        <source>Or install the newest driver for your GPU.</source>
        <translation>或者为你的 GPU 安装最新驱动。</translation>
    </message>
    <message>
        <source>Run nvidia-smi. If it fails, install the driver again and restart.</source>
        <translation>运行 nvidia-smi。如果失败，请重装驱动并重启电脑。</translation>
    </message>
    <message>
        <source>Check that CUDA_VISIBLE_DEVICES is not empty or set to a wrong number.</source>
        <translation>确认 CUDA_VISIBLE_DEVICES 没有被设为空值或错误的编号。</translation>
    </message>
    <message>
        <source>Start Docker containers with --gpus all. Under WSL, install the driver in Windows only.</source>
        <translation>启动 Docker 容器时加上 --gpus all。使用 WSL 时，只在 Windows 中安装驱动。</translation>
    </message>
    <message>
        <source>Find ${library} on the disk, or install the package that has it.</source>
        <translation>在磁盘上查找 ${library}，或安装包含它的软件包。</translation>
    </message>
    <message>
        <source>On Windows, add the library&apos;s folder to PATH or copy the DLL beside the program. CUDA 13 keeps its DLLs in bin\x64. Python 3.8 and later need os.add_dll_directory() instead of PATH.</source>
        <translation>在 Windows 上，把库所在的文件夹加入 PATH，或把 DLL 复制到程序旁边。CUDA 13 的 DLL 位于 bin\x64。Python 3.8 及更高版本要用 os.add_dll_directory()，而不是 PATH。</translation>
    </message>
    <message>
        <source>On Linux, run ldd on the program to see what is missing, and add its folder to LD_LIBRARY_PATH.</source>
        <translation>在 Linux 上，对程序运行 ldd 查看缺少什么，再把它所在的文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Switch on the library&apos;s GPU option and build in a new folder.</source>
        <translation>打开库的 GPU 选项，并在新文件夹中构建。</translation>
    </message>
    <message>
        <source>Read the configure output for the line that says why CUDA was left out.</source>
        <translation>在配置阶段的输出中，查找说明为何未启用 CUDA 的那一行。</translation>
    </message>
    <message>
        <source>With pip, add --force-reinstall --no-cache-dir, so that the earlier build is not used again.</source>
        <translation>使用 pip 时，加上 --force-reinstall --no-cache-dir，以免沿用之前的构建。</translation>
    </message>
    <message>
        <source>In a conda environment, run conda install -c conda-forge libstdcxx-ng.</source>
        <translation>在 conda 环境中，运行 conda install -c conda-forge libstdcxx-ng。</translation>
    </message>
    <message>
        <source>Otherwise build it on this machine, or put the folder of the newer libstdc++.so.6 first in LD_LIBRARY_PATH.</source>
        <translation>否则请在本机构建，或把较新的 libstdc++.so.6 所在文件夹放在 LD_LIBRARY_PATH 最前面。</translation>
    </message>
    <message>
        <source>Build it from source on this machine. The system&apos;s C library cannot be replaced safely.</source>
        <translation>请在这台电脑上从源码构建它。系统的 C 运行库无法安全地替换。</translation>
    </message>
    <message>
        <source>Sources and Python</source>
        <translation>源码和 Python</translation>
    </message>
    <message>
        <source>Parts of the source are missing</source>
        <translation>源码不完整</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>下载失败</translation>
    </message>
    <message>
        <source>A download is not the expected file</source>
        <translation>下载到的文件与预期不符</translation>
    </message>
    <message>
        <source>The folder with your downloads is not there</source>
        <translation>存放自备下载文件的文件夹不存在</translation>
    </message>
    <message>
        <source>A mirror in the settings is not understood</source>
        <translation>设置中有无法识别的镜像</translation>
    </message>
    <message>
        <source>Python or its development files were not found</source>
        <translation>未找到 Python 或其开发文件</translation>
    </message>
    <message>
        <source>This Python version is not supported</source>
        <translation>不支持此 Python 版本</translation>
    </message>
    <message>
        <source>A Python module is missing</source>
        <translation>缺少某个 Python 模块</translation>
    </message>
    <message>
        <source>A folder that the build needs is missing or empty. Usually it is a Git submodule, which a ZIP download or a plain clone leaves out.</source>
        <translation>构建所需的某个文件夹不存在或是空的。它通常是 Git 子模块，下载 ZIP 或普通克隆都不会包含其内容。</translation>
    </message>
    <message>
        <source>The build fetches something from the internet and could not reach it.</source>
        <translation>构建需要从网上下载内容，但无法连接。</translation>
    </message>
    <message>
        <source>The file arrived, but its checksum is not the one that the project recorded. The server has repacked it, or a proxy sent a page in its place. Trying again does not help.</source>
        <translation>文件已下载，但校验和与项目记录的不一致。可能是服务器重新打了包，或者代理返回了一个网页。重试无济于事。</translation>
    </message>
    <message>
        <source>Files that you fetched by hand are taken from a folder, in place of the build&apos;s own downloads.</source>
        <translation>你手动下载的文件会从一个文件夹中取用，代替构建自己的下载。</translation>
    </message>
    <message>
        <source>The other mirrors are still used.</source>
        <translation>其他镜像仍然有效。</translation>
    </message>
    <message>
        <source>The build needs Python, and for a Python module also its headers and link library.</source>
        <translation>构建需要 Python；若要构建 Python 模块，还需要它的头文件和链接库。</translation>
    </message>
    <message>
        <source>This release of the library does not work with the Python that the build found.</source>
        <translation>此版本的库与构建找到的 Python 不兼容。</translation>
    </message>
    <message>
        <source>A script in the build imports a module that is not installed for the Python that ran it.</source>
        <translation>构建中的脚本导入了某个模块，而运行它的 Python 没有安装该模块。</translation>
    </message>
    <message>
        <source>In the source folder, run git submodule update --init --recursive.</source>
        <translation>在源码文件夹中运行 git submodule update --init --recursive。</translation>
    </message>
    <message>
        <source>If the source came as a ZIP, get it with git clone --recursive instead.</source>
        <translation>如果源码来自 ZIP 压缩包，请改用 git clone --recursive 获取。</translation>
    </message>
    <message>
        <source>Check that ${url} opens in a browser.</source>
        <translation>确认能在浏览器中打开 ${url}。</translation>
    </message>
    <message>
        <source>Get ${download} some other way, and drop it on this panel. On the command line, put it in a folder and build again with --downloads FOLDER.</source>
        <translation>用其他方式获取 ${download}，然后拖放到此面板上。在命令行中，请把它放进一个文件夹，并加上 --downloads 文件夹 重新构建。</translation>
    </message>
    <message>
        <source>Behind a proxy, set the HTTPS_PROXY environment variable. Where the site is blocked or slow, use a mirror.</source>
        <translation>如果通过代理上网，请设置环境变量 HTTPS_PROXY。网站无法访问或很慢时，请使用镜像。</translation>
    </message>
    <message>
        <source>If Git asks for a user name, the repository is private or its address is wrong. Sign in to it once with Git in a terminal.</source>
        <translation>如果 Git 询问用户名，说明仓库是私有的或地址有误。请先在终端中用 Git 登录一次。</translation>
    </message>
    <message>
        <source>Use a newer release of the library, which may have the new checksum.</source>
        <translation>改用更新版本的库，它可能已更新校验和。</translation>
    </message>
    <message>
        <source>Or get the dependency from a source that you trust and pass its folder with -DFETCHCONTENT_SOURCE_DIR_&lt;NAME&gt;.</source>
        <translation>或者从可信的来源获取该依赖，并用 -DFETCHCONTENT_SOURCE_DIR_&lt;NAME&gt; 传入它的文件夹。</translation>
    </message>
    <message>
        <source>Name the folder that holds the files, not one of the files.</source>
        <translation>请指定存放这些文件的文件夹，而不是其中的某个文件。</translation>
    </message>
    <message>
        <source>Correct it in Settings, or with gpuwiz-cli settings mirrors=...</source>
        <translation>请在“设置”中更正，或使用 gpuwiz-cli settings mirrors=...</translation>
    </message>
    <message>
        <source>On Windows, install 64-bit Python 3.11 from https://www.python.org/downloads/windows/ and rescan. The python.exe that opens the Microsoft Store is only a placeholder.</source>
        <translation>在 Windows 上，从 https://www.python.org/downloads/windows/ 安装 64 位 Python 3.11，然后重新扫描。会打开 Microsoft Store 的那个 python.exe 只是占位程序。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, install python3-dev.</source>
        <translation>在 Debian 或 Ubuntu 上，安装 python3-dev。</translation>
    </message>
    <message>
        <source>Install a 64-bit Python of a version that the library names, and make a virtual environment with it.</source>
        <translation>安装库所要求版本的 64 位 Python，并用它创建虚拟环境。</translation>
    </message>
    <message>
        <source>Install the package that provides ${module}, with python -m pip install.</source>
        <translation>用 python -m pip install 安装提供 ${module} 的软件包。</translation>
    </message>
    <message>
        <source>Use the same Python that the log shows. If the project has a requirements.txt, install that.</source>
        <translation>请使用日志中显示的那个 Python。如果项目带有 requirements.txt，请按它安装。</translation>
    </message>
    <message>
        <source>Run the build again; finished downloads are kept.</source>
        <translation>重新构建；已完成的下载会保留。</translation>
    </message>
    <message>
        <source>Name it with -DPython3_EXECUTABLE=&lt;path&gt;, or -DPYTHON_EXECUTABLE=&lt;path&gt; in older projects. Build Release: a Debug build needs Python&apos;s debug libraries.</source>
        <translation>用 -DPython3_EXECUTABLE=&lt;路径&gt; 指定它，较旧的项目用 -DPYTHON_EXECUTABLE=&lt;路径&gt;。请用 Release 构建：Debug 构建需要 Python 的调试库。</translation>
    </message>
    <message>
        <source>Name it with -DPython3_EXECUTABLE=&lt;path&gt;.</source>
        <translation>用 -DPython3_EXECUTABLE=&lt;路径&gt; 指定它。</translation>
    </message>
    <message>
        <source>pip builds in an environment of its own, which hides your PyTorch. Add --no-build-isolation.</source>
        <translation>pip 在自己的隔离环境中构建，看不到你的 PyTorch。请加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>Apply the recipe&apos;s patch</source>
        <translation>应用构建方案中的补丁</translation>
    </message>
    <message>
        <source>Add #include ${headers} to ${files}</source>
        <translation>在 ${files} 中添加 #include ${headers}</translation>
    </message>
    <message>
        <source>Set ${setting}</source>
        <translation>设置 ${setting}</translation>
    </message>
    <message>
        <source>Try ${setting}</source>
        <translation>尝试 ${setting}</translation>
    </message>
    <message>
        <source>Build for the CPU only</source>
        <translation>只为 CPU 构建</translation>
    </message>
    <message>
        <source>Replace architecture ${rejected} with ${arch.oldest} in the project&apos;s CMake files</source>
        <translation>把项目 CMake 文件中的架构 ${rejected} 替换为 ${arch.oldest}</translation>
    </message>
    <message>
        <source>Put architecture ${arch.comma} in place of the project&apos;s own list</source>
        <translation>用架构 ${arch.comma} 替换项目自带的列表</translation>
    </message>
    <message>
        <source>Give nvcc architecture ${arch.comma} directly</source>
        <translation>直接把架构 ${arch.comma} 交给 nvcc</translation>
    </message>
    <message>
        <source>Compile as C++${standard}</source>
        <translation>按 C++${standard} 编译</translation>
    </message>
    <message>
        <source>Make kIndexInFileMessages a plain constant in the generated headers</source>
        <translation>把生成的头文件中的 kIndexInFileMessages 改为普通常量</translation>
    </message>
    <message>
        <source>Stop passing ${flag} to the Microsoft compiler</source>
        <translation>不再向微软编译器传入 ${flag}</translation>
    </message>
    <message>
        <source>Download the missing submodules</source>
        <translation>下载缺少的子模块</translation>
    </message>
    <message>
        <source>Download the project&apos;s Git history</source>
        <translation>下载项目的 Git 历史记录</translation>
    </message>
    <message>
        <source>Use ${suggestion} as the source folder</source>
        <translation>把 ${suggestion} 用作源码文件夹</translation>
    </message>
    <message>
        <source>Build ${suggestion}, the nearest that exists</source>
        <translation>改为构建最接近的现有版本 ${suggestion}</translation>
    </message>
    <message>
        <source>The result will not use the GPU.</source>
        <translation>构建结果不会使用 GPU。</translation>
    </message>
    <message>
        <source>The project seems to take its architectures from this variable.</source>
        <translation>该项目似乎从这个变量读取架构。</translation>
    </message>
    <message>
        <source>The project names this architecture itself, so choosing another does not reach it.</source>
        <translation>此架构是项目自己写定的，另选架构对它不起作用。</translation>
    </message>
    <message>
        <source>The project names its architectures itself, so choosing others does not reach it.</source>
        <translation>该项目自行指定架构，因此另选架构对它不起作用。</translation>
    </message>
    <message>
        <source>The project does not pass the choice on.</source>
        <translation>该项目不会传递所选的架构。</translation>
    </message>
    <message>
        <source>nvcc rejects a constexpr member of a class that a DLL exports.</source>
        <translation>nvcc 不接受 DLL 导出类中的 constexpr 成员。</translation>
    </message>
    <message>
        <source>Only the empty folders are filled. Undo takes the step out of the build and leaves the downloaded files.</source>
        <translation>只填充空文件夹。撤销时会从构建中去掉此步骤，但保留已下载的文件。</translation>
    </message>
    <message>
        <source>The wizard took only the newest commit, to save time.</source>
        <translation>为节省时间，向导只下载了最新的提交。</translation>
    </message>
    <message>
        <source>This is a guess at the project that you meant.</source>
        <translation>这只是对你想要的项目的推测。</translation>
    </message>
    <message>
        <source>The same CMakeLists.txt is built. Later fixes can edit files anywhere in this folder.</source>
        <translation>构建的仍是同一个 CMakeLists.txt。之后的修复可以修改此文件夹中的任何文件。</translation>
    </message>
    <message>
        <source>This is another version than the one you asked for.</source>
        <translation>这不是你原本指定的版本。</translation>
    </message>
    <message>
        <source>Search ${folder} for headers</source>
        <translation>在 ${folder} 中查找头文件</translation>
    </message>
    <message>
        <source>Search ${folder} for libraries</source>
        <translation>在 ${folder} 中查找库</translation>
    </message>
    <message>
        <source>Load shared libraries from ${folder}</source>
        <translation>从 ${folder} 加载动态库</translation>
    </message>
    <message>
        <source>Link without NVIDIA&apos;s driver</source>
        <translation>在没有 NVIDIA 驱动程序的情况下链接</translation>
    </message>
    <message>
        <source>Use the CUDA toolkit&apos;s own Visual Studio integration</source>
        <translation>使用 CUDA 工具包自带的 Visual Studio 集成</translation>
    </message>
    <message>
        <source>Copy the integration files of ${tool} into ${studio}</source>
        <translation>把 ${tool} 的集成文件复制到 ${studio}</translation>
    </message>
    <message>
        <source>Tell MSBuild where CUDA ${cuda.version} is</source>
        <translation>把 CUDA ${cuda.version} 的位置告知 MSBuild</translation>
    </message>
    <message>
        <source>Keep nvcc from setting up Visual Studio&apos;s environment again</source>
        <translation>不让 nvcc 重复设置 Visual Studio 的环境</translation>
    </message>
    <message>
        <source>Build with Ninja</source>
        <translation>用 Ninja 构建</translation>
    </message>
    <message>
        <source>Build with MSBuild</source>
        <translation>用 MSBuild 构建</translation>
    </message>
    <message>
        <source>Build with Make</source>
        <translation>用 Make 构建</translation>
    </message>
    <message>
        <source>Let the wizard choose from what is installed</source>
        <translation>让向导从已安装的工具中选择</translation>
    </message>
    <message>
        <source>Build for ${gpus}</source>
        <translation>针对 ${gpus} 构建</translation>
    </message>
    <message>
        <source>Build only for ${gpus}</source>
        <translation>只针对 ${gpus} 构建</translation>
    </message>
    <message>
        <source>Build in the wizard with ${tools}</source>
        <translation>在向导中用 ${tools} 构建</translation>
    </message>
    <message>
        <source>Compile with ${tool}</source>
        <translation>用 ${tool} 编译</translation>
    </message>
    <message>
        <source>Point every CUDA setting at CUDA ${cuda.version}</source>
        <translation>让所有 CUDA 设置都指向 CUDA ${cuda.version}</translation>
    </message>
    <message>
        <source>Build with ${tool}</source>
        <translation>用 ${tool} 构建</translation>
    </message>
    <message>
        <source>Point the build at ${tool}</source>
        <translation>让构建使用 ${tool}</translation>
    </message>
    <message>
        <source>Let CMake treat the project as written for version 3.5</source>
        <translation>让 CMake 按 3.5 版的规则处理该项目</translation>
    </message>
    <message>
        <source>Configure with ${tool}</source>
        <translation>用 ${tool} 配置</translation>
    </message>
    <message>
        <source>Use ${tool}</source>
        <translation>使用 ${tool}</translation>
    </message>
    <message>
        <source>Set CUDA_PATH to ${tool}</source>
        <translation>把 CUDA_PATH 设为 ${tool}</translation>
    </message>
    <message>
        <source>Switch off nvcc&apos;s check of the compiler version</source>
        <translation>关闭 nvcc 对编译器版本的检查</translation>
    </message>
    <message>
        <source>Switch off the version checks of nvcc and of Microsoft&apos;s standard library</source>
        <translation>关闭 nvcc 和微软标准库的版本检查</translation>
    </message>
    <message>
        <source>The machine that runs the result needs the driver.</source>
        <translation>运行构建结果的电脑需要安装驱动程序。</translation>
    </message>
    <message>
        <source>CMake is given -T cuda=&lt;toolkit&gt;. It needs no administrator.</source>
        <translation>向 CMake 传入 -T cuda=&lt;工具包&gt;。无需管理员权限。</translation>
    </message>
    <message>
        <source>Your other Visual Studio projects can then use CUDA too.</source>
        <translation>这样你的其他 Visual Studio 项目也能使用 CUDA。</translation>
    </message>
    <message>
        <source>The wizard has set it up already.</source>
        <translation>向导已经设置好了。</translation>
    </message>
    <message>
        <source>It calls the compilers directly, and needs no Visual Studio integration.</source>
        <translation>它直接调用编译器，不需要 Visual Studio 集成。</translation>
    </message>
    <message>
        <source>It will not be the tool that you named.</source>
        <translation>将不再使用你指定的工具。</translation>
    </message>
    <message>
        <source>The result is then much smaller, and runs on fewer kinds of card.</source>
        <translation>构建结果会小很多，但支持的显卡种类更少。</translation>
    </message>
    <message>
        <source>These are installed and suit each other. The wizard sets up their 64-bit environment, whatever shell you used before.</source>
        <translation>它们均已安装且相互兼容。无论你之前用的是哪种终端，向导都会为它们设置 64 位环境。</translation>
    </message>
    <message>
        <source>CMake is given both its include folder and its library folder.</source>
        <translation>它的头文件和库文件夹都会传给 CMake。</translation>
    </message>
    <message>
        <source>It is set in the environment, so that nested CMake runs get it too.</source>
        <translation>通过环境变量设置，因此对嵌套运行的 CMake 同样有效。</translation>
    </message>
    <message>
        <source>It applies to your account, in programs that you start from now on. The wizard&apos;s own builds do not depend on it.</source>
        <translation>对你的账户生效，适用于此后启动的程序。向导自己的构建不依赖它。</translation>
    </message>
    <message>
        <source>NVIDIA has not tested this pair. The build may fail later, or the result may crash.</source>
        <translation>NVIDIA 未测试过这一组合。构建可能在之后失败，构建结果也可能崩溃。</translation>
    </message>
    <message>
        <source>Nobody has tested this pair. The build may fail later, or the result may crash.</source>
        <translation>没有人测试过这一组合。构建可能在之后失败，构建结果也可能崩溃。</translation>
    </message>
    <message>
        <source>Build without the compiler cache</source>
        <translation>不使用编译缓存进行构建</translation>
    </message>
    <message>
        <source>Go back to the recipe&apos;s own GPU settings</source>
        <translation>恢复构建方案自带的 GPU 设置</translation>
    </message>
    <message>
        <source>Pass ${fact.new_option} in place of ${fact.option}</source>
        <translation>用 ${fact.new_option} 代替 ${fact.option}</translation>
    </message>
    <message>
        <source>Stop passing ${fact.option}</source>
        <translation>不再传入 ${fact.option}</translation>
    </message>
    <message>
        <source>Stop passing a platform and toolset to this generator</source>
        <translation>不再向此生成器传入平台和工具集</translation>
    </message>
    <message>
        <source>Clear CMake&apos;s cache and configure again</source>
        <translation>清除 CMake 缓存并重新配置</translation>
    </message>
    <message>
        <source>Build in the wizard, in the new folder ${folder}</source>
        <translation>用向导在新文件夹 ${folder} 中构建</translation>
    </message>
    <message>
        <source>Lower the number of parallel jobs to ${fewer}</source>
        <translation>把并行任务数降为 ${fewer}</translation>
    </message>
    <message>
        <source>Run one job at a time</source>
        <translation>每次只运行一个任务</translation>
    </message>
    <message>
        <source>Read the sources as UTF-8 (/utf-8)</source>
        <translation>按 UTF-8 读取源码（/utf-8）</translation>
    </message>
    <message>
        <source>Allow big object files (/bigobj)</source>
        <translation>允许较大的目标文件（/bigobj）</translation>
    </message>
    <message>
        <source>Let compilers share the debug database (/FS)</source>
        <translation>允许多个编译器共用调试数据库（/FS）</translation>
    </message>
    <message>
        <source>Do not stop at warnings</source>
        <translation>遇到警告时不停止</translation>
    </message>
    <message>
        <source>Inline more, so that fewer symbols are exported (/Ob2)</source>
        <translation>增加内联以减少导出的符号（/Ob2）</translation>
    </message>
    <message>
        <source>Build as Release</source>
        <translation>用 Release 构建</translation>
    </message>
    <message>
        <source>Build position-independent code</source>
        <translation>生成位置无关代码</translation>
    </message>
    <message>
        <source>Add -fPIC to every compile</source>
        <translation>为所有编译添加 -fPIC</translation>
    </message>
    <message>
        <source>Link kernels as CUDA 12 did</source>
        <translation>按 CUDA 12 的方式链接核函数</translation>
    </message>
    <message>
        <source>Use the DLL runtime (/MD) throughout</source>
        <translation>统一使用 DLL 运行库（/MD）</translation>
    </message>
    <message>
        <source>Use the static runtime (/MT) throughout</source>
        <translation>统一使用静态运行库（/MT）</translation>
    </message>
    <message>
        <source>Build static libraries</source>
        <translation>构建静态库</translation>
    </message>
    <message>
        <source>Link ${library}</source>
        <translation>链接 ${library}</translation>
    </message>
    <message>
        <source>Use the ${fact.package} in ${folder}</source>
        <translation>使用 ${folder} 中的 ${fact.package}</translation>
    </message>
    <message>
        <source>Do without it: set ${setting}</source>
        <translation>不使用它：设置 ${setting}</translation>
    </message>
    <message>
        <source>Build without NCCL</source>
        <translation>构建时不使用 NCCL</translation>
    </message>
    <message>
        <source>Build without TensorRT</source>
        <translation>构建时不使用 TensorRT</translation>
    </message>
    <message>
        <source>Link with the system&apos;s linker, without conda&apos;s flags</source>
        <translation>使用系统的链接器，不带 conda 的参数</translation>
    </message>
    <message>
        <source>Install the module in a private Python environment</source>
        <translation>把模块装入专用的 Python 环境</translation>
    </message>
    <message>
        <source>Let Git download over HTTP/1.1</source>
        <translation>让 Git 通过 HTTP/1.1 下载</translation>
    </message>
    <message>
        <source>Keep temporary files in the build folder</source>
        <translation>把临时文件放在构建文件夹中</translation>
    </message>
    <message>
        <source>Build in ${folder}</source>
        <translation>在 ${folder} 中构建</translation>
    </message>
    <message>
        <source>Build in the new subfolder ${folder}</source>
        <translation>在新的子文件夹 ${folder} 中构建</translation>
    </message>
    <message>
        <source>Give the programs 16 MB of stack</source>
        <translation>为程序分配 16 MB 的栈</translation>
    </message>
    <message>
        <source>Put the result in the build folder</source>
        <translation>把构建结果放在构建文件夹中</translation>
    </message>
    <message>
        <source>Switch on long paths in Windows</source>
        <translation>在 Windows 中启用长路径</translation>
    </message>
    <message>
        <source>The cache only makes a second build quicker.</source>
        <translation>缓存只会加快再次构建的速度。</translation>
    </message>
    <message>
        <source>What is already compiled stays.</source>
        <translation>已编译的内容会保留。</translation>
    </message>
    <message>
        <source>Close any program that runs or has loaded the result, too.</source>
        <translation>还请关闭所有正在运行或已加载构建结果的程序。</translation>
    </message>
    <message>
        <source>It is added to CMake&apos;s own flags, so /EHsc stays.</source>
        <translation>它会追加到 CMake 自带的参数之后，因此 /EHsc 得以保留。</translation>
    </message>
    <message>
        <source>They are silenced, which is the only setting that wins over the project&apos;s -Werror.</source>
        <translation>警告将被屏蔽，只有这样才能压过项目的 -Werror。</translation>
    </message>
    <message>
        <source>Programs that link the result must then use /MT too.</source>
        <translation>链接构建结果的程序也必须使用 /MT。</translation>
    </message>
    <message>
        <source>It is needed only to spread one job over several GPUs.</source>
        <translation>只有把一个任务分给多块 GPU 时才需要它。</translation>
    </message>
    <message>
        <source>The result still runs on the GPU, without the speed that TensorRT adds.</source>
        <translation>构建结果仍可在 GPU 上运行，只是没有 TensorRT 的加速。</translation>
    </message>
    <message>
        <source>Your own Python stays as it is.</source>
        <translation>你自己的 Python 保持不变。</translation>
    </message>
    <message>
        <source>Some proxies and networks break off HTTP/2 transfers.</source>
        <translation>有些代理和网络会中断 HTTP/2 传输。</translation>
    </message>
    <message>
        <source>What was compiled in the old folder is not reused.</source>
        <translation>旧文件夹中已编译的内容不会沿用。</translation>
    </message>
    <message>
        <source>Your files stay as they are, but the result lands in another folder than you named.</source>
        <translation>你的文件保持不变，但构建结果不会放在你指定的文件夹中。</translation>
    </message>
    <message>
        <source>Some build tools ignore the switch, so keep the build folder short as well.</source>
        <translation>有些构建工具会忽略此开关，所以构建文件夹的路径仍要尽量短。</translation>
    </message>
    <message>
        <source>Install ${tools}</source>
        <translation>安装 ${tools}</translation>
    </message>
    <message>
        <source>Install ${tools} with the library that is missing</source>
        <translation>安装 ${tools}，并带上缺少的库</translation>
    </message>
    <message>
        <source>Install ${tools} from conda-forge</source>
        <translation>从 conda-forge 安装 ${tools}</translation>
    </message>
    <message>
        <source>Let vcpkg install the project&apos;s dependencies</source>
        <translation>让 vcpkg 安装项目的依赖</translation>
    </message>
    <message>
        <source>It goes into the wizard&apos;s own folder, beside whatever is installed, and needs no administrator.</source>
        <translation>它会装入向导自己的文件夹，与已安装的软件并存，无需管理员权限。</translation>
    </message>
    <message>
        <source>It downloads and builds all that the project&apos;s vcpkg.json lists, which can take hours.</source>
        <translation>它会下载并构建项目 vcpkg.json 中列出的全部内容，可能需要数小时。</translation>
    </message>
    <message>
        <source>Install it into ${tool}</source>
        <translation>安装到 ${tool}</translation>
    </message>
    <message>
        <source>Use the new environment ${folder}</source>
        <translation>使用新环境 ${folder}</translation>
    </message>
    <message>
        <source>Copy the headers from ${folder}</source>
        <translation>从 ${folder} 复制头文件</translation>
    </message>
    <message>
        <source>Only these packages change. What they replace is kept, and Undo puts it back.</source>
        <translation>只改动这些包。被替换的内容会保留，“撤销”可将其恢复。</translation>
    </message>
    <message>
        <source>It still sees the packages of this Python, which stay as they are.</source>
        <translation>新环境仍能使用此 Python 的包，这些包保持不变。</translation>
    </message>
    <message>
        <source>An embedded Python comes without them.</source>
        <translation>嵌入式 Python 不附带头文件。</translation>
    </message>
    <message>
        <source>The installation was cancelled. Apply the fix again to finish it.</source>
        <translation>安装已取消。再次应用此修复即可继续完成。</translation>
    </message>
    <message>
        <source>The installer needs an administrator. Apply the fix again and allow it, or ask whoever manages this PC.</source>
        <translation>安装程序需要管理员权限。请再次应用此修复并允许，或联系这台电脑的管理员。</translation>
    </message>
    <message>
        <source>Another installation is running. Let it finish, then apply the fix again.</source>
        <translation>另一个安装正在进行。请等它结束后再次应用此修复。</translation>
    </message>
    <message>
        <source>Visual Studio, or another program that the installer must change, is open. Close it, then apply the fix again.</source>
        <translation>Visual Studio 或安装程序需要改动的其他程序仍在运行。请关闭后再次应用此修复。</translation>
    </message>
    <message>
        <source>The installer could not download its files. Check the network and the proxy of Windows, then apply the fix again.</source>
        <translation>安装程序无法下载所需文件。请检查网络和 Windows 的代理设置，然后再次应用此修复。</translation>
    </message>
    <message>
        <source>What the installer downloaded was damaged. Apply the fix again.</source>
        <translation>安装程序下载的文件已损坏。请再次应用此修复。</translation>
    </message>
    <message>
        <source>This PC does not meet the installer&apos;s requirements. Install the waiting Windows updates, restart, then apply the fix again.</source>
        <translation>这台电脑不满足安装程序的要求。请安装待处理的 Windows 更新并重启，然后再次应用此修复。</translation>
    </message>
    <message>
        <source>Windows must restart before this can be installed. Restart it, then apply the fix again.</source>
        <translation>必须先重启 Windows 才能安装。请重启后再次应用此修复。</translation>
    </message>
    <message>
        <source>The disk is too full for this installation. Make room, then apply the fix again.</source>
        <translation>磁盘空间不足，无法安装。请腾出空间后再次应用此修复。</translation>
    </message>
    <message>
        <source>A newer version is installed, and the installer will not put this one beside it. Choose the fix that needs no administrator.</source>
        <translation>已安装更新的版本，安装程序不允许此版本与之并存。请选择不需要管理员权限的修复。</translation>
    </message>
    <message>
        <source>winget did not find the package. Run &quot;winget source update&quot;, or update App Installer in the Microsoft Store, then apply the fix again.</source>
        <translation>winget 没有找到该软件包。请运行“winget source update”，或在 Microsoft Store 中更新“应用安装程序”，然后再次应用此修复。</translation>
    </message>
    <message>
        <source>Whoever manages this PC has blocked installations. Ask them, or choose a fix that needs no administrator.</source>
        <translation>这台电脑的管理员禁止了安装。请联系管理员，或选择不需要管理员权限的修复。</translation>
    </message>
    <message>
        <source>English language pack</source>
        <translation>英语语言包</translation>
    </message>
    <message>
        <source>This is a Python project: build it as &quot;Another Python package&quot;.</source>
        <translation>这是一个 Python 项目：请作为“其他 Python 包”构建。</translation>
    </message>
    <message>
        <source>This is a Bazel project, which the program bazel builds.</source>
        <translation>这是一个 Bazel 项目，需用 bazel 构建。</translation>
    </message>
    <message>
        <source>This is a Meson project, which the program meson builds.</source>
        <translation>这是一个 Meson 项目，需用 meson 构建。</translation>
    </message>
    <message>
        <source>This is an Autotools project: its configure script runs first, then make.</source>
        <translation>这是一个 Autotools 项目：先运行它的 configure 脚本，再运行 make。</translation>
    </message>
    <message>
        <source>This is a Rust project, which the program cargo builds.</source>
        <translation>这是一个 Rust 项目，需用 cargo 构建。</translation>
    </message>
    <message>
        <source>This is a Go project, which the program go builds.</source>
        <translation>这是一个 Go 项目，需用 go 构建。</translation>
    </message>
    <message>
        <source>This is an SCons project, which the program scons builds.</source>
        <translation>这是一个 SCons 项目，需用 scons 构建。</translation>
    </message>
    <message>
        <source>This is an Xmake project, which the program xmake builds.</source>
        <translation>这是一个 Xmake 项目，需用 xmake 构建。</translation>
    </message>
    <message>
        <source>This is a Makefile project, which the program make builds.</source>
        <translation>这是一个 Makefile 项目，需用 make 构建。</translation>
    </message>
    <message>
        <source>This is a Visual Studio project: open its solution there.</source>
        <translation>这是一个 Visual Studio 项目：请在其中打开解决方案。</translation>
    </message>
    <message>
        <source>This is a qmake project, which Qt Creator builds.</source>
        <translation>这是一个 qmake 项目，需用 Qt Creator 构建。</translation>
    </message>
    <message>
        <source>This is a build folder that CMake made, not the folder with the sources.</source>
        <translation>这是 CMake 生成的构建文件夹，不是源码文件夹。</translation>
    </message>
    <message>
        <source>These are files that are already built, not sources.</source>
        <translation>这些是已经构建好的文件，不是源码。</translation>
    </message>
    <message>
        <source>These are CUDA files without a build system, which nvcc compiles directly.</source>
        <translation>这些是没有构建系统的 CUDA 文件，需直接用 nvcc 编译。</translation>
    </message>
</context>
<context>
    <name>gpuwiz::Tr</name>
    <message>
        <source>The project has CUDA sources, but none of them would be compiled.</source>
        <translation>该项目含有 CUDA 源文件，但其中没有一个会被编译。</translation>
    </message>
    <message>
        <source>The slowest files start first, so the count moves slowly at the beginning.</source>
        <translation>最慢的文件最先编译，因此开始时计数增长较慢。</translation>
    </message>
    <message>
        <source>To stay within the free memory, the largest files are compiled %1 at a time.</source>
        <translation>为避免内存不足，占用内存最多的文件每次只编译 %1 个。</translation>
    </message>
    <message>
        <source>The compiler cache served %1 of %2 compiles (%3%).</source>
        <translation>%2 次编译中有 %1 次命中编译缓存（%3%）。</translation>
    </message>
    <message>
        <source>A source file was replaced by an older one, so everything is compiled again.</source>
        <translation>有源文件被日期更早的文件替换，因此将全部重新编译。</translation>
    </message>
    <message>
        <source>A compiler or its flags have changed, so everything is compiled again.</source>
        <translation>编译器或其选项已更改，因此将全部重新编译。</translation>
    </message>
    <message>
        <source>%1 could not be fetched from %2</source>
        <translation>无法从 %2 获取 %1</translation>
    </message>
    <message>
        <source>Trying the submodule %1 alone.</source>
        <translation>正在单独重试子模块 %1。</translation>
    </message>
    <message>
        <source>These submodules could not be fetched: %1. The others are kept.</source>
        <translation>无法获取这些子模块：%1。其余子模块已保留。</translation>
    </message>
    <message>
        <source>%1 has no tag or branch called &quot;%2&quot;.</source>
        <translation>%1 没有名为“%2”的标签或分支。</translation>
    </message>
    <message>
        <source>Cannot rename %1.</source>
        <translation>无法重命名 %1。</translation>
    </message>
    <message>
        <source>%1 has no commit, tag or branch called &quot;%2&quot;.</source>
        <translation>%1 中没有名为“%2”的提交、标签或分支。</translation>
    </message>
    <message>
        <source>CMake reported success, but left out GPU support, so the build was stopped.</source>
        <translation>CMake 报告成功，却没有启用 GPU 支持，因此已停止构建。</translation>
    </message>
    <message>
        <source>CMake reported success, but left out a part that was asked for, so the build was stopped.</source>
        <translation>CMake 报告成功，却漏掉了所要求的某个部分，因此已停止构建。</translation>
    </message>
    <message>
        <source>It installs other files, but no program or library.</source>
        <translation>它会安装其他文件，但不安装任何程序或库。</translation>
    </message>
    <message>
        <source>Files replaced: %1, such as %2. Their earlier contents are in %3.</source>
        <translation>已替换 %1 个文件，例如 %2。原内容保存在 %3。</translation>
    </message>
    <message>
        <source>A test program could not be linked to the result.</source>
        <translation>测试程序无法链接到构建结果。</translation>
    </message>
    <message>
        <source>The project has CUDA sources, but the result holds no GPU code.</source>
        <translation>该项目含有 CUDA 源文件，但构建结果中没有 GPU 代码。</translation>
    </message>
    <message>
        <source>Not run on a GPU. The answer was right on %1, which only simulates one.</source>
        <translation>未在 GPU 上运行。在 %1 上结果正确，但它只是模拟的 GPU。</translation>
    </message>
    <message>
        <source>A computation through the library gave the right answer on %1.</source>
        <translation>通过这个库在 %1 上进行的计算得出了正确答案。</translation>
    </message>
    <message>
        <source>A separate program links to the result with the CMake lines given here.</source>
        <translation>用这里给出的 CMake 代码，独立的程序可以链接到构建结果。</translation>
    </message>
    <message>
        <source>The library loads and accepts the GPU, but nothing was computed on it.</source>
        <translation>库可以加载并接受 GPU，但没有在 GPU 上进行计算。</translation>
    </message>
    <message>
        <source>The computation on the GPU failed.</source>
        <translation>GPU 上的计算失败。</translation>
    </message>
    <message>
        <source>Cannot reach %1. %2</source>
        <translation>无法连接 %1。%2</translation>
    </message>
    <message>
        <source>%1 is in use, so nothing was replaced. Close the program, and try again.</source>
        <translation>%1 正在使用中，因此没有替换任何文件。请关闭该程序后重试。</translation>
    </message>
    <message>
        <source>The archive %1 has a path that leads out of its folder, so it was refused.</source>
        <translation>压缩包 %1 中有指向其文件夹之外的路径，已拒绝使用。</translation>
    </message>
    <message>
        <source>%1 could not be unpacked: %2</source>
        <translation>无法解压 %1：%2</translation>
    </message>
    <message>
        <source>The wheel holds nothing to import.</source>
        <translation>该 wheel 中没有可导入的内容。</translation>
    </message>
    <message>
        <source>It can be imported only where there is an NVIDIA driver.</source>
        <translation>只有装有 NVIDIA 驱动的机器才能导入它。</translation>
    </message>
    <message>
        <source>It could not be imported.</source>
        <translation>无法导入它。</translation>
    </message>
    <message>
        <source>%1 imports in %2, with nothing to set.</source>
        <translation>%1 可在 %2 中直接导入，无需任何设置。</translation>
    </message>
    <message>
        <source>%1 is installed in %2.</source>
        <translation>%1 已安装到 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should have the form NAME=VALUE.</source>
        <translation>“%1”应写成 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>--jobs takes a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>--jobs 应为 1 到 %1 之间的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>Give --source or --ref, not both: a folder of yours is built as it is.</source>
        <translation>--source 和 --ref 只能选其一：你自己的文件夹会按原样构建。</translation>
    </message>
    <message>
        <source>--%1 needs a path.</source>
        <translation>--%1 需要一个路径。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; does not take the option &quot;%2&quot;.</source>
        <translation>命令“%1”不接受选项“%2”。</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; needs --%2.</source>
        <translation>命令“%1”需要 --%2。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; needs an argument.</source>
        <translation>命令“%1”需要一个参数。</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>请指定一个命令。</translation>
    </message>
    <message>
        <source>List the GPUs and tools of this machine, and their health</source>
        <translation>列出本机的 GPU 和工具及其状态</translation>
    </message>
    <message>
        <source>Show the commands and what is wrong, changing nothing</source>
        <translation>显示将执行的命令和存在的问题，不做任何更改</translation>
    </message>
    <message>
        <source>Build and prove the result; run it again to resume</source>
        <translation>构建并验证结果；再次运行可继续构建</translation>
    </message>
    <message>
        <source>Name the cause of the failure in a log; - reads standard input</source>
        <translation>找出日志中失败的原因；- 表示读取标准输入</translation>
    </message>
    <message>
        <source>Apply a fix that another command offered</source>
        <translation>应用其他命令给出的修复</translation>
    </message>
    <message>
        <source>Undo the latest fix, one by name, or all that can be undone</source>
        <translation>撤销最近的修复、指定的修复，或所有可撤销的修复</translation>
    </message>
    <message>
        <source>List the fixes that were applied</source>
        <translation>列出已应用的修复</translation>
    </message>
    <message>
        <source>List your builds, and the toolkits and caches that the wizard keeps</source>
        <translation>列出你的构建，以及向导保存的工具包和缓存</translation>
    </message>
    <message>
        <source>Run a program of the result</source>
        <translation>运行构建结果中的程序</translation>
    </message>
    <message>
        <source>Start a shell in which the result&apos;s programs run by name</source>
        <translation>启动一个命令行，可直接按名称运行构建出的程序</translation>
    </message>
    <message>
        <source>Write a small project that links the result</source>
        <translation>生成一个已链接该库的小项目</translation>
    </message>
    <message>
        <source>Make a zip that runs on another PC</source>
        <translation>生成可在另一台电脑上运行的压缩包</translation>
    </message>
    <message>
        <source>Build the newest version; the old result works until the new one has passed</source>
        <translation>构建最新版本；新结果通过检查之前，旧结果仍可使用</translation>
    </message>
    <message>
        <source>Go back to the result from before the last update</source>
        <translation>恢复到上次更新之前的结果</translation>
    </message>
    <message>
        <source>Prove the result again, after a new card, driver or toolkit</source>
        <translation>更换显卡、驱动或工具包后，重新验证结果</translation>
    </message>
    <message>
        <source>Free the compiled objects, and keep the result</source>
        <translation>删除编译中间文件，保留结果</translation>
    </message>
    <message>
        <source>Delete a build, apart from any files of yours in it</source>
        <translation>删除一个构建，其中你自己的文件会保留</translation>
    </message>
    <message>
        <source>Delete a toolkit or cache that &quot;list&quot; shows</source>
        <translation>删除“list”列出的工具包或缓存</translation>
    </message>
    <message>
        <source>Show or change the proxy, the mirrors and the folder for tools</source>
        <translation>显示或更改代理、镜像和工具文件夹</translation>
    </message>
    <message>
        <source>List every cause and its fixes, as Markdown</source>
        <translation>以 Markdown 格式列出所有原因及其修复</translation>
    </message>
    <message>
        <source>Every command takes --json and --language en|zh_CN. Exit status: 0 fine, 1 an error was found or the build failed, 2 bad usage or unreadable input.</source>
        <translation>所有命令都接受 --json 和 --language en|zh_CN。退出码：0 正常，1 发现错误或构建失败，2 用法有误或输入无法读取。</translation>
    </message>
    <message>
        <source>Verified: it computed the right answer on the GPU.</source>
        <translation>已验证：在 GPU 上算出了正确答案。</translation>
    </message>
    <message>
        <source>Built, but not run on a GPU.</source>
        <translation>已构建，但未在 GPU 上运行。</translation>
    </message>
    <message>
        <source>The result no longer works on this PC.</source>
        <translation>该结果已无法在这台电脑上使用。</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>构建失败。</translation>
    </message>
    <message>
        <source>Cancelled. Run the same command to resume.</source>
        <translation>已取消。运行同一条命令即可继续。</translation>
    </message>
    <message>
        <source>The build ended without an error, but made no files.</source>
        <translation>构建没有出错，但未生成任何文件。</translation>
    </message>
    <message>
        <source>Output folder: %1</source>
        <translation>输出文件夹：%1</translation>
    </message>
    <message>
        <source>In your CMakeLists.txt:</source>
        <translation>在你的 CMakeLists.txt 中：</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>日志：%1</translation>
    </message>
    <message>
        <source>The result from before the update is unchanged, and still works.</source>
        <translation>更新前的结果没有改动，仍可使用。</translation>
    </message>
    <message>
        <source>This log shows no error.</source>
        <translation>此日志中没有错误。</translation>
    </message>
    <message>
        <source>A report for a bug tracker, with private details removed:</source>
        <translation>可用于反馈问题的报告（已去除隐私信息）：</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>A fix from a log needs --source DIR, the project to apply it to.</source>
        <translation>根据日志修复时，需要用 --source DIR 指定要修复的项目。</translation>
    </message>
    <message>
        <source>This fix is already applied. Nothing was changed.</source>
        <translation>此修复已应用过，未做任何更改。</translation>
    </message>
    <message>
        <source>The fix &quot;%1&quot; is not on offer here, and neither is any other.</source>
        <translation>此处没有修复“%1”，也没有其他可用的修复。</translation>
    </message>
    <message>
        <source>The fix &quot;%1&quot; is not on offer here. These are: %2.</source>
        <translation>此处没有修复“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>Installed. Restart Windows to finish, then open the wizard again.</source>
        <translation>已安装。请重启 Windows 以完成安装，然后重新打开向导。</translation>
    </message>
    <message>
        <source>Applied. Build again to go on.</source>
        <translation>已应用。重新构建即可继续。</translation>
    </message>
    <message>
        <source>Applied. Start the corrected build with: %1</source>
        <translation>已应用。用以下命令开始修正后的构建：%1</translation>
    </message>
    <message>
        <source>A fix for another machine can only be previewed.</source>
        <translation>针对另一台电脑的修复只能预览。</translation>
    </message>
    <message>
        <source>No fix called &quot;%1&quot; is applied here, and neither is any other.</source>
        <translation>此处未应用名为“%1”的修复，也没有其他修复。</translation>
    </message>
    <message>
        <source>No fix called &quot;%1&quot; is applied here. These are: %2.</source>
        <translation>此处未应用名为“%1”的修复。已应用的有：%2。</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>not tested yet</source>
        <translation>尚未检验</translation>
    </message>
    <message>
        <source>worked</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>did not work</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>taken back, made the build worse</source>
        <translation>使构建情况变差，已自动撤销</translation>
    </message>
    <message>
        <source>replaced by your own choice</source>
        <translation>已被你的设置取代</translation>
    </message>
    <message>
        <source>Cannot undo &quot;%1&quot;. %2</source>
        <translation>无法撤销“%1”。%2</translation>
    </message>
    <message>
        <source>To leave such files as they are and drop the rest of the fix: %1</source>
        <translation>如要保留这些文件的现状并放弃该修复的其余部分，请运行：%1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Dropped, leaving what could not be put back: %1</source>
        <translation>已放弃，无法还原的内容保持原样：%1</translation>
    </message>
    <message>
        <source>There is no fix to undo.</source>
        <translation>没有可撤销的修复。</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>还没有构建过。</translation>
    </message>
    <message>
        <source>Toolkits and caches</source>
        <translation>工具包和缓存</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>将释放 %1。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>These are yours, or hold changes of yours, so they stay:</source>
        <translation>以下内容属于你，或含有你的修改，因此会保留：</translation>
    </message>
    <message>
        <source>These could not be deleted. Close any program that uses them, and try again:</source>
        <translation>以下内容无法删除。请关闭正在使用它们的程序后重试：</translation>
    </message>
    <message>
        <source>&quot;list&quot; shows no toolkit or cache called &quot;%1&quot;.</source>
        <translation>“list”中没有名为“%1”的工具包或缓存。</translation>
    </message>
    <message>
        <source>These builds would stop working: %1.</source>
        <translation>以下构建将无法运行：%1。</translation>
    </message>
    <message>
        <source>Add --force to delete it anyway.</source>
        <translation>如仍要删除，请加上 --force。</translation>
    </message>
    <message>
        <source>%1 s elapsed, %2 to %3 s of compiling left</source>
        <translation>已用 %1 秒，编译还需 %2 到 %3 秒</translation>
    </message>
    <message>
        <source>%1 s elapsed, about %2 s of compiling left</source>
        <translation>已用时 %1 秒，编译还需约 %2 秒</translation>
    </message>
    <message>
        <source>The settings are ignored. %1</source>
        <translation>设置已被忽略。%1</translation>
    </message>
    <message>
        <source>See gpuwiz-cli --help.</source>
        <translation>请参阅 gpuwiz-cli --help。</translation>
    </message>
    <message>
        <source>The output is incomplete, because its disk is full.</source>
        <translation>磁盘已满，输出不完整。</translation>
    </message>
    <message>
        <source>Already tried, without success: %1</source>
        <translation>已尝试但未成功：%1</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>needs an administrator</source>
        <translation>需要管理员权限</translation>
    </message>
    <message>
        <source>cannot be undone</source>
        <translation>无法撤销</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Add --source DIR to get fixes that edit the sources.</source>
        <translation>加上 --source DIR 可获得修改源码的修复。</translation>
    </message>
    <message>
        <source>The command that failed: %1</source>
        <translation>失败的命令：%1</translation>
    </message>
    <message>
        <source>Others who met it: %1</source>
        <translation>查找遇到同样问题的人：%1</translation>
    </message>
    <message>
        <source>Run this instead:</source>
        <translation>请改为运行：</translation>
    </message>
    <message>
        <source>Or let the wizard build it: %1</source>
        <translation>或者让向导来构建：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Fixes in force:</source>
        <translation>生效中的修复：</translation>
    </message>
    <message>
        <source>The build downloads these. Where that is blocked, put them in a folder and add --downloads FOLDER:</source>
        <translation>构建会下载以下文件。如果无法访问，请把它们放进一个文件夹，并加上 --downloads 文件夹：</translation>
    </message>
    <message>
        <source>--export takes sh, ps1 or preset, and does not go with --json.</source>
        <translation>--export 可取 sh、ps1 或 preset，且不能与 --json 同时使用。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting. These are: %2.</source>
        <translation>“%1”不是设置项。可用的有：%2。</translation>
    </message>
    <message>
        <source>Open %1 in your browser. Ctrl+C stops the server.</source>
        <translation>请在浏览器中打开 %1。按 Ctrl+C 停止服务。</translation>
    </message>
    <message>
        <source>Give --input or the program&apos;s own arguments, not both.</source>
        <translation>--input 和程序自身的参数只能二选一。</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 已崩溃或被终止。</translation>
    </message>
    <message>
        <source>The project is in %1. Its README.txt says how to build it.</source>
        <translation>项目已保存到 %1。构建方法见其中的 README.txt。</translation>
    </message>
    <message>
        <source>The project compiles for this processor, and the wizard knows no option that stops it.</source>
        <translation>该项目针对本机处理器编译，向导不知道用哪个选项可以关闭。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>The other PC needs:</source>
        <translation>另一台电脑需要：</translation>
    </message>
    <message>
        <source>Add --portable to build it again for any processor, and pack that.</source>
        <translation>加上 --portable 可重新构建适用于任何处理器的版本并打包。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GPU architecture. Give compute capabilities such as 86, 8.6 or sm_86, separated by commas.</source>
        <translation>“%1”不是 GPU 架构。请填写计算能力，例如 86、8.6 或 sm_86，多个用英文逗号隔开。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的大小上限。</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>磁盘可能已满</translation>
    </message>
    <message>
        <source>it could not be locked</source>
        <translation>无法锁定该文件</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>the JSON has a mistake at line %1, column %2 (%3)</source>
        <translation>JSON 第 %1 行第 %2 列有误（%3）</translation>
    </message>
    <message>
        <source>the text is not UTF-8 or UTF-16; save it as UTF-8</source>
        <translation>文本不是 UTF-8 或 UTF-16 编码；请保存为 UTF-8</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>JSON 的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>数字太大</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>应为用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>应为用 { } 括起的对象</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>应为用英文双引号括起的文本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不是以下值之一：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value here</source>
        <translation>“%1”在此处不是有效值</translation>
    </message>
    <message>
        <source>%1: expected an object with &quot;format&quot;: %2</source>
        <translation>%1：应为包含 &quot;format&quot;: %2 的对象</translation>
    </message>
    <message>
        <source>%1 has format %2 and needs a newer GPU Build Wizard; this one reads up to %3.</source>
        <translation>%1 的格式版本为 %2，需要更新的 GPU 构建向导；当前版本最高支持 %3。</translation>
    </message>
    <message>
        <source>invalid regular expression: %1</source>
        <translation>无效的正则表达式：%1</translation>
    </message>
    <message>
        <source>the address must start with %1</source>
        <translation>地址必须以 %1 开头</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GPU architecture or an NVIDIA card that the wizard knows. Give names such as RTX 4060, or numbers such as 86 or 8.6, separated by commas.</source>
        <translation>“%1”既不是 GPU 架构，也不是向导认识的 NVIDIA 显卡。请填写 RTX 4060 这样的名称，或 86、8.6 这样的数字，用逗号分隔。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be the %2 or the %3. Give the whole name.</source>
        <translation>“%1”可能是 %2，也可能是 %3。请填写完整名称。</translation>
    </message>
    <message>
        <source>expected at least 1</source>
        <translation>至少应为 1</translation>
    </message>
    <message>
        <source>%1 does not describe a machine. Save one with: gpuwiz-cli doctor --json</source>
        <translation>%1 不是电脑的检测报告。可用以下命令生成：gpuwiz-cli doctor --json</translation>
    </message>
    <message>
        <source>%1 was saved by a newer GPU Build Wizard. Update this one to open it.</source>
        <translation>%1 由更新版本的 GPU 构建向导保存。请升级后再打开。</translation>
    </message>
    <message>
        <source>NVIDIA driver</source>
        <translation>NVIDIA 驱动</translation>
    </message>
    <message>
        <source>The log could not be read: %1</source>
        <translation>无法读取日志：%1</translation>
    </message>
    <message>
        <source>Found by GPU Build Wizard %1 as `%2`.</source>
        <translation>GPU 构建向导 %1 将其诊断为 `%2`。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>This is not a text log. Unpack it if it is compressed; for a picture or a .binlog, copy the build&apos;s output as text instead.</source>
        <translation>这不是文本日志。如果是压缩文件，请先解压；如果是图片或 .binlog，请改为复制构建输出的文字。</translation>
    </message>
    <message>
        <source>no cause has the id &quot;%1&quot;</source>
        <translation>没有 id 为“%1”的原因</translation>
    </message>
    <message>
        <source>a rule needs either &quot;patterns&quot; or &quot;like&quot;</source>
        <translation>规则需要“patterns”或“like”二者之一</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>请使用以下之一：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs at least five plain characters in a row</source>
        <translation>“%1”至少需要五个连续的普通字符</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is like &quot;%2&quot;, but no rule with patterns has that id.</source>
        <translation>规则“%1”通过 like 引用了“%2”，但没有带 patterns 的规则使用该 id。</translation>
    </message>
    <message>
        <source>You may not need to build: its makers publish a version for this GPU and driver. Look for %1.</source>
        <translation>也许不必自己构建：官方已发布适合这块显卡和驱动的版本。请查找 %1。</translation>
    </message>
    <message>
        <source>No working CUDA toolkit was found.</source>
        <translation>未找到可用的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>%1 cannot target %2.</source>
        <translation>%1 不支持 %2。</translation>
    </message>
    <message>
        <source>Git is not installed.</source>
        <translation>未安装 Git。</translation>
    </message>
    <message>
        <source>Fix in force: %1</source>
        <translation>生效中的修复：%1</translation>
    </message>
    <message>
        <source>Your own choice replaces the fix: %1</source>
        <translation>你的设置已取代此修复：%1</translation>
    </message>
    <message>
        <source>Building commit %1.</source>
        <translation>正在构建提交 %1。</translation>
    </message>
    <message>
        <source>Applying the fix: %1</source>
        <translation>正在应用修复：%1</translation>
    </message>
    <message>
        <source>Taking back a fix that made the build worse: %1</source>
        <translation>此修复使构建情况变差，正在撤销：%1</translation>
    </message>
    <message>
        <source>There is no library called &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的库。可选的有：%2。</translation>
    </message>
    <message>
        <source>These files are still in %1: %2.</source>
        <translation>以下文件仍在 %1 中：%2。</translation>
    </message>
    <message>
        <source>The new version is built without the fix &quot;%1&quot;.</source>
        <translation>新版本没有应用修复“%1”。</translation>
    </message>
    <message>
        <source>The build in %1 has no result yet.</source>
        <translation>%1 中的构建还没有结果。</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>已构建</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>%1; update not finished</source>
        <translation>%1；更新未完成</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA GPU.</source>
        <translation>本机没有 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>The result holds %1, which your %2 cannot run.</source>
        <translation>结果中包含 %1，你的 %2 无法运行它。</translation>
    </message>
    <message>
        <source>This machine has no working NVIDIA driver.</source>
        <translation>本机没有可用的 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The driver runs programs built with CUDA up to %1, so those built with %2 will not start.</source>
        <translation>驱动最高支持 CUDA %1，因此用 %2 构建的程序无法启动。</translation>
    </message>
    <message>
        <source>The test program cannot be built: %1.</source>
        <translation>无法构建测试程序：%1。</translation>
    </message>
    <message>
        <source>Files that builds have downloaded</source>
        <translation>构建时下载的文件</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>This build is fixed to the commit %1. Name the version to update to.</source>
        <translation>此构建固定在提交 %1。请指定要更新到的版本。</translation>
    </message>
    <message>
        <source>Already up to date: %1.</source>
        <translation>已是最新版本：%1。</translation>
    </message>
    <message>
        <source>Updating to %1.</source>
        <translation>将更新到 %1。</translation>
    </message>
    <message>
        <source>These sources do not come from Git, so the wizard cannot fetch another version.</source>
        <translation>这些源码不是通过 Git 下载的，向导无法获取其他版本。</translation>
    </message>
    <message>
        <source>Fetching the package again.</source>
        <translation>将重新下载该软件包。</translation>
    </message>
    <message>
        <source>Building the sources again, as they are now.</source>
        <translation>将按源码的当前内容重新构建。</translation>
    </message>
    <message>
        <source>There is no earlier result to go back to. Only an update keeps one.</source>
        <translation>没有可恢复的旧结果。只有更新才会保留旧结果。</translation>
    </message>
    <message>
        <source>The earlier result is no longer whole: %1 is missing.</source>
        <translation>旧结果已不完整：缺少 %1。</translation>
    </message>
    <message>
        <source>The result from before the update is back.</source>
        <translation>已恢复更新前的结果。</translation>
    </message>
    <message>
        <source>The result from before the update is back: %1.</source>
        <translation>已恢复更新前的结果：%1。</translation>
    </message>
    <message>
        <source>%1 is none of the files that this build needs.</source>
        <translation>%1 不是此构建所需的任何文件。</translation>
    </message>
    <message>
        <source>Less than a minute</source>
        <translation>不到一分钟</translation>
    </message>
    <message>
        <source>About %1 to %2 hours</source>
        <translation>约 %1 到 %2 小时</translation>
    </message>
    <message>
        <source>About %1 to %2 minutes</source>
        <translation>约 %1 到 %2 分钟</translation>
    </message>
    <message>
        <source>A few MB</source>
        <translation>几 MB</translation>
    </message>
    <message>
        <source>Up to about %1 GB</source>
        <translation>最多约 %1 GB</translation>
    </message>
    <message>
        <source>Unknown for this project</source>
        <translation>该项目的用量未知</translation>
    </message>
    <message>
        <source>%1; %2 is free</source>
        <translation>%1；可用 %2</translation>
    </message>
    <message>
        <source>%1; less where earlier work can be kept</source>
        <translation>%1；若能沿用之前的编译结果则更快</translation>
    </message>
    <message>
        <source>Unpack the whole zip, and keep its folders together.</source>
        <translation>请完整解压，并保持各文件夹的相对位置不变。</translation>
    </message>
    <message>
        <source>This PC needs:</source>
        <translation>这台电脑需要：</translation>
    </message>
    <message>
        <source>The licences that were found are in the folder &quot;licences&quot;.</source>
        <translation>找到的许可证在“licences”文件夹中。</translation>
    </message>
    <message>
        <source>The %1 libraries are NVIDIA&apos;s, and may be passed on only with this software: %2</source>
        <translation>%1 库归 NVIDIA 所有，只能随本软件一起分发：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 is already there. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Packing needs CMake, which was not found.</source>
        <translation>打包需要 CMake，但未找到。</translation>
    </message>
    <message>
        <source>GPU: the result holds no GPU code.</source>
        <translation>显卡：结果中没有 GPU 代码。</translation>
    </message>
    <message>
        <source>GPU: one whose driver supports %1.</source>
        <translation>显卡：驱动须支持 %1。</translation>
    </message>
    <message>
        <source>GPU: an NVIDIA card with compute capability %1.</source>
        <translation>显卡：计算能力为 %1 的 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>A newer card works too, after a slow first start.</source>
        <translation>更新的显卡也可以，但首次启动较慢。</translation>
    </message>
    <message>
        <source>Driver: NVIDIA&apos;s, version %1 or newer, for CUDA %2. The CUDA toolkit is not needed.</source>
        <translation>驱动：NVIDIA 驱动 %1 或更高版本（对应 CUDA %2）。无需安装 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Driver: NVIDIA&apos;s, at least as new as on the PC that built it.</source>
        <translation>驱动：NVIDIA 驱动，版本不低于构建所用的电脑。</translation>
    </message>
    <message>
        <source>The Microsoft Visual C++ Redistributable for x64: %1</source>
        <translation>Microsoft Visual C++ 运行库（x64）：%1</translation>
    </message>
    <message>
        <source>These libraries, which are not in the zip: %1.</source>
        <translation>以下不在压缩包中的库：%1。</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH must name the lib folder from the zip.</source>
        <translation>LD_LIBRARY_PATH 中须包含压缩包里的 lib 文件夹。</translation>
    </message>
    <message>
        <source>Processor: this build is tuned for the processor that built it, and may crash on an older or different one.</source>
        <translation>处理器：此构建针对构建所用的处理器做了优化，在较旧或不同的处理器上可能崩溃。</translation>
    </message>
    <message>
        <source>Processor: %1. The build is not tuned for one model, though the project may need AVX or AVX2.</source>
        <translation>处理器：%1。此构建没有针对特定型号优化，但项目本身可能需要 AVX 或 AVX2。</translation>
    </message>
    <message>
        <source>System: 64-bit Windows 10 or newer.</source>
        <translation>系统：64 位 Windows 10 或更高版本。</translation>
    </message>
    <message>
        <source>System: a Linux at least as new as %1.</source>
        <translation>系统：不旧于 %1 的 Linux。</translation>
    </message>
    <message>
        <source>Python %1. Install %2 with pip, and let it find the libraries from the zip through %3.</source>
        <translation>Python %1。用 pip 安装 %2，并通过 %3 让它找到压缩包中的库。</translation>
    </message>
    <message>
        <source>This result has no programs.</source>
        <translation>该结果中没有程序。</translation>
    </message>
    <message>
        <source>This result has no program called &quot;%1&quot;. It has: %2.</source>
        <translation>该结果中没有名为“%1”的程序。现有程序：%2。</translation>
    </message>
    <message>
        <source>Get one from %1</source>
        <translation>从 %1 下载</translation>
    </message>
    <message>
        <source>“%1” is still needed.</source>
        <translation>还需要填写“%1”。</translation>
    </message>
    <message>
        <source>“%1” takes a number from 1 to 65535.</source>
        <translation>“%1”须为 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>%1 has no input called &quot;%2&quot;.</source>
        <translation>%1 没有名为“%2”的输入项。</translation>
    </message>
    <message>
        <source>The program used the GPU.</source>
        <translation>程序使用了 GPU。</translation>
    </message>
    <message>
        <source>The program used the GPU: %1.</source>
        <translation>程序使用了 GPU：%1。</translation>
    </message>
    <message>
        <source>The GPU was not used: the program ran on the processor.</source>
        <translation>没有使用 GPU：程序是在处理器上运行的。</translation>
    </message>
    <message>
        <source>The program did not say whether it used the GPU.</source>
        <translation>程序没有说明是否使用了 GPU。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>A small project that uses %1. Change main.cpp to make it yours.</source>
        <translation>一个使用 %1 的小项目。修改 main.cpp 即可开始编写你自己的程序。</translation>
    </message>
    <message>
        <source>In Visual Studio: choose File &gt; Open &gt; Folder, pick this folder, and run your_app.exe.</source>
        <translation>在 Visual Studio 中：选择“文件 &gt; 打开 &gt; 文件夹”，选中本文件夹，然后运行 your_app.exe。</translation>
    </message>
    <message>
        <source>In a terminal, in this folder:</source>
        <translation>在终端中，进入本文件夹后运行：</translation>
    </message>
    <message>
        <source>This result has no library that a C++ project could link.</source>
        <translation>该结果中没有可供 C++ 项目链接的库。</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new folder.</source>
        <translation>%1 不是空文件夹。请选择一个新文件夹。</translation>
    </message>
    <message>
        <source>No library here can be built for this PC&apos;s graphics card.</source>
        <translation>这里没有适用于本机显卡的库。</translation>
    </message>
    <message>
        <source>This PC cannot build for a GPU yet: %1.</source>
        <translation>这台电脑暂时还不能构建 GPU 版本：%1。</translation>
    </message>
    <message>
        <source>This PC is ready to build for an NVIDIA card, but has none to run the result on.</source>
        <translation>这台电脑可以为 NVIDIA 显卡构建，但本机没有能运行结果的显卡。</translation>
    </message>
    <message>
        <source>This PC is ready to build for your %1, which still needs a driver.</source>
        <translation>这台电脑可以为你的 %1 构建，但该显卡还需要安装驱动。</translation>
    </message>
    <message>
        <source>This PC is ready to build for your %1.</source>
        <translation>这台电脑已准备就绪，可以为你的 %1 构建。</translation>
    </message>
    <message>
        <source>%1 is not one of NVIDIA&apos;s lists of archives. Check the mirror in Settings.</source>
        <translation>%1 不是 NVIDIA 的压缩包清单。请检查“设置”中的镜像。</translation>
    </message>
    <message>
        <source>%1 has no %2 for %3.</source>
        <translation>%1 中没有适用于 %3 的 %2。</translation>
    </message>
    <message>
        <source>Another wizard is downloading into %1. Try again when it has finished.</source>
        <translation>另一个向导正在向 %1 下载。请等它完成后再试。</translation>
    </message>
    <message>
        <source>%1 has %2 MB free, and this needs more than %3 MB. Make room, or choose a folder for tools on another disk in Settings.</source>
        <translation>%1 只剩 %2 MB，而这里需要 %3 MB 以上。请腾出空间，或在“设置”中把工具文件夹改到另一块磁盘。</translation>
    </message>
    <message>
        <source>Downloading %1 of %2: %3</source>
        <translation>正在下载第 %1 个，共 %2 个：%3</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>Cannot remove %1. Close any program that uses it, and undo again.</source>
        <translation>无法删除 %1。请关闭正在使用它的程序，然后再次撤销。</translation>
    </message>
    <message>
        <source>%1 answered with a web page in place of the file. If this network has a login page, sign in with a browser; otherwise check the proxy and the mirror in Settings.</source>
        <translation>%1 返回的是网页，而不是文件。如果当前网络需要登录，请先用浏览器登录；否则请检查“设置”中的代理和镜像。</translation>
    </message>
    <message>
        <source>%1 is not the file that its publisher lists: its size or SHA-256 differs. It was deleted. Try again, or choose another mirror in Settings.</source>
        <translation>%1 与发布者列出的文件不符：大小或 SHA-256 不同，已将其删除。请重试，或在“设置”中换一个镜像。</translation>
    </message>
    <message>
        <source>The download was cancelled. The next try goes on from where it stopped.</source>
        <translation>下载已取消。下次会从中断处继续。</translation>
    </message>
    <message>
        <source>Downloads need the program curl, which could not be started: %1</source>
        <translation>下载需要 curl 程序，但它无法启动：%1</translation>
    </message>
    <message>
        <source>The server refused %1. Check the proxy and the mirror in Settings. %2</source>
        <translation>服务器拒绝提供 %1。请检查“设置”中的代理和镜像。%2</translation>
    </message>
    <message>
        <source>The download of %1 was cut off. The next try goes on from where it stopped. %2</source>
        <translation>%1 的下载中断了。下次会从中断处继续。%2</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network, and the proxy and the mirror in Settings. %2</source>
        <translation>无法连接 %1。请检查网络，以及“设置”中的代理和镜像。%2</translation>
    </message>
    <message>
        <source>%1 of %2 MB</source>
        <translation>%1 MB，共 %2 MB</translation>
    </message>
    <message>
        <source>The disk of %1 is full, or cannot be written to. Make room, or choose a folder for tools on another disk in Settings.</source>
        <translation>%1 所在的磁盘已满或无法写入。请腾出空间，或在“设置”中把工具文件夹改到另一块磁盘。</translation>
    </message>
    <message>
        <source>The fix was cancelled.</source>
        <translation>修复已取消。</translation>
    </message>
    <message>
        <source>about %1 MB</source>
        <translation>约 %1 MB</translation>
    </message>
    <message>
        <source>about %1 GB</source>
        <translation>约 %1 GB</translation>
    </message>
    <message>
        <source>%1 is read-only. Nothing was changed.</source>
        <translation>%1 是只读的。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 has changed since the fix was prepared. Nothing was changed.</source>
        <translation>准备好修复之后，%1 又被改动过。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 is not there, so nothing was undone. Put its folder back, and undo again.</source>
        <translation>找不到 %1，因此未撤销任何内容。请将其文件夹放回原处后再次撤销。</translation>
    </message>
    <message>
        <source>A later fix has edited %1 too. Undo &quot;%2&quot; first.</source>
        <translation>之后的修复也修改了 %1。请先撤销“%2”。</translation>
    </message>
    <message>
        <source>%1 has changed since the fix, so nothing was undone. The original is kept at %2.</source>
        <translation>%1 在修复后又被改动过，因此未撤销任何内容。原文件保存在 %2。</translation>
    </message>
    <message>
        <source>%1 has changed since the fix, so nothing was undone.</source>
        <translation>%1 在修复后又被改动过，因此未撤销任何内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ran an installer, which the wizard cannot undo.</source>
        <translation>“%1”运行了安装程序，向导无法撤销。</translation>
    </message>
    <message>
        <source>Administrator permission was not given, so that step changed nothing.</source>
        <translation>未获得管理员权限，该步骤未做任何更改。</translation>
    </message>
    <message>
        <source>The fix stops when this installer has ended. To stop sooner, cancel in the installer&apos;s own window.</source>
        <translation>此安装程序结束后，修复才会停止。若要立即停止，请在安装程序自己的窗口中取消。</translation>
    </message>
    <message>
        <source>%1 (%2, code %3)</source>
        <translation>%1（%2，代码 %3）</translation>
    </message>
    <message>
        <source>%1 ended with exit status %2.</source>
        <translation>%1 已结束，退出码为 %2。</translation>
    </message>
    <message>
        <source>Risky fix `%1`: %2</source>
        <translation>有风险的修复 `%1`：%2</translation>
    </message>
    <message>
        <source>Fix `%1`: %2</source>
        <translation>修复 `%1`：%2</translation>
    </message>
    <message>
        <source>By hand: %1</source>
        <translation>手动处理：%1</translation>
    </message>
    <message>
        <source>Causes and fixes</source>
        <translation>原因与修复</translation>
    </message>
    <message>
        <source>`gpuwiz-cli causes` makes this page from the catalogue. A fix is offered where it can be filled in from the machine and the log; the wizard also shows the steps to take by hand.</source>
        <translation>本页由 `gpuwiz-cli causes` 根据目录生成。只有能从本机和日志中获得所需信息时，才会提供相应的修复；向导还会给出手动处理的步骤。</translation>
    </message>
    <message>
        <source>**%1.** %2</source>
        <translation>**%1**。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition</source>
        <translation>“%1”不是有效的条件</translation>
    </message>
    <message>
        <source>%1: the fix &quot;%2&quot; uses the unknown variable &quot;%3&quot;</source>
        <translation>%1：修复“%2”使用了未知变量“%3”</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Refresh the list of packages</source>
        <translation>刷新软件包列表</translation>
    </message>
    <message>
        <source>It goes into the wizard&apos;s own folder, beside whatever is installed, and needs no administrator.</source>
        <translation>它会装到向导自己的文件夹中，与已安装的软件并存，不需要管理员权限。</translation>
    </message>
    <message>
        <source>This is the smallest change that gives a working combination. Windows or the system may ask for permission.</source>
        <translation>这是得到可用组合所需的最小改动。Windows 或系统可能会请求权限。</translation>
    </message>
    <message>
        <source>The download is %1.</source>
        <translation>需下载%1。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer is told to leave the display driver alone, and not to restart the PC.</source>
        <translation>已让 NVIDIA 的安装程序不改动显卡驱动，也不重启电脑。</translation>
    </message>
    <message>
        <source>CMake&apos;s installer may replace the CMake that you have.</source>
        <translation>CMake 的安装程序可能会替换你现有的 CMake。</translation>
    </message>
    <message>
        <source>By applying it you accept:</source>
        <translation>应用此修复即表示你接受以下许可条款：</translation>
    </message>
    <message>
        <source>Only your NVIDIA driver holds you to CUDA %1. Updating it is the better way, and allows CUDA %2: https://www.nvidia.com/drivers</source>
        <translation>只是因为 NVIDIA 驱动较旧，才只能使用 CUDA %1。更好的办法是更新驱动，之后即可使用 CUDA %2：https://www.nvidia.com/drivers</translation>
    </message>
    <message>
        <source>Only download the installers</source>
        <translation>只下载安装程序</translation>
    </message>
    <message>
        <source>They go to %1. Run them in the order shown, choosing another disk in each, then rescan.</source>
        <translation>它们将保存到 %1。请按所示顺序运行，安装时都选择其他磁盘，然后重新扫描。</translation>
    </message>
    <message>
        <source>One step at a time: install %1</source>
        <translation>分步进行：安装 %1</translation>
    </message>
    <message>
        <source>Through a package manager: install %1</source>
        <translation>通过包管理器安装 %1</translation>
    </message>
    <message>
        <source>Install the wheel</source>
        <translation>安装 wheel</translation>
    </message>
    <message>
        <source>Make a private Python environment</source>
        <translation>创建专用的 Python 环境</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Set CUDA_PATH for your account</source>
        <translation>为你的账户设置 CUDA_PATH</translation>
    </message>
    <message>
        <source>Switch long paths on</source>
        <translation>启用长路径</translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation>源码文件夹</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Build folder</source>
        <translation>构建文件夹</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU 架构</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>并行任务数</translation>
    </message>
    <message>
        <source>CUDA integration from the toolkit (-T cuda=)</source>
        <translation>使用工具包自带的 CUDA 集成（-T cuda=）</translation>
    </message>
    <message>
        <source>Download submodules</source>
        <translation>下载子模块</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>CMake variable %1</source>
        <translation>CMake 变量 %1</translation>
    </message>
    <message>
        <source>Environment variable %1</source>
        <translation>环境变量 %1</translation>
    </message>
    <message>
        <source>Compiler flag</source>
        <translation>编译器参数</translation>
    </message>
    <message>
        <source>nvcc flag</source>
        <translation>nvcc 参数</translation>
    </message>
    <message>
        <source>Linker flag</source>
        <translation>链接器参数</translation>
    </message>
    <message>
        <source>Search folder</source>
        <translation>查找文件夹</translation>
    </message>
    <message>
        <source>Run-time folder</source>
        <translation>运行时文件夹</translation>
    </message>
    <message>
        <source>Python module</source>
        <translation>Python 模块</translation>
    </message>
    <message>
        <source>Leave out the CMake variable</source>
        <translation>不传入的 CMake 变量</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>组件：%1</translation>
    </message>
    <message>
        <source>And where the release has them: %1</source>
        <translation>若该版本提供，还包括：%1</translation>
    </message>
    <message>
        <source>The rest is shared with %1.</source>
        <translation>其余文件与 %1 共用。</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>许可条款：%1</translation>
    </message>
    <message>
        <source>%1, copied from %2</source>
        <translation>%1，复制自 %2</translation>
    </message>
    <message>
        <source>CMake&apos;s cached results are cleared. Compiled objects stay.</source>
        <translation>将清除 CMake 缓存的结果，已编译的目标文件会保留。</translation>
    </message>
    <message>
        <source>There is no display to open the wizard on. gpuwiz-cli does the same without one.</source>
        <translation>没有可用的图形界面，无法打开向导。gpuwiz-cli 无需图形界面，功能相同。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the version of a toolset or an SDK.</source>
        <translation>“%1”不是工具集或 SDK 的版本号。</translation>
    </message>
    <message>
        <source>%1 is not a valid path.</source>
        <translation>%1 不是有效的路径。</translation>
    </message>
    <message>
        <source>%1 stopped before it had finished. It said: %2</source>
        <translation>%1 未运行完就停止了。它的输出：%2</translation>
    </message>
    <message>
        <source>%1 did not set up the 64-bit MSVC %2. It said: %3</source>
        <translation>%1 未能设置 64 位 MSVC %2。它的输出：%3</translation>
    </message>
    <message>
        <source>No terminal program was found. Name yours in the variable TERMINAL.</source>
        <translation>未找到终端程序。请在环境变量 TERMINAL 中指定。</translation>
    </message>
    <message>
        <source>There is no way to ask for administrator rights here. Install pkexec, or run the wizard from a terminal where sudo works.</source>
        <translation>此处无法请求管理员权限。请安装 pkexec，或在可以使用 sudo 的终端中运行向导。</translation>
    </message>
    <message>
        <source>Visual Studio&apos;s compiler runs only on Windows.</source>
        <translation>Visual Studio 的编译器只能在 Windows 上运行。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 不是程序。</translation>
    </message>
    <message>
        <source>The batch file %1 cannot be run safely with &quot;%2&quot;.</source>
        <translation>批处理文件 %1 无法带着“%2”安全运行。</translation>
    </message>
    <message>
        <source>%1 is missing. Repair Visual Studio with its installer.</source>
        <translation>缺少 %1。请用 Visual Studio Installer 修复。</translation>
    </message>
    <message>
        <source>%1 did not finish within three minutes.</source>
        <translation>%1 未在三分钟内完成。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>A library is being built.</source>
        <translation>正在构建库。</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志是空的。</translation>
    </message>
    <message>
        <source>Lines longer than the limit of %1 KB, of which only the start was read: %2.</source>
        <translation>有 %2 行超过了 %1 KB 的上限，只读取了这些行的开头。</translation>
    </message>
    <message>
        <source>Reading the log was cancelled.</source>
        <translation>已取消读取日志。</translation>
    </message>
    <message>
        <source>%1 Using %2.</source>
        <translation>%1改用 %2。</translation>
    </message>
    <message>
        <source>Nothing that works was found at %1.</source>
        <translation>在 %1 未找到可用的工具。</translation>
    </message>
    <message>
        <source>No suitable Visual Studio with the C++ tools was found.</source>
        <translation>未找到装有 C++ 工具的合适的 Visual Studio。</translation>
    </message>
    <message>
        <source>No working GCC or Clang was found.</source>
        <translation>未找到可用的 GCC 或 Clang。</translation>
    </message>
    <message>
        <source>No cuDNN with headers and a link library was found. Take the one for CUDA %1 from https://developer.nvidia.com/cudnn-archive</source>
        <translation>未找到带头文件和链接库的 cuDNN。请从 https://developer.nvidia.com/cudnn-archive 下载适用于 CUDA %1 的版本。</translation>
    </message>
    <message>
        <source>No TensorRT for %1 was found. NVIDIA gives it after a login at https://developer.nvidia.com/tensorrt/download</source>
        <translation>未找到适用于 %1 的 TensorRT。可登录 https://developer.nvidia.com/tensorrt/download 后下载</translation>
    </message>
    <message>
        <source>Your driver supports up to CUDA %1, and cannot translate the code of %2 for your %3.</source>
        <translation>你的驱动最高支持 CUDA %1，无法把 %2 生成的代码转换给你的 %3 运行。</translation>
    </message>
    <message>
        <source>Your driver supports up to CUDA %1, and cannot run what %2 builds.</source>
        <translation>你的驱动最高支持 CUDA %1，无法运行 %2 构建的程序。</translation>
    </message>
    <message>
        <source>Driver %1 or later can: https://www.nvidia.com/drivers</source>
        <translation>%1 或更高版本的驱动可以：https://www.nvidia.com/drivers</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer; you have %3.</source>
        <translation>%1 需要 CUDA %2 或更高版本，因此不能用 %3。</translation>
    </message>
    <message>
        <source>This version of %1 needs CUDA %2 or older; you have %3.</source>
        <translation>此版本的 %1 最高只能用 CUDA %2 构建，因此不能用 %3。</translation>
    </message>
    <message>
        <source>%1 is installed without parts that %2 needs: %3.</source>
        <translation>%1 未安装 %2 所需的组件：%3。</translation>
    </message>
    <message>
        <source>The standard library of %1 needs CUDA %2 or newer; you have %3.</source>
        <translation>%1 的标准库需要 CUDA %2 或更高版本，因此不能用 %3。</translation>
    </message>
    <message>
        <source>%1 needs MSVC 14.%2 or older; you have %3.</source>
        <translation>%1 最高支持 MSVC 14.%2，因此不能用 %3。</translation>
    </message>
    <message>
        <source>%1 needs MSVC 14.%2 or newer; you have %3.</source>
        <translation>%1 需要 MSVC 14.%2 或更高版本，因此不能用 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2 %3 or older; you have %4.</source>
        <translation>%1 最高支持 %2 %3，因此不能用 %4。</translation>
    </message>
    <message>
        <source>%1 cannot compile the standard library of %2.</source>
        <translation>%1 无法编译 %2 的标准库。</translation>
    </message>
    <message>
        <source>%1 uses the standard library of GCC %2, which is newer than %3 knows.</source>
        <translation>%1 使用 GCC %2 的标准库，它对 %3 而言太新。</translation>
    </message>
    <message>
        <source>The math headers of %1 clash with glibc %2, which %3 compiles against.</source>
        <translation>%1 的数学头文件与 %3 所用的 glibc %2 冲突。</translation>
    </message>
    <message>
        <source>your %1 (%2)</source>
        <translation>%1（你的显卡，计算能力 %2）</translation>
    </message>
    <message>
        <source>architecture %1</source>
        <translation>%1 架构</translation>
    </message>
    <message>
        <source>architecture %1 (%2)</source>
        <translation>%1 架构（%2）</translation>
    </message>
    <message>
        <source>the %1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This version of %1 needs CUDA %2 or older, but %3 needs CUDA %4 or newer.</source>
        <translation>这个版本的 %1 最高只能用 CUDA %2 构建，而%3 需要 CUDA %4 或更高版本。</translation>
    </message>
    <message>
        <source>%1 is not among the releases that this wizard knows.</source>
        <translation>%1 不在本向导已知的版本之列。</translation>
    </message>
    <message>
        <source>This version of %1 does not build with %2.</source>
        <translation>此版本的 %1 无法用 %2 构建。</translation>
    </message>
    <message>
        <source>This copy of %1 is for CUDA %2, not for %3.</source>
        <translation>这份 %1 适用于 CUDA %2，不适用于 %3。</translation>
    </message>
    <message>
        <source>%1 does not exist for %2.</source>
        <translation>%1 没有适用于 %2 的版本。</translation>
    </message>
    <message>
        <source>%1 does not support %2.</source>
        <translation>%1 不支持 %2。</translation>
    </message>
    <message>
        <source>%1 has no PyTorch.</source>
        <translation>%1 中没有 PyTorch。</translation>
    </message>
    <message>
        <source>PyTorch %1 in %2 was built without CUDA.</source>
        <translation>%2 中的 PyTorch %1 构建时未启用 CUDA。</translation>
    </message>
    <message>
        <source>PyTorch %1 in %2 has no code for %3.</source>
        <translation>%2 中的 PyTorch %1 不含适用于 %3 的代码。</translation>
    </message>
    <message>
        <source>Your PyTorch %1 was built with CUDA %2, so %3 cannot be used.</source>
        <translation>你的 PyTorch %1 是用 CUDA %2 构建的，因此不能使用 %3。</translation>
    </message>
    <message>
        <source>Your PyTorch %1 was built with CUDA %2. %3 is near enough, and usually works.</source>
        <translation>你的 PyTorch %1 是用 CUDA %2 构建的。%3 与之足够接近，通常可用。</translation>
    </message>
    <message>
        <source>Your PyTorch %1 needs C++%2, which %3 does not support.</source>
        <translation>你的 PyTorch %1 的头文件需要 C++%2，因此不能使用 %3。</translation>
    </message>
    <message>
        <source>%1 needs Python %2 or newer; you have Python %3.</source>
        <translation>%1 需要 Python %2 或更高版本，因此不能用 Python %3。</translation>
    </message>
    <message>
        <source>Python %1 is a 32-bit build.</source>
        <translation>Python %1 是 32 位版本。</translation>
    </message>
    <message>
        <source>Python %1 is installed without its headers.</source>
        <translation>Python %1 未安装头文件。</translation>
    </message>
    <message>
        <source>Python %1 cannot make a virtual environment for the modules that the build needs.</source>
        <translation>Python %1 无法为构建所需的模块创建虚拟环境。</translation>
    </message>
    <message>
        <source>%1 needs CMake %2 or newer; you have CMake %3.</source>
        <translation>%1 需要 CMake %2 或更高版本，因此不能用 CMake %3。</translation>
    </message>
    <message>
        <source>CMake %1 does not know %2.</source>
        <translation>CMake %1 不支持 %2。</translation>
    </message>
    <message>
        <source>This build needs %1, and none that works was found.</source>
        <translation>此构建需要 %1，但未找到可用的。</translation>
    </message>
    <message>
        <source>This version of %1 needs CMake %2 or older; you have CMake %3.</source>
        <translation>此版本的 %1 最高只能用 CMake %2 构建，因此不能用 CMake %3。</translation>
    </message>
    <message>
        <source>The project is written for CMake %1, which CMake %2 refuses.</source>
        <translation>该项目是为 CMake %1 编写的，CMake %2 不再接受。</translation>
    </message>
    <message>
        <source>The installation of %1 has not finished.</source>
        <translation>%1 的安装尚未完成。</translation>
    </message>
    <message>
        <source>%1 is installed without its English language pack.</source>
        <translation>%1 未安装英语语言包。</translation>
    </message>
    <message>
        <source>%1 is not integrated with %2.</source>
        <translation>%1 未集成到 %2。</translation>
    </message>
    <message>
        <source>This library needs ROCm %1 or later, and this machine has %2.</source>
        <translation>此库需要 ROCm %1 或更高版本，而本机是 %2。</translation>
    </message>
    <message>
        <source>The library builds without it, but runs on a GPU only where an OpenCL driver is installed.</source>
        <translation>没有它也能构建，但只有在装有 OpenCL 驱动的电脑上才能用 GPU 运行。</translation>
    </message>
    <message>
        <source>Passwords and tokens are left out. Give Git its login, and set any proxy, before you run this.</source>
        <translation>密码和令牌未写入此脚本。运行前请先配置 Git 登录信息和代理。</translation>
    </message>
    <message>
        <source>Check out the commit</source>
        <translation>检出提交</translation>
    </message>
    <message>
        <source>Download the submodules</source>
        <translation>下载子模块</translation>
    </message>
    <message>
        <source>Download the sources</source>
        <translation>下载源码</translation>
    </message>
    <message>
        <source>Download the history</source>
        <translation>下载历史记录</translation>
    </message>
    <message>
        <source>Unpack the sources</source>
        <translation>解压源码</translation>
    </message>
    <message>
        <source>Write the sources</source>
        <translation>写入源码</translation>
    </message>
    <message>
        <source>The amount of memory could not be read.</source>
        <translation>无法读取内存容量。</translation>
    </message>
    <message>
        <source>%1 is free. Processor cores: %2.</source>
        <translation>可用 %1。CPU 核心数：%2。</translation>
    </message>
    <message>
        <source>Only %1 of memory is free, and one CUDA file can need 2 GB to compile.</source>
        <translation>可用内存只有 %1，而编译一个 CUDA 文件就可能需要 2 GB。</translation>
    </message>
    <message>
        <source>Only %1 is free for %2.</source>
        <translation>%2 的可用空间只有 %1。</translation>
    </message>
    <message>
        <source>Builds go here unless you choose another folder.</source>
        <translation>除非另选文件夹，否则都在这里构建。</translation>
    </message>
    <message>
        <source>Windows limits paths to 260 characters here, so keep the build folder&apos;s path short.</source>
        <translation>本机的 Windows 把路径限制在 260 个字符以内，所以构建文件夹的路径要尽量短。</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>GPU toolkits</source>
        <translation>GPU 工具包</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Compilers and build tools</source>
        <translation>编译器和构建工具</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>MSVC toolset</source>
        <translation>MSVC 工具集</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>可用磁盘空间</translation>
    </message>
    <message>
        <source>Libraries can use it through Vulkan, OpenCL or ROCm.</source>
        <translation>库可以通过 Vulkan、OpenCL 或 ROCm 使用它。</translation>
    </message>
    <message>
        <source>Libraries can use it through Vulkan or OpenCL.</source>
        <translation>库可以通过 Vulkan 或 OpenCL 使用它。</translation>
    </message>
    <message>
        <source>Its compute capability is unknown; choose it by name when you build.</source>
        <translation>它的计算能力未知；构建时请按名称选择。</translation>
    </message>
    <message>
        <source>Compute capability %1.</source>
        <translation>计算能力 %1。</translation>
    </message>
    <message>
        <source>Compute capability %1 (%2).</source>
        <translation>计算能力 %1（%2）。</translation>
    </message>
    <message>
        <source>No installed CUDA toolkit targets the %1 (compute capability %2).</source>
        <translation>已安装的 CUDA 工具包都不支持 %1（计算能力 %2）。</translation>
    </message>
    <message>
        <source>No driver is installed for the %1. You can build for it, but nothing will run on it yet.</source>
        <translation>%1 还没有安装驱动。可以为它构建，但暂时无法运行。</translation>
    </message>
    <message>
        <source>No GPU was found. You can still build for one in another machine.</source>
        <translation>未找到 GPU。你仍可以为其他电脑上的 GPU 构建。</translation>
    </message>
    <message>
        <source>It runs programs built with CUDA up to %1. That is a ceiling, not an installed toolkit.</source>
        <translation>它能运行用 CUDA %1 及更低版本构建的程序。这只是上限，不代表已安装工具包。</translation>
    </message>
    <message>
        <source>It does not say which CUDA releases it runs.</source>
        <translation>它没有说明支持哪些 CUDA 版本。</translation>
    </message>
    <message>
        <source>It is needed only to run CUDA programs, not to build them.</source>
        <translation>只有运行 CUDA 程序才需要它，构建时不需要。</translation>
    </message>
    <message>
        <source>CUDA %1 is not integrated with %2.</source>
        <translation>CUDA %1 未集成到 %2。</translation>
    </message>
    <message>
        <source>CUDA %1 works with none of the installed MSVC toolsets.</source>
        <translation>CUDA %1 与已安装的 MSVC 工具集都不兼容。</translation>
    </message>
    <message>
        <source>Its compiler cannot list the GPUs that it targets.</source>
        <translation>它的编译器无法列出所支持的 GPU。</translation>
    </message>
    <message>
        <source>It targets compute capabilities %1 to %2.</source>
        <translation>支持计算能力 %1 至 %2。</translation>
    </message>
    <message>
        <source>It lacks %1. The wizard offers to install what a build needs of these.</source>
        <translation>它缺少 %1。构建需要时，向导会提示安装。</translation>
    </message>
    <message>
        <source>CUDA_PATH names %1, which holds no working toolkit.</source>
        <translation>CUDA_PATH 指向 %1，但那里没有可用的工具包。</translation>
    </message>
    <message>
        <source>PATH leads to this toolkit, but CUDA_PATH names %1.</source>
        <translation>PATH 指向此工具包，但 CUDA_PATH 指向 %1。</translation>
    </message>
    <message>
        <source>It is needed to build for NVIDIA GPUs.</source>
        <translation>为 NVIDIA GPU 构建时需要它。</translation>
    </message>
    <message>
        <source>Built for CUDA %1. Its headers are in %2.</source>
        <translation>适用于 CUDA %1。头文件位于 %2。</translation>
    </message>
    <message>
        <source>Its headers are in %1.</source>
        <translation>头文件位于 %1。</translation>
    </message>
    <message>
        <source>Only libraries that run neural networks through cuDNN need it.</source>
        <translation>只有通过 cuDNN 运行神经网络的库才需要它。</translation>
    </message>
    <message>
        <source>This cuDNN is built for CUDA %1, which is not installed.</source>
        <translation>此 cuDNN 适用于 CUDA %1，但该版本未安装。</translation>
    </message>
    <message>
        <source>Devices: %1.</source>
        <translation>设备：%1。</translation>
    </message>
    <message>
        <source>None of its devices is a GPU: %1.</source>
        <translation>它的设备都不是 GPU：%1。</translation>
    </message>
    <message>
        <source>Its loader is installed, but no driver offers a device.</source>
        <translation>已安装加载器，但没有驱动提供设备。</translation>
    </message>
    <message>
        <source>Optional: some libraries use it for faster inference.</source>
        <translation>可选：有些库用它加速推理。</translation>
    </message>
    <message>
        <source>Optional: it comes with a GPU&apos;s driver, and only OpenCL builds need it.</source>
        <translation>可选：随显卡驱动提供，只有 OpenCL 构建需要。</translation>
    </message>
    <message>
        <source>Optional: it builds for GPUs of any make through Vulkan.</source>
        <translation>可选：通过 Vulkan 为任何厂商的 GPU 构建。</translation>
    </message>
    <message>
        <source>Optional: it builds for AMD GPUs.</source>
        <translation>可选：为 AMD GPU 构建。</translation>
    </message>
    <message>
        <source>This one is 32-bit, and those libraries need a 64-bit Python.</source>
        <translation>这是 32 位版本，而那些库需要 64 位 Python。</translation>
    </message>
    <message>
        <source>This one cannot make virtual environments.</source>
        <translation>它无法创建虚拟环境。</translation>
    </message>
    <message>
        <source>It has its headers.</source>
        <translation>它带有头文件。</translation>
    </message>
    <message>
        <source>It lacks the headers that a module is built with.</source>
        <translation>它缺少构建模块所需的头文件。</translation>
    </message>
    <message>
        <source>Its packages belong to the system.</source>
        <translation>它的包由系统管理。</translation>
    </message>
    <message>
        <source>PyTorch %1 is for CUDA %2 (%3).</source>
        <translation>PyTorch %1 对应 CUDA %2（%3）。</translation>
    </message>
    <message>
        <source>PyTorch %1 has no CUDA.</source>
        <translation>PyTorch %1 不含 CUDA。</translation>
    </message>
    <message>
        <source>%1 is a CPU build.</source>
        <translation>%1 是 CPU 版。</translation>
    </message>
    <message>
        <source>%1 is a GPU build.</source>
        <translation>%1 是 GPU 版。</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>已安装 %1。</translation>
    </message>
    <message>
        <source>Some libraries run it while they build.</source>
        <translation>有些库在构建时会运行它。</translation>
    </message>
    <message>
        <source>Python (embedded)</source>
        <translation>Python（嵌入式）</translation>
    </message>
    <message>
        <source>It did not answer in time and was stopped.</source>
        <translation>它未及时响应，已被终止。</translation>
    </message>
    <message>
        <source>It crashed when it was asked for its version.</source>
        <translation>查询版本时它崩溃了。</translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>It ended without giving a readable answer.</source>
        <translation>它已退出，但没有给出可识别的输出。</translation>
    </message>
    <message>
        <source>It gave an unexpected answer: %1</source>
        <translation>它的输出与预期不符：%1</translation>
    </message>
    <message>
        <source>Nothing can be built with it, because it lacks %1.</source>
        <translation>它缺少 %1，无法用于构建。</translation>
    </message>
    <message>
        <source>It belongs to MSYS2 or Cygwin and cannot work with Visual Studio, so it is not used.</source>
        <translation>它属于 MSYS2 或 Cygwin，无法与 Visual Studio 配合，因此不使用。</translation>
    </message>
    <message>
        <source>A preview release, with the C++ tools installed.</source>
        <translation>预览版，已安装 C++ 工具。</translation>
    </message>
    <message>
        <source>The C++ tools are installed.</source>
        <translation>已安装 C++ 工具。</translation>
    </message>
    <message>
        <source>%1 lacks the workload &quot;Desktop development with C++&quot;.</source>
        <translation>%1 缺少“使用 C++ 的桌面开发”工作负荷。</translation>
    </message>
    <message>
        <source>%1 needs Windows to restart.</source>
        <translation>%1 需要重启 Windows。</translation>
    </message>
    <message>
        <source>The installation of %1 did not finish.</source>
        <translation>%1 的安装未完成。</translation>
    </message>
    <message>
        <source>The default toolset of %1.</source>
        <translation>%1 的默认工具集。</translation>
    </message>
    <message>
        <source>A toolset of %1.</source>
        <translation>%1 的工具集。</translation>
    </message>
    <message>
        <source>It needs CUDA %1 or later.</source>
        <translation>需要 CUDA %1 或更高版本。</translation>
    </message>
    <message>
        <source>It lacks the English language pack, which some libraries need.</source>
        <translation>缺少英语语言包，有些库需要它。</translation>
    </message>
    <message>
        <source>Every Windows program is built against it.</source>
        <translation>构建任何 Windows 程序都需要它。</translation>
    </message>
    <message>
        <source>The headers and libraries of Windows.</source>
        <translation>Windows 的头文件和库。</translation>
    </message>
    <message>
        <source>This SDK is too old for current compilers and libraries; install %1 or later.</source>
        <translation>此 SDK 对当前的编译器和库而言太旧；请安装 %1 或更高版本。</translation>
    </message>
    <message>
        <source>Its C++ compiler is needed for every build. The free Build Tools are enough.</source>
        <translation>所有构建都需要它的 C++ 编译器。免费的生成工具（Build Tools）就够用。</translation>
    </message>
    <message>
        <source>It comes with the C++ workload of Visual Studio.</source>
        <translation>随 Visual Studio 的 C++ 工作负荷提供。</translation>
    </message>
    <message>
        <source>It compiles against libstdc++ %1 and glibc %2.</source>
        <translation>编译时使用 libstdc++ %1 和 glibc %2。</translation>
    </message>
    <message>
        <source>A C++ compiler.</source>
        <translation>C++ 编译器。</translation>
    </message>
    <message>
        <source>Every build needs a C++ compiler.</source>
        <translation>所有构建都需要 C++ 编译器。</translation>
    </message>
    <message>
        <source>Optional: either GCC or Clang is enough.</source>
        <translation>可选：GCC 和 Clang 有一个即可。</translation>
    </message>
    <message>
        <source>It configures every build.</source>
        <translation>所有构建都由它配置。</translation>
    </message>
    <message>
        <source>Optional: it runs builds faster than Make or MSBuild.</source>
        <translation>可选：构建速度比 Make 或 MSBuild 快。</translation>
    </message>
    <message>
        <source>Builds need Ninja or Make to run them.</source>
        <translation>构建需要 Ninja 或 Make 来执行。</translation>
    </message>
    <message>
        <source>It downloads a library&apos;s sources.</source>
        <translation>用于下载库的源码。</translation>
    </message>
    <message>
        <source>The mirror &quot;%1&quot; is not used. Write https://site/=https://mirror/, or the address of a relay for GitHub.</source>
        <translation>镜像“%1”未被使用。请写成 https://site/=https://mirror/，或填写 GitHub 加速代理的地址。</translation>
    </message>
    <message>
        <source>%1 has %2 in it, which %3 does not take as part of a name.</source>
        <translation>%1 中含有 %2，%3 不会把它当作名称的一部分。</translation>
    </message>
    <message>
        <source>%1 has a space in it.</source>
        <translation>%1 中含有空格。</translation>
    </message>
    <message>
        <source>%1 has characters outside ASCII.</source>
        <translation>%1 中含有中文等非 ASCII 字符。</translation>
    </message>
    <message>
        <source>%1 leaves too little room for the paths that the build makes below it.</source>
        <translation>%1 太长，构建在其下生成的路径会超出长度限制。</translation>
    </message>
    <message>
        <source>It was built for the CPU only.</source>
        <translation>构建的是仅 CPU 的版本。</translation>
    </message>
    <message>
        <source>This machine has no OpenCL GPU.</source>
        <translation>本机没有支持 OpenCL 的 GPU。</translation>
    </message>
    <message>
        <source>This machine has no GPU with a driver.</source>
        <translation>本机没有装好驱动的 GPU。</translation>
    </message>
    <message>
        <source>Code for %1 cannot run on %2.</source>
        <translation>针对 %1的代码不支持 %2。</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; cannot be used here. Choose from: %2.</source>
        <translation>此处不能使用生成器“%1”。可选的有：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should have the form NAME or NAME==VERSION.</source>
        <translation>“%1”的格式应为“名称”或“名称==版本”。</translation>
    </message>
    <message>
        <source>A package&apos;s name goes only with a Python project, and in place of a folder, an address or a version.</source>
        <translation>包名只能用于 Python 项目，且不能与文件夹、地址或版本同时使用。</translation>
    </message>
    <message>
        <source>%1 makes nothing that can be installed into Python.</source>
        <translation>%1 不会生成可安装到 Python 的内容。</translation>
    </message>
    <message>
        <source>A build takes at most %1 jobs.</source>
        <translation>一次构建最多使用 %1 个并行任务。</translation>
    </message>
    <message>
        <source>A build takes at most %1 architectures.</source>
        <translation>一次构建最多包含 %1 种架构。</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;. Its options are: %3. CMake&apos;s own variables go with -D.</source>
        <translation>%1 没有选项“%2”。它的选项有：%3。CMake 自己的变量请用 -D 传入。</translation>
    </message>
    <message>
        <source>The project&apos;s GPU support is switched on with %1.</source>
        <translation>已用 %1 打开该项目的 GPU 支持。</translation>
    </message>
    <message>
        <source>The project&apos;s GPU support is switched off with %1.</source>
        <translation>已用 %1 关闭该项目的 GPU 支持。</translation>
    </message>
    <message>
        <source>The project is told the architectures with %1.</source>
        <translation>已用 %1 把架构告知该项目。</translation>
    </message>
    <message>
        <source>The project does not pass the architectures on, so nvcc is given them directly.</source>
        <translation>该项目不会传递架构设置，因此直接交给 nvcc。</translation>
    </message>
    <message>
        <source>Your setting of %1 leaves it out.</source>
        <translation>你对 %1 的设置把它排除了。</translation>
    </message>
    <message>
        <source>It may be: %1.</source>
        <translation>可能是：%1。</translation>
    </message>
    <message>
        <source>Its CMake files name %1.</source>
        <translation>它的 CMake 文件指定了 %1。</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, so this is built for the CPU only.</source>
        <translation>没有 CUDA 工具包，因此只构建 CPU 版本。</translation>
    </message>
    <message>
        <source>Building for %1, which newer cards can run too.</source>
        <translation>构建目标为 %1，更新的显卡也能运行。</translation>
    </message>
    <message>
        <source>No source folder was given.</source>
        <translation>未指定源码文件夹。</translation>
    </message>
    <message>
        <source>There is no pyproject.toml or setup.py in %1.</source>
        <translation>%1 中没有 pyproject.toml 或 setup.py。</translation>
    </message>
    <message>
        <source>There is no CMakeLists.txt in %1.</source>
        <translation>%1 中没有 CMakeLists.txt。</translation>
    </message>
    <message>
        <source>%1 does not look like the top folder of %2.</source>
        <translation>%1 似乎不是 %2 的顶层文件夹。</translation>
    </message>
    <message>
        <source>Most of the files that it compiles are elsewhere in %1.</source>
        <translation>它要编译的文件大多在 %1 中的其他位置。</translation>
    </message>
    <message>
        <source>These submodules are empty: %1.</source>
        <translation>以下子模块是空的：%1。</translation>
    </message>
    <message>
        <source>%1 holds files that the wizard did not make.</source>
        <translation>%1 中有并非向导创建的文件。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made or written to.</source>
        <translation>无法创建或写入文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 lies in a part of the build folder that the wizard clears.</source>
        <translation>%1 位于构建文件夹中会被向导清理的位置。</translation>
    </message>
    <message>
        <source>%1 has %2 GB free, and the build needs about %3 GB there.</source>
        <translation>%1 的可用空间为 %2 GB，而构建在那里需要约 %3 GB。</translation>
    </message>
    <message>
        <source>With the job count at %1 the build can take %2 GB of memory, and this machine has %3 GB.</source>
        <translation>并行任务数为 %1 时，构建可能占用 %2 GB 内存，而本机只有 %3 GB。</translation>
    </message>
    <message>
        <source>Code for %1 cannot run on %2, so the result is for another machine.</source>
        <translation>针对 %1的代码不支持 %2，因此构建结果只能用于其他电脑。</translation>
    </message>
    <message>
        <source>Install the Python modules</source>
        <translation>安装 Python 模块</translation>
    </message>
    <message>
        <source>Try the toolchain on a tiny kernel</source>
        <translation>用小型核函数试编译</translation>
    </message>
    <message>
        <source>Run the tiny kernel</source>
        <translation>运行小型核函数</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Check the compile commands</source>
        <translation>检查编译命令</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Compile %1</source>
        <translation>编译 %1</translation>
    </message>
    <message>
        <source>Get the build tools</source>
        <translation>获取构建工具</translation>
    </message>
    <message>
        <source>Get what the wheel needs</source>
        <translation>获取 wheel 的依赖</translation>
    </message>
    <message>
        <source>Import it</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Compute on the GPU</source>
        <translation>在 GPU 上计算</translation>
    </message>
    <message>
        <source>Check the environment</source>
        <translation>检查环境</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Set up a test program</source>
        <translation>准备测试程序</translation>
    </message>
    <message>
        <source>Link the test program to the result</source>
        <translation>把测试程序链接到构建结果</translation>
    </message>
    <message>
        <source>Check the files</source>
        <translation>检查文件</translation>
    </message>
    <message>
        <source>the recipe uses the unknown variable &quot;%1&quot;</source>
        <translation>构建方案使用了未知变量“%1”</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; cannot be &quot;%2&quot;. It takes: %3.</source>
        <translation>选项“%1”不能是“%2”。可取的值：%3。</translation>
    </message>
    <message>
        <source>use lower-case letters, digits, dots and hyphens</source>
        <translation>请使用小写字母、数字、点和连字符</translation>
    </message>
    <message>
        <source>the path must stay inside its folder</source>
        <translation>路径不能超出它所在的文件夹</translation>
    </message>
    <message>
        <source>name at least one</source>
        <translation>至少需要指定一个</translation>
    </message>
    <message>
        <source>%1 is not that file: the project expects %2.</source>
        <translation>%1 不是所需的文件：项目要求 %2。</translation>
    </message>
    <message>
        <source>%1 is empty or a web page, and not that file.</source>
        <translation>%1 是空文件或网页，不是所需的文件。</translation>
    </message>
    <message>
        <source>%1 is not an archive or a clone of version %2.</source>
        <translation>%1 不是版本 %2 的压缩包或克隆。</translation>
    </message>
    <message>
        <source>The compile commands are for %1, and the build is for %2.</source>
        <translation>编译命令面向 %1，而本次构建面向 %2。</translation>
    </message>
    <message>
        <source>%1 holds %2, which architecture %3 cannot run.</source>
        <translation>%1 包含 %2，架构 %3 无法运行这些代码。</translation>
    </message>
    <message>
        <source>%1 holds %2, though the build was for architecture %3.</source>
        <translation>%1 包含 %2，但本次构建选择的架构是 %3。</translation>
    </message>
    <message>
        <source>The result holds no GPU code.</source>
        <translation>构建结果不含 GPU 代码。</translation>
    </message>
    <message>
        <source>The result holds GPU code: %1.</source>
        <translation>构建结果包含 GPU 代码：%1。</translation>
    </message>
    <message>
        <source>Every shared library that it loads is here, apart from the NVIDIA driver&apos;s.</source>
        <translation>除 NVIDIA 驱动的库之外，它加载的动态库本机都有。</translation>
    </message>
    <message>
        <source>Every shared library that it loads is here.</source>
        <translation>它加载的动态库本机都有。</translation>
    </message>
    <message>
        <source>It loads shared libraries that were not found: %1.</source>
        <translation>未找到它要加载的以下动态库：%1。</translation>
    </message>
    <message>
        <source>There is no test program for this project.</source>
        <translation>此项目没有测试程序。</translation>
    </message>
    <message>
        <source>Not run on a GPU. %1</source>
        <translation>未在 GPU 上运行。%1</translation>
    </message>
    <message>
        <source>Configuration and platform</source>
        <translation>配置和平台</translation>
    </message>
    <message>
        <source>C/C++ &gt; Code Generation &gt; Runtime Library</source>
        <translation>C/C++ &gt; 代码生成 &gt; 运行库</translation>
    </message>
    <message>
        <source>C/C++ &gt; General &gt; Additional Include Directories</source>
        <translation>C/C++ &gt; 常规 &gt; 附加包含目录</translation>
    </message>
    <message>
        <source>C/C++ &gt; Preprocessor &gt; Preprocessor Definitions</source>
        <translation>C/C++ &gt; 预处理器 &gt; 预处理器定义</translation>
    </message>
    <message>
        <source>Linker &gt; General &gt; Additional Library Directories</source>
        <translation>链接器 &gt; 常规 &gt; 附加库目录</translation>
    </message>
    <message>
        <source>Linker &gt; Input &gt; Additional Dependencies</source>
        <translation>链接器 &gt; 输入 &gt; 附加依赖项</translation>
    </message>
    <message>
        <source>Copy the DLLs from %1 beside your program, and it starts without any change to PATH.</source>
        <translation>把 %1 中的 DLL 复制到你的程序旁边，无需修改 PATH 即可启动。</translation>
    </message>
    <message>
        <source>Another wizard is building in %1.</source>
        <translation>另一个向导正在 %1 中构建。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to. Its disk may be full.</source>
        <translation>无法写入文件夹 %1。磁盘可能已满。</translation>
    </message>
    <message>
        <source>Nothing has been printed for %1 minutes. One large file can take that long, but if the processor is idle, the build may be stuck.</source>
        <translation>已有 %1 分钟没有输出。编译一个大文件可能需要这么久，但如果 CPU 空闲，构建可能已卡住。</translation>
    </message>
    <message>
        <source>%1 holds no build of this wizard&apos;s.</source>
        <translation>%1 中没有本向导的构建。</translation>
    </message>
    <message>
        <source>%1 did not end in time, and was stopped.</source>
        <translation>%1 未按时结束，已被终止。</translation>
    </message>
    <message>
        <source>The log could not be written.</source>
        <translation>无法写入日志。</translation>
    </message>
    <message>
        <source>Applying: %1</source>
        <translation>正在应用：%1</translation>
    </message>
    <message>
        <source>Undoing: %1</source>
        <translation>正在撤销：%1</translation>
    </message>
    <message>
        <source>Checking your copy…</source>
        <translation>正在检查你提供的文件…</translation>
    </message>
    <message>
        <source>The log could not be copied to the temporary folder: %1</source>
        <translation>无法把日志复制到临时文件夹：%1</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>它不是文件。</translation>
    </message>
    <message>
        <source>It is larger than %1 GB.</source>
        <translation>它超过了 %1 GB。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the log first.</source>
        <translation>没有可粘贴的文本。请先复制日志。</translation>
    </message>
    <message>
        <source>The CMake definition “%1” is not of the form NAME=VALUE.</source>
        <translation>CMake 定义“%1”不是 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>These choices are for “%1”, which has no recipe here.</source>
        <translation>这些选择是针对“%1”的，但这里没有它的构建方案。</translation>
    </message>
    <message>
        <source>Bug report</source>
        <translation>问题报告</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. User names, home folders and tokens are taken out, but read it through, and edit it if need be, before you post it.</source>
        <translation>不会发送任何内容。用户名、主目录和令牌已被去除，但发布前请通读一遍，必要时可直接编辑。</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Paste a log, or drop its file here</source>
        <translation>粘贴日志，或把日志文件拖到这里</translation>
    </message>
    <message>
        <source>From CMake, Visual Studio, pip, vcpkg or a program that would not run. It stays on this machine.</source>
        <translation>可以来自 CMake、Visual Studio、pip、vcpkg 或无法运行的程序。日志只留在本机。</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>No sign of a failure was found in this log.</source>
        <translation>此日志中没有发现失败的迹象。</translation>
    </message>
    <message>
        <source>The log is from this &amp;machine</source>
        <translation>日志来自本机(&amp;M)</translation>
    </message>
    <message>
        <source>The folder with the source</source>
        <translation>源码所在的文件夹</translation>
    </message>
    <message>
        <source>Diagnose a log</source>
        <translation>分析日志</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt)</source>
        <translation>日志 (*.log *.txt)</translation>
    </message>
    <message>
        <source>Lets what is installed here decide between causes that look alike</source>
        <translation>根据本机安装的软件，区分表现相似的原因</translation>
    </message>
    <message>
        <source>Where is the source that was being built? If you have it, the wizard can fix and rebuild it.</source>
        <translation>当时构建的源码在哪里？如果你有源码，向导可以修复并重新构建。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>In the cache</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Folder with your copies</source>
        <translation>自备文件所在的文件夹</translation>
    </message>
    <message>
        <source>Each file there is used in place of the download with its name</source>
        <translation>其中的每个文件都会代替同名的下载</translation>
    </message>
    <message>
        <source>The recipe lists no downloads. If the build makes one that fails, it names the file and asks for a copy.</source>
        <translation>配方没有列出下载项。如果构建中有下载失败，向导会指出文件名并请你提供。</translation>
    </message>
    <message>
        <source>The build fetches these by itself. Where that is blocked, get them some other way and drop them here.</source>
        <translation>构建会自行获取以下文件。如果无法访问，请用其他方式下载后拖放到这里。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载项</translation>
    </message>
    <message>
        <source>Copy all addresses</source>
        <translation>复制全部地址</translation>
    </message>
    <message>
        <source>No fix has been applied yet.</source>
        <translation>还没有应用过修复。</translation>
    </message>
    <message>
        <source>Undo puts back exactly what a fix changed.</source>
        <translation>撤销会把修复所做的更改原样还原。</translation>
    </message>
    <message>
        <source>Fix history</source>
        <translation>修复历史</translation>
    </message>
    <message>
        <source>My builds</source>
        <translation>我的构建</translation>
    </message>
    <message>
        <source>Version to update to</source>
        <translation>要更新到的版本</translation>
    </message>
    <message>
        <source>to the newest</source>
        <translation>到最新版本</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Roll back…</source>
        <translation>回退…</translation>
    </message>
    <message>
        <source>Clean…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除构建…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Looking for a newer version…</source>
        <translation>正在查找新版本…</translation>
    </message>
    <message>
        <source>What you have now keeps working until the new result has passed, and you can roll back afterwards.</source>
        <translation>新结果通过检查之前，现有结果仍可使用；更新后也可以回退。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go back to the result from before the last update?</source>
        <translation>要恢复到上次更新之前的结果吗？</translation>
    </message>
    <message>
        <source>You can update again at any time.</source>
        <translation>之后随时可以再次更新。</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Rolling back…</source>
        <translation>正在回退…</translation>
    </message>
    <message>
        <source>It is downloaded again if a build needs it.</source>
        <translation>构建需要时会重新下载。</translation>
    </message>
    <message>
        <source>Delete “%1”, and free %2?</source>
        <translation>要删除“%1”并释放 %2 吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>The zip holds the result, the NVIDIA libraries that it loads, their licences, and a note of what the other PC needs. That PC needs no toolkit and no compiler.</source>
        <translation>压缩包中包含构建结果、它用到的 NVIDIA 库、相应的许可证，以及另一台电脑所需条件的说明。那台电脑无需安装工具包和编译器。</translation>
    </message>
    <message>
        <source>This build is tuned for this PC&apos;s processor, and may crash on an older or different one.</source>
        <translation>此构建针对本机处理器做了优化，在较旧或不同的处理器上可能崩溃。</translation>
    </message>
    <message>
        <source>Save the zip…</source>
        <translation>保存压缩包…</translation>
    </message>
    <message>
        <source>Pack for another PC</source>
        <translation>打包到其他电脑</translation>
    </message>
    <message>
        <source>Build a portable one</source>
        <translation>构建通用版本</translation>
    </message>
    <message>
        <source>Packing. Large libraries take a few minutes.</source>
        <translation>正在打包。较大的库需要几分钟。</translation>
    </message>
    <message>
        <source>The result keeps working. The next build compiles everything again.</source>
        <translation>结果仍可使用。下次构建时会全部重新编译。</translation>
    </message>
    <message>
        <source>The result, its sources and its logs are deleted. This cannot be undone.</source>
        <translation>结果、源码和日志都会被删除，且无法撤销。</translation>
    </message>
    <message>
        <source>These fixes and installations are still in force. They stay under Fix history unless you undo them now:</source>
        <translation>以下修复和安装仍然有效。如果现在不撤销，它们会保留在“修复历史”中：</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在计算大小…</translation>
    </message>
    <message>
        <source>Undo them too</source>
        <translation>同时撤销它们</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Clean %1</source>
        <translation>清理 %1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Download from</source>
        <translation>下载来源</translation>
    </message>
    <message>
        <source>The makers&apos; own servers</source>
        <translation>官方服务器</translation>
    </message>
    <message>
        <source>Mirrors in mainland China</source>
        <translation>中国大陆镜像</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>http://host:port</source>
        <translation>http://主机:端口</translation>
    </message>
    <message>
        <source>NVIDIA mirror</source>
        <translation>NVIDIA 镜像</translation>
    </message>
    <message>
        <source>Holds cuda/redist and cudnn/redist</source>
        <translation>包含 cuda/redist 和 cudnn/redist 的地址</translation>
    </message>
    <message>
        <source>GitHub mirror</source>
        <translation>GitHub 镜像</translation>
    </message>
    <message>
        <source>Replaces https://github.com/</source>
        <translation>用于替换 https://github.com/</translation>
    </message>
    <message>
        <source>More mirrors</source>
        <translation>更多镜像</translation>
    </message>
    <message>
        <source>https://site/=https://mirror/, or a relay for GitHub</source>
        <translation>https://site/=https://mirror/，或 GitHub 加速代理</translation>
    </message>
    <message>
        <source>Git for Windows mirror</source>
        <translation>Git for Windows 镜像</translation>
    </message>
    <message>
        <source>Holds a folder for each release</source>
        <translation>每个版本各有一个文件夹的地址</translation>
    </message>
    <message>
        <source>conda-forge mirror</source>
        <translation>conda-forge 镜像</translation>
    </message>
    <message>
        <source>The address of the channel</source>
        <translation>频道地址</translation>
    </message>
    <message>
        <source>pip index</source>
        <translation>pip 源</translation>
    </message>
    <message>
        <source>The address of a package index</source>
        <translation>软件包索引（镜像源）的地址</translation>
    </message>
    <message>
        <source>Folder for tools</source>
        <translation>工具文件夹</translation>
    </message>
    <message>
        <source>Where a downloaded CUDA goes</source>
        <translation>下载的 CUDA 存放的位置</translation>
    </message>
    <message>
        <source>For downloads. Leave empty what you do not need.</source>
        <translation>用于下载。不需要的项请留空。</translation>
    </message>
    <message>
        <source>Locations that you added to the scan</source>
        <translation>你添加的扫描位置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Compile jobs</source>
        <translation>编译任务</translation>
    </message>
    <message>
        <source>No job has finished yet. Only builds with Ninja record their jobs.</source>
        <translation>还没有完成的任务。只有用 Ninja 构建才会记录任务。</translation>
    </message>
    <message>
        <source>The slowest files of the latest run:</source>
        <translation>最近一次构建中最慢的文件：</translation>
    </message>
    <message>
        <source>The log is no longer at %1.</source>
        <translation>日志已不在 %1。</translation>
    </message>
    <message>
        <source>More than %1 MB is too much to copy. Save the log instead.</source>
        <translation>内容超过 %1 MB，无法复制。请改为保存日志。</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>显示哪些行</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Previous error (Shift+F8)</source>
        <translation>上一个错误（Shift+F8）</translation>
    </message>
    <message>
        <source>Next error (F8)</source>
        <translation>下一个错误（F8）</translation>
    </message>
    <message>
        <source>Follow new lines</source>
        <translation>自动滚动到最新行</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>保存日志…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Show the source file</source>
        <translation>显示源文件</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>This line names no file in the source folder or the build folder.</source>
        <translation>此行没有提到源码文件夹或构建文件夹中的文件。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Unknown generation</source>
        <translation>未知架构</translation>
    </message>
    <message>
        <source>%1 (%2), in this machine</source>
        <translation>%1（%2），本机显卡</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Lacks libraries</source>
        <translation>缺少部分库</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Needs setup</source>
        <translation>缺少依赖</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>就绪，有警告</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>仅有方案</translation>
    </message>
    <message>
        <source>Never run on this system</source>
        <translation>从未在此系统上运行</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>已通过配置</translation>
    </message>
    <message>
        <source>Never compiled to the end</source>
        <translation>从未完整编译</translation>
    </message>
    <message>
        <source>Never run on a GPU</source>
        <translation>从未在 GPU 上运行</translation>
    </message>
    <message>
        <source>Computed on a real GPU</source>
        <translation>已在真实 GPU 上计算</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>选择库</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation>测试程度</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The check found nothing broken. Next shows what was proved.</source>
        <translation>检查未发现问题。点“下一步”查看验证详情。</translation>
    </message>
    <message>
        <source>The build finished. Next shows how to use it.</source>
        <translation>构建完成。点“下一步”查看用法。</translation>
    </message>
    <message>
        <source>The build was cancelled. You can continue from where it stopped.</source>
        <translation>构建已取消。可以从中断处继续。</translation>
    </message>
    <message>
        <source>The build failed at the step “%1”.</source>
        <translation>构建在“%1”步骤失败。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>Elapsed %1</source>
        <translation>已用时 %1</translation>
    </message>
    <message>
        <source>%1 to %2 left</source>
        <translation>还需 %1 到 %2</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>剩余约 %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Build &amp;again</source>
        <translation>重新构建(&amp;A)</translation>
    </message>
    <message>
        <source>Progress of the build</source>
        <translation>构建进度</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>&amp;Timeline…</source>
        <translation>时间线(&amp;T)…</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>构建：%1</translation>
    </message>
    <message>
        <source>Continue the build</source>
        <translation>继续构建</translation>
    </message>
    <message>
        <source>Apply and retry</source>
        <translation>应用并重试</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>Pick a library to go on, or drop a project&apos;s folder, ZIP or address on this window.</source>
        <translation>请选择一个库以继续，或把项目的文件夹、ZIP 或网址拖到此窗口。</translation>
    </message>
    <message>
        <source>It comes with the wizard, so there is nothing to download.</source>
        <translation>它随向导提供，无需下载。</translation>
    </message>
    <message>
        <source>Building runs the package&apos;s own code on this PC, so check how its name is spelt.</source>
        <translation>构建时会在这台电脑上运行该包自带的代码，请核对包名的拼写。</translation>
    </message>
    <message>
        <source>Building runs the project&apos;s own code on this PC, so give only an address that you trust.</source>
        <translation>构建时会在这台电脑上运行该项目自带的代码，请只填写你信任的地址。</translation>
    </message>
    <message>
        <source>The build goes to a separate folder. Files here change only through a fix that you apply.</source>
        <translation>构建在另外的文件夹中进行。只有你应用修复时，这里的文件才会改动。</translation>
    </message>
    <message>
        <source>Leave the version empty for the one that the wizard recommends.</source>
        <translation>版本留空则使用向导推荐的版本。</translation>
    </message>
    <message>
        <source>Pick what to build, and where its source comes from.</source>
        <translation>选择要构建的库及其源码来源。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库列表</translation>
    </message>
    <message>
        <source>Find a library</source>
        <translation>查找库</translation>
    </message>
    <message>
        <source>Search by name or purpose</source>
        <translation>按名称或用途搜索</translation>
    </message>
    <message>
        <source>Do&amp;wnload with Git</source>
        <translation>用 Git 下载(&amp;W)</translation>
    </message>
    <message>
        <source>Use a &amp;folder or ZIP</source>
        <translation>使用文件夹或 ZIP(&amp;F)</translation>
    </message>
    <message>
        <source>Name a &amp;package</source>
        <translation>指定包名(&amp;P)</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>包</translation>
    </message>
    <message>
        <source>NAME or NAME==VERSION, as for pip</source>
        <translation>“名称”或“名称==版本”，与 pip 相同</translation>
    </message>
    <message>
        <source>Version: a tag or branch</source>
        <translation>版本：标签或分支</translation>
    </message>
    <message>
        <source>Repository or mirror address</source>
        <translation>仓库或镜像地址</translation>
    </message>
    <message>
        <source>The folder or ZIP file with the source</source>
        <translation>源码所在的文件夹或 ZIP 文件</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The library that you pick will be built with this fix: %1</source>
        <translation>你选择的库将带着此修复构建：%1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Choose a ZIP…</source>
        <translation>选择 ZIP…</translation>
    </message>
    <message>
        <source>Source archive</source>
        <translation>源码压缩包</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>停止查询</translation>
    </message>
    <message>
        <source>List versions</source>
        <translation>列出版本</translation>
    </message>
    <message>
        <source>This build (%1) does not use CUDA, so there is no GPU to tick.</source>
        <translation>此构建（%1）不使用 CUDA，因此无需勾选 GPU。</translation>
    </message>
    <message>
        <source>Building for %1, chosen automatically.</source>
        <translation>将针对 %1 构建（自动选择）。</translation>
    </message>
    <message>
        <source>Building for %1. Each one more adds compile time.</source>
        <translation>将针对 %1 构建。每多选一个都会增加编译时间。</translation>
    </message>
    <message>
        <source>Building for %1.</source>
        <translation>将为 %1 构建。</translation>
    </message>
    <message>
        <source>GPU and options</source>
        <translation>GPU 和选项</translation>
    </message>
    <message>
        <source>These suit this machine. Change them only if you need to.</source>
        <translation>以下设置适合本机，没有需要就不必更改。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Install folder</source>
        <translation>安装文件夹</translation>
    </message>
    <message>
        <source>Find a GPU</source>
        <translation>查找 GPU</translation>
    </message>
    <message>
        <source>Type a card, such as RTX 4060, and press Enter</source>
        <translation>输入显卡名称（如 RTX 4060）后按回车</translation>
    </message>
    <message>
        <source>GPUs to build for</source>
        <translation>目标 GPU</translation>
    </message>
    <message>
        <source>No NVIDIA card or architecture goes by that name.</source>
        <translation>没有这个名称的 NVIDIA 显卡或架构。</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Ad&amp;vanced</source>
        <translation>高级(&amp;V)</translation>
    </message>
    <message>
        <source>CMake definitions</source>
        <translation>CMake 定义</translation>
    </message>
    <message>
        <source>NAME=VALUE, one a line</source>
        <translation>NAME=VALUE，每行一个</translation>
    </message>
    <message>
        <source>The project&apos;s own options</source>
        <translation>项目自带的选项</translation>
    </message>
    <message>
        <source>Fetch the source to see them</source>
        <translation>获取源码以查看选项</translation>
    </message>
    <message>
        <source>Find an option</source>
        <translation>查找选项</translation>
    </message>
    <message>
        <source>Part of a name or of its help</source>
        <translation>名称或说明的一部分</translation>
    </message>
    <message>
        <source>Search to see the others: %1 more.</source>
        <translation>另有 %1 项，可通过搜索查看。</translation>
    </message>
    <message>
        <source>No option has those words.</source>
        <translation>没有选项包含这些文字。</translation>
    </message>
    <message>
        <source>The source could not be fetched. The next page says why.</source>
        <translation>未能获取源码。原因见下一页。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>What was proved</source>
        <translation>验证结果</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>复制：%1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Use it from CMake</source>
        <translation>在 CMake 中使用</translation>
    </message>
    <message>
        <source>Use it from Visual Studio</source>
        <translation>在 Visual Studio 中使用</translation>
    </message>
    <message>
        <source>Your own program needs the DLLs from here, beside it or on PATH</source>
        <translation>你自己的程序需要这里的 DLL：复制到程序旁边，或加入 PATH</translation>
    </message>
    <message>
        <source>To run it without the wizard, add these to LD_LIBRARY_PATH</source>
        <translation>不通过向导运行时，请把以下路径加入 LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>&amp;Open the folder</source>
        <translation>打开文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>The output folder is no longer there.</source>
        <translation>输出文件夹已不存在。</translation>
    </message>
    <message>
        <source>Open a &amp;terminal here</source>
        <translation>在此打开终端(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pack for another PC…</source>
        <translation>打包到其他电脑(&amp;P)…</translation>
    </message>
    <message>
        <source>Verified. A computation ran on the GPU and gave the right answer.</source>
        <translation>已验证。在 GPU 上运行了一次计算，答案正确。</translation>
    </message>
    <message>
        <source>Built. The files are there, but they have not been shown to run on a GPU.</source>
        <translation>已构建。文件已生成，但尚未验证能否在 GPU 上运行。</translation>
    </message>
    <message>
        <source>Use it from Python</source>
        <translation>在 Python 中使用</translation>
    </message>
    <message>
        <source>Once the wheel is installed, import it in %1. There is nothing to set.</source>
        <translation>安装 wheel 后，即可在 %1 中导入，无需任何设置。</translation>
    </message>
    <message>
        <source>Use it in your own program</source>
        <translation>在你自己的程序中使用</translation>
    </message>
    <message>
        <source>Start from a small project that already links it. CMake and Visual Studio both open it.</source>
        <translation>从一个已链接好该库的小项目开始。CMake 和 Visual Studio 都能打开它。</translation>
    </message>
    <message>
        <source>Make a starter project…</source>
        <translation>生成入门项目…</translation>
    </message>
    <message>
        <source>Name the project&apos;s new folder</source>
        <translation>为项目的新文件夹命名</translation>
    </message>
    <message>
        <source>Checking the combination…</source>
        <translation>正在检查此组合…</translation>
    </message>
    <message>
        <source>Fetching the source, so that it can be checked too…</source>
        <translation>正在获取源码，以便一并检查…</translation>
    </message>
    <message>
        <source>The source has not been fetched.</source>
        <translation>尚未获取源码。</translation>
    </message>
    <message>
        <source>This build would fail. Fix the errors first.</source>
        <translation>此构建会失败。请先解决错误。</translation>
    </message>
    <message>
        <source>The build will start in spite of the errors.</source>
        <translation>将忽略错误并开始构建。</translation>
    </message>
    <message>
        <source>Ready to build. No problems were found.</source>
        <translation>可以开始构建，未发现问题。</translation>
    </message>
    <message>
        <source>Ready to build, but read the warnings first.</source>
        <translation>可以开始构建，但请先阅读警告。</translation>
    </message>
    <message>
        <source>What is in %1</source>
        <translation>%1 中的现有内容</translation>
    </message>
    <message>
        <source>The one that comes with the wizard</source>
        <translation>向导自带的版本</translation>
    </message>
    <message>
        <source>The newest</source>
        <translation>最新版本</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>Progress of fetching</source>
        <translation>获取进度</translation>
    </message>
    <message>
        <source>Build an&amp;yway</source>
        <translation>仍然构建(&amp;Y)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Fetching the source</source>
        <translation>正在获取源码</translation>
    </message>
    <message>
        <source>&amp;Downloads…</source>
        <translation>下载项(&amp;D)…</translation>
    </message>
    <message>
        <source>Save &amp;choices…</source>
        <translation>保存配置(&amp;C)…</translation>
    </message>
    <message>
        <source>Save choices</source>
        <translation>保存配置</translation>
    </message>
    <message>
        <source>What will be built</source>
        <translation>将要构建的内容</translation>
    </message>
    <message>
        <source>Apply safe &amp;fixes without asking</source>
        <translation>自动应用安全的修复(&amp;F)</translation>
    </message>
    <message>
        <source>Only those that can be undone, install nothing and are not marked risky.</source>
        <translation>仅限可撤销、不安装任何软件且未标记为有风险的修复。</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Open their page</source>
        <translation>打开官方页面</translation>
    </message>
    <message>
        <source>Tools and folders</source>
        <translation>工具和文件夹</translation>
    </message>
    <message>
        <source>Export the build</source>
        <translation>导出构建</translation>
    </message>
    <message>
        <source>Shell script</source>
        <translation>Shell 脚本</translation>
    </message>
    <message>
        <source>PowerShell script</source>
        <translation>PowerShell 脚本</translation>
    </message>
    <message>
        <source>CMake preset</source>
        <translation>CMake 预设</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>The build fetches %1 more projects; Downloads lists them.</source>
        <translation>构建还会获取 %1 个项目，详见“下载项”。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Fixes in force</source>
        <translation>生效中的修复</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>运行结束。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The program crashed. Its last lines are below.</source>
        <translation>程序崩溃了。下面是它最后的输出。</translation>
    </message>
    <message>
        <source>The program failed with exit status %1. Its last lines are below.</source>
        <translation>程序运行失败，退出码为 %1。下面是它最后的输出。</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show its technical log too</source>
        <translation>同时显示程序的详细日志</translation>
    </message>
    <message>
        <source>What the program prints</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>If it needs any, as in a terminal</source>
        <translation>如有需要，按终端中的写法填写</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Ready. Open the address; only this PC can reach it.</source>
        <translation>已就绪。请打开此地址；只有本机可以访问。</translation>
    </message>
    <message>
        <source>Looking for GPUs, compilers and tools…</source>
        <translation>正在查找 GPU、编译器和工具…</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>重新扫描(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add a location…</source>
        <translation>添加位置(&amp;A)…</translation>
    </message>
    <message>
        <source>Point to a toolkit, compiler or library that was not found</source>
        <translation>指定未被找到的工具包、编译器或库</translation>
    </message>
    <message>
        <source>Add a location</source>
        <translation>添加位置</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Saved choices…</source>
        <translation>已保存的配置…</translation>
    </message>
    <message>
        <source>Open saved choices</source>
        <translation>打开已保存的配置</translation>
    </message>
    <message>
        <source>Another machine&apos;s report (doctor --json)…</source>
        <translation>其他电脑的检测报告（doctor --json）…</translation>
    </message>
    <message>
        <source>Open another machine&apos;s report</source>
        <translation>打开其他电脑的检测报告</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>The last %1 build was interrupted. What it had compiled is kept.</source>
        <translation>上次 %1 的构建被中断。已编译的部分已保留。</translation>
    </message>
    <message>
        <source>Hide the optional parts that are not installed</source>
        <translation>隐藏未安装的可选组件</translation>
    </message>
    <message>
        <source>Optional parts that are not installed: %1</source>
        <translation>未安装的可选组件：%1 个</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>Needs an administrator</source>
        <translation>需要管理员权限</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>无法撤销</translation>
    </message>
    <message>
        <source>Already tried, and it did not help: %1</source>
        <translation>已尝试但无效：%1</translation>
    </message>
    <message>
        <source>The line that shows it</source>
        <translation>相关的日志行</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Show this line in the log</source>
        <translation>在日志中显示此行</translation>
    </message>
    <message>
        <source>The command that failed</source>
        <translation>失败的命令</translation>
    </message>
    <message>
        <source>Seen %1 times.</source>
        <translation>共出现 %1 次。</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Build it in the wizard</source>
        <translation>在向导中构建</translation>
    </message>
    <message>
        <source>Choose your copy…</source>
        <translation>选择你的文件…</translation>
    </message>
    <message>
        <source>Drop the file here, and the build goes on.</source>
        <translation>把文件拖放到这里，构建就会继续。</translation>
    </message>
    <message>
        <source>I have it: choose its folder…</source>
        <translation>我已安装：选择它的文件夹…</translation>
    </message>
    <message>
        <source>What this fix changes</source>
        <translation>此修复的更改内容</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>其他方式</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理方法</translation>
    </message>
    <message>
        <source>Or, by hand</source>
        <translation>或手动处理</translation>
    </message>
    <message>
        <source>Bug report…</source>
        <translation>问题报告…</translation>
    </message>
    <message>
        <source>Search the tracker</source>
        <translation>搜索问题列表</translation>
    </message>
    <message>
        <source>Taken back, because it made the build worse</source>
        <translation>使构建情况变差，已自动撤销</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Dropped; your files were left as they were</source>
        <translation>已放弃；你的文件保持原样</translation>
    </message>
    <message>
        <source>Replaced by your own choice</source>
        <translation>已被你的设置取代</translation>
    </message>
    <message>
        <source>Interrupted halfway</source>
        <translation>中途中断</translation>
    </message>
    <message>
        <source>Applied, not tested yet</source>
        <translation>已应用，尚未验证</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Did not help</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Drop the fix</source>
        <translation>放弃此修复</translation>
    </message>
    <message>
        <source>What the fix&apos;s programs print</source>
        <translation>修复程序的输出</translation>
    </message>
    <message>
        <source>Leaves the changed files as they are, and undoes the rest.</source>
        <translation>已更改的文件保持原样，其余部分撤销。</translation>
    </message>
    <message>
        <source>More problems, not shown: %1</source>
        <translation>另有 %1 个问题未显示</translation>
    </message>
    <message>
        <source>The last fix worked.</source>
        <translation>上次修复有效。</translation>
    </message>
    <message>
        <source>The last fix did not help.</source>
        <translation>上次修复无效。</translation>
    </message>
    <message>
        <source>Applied fixes</source>
        <translation>已应用的修复</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Steps of the build</source>
        <translation>构建步骤</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Diagnose a log</source>
        <translation>分析日志(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;My builds</source>
        <translation>我的构建(&amp;M)</translation>
    </message>
    <message>
        <source>Fix &amp;history</source>
        <translation>修复历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start buildi&amp;ng</source>
        <translation>开始构建(&amp;N)</translation>
    </message>
    <message>
        <source>Build a&amp;nother</source>
        <translation>再构建一个(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>GPU Build Wizard</source>
        <translation>GPU 构建向导</translation>
    </message>
    <message>
        <source>Back to this machine</source>
        <translation>返回本机</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>This is another machine, read from %1. You can plan and export for it, but not build or fix.</source>
        <translation>这是从 %1 读取的另一台电脑。可以为它规划和导出，但不能构建或修复。</translation>
    </message>
    <message>
        <source>%1% · %2</source>
        <translation>%1% · %2</translation>
    </message>
    <message>
        <source>A fix is being applied. Stop it and quit?</source>
        <translation>正在应用修复。要停止并退出吗？</translation>
    </message>
    <message>
        <source>A build is running. Stop it and quit?</source>
        <translation>构建正在进行。要停止并退出吗？</translation>
    </message>
    <message>
        <source>What has been compiled is kept, so you can go on later from My builds.</source>
        <translation>已编译的部分会保留，之后可以从“我的构建”继续。</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续运行</translation>
    </message>
</context>
</TS>
