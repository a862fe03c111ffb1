#include "core/application.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace gpuwiz
{
namespace
{

QString userFolder(QStandardPaths::StandardLocation location, const QString &portableName)
{
    const QString home = qEnvironmentVariable("GPUWIZ_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(location) + "/gpuwiz"
                          : QDir::cleanPath(QDir(home).absoluteFilePath(portableName));
}

} // namespace

void setUpApplication()
{
    QCoreApplication::setApplicationName("gpuwiz");
    QCoreApplication::setApplicationVersion(GPUWIZ_VERSION);
}

QString configFolder()
{
    return userFolder(QStandardPaths::GenericConfigLocation, "config");
}

QString dataFolder()
{
    return userFolder(QStandardPaths::GenericDataLocation, "data");
}

} // namespace gpuwiz
