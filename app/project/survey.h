#pragma once

#include "project/architecture_setting.h"
#include "project/gpu_switch.h"

namespace gpuwiz
{

// What a project's CMake files say about building it for the GPU.
struct Survey {
    QString name;           // empty when only configure can tell
    ProjectOptions options; // those about the GPU first
    GpuSwitches switches;   // that the user has left alone
    QString turnedOff;      // the switch with which the user has left the GPU out
    ArchitectureSetting architecture;
    bool hasCudaSources = false; // of its own, apart from tests, examples and bundled libraries
    bool readsGitHistory = false;
    QStringList sources; // as in a Walk
    // Set when most of its sources lie outside the user's folder: the nearest above that holds them.
    QString outerFolder;
};

struct SurveyRequest {
    Walker walker;
    QString binaryDir;     // its cache may show more options
    Variables definitions; // the user's
    QList<Architecture> architectures;
    bool usesKnownProjects = true;
    QString usersFolder; // empty for sources that the wizard fetched or unpacked
};

// These read the disk, and run nothing.
Survey surveyProject(const SurveyRequest &request);
// Only the name and the options, for a project whose recipe knows the rest.
Survey surveyOptions(const SurveyRequest &request);

} // namespace gpuwiz
