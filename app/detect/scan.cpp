#include "detect/scan.h"

#include "detect/probes.h"

#include <QMutex>

namespace gpuwiz
{
namespace
{

using namespace detect;

// One scan: the probes work apart, and take turns to add what they found to the machine.
class Scan
{
public:
    Scan(const Host &host, const ScanOptions &options)
        : m_probe(host, options), m_onProgress(options.onProgress), m_machine(describeSystem(m_probe))
    {
    }

    Machine run()
    {
        m_machine.helpers = findHelpers(m_probe);
        m_pending = QStringList{"gpu", "driver", "cuda", "cudnn", "tensorrt", "opencl", "vulkan", "rocm"};
        m_pending << (m_probe.onWindows() ? QStringList{"visual-studio", "msvc", "windows-sdk"}
                                          : QStringList{"gcc", "clang"});
        m_pending << "cmake"
                  << "ninja"
                  << "git"
                  << "python";
        m_probe.runTogether({
            [this] { scanGraphics(); },
            [this] { scanStudiosAndGenerators(); },
            [this] { add({"python"}, &Machine::pythons, withEnvironments(m_probe, findPythons(m_probe))); },
            [this] {
                add({"gcc", "clang"}, &Machine::compilers, findCompilers(m_probe));
            },
            [this] { add({"cuda"}, &Machine::cudaToolkits, findCudaToolkits(m_probe)); },
            [this] { add({"opencl"}, &Machine::openCls, findOpenCl(m_probe)); },
            [this] { add({"cudnn"}, &Machine::cudnns, findCudnns(m_probe)); },
            [this] { add({"tensorrt"}, &Machine::tensorRts, findTensorRts(m_probe)); },
            [this] { add({"vulkan"}, &Machine::vulkanSdks, findVulkanSdks(m_probe)); },
            [this] { add({"rocm"}, &Machine::rocms, findRocms(m_probe)); },
            [this] { add({"windows-sdk"}, &Machine::windowsSdks, findWindowsSdks(m_probe)); },
            [this] { add({"git"}, &Machine::gits, findGits(m_probe)); },
        });
        return m_machine;
    }

private:
    template <class T>
    void add(const QStringList &finishedKinds, T Machine::*part, const T &found)
    {
        const QMutexLocker lock(&m_mutex);
        m_machine.*part = found;
        if (m_pending.removeIf([&](const QString &kind) { return finishedKinds.contains(kind); }) > 0 &&
            m_onProgress)
            m_onProgress(m_machine, m_pending);
    }

    void scanGraphics()
    {
        const Graphics graphics = findGraphics(m_probe);
        add({}, &Machine::drivers, graphics.drivers);
        add({"gpu", "driver"}, &Machine::gpus, graphics.gpus);
    }

    // Visual Studio brings a CMake and a Ninja of its own.
    void scanStudiosAndGenerators()
    {
        const QList<VisualStudio> studios = findVisualStudios(m_probe);
        add({"visual-studio", "msvc"}, &Machine::visualStudios, studios);
        QList<Tool> ninjas;
        m_probe.runTogether({[&] { add({"cmake"}, &Machine::cmakes, findCMakes(m_probe, studios)); },
                             [&] { add({}, &Machine::makes, findMakes(m_probe)); },
                             [&] { ninjas = findNinjas(m_probe, studios); }});
        // Last, because the verdict on a missing Ninja depends on Make.
        add({"ninja"}, &Machine::ninjas, ninjas);
    }

    Probe m_probe;
    decltype(ScanOptions::onProgress) m_onProgress;
    QMutex m_mutex;
    Machine m_machine;
    QStringList m_pending;
};

} // namespace

Machine scanMachine(const Host &host, const ScanOptions &options)
{
    return Scan(host, options).run();
}

} // namespace gpuwiz
