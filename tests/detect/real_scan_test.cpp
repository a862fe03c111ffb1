#include "detect/gpu_catalog.h"
#include "detect/made_up_parts.h"
#include "detect/parsers.h"
#include "support/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;
using namespace std::chrono_literals;

namespace
{

template <class T>
T toolBelow(const QList<T> &tools, const QString &folder)
{
    const auto found =
        std::ranges::find_if(tools, [&](const T &tool) { return tool.path.startsWith(folder); });
    return found == tools.end() ? T() : *found;
}

void putScript(const QString &path, const QByteArray &body)
{
    putFile(path, "#!/bin/sh\n" + body + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

ProcessResult askCudaLibraryIn(const QString &folder)
{
    return runProcess({.program = QCoreApplication::applicationFilePath(),
                       .arguments = {"--probe-library", "cuda"},
                       .environment = {{"LD_LIBRARY_PATH", folder}}});
}

} // namespace

class RealScanTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (currentOs() != Os::Linux)
            QSKIP("These use the tools and shell of Linux.");
    }

    void toolsOnPathComeFirst()
    {
        const Machine machine = scanMachine(realHost());
        QCOMPARE(machine.cmakes.value(0).path, QStandardPaths::findExecutable("cmake"));
        QVERIFY(machine.cmakes.value(0).generators.contains("Ninja"));
        QCOMPARE(machine.gits.value(0).path, QStandardPaths::findExecutable("git"));
        QCOMPARE(machine.pythons.value(0).path, QStandardPaths::findExecutable("python3"));
        QVERIFY(std::ranges::any_of(machine.compilers, [](const Compiler &compiler) {
            return compiler.works() && compiler.libstdcxx >= 11 && compiler.glibc.part(0) == 2;
        }));
        QVERIFY(machine.totalMemory > 0 && machine.buildRootFree > 0);
    }

    void installedToolkitDescribesItself()
    {
        const QString root = QFileInfo("/usr/local/cuda").canonicalFilePath();
        if (!root.endsWith("cuda-13.0"))
            QSKIP("CUDA 13.0 is not in /usr/local/cuda.");
        const Machine machine = scanMachine(realHost());
        const CudaToolkit toolkit = toolBelow(machine.cudaToolkits, root);
        QCOMPARE(toolkit.version.first(2), "13.0"_v);
        QCOMPARE(toolkit.architectures.value(0), 75);
        QCOMPARE(QList<int>({toolkit.newestGcc, toolkit.newestClang, toolkit.oldestMsc, toolkit.newestMsc}),
                 QList<int>({15, 20, 1920, 1949}));
        QVERIFY(toolkit.handlesGlibcSinpi && !toolkit.handlesGlibcRsqrt);
        QCOMPARE(toolkit.libraries.contains("cublas"), QFile::exists(root + "/lib64/libcublas.so"));
        QCOMPARE(toolBelow(machine.cudnns, root).version.isKnown(), QFile::exists(root + "/include/cudnn.h"));
    }

    void condaPackagesAreFoundWhenAdded()
    {
        const QString tools = qEnvironmentVariable("GPUWIZ_TEST_TOOLS");
        const QStringList added{tools + "/cuda-12.4", tools + "/gcc-14", tools + "/cmake-4"};
        if (!std::ranges::all_of(added, [](const QString &folder) { return QFile::exists(folder); }))
            QSKIP("GPUWIZ_TEST_TOOLS does not name a folder with cuda-12.4, gcc-14 and cmake-4.");
        const Machine machine = scanMachine(realHost(), {.extraLocations = added});
        const CudaToolkit toolkit = toolBelow(machine.cudaToolkits, QFileInfo(added[0]).canonicalFilePath());
        QVERIFY(toolkit.works() && toolkit.architectures.contains(61) && !toolkit.handlesGlibcSinpi);
        QCOMPARE(toolkit.newestGcc, 13);
        QVERIFY(QFile::exists(toolkit.libraryDir + "/libcudart.so"));
        QCOMPARE(toolBelow(machine.compilers, added[1]).libstdcxx, 14);
        QVERIFY(QFile::exists(toolBelow(machine.compilers, added[1]).cCompiler));
        QCOMPARE(toolBelow(machine.cmakes, added[2]).version.part(0), 4);
    }

    void toolsThatReallyMisbehaveLeaveTheRestAlone()
    {
        const QTemporaryDir folder;
        const QString root = QFileInfo(folder.path()).canonicalFilePath();
        putScript(root + "/bin/cmake", "sleep 600");
        putScript(root + "/bin/nvcc", "kill -SEGV $$");
        putScript(root + "/bin/ninja", "head -c 9000000 /dev/zero");
        putScript(root + "/bin/git", "exit 3");
        const Machine machine = scanMachine(realHost(), {.extraLocations = {root}, .toolTimeout = 4s});
        QCOMPARE(toolBelow(machine.cmakes, root).fault, Fault::Hung);
        QCOMPARE(toolBelow(machine.cudaToolkits, root).fault, Fault::Crashed);
        QCOMPARE(toolBelow(machine.ninjas, root).fault, Fault::Nonsense);
        QCOMPARE(toolBelow(machine.gits, root).fault, Fault::Nonsense);
        QVERIFY(machine.cmakes.first().works());
    }

    void stubLibraryIsNotADriver()
    {
        const QString stub = "/usr/local/cuda/lib64/stubs/libcuda.so";
        if (!QFile::exists(stub))
            QSKIP("There is no CUDA toolkit with a stub library.");
        const QTemporaryDir folder;
        QVERIFY(QFile::link(stub, folder.filePath("libcuda.so.1")));
        const ProcessResult result = askCudaLibraryIn(folder.path());
        QVERIFY(result.succeeded());
        QVERIFY2(!result.output.contains("version\t"), result.output);
    }

    void childAsksADriverLibrary()
    {
        const QTemporaryDir folder;
        const ProcessResult built =
            runProcess({.program = QStandardPaths::findExecutable("cc"),
                        .arguments = {"-shared", "-fPIC", testPath("detect/stand_in_driver.c"), "-o",
                                      folder.filePath("libcuda.so.1")}});
        QVERIFY2(built.succeeded(), built.output);
        const ProcessResult result = askCudaLibraryIn(folder.path());
        QCOMPARE(detect::parseChildRecords(result.output, "version"), QList<QStringList>{{"12.4"}});
        QCOMPARE(detect::parseChildRecords(result.output, "device"),
                 QList<QStringList>({{"86", "12884901888", "Stand-in GPU"}}));
    }

    void openClDeviceOnTheProcessorIsListed()
    {
        if (!QFile::exists("/etc/OpenCL/vendors/pocl.icd"))
            QSKIP("PoCL is not installed.");
        const OpenCl openCl = scanMachine(realHost()).openCls.value(0);
        QVERIFY(QFile::exists(openCl.path) && openCl.works());
        QVERIFY(openCl.version >= "1.2"_v);
        QVERIFY(!openCl.devices.value(0).isEmpty());
    }

    void pciRangesAgreeWithThePciDatabase()
    {
        const QString database = QString::fromUtf8(fileBytes("/usr/share/misc/pci.ids"));
        if (database.isEmpty())
            QSKIP("The pci.ids package is not installed.");
        const QList<std::pair<QString, int>> chips{{"GK10", 30}, {"GK210", 37}, {"GK", 35},   {"GM1", 50},
                                                   {"GM2", 52},  {"GP100", 60}, {"GP", 61},   {"GV", 70},
                                                   {"TU", 75},   {"GA100", 80}, {"GA", 86},   {"AD", 89},
                                                   {"GH", 90},   {"GB10", 100}, {"GB20", 120}};
        const QRegularExpression card(R"(\n\t(\w{4})  ((?:G[KMPVAHB]|TU|AD)\d{3})\w* \[(?!.*Switch))");
        int checked = 0;
        for (const auto &match :
             card.globalMatch(database.section("\n10de  ", 1).section("\n10df  ", 0, 0))) {
            const auto chip = std::ranges::find_if(
                chips, [&](const auto &known) { return match.captured(2).startsWith(known.first); });
            if (chip == chips.end() || match.captured().contains("GB20B"))
                continue;
            QVERIFY2(guessArchitecture("10de:" + match.captured(1), {}) == chip->second,
                     qPrintable(match.captured()));
            ++checked;
        }
        QVERIFY(checked > 500);
    }

    void benchmarkWholeScan()
    {
        QBENCHMARK
        {
            QVERIFY(!scanMachine(realHost()).cmakes.isEmpty());
        }
    }
};

GPUWIZ_SUITE(RealScanTest)
#include "real_scan_test.moc"
