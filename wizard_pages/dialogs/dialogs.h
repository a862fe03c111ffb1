#pragma once

#include "core/finding.h"

class QWidget;

// Each opens a dialog and returns at once.

namespace gpuwiz
{

class Preferences;
class WizardController;
struct Machine;

void openSettings(QWidget *parent, Preferences &preferences);
void openRecentBuilds(QWidget *parent, WizardController &controller);
void openFixHistory(QWidget *parent, WizardController &controller);
// Those that the recipe of the planned build knows of.
void openDownloads(QWidget *parent, WizardController &controller);
void openTimeline(QWidget *parent, const QString &binaryDir);
void openBugReport(QWidget *parent, const Finding &finding, const QString &logPath, const Machine *machine);

} // namespace gpuwiz
