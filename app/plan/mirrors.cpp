#include "plan/mirrors.h"

#include "core/secrets.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

const char *const github = "https://github.com/";

QString asFolder(const QString &address)
{
    return address.endsWith('/') ? address : address + '/';
}

QList<Mirror> throughRelay(const QString &relay)
{
    QList<Mirror> mirrors;
    for (const QString host : {github, "https://raw.githubusercontent.com/", "https://codeload.github.com/"})
        mirrors << Mirror{host, asFolder(relay) + host};
    return mirrors;
}

QStringList entriesOf(QString setting)
{
    static const QRegularExpression equals(R"(\s*[=＝]\s*)");
    static const QRegularExpression between(R"([\s,;，；]+)", QRegularExpression::UseUnicodePropertiesOption);
    return setting.replace(equals, "=").split(between, Qt::SkipEmptyParts);
}

// Empty when it is not understood.
QList<Mirror> readEntry(const QString &entry)
{
    // FROM must name a host, so that no address with a login in it is ever sent to a mirror.
    static const QRegularExpression form(R"(^(?:(https?://[^/=@]+(?:/[^=]*)?)=)?((?:https?|file)://[^=]+)$)");
    const QRegularExpressionMatch match = form.match(entry);
    if (!match.hasMatch())
        return {};
    if (match.captured(1).isEmpty())
        return throughRelay(match.captured(2));
    return {{asFolder(match.captured(1)), asFolder(match.captured(2))}};
}

QMap<QString, QStringList> byAddress(const QList<Mirror> &mirrors)
{
    QMap<QString, QStringList> places;
    for (const Mirror &mirror : mirrors)
        places[mirror.from] << mirror.to;
    return places;
}

} // namespace

QList<Mirror> mirrorsOf(const NetworkSettings &network)
{
    QList<Mirror> mirrors;
    if (QString place = asFolder(network.githubMirror); place.endsWith(QString("/") + github))
        mirrors << throughRelay(place.remove(github));
    else if (!network.githubMirror.isEmpty())
        mirrors << Mirror{github, place};
    for (const QString &entry : entriesOf(network.mirrors))
        mirrors << readEntry(entry);
    return mirrors;
}

QString mirrorsProblem(const QString &setting)
{
    for (const QString &entry : entriesOf(setting)) {
        if (readEntry(entry).isEmpty())
            return Tr::
                tr("The mirror \"%1\" is not used. Write https://site/=https://mirror/, or the address of a "
                   "relay for GitHub.")
                    .arg(maskCredentials(entry));
    }
    return {};
}

void redirectGit(Environment &environment, const QString &from, const QString &to)
{
    const int index = environment.value("GIT_CONFIG_COUNT").toInt();
    environment.insert({{"GIT_CONFIG_COUNT", QString::number(index + 1)},
                        {QString("GIT_CONFIG_KEY_%1").arg(index), "url." + to + ".insteadOf"},
                        {QString("GIT_CONFIG_VALUE_%1").arg(index), from}});
}

void useFirstMirrors(Environment &environment, const QList<Mirror> &mirrors)
{
    const QMap<QString, QStringList> places = byAddress(mirrors);
    for (const auto &[from, to] : places.asKeyValueRange())
        redirectGit(environment, from, to.first());
}

QList<Environment> withLaterMirrors(const Environment &environment, const QList<Mirror> &mirrors)
{
    const QMap<QString, QStringList> places = byAddress(mirrors);
    QList<Environment> rounds;
    for (const auto &[from, to] : places.asKeyValueRange()) {
        while (rounds.size() < to.size())
            rounds << environment;
    }
    for (qsizetype round = 0; round < rounds.size(); ++round) {
        // useFirstMirrors() made its entries first, and in this order.
        int index = 0;
        for (const auto &[from, to] : places.asKeyValueRange())
            rounds[round][QString("GIT_CONFIG_KEY_%1").arg(index++)] =
                "url." + to.value(round + 1, from) + ".insteadOf";
    }
    return rounds;
}

} // namespace gpuwiz
