#include "run/build_observer.h"

#include "core/tr.h"

namespace gpuwiz
{

QString quietNotice(const Progress &progress)
{
    return Tr::tr("Nothing has been printed for %1 minutes. One large file can take that long, "
                  "but if the processor is idle, the build may be stuck.")
        .arg(progress.secondsSilent / 60);
}

} // namespace gpuwiz
