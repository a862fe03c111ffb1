#pragma once

#include <QCryptographicHash>
#include <QString>

namespace gpuwiz
{

// A stable name for a text, in hexadecimal. Folder names and saved state depend on it.
inline QString digest(const QString &text)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

} // namespace gpuwiz
