#include "fix/journal/history.h"

#include "core/files.h"
#include "core/paths.h"
#include "core/tr.h"
#include "fix/download/private_tools.h"
#include "fix/journal/journal.h"
#include "fix/journal/launch.h"
#include "plan/plan.h"

#include <QDir>

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr qint64 largestFile = 64 << 20;

std::optional<QByteArray> contentsOf(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, largestFile);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

Result<> runAction(const Command &command, bool elevated, const Launch &launch)
{
    const Result<Afterwards> ran = runProgram(command, elevated, launch);
    return ran ? Result<>() : ran.failure();
}

Result<> perform(const Action &action, FixRecord &record, const Launch &launch)
{
    if (action.download)
        return installDownload(*action.download, launch.options, launch.secrets);
    const Result<Afterwards> ran =
        (action.mustFinish ? runInstaller : runProgram)(action.command, action.elevated, launch);
    if (!ran)
        return ran.failure();
    record.needsRestart = record.needsRestart || *ran == Afterwards::RestartNeeded;
    return {};
}

Result<> reverse(const Action &action, const Launch &launch)
{
    if (action.download)
        return removeDownload(*action.download);
    return action.undo ? runAction(*action.undo, action.elevated, launch) : Result<>();
}

Result<> checkWritable(const QList<FileEdit> &edits)
{
    for (const FileEdit &edit : edits) {
        // An administrator could write it all the same, against its owner's wish.
        if (const QFileInfo file(edit.path); !file.isWritable() || !file.permission(QFile::WriteOwner))
            return Failure{
                Tr::tr("%1 is read-only. Nothing was changed.").arg(QDir::toNativeSeparators(edit.path))};
    }
    return {};
}

// What is left of a fix that was, wholly or partly, applied before.
Result<Fix> remainderOf(Fix fix)
{
    fix.fileEdits.removeIf([](const FileEdit &edit) { return contentsOf(edit.path) == edit.after; });
    fix.fileCopies.removeIf([](const FileCopy &copy) { return QFileInfo::exists(copy.to); });
    for (const FileEdit &edit : fix.fileEdits) {
        const QString shown = QDir::toNativeSeparators(edit.path);
        if (contentsOf(edit.path) != edit.before)
            return Failure{
                Tr::tr("%1 has changed since the fix was prepared. Nothing was changed.").arg(shown)};
    }
    const Result<> writable = checkWritable(fix.fileEdits);
    return writable ? Result(fix) : writable.failure();
}

Result<> writeBackups(JournalEntry &entry, const Fix &fix)
{
    QList<std::pair<QString, QByteArray>> backups;
    for (const FileEdit &edit : fix.fileEdits) {
        backups.emplace_back(entry.backupPath(entry.editedFiles.size(), "before"), edit.before);
        backups.emplace_back(entry.backupPath(entry.editedFiles.size(), "after"), edit.after);
        entry.editedFiles << edit.path;
    }
    for (const FileCopy &copy : fix.fileCopies) {
        const Result<QByteArray> bytes = readFile(copy.from, largestFile);
        if (!bytes)
            return bytes.failure();
        backups.emplace_back(entry.backupPath(entry.fileCopies.size(), "copied"), *bytes);
        entry.fileCopies << copy;
    }
    for (const auto &[path, bytes] : backups) {
        if (Result<> written = writeFile(path, bytes); !written)
            return written;
    }
    return saveEntry(entry);
}

Result<> copyFiles(const Fix &fix, const Launch &launch)
{
    QMap<QString, QStringList> byFolder;
    for (const FileCopy &copy : fix.fileCopies) {
        Result<> copied = copyFile(copy.from, copy.to);
        if (copied)
            continue;
        if (fix.copier.isEmpty())
            return copied;
        byFolder[folderOf(copy.to)] << copy.from;
    }
    for (const auto &[folder, files] : byFolder.asKeyValueRange()) {
        Result<> done = QDir(folder).exists()
                            ? Result<>()
                            : runAction({fix.copier, {"-E", "make_directory", folder}}, true, launch);
        if (done)
            done = runAction({fix.copier, QStringList{"-E", "copy"} + files + QStringList{folder}}, true,
                             launch);
        if (!done)
            return done;
    }
    return {};
}

Result<> carryOut(JournalEntry &entry, const Fix &fix, const Launch &launch)
{
    for (const FileEdit &edit : fix.fileEdits) {
        if (Result<> written = overwriteFile(edit.path, edit.after); !written)
            return written;
    }
    if (Result<> copied = copyFiles(fix, launch); !copied)
        return copied;
    for (Action action : fix.actions) {
        if (action.download && action.download->payload != Payload::Installer)
            action.download->destination = freeFolder(
                action.download->destination, [](const QString &path) { return QFileInfo::exists(path); });
        entry.startedActions << action;
        launch.options.say(action.title);
        Result<> done = saveEntry(entry);
        if (done)
            done = perform(action, entry.record, launch);
        if (!done) {
            if (!action.mustFinish || reverse(action, launch))
                entry.startedActions.removeLast();
            return done;
        }
    }
    entry.record.state = FixState::Applied;
    return saveEntry(entry);
}

// True for what a kill in the middle of overwriteFile() leaves.
bool isMixOf(const QByteArray &present, const QByteArray &one, const QByteArray &other)
{
    if (present.size() < std::min(one.size(), other.size()))
        return false;
    for (qsizetype at = 0; at < present.size(); ++at) {
        if ((at >= one.size() || present[at] != one[at]) && (at >= other.size() || present[at] != other[at]))
            return false;
    }
    return true;
}

Failure changedSince(const JournalEntry &entry, qsizetype index)
{
    const QString path = entry.editedFiles[index];
    const QString shown = QDir::toNativeSeparators(path);
    const QString original = QDir::toNativeSeparators(entry.backupPath(index, "before"));
    if (!QFileInfo::exists(path))
        return {Tr::tr("%1 is not there, so nothing was undone. Put its folder back, and undo again.")
                    .arg(shown)};
    QList<JournalEntry> later = journalEntries();
    later.removeIf([&](const JournalEntry &other) {
        return other.record.key <= entry.record.key || !other.record.isOpen() ||
               !other.editedFiles.contains(path);
    });
    if (!later.isEmpty())
        return {Tr::tr("A later fix has edited %1 too. Undo \"%2\" first.")
                    .arg(shown, later.last().record.title)};
    return {Tr::tr("%1 has changed since the fix, so nothing was undone. The original is kept at %2.")
                .arg(shown, original)};
}

// A file that the build had generated or downloaded goes when the binary folder is cleared, and the edit with
// it.
bool wentWithTheObjects(const QString &path, const JournalEntry &entry)
{
    const Folders folders{entry.record.buildDir};
    return !folders.root.isEmpty() && QFileInfo::exists(folders.root) && isInside(path, folders.binary());
}

struct Reversal {
    QList<FileEdit> edits;
    QStringList copies;
    QList<Failure> conflicts;
};

// Every file is checked before any is touched.
Reversal reversalOf(const JournalEntry &entry)
{
    Reversal reversal;
    for (qsizetype index = 0; index < entry.editedFiles.size(); ++index) {
        const QString &path = entry.editedFiles[index];
        const Result<QByteArray> original = readFile(entry.backupPath(index, "before"), largestFile);
        const QByteArray edited = contentsOf(entry.backupPath(index, "after")).value_or(QByteArray());
        const std::optional<QByteArray> present = contentsOf(path);
        if (!original)
            reversal.conflicts << original.failure();
        else if (present == *original || (!QFileInfo::exists(path) && wentWithTheObjects(path, entry)))
            continue;
        else if (present && (present == edited || (entry.record.state == FixState::Interrupted &&
                                                   isMixOf(*present, *original, edited))))
            reversal.edits << FileEdit{path, *present, *original};
        else
            reversal.conflicts << changedSince(entry, index);
    }
    for (qsizetype index = 0; index < entry.fileCopies.size(); ++index) {
        const QString &path = entry.fileCopies[index].to;
        if (haveSameBytes(path, entry.backupPath(index, "copied")))
            reversal.copies << path;
        else if (QFileInfo::exists(path))
            reversal.conflicts << Failure{Tr::tr("%1 has changed since the fix, so nothing was undone.")
                                              .arg(QDir::toNativeSeparators(path))};
    }
    return reversal;
}

Result<> revertFiles(const JournalEntry &entry, const Reversal &reversal, const Launch &launch)
{
    for (const FileEdit &edit : reversal.edits) {
        if (Result<> written = overwriteFile(edit.path, edit.after); !written)
            return written;
    }
    QStringList copies = reversal.copies;
    copies.removeIf([](const QString &path) { return QFile::remove(path); });
    if (copies.isEmpty())
        return {};
    if (entry.copier.isEmpty())
        return Failure{Tr::tr("Cannot remove %1.").arg(QDir::toNativeSeparators(copies.first()))};
    return runAction({entry.copier, QStringList{"-E", "remove"} + copies}, true, launch);
}

} // namespace

Result<FixRecord> journal::apply(const Fix &fix, const FixOptions &options, const Secrets &secrets)
{
    const Launch launch{options, secrets};
    const Result<Fix> rest = remainderOf(fix);
    if (!rest)
        return rest.failure();
    for (const JournalEntry &earlier :
         rest->fileEdits.isEmpty() && !rest->changesMachine() ? journalEntries() : QList<JournalEntry>()) {
        const FixRecord &record = earlier.record;
        if (record.state == FixState::Applied && record.verdict == FixVerdict::Untested &&
            !record.isOverruled &&
            std::tie(record.id, record.title, record.failure, record.buildDir, record.project) ==
                std::tie(fix.id, fix.title, fix.failure, fix.buildDir, fix.project))
            return record;
    }
    JournalEntry entry{.record = {.key = newJournalKey(),
                                  .id = fix.id,
                                  .title = fix.title,
                                  .cause = fix.cause,
                                  .failure = fix.failure,
                                  .buildDir = fix.buildDir,
                                  .project = fix.project,
                                  .time = QDateTime::currentDateTime(),
                                  .canBeUndone = fix.canBeUndone()},
                       .choiceEdits = fix.choiceEdits,
                       .copier = fix.copier,
                       .resetsCache = fix.resetsCache,
                       .answersReview = fix.answersReview};
    if (const Result<> backedUp = writeBackups(entry, *rest); !backedUp) {
        removeEntry(entry.record.key);
        return backedUp.failure();
    }
    const Result<> done = carryOut(entry, *rest, launch);
    if (done)
        return entry.record;
    // Installers that finished stay, in the history as interrupted: the next offer goes on from there.
    entry.record.state = FixState::Interrupted;
    const Reversal reversal = reversalOf(entry);
    if (entry.startedActions.isEmpty() && reversal.conflicts.isEmpty() &&
        revertFiles(entry, reversal, launch))
        removeEntry(entry.record.key);
    else
        std::ignore = saveEntry(entry);
    return done.failure();
}

Result<FixRecord> journal::undo(const QString &key, OnConflict onConflict, const FixOptions &options,
                                const Secrets &secrets)
{
    const Launch launch{options, secrets};
    Result<JournalEntry> entry = loadEntry(key);
    if (!entry)
        return entry.failure();
    FixRecord &record = entry->record;
    if (!record.isOpen())
        return record;
    const Reversal reversal = reversalOf(*entry);
    const bool isWhole = record.canBeUndone && reversal.conflicts.isEmpty();
    if (!isWhole && onConflict == OnConflict::Refuse)
        return record.canBeUndone
                   ? reversal.conflicts.first()
                   : Failure{
                         Tr::tr("\"%1\" ran an installer, which the wizard cannot undo.").arg(record.title)};
    Result<> done = checkWritable(reversal.edits);
    // So that a kill in the middle of a file is recognised.
    if (done && !reversal.edits.isEmpty()) {
        record.state = FixState::Interrupted;
        done = saveEntry(*entry);
    }
    if (done)
        done = revertFiles(*entry, reversal, launch);
    while (done && !entry->startedActions.isEmpty()) {
        done = reverse(entry->startedActions.takeLast(), launch);
        if (done)
            done = saveEntry(*entry);
    }
    record.state = isWhole ? FixState::Undone : FixState::Dropped;
    if (done)
        done = saveEntry(*entry);
    return done ? Result(record) : done.failure();
}

} // namespace gpuwiz
