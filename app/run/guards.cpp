#include "run/guards.h"

#include "core/tr.h"
#include "log/line_style.h"

namespace gpuwiz
{

GuardWatch::GuardWatch(const Recipe &recipe, const Variables &variables)
{
    for (const Guard &guard : recipe.guards) {
        if (holds(guard.when, variables))
            m_guards << Watched{guard, QRegularExpression(guard.output), guard.output.isEmpty()};
    }
}

void GuardWatch::readLine(std::string_view line)
{
    constexpr size_t longestSummaryLine = 1000;
    for (Watched &watched : m_guards) {
        if (!watched.wasSeen)
            watched.wasSeen =
                watched.output.match(QString::fromStdString(withoutAnsi(line.substr(0, longestSummaryLine))))
                    .hasMatch();
    }
}

QList<Finding> GuardWatch::verdict(const Variables &cache, const QList<Finding> &diagnosed) const
{
    for (const Watched &watched : m_guards) {
        if (watched.wasSeen && (watched.guard.cache.isEmpty() || isOn(cache.value(watched.guard.cache))))
            continue;
        QList<Finding> findings = diagnosed;
        // An unexplained error in a configure that passed is some probe's, and no better than the guard's
        // word.
        findings.removeIf([](const Finding &finding) { return finding.cause == "unknown"; });
        if (!hasErrors(findings))
            findings.prepend(
                {.cause = watched.guard.cause.isEmpty() ? "gpu-backend-not-built" : watched.guard.cause});
        const QString dropped =
            watched.guard.cause.isEmpty()
                ? Tr::tr("CMake reported success, but left out GPU support, so the build was stopped.")
                : Tr::tr("CMake reported success, but left out a part that was asked for, so the build was "
                         "stopped.");
        findings.first().detail = (dropped + ' ' + findings.first().detail).trimmed();
        return findings;
    }
    return {};
}

} // namespace gpuwiz
