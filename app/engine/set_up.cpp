#include "core/cause_ids.h"
#include "core/causes.h"
#include "core/tr.h"
#include "engine/engine.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

// Empty for a problem of a log, and for one that nothing is installed for.
QString installationOf(const Problem &problem)
{
    const auto fix = std::ranges::find(problem.fixes, "install-tools", &Fix::id);
    return fix == problem.fixes.end() || problem.finding.line > 0 ? QString() : previewFix(*fix);
}

Problem merged(const QList<Problem> &problems)
{
    Problem setUp{{.cause = cause::setUpNeeded, .severity = Severity::Warning}};
    QStringList lines;
    for (const Problem &problem : problems) {
        const Finding &finding = problem.finding;
        setUp.finding.severity = std::max(setUp.finding.severity, finding.severity);
        lines << "• " + (finding.detail.isEmpty() ? titleOf(finding) : finding.detail);
        for (const Fix &fix : problem.fixes) {
            if (std::ranges::find(setUp.fixes, fix.id, &Fix::id) == setUp.fixes.end())
                setUp.fixes.insert(fix.id == "install-tools" ? 0 : setUp.fixes.size(), fix);
        }
    }
    setUp.finding.detail = lines.join('\n');
    return setUp;
}

} // namespace

QList<Problem> withOneSetUp(QList<Problem> problems, const QList<Problem> &all)
{
    for (qsizetype index = 0; index < problems.size(); ++index) {
        const QString installation = installationOf(problems[index]);
        if (installation.isEmpty())
            continue;
        const auto isSame = [&](const Problem &problem) { return installationOf(problem) == installation; };
        QList<Problem> same;
        std::ranges::copy_if(all.isEmpty() ? problems : all, std::back_inserter(same), isSame);
        if (same.size() < 2)
            continue;
        problems.removeIf(isSame);
        problems.insert(index, merged(same));
    }
    return problems;
}

} // namespace gpuwiz
