#include "run/compiler_cache.h"

#include "core/files.h"
#include "core/tr.h"

namespace gpuwiz
{

std::optional<Check> compilerCacheCheck(const QString &statsLog)
{
    const Result<QByteArray> log = readFile(statsLog, 64 << 20);
    const QByteArrayList counters = log ? QByteArray(*log).replace('\r', "").split('\n') : QByteArrayList();
    const qsizetype hits = counters.count("direct_cache_hit") + counters.count("preprocessed_cache_hit");
    const qsizetype compiles = hits + counters.count("cache_miss");
    if (compiles == 0)
        return std::nullopt;
    return Check{"compiler-cache", CheckState::Passed,
                 Tr::tr("The compiler cache served %1 of %2 compiles (%3%).")
                     .arg(hits)
                     .arg(compiles)
                     .arg(100 * hits / compiles)};
}

} // namespace gpuwiz
