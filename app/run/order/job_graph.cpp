#include "run/order/job_graph.h"

#include "project/source_files.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QString sourceOf(const NinjaStatement &statement, const QString &output, const QString &folder)
{
    static const QRegularExpression object(R"(\.(o|obj|gch|pch)$)");
    for (const QByteArray &input : object.match(output).hasMatch() ? statement.inputs : QByteArrayList()) {
        if (const QString path = unescapedNinjaPath(input); isCompiledFile(path))
            return QDir::cleanPath(QDir(folder).absoluteFilePath(path));
    }
    return {};
}

// CMake names a rule after its language. FindCUDA and PyTorch do not, but their files have the usual ending.
bool compilesGpuCode(const NinjaStatement &statement, const QString &source)
{
    return statement.rule.startsWith("CUDA_COMPILER") || statement.rule.startsWith("HIP_COMPILER") ||
           source.endsWith(".cu") || source.endsWith(".hip");
}

// For each statement, those that take one of its outputs.
QList<QList<int>> followersIn(const NinjaManifest &manifest)
{
    QHash<QByteArray, int> makers;
    for (int index = 0; index < manifest.size(); ++index) {
        for (const QByteArray &output : manifest[index].outputs)
            makers.insert(output, index);
    }
    QList<QList<int>> followers(manifest.size());
    for (int index = 0; index < manifest.size(); ++index) {
        for (const QByteArray &input : manifest[index].inputs) {
            if (const int maker = makers.value(input, index); maker != index)
                followers[maker] << index;
        }
    }
    return followers;
}

// Statements that wait for each other in a circle are left out; Ninja refuses to build them.
QList<int> makersFirst(const NinjaManifest &manifest, const QList<QList<int>> &followers)
{
    QList<int> waiting(manifest.size());
    for (const QList<int> &some : followers) {
        for (const int follower : some)
            ++waiting[follower];
    }
    QList<int> order;
    for (int index = 0; index < manifest.size(); ++index) {
        if (manifest[index].isBuild() && waiting[index] == 0)
            order << index;
    }
    for (qsizetype next = 0; next < order.size(); ++next) {
        for (const int follower : followers[order[next]]) {
            if (--waiting[follower] == 0)
                order << follower;
        }
    }
    return order;
}

} // namespace

JobGraph jobGraphOf(const NinjaManifest &manifest, const QList<int> &pendingStatements, const QString &folder)
{
    const QSet<int> pending(pendingStatements.begin(), pendingStatements.end());
    const QList<QList<int>> followers = followersIn(manifest);
    const QList<int> order = makersFirst(manifest, followers);
    QList<int> places(manifest.size(), -1);
    for (int place = 0; place < order.size(); ++place)
        places[order[place]] = place;

    JobGraph jobs;
    for (const int index : order) {
        Job &job = jobs.emplace_back(Job{.statement = index, .isPending = pending.contains(index)});
        if (job.isPending) {
            job.output = QDir::cleanPath(unescapedNinjaPath(manifest[index].outputs.first()));
            job.source = sourceOf(manifest[index], job.output, folder);
            job.isGpuCode = compilesGpuCode(manifest[index], job.source);
        }
        for (const int follower : followers[index]) {
            if (places[follower] >= 0)
                job.followers << places[follower];
        }
    }
    return jobs;
}

void measureChains(JobGraph &jobs)
{
    for (auto job = jobs.rbegin(); job != jobs.rend(); ++job) {
        constexpr double longerThanAnyBuild = 1e6;
        const double seconds = job->seconds + job->risk;
        job->chain = job->hasFailed ? longerThanAnyBuild : seconds;
        for (const int follower : std::as_const(job->followers))
            job->chain = std::max(job->chain, seconds + jobs.at(follower).chain);
    }
}

int depthOf(const JobGraph &jobs, const NinjaManifest &manifest)
{
    JobGraph counted = jobs;
    for (Job &job : counted) {
        job.seconds = manifest[job.statement].rule == "phony" ? 0 : 1;
        job.risk = 0;
        job.hasFailed = false;
    }
    measureChains(counted);
    return counted.isEmpty() ? 0 : int(std::ranges::max(counted, {}, &Job::chain).chain);
}

} // namespace gpuwiz
