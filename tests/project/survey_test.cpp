#include "project/survey.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

const char *const usesCuda = "enable_language(CUDA)\nadd_library(kernels k.cu)\n";

QByteArray behind(const QByteArray &condition, const QByteArray &body = usesCuda)
{
    return "\nif(" + condition + ")\n" + body + "endif()\n";
}

Survey surveyOf(const QByteArray &body, const Files &more = {}, const Variables &definitions = {})
{
    const QTemporaryDir folder;
    putFile(folder.filePath("CMakeLists.txt"), cmakeLists("CXX", body));
    for (const auto &[name, bytes] : more.asKeyValueRange())
        putFile(folder.filePath(name), bytes);
    return surveyProject({{folder.path()}, folder.filePath("build"), definitions, {{80}, {89}}});
}

QString listed(const Variables &definitions)
{
    QStringList words;
    for (const auto &[name, value] : definitions.asKeyValueRange())
        words << name + '=' + value;
    return words.join(' ');
}

} // namespace

class SurveyTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheSwitch_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("sure");
        QTest::newRow("plain") << "option(DEMO_CUDA \"\" OFF)" + behind("DEMO_CUDA") << "DEMO_CUDA=ON";
        QTest::newRow("on already") << "option(CUDA_ENABLED \"\" ON)" + behind("CUDA_ENABLED")
                                    << "CUDA_ENABLED=ON";
        QTest::newRow("negative") << "option(CPU_ONLY \"\" ON)" + behind("NOT CPU_ONLY") << "CPU_ONLY=OFF";
        QTest::newRow("GPU means OpenCL")
            << "option(USE_GPU \"\" OFF)\noption(USE_CUDA \"\" OFF)" +
                   behind("USE_GPU", "find_package(OpenCL)\n") + behind("USE_CUDA")
            << "USE_CUDA=ON";
        QTest::newRow("a choice") << "set(ENGINE cpu CACHE STRING \"\")" + behind("ENGINE STREQUAL \"cuda\"")
                                  << "ENGINE=cuda";
        QTest::newRow("through a macro")
            << "macro(own_option name)\noption(${name} \"\" OFF)\nendmacro()\nown_option(WITH_CUDA)" +
                   behind("WITH_CUDA")
            << "WITH_CUDA=ON";
        QTest::newRow("one reveals the next")
            << "option(ENABLE_GPU \"\" OFF)" +
                   behind("ENABLE_GPU", "set(API opencl CACHE STRING \"\")" + behind("API STREQUAL cuda"))
            << "API=cuda ENABLE_GPU=ON";
        QTest::newRow("by its use alone")
            << "option(TURBO \"\" OFF)\noption(DOCS \"\" OFF)" + behind("TURBO") << "TURBO=ON";
        QTest::newRow("always on") << "option(CUDA_FAST_MATH \"\" OFF)\n" + QByteArray(usesCuda) << "";
        QTest::newRow("only OpenCL") << "option(USE_GPU \"OpenCL\" OFF)" +
                                            behind("USE_GPU", "find_package(OpenCL)\n")
                                     << "";
        QTest::newRow("commented out") << QByteArray("# option(USE_CUDA \"\" OFF)") << "";
    }

    void findsTheSwitch()
    {
        QFETCH(QByteArray, body);
        QTEST(listed(turnedOn(surveyOf(body).switches.sure)), "sure");
    }

    void asksBetweenEqualCandidates()
    {
        const Survey survey = surveyOf(
            "option(RED \"\" OFF)\noption(BLUE \"\" OFF)" + behind("RED") + behind("BLUE"), {{"k.cu", ""}});
        QVERIFY(survey.switches.sure.isEmpty());
        QCOMPARE(listed(turnedOn(survey.switches.unsure)), "BLUE=ON RED=ON");
    }

    void respectsASwitchThatTheUserTurnedOff()
    {
        const QByteArray body = "option(USE_CUDA \"\" OFF)" + behind("USE_CUDA");
        const Survey off = surveyOf(body, {}, {{"USE_CUDA:BOOL", "no"}});
        QCOMPARE(off.turnedOff, "USE_CUDA");
        QVERIFY(off.switches.sure.isEmpty());
        QCOMPARE(surveyOf(body, {}, {{"USE_CUDA", "1"}}).turnedOff, "");
    }

    void findsTheArchitectureVariable_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("setting");
        const QByteArray flags = "find_package(CUDA)\nforeach(a ${ARCHS})\n"
                                 "list(APPEND CUDA_NVCC_FLAGS -gencode arch=compute_${a},code=sm_${a})\n"
                                 "endforeach()\ncuda_add_library(kernels k.cu)";
        QTest::newRow("the standard one") << QByteArray(usesCuda) << "";
        QTest::newRow("numbers")
            << "set(COMPUTE_CAPABILITY \"35;50\" CACHE STRING \"\")\nset(ARCHS ${COMPUTE_CAPABILITY})\n" +
                   flags
            << "COMPUTE_CAPABILITY=80;89";
        QTest::newRow("dots and spaces") << "set(GPU_ARCHS \"5.0 6.1\" CACHE STRING \"\")\nstring(REPLACE "
                                            "\".\" \"\" ARCHS \"${GPU_ARCHS}\")\n"
                                            "string(REPLACE \" \" \";\" ARCHS \"${ARCHS}\")\n" +
                                                flags
                                         << "GPU_ARCHS=8.0 8.9";
        QTest::newRow("a whole flag")
            << QByteArray("set(CUDA_ARCH_FLAG -arch=sm_20 CACHE STRING \"\")\nset(CUDA_NVCC_FLAGS "
                          "${CUDA_ARCH_FLAG})\n") +
                   flags
            << "CUDA_ARCH_FLAG=-gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_89,code=sm_89";
        QTest::newRow("names")
            << "set(GPU_ARCH sm_50 CACHE STRING \"\")\nstring(REPLACE sm_ \"\" ARCHS \"${GPU_ARCH}\")\n" +
                   flags
            << "GPU_ARCH=sm_80;sm_89";
    }

    void findsTheArchitectureVariable()
    {
        QFETCH(QByteArray, body);
        const ArchitectureSetting setting = surveyOf(body).architecture;
        QTEST(listed(spelled(setting.spellings, {{80}, {89}})), "setting");
        QCOMPARE(setting.fixed, QStringList());
    }

    void takesOptionsFromScriptsPresetsAndTheCache()
    {
        const Survey survey = surveyOf(
            "option(DOCS \"Make the manual\" ON)\noption(USE_CUDA \"\" OFF)" + behind("USE_CUDA"),
            {{"CMakePresets.json", "{\"configurePresets\": [{\"cacheVariables\": {\"FROM_PRESET\": true}}]}"},
             {"build/CMakeCache.txt",
              "//Seen only\r\n// later\r\nLATER:STRING=a\r\nHIDDEN:PATH=\r\nCMAKE_AR:FILEPATH=\r\n"
              "HIDDEN-ADVANCED:INTERNAL=1\r\nLATER-STRINGS:INTERNAL=a;b\r\n"}});
        QStringList seen;
        for (const ProjectOption &option : survey.options)
            seen << QStringList{option.name, option.type, option.defaultValue, option.help,
                                option.values.join(',')}
                        .join('|');
        QCOMPARE(seen, QStringList({"USE_CUDA|BOOL|OFF||", "DOCS|BOOL|ON|Make the manual|",
                                    "LATER|STRING|a|Seen only later|a,b", "FROM_PRESET|BOOL|||"}));
        QCOMPARE(survey.name, "demo");
    }

    void theListOfKnownProjectsSettlesOnlyWhatTheRulesCannot()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("CMakeLists.txt"), "project(CUTLASS CUDA)\n");
        SurveyRequest request{{folder.path()}, {}, {}, {{89}}};
        QCOMPARE(surveyProject(request).architecture.spellings.keys(), QStringList{"CUTLASS_NVCC_ARCHS"});
        request.usesKnownProjects = false;
        QVERIFY(surveyProject(request).architecture.spellings.isEmpty());
    }

    void otherPeoplesCudaFilesAreNotTheProjects()
    {
        QVERIFY(!surveyOf({}, {{"third_party/eigen/test.cu", ""}, {"examples/a.cu", ""}}).hasCudaSources);
        QVERIFY(surveyOf({}, {{"src/a.cu", ""}}).hasCudaSources);
    }

    void aWalkEndsWhateverTheFilesSay()
    {
        const QByteArrayList pieces{"if(A)\n",
                                    "else()\n",
                                    "endif()\n",
                                    "function(f)\n",
                                    "endfunction()\n",
                                    "f()\nf()\n",
                                    "foreach(i a b c)\n",
                                    "endforeach()\n",
                                    "while(1)\n",
                                    "set(A ${A}${A}x)\n",
                                    "(",
                                    "\"",
                                    "${",
                                    "include(CMakeLists.txt)\n",
                                    "add_subdirectory(.)\n",
                                    "list(GET A -9 B)\n",
                                    "set()\n",
                                    "string(REPLACE x xx A \"${A}\")\n",
                                    "option()\n",
                                    "math(EXPR A \"1/0\")\n"};
        QRandomGenerator random(1);
        for (int round = 0; round < 12; ++round) {
            QByteArray body;
            for (int piece = 0; piece < 12; ++piece)
                body += pieces[random.bounded(int(pieces.size()))];
            QCOMPARE(surveyOf(body).name, "demo");
        }
    }
};

GPUWIZ_SUITE(SurveyTest)
#include "survey_test.moc"
