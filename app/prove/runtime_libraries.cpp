#include "prove/runtime_libraries.h"

#include "prove/binary_imports.h"
#include "prove/byte_view.h"

#include <QDir>

namespace gpuwiz
{
namespace
{

// Wildcards for what a library opens only as it runs, which no import table shows.
QStringList openedLaterBy(const QString &name)
{
    if (name.startsWith("cudnn", Qt::CaseInsensitive))
        return {"cudnn*.dll", "cublas*.dll", "nvrtc64*_0.dll"};
    if (name.startsWith("nvrtc", Qt::CaseInsensitive))
        return {"nvrtc-builtins64*.dll"};
    if (name.startsWith("nvinfer", Qt::CaseInsensitive))
        return {"nvinfer_builder_resource*.dll"};
    return {};
}

} // namespace

QStringList importsOf(const QString &binary)
{
    return importedLibraries(MappedFile(binary).bytes());
}

QStringList librariesLoadedWith(QStringList wanted, const QStringList &folders)
{
    QMap<QString, QString> found;
    while (!wanted.isEmpty()) {
        const QString pattern = wanted.takeLast();
        for (const QString &folder : folders) {
            for (const QFileInfo &file : QDir(folder).entryInfoList({pattern}, QDir::Files)) {
                if (found.contains(file.fileName().toLower()))
                    continue;
                found[file.fileName().toLower()] = file.filePath();
                wanted << importsOf(file.filePath()) << openedLaterBy(file.fileName());
            }
        }
    }
    return found.values();
}

} // namespace gpuwiz
