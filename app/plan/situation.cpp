#include "plan/situation.h"

#include "core/digest.h"

namespace gpuwiz
{

Folders foldersFor(const Machine &machine, const Recipe &recipe, const Choices &choices)
{
    const bool isDefaultRef = choices.ref.isEmpty() || choices.ref == recipe.source.ref;
    const QString origin =
        choices.sourceDir.isEmpty() ? (isDefaultRef ? QString() : choices.ref) : choices.sourceDir;
    Folders folders{choices.buildDir, choices.sourceDir, choices.installDir};
    if (folders.root.isEmpty())
        folders.root =
            machine.buildRoot + '/' + recipe.id + (origin.isEmpty() ? "" : '-' + digest(origin).left(6));
    // Each ref has a clone of its own, so changing it never touches a checkout that someone has edited.
    if (folders.source.isEmpty()) {
        const QString ref = isDefaultRef ? recipe.source.ref : choices.ref;
        folders.source =
            folders.root + "/src-" + digest(recipe.id + ' ' + choices.repository + ' ' + ref).left(4);
    }
    if (folders.install.isEmpty())
        folders.install = folders.root + "/install";
    return folders;
}

QString refOf(const Situation &situation)
{
    return situation.choices.ref.isEmpty() ? situation.recipe.source.ref : situation.choices.ref;
}

QString companionFolder(const Situation &situation, const Companion &companion)
{
    const QString root = foldersFor(situation.machine, situation.recipe, situation.choices).root;
    return situation.source.companions.value(companion.name, root + '/' + companion.name + '-' +
                                                                 digest(refOf(situation)).left(4));
}

bool clones(const Situation &situation)
{
    return situation.choices.sourceDir.isEmpty() &&
           !(situation.recipe.source.repository + situation.choices.repository).isEmpty();
}

} // namespace gpuwiz
