#include "engine/inspection.h"
#include "fix/offer/offer.h"
#include "plan/planner.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

Files wanting(const QByteArray &body)
{
    return {{"CMakeLists.txt", cmakeLists("C", body + "\nadd_executable(app main.c)")},
            {"main.c", "int main(void) { return 0; }\n"}};
}

Fix fixCalled(const BuildReport &report, const QString &id)
{
    return report.problems.value(0).fixes.value(fixIdsOf(report.problems).indexOf(id));
}

} // namespace

class DependenciesTest : public QObject
{
    Q_OBJECT

private slots:
    void anOptionalPartIsTurnedOffOrItsToolInstalled()
    {
        Files files = wanting(
            "set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)\nset(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)\n"
            "option(DEMO_ENABLE_PYTHON \"Build the Python extension\" ON)\noption(DEMO_DOCS \"\" ON)\n"
            "if(DEMO_ENABLE_PYTHON)\nadd_subdirectory(python)\nendif()");
        files["python/CMakeLists.txt"] = "find_package(SWIG REQUIRED)";
        Workshop workshop(files);
        workshop.request.machine.helpers = {{"apt-get", "/made/up/apt-get"},
                                            {"micromamba", "/made/up/micromamba"}};
        const BuildReport report = workshop.build();
        QCOMPARE(fixIdsOf(report.problems),
                 QStringList({"do-without", "install-system-package", "install-conda-package"}));
        QVERIFY(previewFix(fixCalled(report, "install-system-package")).contains("install -y swig"));
        QVERIFY(previewFix(fixCalled(report, "install-conda-package")).contains("conda-forge swig"));
        QVERIFY(!report.problems.first().manualSteps().isEmpty());
        QCOMPARE(report.problems.first().manualSteps().filter("nmake"), QStringList());

        workshop.request.autoFix = true;
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QVERIFY(workshop.log.contains("-DDEMO_ENABLE_PYTHON=OFF"));
    }

    void testsThatCannotBeDownloadedAreLeftOut()
    {
        const auto direct = exported("no_proxy", "*");
        Workshop workshop(wanting("include(CTest)\nif(BUILD_TESTING)\ninclude(FetchContent)\n"
                                  "FetchContent_Declare(checks URL http://127.0.0.1:9/checks.zip)\n"
                                  "FetchContent_MakeAvailable(checks)\nendif()"));
        workshop.request.autoFix = true;
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QVERIFY(workshop.log.contains("-DBUILD_TESTING=OFF"));
    }

    void whatTheProjectsOwnFindModuleDemandsIsTracedToItsOption()
    {
        Files files = wanting("set(CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR})\noption(NO_VIEWER \"\" OFF)\n"
                              "if(NOT NO_VIEWER)\nfind_package(Windowing)\nendif()");
        files["FindWindowing.cmake"] = "find_package(Absent REQUIRED)";
        Workshop workshop(files);
        workshop.request.autoFix = true;
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QVERIFY(workshop.log.contains("-DNO_VIEWER=ON"));
    }

    void anOptionThatCannotHelpIsNotOffered()
    {
        Workshop workshop(wanting("option(VIEWER \"\" ON)\nif(VIEWER)\nfind_package(Absent "
                                  "REQUIRED)\nendif()\nfind_package(Absent REQUIRED)"));
        const BuildReport report = workshop.build();
        QCOMPARE(report.result.findings.value(0).cause, "package-not-found");
        QCOMPARE(fixIdsOf(report.problems), QStringList());
    }

    void theWizardsOwnBuildIsOffered()
    {
        Workshop library(
            {{"CMakeLists.txt",
              cmakeLists("NONE", "install(FILES VisionConfig.cmake DESTINATION lib/cmake/vision4)")},
             {"VisionConfig.cmake", ""}});
        QVERIFY2(library.build().result.succeeded(), library.log);
        Workshop workshop(wanting("find_package(Vision REQUIRED)"));
        const Fix fix = fixCalled(workshop.build(), "use-installed-copy");
        QVERIFY(fix.title.contains(library.path("work/install")));
        QVERIFY(applyFix(fix));
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
    }

    void aPythonEnvironmentsCopyIsOffered()
    {
        Workshop workshop(wanting("find_package(Torch REQUIRED)"));
        putFile(workshop.path("venv/lib/python3.12/site-packages/torch/share/cmake/Torch/TorchConfig.cmake"),
                {});
        workshop.request.machine.pythons.clear();
        Python &python = workshop.request.machine.pythons.emplace_back();
        python.path = workshop.path("venv/bin/python");
        python.version = "3.12.1"_v;
        QVERIFY(applyFix(fixCalled(workshop.build(), "use-installed-copy")));
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
    }

    void vcpkgIsOfferedOnWindowsForAManifest()
    {
        const Workshop workshop(wanting("find_package(Absent REQUIRED)"));
        putFile(workshop.path("vcpkg/scripts/buildsystems/vcpkg.cmake"), {});
        Machine machine = windowsMachine();
        addStudio(machine, "17.8", {"14.38.33130"});
        machine.helpers["vcpkg"] = workshop.path("vcpkg/vcpkg.exe");
        PlanInput input = inputOf(machine, "custom");
        input.choices.sourceDir = workshop.source();
        inspect(input);
        const auto offered = [&] {
            return offerFixes({.cause = "package-not-found", .facts = {{"package", "Absent"}}}, Origin::Build,
                              input, makePlan(input));
        };
        QVERIFY(offered().isEmpty());
        putFile(workshop.source("vcpkg.json"), "{}");
        QVERIFY(previewFix(offered().value(0)).contains("buildsystems/vcpkg.cmake"));
    }
};

GPUWIZ_SUITE(DependenciesTest)
#include "dependencies_test.moc"
