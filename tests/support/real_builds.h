#pragma once

#include "engine/engine.h"

#include <QTemporaryDir>

namespace gpuwiz::test
{

// This machine, with the extra toolchains under GPUWIZ_TEST_TOOLS. Scanned once.
const Machine &realMachine();
// The path of the first working tool whose version starts like that; empty when there is none.
template <class Installed>
QString toolPath(const QList<Installed> &tools, const Version &version)
{
    for (const Tool &tool : tools) {
        if (tool.works() && tool.version.first(version.partCount()) == version)
            return tool.path;
    }
    return {};
}

using Files = QMap<QString, QByteArray>;

// A project in a temporary folder, and builds of it with the real tools.
class Workshop : public BuildObserver
{
public:
    // Without files, the choices name no source folder.
    explicit Workshop(const Files &files = {}, const QString &library = "custom");

    BuildReport build();
    QString path(const QString &relative) const { return m_dir.filePath(relative); }
    QString source(const QString &relative = {}) const
    {
        return path("source") + (relative.isEmpty() ? "" : '/' + relative);
    }
    // What a program prints, by its path in the workshop.
    QByteArray run(const QString &relative) const;
    // The files below a folder of the workshop, relative to it and sorted.
    QStringList filesIn(const QString &relative) const;
    // A fix of this build that edits its choices.
    Fix fixThat(const std::function<void(Choices &)> &edit) const;
    // Ends the test run when Git fails.
    void git(const QString &folder, const QStringList &arguments) const;
    void commitAll(const QString &folder) const;

    void stepChanged(const QString &name, StepState state) override { steps[name] = state; }
    void lineLogged(std::string_view line) override;

    BuildRequest request;
    QMap<QString, StepState> steps; // of the last build, like the log
    QByteArray log;
    QByteArray cancelAt; // a line that holds this cancels the build

private:
    QTemporaryDir m_dir;
};

// Sets a variable of this process, as the user's shell would, for as long as the result lives.
std::shared_ptr<void> exported(const char *name, const QByteArray &value);
// A file in the configuration folder, for as long as the result lives. Only a new process reads it.
std::shared_ptr<void> configured(const QString &relative, const QByteArray &bytes);

// Those that the first problem offers.
QStringList fixIdsOf(const QList<Problem> &problems);

// Undoes one fix, by its key.
Result<> undo(const QString &key);

// A CMakeLists.txt for these languages, with the lines that follow project().
QByteArray cmakeLists(const QByteArray &languages, const QByteArray &body);

} // namespace gpuwiz::test
