#pragma once

#include <QCoreApplication>

namespace gpuwiz
{

// The one translation context of the C++ sources: Tr::tr("...").
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(gpuwiz::Tr)
};

// Translates a sentence that came from a JSON file under resources/.
inline QString translateData(const QString &text)
{
    return QCoreApplication::translate("Data", text.toUtf8().constData());
}

} // namespace gpuwiz
