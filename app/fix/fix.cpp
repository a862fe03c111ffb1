#include "fix/fix.h"

#include <algorithm>

namespace gpuwiz
{

bool Fix::needsAdministrator() const
{
    return !copier.isEmpty() || std::ranges::any_of(actions, &Action::elevated);
}

bool Fix::canBeUndone() const
{
    return std::ranges::all_of(actions, [](const Action &action) { return action.undo.has_value(); });
}

} // namespace gpuwiz
