#include "core/knowledge.h"

#include "core/application.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace gpuwiz
{

QStringList knowledgeFiles(const QString &kind)
{
    QStringList paths;
    for (const QString &folder : {":/" + kind, configFolder() + '/' + kind}) {
        for (const QString &name : QDir(folder).entryList({"*.json"}, QDir::Files, QDir::Name))
            paths << folder + '/' + name;
    }
    return paths;
}

QString patternProblem(const QString &pattern)
{
    const QRegularExpression expression(pattern);
    return expression.isValid() ? QString()
                                : Tr::tr("invalid regular expression: %1").arg(expression.errorString());
}

} // namespace gpuwiz
