#pragma once

#include "core/result.h"
#include "core/secrets.h"
#include "plan/choices.h"
#include "plan/mirrors.h"

namespace gpuwiz
{

enum class Theme { System, Light, Dark };

struct Settings {
    QString language; // "en" or "zh_CN"; empty follows the system
    Theme theme = Theme::System;
    QStringList extraLocations;
    NetworkSettings network;
    QString toolsFolder; // where downloaded toolkits go; empty for the default
};

// The addresses and the folder, by their names in the file.
QMap<QString, QString *> textFieldsOf(Settings &settings);

enum class Region { World, MainlandChina };
// Sets the mirrors that suit a region. Leaving China clears only those that the user has not edited.
void useMirrorsOf(Region region, Settings &settings);
Region regionOf(Settings settings);

// The defaults when there is no file.
Result<Settings> loadSettings();
// A file that cannot be read is kept beside the new one.
Result<> saveSettings(const Settings &settings);

// Paths may be as people type them; a relative one starts at the file.
Result<Choices> loadChoices(const QString &path);
// Passwords and tokens, whether in the choices or behind their masks, go to the user's own store instead.
Result<> saveChoices(const QString &path, const Choices &choices, Secrets secrets = {});

} // namespace gpuwiz
