#include "project/wanted_download.h"

#include "core/digest.h"
#include "core/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace gpuwiz
{
namespace
{

QString withoutGitEnding(QString repository)
{
    static const QRegularExpression ending(R"((\.git)?/*$)");
    return repository.remove(ending);
}

} // namespace

QString WantedDownload::fileName() const
{
    if (ref.isEmpty())
        return QUrl(address).fileName();
    return withoutGitEnding(address).section('/', -1) + '-' + QString(ref).replace('/', '-') + ".zip";
}

QString WantedDownload::browserAddress() const
{
    const QString host = ref.isEmpty() ? QString() : QUrl(address).host();
    if (host == "github.com")
        return withoutGitEnding(address) + "/archive/" + ref + ".zip";
    if (host == "gitlab.com")
        return withoutGitEnding(address) + "/-/archive/" + ref + '/' + fileName();
    return address;
}

QString WantedDownload::cacheName() const
{
    return digest(hash.isEmpty() ? address + '#' + ref : hash.toLower());
}

Variables WantedDownload::facts() const
{
    return {{"url", browserAddress()},
            {"download", fileName()},
            {"address", address},
            {"ref", ref},
            {"hash", hash}};
}

QString refusalOf(const QString &culprit, const WantedDownload &download)
{
    if (!download.hash.isEmpty())
        return Tr::tr("%1 is not that file: the project expects %2.").arg(culprit, download.hash);
    return download.ref.isEmpty()
               ? Tr::tr("%1 is empty or a web page, and not that file.").arg(culprit)
               : Tr::tr("%1 is not an archive or a clone of version %2.").arg(culprit, download.ref);
}

QList<WantedDownload> downloadsWantedBy(const QList<Finding> &findings)
{
    QList<WantedDownload> wanted;
    for (const Finding &finding : findings) {
        if (const Variables &facts = finding.facts; facts.contains("download"))
            wanted << WantedDownload{facts["address"], facts["ref"], facts["hash"]};
    }
    return wanted;
}

} // namespace gpuwiz
