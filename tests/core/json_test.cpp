#include "core/finding.h"
#include "core/knowledge.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheSameHoweverItWasSaved()
    {
        const QString text = "{\r\n // a comment\r\n \"name\": \"显卡\"\r\n}";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                const auto json = parseJson(QStringEncoder(encoding, flag)(text));
                QVERIFY2(json, qPrintable(json.error()));
                QCOMPARE((*json)["name"].toString(), "显卡");
            }
        }
    }

    void namesWhatIsWrongAndWhere_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &message) {
            QTest::newRow(name) << bytes << message;
        };
        row("syntax", "{\n\"format\": 1,\n}", "line 3");
        row("type", R"({"format":1,"cause":"x","sites":[{},{"line":"4"}]})",
            "sites[1].line: expected a whole");
        row("missing", R"({"format":1})", "\"cause\" is missing");
        row("typo", R"({"format":1,"cause":"x","lien":4})", "unknown key \"lien\"");
        row("enum", R"({"format":1,"cause":"x","severity":"bad"})", "one of: warning, error");
        row("newer", R"({"format":9})", "needs a newer");
        row("gbk", "{\"cause\":\"\xcf\xd4\xbf\xa8\"}", "save it as UTF-8");
        row("deep", QByteArray(200000, '[') + QByteArray(200000, ']'), "nested deeper");
        row("never closed", QByteArray(maxJsonBytes, '['), "nested deeper");
        row("huge", QByteArray(maxJsonBytes + 1, ' '), "larger than the limit");
    }

    void namesWhatIsWrongAndWhere()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QTemporaryDir dir;
        test::putFile(dir.filePath("bad.json"), bytes);
        test::putFile(dir.filePath("good.json"), R"({"format":1,"cause":"fine"})");
        const auto knowledge = loadKnowledge<Finding>({dir.filePath("bad.json"), dir.filePath("good.json")});
        QCOMPARE(knowledge.files.size(), 1);
        QVERIFY2(knowledge.problems.value(0).contains(message), qPrintable(knowledge.problems.value(0)));
        QVERIFY(knowledge.problems.value(0).contains("bad.json"));
    }
};

GPUWIZ_SUITE(JsonTest)
#include "json_test.moc"
