#include "actions/downloads.h"
#include "core/files.h"
#include "core/tr.h"
#include "engine/engine.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QString entryOf(const WantedDownload &download)
{
    return downloadCacheFolder() + '/' + download.cacheName();
}

// An algorithm that is not among these is left to CMake, which checks the cache's copy before it is used.
bool hasDeclaredHash(const QString &path, const QString &hash)
{
    static const QMap<QString, QCryptographicHash::Algorithm> algorithms{
        {"MD5", QCryptographicHash::Md5},       {"SHA1", QCryptographicHash::Sha1},
        {"SHA224", QCryptographicHash::Sha224}, {"SHA256", QCryptographicHash::Sha256},
        {"SHA384", QCryptographicHash::Sha384}, {"SHA512", QCryptographicHash::Sha512}};
    const auto algorithm = algorithms.find(hash.section('=', 0, 0).toUpper());
    if (algorithm == algorithms.end())
        return true;
    QFile file(path);
    QCryptographicHash actual(*algorithm);
    return file.open(QIODevice::ReadOnly) && actual.addData(&file) &&
           actual.result() == QByteArray::fromHex(hash.section('=', 1).toLatin1());
}

bool couldBe(const QString &path, const WantedDownload &download)
{
    if (!download.hash.isEmpty())
        return hasDeclaredHash(path, download.hash);
    static const QRegularExpression page(R"(^\s*($|<!doctype html|<html))",
                                         QRegularExpression::CaseInsensitiveOption);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           (download.fileName().contains(".htm") || !page.match(decodeText(file.read(512))).hasMatch());
}

// Browsers add " (1)", and GitHub drops the "v" of a tag and may send a tarball.
bool isNamedLike(const QString &path, const WantedDownload &download)
{
    const auto plain = [](const QString &name) {
        static const QRegularExpression noise(R"( ?\(\d+\)|(?<=-)v(?=\d)|\.(zip|tar|gz|tgz|xz|bz2)\b)");
        return name.toLower().remove(noise);
    };
    return plain(QFileInfo(path).fileName()) == plain(download.fileName());
}

Result<WantedDownload> recognise(const QString &path, const QList<WantedDownload> &wanted)
{
    const QString shown = QDir::toNativeSeparators(path);
    auto found = std::ranges::find_if(wanted, [&](const WantedDownload &download) {
        return (!download.hash.isEmpty() || isNamedLike(path, download)) && couldBe(path, download);
    });
    if (found != wanted.end())
        return *found;
    found = wanted.size() == 1 ? wanted.begin()
                               : std::ranges::find_if(wanted, std::bind_front(isNamedLike, path));
    if (found == wanted.end())
        return Failure{Tr::tr("%1 is none of the files that this build needs.").arg(shown)};
    return couldBe(path, *found) ? Result<WantedDownload>(*found) : Failure{refusalOf(shown, *found)};
}

Result<> supply(const QString &path, const QList<WantedDownload> &wanted)
{
    QFile file(path);
    if (Result<> opened = openToRead(file); !opened)
        return opened;
    const Result<WantedDownload> download = recognise(path, wanted);
    if (!download)
        return download.failure();
    const QString entry = entryOf(*download);
    QFile::remove(entry);
    const Result<> copied = copyFile(path, entry);
    // The build reads in this note that it need not ask the server for a newer file, and which file to blame.
    return copied ? writeFile(entry + ".by-hand", path.toUtf8()) : copied;
}

} // namespace

bool isInDownloadCache(const WantedDownload &download)
{
    return QFileInfo::exists(entryOf(download));
}

Result<> supplyDownloads(const QList<WantedDownload> &wanted, const QStringList &files)
{
    QStringList refusals;
    for (const QString &path : files) {
        if (const Result<> supplied = supply(path, wanted); !supplied)
            refusals << supplied.error();
    }
    return refusals.isEmpty() ? Result<>() : Failure{refusals.join('\n')};
}

} // namespace gpuwiz
