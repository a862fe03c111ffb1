#pragma once

#include "host/command.h"
#include "plan/network_settings.h"

#include <QStringList>

namespace gpuwiz
{

// Serves whatever has an address that starts with `from`.
struct Mirror {
    QString from;
    QString to;
};

// In the order to try them. An entry of the setting is FROM=TO, or a relay that takes GitHub's whole address
// after its own.
QList<Mirror> mirrorsOf(const NetworkSettings &network);
// A sentence about the first entry that is neither; empty when there is none.
QString mirrorsProblem(const QString &setting);

// Makes Git fetch from another place whatever starts with an address.
void redirectGit(Environment &environment, const QString &from, const QString &to);
// Sends Git to the first mirror of each address.
void useFirstMirrors(Environment &environment, const QList<Mirror> &mirrors);
// Such an environment with the second mirrors, with the third and so on, and last with none.
QList<Environment> withLaterMirrors(const Environment &environment, const QList<Mirror> &mirrors);

} // namespace gpuwiz
