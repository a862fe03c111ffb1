#pragma once

#include <cstdint>
#include <string>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#endif

// The arguments must have exactly the types that the function takes. It needs no OpenCL headers.
template <class... Arguments>
bool callOpenCl(const char *name, Arguments... arguments)
{
#ifdef _WIN32
    const auto function = GetProcAddress(LoadLibraryA("OpenCL.dll"), name);
#else
    const auto function = dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), name);
#endif
    return function && reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) == 0;
}

// The name of the first GPU of the first platform that has one.
inline std::string firstOpenClGpu()
{
    constexpr std::uint64_t cpuType = 2, gpuType = 4;
    constexpr unsigned typeInfo = 0x1000, nameInfo = 0x102B, mostPlatforms = 64;
    void *platforms[mostPlatforms] = {};
    unsigned count = 0;
    callOpenCl("clGetPlatformIDs", mostPlatforms, &platforms[0], &count);
    for (void *platform : platforms) {
        void *device = nullptr;
        if (!platform || !callOpenCl("clGetDeviceIDs", platform, gpuType, 1u, &device, &count))
            continue;
        char name[256] = {};
        std::uint64_t type = 0;
        size_t size = 0;
        callOpenCl("clGetDeviceInfo", device, nameInfo, sizeof name - 1, &name[0], &size);
        callOpenCl("clGetDeviceInfo", device, typeInfo, sizeof type, &type, &size);
        // A simulator claims to be every kind of device.
        return name + std::string((type & cpuType) != 0 ? " (simulated)" : "");
    }
    return {};
}
