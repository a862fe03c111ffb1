#include "controller/task.h"

#include <QCoreApplication>
#include <QtConcurrentRun>
#include <QThreadPool>

#include <mutex>

namespace gpuwiz
{
namespace
{

// Apart from the global pool, which has one thread a core: these threads mostly wait, some for hours.
QThreadPool *workers()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(24);
        // Abandoned work has been told to stop, and may use Qt until it has.
        qAddPostRoutine([] { workers()->waitForDone(); });
        return created;
    }();
    return pool;
}

} // namespace

struct Task::Run {
    CancelToken cancel;
    std::mutex mutex;
    Task *owner = nullptr; // written in the UI thread only; null once abandoned
};

CancelToken Task::Link::cancelToken() const
{
    return m_run->cancel;
}

void Task::Link::post(std::function<void()> call) const
{
    const std::scoped_lock lock(m_run->mutex);
    if (m_run->owner == nullptr)
        return;
    QMetaObject::invokeMethod(
        m_run->owner,
        [run = m_run, call = std::move(call)] {
            if (run->owner != nullptr)
                call();
        },
        Qt::QueuedConnection);
}

Task::~Task()
{
    abandon();
}

bool Task::isStopping() const
{
    return m_run && m_run->cancel.isCancelled();
}

void Task::stop()
{
    if (m_run)
        m_run->cancel.cancel();
}

void Task::abandon()
{
    stop();
    if (const std::shared_ptr<Run> run = std::exchange(m_run, nullptr)) {
        const std::scoped_lock lock(run->mutex);
        run->owner = nullptr;
    }
}

void Task::launch(std::function<std::function<void()>(const Link &)> work)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_run->owner = this;
    std::ignore = QtConcurrent::run(workers(), [this, link = Link(m_run), work = std::move(work)] {
        link.post([this, deliver = work(link)] {
            m_run.reset();
            deliver();
        });
    });
}

} // namespace gpuwiz
