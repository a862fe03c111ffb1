#include "actions/guards.h"

#include "core/tr.h"
#include "log/line_style.h"

#include <algorithm>

namespace gpuwiz
{

GuardWatch::GuardWatch(const Recipe &recipe, const Plan &plan)
    : m_wantsCuda(plan.toolchain.backend == Backend::Cuda)
{
    for (const Guard &guard : recipe.guards) {
        if (holds(guard.when, plan.variables))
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

QList<Finding> GuardWatch::verdict(const Variables &cache, bool compilesCuda,
                                   const QList<Finding> &diagnosed) const
{
    const auto broken = std::ranges::find_if(m_guards, [&](const Watched &watched) {
        return !watched.wasSeen ||
               (!watched.guard.cache.isEmpty() && !isOn(cache.value(watched.guard.cache)));
    });
    QList<Finding> findings = diagnosed;
    // An unexplained error in a configure that passed is some probe's, and no better than the guard's word.
    findings.removeIf([](const Finding &finding) { return finding.isUnknown(); });
    if (broken == m_guards.end()) {
        // A project without guards has only its log to show why it went on without the GPU.
        static const QRegularExpression aboutCuda("^(cuda|cudnn|gpu|host-compiler|stl|glibc)-");
        findings.removeIf([](const Finding &finding) { return !aboutCuda.match(finding.cause).hasMatch(); });
        if (!m_guards.isEmpty() || !m_wantsCuda || compilesCuda || !hasErrors(findings))
            return {};
    } else if (!hasErrors(findings)) {
        findings.prepend(
            {.cause = broken->guard.cause.isEmpty() ? cause::gpuBackendNotBuilt : broken->guard.cause});
    }
    const QString dropped =
        broken == m_guards.end() || broken->guard.cause.isEmpty()
            ? Tr::tr("CMake reported success, but left out GPU support, so the build was stopped.")
            : Tr::tr("CMake reported success, but left out a part that was asked for, so the build was "
                     "stopped.");
    findings.first().detail = (dropped + ' ' + findings.first().detail).trimmed();
    return findings;
}

} // namespace gpuwiz
