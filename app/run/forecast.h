#pragma once

#include "run/compile_jobs.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace gpuwiz
{

// Seconds that each output took in earlier builds.
using CompileTimes = QMap<QString, double>;

CompileTimes loadCompileTimes(const QString &library);
// Adds these jobs to what is known; only an estimate depends on it, so a failure to save is passed over.
void learnCompileTimes(const QString &library, const QList<CompileJob> &jobs);

// How long a Ninja build has left. Files differ a hundredfold, so each is weighed: by what it took before,
// else by resources/compat/compile-costs.json. The jobs that have finished set the scale for this machine and
// day.
class Forecast
{
public:
    // The outputs in the order that Ninja will start them.
    Forecast(const QStringList &outputs, int jobs, const CompileTimes &learned);

    // Nullopt until enough has finished to judge the speed.
    std::optional<double> secondsLeft(const QList<CompileJob> &finished, double secondsElapsed) const;

private:
    QList<std::pair<QString, double>> m_costs;
    int m_jobs = 1;
};

} // namespace gpuwiz
