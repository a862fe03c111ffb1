#pragma once

#include "core/cancel_token.h"
#include "core/finding.h"
#include "core/result.h"

#include <memory>
#include <string_view>

class QIODevice;

namespace gpuwiz
{

struct Machine;

// Reads a log line by line, in bounded memory, and names what went wrong.
class Diagnoser
{
public:
    // The machine, when known, must outlive this; it decides between causes that share a message.
    explicit Diagnoser(const Machine *machine = nullptr, qint64 firstLineNumber = 1);
    ~Diagnoser();

    // A line from LineDecoder.
    void addLine(std::string_view line);
    // Call it at the end of the log, so that a message still being read is counted.
    void finish();
    // The most likely cause first. An error that no rule explains is "unknown", at the first real error.
    QList<Finding> findings() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

struct Diagnosis {
    QList<Finding> findings;
    QString caveat; // LogShape's
};

// Something that is not text, and shows nothing, is a failure and not a healthy log.
Result<Diagnosis> diagnoseLog(QIODevice &log, const Machine *machine, const CancelToken &cancel = {});

// The user's rule files that did not load, each with its name and the place.
QStringList ruleProblems();

} // namespace gpuwiz
