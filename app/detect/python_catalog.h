#pragma once

#include "core/version.h"

// resources/compat/python.json

namespace gpuwiz
{

// A file that shows whether an installed module uses the GPU.
struct ModuleSign {
    QString module;
    QString build;
    QString file;
    QString text; // that the file must hold, if any
};

struct TorchIndex {
    QString address;
    Version cuda;
    int oldest = 0; // architecture, like the next
    int newest = 0;
};

struct PythonCatalog {
    QList<ModuleSign> signs;
    QList<TorchIndex> torchIndexes;
};

const PythonCatalog &pythonCatalog();

} // namespace gpuwiz
