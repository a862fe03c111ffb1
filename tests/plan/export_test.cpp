#include "plan/export.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QStandardPaths>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class ExportTest : public QObject
{
    Q_OBJECT

    static constexpr const char *awkward = "it's a $(touch pwned) `x` & %PATH% 显卡 ‘q’";

    static Files project()
    {
        return {{"CMakeLists.txt",
                 cmakeLists("C", "file(WRITE ${CMAKE_BINARY_DIR}/said \"${TEXT}|$ENV{WORDS}\")\n"
                                 "add_executable(app main.c)\ninstall(TARGETS app)")},
                {"main.c", "int main(void) { return 0; }\n"}};
    }

    static Plan planOf(Workshop &workshop)
    {
        workshop.request.choices.buildDir = workshop.path("my build");
        workshop.request.choices.definitions["TEXT"] = awkward;
        workshop.request.choices.environment["WORDS"] = awkward;
        return assess(workshop.request.machine, workshop.request.choices)->plan;
    }

private slots:
    void aScriptRepeatsTheBuild_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::newRow("sh") << "/bin/sh";
        QTest::newRow("PowerShell") << QStandardPaths::findExecutable(
            "pwsh", {qEnvironmentVariable("GPUWIZ_TEST_TOOLS") + "/lint/bin", "/usr/bin"});
    }

    void aScriptRepeatsTheBuild()
    {
        QFETCH(QString, shell);
        if (shell.isEmpty())
            QSKIP("PowerShell is not installed");
        const bool isPowerShell = shell.endsWith("pwsh");
        Workshop workshop(project());
        const QString script = workshop.path(isPowerShell ? "build.ps1" : "build.sh");
        putFile(script,
                exportPlan(planOf(workshop), isPowerShell ? ExportFormat::PowerShell : ExportFormat::Shell));
        const Environment dotnet{{"DOTNET_ROOT", QFileInfo(shell).path() + "/../lib/dotnet"},
                                 {"POWERSHELL_TELEMETRY_OPTOUT", "1"},
                                 {"POWERSHELL_UPDATECHECK", "Off"}};
        const ProcessResult result = runProcess({shell, {script}, dotnet, workshop.path({})});
        QVERIFY2(result.succeeded(), result.output);
        QCOMPARE(fileBytes(workshop.path("my build/build/said")), QByteArray(awkward) + '|' + awkward);
        QVERIFY(QFileInfo::exists(workshop.path("my build/install/bin/app")));
        QVERIFY(!QFileInfo::exists(workshop.path("pwned")));
    }

    void aPresetRepeatsTheBuild()
    {
        Workshop workshop(project());
        const Plan plan = planOf(workshop);
        putFile(workshop.source("CMakeUserPresets.json"), exportPlan(plan, ExportFormat::CMakePreset));
        for (const QStringList &arguments :
             {QStringList{"--preset", "gpuwiz"}, QStringList{"--build", "--preset", "gpuwiz"}}) {
            const ProcessResult result =
                runProcess({plan.toolchain.cmake.value_or(CMake()).path, arguments, {}, workshop.source()});
            QVERIFY2(result.succeeded(), result.output);
        }
        QCOMPARE(fileBytes(workshop.path("my build/build/said")), QByteArray(awkward) + '|' + awkward);
        QVERIFY(QFileInfo::exists(workshop.path("my build/build/app")));
    }
};

GPUWIZ_SUITE(ExportTest)
#include "export_test.moc"
