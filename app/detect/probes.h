#pragma once

#include "detect/probe.h"

namespace gpuwiz::detect
{

struct Graphics {
    QList<Gpu> gpus;
    QList<Driver> drivers;
};

struct DisplayAdapter {
    Gpu gpu;
    Version driverVersion; // NVIDIA's own numbering, where the system records it
};

// NVIDIA, AMD and Intel cards as the operating system lists them, with or without a driver.
QList<DisplayAdapter> findDisplayAdapters(const Probe &probe);
Graphics findGraphics(const Probe &probe);
QList<OpenCl> findOpenCl(const Probe &probe);
// Runs a copy of this program that asks a library, "cuda" or "opencl". No output means no such library.
ProcessResult askLibrary(const Probe &probe, const QString &library);

QStringList findCudaRoots(const Probe &probe);
QList<CudaToolkit> findCudaToolkits(const Probe &probe);
QList<GpuLibrary> findCudnns(const Probe &probe);
QList<GpuLibrary> findTensorRts(const Probe &probe);
QList<Tool> findVulkanSdks(const Probe &probe);
QList<Tool> findRocms(const Probe &probe);

QList<Compiler> findCompilers(const Probe &probe);
QList<VisualStudio> findVisualStudios(const Probe &probe);
QList<Tool> findWindowsSdks(const Probe &probe);

QList<CMake> findCMakes(const Probe &probe, const QList<VisualStudio> &studios);
QList<Tool> findNinjas(const Probe &probe, const QList<VisualStudio> &studios);
QList<Tool> findMakes(const Probe &probe);
QList<Tool> findGits(const Probe &probe);
QList<Python> findPythons(const Probe &probe);
// Adds the environments that are not on PATH, and what each Python holds. It reads files, and runs nothing.
QList<Python> withEnvironments(const Probe &probe, QList<Python> pythons);
QMap<QString, QString> findHelpers(const Probe &probe);

// The parts that need no tool: system, memory, folders, free space and environment.
Machine describeSystem(const Probe &probe);

} // namespace gpuwiz::detect
