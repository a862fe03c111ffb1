#pragma once

#include "core/result.h"

#include <QList>

#include <optional>

namespace gpuwiz
{

// An NVIDIA compute capability to build for: 86 is 8.6.
struct Architecture {
    int number = 0;
    QString variant; // "a": this chip only; "f": this chip's family; usually empty

    // Takes 86, 8.6, sm_86, compute_86, 86-real, 8.6+PTX and 90a.
    static std::optional<Architecture> parse(QStringView text);
    QString toString() const { return QString::number(number) + variant; }
    QString dotted() const;

    bool machineCodeRunsOn(int gpu) const;
    // PTX also needs a driver as new as the toolkit that made it.
    bool ptxRunsOn(int gpu) const;

    friend bool operator==(const Architecture &, const Architecture &) = default;
};

// A list as people type it, separated by commas, semicolons or spaces. Sorted, without repeats.
Result<QList<Architecture>> parseArchitectures(const QString &text);
QString joinArchitectures(const QList<Architecture> &architectures, const QString &separator = ",");

} // namespace gpuwiz
