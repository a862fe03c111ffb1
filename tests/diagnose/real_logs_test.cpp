#include "diagnose/examples.h"
#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

QByteArray outputOf(const QString &program, const QStringList &arguments, const QString &folder)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAll();
}

// Each row is a command, the one file that it reads, and the cause and fact that its output must give.
void addRow(const QString &command, const QByteArray &source, const QString &expected)
{
    QTest::addRow("%s: %s", qPrintable(command), qPrintable(expected)) << command << source << expected;
}

void addCompilerRows(const QString &compiler)
{
    const QString compile = compiler + " -fdiagnostics-color=always -c a.cpp ";
    addRow(compile, "#include <cstddef>\nstd::mutex lock;", "missing-std-include header=mutex");
    addRow(compile, "uint8_t byte;", "missing-std-include header=cstdint");
    addRow(compile, "#include <iosfwd>\nvoid f() { std::ofstream file; }",
           "missing-std-include header=fstream");
    addRow(compile + "-std=c++14", "#include <type_traits>\nbool same = std::is_same_v<int, int>;",
           "cxx-standard-too-low standard=17");
    addRow(compile, "#include <absent/absent.h>", "header-not-found header=absent/absent.h");
    addRow(compile + "-Wall -Werror", "void f() { int n; }", "warnings-as-errors warning=unused-variable");
    addRow(compile, "int n = ;", "unknown");
    addRow(compiler + " a.cpp", "int f(); int main() { return f(); }", "unresolved-external symbol=f()");
    addRow(compiler + " a.cpp -labsent", "int main() {}", "library-not-found library=absent");
    addRow(compiler + " a.cpp -O1 -fno-pic -shared", "int n; int *f() { return &n; }", "needs-pic");
}

void addCMakeRow(const QByteArray &commands, const QString &expected)
{
    addRow("cmake -S . -B build",
           "cmake_minimum_required(VERSION 3.16)\nproject(demo NONE)\n" + commands + '\n', expected);
}

} // namespace

class RealLogsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        addCompilerRows("g++");
        addCompilerRows("clang++");
        addRow("g++ a.cpp -fuse-ld=lld", "int f(); int main() { return f(); }", "unresolved-external");
        addRow("cp a.cpp /dev/full", "text", "disk-full");
        addRow("nvcc -c -x cu a.cpp -arch=sm_20", "", "cuda-arch-unsupported arch=20");
        addRow("nvcc -c -x cu a.cpp -std=c++99", "", "cuda-dialect-unsupported");
        addRow("nvcc -c -x cu a.cpp -ccbin absent", "", "host-compiler-missing");
        addCMakeRow("cmake_minimum_required(VERSION 99.1)", "cmake-too-old needed_cmake=99.1");
        addCMakeRow("find_package(Absent REQUIRED)", "package-not-found package=Absent");
        addCMakeRow("find_package(Absent)", "");
        addCMakeRow("file(MAKE_DIRECTORY vendor)\nadd_subdirectory(vendor)", "submodules-missing");
        addCMakeRow("set(CMAKE_CXX_COMPILER absent)\nenable_language(CXX)", "cxx-compiler-not-found");
        addCMakeRow("file(DOWNLOAD file://${CMAKE_CURRENT_LIST_FILE} copy EXPECTED_MD5 00)",
                    "download-hash-mismatch");
        addCMakeRow("frobnicate()", "unknown");
        addRow("cmake -S . -B build -G Ninja -A x64", "project(demo NONE)", "generator-option-mismatch");
        addRow("python3 a.cpp", "import absent_module", "python-module-missing module=absent_module");
    }

    void namesTheCause()
    {
#ifdef Q_OS_WIN
        QSKIP("These commands are written for Linux.");
#endif
        QFETCH(QString, command);
        QFETCH(QByteArray, source);
        QFETCH(QString, expected);
        QStringList arguments = command.split(' ', Qt::SkipEmptyParts);
        const QString name = arguments.takeFirst();
        const QString program = QStandardPaths::findExecutable(name);
        if (program.isEmpty() ||
            (command.contains("lld") && QStandardPaths::findExecutable("ld.lld").isEmpty()))
            QSKIP("The tool is not installed.");
        const QTemporaryDir folder;
        putFile(folder.filePath(name == "cmake" ? "CMakeLists.txt" : "a.cpp"), source);
        const QByteArray log = outputOf(program, arguments, folder.path());
        const Finding finding = diagnoseBytes(log).value(0);
        QString actual = finding.cause;
        if (const QString fact = expected.section(' ', 1).section('=', 0, 0); !fact.isEmpty())
            actual += ' ' + fact + '=' + finding.facts[fact];
        QVERIFY2(actual == expected, qPrintable(actual + '\n' + log));
    }
};

GPUWIZ_SUITE(RealLogsTest)
#include "real_logs_test.moc"
