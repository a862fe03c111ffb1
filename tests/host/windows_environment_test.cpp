#include "host/environment_refresh.h"
#include "host/msvc_environment.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace gpuwiz;

namespace
{

MsvcEnvironmentRequest request()
{
    return {"C:/VS & 100%/vcvarsall.bat", "14.29.30133", "10.0.19041.0"};
}

QByteArray printed(const QByteArray &scriptOutput, const QString &toolset, const QString &architecture)
{
    const QStringList lines{"GPUWIZ-ENVIRONMENT-BEGIN",           "GPUWIZ_VCVARSALL=C:\\vcvarsall.bat",
                            "INCLUDE=C:\\头文件;D:\\a=b",         "VCToolsVersion=" + toolset,
                            "VSCMD_ARG_TGT_ARCH=" + architecture, "GPUWIZ-ENVIRONMENT-END"};
    return scriptOutput + QByteArray(QStringEncoder(QStringConverter::Utf16LE)(lines.join("\r\n")));
}

} // namespace

// The reasoning about Windows environments that can be tested anywhere.
class WindowsEnvironmentTest : public QObject
{
    Q_OBJECT

private slots:
    void undoesADeveloperPrompt()
    {
        const Environment prompt{{"PATH", "C:\\vs\\VC\\bin\\x86;C:\\Kits\\bin;C:\\VS Code;C:\\Windows"},
                                 {"VSINSTALLDIR", "C:\\VS\\"},
                                 {"WINDOWSSDKDIR", "C:\\Kits"},
                                 {"__VSCMD_PREINIT_PATH", "C:\\Windows"},
                                 {"PLATFORM", "x86"},
                                 {"LIB", "C:\\VS\\lib\\x86"},
                                 {"CUDA_PATH", "C:\\CUDA"}};
        QCOMPARE(msvc::withoutVisualStudio(prompt),
                 (Environment{{"PATH", "C:\\VS Code;C:\\Windows"}, {"CUDA_PATH", "C:\\CUDA"}}));
        const Environment plain{{"INCLUDE", "D:\\mine"}};
        QCOMPARE(msvc::withoutVisualStudio(plain), plain);
    }

    void keepsUsersTextOffTheCommandLine()
    {
        const Result<msvc::Capture> capture = msvc::prepareCapture(request(), {});
        QVERIFY(capture);
        QVERIFY(capture->cmdArguments.contains("x64 10.0.19041.0 -vcvars_ver=14.29.30133"));
        QVERIFY(!capture->cmdArguments.contains("100%"));
        QVERIFY(!msvc::prepareCapture({"C:/vcvarsall.bat", "14.29 & echo", {}}, {}));
    }

    void readsVariablesAfterAnOddNumberOfBytes()
    {
        const Result<Environment> read = msvc::readCapture(request(), printed("x\r\n", "14.29.30133", "x64"));
        QCOMPARE(read.error(), "");
        QCOMPARE(*read, (Environment{{"INCLUDE", "C:\\头文件;D:\\a=b"},
                                     {"VCTOOLSVERSION", "14.29.30133"},
                                     {"VSCMD_ARG_TGT_ARCH", "x64"}}));
    }

    void refusesAnotherToolsetOrArchitecture()
    {
        const QByteArray complaint = "[ERROR:vcvars.bat] Toolset directory was not found.";
        QVERIFY(msvc::readCapture(request(), printed(complaint, "14.44.35207", "x64"))
                    .error()
                    .endsWith(complaint));
        QVERIFY(!msvc::readCapture(request(), printed({}, "14.29.30133", "x86")));
        QVERIFY(msvc::readCapture(request(), "The input line is too long.").error().endsWith("too long."));
    }

    void seesWhatAnInstallerChanged()
    {
        const Environment before{
            {"PATH", "C:\\Old;C:\\Windows"}, {"CUDA_PATH", "11"}, {"CC", "a"}, {"GONE", "1"}};
        const Environment process{
            {"PATH", "C:\\Mine;C:\\Old;C:\\Windows"}, {"CUDA_PATH", "11"}, {"CC", "mine"}, {"GONE", "1"}};
        const Environment now{
            {"PATH", "C:\\CUDA;C:\\Windows;C:\\Git"}, {"CUDA_PATH", "12"}, {"CC", "b"}, {"NEW", "1"}};
        QCOMPARE(refreshedEnvironment(process, before, before), process);
        QCOMPARE(refreshedEnvironment(process, before, now),
                 (Environment{{"PATH", "C:\\Mine;C:\\CUDA;C:\\Windows;C:\\Git"},
                              {"CUDA_PATH", "12"},
                              {"CC", "mine"},
                              {"NEW", "1"}}));
    }
};

GPUWIZ_SUITE(WindowsEnvironmentTest)
#include "windows_environment_test.moc"
