#include "detect/probes.h"

#include <QCoreApplication>
#include <QLibrary>

#include <array>
#include <atomic>
#include <cstdint>

namespace gpuwiz
{
namespace
{

const char *const childFlag = "--probe-library";

// A program that does not answer the flag must never be started with it: it would scan, and start another.
std::atomic_bool answersChildFlag = false;

using Text = std::array<char, 256>;

void report(const QStringList &fields)
{
    // On a line of its own, whatever the library has printed.
    writeToStream(StandardStream::Output, '\n' + fields.join('\t') + '\n');
}

QString toString(Text text)
{
    text.back() = '\0';
    return QString::fromUtf8(text.data()).simplified();
}

// Both interfaces return zero for success. The arguments must have exactly the types that the function takes.
template <class... Arguments>
int call(QLibrary &library, const char *name, Arguments... arguments)
{
    const auto function = reinterpret_cast<int (*)(Arguments...)>(library.resolve(name));
    return function ? function(arguments...) : -1;
}

void reportCudaDevice(QLibrary &driver, int index)
{
    constexpr int capabilityMajor = 75;
    constexpr int capabilityMinor = 76;
    int device = 0;
    if (call(driver, "cuDeviceGet", &device, index) != 0)
        return;
    Text name{};
    int major = 0;
    int minor = 0;
    size_t memory = 0;
    call(driver, "cuDeviceGetName", name.data(), int(name.size()), device);
    call(driver, "cuDeviceGetAttribute", &major, capabilityMajor, device);
    call(driver, "cuDeviceGetAttribute", &minor, capabilityMinor, device);
    call(driver, "cuDeviceTotalMem_v2", &memory, device);
    report({"device", QString::number(major * 10 + minor), QString::number(memory), toString(name)});
}

void reportCuda()
{
    constexpr int stubLibrary = 34;
    constexpr int noDevice = 100;
    QLibrary driver(currentOs() == Os::Windows ? "nvcuda.dll" : "libcuda.so.1");
    int version = 0;
    // A toolkit's stub loads too, but fails every call.
    if (!driver.load() || call(driver, "cuDriverGetVersion", &version) != 0 || version == 0)
        return;
    const int status = call(driver, "cuInit", 0U);
    if (status == stubLibrary)
        return;
    report({"version", QString("%1.%2").arg(version / 1000).arg(version % 1000 / 10)});
    if (status != 0 && status != noDevice)
        report({"error", QString("cuInit: %1").arg(status)});
    int count = 0;
    call(driver, "cuDeviceGetCount", &count);
    for (int index = 0; index < count; ++index)
        reportCudaDevice(driver, index);
}

void reportOpenClPlatform(QLibrary &loader, void *platform, size_t place)
{
    constexpr unsigned platformVersion = 0x0901;
    constexpr unsigned deviceType = 0x1000;
    constexpr unsigned deviceName = 0x102B;
    constexpr std::uint64_t allTypes = 0xFFFFFFFF;
    constexpr std::uint64_t gpuType = 4;
    size_t size = 0;
    Text version{};
    call(loader, "clGetPlatformInfo", platform, platformVersion, version.size(), version.data(), &size);
    report({"version", toString(version)});

    std::array<void *, 64> devices{};
    unsigned count = 0;
    if (call(loader, "clGetDeviceIDs", platform, allTypes, unsigned(devices.size()), devices.data(),
             &count) != 0)
        return;
    for (size_t index = 0; index < std::min<size_t>(count, devices.size()); ++index) {
        Text name{};
        std::uint64_t type = 0;
        call(loader, "clGetDeviceInfo", devices.at(index), deviceName, name.size(), name.data(), &size);
        call(loader, "clGetDeviceInfo", devices.at(index), deviceType, sizeof type, &type, &size);
        report({"device", (type & gpuType) != 0 ? "gpu" : "other", toString(name), QString::number(place)});
    }
}

void reportOpenCl()
{
    QLibrary loader(currentOs() == Os::Windows ? "OpenCL.dll" : "libOpenCL.so.1");
    if (!loader.load())
        return;
    report({"loaded", currentOs() == Os::Windows || QLibrary("libOpenCL.so").load() ? "" : "only-versioned"});
    std::array<void *, 16> platforms{};
    unsigned count = 0;
    if (call(loader, "clGetPlatformIDs", unsigned(platforms.size()), platforms.data(), &count) != 0)
        return;
    for (size_t index = 0; index < std::min<size_t>(count, platforms.size()); ++index)
        reportOpenClPlatform(loader, platforms.at(index), index);
}

} // namespace

std::optional<int> runProbeChildIfAsked(int argc, char **argv)
{
    answersChildFlag = true;
    if (argc != 3 || qstrcmp(argv[1], childFlag) != 0)
        return std::nullopt;
    if (qstrcmp(argv[2], "cuda") == 0)
        reportCuda();
    else if (qstrcmp(argv[2], "opencl") == 0)
        reportOpenCl();
    else
        return 2;
    return 0;
}

ProcessResult detect::askLibrary(const Probe &probe, const QString &library)
{
    if (answersChildFlag) {
        ProcessResult result = probe.run(QCoreApplication::applicationFilePath(), {childFlag, library});
        // Our own failure to start says nothing about the library.
        if (result.ending != Ending::FailedToStart)
            return result;
    }
    return {.ending = Ending::Exited, .exitCode = 0};
}

} // namespace gpuwiz
