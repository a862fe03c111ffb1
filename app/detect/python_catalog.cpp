#include "detect/python_catalog.h"

#include "core/knowledge.h"

namespace gpuwiz
{

template <class Io>
void describe(Io &io, ModuleSign &sign)
{
    io.required("module", sign.module);
    io.required("build", sign.build);
    io.required("file", sign.file);
    io("text", sign.text);
}

template <class Io>
void describe(Io &io, TorchIndex &index)
{
    io.required("address", index.address);
    io.required("cuda", index.cuda);
    io.required("oldest", index.oldest);
    io.required("newest", index.newest);
}

template <class Io>
void describe(Io &io, PythonCatalog &catalog)
{
    io.required("signs", catalog.signs);
    io.required("torch_indexes", catalog.torchIndexes);
}

const PythonCatalog &pythonCatalog()
{
    static const PythonCatalog catalog =
        loadKnowledge<PythonCatalog>({":/compat/python.json"}).files.value(0);
    return catalog;
}

} // namespace gpuwiz
