#include "support/suite.h"
#include "ui/wizard_driver.h"

#include <QDir>

using namespace gpuwiz;
using namespace gpuwiz::test;

// Real dlib 19.24.6, from the folder GPUWIZ_TEST_SOURCES, from the first page to the last. Under
// setup/without-cuda.sh, CUDA and cuDNN are installed on the way.
class DlibWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void dlibIsBuilt()
    {
        const QDir sources(qEnvironmentVariable("GPUWIZ_TEST_SOURCES", "/nonexistent"));
        const QString dlib = sources.entryInfoList({"dlib-19.24.6*"}, QDir::Dirs).value(0).filePath();
        const QString mirror = qEnvironmentVariable("GPUWIZ_TEST_MIRROR");
        QVERIFY(saveSettings({.network = {.nvidiaMirror = mirror}}));
        WizardDriver wizard;
        const Machine machine = wizard.controller().machineScan().machine();
        if (dlib.isEmpty() || (mirror.isEmpty() && !anyWorks(machine.cudnns)))
            QSKIP("needs dlib's sources, CUDA and cuDNN");
        const QString source = wizard.folder() + "/dlib";
        QVERIFY(runProcess({"/bin/cp", {"-r", dlib, source}}).succeeded());
        QVERIFY(wizard.goToReview("dlib", source));
        if (!mirror.isEmpty()) {
            QVERIFY(machine.cudaToolkits.isEmpty() && !machine.helpers.contains("micromamba"));
            QVERIFY(wizard.waitFor("problem.set-up-needed"));
            wizard.screenshot("dlib-set-up");
            QVERIFY(wizard.click("apply.install-tools") && wizard.waitFor("undo.install-tools", 900'000));
            QVERIFY(waitUntil([&] { return wizard.find("problem.set-up-needed") == nullptr; }) &&
                    wizard.waitForVerdict());
            wizard.screenshot("dlib-installed");
        }
        // This version needs its patch with CUDA 13; the recipe's default does not.
        if (wizard.find("apply.dlib-probe-architecture") != nullptr)
            QVERIFY(wizard.click("apply.dlib-probe-architecture") &&
                    wizard.waitFor("undo.dlib-probe-architecture"));
        QVERIFY(wizard.click("next"));
        QVERIFY(wizard.waitForBuild(3'000'000));
        wizard.screenshot("dlib-built");
        QVERIFY(wizard.controller().buildSession().succeeded());
        QVERIFY(wizard.click("next") && wizard.waitFor("resultPage"));
        wizard.screenshot("dlib-result");
        QVERIFY(wizard.textOf("check.gpu-code").startsWith("Passed") &&
                wizard.textOf("check.links").startsWith("Passed"));
        QVERIFY(wizard.textOf("artifacts").contains("libdlib"));
    }
};

GPUWIZ_SUITE(DlibWindowTest)
#include "dlib_window_test.moc"
