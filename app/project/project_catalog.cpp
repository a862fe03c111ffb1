#include "project/project_catalog.h"

#include "core/knowledge.h"

namespace gpuwiz
{

template <class Io>
void describe(Io &io, FolderKind &kind)
{
    io.required("id", kind.id);
    io.required("files", kind.files);
    io.required("explanation", kind.explanation);
}

template <class Io>
void describe(Io &io, KnownProject &project)
{
    io.required("name", project.name);
    io.required("architectures", project.architectures);
    io("definitions", project.definitions);
}

template <class Io>
void describe(Io &io, ProjectCatalog &catalog)
{
    io.required("kinds", catalog.kinds);
    io.required("known", catalog.known);
}

const ProjectCatalog &projectCatalog()
{
    static const ProjectCatalog catalog =
        loadKnowledge<ProjectCatalog>({":/compat/projects.json"}).files.value(0);
    return catalog;
}

} // namespace gpuwiz
