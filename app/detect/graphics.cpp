#include "detect/gpu_catalog.h"
#include "detect/parsers.h"
#include "detect/probes.h"

namespace gpuwiz::detect
{
namespace
{

// Where the loader most likely found a system library; just its name when that is nowhere usual.
QString systemLibrary(const Probe &probe, const QString &name)
{
    const QString folder = probe.folderWith(probe.locations("system-libraries"), {name});
    return folder.isEmpty() ? name : folder + '/' + name;
}

Graphics askSmi(const Probe &probe)
{
    Driver driver;
    driver.path = probe.programs(probe.locations("nvidia-smi"), {"nvidia-smi"}).value(0);
    if (driver.path.isEmpty())
        return {};
    const auto query = [&](const QString &moreFields) {
        return probe.run(driver.path,
                         {"--query-gpu=name,driver_version,memory.total,pci.device_id" + moreFields,
                          "--format=csv,noheader,nounits"});
    };
    ProcessResult result;
    probe.runTogether({[&] { result = query(",compute_cap"); },
                       [&] { driver.newestCuda = parseSmiCudaVersion(probe.run(driver.path, {}).output); }});
    // An old driver refuses the whole query for the one field that it does not know.
    if (result.ending == Ending::Exited && result.exitCode != 0)
        result = query({});
    const SmiReport report = parseSmiQuery(result.output);
    driver.version = report.driver;
    recordOutcome(driver, result, !report.gpus.isEmpty());
    return {driver.works() ? report.gpus : QList<Gpu>(), {driver}};
}

Graphics askDriverLibrary(const Probe &probe, const QList<DisplayAdapter> &adapters)
{
    ProcessResult result = askLibrary(probe, "cuda");
    const QList<QStringList> versions = parseChildRecords(result.output, "version");
    if (result.ending == Ending::Exited && versions.isEmpty())
        return {};
    Driver driver;
    driver.path = systemLibrary(probe, probe.onWindows() ? "nvcuda.dll" : "libcuda.so.1");
    driver.newestCuda = Version::find(versions.value(0).value(0));
    driver.version = Version::find(probe.text("/proc/driver/nvidia/version"));
    for (const DisplayAdapter &adapter : adapters)
        driver.version = std::max(driver.version, adapter.driverVersion);

    QList<Gpu> gpus;
    for (const QStringList &device : parseChildRecords(result.output, "device"))
        gpus << Gpu{
            .name = device.value(2), .arch = device.value(0).toInt(), .memory = device.value(1).toLongLong()};
    result.output = parseChildRecords(result.output, "error").value(0).value(0).toUtf8();
    recordOutcome(driver, result, result.output.isEmpty());
    return {gpus, {driver}};
}

Graphics askNvidiaDriver(const Probe &probe, const QList<DisplayAdapter> &adapters)
{
    Graphics smi = askSmi(probe);
    const bool isComplete = !smi.gpus.isEmpty() && smi.drivers.first().newestCuda.isKnown() &&
                            std::ranges::all_of(smi.gpus, [](const Gpu &gpu) { return gpu.arch != 0; });
    // A driver that hangs nvidia-smi would hang the library too, and double the wait.
    if (isComplete || smi.drivers.value(0).fault == Fault::Hung)
        return smi;
    Graphics library = askDriverLibrary(probe, adapters);
    if (smi.drivers.isEmpty() || (smi.gpus.isEmpty() && !library.gpus.isEmpty()))
        return library;

    Driver &driver = smi.drivers.first();
    driver.newestCuda = std::max(driver.newestCuda, library.drivers.value(0).newestCuda);
    for (Gpu &gpu : smi.gpus) {
        const auto same = std::ranges::find(library.gpus, gpu.name, &Gpu::name);
        if (gpu.arch == 0)
            gpu.arch = same != library.gpus.end() ? same->arch : guessArchitecture(gpu.pciId, gpu.name);
    }
    return smi;
}

} // namespace

Graphics findGraphics(const Probe &probe)
{
    const QList<DisplayAdapter> adapters = findDisplayAdapters(probe);
    Graphics graphics = askNvidiaDriver(probe, adapters);
    const bool driverListedCards = !graphics.gpus.isEmpty();
    for (const DisplayAdapter &adapter : adapters) {
        Gpu gpu = adapter.gpu;
        if (gpu.vendor == GpuVendor::Nvidia) {
            // The driver's own list is the true one: a container sees every card of its host here.
            if (driverListedCards && gpu.hasDriver)
                continue;
            gpu.hasDriver = false;
        }
        graphics.gpus << gpu;
    }
    std::stable_sort(graphics.gpus.begin(), graphics.gpus.end(),
                     [](const Gpu &a, const Gpu &b) { return a.vendor < b.vendor; });
    return graphics;
}

QList<OpenCl> findOpenCl(const Probe &probe)
{
    ProcessResult result = askLibrary(probe, "opencl");
    const QString output = QString::fromUtf8(std::exchange(result.output, {}));
    if (result.ending == Ending::Exited && parseChildRecords(output, "loaded").isEmpty())
        return {};
    OpenCl openCl;
    openCl.path = systemLibrary(probe, probe.onWindows() ? "OpenCL.dll" : "libOpenCL.so.1");
    for (const QStringList &platform : parseChildRecords(output, "version"))
        openCl.version = std::max(openCl.version, Version::find(platform.value(0)));
    for (const QStringList &device : parseChildRecords(output, "device")) {
        openCl.devices << device.value(1);
        if (device.value(0) == "gpu" && !std::exchange(openCl.hasGpuDevice, true))
            openCl.startsWithoutGpu = device.value(2).toInt() > 0;
    }
    openCl.isOnlyVersioned = parseChildRecords(output, "loaded").value(0).value(0) == "only-versioned";
    openCl.hasHeaders = !probe.folderWith(probe.locations("opencl"), {"include/CL/cl.h"}).isEmpty();
    recordOutcome(openCl, result, true);
    return {openCl};
}

} // namespace gpuwiz::detect
