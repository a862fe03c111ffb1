#include "host/process.h"

#include "core/tr.h"
#include "host/windows/win32.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>

#include <objbase.h>
#include <shellapi.h>

namespace gpuwiz
{
namespace
{

constexpr DWORD tickMilliseconds = 100;

// By the C runtime's rules: backslashes count double only before a quote.
QString quoted(const QString &argument)
{
    if (!argument.isEmpty() && !argument.contains(' ') && !argument.contains('\t') && !argument.contains('"'))
        return argument;
    QString text = "\"";
    qsizetype backslashes = 0;
    for (const QChar character : argument) {
        if (character == '"')
            text += QString(backslashes + 1, '\\');
        backslashes = character == '\\' ? backslashes + 1 : 0;
        text += character;
    }
    return text + QString(backslashes, '\\') + '"';
}

ProcessResult waitFor(HANDLE process, const ProcessOptions &options)
{
    QDeadlineTimer deadline(QDeadlineTimer::Forever);
    if (options.timeout.count() > 0)
        deadline.setRemainingTime(options.timeout);
    while (WaitForSingleObject(process, tickMilliseconds) == WAIT_TIMEOUT) {
        // An installer that is cut off leaves more damage than one that finishes, so it is left to run.
        if (options.cancel.isCancelled())
            return {.ending = Ending::Cancelled};
        if (deadline.hasExpired())
            return {.ending = Ending::TimedOut};
        if (options.onTick)
            options.onTick();
    }
    DWORD exitCode = 1;
    GetExitCodeProcess(process, &exitCode);
    return {.ending = Ending::Exited, .exitCode = int(exitCode)};
}

} // namespace

ProcessResult runElevated(const Command &command, const ProcessOptions &options)
{
    if (options.cancel.isCancelled())
        return {.ending = Ending::Cancelled};
    if (const Result<> safe = platform::checkBatchArguments(command); !safe)
        return {.error = safe.error()};

    const QString program = QDir::toNativeSeparators(command.program);
    const QString folder = QDir::toNativeSeparators(command.workingDir);
    QStringList words;
    for (const QString &argument : command.arguments)
        words << quoted(argument);
    const QString parameters = words.join(' ');

    const bool comStarted =
        SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    const auto endCom = qScopeGuard([comStarted] {
        if (comStarted)
            CoUninitialize();
    });

    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    request.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    // Without a window to belong to, the prompt only blinks in the taskbar.
    request.hwnd = GetForegroundWindow();
    request.lpVerb = L"runas";
    request.lpFile = platform::wide(program);
    request.lpParameters = platform::wide(parameters);
    request.lpDirectory = folder.isEmpty() ? nullptr : platform::wide(folder);
    // Its output cannot be captured, so its own window is the only progress that the user sees.
    request.nShow = SW_SHOWNORMAL;
    if (ShellExecuteExW(&request) == 0) {
        const DWORD error = GetLastError();
        if (error == ERROR_CANCELLED)
            return {.ending = Ending::Declined};
        return {.error = qt_error_string(int(error))};
    }
    const platform::Handle process(request.hProcess);
    if (!process)
        return {.error = Tr::tr("%1 is not a program.").arg(program)};
    return waitFor(process.get(), options);
}

} // namespace gpuwiz
