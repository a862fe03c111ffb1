#pragma once

#include "controller/task.h"
#include "engine/engine.h"

namespace gpuwiz
{

// Applies and undoes fixes, one at a time, and knows their history.
class Fixer : public QObject
{
    Q_OBJECT

public:
    // The function is called only if the fix was applied.
    void apply(const Fix &fix, const std::function<void(const FixRecord &)> &then);
    void undo(const FixRecord &record, OnConflict onConflict = OnConflict::Refuse);
    // The function is called only if every file was taken.
    void supply(const QList<WantedDownload> &wanted, const QStringList &files,
                const std::function<void()> &then);
    void cancel() { m_working.stop(); }
    void reloadHistory();

    bool isBusy() const { return m_working.isRunning(); }
    // Every build's, oldest first.
    const QList<FixRecord> &history() const { return m_history; }

signals:
    void started(const QString &description);
    void printed(const QString &line);
    void ended(bool succeeded, const QString &message);
    void undone();
    // After ended(). The fix can still be dropped.
    void undoRefused(const FixRecord &record);
    void historyChanged();

private:
    FixOptions optionsFor(const Task::Link &link);

    QList<FixRecord> m_history;
    Task m_working;
    Task m_loading;
};

} // namespace gpuwiz
