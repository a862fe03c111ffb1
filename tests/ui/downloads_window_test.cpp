#include "support/real_builds.h"
#include "support/suite.h"
#include "ui/wizard_driver.h"

#include <QCryptographicHash>
#include <QDialog>

using namespace gpuwiz;
using namespace gpuwiz::test;

class DownloadsWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedCopyResumesTheBuild()
    {
        const auto direct = exported("no_proxy", "*");
        WizardDriver wizard;
        const Machine &machine = wizard.controller().machineScan().machine();
        if (machine.cmakes.isEmpty() || hostCompilers(machine).isEmpty())
            QSKIP("Needs CMake and a C++ compiler");
        const QString source = wizard.folder() + "/source";
        putFile(source + "/CMakeLists.txt",
                cmakeLists("NONE", "file(DOWNLOAD http://127.0.0.1:9/weights.bin weights.bin EXPECTED_MD5 " +
                                       QCryptographicHash::hash("right", QCryptographicHash::Md5).toHex() +
                                       ")"));
        QVERIFY(wizard.goToReview("custom", source) && wizard.click("next") && wizard.waitForBuild());
        QVERIFY(wizard.waitFor("chooseDownload"));
        QVERIFY(wizard.textOf("problemDetail").contains("http://127.0.0.1:9/weights.bin"));
        QCOMPARE(wizard.unnamedControls(), QStringList());

        const QString copy = wizard.folder() + "/my copy.bin";
        putFile(copy, "wrong");
        QVERIFY(wizard.drop("problem.download-failed", copy));
        QTRY_VERIFY_WITH_TIMEOUT(wizard.textOf("fixStatus").contains("my copy.bin is not that file"),
                                 stepTimeout);
        wizard.screenshot("download-refused");
        putFile(copy, "right");
        QVERIFY(wizard.drop("problem.download-failed", copy));
        QVERIFY(waitUntil([&] { return wizard.controller().buildSession().succeeded(); }, buildTimeout));
        QCOMPARE(fileBytes(copy), "right");
    }

    void theReviewListsARecipesDownloadsAndTakesCopies()
    {
        WizardDriver wizard;
        const QString source = wizard.folder() + "/tensorflow";
        putFile(source + "/tensorflow/lite/CMakeLists.txt", {});
        putFile(source + "/tensorflow/lite/c/CMakeLists.txt", {});
        putFile(source + "/tensorflow/tensorflow.bzl", "VERSION = \"2.14.1\"\n");
        QVERIFY(wizard.goToReview("tflite", source));
        wizard.screenshot("downloads-review");
        QVERIFY(wizard.click("openDownloads") && wizard.waitFor("wanted.flatbuffers-v23.5.26.zip"));
        for (const QString name : {"OouraFFT-1.0.tar.gz", "flatbuffers-23.5.26 (1).zip"}) {
            putFile(wizard.folder() + '/' + name, "PK");
            QVERIFY(wizard.drop("downloadsDialog", wizard.folder() + '/' + name));
            QVERIFY(waitUntil([&] {
                return wizard.textOf("downloadRefused").contains(name) ||
                       wizard.find("cached.flatbuffers-v23.5.26.zip") != nullptr;
            }));
        }
        QVERIFY(wizard.find("cached.flatbuffers-v23.5.26.zip") && wizard.find("wanted.v1.0.tar.gz"));
        QVERIFY(wizard.type("downloadsFolder", source));
        QCOMPARE(wizard.controller().planner().choices().downloadsDir, source);
        QCOMPARE(wizard.unnamedControls(), QStringList());
        wizard.screenshot("downloads-dialog");
    }
};

GPUWIZ_SUITE(DownloadsWindowTest)
#include "downloads_window_test.moc"
