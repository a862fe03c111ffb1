#pragma once

#include <QString>

#include <optional>

namespace gpuwiz
{

// What Linux control groups, version 1 or 2, allow this process: the tightest of its group and those above.
struct GroupLimits {
    std::optional<int> cores;
    std::optional<qint64> totalMemory;
    std::optional<qint64> availableMemory;
};

// The root is the folder that holds proc and sys.
GroupLimits readGroupLimits(const QString &root);

// The number after a name in a file of "name value" lines, such as meminfo or memory.stat; 0 when absent.
qint64 namedNumber(const QByteArray &lines, const QByteArray &name);

} // namespace gpuwiz
