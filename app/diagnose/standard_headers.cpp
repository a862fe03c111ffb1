#include "diagnose/standard_headers.h"

#include "core/knowledge.h"

#include <QHash>

namespace gpuwiz
{
namespace
{

struct HeaderNames {
    QString header;
    int since = 11;
    QStringList names; // each entry holds several, separated by spaces
};

struct HeaderFile {
    QList<HeaderNames> headers;
};

template <class Io>
void describe(Io &io, HeaderNames &entry)
{
    io.required("header", entry.header);
    io("since", entry.since);
    io.required("names", entry.names);
}

template <class Io>
void describe(Io &io, HeaderFile &file)
{
    io.required("headers", file.headers);
}

struct Declaration {
    QString header;
    int since = 0;
};

QHash<QString, Declaration> loadDeclarations()
{
    QHash<QString, Declaration> declarations;
    const HeaderFile file = loadKnowledge<HeaderFile>({":/compat/std-headers.json"}).files.value(0);
    for (const HeaderNames &entry : file.headers) {
        for (const QString &name : entry.names.join(' ').split(' '))
            declarations.insert(name, {entry.header, entry.since});
    }
    return declarations;
}

Declaration declarationOf(const QString &name)
{
    static const QHash<QString, Declaration> declarations = loadDeclarations();
    return declarations.value(name);
}

} // namespace

QString headerForStandardName(const QString &name)
{
    return declarationOf(name).header;
}

int standardOfName(const QString &name)
{
    return declarationOf(name).since;
}

} // namespace gpuwiz
