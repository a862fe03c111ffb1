#include "diagnose/diagnoser.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QBuffer>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

// What people met on Windows, found from the log. ChooserTest and PlannerTest find the same before the build.
class FieldCaseLogsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("cuda");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &log, const QString &cuda,
                            const QString &cause) { QTest::newRow(name) << log << cuda << cause; };
        const QByteArray noToolset = "CMake Error at Modules/CMakeDetermineCompilerId.cmake:614 (message):\n "
                                     " No CUDA toolset found.\n";
        const QByteArray dialect =
            "CMake Error in CMakeLists.txt:\n  Target \"kernels\" requires the language dialect \"CUDA17\" "
            "(with compiler\n"
            "  extensions), but CMake does not know the compile flags to use to enable it.\n";
        row("no-cuda-toolset", noToolset, "12.4", "cuda-toolset-missing");
        row("toolset-too-new", noToolset, "10.2", "host-compiler-unsupported");
        row("compiler-id",
            "CMake Error at Modules/CMakeDetermineCompilerId.cmake:838 (message):\n"
            "  Compiling the CUDA compiler identification source file\n  \"CMakeCUDACompilerId.cu\" "
            "failed.\n\n"
            "  C:\\VS\\include\\yvals_core.h(902): error : static assertion failed with \"error\n"
            "  STL1002: Unexpected compiler version, expected CUDA 12.4 or newer.\"\n",
            "11.8", "stl-needs-newer-cuda");
        row("cuda17, nvcc", dialect, "10.2", "cuda-dialect-unsupported");
        row("cuda17, CMake", dialect, "11.8", "cmake-too-old");
        row("no-cl", "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH\n", "12.4",
            "host-compiler-missing");
        row("git-bash",
            "  /usr/bin/link: extra operand '/OUT:gpu.dll'\n"
            "Microsoft.CppCommon.targets(209,5): error MSB6006: \"cmd.exe\" exited with code 1. "
            "[D:\\b\\gpu.vcxproj]\n",
            "12.4", "foreign-toolchain");
        row("cudnn9",
            "-- *** cuDNN V5.0 OR GREATER NOT FOUND.   ***\n-- Disabling CUDA support for dlib.  DLIB WILL "
            "NOT USE CUDA\n-- Configuring done\n",
            "12.3", "cudnn-not-found");
        row("code-page",
            "a.cpp(1): warning C4819: \xb8\xc3\xce\xc4\xbc\xfe\r\na.cpp(7): error C2001: "
            "\xb3\xa3\xc1\xbf\xd6\xd0\xd3\xd0\xbb\xbb\xd0\xd0\xb7\xfb\r\n",
            "12.4", "source-encoding");
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, cuda);
        QFETCH(QString, cause);
        Machine machine = windowsMachine();
        machine.cmakes.first().version = "3.17.5"_v;
        addStudio(machine, "17.14.36203.30", {"14.44.35207"});
        addCuda(machine, cuda);
        QBuffer device(&log);
        QVERIFY(device.open(QIODevice::ReadOnly));
        QCOMPARE(errorsOf(diagnoseLog(device, &machine)->findings).value(0), cause);
    }
};

GPUWIZ_SUITE(FieldCaseLogsTest)
#include "field_cases_test.moc"
