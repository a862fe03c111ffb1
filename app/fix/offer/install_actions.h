#pragma once

#include "fix/fix.h"
#include "fix/offer/install_search.h"

namespace gpuwiz
{

QList<Action> actionsFor(const PlanInput &input, const Install &install);
Action condaAction(const PlanInput &input, const QString &prefix, const QStringList &packages,
                   const QString &title);
QList<Action> systemActions(const Machine &machine, const QString &manager, const QStringList &packages,
                            const QString &title);
Command wingetCommand(const Machine &machine, const QString &verb, const Install &install);

} // namespace gpuwiz
