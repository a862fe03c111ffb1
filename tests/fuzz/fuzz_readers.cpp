#include "core/architecture.h"
#include "core/json_fields.h"
#include "detect/gpu_catalog.h"
#include "detect/parsers.h"
#include "fix/add_include.h"
#include "host/control_group.h"
#include "host/msvc_environment.h"
#include "plan/choices.h"
#include "run/binary_imports.h"
#include "run/compile_jobs.h"
#include "run/gpu_code.h"
#include "run/progress_meter.h"
#include "run/remote_refs.h"

#include <cstdlib>

using namespace gpuwiz;

namespace
{

void readWhatToolsPrint(const QByteArray &bytes, const QString &text)
{
    using namespace detect;
    parseSmiQuery(text);
    parseSmiCudaVersion(text);
    parseChildRecords(text, "gpu");
    parseWindowsDriverVersion(text);
    parsePciName(text, "10de:1d13");
    parseNvccHome(text);
    parseGpuCodes(text);
    parseHostConfig(text);
    parseCompilerMacros(text);
    parseCMakeCapabilities(bytes);
    parseVisualStudios(bytes);
    guessArchitecture(text.left(9), text.left(200));
    namedNumber(bytes, "MemTotal:");
    std::ignore = msvc::readCapture({"vcvarsall.bat", "14.38.33130"}, bytes);
    nearestRef(text.section('\n', 0, 0), text.split('\n').mid(1));
}

void readWhatABuildLeaves(const QByteArray &bytes, const QString &text)
{
    importedLibraries(bytes);
    findGpuCode(QByteArrayView(bytes));
    outputsOfDryRun(text);
    ProgressMeter meter;
    meter.setSteps({{.name = "build"}});
    meter.startStep("build", int(bytes.size() % 2) * 3);
    for (const QByteArray &line : bytes.split('\n')) {
        meter.readLine({line.constData(), size_t(line.size())});
        if (const double share = meter.progress().overall; share < 0 || share > 1)
            std::abort();
    }
}

void readWhatUsersWrite(const QByteArray &bytes, const QString &text)
{
    std::ignore = parseArchitectures(text);
    if (const Result<QJsonValue> json = parseJson(bytes))
        std::ignore = fromJson<Choices>(*json, UnknownKeys::Reject);
    withInclude(text, "vector");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Without the zero that QByteArray would put after it, so that a read past the end is caught.
    const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes);
    readWhatToolsPrint(bytes, text);
    readWhatABuildLeaves(bytes, text);
    readWhatUsersWrite(bytes, text);
    return 0;
}
