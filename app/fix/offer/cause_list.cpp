#include "fix/offer/cause_list.h"

#include "core/causes.h"
#include "core/tr.h"
#include "fix/offer/fix_catalog.h"
#include "project/recipe.h"

namespace gpuwiz
{
namespace
{

QString asMarkdown(const QString &text)
{
    Variables placeholders;
    for (const QString &name : variableNames(text))
        placeholders[name] = "…";
    return expand(translateData(text), placeholders)
        .replace('\\', "\\\\")
        .replace('<', "&lt;")
        .replace('*', "\\*");
}

QStringList fixLines(const Cause &cause)
{
    QStringList lines;
    const auto add = [&](const QString &id, const QString &title, bool isRisky) {
        lines << "- " + (isRisky ? Tr::tr("Risky fix `%1`: %2") : Tr::tr("Fix `%1`: %2"))
                            .arg(id, asMarkdown(title));
    };
    for (const Recipe &recipe : recipeCatalog().recipes) {
        for (const Patch &patch : recipe.patches) {
            if (patch.cause == cause.id)
                add(patch.id, patch.title, false);
        }
    }
    for (const FixDefinition &fix : fixCatalog().fixes) {
        if (fix.causes.contains(cause.id))
            add(fix.id, fix.title, fix.isRisky);
    }
    lines.removeDuplicates();
    if (!lines.isEmpty())
        return lines;
    for (const ManualStep &step : cause.steps)
        lines << "- " + Tr::tr("By hand: %1").arg(asMarkdown(step.text));
    return lines;
}

} // namespace

QString causeList()
{
    QStringList lines{
        "# " + Tr::tr("Causes and fixes"), "",
        Tr::tr("`gpuwiz-cli causes` makes this page from the catalogue. A fix is offered where it can be "
               "filled in from the machine and the log; the wizard also shows the steps to take by hand.")};
    QString group;
    for (const Cause &cause : causeCatalog().causes) {
        if (std::exchange(group, cause.group) != cause.group)
            lines << ""
                  << "## " + translateData(group);
        lines << ""
              << "### `" + cause.id + '`' << ""
              << Tr::tr("**%1.** %2").arg(asMarkdown(cause.title), asMarkdown(cause.explanation));
        if (const QStringList fixes = fixLines(cause); !fixes.isEmpty())
            lines << "" << fixes;
    }
    return lines.join('\n') + '\n';
}

} // namespace gpuwiz
