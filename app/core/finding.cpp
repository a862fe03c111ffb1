#include "core/finding.h"

#include <algorithm>

namespace gpuwiz
{

QStringList namesOf(Severity /*tag*/)
{
    return {"warning", "error"};
}

QString Finding::identity() const
{
    const Site site = sites.value(0);
    return QStringList{cause, site.file, site.symbol}.join('|');
}

bool hasErrors(const QList<Finding> &findings)
{
    return std::ranges::any_of(findings,
                               [](const Finding &finding) { return finding.severity == Severity::Error; });
}

} // namespace gpuwiz
