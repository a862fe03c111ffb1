#pragma once

#include "plan/situation.h"

namespace gpuwiz
{

// Pure: the same situation always gives the same plan.
Plan makePlan(const Situation &situation);

// The choices with their options and generator in one spelling, or why they make no sense for the recipe.
Result<Choices> normalizedChoices(Choices choices, const Recipe &recipe, Os os);

} // namespace gpuwiz
