#pragma once

#include "core/cancel_token.h"
#include "core/result.h"

#include <functional>
#include <string_view>

class QIODevice;

namespace gpuwiz
{

// What decides whether "no error found" can be believed.
struct LogShape {
    bool isEmpty = true;
    bool isText = true;
    qint64 cutLines = 0;

    // A sentence for an empty log, or one with lines past the limit; otherwise empty.
    QString caveat() const;
};

// Decodes an open file or stream to its end. Being cancelled is a failure.
Result<LogShape> readLines(QIODevice &log, const std::function<void(std::string_view)> &onLine,
                           const CancelToken &cancel = {});

} // namespace gpuwiz
