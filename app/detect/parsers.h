#pragma once

#include "detect/machine.h"

// Pure readers of what tools print and of their headers. Any input is safe; what is not understood comes back
// empty, zero or unknown.

namespace gpuwiz::detect
{

// The start of a text on one line, without control characters.
QString plainExcerpt(const QString &text, int length);
// The version that follows a regular expression; ^ is the start of any line.
Version versionAfter(const QString &text, const QString &lead);
// The number that a macro is defined as, following one alias; -1 when there is none.
int macroNumber(const QString &header, const QString &name);
// The version made of the macros, as far as they are defined.
Version macroVersion(const QString &header, const QStringList &names);

struct SmiReport {
    QList<Gpu> gpus;
    Version driver;
};
// Lines of name, driver_version, memory.total, pci.device_id and, from newer drivers, compute_cap.
SmiReport parseSmiQuery(const QString &output);
Version parseSmiCudaVersion(const QString &banner);
// The fields of each line that a probe child began with the tag.
QList<QStringList> parseChildRecords(const QString &output, const QString &tag);
// NVIDIA's 551.61 for the 31.0.15.5161 that Windows records.
Version parseWindowsDriverVersion(const QString &text);
// The product's name for "10de:1d13" in the text of pci.ids.
QString parsePciName(const QString &pciIds, const QString &pciId);

// The folder of the real nvcc, from what -v prints.
QString parseNvccHome(const QString &output);
QList<int> parseGpuCodes(const QString &output);

struct HostLimits {
    int newestGcc = 0;
    int newestClang = 0;
    int oldestMsc = 0;
    int newestMsc = 0;
};
HostLimits parseHostConfig(const QString &header);

// From the macros that `-E -dM` prints; without paths.
Compiler parseCompilerMacros(const QString &output);
// From `cmake -E capabilities`; without a path.
CMake parseCMakeCapabilities(const QByteArray &output);
// From vswhere's list or one instance's state.json; only what they say, nothing from the disk.
QList<VisualStudio> parseVisualStudios(const QByteArray &json);

} // namespace gpuwiz::detect
