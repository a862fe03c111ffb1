#pragma once

#include "core/architecture.h"
#include "project/walk/walk.h"

namespace gpuwiz
{

// A spelling is one architecture, with ## for 86 or #.# for 8.6, and then the character between two:
// "sm_##;" gives sm_75;sm_86. Without that character, it is a space.
QString spelled(const QString &spelling, const QList<Architecture> &architectures);
Variables spelled(Variables spellings, const QList<Architecture> &architectures);

// How a project is told its architectures, beside CMAKE_CUDA_ARCHITECTURES.
struct ArchitectureSetting {
    Variables spellings;     // by the variable that takes them
    Variables definitions;   // that make it read the variable, or add no others
    bool goesToNvcc = false; // the project gives nvcc none
    QStringList fixed;       // those that it builds for all the same
};

// Tries the likely options on walks of the project.
ArchitectureSetting findArchitectureSetting(const Walker &walker, const Variables &definitions,
                                            const QList<Architecture> &architectures);
// By names, defaults and help alone: each variable with each of its spellings, the likeliest first.
QList<std::pair<QString, QString>> guessArchitectureVariables(ProjectOptions options);
// Those among the named that are not wanted. A project may pick a variant, such as 90a for 90.
QStringList otherArchitectures(QStringList named, const QList<Architecture> &wanted);

} // namespace gpuwiz
