#pragma once

#include "core/finding.h"

namespace gpuwiz
{

// A file or a Git repository that a project's own build fetches.
struct WantedDownload {
    QString address;
    QString ref;  // only a repository has one
    QString hash; // ALGORITHM=hexadecimal, where the project declares one

    // What a browser would save it as.
    QString fileName() const;
    // Where a browser gets it: for a repository, an archive of the ref where the host is known to make one.
    QString browserAddress() const;
    // Its name in the download cache. resources/cmake names it the same way.
    QString cacheName() const;
    // For a finding, from which it can be read again.
    Variables facts() const;

    friend bool operator==(const WantedDownload &, const WantedDownload &) = default;
};

// The sentence for a file or address that gave something else.
QString refusalOf(const QString &culprit, const WantedDownload &download);
// Those for which the findings ask for a copy.
QList<WantedDownload> downloadsWantedBy(const QList<Finding> &findings);

} // namespace gpuwiz
