#pragma once

#include "core/cancel_token.h"

#include <QObject>

#include <functional>

namespace gpuwiz
{

// Runs blocking work off the UI thread and hands its answer back. Only the newest run may answer, and none
// does once the task is gone, so the work must own everything that it touches.
class Task : public QObject
{
    struct Run;

public:
    // The work's line back to the UI thread.
    class Link
    {
    public:
        explicit Link(std::shared_ptr<Run> run) : m_run(std::move(run)) {}

        CancelToken cancelToken() const;
        void post(std::function<void()> call) const;

    private:
        std::shared_ptr<Run> m_run;
    };

    ~Task() override;

    // The work may take a Link.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Link &link) -> std::function<void()> {
            if constexpr (std::is_invocable_v<Work, const Link &>)
                return [done, answer = work(link)] { done(answer); };
            else
                return [done, answer = work()] { done(answer); };
        });
    }

    bool isRunning() const { return m_run != nullptr; }
    bool isStopping() const;
    // Asks the work to end early. It still answers.
    void stop();
    // Stops the work and drops its answer.
    void abandon();

private:
    void launch(std::function<std::function<void()>(const Link &)> work);

    std::shared_ptr<Run> m_run;
};

} // namespace gpuwiz
