#include "host/platform.h"

#include "core/tr.h"
#include "host/environment_refresh.h"
#include "host/windows/win32.h"

#include <QDir>

#include <array>
#include <bit>

#include <userenv.h>

namespace gpuwiz
{
namespace
{

// What a program started by a new login would get. Empty if Windows will not say.
Environment loginEnvironment()
{
    HANDLE opened = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY | TOKEN_DUPLICATE, &opened) == 0)
        return {};
    const platform::Handle token(opened);
    void *block = nullptr;
    if (CreateEnvironmentBlock(&block, token.get(), FALSE) == 0)
        return {};
    Environment environment;
    for (const auto *entry = static_cast<const wchar_t *>(block); *entry != 0; entry += wcslen(entry) + 1) {
        const QString text = QString::fromWCharArray(entry);
        if (const qsizetype equals = text.indexOf('='); equals > 0)
            environment.insert(text.left(equals).toUpper(), text.mid(equals + 1));
    }
    DestroyEnvironmentBlock(block);
    return environment;
}

qint64 ticksOf(FILETIME time)
{
    return qint64(quint64(time.dwHighDateTime) << 32U | time.dwLowDateTime);
}

} // namespace

Os currentOs()
{
    return Os::Windows;
}

Environment currentEnvironment()
{
    static const Environment atStart = loginEnvironment();
    const Environment now = loginEnvironment();
    return refreshedEnvironment(platform::processEnvironment(), atStart, now.isEmpty() ? atStart : now);
}

bool hasDesktop()
{
    return true;
}

// Unlike SetThreadExecutionState, a power request may be released by any thread, and shows its reason.
std::shared_ptr<void> keepAwake()
{
    std::wstring words = Tr::tr("A library is being built.").toStdWString();
    REASON_CONTEXT reason{};
    reason.Version = POWER_REQUEST_CONTEXT_VERSION;
    reason.Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING;
    reason.Reason.SimpleReasonString = words.data();
    HANDLE request = PowerCreateRequest(&reason);
    if (request == INVALID_HANDLE_VALUE)
        return {};
    PowerSetRequest(request, PowerRequestSystemRequired);
    return {request, platform::HandleCloser()};
}

SystemLoad systemLoad()
{
    FILETIME idle{};
    FILETIME kernel{}; // includes idle
    FILETIME user{};
    GetSystemTimes(&idle, &kernel, &user);
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    GlobalMemoryStatusEx(&memory);
    const qint64 total = ticksOf(kernel) + ticksOf(user);
    // Once nothing more can be committed, compilers fail however much physical memory is free.
    return {.busyTicks = total - ticksOf(idle),
            .totalTicks = total,
            .totalMemory = qint64(memory.ullTotalPhys),
            .availableMemory = qint64(std::min(memory.ullAvailPhys, memory.ullAvailPageFile))};
}

int platform::usableCores()
{
    DWORD_PTR ours = 0;
    DWORD_PTR all = 0;
    // The masks cover one processor group, so they count only when they show a restriction.
    if (GetProcessAffinityMask(GetCurrentProcess(), &ours, &all) != 0 && ours != 0 && ours != all)
        return std::popcount(ours);
    return int(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

QString platform::systemProgram(const QString &name)
{
    std::array<wchar_t, MAX_PATH> folder{};
    GetSystemDirectoryW(folder.data(), UINT(folder.size()));
    return QDir::fromNativeSeparators(QString::fromWCharArray(folder.data())) + '/' + name;
}

} // namespace gpuwiz
