#include "controller/fixer.h"

#include "core/tr.h"

namespace gpuwiz
{

// Called in the worker, so it must not touch the members.
FixOptions Fixer::optionsFor(const Task::Link &link)
{
    return {link.cancelToken(),
            [this, link](const QString &line) { link.post([this, line] { emit printed(line); }); }};
}

void Fixer::apply(const Fix &fix, const std::function<void(const FixRecord &)> &then)
{
    if (isBusy())
        return;
    m_working.start([this, fix](const Task::Link &link) { return applyFix(fix, optionsFor(link)); },
                    [this, then](const Result<FixRecord> &record) {
                        reloadHistory();
                        emit ended(
                            bool(record),
                            record && record->needsRestart
                                ? Tr::tr("Installed. Restart Windows to finish, then open the wizard again.")
                                : record.error());
                        if (record)
                            then(*record);
                    });
    emit started(Tr::tr("Applying: %1").arg(fix.title));
}

void Fixer::undo(const FixRecord &record, OnConflict onConflict)
{
    if (isBusy())
        return;
    const UndoRequest request{.name = record.key, .onConflict = onConflict};
    m_working.start([this, request](const Task::Link &link) { return undoFixes(request, optionsFor(link)); },
                    [this, record](const UndoReport &report) {
                        reloadHistory();
                        emit ended(report.refused.isEmpty(), report.refused.value(0).second);
                        if (report.refused.isEmpty())
                            emit undone();
                        else
                            emit undoRefused(record);
                    });
    emit started(Tr::tr("Undoing: %1").arg(record.title));
}

void Fixer::supply(const QList<WantedDownload> &wanted, const QStringList &files,
                   const std::function<void()> &then)
{
    if (isBusy())
        return;
    m_working.start([wanted, files] { return supplyDownloads(wanted, files); },
                    [this, then](const Result<> &supplied) {
                        emit ended(bool(supplied), supplied.error());
                        if (supplied)
                            then();
                    });
    emit started(Tr::tr("Checking your copy…"));
}

void Fixer::reloadHistory()
{
    m_loading.start([] { return fixHistory({}); },
                    [this](const QList<FixRecord> &history) {
                        m_history = history;
                        emit historyChanged();
                    });
}

} // namespace gpuwiz
