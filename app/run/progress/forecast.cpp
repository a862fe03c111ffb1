#include "run/progress/forecast.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace gpuwiz
{
namespace
{

// When the jobs that are running now began: a slot that came free, and that no finished job has used since.
std::multiset<double> startsOfRunningJobs(const QList<CompileJob> &finished, int jobCount)
{
    std::multiset<double> freed;
    std::multiset<double> starts;
    for (int slot = 0; slot < std::max(jobCount, 1); ++slot)
        freed.insert(0);
    for (const CompileJob &job : finished) {
        freed.insert(double(job.end) / 1000);
        starts.insert(double(job.start) / 1000);
    }
    for (const double start : starts) {
        const auto later = freed.upper_bound(start);
        freed.erase(later == freed.begin() ? later : std::prev(later));
    }
    return freed;
}

// For a job that is still running. A time that was measured is off by little, but a guess by any factor.
double leastToGo(const Job &job, double secondsSoFar)
{
    return secondsSoFar * (job.isGuessed() ? 0.75 : 0.25);
}

// The real and the expected times of finished jobs.
class Sums
{
public:
    void add(const Job &job, double seconds)
    {
        m_all.add(seconds, job.seconds);
        m_bySize[sizeOf(job)].add(seconds, job.seconds);
        ++m_count;
    }

    // A few trivial jobs say nothing of the rest.
    bool isEnough() const { return m_count >= 2 && m_all.expected > 0 && m_all.real + m_all.expected >= 10; }
    double ratio() const { return m_all.real / m_all.expected; }

    // Guesses err differently for large and small files, so those larger than this job count for less.
    double ratioFor(const Job &job) const
    {
        Pair weighed;
        for (const auto &[size, pair] : m_bySize) {
            const double weight = std::pow(4, std::min(sizeOf(job) - size, 0));
            weighed.add(pair.real * weight, pair.expected * weight);
        }
        return weighed.real / weighed.expected;
    }

private:
    struct Pair {
        double real = 0;
        double expected = 0;

        void add(double moreReal, double moreExpected) { *this = {real + moreReal, expected + moreExpected}; }
    };

    // One more for each doubling.
    static int sizeOf(const Job &job) { return std::ilogb(std::max(job.seconds, 0.1)); }

    Pair m_all;
    std::map<int, Pair> m_bySize;
    int m_count = 0;
};

// How much longer jobs take than their times say.
class Scale
{
public:
    void add(const Job &job, double seconds)
    {
        m_byBasis[job.basis].add(job, seconds);
        // A generator can take a hundred times its guess, which says nothing of the compilers.
        if (job.basis != Basis::GuessForCommand)
            m_all.add(job, seconds);
    }

    // Until enough has finished, all that shows is how long the first jobs have been running.
    void assumeAtLeast(double factor) { m_assumed = std::max(factor, 1.0); }
    bool isKnown() const { return m_all.isEnough(); }

    double secondsOf(const Job &job) const
    {
        if (const auto alike = m_byBasis.constFind(job.basis); alike != m_byBasis.end() && alike->isEnough())
            return job.seconds * (job.isGuessed() ? alike->ratioFor(job) : alike->ratio());
        return job.seconds * (isKnown() ? m_all.ratio() : m_assumed);
    }

private:
    double m_assumed = 1;
    Sums m_all;
    QMap<Basis, Sums> m_byBasis;
};

class Rehearsal
{
public:
    // A job that has finished has its end among the ends.
    Rehearsal(const JobGraph &jobs, QHash<int, double> ends)
        : m_jobs(jobs), m_ends(std::move(ends)), m_waiting(jobs.size()), m_readyAt(jobs.size())
    {
        for (const Job &job : jobs) {
            for (const int follower : job.followers)
                ++m_waiting[follower];
        }
        QList<int> first;
        for (int index = 0; index < jobs.size(); ++index) {
            if (m_waiting[index] == 0)
                first << index;
        }
        admit(first);
    }

    // Of the longest jobs that wait for no other, which are those that run now.
    double meanSecondsOfFirst(int count) const
    {
        QList<double> seconds;
        for (const auto &[readyAt, index] : m_coming)
            seconds << m_jobs[index].seconds;
        std::ranges::sort(seconds, std::greater());
        seconds = seconds.mid(0, count);
        return seconds.isEmpty() ? 0 : std::reduce(seconds.begin(), seconds.end()) / double(seconds.size());
    }

    double endOfBuild(std::multiset<double> freeAt, const Scale &scale, double now)
    {
        double last = now;
        while (!m_coming.empty() || !m_ready.empty()) {
            const double free = freeAt.extract(freeAt.begin()).value();
            const double time = m_ready.empty() ? std::max(free, m_coming.begin()->first) : free;
            while (!m_coming.empty() && m_coming.begin()->first <= time) {
                const int index = m_coming.extract(m_coming.begin()).mapped();
                m_ready.emplace(-m_jobs[index].chain, index);
            }
            const int index = m_ready.extract(m_ready.begin()).mapped();
            const double start = std::max(free, m_readyAt[index]);
            const double end =
                std::max(start + scale.secondsOf(m_jobs[index]), now + leastToGo(m_jobs[index], now - start));
            freeAt.insert(end);
            last = std::max(last, end);
            admit(releasedBy(index, end));
        }
        return last;
    }

private:
    QList<int> releasedBy(int index, double end)
    {
        QList<int> released;
        for (const int follower : m_jobs[index].followers) {
            m_readyAt[follower] = std::max(m_readyAt[follower], end);
            if (--m_waiting[follower] == 0)
                released << follower;
        }
        return released;
    }

    void admit(QList<int> released)
    {
        while (!released.isEmpty()) {
            const int index = released.takeLast();
            if (m_jobs[index].isPending && !m_ends.contains(index))
                m_coming.emplace(m_readyAt[index], index);
            else
                released << releasedBy(index, m_ends.value(index, m_readyAt[index]));
        }
    }

    const JobGraph &m_jobs;
    QHash<int, double> m_ends;
    QList<int> m_waiting;
    QList<double> m_readyAt;
    std::multimap<double, int> m_coming; // by when their inputs are ready
    std::multimap<double, int> m_ready;  // longest chain first
};

} // namespace

Remaining forecast(const JobGraph &jobs, int jobCount, const MemoryPool &pool,
                   const QList<CompileJob> &finished, double secondsElapsed)
{
    QHash<QString, CompileJob> finishedByOutput;
    for (const CompileJob &job : finished)
        finishedByOutput[QDir::cleanPath(job.output)] = job;
    Scale scale;
    QHash<int, double> ends;
    for (int index = 0; index < jobs.size(); ++index) {
        if (const auto job = finishedByOutput.constFind(jobs[index].output);
            job != finishedByOutput.constEnd()) {
            scale.add(jobs[index], job->seconds());
            ends[index] = double(job->end) / 1000;
        }
    }
    Rehearsal rehearsal(jobs, ends);
    scale.assumeAtLeast(secondsElapsed / std::max(rehearsal.meanSecondsOfFirst(jobCount), 1.0) /
                        double(ends.size() + 1));
    double work = 0;
    double guessed = 0;
    double inPool = 0;
    for (int index = 0; index < jobs.size(); ++index) {
        const double seconds = ends.contains(index) ? 0 : scale.secondsOf(jobs[index]);
        work += seconds;
        guessed += jobs[index].isGuessed() ? seconds : 0;
        inPool += pool.holds(jobs[index]) ? seconds / pool.depth : 0;
    }
    const double end = rehearsal.endOfBuild(startsOfRunningJobs(finished, jobCount), scale, secondsElapsed);
    const double doubt = (scale.isKnown() ? 1 : 1.5) * (guessed > work / 2 ? 1.5 : 1);
    return {qRound64(std::max(end - secondsElapsed, inPool)), doubt};
}

} // namespace gpuwiz
