#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace gpuwiz::test
{

bool registerSuite(const char *name, std::function<std::unique_ptr<QObject>()> create);

// Runs the suite that the first argument names, passing Qt Test the rest, or every suite when there is none.
// The wizard's settings and data go to a temporary folder.
int runSuites(const QStringList &arguments);

// A path below tests/ in the checkout.
QString testPath(const QString &relative);
// A program that was built beside this one.
QString programPath(const QString &name);

// For arranging and checking files; a failure to write ends the test run.
void putFile(const QString &path, const QByteArray &bytes);
QByteArray fileBytes(const QString &path);

} // namespace gpuwiz::test

// One program holds many suites, because each program costs a link.
#define GPUWIZ_SUITE(Class)                                                                                  \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        gpuwiz::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });
