#include "log_view/log_pane.h"
#include "log_view/source_link.h"
#include "look/theme.h"
#include "support/suite.h"
#include "ui/wizard_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

// Counting from 0, every thousandth line is an error and every other hundredth a warning.
QByteArray numberedLines(int count)
{
    QByteArray bytes;
    for (int line = 0; line < count; ++line) {
        const QByteArray number = QByteArray::number(line);
        if (line % 100 == 0)
            bytes += "a.cpp:1:1: " + QByteArray(line % 1000 == 0 ? "error" : "warning") + ": item " + number +
                     '\n';
        else
            bytes += "\x1b[32mitem\x1b[0m " + number + '\n';
    }
    return bytes;
}

struct OpenLog {
    explicit OpenLog(const QByteArray &bytes, bool isGrowing = false)
    {
        putFile(path, bytes);
        log.open(path, isGrowing);
        pane.resize(700, 400);
        pane.show();
        if (!isGrowing && !waitUntil([this] { return log.isComplete(); }))
            qFatal("The log was never indexed");
    }

    void append(const QByteArray &bytes) const { putFile(path, fileBytes(path) + bytes); }

    QTemporaryDir folder;
    QString path = folder.filePath("build.log");
    LogFile log;
    LogPane pane{log};
    LogView *view = pane.findChild<LogView *>();
};

} // namespace

class LogViewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::Light); }

    void everyLineStaysReachable()
    {
        const OpenLog open(numberedLines(100'000));
        QCOMPARE(open.log.lineCount(), 100'000);
        QCOMPARE(open.log.errorCount(), 100);
        QCOMPARE(open.log.warningCount(), 900);
        for (const qint64 line : {1, 32'767, 32'768, 65'537, 99'999})
            QCOMPARE(open.log.read({line}).first().text, "item " + QString::number(line));
    }

    void aLineCountsOnceItIsWhole()
    {
        OpenLog open("one\r\ntw", true);
        QTRY_COMPARE_WITH_TIMEOUT(open.log.lineCount(), 1, stepTimeout);
        open.append("o\nthree");
        QTRY_COMPARE_WITH_TIMEOUT(open.log.lineCount(), 2, stepTimeout);
        open.log.stopGrowing();
        QTRY_COMPARE_WITH_TIMEOUT(open.log.lineCount(), 3, stepTimeout);
        const QList<StyledLine> lines = open.log.read({0, 1, 2});
        QCOMPARE(lines[0].text + lines[1].text + lines[2].text, "onetwothree");
    }

    void followsUntilTheUserScrollsAway()
    {
        const OpenLog open(numberedLines(500), true);
        QScrollBar *bar = open.view->verticalScrollBar();
        QTRY_VERIFY_WITH_TIMEOUT(bar->value() > 400, stepTimeout);
        bar->triggerAction(QScrollBar::SliderPageStepSub);
        const int held = bar->value();
        open.append(numberedLines(500));
        QTRY_COMPARE_WITH_TIMEOUT(open.log.lineCount(), 1000, stepTimeout);
        QCOMPARE(bar->value(), held);
        QTest::mouseClick(open.pane.findChild<QPushButton *>("followLog"), Qt::LeftButton);
        QCOMPARE(bar->value(), bar->maximum());
    }

    void filtersAndStepsThroughErrors()
    {
        OpenLog open(numberedLines(3000));
        open.view->setFilter(LogFilter::WarningsAndErrors);
        QCOMPARE(open.view->rowCount(), 30);
        for (const qint64 line : {0, 1000, 2000, 0}) {
            QTest::mouseClick(open.pane.findChild<QPushButton *>("nextError"), Qt::LeftButton);
            QCOMPARE(open.view->currentLine(), line);
        }
        QTest::mouseClick(open.pane.findChild<QPushButton *>("previousError"), Qt::LeftButton);
        QCOMPARE(open.view->currentLine(), 2000);
        open.pane.showLineNumber(1235);
        QCOMPARE(open.view->filter(), LogFilter::Everything);
        QCOMPARE(open.view->currentLine(), 1234);
    }

    void searchesAcrossColourCodes()
    {
        const OpenLog open(numberedLines(3000));
        auto *search = open.pane.findChild<QLineEdit *>("logSearch");
        QTest::keyClicks(search, "ITEM 299");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(open.view->currentLine(), 299, stepTimeout);
        QTest::keyClick(search, Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(open.view->currentLine(), 2999);
        QCOMPARE(open.pane.findChild<QLabel *>("matchCount")->text(), "11 of 11");
    }

    void copiesAndSavesWholeLinesWithoutColours()
    {
        const QByteArray longLine(3 * LogFile::longestShownLine, 'x');
        const OpenLog open("zero\n\x1b[31m<b>one</b>\x1b[0m\n" + longLine + "\nthree\n");
        open.view->showLine(1);
        QTest::keyClick(open.view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keySequence(open.view, QKeySequence::Copy);
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::clipboard()->text(), "<b>one</b>\n" + longLine, stepTimeout);

        Task saving;
        open.log.saveAs(saving, open.folder.filePath("saved.log"),
                        [](const Result<> &saved) { QVERIFY(bool(saved)); });
        QTRY_VERIFY_WITH_TIMEOUT(!saving.isRunning(), stepTimeout);
        QCOMPARE(fileBytes(open.folder.filePath("saved.log")), "zero\n<b>one</b>\n" + longLine + "\nthree\n");
    }

    void opensOnlySourcesInsideTheFolders_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("expected");
        QTest::newRow("gcc") << "@/my src/a.cpp:12:3: error: no" << 12;
        QTest::newRow("included") << "In file included from @/my src/a.cpp:7," << 7;
        QTest::newRow("msvc") << R"(3>@\my src\a.cpp(4,2): error C2039)" << 4;
        QTest::newRow("relative") << "CMake Error at a.cpp:9 (message):" << 9;
        QTest::newRow("outside") << "@/private.txt:1: error" << 0;
        QTest::newRow("climbing out") << "../private.txt:1: error" << 0;
    }

    void opensOnlySourcesInsideTheFolders()
    {
        QFETCH(QString, line);
        QFETCH(int, expected);
        const QTemporaryDir root;
        putFile(root.filePath("my src/a.cpp"), "int a;");
        putFile(root.filePath("private.txt"), "private");
        const Result<SourceFile> source =
            readSourceNamedIn(line.replace('@', root.path()), {root.filePath("my src"), {}});
        QCOMPARE(source ? source->line : 0, expected);
        QCOMPARE(source ? source->text : QString(), expected > 0 ? "int a;" : "");
    }
};

GPUWIZ_SUITE(LogViewTest)
#include "log_view_test.moc"
