#pragma once

#include <QStringList>

namespace gpuwiz
{

// A setting that a CMake project offers.
struct ProjectOption {
    QString name;
    QString type; // CMake's word: BOOL, STRING, PATH or FILEPATH
    QString defaultValue;
    QString help;
    QStringList values;       // those that it names, if it is a choice
    QStringList testedValues; // those that its conditions compare it with
    bool isAdvanced = false;
    bool isDeclared = true; // otherwise the project only tests it

    bool isSwitch() const { return type == "BOOL"; }
    // The parts of its name, in upper case.
    QStringList words() const { return name.toUpper().replace('-', '_').split('_', Qt::SkipEmptyParts); }
};

using ProjectOptions = QList<ProjectOption>;

} // namespace gpuwiz
