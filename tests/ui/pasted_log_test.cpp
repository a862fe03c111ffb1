#include "log_view/log_view.h"
#include "support/suite.h"
#include "ui/wizard_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QStringEncoder>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

const QString missingHeaderLog =
    "Build started\r\n"
    "  正在编译\r\n"
    R"(D:\work\project\src\value.cpp(3,17): error C2039: 'any_cast': is not a member of 'std')"
    "\r\n";

bool paste(const WizardDriver &wizard, const QString &log)
{
    QApplication::clipboard()->setText(log);
    return wizard.click("diagnose") && wizard.click("pasteLog");
}

} // namespace

class PastedLogTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsNoLogIsNotCalledHealthy()
    {
        WizardDriver wizard;
        QVERIFY(paste(wizard, QString(100'000, 'x')));
        QTRY_VERIFY_WITH_TIMEOUT(wizard.textOf("diagnosisStatus").contains("64 KB"), stepTimeout);
        const QString picture = wizard.folder() + "/screenshot.png";
        QVERIFY(wizard.window().grab().save(picture));
        wizard.controller().diagnosis().openFile(picture);
        QTRY_VERIFY_WITH_TIMEOUT(wizard.textOf("diagnosisStatus").contains("not a text log"), stepTimeout);
        wizard.screenshot("not-a-log");
    }

    void aPipLogGetsItsCommandAndAButtonThatBuildsThePackage()
    {
        WizardDriver wizard;
        QVERIFY(paste(wizard, "PS C:\\work> pip install fast_ops\n"
                              "  Downloading fast_ops-1.2.tar.gz (80 kB)\n"
                              "      File \"C:\\t\\setup.py\", line 3, in <module>\n"
                              "      ModuleNotFoundError: No module named 'torch'\n"));
        QVERIFY(wizard.waitFor("correctedCommand"));
        QVERIFY(wizard.textOf("correctedCommand").endsWith("pip install --no-build-isolation fast-ops"));
        QCOMPARE(wizard.unnamedControls(), QStringList());
        wizard.screenshot("pip-log");
        QVERIFY(wizard.click("buildPackage") && wizard.waitFor("package"));
        QCOMPARE(wizard.controller().planner().choices().package, "fast-ops");
    }

    void aFileIsFixedInPlaceAndRestored()
    {
        WizardDriver wizard;
        const QString source = wizard.folder() + "/project/src/value.cpp";
        const QByteArray original = "#include <string>\r\n\r\nint a = std::any_cast<int>(b);\r\n";
        putFile(source, original);
        QVERIFY(paste(wizard, missingHeaderLog) && wizard.click("showLine"));
        QCOMPARE(wizard.find<LogView>("logView")->currentLine(), 2);
        QVERIFY(wizard.type("logSourceFolder", wizard.folder() + "/project") &&
                wizard.waitFor("preview.add-includes"));
        QVERIFY(wizard.textOf("preview.add-includes").contains("+#include <any>"));
        QCOMPARE(wizard.unnamedControls(), QStringList());
        QCOMPARE(fileBytes(source), original);
        QVERIFY(wizard.click("apply.add-includes"));
        QTRY_VERIFY_WITH_TIMEOUT(fileBytes(source).contains("#include <any>\r\n"), stepTimeout);
        QVERIFY(wizard.click("undo.*"));
        QTRY_COMPARE_WITH_TIMEOUT(fileBytes(source), original, stepTimeout);
    }

    void aDroppedUtf16FileReadsTheSame()
    {
        WizardDriver wizard;
        const QString path = wizard.folder() + "/build.log";
        putFile(path,
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(missingHeaderLog));
        QVERIFY(wizard.click("diagnose") && wizard.waitFor("diagnoseWindow"));
        QVERIFY(wizard.drop("diagnoseWindow", path));
        QVERIFY(wizard.waitFor("evidence"));
        QVERIFY(wizard.textOf("evidence").contains("C2039"));
        const LogFile &log = wizard.controller().diagnosis().log();
        QTRY_COMPARE_WITH_TIMEOUT(log.lineCount(), 3, stepTimeout);
        QCOMPARE(log.read({1}).first().text, "  正在编译");
    }

    void anUnknownErrorOffersAReport()
    {
        const WizardDriver wizard;
        QVERIFY(paste(wizard, "/home/someone/a.cpp:1:1: error: the flux capacitor is upside down\n"));
        QVERIFY(wizard.waitFor("problem.unknown") && wizard.click("bugReport"));
        QTRY_VERIFY_WITH_TIMEOUT(wizard.textOf("reportText").contains("flux capacitor"), stepTimeout);
        QVERIFY(wizard.click("copyReport"));
        QCOMPARE(QApplication::clipboard()->text(), wizard.textOf("reportText"));
        QVERIFY(!QApplication::clipboard()->text().contains("someone"));
    }

    void aSettingIsCarriedToTheLibraryPage()
    {
        WizardDriver wizard;
        QVERIFY(paste(wizard,
                      "ld: libpart.a(part.cpp.o): relocation R_X86_64_PC32 against symbol `n' can not be "
                      "used when making a shared object; recompile with -fPIC\n"));
        QVERIFY(wizard.click("apply.build-position-independent") && wizard.waitFor("carriedFixes") &&
                wizard.clickRow("libraryList", "sample"));
        const Planner &planner = wizard.controller().planner();
        QCOMPARE(planner.request().definitions.value("CMAKE_POSITION_INDEPENDENT_CODE"), "ON");
        QVERIFY(wizard.click("discardCarriedFixes"));
        QVERIFY(planner.request().definitions.isEmpty());
    }

    void anEmptyClipboardIsSaidToBeEmpty()
    {
        const WizardDriver wizard;
        QVERIFY(paste(wizard, " \n"));
        QTRY_VERIFY_WITH_TIMEOUT(wizard.textOf("diagnosisStatus").contains("no text"), stepTimeout);
    }
};

GPUWIZ_SUITE(PastedLogTest)
#include "pasted_log_test.moc"
