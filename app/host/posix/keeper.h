#pragma once

#include <QtGlobal>

#include <sys/types.h>

namespace gpuwiz::platform
{

// A small process that waits to end every member of a session: when asked, or when the wizard dies, however
// it dies. A session, unlike a process group, includes the compilers that Ninja starts.
class Keeper
{
public:
    explicit Keeper(pid_t session);
    // Ends the session, and waits until that is done.
    ~Keeper();
    Q_DISABLE_COPY_MOVE(Keeper)

    // Sends SIGTERM, and SIGKILL two seconds later. Returns at once.
    void endSession() const;

private:
    pid_t m_session;
    pid_t m_keeper = -1;
};

} // namespace gpuwiz::platform
