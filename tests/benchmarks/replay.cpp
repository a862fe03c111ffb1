// Plays a finished Ninja build again on any number of cores, with each job taking the time that it really
// took. The order and the time left come from the recipe's times or from guesses, as in a first build.

#include "core/application.h"
#include "core/files.h"
#include "run/order/job_costs.h"
#include "run/progress/forecast.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <cstdio>
#include <map>

using namespace gpuwiz;

namespace
{

using Seconds = QHash<QString, double>; // by output

JobGraph jobsThatRan(const QString &folder, const Seconds &real)
{
    const NinjaManifest manifest = parseNinjaManifest(readFile(folder + "/build.ninja", 1 << 30).valueOr({}));
    QList<int> ran;
    for (int index = 0; index < manifest.size(); ++index) {
        if (real.contains(QDir::cleanPath(unescapedNinjaPath(manifest[index].outputs.value(0)))))
            ran << index;
    }
    return jobGraphOf(manifest, ran, folder);
}

// Longest chain first. The jobs come back in the order that they end.
QList<CompileJob> play(const JobGraph &jobs, const Seconds &real, size_t cores)
{
    QList<int> waiting(jobs.size());
    for (const Job &job : jobs) {
        for (const int follower : job.followers)
            ++waiting[follower];
    }
    std::multimap<double, int> ready;
    std::multimap<qint64, int> running; // by their ends
    qint64 now = 0;
    const auto lengthOf = [&](int index) { return qRound64(real.value(jobs[index].output) * 1000); };
    const auto admit = [&](int index) {
        if (waiting[index] == 0 && jobs[index].isPending)
            ready.emplace(-jobs[index].chain, index);
        else if (waiting[index] == 0)
            running.emplace(now, index);
    };
    for (int index = 0; index < jobs.size(); ++index)
        admit(index);
    QList<CompileJob> played;
    while (!ready.empty() || !running.empty()) {
        if (!ready.empty() && running.size() < cores && !running.contains(now)) {
            const int index = ready.extract(ready.begin()).mapped();
            running.emplace(now + lengthOf(index), index);
            continue;
        }
        now = running.begin()->first;
        const int index = running.extract(running.begin()).mapped();
        if (jobs[index].isPending)
            played << CompileJob{jobs[index].output, now - lengthOf(index), now};
        for (const int follower : jobs[index].followers) {
            --waiting[follower];
            admit(follower);
        }
    }
    return played;
}

double leastSeconds(JobGraph jobs, const Seconds &real, int cores)
{
    double work = 0;
    for (Job &job : jobs) {
        job.seconds = real.value(job.output);
        job.risk = 0;
        work += job.seconds;
    }
    measureChains(jobs);
    return std::max(work / cores, std::ranges::max(jobs, {}, &Job::chain).chain);
}

void report(const JobGraph &jobs, const Seconds &real, int cores)
{
    const QList<CompileJob> played = play(jobs, real, size_t(cores));
    const double taken = double(played.last().end) / 1000;
    std::printf("%3d cores  %6.1f s, %.2f times the least. Time left:", cores, taken,
                taken / leastSeconds(jobs, real, cores));
    for (const double share : {0.25, 0.5, 0.75}) {
        const double now = taken * share;
        QList<CompileJob> finished = played;
        finished.removeIf([now](const CompileJob &job) { return double(job.end) / 1000 > now; });
        const auto said = double(forecast(jobs, cores, {}, finished, now).seconds);
        std::printf("  %+4.0f%% at %.0f%%", (said / (taken - now) - 1) * 100, share * 100);
    }
    std::puts("");
}

} // namespace

int main(int argc, char **argv)
{
    setUpApplication();
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.size() < 5) {
        std::puts("usage: gpuwiz-replay FOLDER-OF-build.ninja SOURCES RECIPE CORES...");
        return 2;
    }
    const QString folder = cleanUserPath(words[1]);
    Seconds real;
    for (const CompileJob &job : readCompileJobs(folder))
        real[QDir::cleanPath(job.output)] = job.seconds();
    JobGraph jobs = jobsThatRan(folder, real);
    if (std::ranges::none_of(jobs, &Job::isPending)) {
        std::puts("Ninja has built nothing there.");
        return 1;
    }
    weighJobs(jobs, {}, words[3], cleanUserPath(words[2]));
    for (const QString &cores : words.mid(4))
        report(jobs, real, std::max(cores.toInt(), 1));
    return 0;
}
