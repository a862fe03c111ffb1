#include "run/order/job_costs.h"

#include "core/knowledge.h"
#include "run/order/source_weights.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr double secondsOfAnotherCommand = 0.3;

struct UsualCost {
    QRegularExpression pattern;
    double seconds = 0;
    int megabytes = 0;
};

void describe(JsonReader &io, UsualCost &cost)
{
    QString pattern;
    io.required("pattern", pattern);
    io.check("pattern", patternProblem(pattern));
    cost.pattern.setPattern(pattern);
    io.required("seconds", cost.seconds);
    io("megabytes", cost.megabytes);
}

struct CostTable {
    QStringList recipes;
    QList<UsualCost> costs;
};

void describe(JsonReader &io, CostTable &table)
{
    io.required("recipes", table.recipes);
    io.required("costs", table.costs);
}

struct CostsFile {
    QMap<QString, double> libraries;
    QList<CostTable> tables;
};

void describe(JsonReader &io, CostsFile &file)
{
    io.required("libraries", file.libraries);
    io.required("tables", file.tables);
}

const CostsFile &costsFile()
{
    static const CostsFile file = loadKnowledge<CostsFile>({":/compat/compile-costs.json"}).files.value(0);
    return file;
}

QList<UsualCost> usualCostsOf(const QString &recipe)
{
    QList<UsualCost> costs;
    for (const CostTable &table : costsFile().tables)
        costs << (table.recipes.contains(recipe) ? table.costs : QList<UsualCost>());
    return costs;
}

} // namespace

void weighJobs(JobGraph &jobs, const CompileTimes &learned, const QString &recipe, const QString &sourceDir)
{
    const QList<UsualCost> usualCosts = usualCostsOf(recipe);
    SourceWeights weights(sourceDir, costsFile().libraries);
    for (Job &job : jobs) {
        if (!job.isPending)
            continue;
        const QString key = outputKey(job.output);
        const auto usual = std::ranges::find_if(
            usualCosts, [&](const UsualCost &cost) { return cost.pattern.match(job.output).hasMatch(); });
        job.megabytes = learned.megabytes.value(key, usual == usualCosts.end() ? 0 : usual->megabytes);
        job.hasFailed = std::ranges::any_of(
            learned.failed, [&](const QString &outputs) { return outputs.startsWith(job.output); });
        if (learned.seconds.contains(key)) {
            job.basis = Basis::Learned;
            job.seconds = learned.seconds[key];
        } else if (usual != usualCosts.end()) {
            job.basis = Basis::Recipe;
            job.seconds = usual->seconds;
        } else if (job.source.isEmpty()) {
            job.basis = Basis::GuessForCommand;
            job.seconds = secondsOfAnotherCommand;
        } else {
            job.basis = job.isGpuCode ? Basis::GuessForCuda : Basis::Guess;
            const SourceWeights::Guess guess = weights.guessFor(job.source, job.isGpuCode);
            job.seconds = guess.seconds;
            job.risk = guess.risk;
        }
    }
    measureChains(jobs);
}

} // namespace gpuwiz
