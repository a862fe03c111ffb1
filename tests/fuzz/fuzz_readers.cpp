#include "actions/remote_refs.h"
#include "core/architecture.h"
#include "core/json_fields.h"
#include "detect/gpu_catalog.h"
#include "detect/parsers.h"
#include "host/control_group.h"
#include "host/msvc_environment.h"
#include "plan/choices.h"
#include "project/add_include.h"
#include "prove/binary_imports.h"
#include "prove/gpu_code.h"
#include "run/order/ordered_manifest.h"
#include "run/order/template_uses.h"
#include "run/progress/forecast.h"
#include "run/progress/progress_meter.h"

#include <cstdlib>

using namespace gpuwiz;

namespace
{

void followProgress(const QByteArray &bytes)
{
    ProgressMeter meter;
    meter.setSteps({{.name = "build"}});
    meter.startStep("build");
    meter.expectSourceFiles(int(bytes.size() % 2) * 3);
    for (const QByteArray &line : bytes.split('\n')) {
        meter.readLine({line.constData(), size_t(line.size())});
        if (const double share = meter.progress().overall; share < 0 || share > 1)
            std::abort();
    }
}

void orderJobs(const QByteArray &bytes)
{
    const NinjaManifest manifest = parseNinjaManifest(bytes);
    JobGraph jobs = jobGraphOf(manifest, numbersInDryRun(bytes) << 0 << 1 << 2, "/build");
    measureChains(jobs);
    orderedManifest(manifest, jobs, {}, {"tail"});
    if (forecast(jobs, 2, {}, {}, 1).seconds < 0)
        std::abort();
}

void addIncludeTwice(const QString &text)
{
    const QString once = withInclude(text, "vector");
    if (withInclude(once, "vector") != once)
        std::abort();
}

// One reader an input, since most compile regular expressions, which costs more than the reading.
void read(uint8_t choice, const QByteArray &bytes)
{
    using namespace detect;
    const QString text = QString::fromUtf8(bytes);
    const QList<std::function<void()>> readers{
        [&] { parseSmiQuery(text); },
        [&] { parseSmiCudaVersion(text); },
        [&] { parseChildRecords(text, "gpu"); },
        [&] { parseWindowsDriverVersion(text); },
        [&] { parsePciName(text, "10de:1d13"); },
        [&] { parseNvccHome(text); },
        [&] { parseGpuCodes(text); },
        [&] { parseHostConfig(text); },
        [&] { parseCompilerMacros(text); },
        [&] { parseCMakeCapabilities(bytes); },
        [&] { parseVisualStudios(bytes); },
        [&] { guessArchitecture(text.left(9), text.left(200)); },
        [&] { namedNumber(bytes, "MemTotal:"); },
        [&] {
            std::ignore = msvc::readCapture({"vcvarsall.bat", "14.38.33130"}, bytes);
        },
        [&] { nearestRef(text.section('\n', 0, 0), text.split('\n').mid(1)); },
        [&] { importedLibraries(bytes); },
        [&] { findGpuCode(QByteArrayView(bytes)); },
        [&] { orderJobs(bytes); },
        [&] { templateUsesIn(bytes); },
        [&] { followProgress(bytes); },
        [&] { std::ignore = parseArchitectures(text); },
        [&] { std::ignore = fromJson<Choices>(parseJson(bytes).valueOr({}), UnknownKeys::Reject); },
        [&] { addIncludeTwice(text); }};
    readers.at(choice % readers.size())();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Without the zero that QByteArray would put after it, so that a read past the end is caught.
    if (size > 0)
        read(data[0], QByteArray::fromRawData(reinterpret_cast<const char *>(data) + 1, qsizetype(size) - 1));
    return 0;
}
