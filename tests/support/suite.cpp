#include "support/suite.h"

#include "core/application.h"
#include "core/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace gpuwiz::test
{
namespace
{

std::map<QString, std::function<std::unique_ptr<QObject>()>> &suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *name, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(name, std::move(create)).second;
}

int runSuites(const QStringList &arguments)
{
    setUpApplication();
    const QTemporaryDir home;
    qputenv("GPUWIZ_HOME", home.path().toLocal8Bit());
    qputenv("GPUWIZ_LANGUAGE", "en");
    // Qt Test otherwise ends a function after five minutes; CTest has the time limits.
    qputenv("QTEST_FUNCTION_TIMEOUT", "7200000");

    const QString wanted = arguments.value(1);
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto &[name, create] : suites()) {
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(create().get(), arguments.mid(0, 1) + arguments.mid(2));
    }
    return failures == 0 ? 0 : 1;
}

QString testPath(const QString &relative)
{
    return QString(GPUWIZ_TESTS_DIR) + '/' + relative;
}

QString programPath(const QString &name)
{
    const QString suffix = QCoreApplication::applicationFilePath().endsWith(".exe") ? ".exe" : "";
    return QCoreApplication::applicationDirPath() + '/' + name + suffix;
}

void putFile(const QString &path, const QByteArray &bytes)
{
    if (const Result<> written = writeFile(path, bytes); !written)
        qFatal("%s", qPrintable(written.error()));
}

QByteArray fileBytes(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, 1 << 30);
    return bytes ? *bytes : QByteArray();
}

} // namespace gpuwiz::test
