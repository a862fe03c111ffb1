#include "core/files.h"
#include "core/tr.h"
#include "fix/fix.h"
#include "host/system.h"
#include "plan/export.h"

#include <QJsonArray>

namespace gpuwiz
{
namespace
{

constexpr qsizetype contextLines = 2;

// How many lines to pass on each side until they agree again. Fixes change few lines, so the nearest will do.
std::pair<qsizetype, qsizetype> nextAgreement(const QStringList &before, qsizetype old,
                                              const QStringList &after, qsizetype now)
{
    constexpr qsizetype furthest = 400;
    for (qsizetype distance = 1; distance <= furthest; ++distance) {
        for (qsizetype removed = 0; removed <= distance; ++removed) {
            const qsizetype added = distance - removed;
            if (old + removed <= before.size() && now + added <= after.size() &&
                before.mid(old + removed, 2) == after.mid(now + added, 2))
                return {removed, added};
        }
    }
    return {before.size() - old, after.size() - now};
}

QStringList diffOf(const FileEdit &edit)
{
    const QStringList before = decodeText(edit.before).remove('\r').split('\n');
    const QStringList after = decodeText(edit.after).remove('\r').split('\n');
    QStringList lines{"--- " + edit.path, "+++ " + edit.path};
    const auto show = [&](QChar mark, const QStringList &texts) {
        for (const QString &text : texts)
            lines << mark + text;
    };
    qsizetype agreedFrom = 0;
    for (qsizetype old = 0, now = 0; old < before.size() || now < after.size();) {
        if (old < before.size() && now < after.size() && before[old] == after[now]) {
            ++old;
            ++now;
            continue;
        }
        const auto [removed, added] = nextAgreement(before, old, after, now);
        const qsizetype lead = std::min(contextLines, old - agreedFrom);
        const QStringList trail = before.mid(old + removed, contextLines);
        lines << QString("@@ -%1,%2 +%3,%4 @@")
                     .arg(old - lead + 1)
                     .arg(lead + removed + trail.size())
                     .arg(now - lead + 1)
                     .arg(lead + added + trail.size());
        show(' ', before.mid(old - lead, lead));
        show('-', before.mid(old, removed));
        show('+', after.mid(now, added));
        show(' ', trail);
        old += removed;
        now += added;
        agreedFrom = old + trail.size();
    }
    return lines;
}

QString labelOf(const ChoiceEdit &edit)
{
    const QMap<QString, QString> labels{
        {"source_dir", Tr::tr("Source folder")},
        {"ref", Tr::tr("Version")},
        {"build_dir", Tr::tr("Build folder")},
        {"install_dir", Tr::tr("Output folder")},
        {"architectures", Tr::tr("GPU architectures")},
        {"cuda_dir", "CUDA"},
        {"cudnn_dir", "cuDNN"},
        {"compiler", Tr::tr("Compiler")},
        {"cmake", "CMake"},
        {"python", "Python"},
        {"windows_sdk", "Windows SDK"},
        {"generator", Tr::tr("Generator")},
        {"jobs", Tr::tr("Parallel jobs")},
        {"cuda_integration_from_toolkit", Tr::tr("CUDA integration from the toolkit (-T cuda=)")},
        {"fetch_submodules", Tr::tr("Download submodules")},
        {"options", Tr::tr("Option %1").arg(edit.key)},
        {"definitions", Tr::tr("CMake variable %1").arg(edit.key)},
        {"environment", Tr::tr("Environment variable %1").arg(edit.key)},
        {"compiler_flags", Tr::tr("Compiler flag")},
        {"cuda_flags", Tr::tr("nvcc flag")},
        {"linker_flags", Tr::tr("Linker flag")},
        {"prefix_paths", Tr::tr("Search folder")},
        {"runtime_paths", Tr::tr("Run-time folder")},
        {"python_modules", Tr::tr("Python module")},
        {"dropped_definitions", Tr::tr("Leave out the CMake variable")}};
    return labels.value(edit.field, edit.field);
}

QString shown(const ChoiceEdit &edit, const QJsonValue &value)
{
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    const QString text =
        value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString();
    if (edit.key.isEmpty())
        return text.isEmpty() || text == "0" ? Tr::tr("automatic") : text;
    return text.isEmpty() ? Tr::tr("not set") : text;
}

QStringList linesOf(const Action &action)
{
    QStringList lines{action.size > 0 ? Tr::tr("%1 (%2)").arg(action.title, roughSize(action.size))
                                      : action.title};
    lines << action.changes;
    if (const std::optional<Download> &download = action.download) {
        lines << "+ " + download->destination << "  " + Tr::tr("From: %1").arg(download->address);
        if (!download->components.isEmpty())
            lines << "  " + Tr::tr("Parts: %1").arg(download->components.join(' '));
        if (!download->extras.isEmpty())
            lines << "  " + Tr::tr("And where the release has them: %1").arg(download->extras.join(' '));
        if (!download->base.isEmpty())
            lines << "  " + Tr::tr("The rest is shared with %1.").arg(download->base);
    } else {
        lines << "$ " + commandLine(action.command, currentOs());
    }
    if (!action.licence.isEmpty())
        lines << "  " + Tr::tr("Licence: %1").arg(action.licence);
    return lines;
}

} // namespace

QString previewFix(const Fix &fix)
{
    QStringList lines;
    for (const FileEdit &edit : fix.fileEdits)
        lines << diffOf(edit);
    for (const ChoiceEdit &edit : fix.choiceEdits) {
        if (!edit.before.isNull() && !edit.before.isUndefined())
            lines << "- " + labelOf(edit) + ": " + shown(edit, edit.before);
        lines << "+ " + labelOf(edit) + ": " + shown(edit, edit.after);
    }
    for (const FileCopy &copy : fix.fileCopies)
        lines << "+ " + Tr::tr("%1, copied from %2").arg(copy.to, copy.from);
    for (const Action &action : fix.actions)
        lines << linesOf(action);
    if (fix.resetsCache)
        lines << Tr::tr("CMake's cached results are cleared. Compiled objects stay.");
    return lines.join('\n');
}

} // namespace gpuwiz
