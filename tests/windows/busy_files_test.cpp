#include "core/files.h"
#include "host/windows/win32.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace gpuwiz;

class BusyFilesTest : public QObject
{
    Q_OBJECT

    // The handle that a rename keeps until it is done. Windows lets no ordinary reader in meanwhile.
    static platform::Handle holdAsARenameDoes(const QString &path)
    {
        return platform::Handle(CreateFileW(platform::wide(path), DELETE,
                                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                            OPEN_EXISTING, 0, nullptr));
    }

private slots:
    void aFileIsReadOnceItHasBeenReplaced()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("state");
        test::putFile(path, "whole");
        platform::Handle held = holdAsARenameDoes(path);
        QVERIFY(!QFile(path).open(QIODevice::ReadOnly));
        auto reading = std::async(std::launch::async, [&] { return readFile(path, 100); });
        reading.wait_for(std::chrono::milliseconds(100));
        held.reset();
        const Result<QByteArray> bytes = reading.get();
        QVERIFY2(bytes, qPrintable(bytes.error()));
        QCOMPARE(*bytes, "whole");
    }

    void aFileThatStaysBusyIsRefusedByName()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("held.json");
        test::putFile(path, "whole");
        const platform::Handle held = holdAsARenameDoes(path);
        QVERIFY(readFile(path, 100).error().contains("held.json"));
    }
};

GPUWIZ_SUITE(BusyFilesTest)
#include "busy_files_test.moc"
