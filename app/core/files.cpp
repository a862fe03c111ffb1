#include "core/files.h"

#include "core/folders.h"
#include "core/tr.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QLocale>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>
#include <QUrl>

#include <filesystem>

namespace gpuwiz
{
namespace
{

// Windows refuses to replace a file while a thread or a virus scanner reads it, and to read one while it is
// replaced. Tries are counted, not timed, so that a slow machine gets as many.
constexpr int triesOfABusyFile = 40;
constexpr int millisecondsBetweenTries = 50;

QString resolveLinks(const QString &path)
{
    const QFileInfo file(path);
    const QString resolved = file.canonicalFilePath();
    if (!resolved.isEmpty() || file.isRoot() || file.path() == path)
        return resolved;
    // A dangling link could lead anywhere.
    if (file.isSymLink())
        return {};
    const QString parent = resolveLinks(file.path());
    return parent.isEmpty() ? parent : QDir::cleanPath(QDir(parent).filePath(file.fileName()));
}

std::filesystem::path standardPath(const QString &path)
{
    return path.toStdU16String();
}

void forEachFileBelow(const QString &folder, const std::function<void(const QFileInfo &)> &use)
{
    for (QDirIterator entry(folder, everyEntry); entry.hasNext();) {
        if (const QFileInfo file = entry.nextFileInfo();
            file.isSymbolicLink() || file.isJunction() || !file.isDir())
            use(file);
        else
            forEachFileBelow(file.filePath(), use);
    }
}

} // namespace

Failure cannotRead(const QString &path, const QString &reason)
{
    return {Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

Failure cannotWrite(const QString &path, const QString &reason)
{
    return {Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

Result<> openToRead(QFile &file)
{
    if (QFileInfo(file).isDir())
        return Failure{Tr::tr("%1 is a folder, not a file.").arg(QDir::toNativeSeparators(file.fileName()))};
    for (int tries = 1; !file.open(QIODevice::ReadOnly); ++tries) {
        if (const QFileInfo refused(file);
            !refused.isFile() || !refused.isReadable() || tries == triesOfABusyFile)
            return cannotRead(file.fileName(), file.errorString());
        QThread::msleep(millisecondsBetweenTries);
    }
    return {};
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (const Result<> opened = openToRead(file); !opened)
        return opened.failure();

    // Pipes and /proc files report no size, so the limit is checked while reading too.
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray chunk = file.read(1 << 16);
        if (chunk.isEmpty())
            return file.error() == QFile::NoError ? Result(bytes) : cannotRead(path, file.errorString());
        bytes += chunk;
    }
    const QString size = QLocale().formattedDataSize(limit, 0, QLocale::DataSizeTraditionalFormat);
    return Failure{Tr::tr("%1 is larger than the limit of %2.").arg(QDir::toNativeSeparators(path), size)};
}

Result<> writeFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    return writeFileWith(
        path, [&](QIODevice &file) { return file.write(bytes) == bytes.size(); }, readers);
}

Result<> writeFileWith(const QString &path, const std::function<bool(QIODevice &)> &write, Readers readers)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    for (int tries = 1;; ++tries) {
        // Qt 6.4's commit() overlooks a failure to write what is still in the buffer.
        QSaveFile file(path);
        const bool isOpen = file.open(QIODevice::WriteOnly);
        if (isOpen && readers == Readers::OwnerOnly)
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        if (isOpen && write(file) && file.flush() && file.commit())
            return {};
        if (file.error() != QFile::RenameError || tries == triesOfABusyFile)
            return cannotWrite(path, file.errorString());
        QThread::msleep(millisecondsBetweenTries);
    }
}

Result<> overwriteFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file.errorString());
    const auto writeAt = [&](qint64 offset, const QByteArray &part) {
        return file.seek(offset) && file.write(part) == part.size();
    };
    // The end goes first, because only it needs more room on the disk.
    const qint64 oldSize = file.size();
    if (writeAt(oldSize, bytes.mid(oldSize)) && writeAt(0, bytes.left(oldSize)) && file.resize(bytes.size()))
        return {};
    const QString reason =
        file.error() == QFile::NoError ? Tr::tr("the disk may be full") : file.errorString();
    file.resize(oldSize);
    return cannotWrite(path, reason);
}

Result<std::shared_ptr<void>> lockFile(const QString &path)
{
    constexpr int patienceMilliseconds = 60'000;
    QDir().mkpath(QFileInfo(path).absolutePath());
    const auto lock = std::make_shared<QLockFile>(path + ".lock");
    if (!lock->tryLock(patienceMilliseconds))
        return cannotWrite(path, Tr::tr("it could not be locked"));
    return std::shared_ptr<void>(lock);
}

bool haveSameBytes(const QString &path, const QString &otherPath)
{
    constexpr qint64 blockBytes = 1 << 20;
    QFile file(path);
    QFile other(otherPath);
    if (file.size() != other.size() || !file.open(QIODevice::ReadOnly) || !other.open(QIODevice::ReadOnly))
        return false;
    for (qint64 left = file.size(); left > 0; left -= blockBytes) {
        if (file.read(blockBytes) != other.read(blockBytes))
            return false;
    }
    return true;
}

Result<> copyFile(const QString &from, const QString &to)
{
    QDir().mkpath(QFileInfo(to).absolutePath());
    QFile original(from);
    if (!original.copy(to))
        return cannotWrite(to, original.errorString());
    // Like commit(), copy() can overlook a failure to write its last bytes.
    if (QFileInfo(to).size() == original.size())
        return {};
    QFile::remove(to);
    return cannotWrite(to, Tr::tr("the disk may be full"));
}

bool renamePatiently(const QString &from, const QString &to)
{
    for (const QDeadlineTimer patience(10'000); !QFileInfo::exists(to); QThread::msleep(200)) {
        std::error_code error;
        std::filesystem::rename(standardPath(from), standardPath(to), error);
        if (error != std::errc::permission_denied || patience.hasExpired())
            return !error;
    }
    return false;
}

Result<> linkOrCopy(const QString &from, const QString &to)
{
    QDir().mkpath(QFileInfo(to).absolutePath());
    QFile::remove(to);
    std::error_code error;
    if (QFileInfo(from).isSymbolicLink())
        std::filesystem::copy_symlink(standardPath(from), standardPath(to), error);
    else
        std::filesystem::create_hard_link(standardPath(from), standardPath(to), error);
    return error ? copyFile(from, to) : Result<>();
}

Result<> renameOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(standardPath(from), standardPath(to), error);
    return error ? cannotWrite(to, QString::fromLocal8Bit(error.message().c_str())) : Result<>();
}

QStringList entriesBelow(const QString &folder)
{
    QStringList entries;
    forEachFileBelow(folder,
                     [&](const QFileInfo &file) { entries << file.filePath().mid(folder.size() + 1); });
    return entries;
}

qint64 bytesIn(const QString &path)
{
    qint64 bytes = 0;
    const auto add = [&](const QFileInfo &file) { bytes += file.isSymbolicLink() ? 0 : file.size(); };
    if (const QFileInfo top(path); top.isDir() && !top.isSymbolicLink())
        forEachFileBelow(path, add);
    else
        add(top);
    return bytes;
}

QString sizeText(qint64 bytes)
{
    constexpr double unit = 1024;
    const double megabytes = double(bytes) / unit / unit;
    return megabytes < unit ? Tr::tr("%1 MB").arg(megabytes, 0, 'f', megabytes < 10 ? 1 : 0)
                            : Tr::tr("%1 GB").arg(megabytes / unit, 0, 'f', 1);
}

Result<> keepAside(const QString &path)
{
    return copyFile(path,
                    path + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmss-zzz") + ".unreadable");
}

QString decodeText(const QByteArray &bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

QString cleanUserPath(const QString &text, const QString &base)
{
    // Explorer's "Copy as path" quotes, and its Security tab adds an invisible direction mark.
    static const QRegularExpression padding(R"(^[\s"'“”‘’\x{202a}\x{feff}]+|[\s"'“”‘’\x{202c}]+$)");
    QString path = QString(text).remove(padding).replace('\\', '/');
    if (path.startsWith("file://"))
        path = QUrl(path).toLocalFile();
    if (path == "~" || path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    // Such marks may be part of a real name. Without them the disk is not asked: the window calls this for
    // each key, and half of a network path can take seconds to answer.
    if (path != QDir::fromNativeSeparators(text) && QFileInfo(QDir(base), text).exists())
        path = text;
    else if (static const QRegularExpression drive("^[A-Za-z]:/");
             path.isEmpty() || drive.match(path).hasMatch())
        return QDir::cleanPath(path);
    return QDir::cleanPath(QFileInfo(QDir(base), path).absoluteFilePath());
}

QString resolvedPath(const QString &path)
{
    const QString resolved = path.isEmpty() ? path : resolveLinks(QFileInfo(path).absoluteFilePath());
    return resolved.isEmpty() ? path : resolved;
}

bool isSamePlace(const QString &path, const QString &otherPath)
{
    return !path.isEmpty() && (path == otherPath || (isInside(path, otherPath) && isInside(otherPath, path)));
}

bool isInside(const QString &path, const QString &folder)
{
    if (path.isEmpty() || folder.isEmpty())
        return false;
    const QString inner = resolveLinks(QFileInfo(path).absoluteFilePath());
    const QString outer = resolveLinks(QFileInfo(folder).absoluteFilePath());
    if (inner.isEmpty() || outer.isEmpty())
        return false;
    const QString relative = QDir(outer).relativeFilePath(inner);
    return relative != ".." && !relative.startsWith("../") && QDir::isRelativePath(relative);
}

} // namespace gpuwiz
