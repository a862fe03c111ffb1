#pragma once

#include <atomic>
#include <memory>

namespace gpuwiz
{

// Asks blocking work to stop. Copies share one flag; cancel() is safe in any thread or a signal handler.
class CancelToken
{
public:
    void cancel() const { m_cancelled->store(true); }
    bool isCancelled() const { return m_cancelled->load(); }

private:
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
};

} // namespace gpuwiz
