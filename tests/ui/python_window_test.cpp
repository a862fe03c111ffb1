#include "support/suite.h"
#include "ui/wizard_driver.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class PythonWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aWheelGoesIntoTheChosenEnvironmentAndUndoBringsTheOldOneBack()
    {
        const QString python = qEnvironmentVariable("GPUWIZ_TEST_TOOLS") + "/python/bin/python";
        if (!QFileInfo::exists(python))
            QSKIP("Needs the Python among the test tools");
        WizardDriver wizard;
        const QString venv = wizard.folder() + "/venv";
        QVERIFY(runProcess({python, {"-m", "venv", "--without-pip", "--system-site-packages", venv}})
                    .succeeded());
        const QString site = venv + "/lib/python3.12/site-packages/";
        putFile(site + "demo.py", "print('old')");
        putFile(site + "demo-1.0.dist-info/METADATA", "Name: demo\nVersion: 1.0\n");
        putFile(site + "demo-1.0.dist-info/RECORD", "demo.py,,\n");
        const QString source = wizard.folder() + "/source";
        putFile(source + "/setup.py",
                "from setuptools import setup\nsetup(name='demo', version='2.0', py_modules=['demo'])");
        putFile(source + "/demo.py", "print('new')");
        const auto imported = [&] {
            return runProcess({venv + "/bin/python", {"-B", "-c", "import demo"}}).output.trimmed();
        };

        wizard.controller().addLocation(venv);
        QVERIFY(waitUntil([&] { return wizard.clickRow("toolTable", "python " + venv); }));
        wizard.screenshot("python-environments");
        QVERIFY(wizard.click("next") && wizard.clickRow("libraryList", "python") &&
                wizard.waitFor("package"));
        wizard.screenshot("python-library");
        QVERIFY(wizard.click("useFolder") && wizard.type("sourceFolder", source) && wizard.click("next"));
        QVERIFY(wizard.chooseText("tool.python", venv));
        QVERIFY(wizard.click("next") && wizard.waitForVerdict() && wizard.click("next") &&
                wizard.waitForBuild());
        QVERIFY(wizard.click("next") && wizard.waitFor("apply.install-wheel"));
        QVERIFY(wizard.textOf("preview.install-wheel").contains("- demo 1.0\n+ demo 2.0"));
        wizard.screenshot("python-result");
        QCOMPARE(imported(), "old");

        QVERIFY(wizard.click("apply.install-wheel") && wizard.waitFor("buildPage") && wizard.waitForBuild());
        QCOMPARE(imported(), "new");
        QVERIFY(wizard.click("undo.install-wheel"));
        QTRY_COMPARE_WITH_TIMEOUT(imported(), "old", stepTimeout);
    }
};

GPUWIZ_SUITE(PythonWindowTest)
#include "python_window_test.moc"
