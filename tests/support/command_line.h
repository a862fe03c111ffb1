#pragma once

#include <QJsonValue>
#include <QStringList>

namespace gpuwiz::test
{

struct Answer {
    int status = -1;
    QJsonValue json;
    QByteArray errors;
};

// Runs gpuwiz-cli with --json.
Answer ask(const QStringList &arguments, const QByteArray &input = {});

} // namespace gpuwiz::test
