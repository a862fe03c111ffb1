#pragma once

#include "project/walk/walk.h"

namespace gpuwiz
{

// An option that decides whether a project uses CUDA.
struct GpuSwitch {
    QString name;
    QString on;
    QString off; // empty when no value is known to do that

    bool isTurnedOnBy(const QString &value) const;
};

struct GpuSwitches {
    QList<GpuSwitch> sure;   // all are needed, the outermost first
    QList<GpuSwitch> unsure; // any one may be it; the likeliest first
};

Variables turnedOn(const QList<GpuSwitch> &switches);

// Tries the likely options on walks of the project.
GpuSwitches findGpuSwitches(const Walker &walker, const Variables &definitions);
// By names, types and help alone, among the options that are not on yet.
GpuSwitches guessGpuSwitches(const ProjectOptions &options, const Variables &definitions);
// Those of the names that can only mean the switch, such as USE_CUDA.
QList<GpuSwitch> plainGpuSwitches(const QStringList &names);
bool isAboutGpu(const ProjectOption &option);

} // namespace gpuwiz
