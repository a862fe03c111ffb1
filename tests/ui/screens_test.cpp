#include "core/application.h"
#include "core/json.h"
#include "core/language.h"
#include "engine/build_setup.h"
#include "run/build_record.h"
#include "support/machines.h"
#include "support/suite.h"
#include "ui/wizard_driver.h"
#include "widgets/controls.h"
#include "widgets/layouts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

constexpr const char *pipLog = R"(PS C:\work> pip install flash-attn
Collecting flash-attn
  Installing build dependencies ... done
  Getting requirements to build wheel ... error
  error: subprocess-exited-with-error
      Traceback (most recent call last):
        File "<string>", line 22, in <module>
      ModuleNotFoundError: No module named 'torch'
)";

// As a build in English leaves it.
void storeBuild(const QString &root)
{
    const QString output = root + "/install";
    putFile(output + "/bin/llama-server", "MZx");
    putFile(root + "/logs/build.log", "[1/1] Linking CXX executable llama-server\n");
    const BuildResult result{
        .outcome = Outcome::Verified,
        .logPath = root + "/logs/build.log",
        .outputDir = output,
        .artifacts = {{output + "/bin/llama-server", ArtifactKind::Program},
                      {output + "/lib/libllama.a", ArtifactKind::StaticLibrary}},
        .checks = {{CheckKind::Computes, CheckState::Passed,
                    "A computation through the library gave the right answer on GeForce RTX 4060."}},
        .steps = {{"configure", "Configure", StepState::Done}, {"build", "Compile", StepState::Done}}};
    const BuildRecord record{.id = "1",
                             .choices = {.library = "llama.cpp", .buildDir = root},
                             .time = "2026-03-04T05:06:07.000Z",
                             .ref = "v0.4.0",
                             .commit = "9386f239401074690479731c1e41683fbbeac557",
                             .builtFor = {.backend = "cuda",
                                          .gpus = "GeForce RTX 4060",
                                          .isTuned = true,
                                          .tuningSwitch = "GGML_NATIVE"},
                             .result = result};
    QVERIFY(bool(saveBuildRecord(root, record)));
    rememberBuild(root);
}

// Buttons that are too narrow for their text, or that reach out of their window.
QStringList cutOffButtons()
{
    QStringList names;
    for (const QWidget *widget : QApplication::allWidgets()) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        if (button == nullptr)
            continue;
        const bool isCutOff =
            button->width() < button->minimumSizeHint().width() ||
            button->mapTo(button->window(), button->rect().topRight()).x() > button->window()->width();
        const bool isFieldsIcon = qobject_cast<QLineEdit *>(button->parent()) != nullptr;
        if (button->isVisible() && !button->text().isEmpty() && !isFieldsIcon && isCutOff)
            names << button->text();
    }
    return names;
}

} // namespace

// Every screen, on a 1366x768 display, in each language and theme. GPUWIZ_SCREENSHOTS keeps the pictures.
class ScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        QDir(configFolder()).removeRecursively();
        installLanguage("en");
    }

    void eachRowOfAFormIsAsTallAsItsText()
    {
        QFormLayout *form = makeForm();
        const QList<QLabel *> texts{addFact(form, "Version", "What is in the folder that was chosen"),
                                    addFact(form, "Settings", "One line of the notes\nAnother line")};
        const std::unique_ptr<QWidget> holder(makeHolder(form));
        constexpr int width = 900;
        const int height = form->heightForWidth(width);
        // A scroll area asks this in between.
        form->heightForWidth(form->sizeHint().width());
        form->setGeometry({0, 0, width, height});
        for (const QLabel *text : texts)
            QCOMPARE(text->height(), text->heightForWidth(text->width()));
    }

    void everyScreenFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isDark");
        QTest::newRow("en-light") << "en" << false;
        QTest::newRow("en-dark") << "en" << true;
        QTest::newRow("zh-light") << "zh_CN" << false;
        QTest::newRow("zh-dark") << "zh_CN" << true;
    }

    void everyScreenFits()
    {
        QFETCH(QString, language);
        QFETCH(bool, isDark);
        QVERIFY(bool(saveSettings({language, isDark ? Theme::Dark : Theme::Light})));
        installLanguage(language);
        const QTemporaryDir folder;
        storeBuild(folder.filePath("llama"));
        putFile(dataFolder() + "/downloads/file.zip", QByteArray(1 << 20, 0));
        WizardDriver wizard;
        const auto shows = [&](const QString &control) {
            const bool isThere = wizard.waitFor(control) && wizard.waitForVerdict();
            QTest::qWait(50);
            wizard.screenshot(QString(QTest::currentDataTag()) + '-' + control.section('.', 0, 0));
            return isThere &&
                   QTest::qCompare((cutOffButtons() + wizard.unnamedControls()).join(", "), QString(),
                                   qPrintable(control), "none", __FILE__, __LINE__) &&
                   wizard.window().width() <= 1366 && wizard.window().height() <= 720;
        };
        QVERIFY(shows("machineVerdict"));
        QVERIFY(wizard.click("next") && shows("libraryList"));
        QVERIFY(wizard.click("myBuilds") && shows("storedToolTable"));
        QVERIFY(wizard.click("removeBuild") &&
                waitUntil([&] { return wizard.find("confirmRemoval")->isEnabled(); }) &&
                shows("removalText") && wizard.click("close"));
        QVERIFY(wizard.click("openBuild") && shows("purpose") && wizard.click("run") &&
                wizard.waitFor("runStatus") && shows("run"));
        QCOMPARE(wizard.textOf("input.port"), "8080");
        QTRY_COMPARE_WITH_TIMEOUT(wizard.textOf("check.computes").contains("right answer"), language == "en",
                                  stepTimeout);
        QVERIFY(wizard.click("pack") && shows("buildPortable") && wizard.click("close"));
        QVERIFY(wizard.click("back") && shows("buildPage"));
        QVERIFY(wizard.click("settings") && shows("settingsDialog") && wizard.click("close"));
        QVERIFY(wizard.click("history") && shows("historyDialog") && wizard.click("close"));

        Machine machine = linuxMachine();
        addCuda(machine, "13.0");
        addGpu(machine, "GeForce RTX 4060", 89, "13.0");
        putFile(folder.filePath("machine.json"), printJson({{"machine", machineToJson(machine)}}));
        wizard.controller().machineScan().openMachineFile(folder.filePath("machine.json"));
        QVERIFY(wizard.waitFor("foreignMachine") && wizard.click("page2") &&
                wizard.clickRow("libraryList", "llama.cpp"));
        QVERIFY(wizard.click("next") && wizard.type("gpuSearch", "RTX 4060\n") && shows("gpuList"));
        QVERIFY(wizard.click("next") && shows("reviewTime") && wizard.waitFor("openPublished"));
        QVERIFY(wizard.click("showCommands") && shows("commands"));
        QApplication::clipboard()->setText(pipLog);
        QVERIFY(wizard.click("diagnose") && wizard.click("pasteLog") && shows("showLine"));
    }
};

GPUWIZ_SUITE(ScreensTest)
#include "screens_test.moc"
