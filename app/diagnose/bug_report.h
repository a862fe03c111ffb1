#pragma once

#include "core/finding.h"

namespace gpuwiz
{

struct Machine;

// Takes user names, home paths, host names in prompts, e-mail addresses and tokens out of text.
QString redact(const QString &text);

// Markdown for a bug tracker, redacted: the machine when known, the finding, and the log around its line.
QString makeBugReport(const Finding &finding, const QString &logPath, const Machine *machine);

} // namespace gpuwiz
