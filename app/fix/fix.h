#pragma once

#include "fix/download/download.h"
#include "host/command.h"
#include "project/source_text.h"

#include <QJsonValue>

#include <optional>

namespace gpuwiz
{

// A change to one field of the Choices, by its name in their JSON. A list gains `after`; any other field
// becomes `after` for as long as the user leaves it at `before`. Words that are added to a
// variable full of flags or folders are added whatever else it holds.
struct ChoiceEdit {
    QString field;
    QString key; // within a field that is a map
    QJsonValue before;
    QJsonValue after;
};

// Adds a file that is not there; it never overwrites.
struct FileCopy {
    QString from;
    QString to;
};

// A change to the machine: a program such as an installer, or a download.
struct Action {
    QString title;
    Command command;
    bool elevated = false;
    std::optional<Command> undo;
    std::optional<Download> download; // in place of the command
    qint64 size = 0;                  // about how many bytes it fetches; zero when unknown
    QString licence;                  // the address of the terms that it accepts
    bool mustFinish = false;          // a cancel waits for its end, and a failure is undone
    QStringList changes;              // lines for the preview

    bool canBeUndone() const { return undo || download; }
};

// A repair that the wizard can carry out, filled in for one finding on one machine.
struct Fix {
    QString id;
    QString title; // translated, like the note
    QString note;
    bool isRisky = false;

    QList<ChoiceEdit> choiceEdits;
    QList<FileEdit> fileEdits;
    QList<FileCopy> fileCopies;
    QString copier; // the CMake that copies as administrator where the user may not write
    QList<Action> actions;
    bool resetsCache = false; // CMake configures afresh; compiled objects stay

    bool isUnasked = false;    // every build applies it, unless it overrides a choice of the user's
    bool isPreventive = false; // a patch that --auto-fix applies before anything can fail

    QString buildDir; // these two name the build that it belongs to; both are empty when there is none
    QString project;
    bool answersReview = false;
    QString cause;
    QString failure; // Finding::identity() of what it answers

    bool needsAdministrator() const;
    bool canBeUndone() const;
    qint64 downloadSize() const;
    QStringList licences() const;
    // Its programs change what is installed, so scan the machine again afterwards.
    bool changesMachine() const { return !actions.isEmpty() || !fileCopies.isEmpty(); }
    // What --auto-fix may apply unasked.
    bool isAutomatic() const
    {
        return canBeUndone() && !needsAdministrator() && !isRisky && !changesMachine();
    }
};

// "about 1.9 GB"
QString roughSize(qint64 bytes);

// Plain text: a unified diff of the files, then the settings that change ("- old", "+ new"), the files that
// are copied and the commands that run ("$ ...").
QString previewFix(const Fix &fix);

} // namespace gpuwiz
