#pragma once

#include "host/process.h"
#include "host/system.h"

namespace gpuwiz
{

enum class FileKind { Missing, File, Program, Folder };
enum class RegistryView { Native, Bits32 };

// What probes may ask of a machine. Paths use forward slashes. Every call is safe in any thread.
class Host
{
public:
    virtual ~Host() = default;

    virtual Os os() const = 0;
    virtual Environment environment() const = 0;
    virtual SystemLoad load() const = 0;
    virtual int cores() const = 0;

    // Follows links.
    virtual FileKind kindOf(const QString &path) const = 0;
    // The names in a folder, sorted.
    virtual QStringList list(const QString &folder) const = 0;
    // At most the first 4 MB; nullopt when it cannot be read.
    virtual std::optional<QByteArray> read(const QString &path) const = 0;
    // With links resolved; the path itself when it does not exist.
    virtual QString canonical(const QString &path) const = 0;
    // Bytes free where the path is or would be; -1 when unknown.
    virtual qint64 freeSpace(const QString &path) const = 0;

    // Keys look like HKLM\SOFTWARE\...; numbers come as decimal text. Nothing exists outside Windows.
    virtual QStringList registryKeys(const QString &key, RegistryView view) const = 0;
    virtual QMap<QString, QString> registryValues(const QString &key, RegistryView view) const = 0;

    virtual ProcessResult run(const Command &command, const ProcessOptions &options) const = 0;
};

const Host &realHost();

} // namespace gpuwiz
