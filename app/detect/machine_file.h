#pragma once

#include "core/result.h"
#include "detect/machine.h"

#include <QJsonObject>

namespace gpuwiz
{

QStringList namesOf(Fault);
QStringList namesOf(GpuVendor);
QStringList namesOf(CompilerFamily);

// What `doctor --json` prints under "machine", with its own format version.
QJsonObject machineToJson(const Machine &machine);
// Reads a saved `doctor --json`.
Result<Machine> loadMachineFile(const QString &path);

} // namespace gpuwiz
