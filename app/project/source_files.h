#pragma once

#include <QStringList>

namespace gpuwiz
{

// The file that marks a build folder as the wizard's own, and holds its record.
inline constexpr const char *buildRecordName = "gpuwiz-build.json";

// The files below a folder, sorted, outside hidden folders and build folders. Links to folders are not
// followed.
QStringList listSourceFiles(const QString &folder);
// Those whose names end in one of these ways.
QStringList findSourceFiles(const QString &folder, const QStringList &endings);
// The files that a pattern of CMake's file(GLOB) matches, among sorted ones. "**/" stands for any folders.
QStringList filesMatching(const QString &pattern, const QStringList &sortedFiles);
// By its name, a folder of tests, examples, documents or other people's code.
bool isSideFolder(const QString &name);
// By its ending, a file of C, C++, CUDA or HIP that is compiled rather than included.
bool isCompiledFile(const QString &path);
// CMakeLists.txt and *.cmake.
bool isCMakeFile(const QString &path);
// What the #include lines of a source name, whatever conditions are around them, with forward slashes.
QStringList includedNames(const QString &source);

} // namespace gpuwiz
