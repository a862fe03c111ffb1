#pragma once

#include "host/process.h"

// The parts of captureMsvcEnvironment() that need no Windows.
namespace gpuwiz::msvc
{

// Takes out what a Developer Prompt added, which vcvarsall.bat would otherwise keep or build upon.
Environment withoutVisualStudio(Environment environment);

struct Capture {
    QString cmdArguments; // holds no text of the user's: the script is named by the other two
    Environment environment;
    QString workingDir;
};
Result<Capture> prepareCapture(const MsvcEnvironmentRequest &request, const Environment &base);

// Reads what cmd.exe printed, and checks that it is the requested toolset for x64.
Result<Environment> readCapture(const MsvcEnvironmentRequest &request, const QByteArray &output);

} // namespace gpuwiz::msvc
