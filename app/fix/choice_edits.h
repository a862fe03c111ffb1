#pragma once

#include "fix/fix.h"
#include "plan/choices.h"

namespace gpuwiz
{

Choices withEdits(Choices choices, const QList<ChoiceEdit> &edits);

// The edits that turn one into the other. Lists of flags and paths only ever gain entries.
QList<ChoiceEdit> editsBetween(const Choices &before, const Choices &after);

} // namespace gpuwiz
