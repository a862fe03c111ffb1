#include "fix/offer/cmake_edits.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class CMakeEditsTest : public QObject
{
    Q_OBJECT

    // A row is one text in which {old|new} marks what must change.
    static void addRows(const QStringList &texts)
    {
        static const QRegularExpression mark(R"((?<!\$)\{([^{|}]*)\|([^{}]*)\})");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        for (const QString &text : texts)
            QTest::newRow(qPrintable(text.simplified()))
                << QString(text).replace(mark, R"(\1)") << QString(text).replace(mark, R"(\2)");
    }

private slots:
    void architectures_data()
    {
        addRows(
            {"add_library(p kernels/sm_61.cu sm_61.cu sm_61/a.cu sm_61)",
             "target_compile_options(p PRIVATE -gencode=arch=compute_{61|86},code=sm_{61|86} -arch=sm_75)",
             "set(F \"${F} -gencode arch=compute_{61|86},code=\\\"sm_{61|86}\\\" -Idir/sm_61\")",
             "list(APPEND F --generate-code=arch=compute_{61|86},code=[sm_{61|86},compute_{61|86}])",
             "set(F -arch sm_{61|86} --gpu-architecture=sm_{61|86})", "set(F \"-O3;-arch;sm_{61|86}\")",
             "set(GPU_ARCHS sm_{61|86} sm_75)",
             "set(CMAKE_CUDA_ARCHITECTURES \"{61|86};75\" CACHE STRING \"such as -arch=sm_61\")",
             "set_target_properties(p PROPERTIES CUDA_ARCHITECTURES {61|86}-real VERSION 61)",
             "message(STATUS \"-arch=sm_61\") # -arch=sm_61\n#[[ set(F -arch=sm_61) ]]",
             "if(F MATCHES -arch=sm_61)\nendif()", "list(REMOVE_ITEM CMAKE_CUDA_ARCHITECTURES 61)",
             "set(F -DNAME=sm_61 -Darch=sm_61.cu)"});
    }

    void architectures()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(
            withArchitectures(
                before, [](const Architecture &one) { return one.number == 61 ? Architecture{86} : one; }),
            after);
    }

    void onlyTheChosenArchitectures_data()
    {
        addRows({"set(CMAKE_CUDA_ARCHITECTURES {50 60 75|\"86;89\"})",
                 "set(CUDA_ARCHS {\"60\" \"75\"|\"86;89\"})\nlist(APPEND CUDA_ARCHS \"{50-real|86;89}\")",
                 "set_target_properties(a PROPERTIES CUDA_ARCHITECTURES {all|\"86;89\"} CXX_STANDARD 20)",
                 "set(GPU_ARCH_LIST \"{5.0 6.0+PTX|8.6 8.9}\" CACHE STRING \"Such as 50\")",
                 "foreach(sm IN ITEMS {50 75|86;89})",
                 "set(F -gencode arch=compute_{50|86},code=sm_{50|86} -gencode code=sm_{60|89})",
                 "set(FLAGS \"-O3 -arch={all|sm_86}\")",
                 "set(SEARCH_DEPTH 50)\nset(CUDA_ARCHS 86)\nif(ARCH EQUAL 50)\nendif()",
                 "set(TIMEOUT 60) # ARCH 50"});
    }

    void onlyTheChosenArchitectures()
    {
        QFETCH(QString, before);
        QTEST(withOnlyArchitectures(before, {"50", "60", "75", "all"}, {{86}, {89}}), "after");
    }

    void standards_data()
    {
        addRows({"set(CMAKE_CXX_STANDARD {11|17})", "SET(CMAKE_CUDA_STANDARD \"{98|17}\")",
                 "set_property(TARGET p PROPERTY CXX_STANDARD {14|17})",
                 "add_compile_options(-std=gnu++{0x|17} /std:c++{14|17})",
                 "add_compile_options(-std=c++2a -std=c++1z -std=c++2b /std:c++latest -std=c11)",
                 "set(CMAKE_CXX_STANDARD 20)", "set(CMAKE_C_STANDARD 11)",
                 "check_cxx_compiler_flag(-std=c++11 HAS)\nmessage(\"needs -std=c++11\") # -std=c++11"});
    }

    void standards()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(withStandardAtLeast(before, 17), after);
    }

    void flags_data()
    {
        addRows({"add_compile_options(-O2 {-Wextra|} -Wextra-semi)", "set(F \"${F} {-Wextra|}\")",
                 "add_library(p dir/-Wextra -Wextra.c)",
                 "set(F {-Xcompiler|} {-Wextra|} {-Xcompiler=-Wextra|} -Xcompiler=-Wall{,-Wextra|})",
                 "if(MSVC)\nset(F {-Wextra|})\nelse()\nset(F -Wextra)\nendif()\nset(G {-Wextra|})",
                 "if(NOT WIN32)\nif(A)\nset(F -Wextra)\nendif()\nendif()",
                 "if(UNIX OR MSVC)\nset(F {-Wextra|})\nendif()",
                 "set(F $<$<CXX_COMPILER_ID:GNU>:-Wextra> $<$<CONFIG:Release>:{-Wextra|}>)",
                 "check_cxx_compiler_flag(-Wextra HAS)\noption(STRICT \"Use -Wextra\" ON) # -Wextra"});
    }

    void flags()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(withoutMsvcFlag(before, "-Wextra"), after);
    }
};

GPUWIZ_SUITE(CMakeEditsTest)
#include "cmake_edits_test.moc"
