#include "host/host.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace std::chrono_literals;

class WindowsHostTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheRegistry()
    {
        QSettings key("HKEY_CURRENT_USER\\Software\\gpuwiz-tests", QSettings::NativeFormat);
        const auto cleanUp = qScopeGuard([&key] { key.clear(); });
        key.setValue("v12.4/InstallDir", "C:\\工具 包");
        key.setValue("v12.4/Enabled", 1);
        key.setValue("v11.8/Default", "unnamed");
        key.sync();
        const QString path = "HKCU\\Software\\gpuwiz-tests";
        using Values = QMap<QString, QString>;
        const Host &host = realHost();
        QCOMPARE(host.registryKeys(path, RegistryView::Native), (QStringList{"v11.8", "v12.4"}));
        QCOMPARE(host.registryValues(path + "\\v12.4", RegistryView::Native),
                 (Values{{"Enabled", "1"}, {"InstallDir", "C:\\工具 包"}}));
        QCOMPARE(host.registryValues(path + "\\v11.8", RegistryView::Bits32), (Values{{"", "unnamed"}}));
        QCOMPARE(host.registryValues(path + "\\absent", RegistryView::Native), Values());
    }

    void seesAVariableSetSinceItStarted()
    {
        QVERIFY(!currentEnvironment().contains("GPUWIZ_TEST_INSTALLED"));
        QSettings key("HKEY_CURRENT_USER\\Environment", QSettings::NativeFormat);
        const auto cleanUp = qScopeGuard([&key] { key.remove("Gpuwiz_Test_Installed"); });
        key.setValue("Gpuwiz_Test_Installed", "C:\\新");
        key.sync();
        QCOMPARE(currentEnvironment().value("GPUWIZ_TEST_INSTALLED"), "C:\\新");
    }

    void capturesVcvars_data()
    {
        QTest::addColumn<QString>("folder");
        for (const char *name : {"plain", "Program Files (x86)", "R&D", "100%", "%OS%", "编译 工具"})
            QTest::newRow(name) << name;
    }

    void capturesVcvars()
    {
        QFETCH(const QString, folder);
        const QTemporaryDir temporary;
        const QString script = temporary.filePath(folder + "/vcvarsall.bat");
        test::putFile(script, "@echo off\r\necho Starting\r\nset VSCMD_ARG_TGT_ARCH=%1\r\n"
                              "set VCToolsVersion=14.29.30133\r\nset INCLUDE=new;%INCLUDE%\r\nexit /b 1\r\n");
        Environment base = currentEnvironment();
        base.insert({{"VSCMD_VER", "17.0"}, {"INCLUDE", "inherited"}, {"MINE", "路径 & 100%"}});
        const Result<Environment> captured = captureMsvcEnvironment({script, "14.29.30133", {}}, base, {});
        QCOMPARE(captured.error(), "");
        QCOMPARE(captured->value("INCLUDE"), "new;");
        QCOMPARE(captured->value("MINE"), "路径 & 100%");
        QVERIFY(captureMsvcEnvironment({script, "14.38.33130", {}}, base, {}).error().contains("Starting"));
    }

    void refusesShellCharactersForABatchFile()
    {
        const QTemporaryDir temporary;
        const QString script = temporary.filePath("tool.bat");
        test::putFile(script, "@echo %1\r\n");
        QCOMPARE(runProcess({script, {"plain"}}).output.trimmed(), "plain");
        QCOMPARE(runProcess({script, {"a&echo"}}).ending, Ending::FailedToStart);
    }

    void elevatedProgramGetsItsArguments()
    {
        if (!qEnvironmentVariableIsSet("WINEPREFIX") && !qEnvironmentVariableIsSet("CI"))
            QSKIP("This would show an administrator prompt");
        const QTemporaryDir temporary;
        const QString file = temporary.filePath("参数 a&b.txt");
        const QStringList odd{"", "two words", "say \"hi\"", "C:\\x y\\", "\\\""};
        const Command command{test::programPath("gpuwiz-test-child"), QStringList{"record", file} + odd};
        const ProcessResult result = runElevated(command, {.timeout = 60s});
        QCOMPARE(result.error, "");
        QCOMPARE(result.exitCode, odd.size());
        QCOMPARE(QString::fromUtf8(test::fileBytes(file)), odd.join('\n'));
    }
};

GPUWIZ_SUITE(WindowsHostTest)
#include "windows_host_test.moc"
