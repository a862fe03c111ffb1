#pragma once

#include "core/variables.h"

// What is known of projects without a recipe: resources/compat/projects.json.

namespace gpuwiz
{

// A kind of folder that CMake cannot build.
struct FolderKind {
    QString id;
    QStringList files; // with wildcards; any one shows it
    QString explanation;
};

struct KnownProject {
    QString name;
    Variables architectures; // a spelling for each variable
    Variables definitions;
};

struct ProjectCatalog {
    QList<FolderKind> kinds;
    QList<KnownProject> known;
};

const ProjectCatalog &projectCatalog();

} // namespace gpuwiz
