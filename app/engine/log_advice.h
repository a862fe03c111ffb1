#pragma once

#include "core/finding.h"
#include "plan/choices.h"

// For someone who brings a log of their own tools. Of its text, only plain words reach a command.

namespace gpuwiz
{

// The pip or uv commands to run again, for the log's shell. Empty when no setting of theirs would help.
QString correctedCommand(const Finding &finding);
// What builds the package that pip failed on, in the wizard.
std::optional<Choices> choicesForPackageIn(const Finding &finding);
// The address of a search for the message, without its paths: in the project's tracker, if that is known.
QString trackerSearch(const Finding &finding);

} // namespace gpuwiz
