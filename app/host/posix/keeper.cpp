#include "host/posix/keeper.h"

#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>
#include <string_view>
#include <thread>

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace std::chrono_literals;

namespace gpuwiz::platform
{
// These run in a fork of a threaded program, so they neither allocate nor take a lock.
namespace
{

// Time for Ninja and the compilers to delete what they have half written.
constexpr auto gracePeriod = 2s;
constexpr auto killPeriod = 3s;
constexpr int noSignal = 0;

bool isRunning(int procFolder, const char *process)
{
    std::array<char, 256> buffer{};
    const int folder = openat(procFolder, process, O_RDONLY | O_DIRECTORY);
    const int file = openat(folder, "stat", O_RDONLY);
    const ssize_t size = file < 0 ? 0 : read(file, buffer.data(), buffer.size());
    close(file);
    close(folder);
    // "pid (name) state ...", where the name may hold anything and a zombie's state is Z.
    const std::string_view line(buffer.data(), size > 0 ? size_t(size) : 0);
    const size_t nameEnd = line.rfind(')');
    return nameEnd != std::string_view::npos && !line.substr(nameEnd).starts_with(") Z");
}

// Says whether the session has a running member.
bool signalSession(pid_t session, int signal)
{
    const int procFolder = open("/proc", O_RDONLY | O_DIRECTORY);
    alignas(dirent64) std::array<char, 8192> buffer{};
    bool found = false;
    long size = 0;
    while ((size = syscall(SYS_getdents64, procFolder, buffer.data(), buffer.size())) > 0) {
        for (long offset = 0; offset < size;) {
            const auto *entry = reinterpret_cast<const dirent64 *>(buffer.data() + offset);
            offset += entry->d_reclen;
            const std::string_view name = entry->d_name;
            pid_t process = 0;
            std::from_chars(name.data(), name.data() + name.size(), process);
            if (process > 0 && getsid(process) == session && isRunning(procFolder, entry->d_name))
                found = kill(process, signal) == 0 || found;
        }
    }
    close(procFolder);
    return found;
}

bool survives(pid_t session, int signal, std::chrono::seconds period)
{
    const auto end = std::chrono::steady_clock::now() + period;
    while (signalSession(session, signal)) {
        if (std::chrono::steady_clock::now() > end)
            return true;
        std::this_thread::sleep_for(10ms);
    }
    return false;
}

void closeEveryFile()
{
    if (syscall(SYS_close_range, 0U, ~0U, 0U) == 0)
        return;
    // Linux before 5.9.
    const long count = std::min(sysconf(_SC_OPEN_MAX), 65536L);
    for (int file = 0; file < count; ++file)
        close(file);
}

[[noreturn]] void keep(pid_t session, pid_t wizard)
{
    closeEveryFile();
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    // Ending the wizard by its name or its group then leaves the keeper to clear up.
    prctl(PR_SET_NAME, "session-keeper");
    setsid();

    sigset_t request;
    sigemptyset(&request);
    sigaddset(&request, SIGTERM);
    while (getppid() == wizard && sigwaitinfo(&request, nullptr) != SIGTERM) {
    }
    if (signalSession(session, SIGTERM) && survives(session, noSignal, gracePeriod))
        survives(session, SIGKILL, killPeriod);
    _exit(0);
}

} // namespace

Keeper::Keeper(pid_t session) : m_session(session)
{
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    const pid_t wizard = getpid();
    m_keeper = fork();
    if (m_keeper == 0)
        keep(session, wizard);
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
}

Keeper::~Keeper()
{
    endSession();
    while (m_keeper > 0 && waitpid(m_keeper, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Keeper::endSession() const
{
    if (m_keeper > 0)
        kill(m_keeper, SIGTERM);
    else // There was no room for another process.
        signalSession(m_session, SIGKILL);
}

} // namespace gpuwiz::platform
