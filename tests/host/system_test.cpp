#include "host/control_group.h"
#include "host/host.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;

class SystemTest : public QObject
{
    Q_OBJECT

private slots:
    void readsLegacyText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &text) {
            QTest::newRow(name) << bytes << text;
        };
        row("GBK", "C1083: \xce\xde\xb7\xa8\xb4\xf2\xbf\xaa", "C1083: 无法打开");
        row("GBK beside a word", "\xd5\xd2\xb2\xbb\xb5\xbdnvcc", "找不到nvcc");
        row("a rare character", "C:\\Users\\\xf6\xce\\src", "C:\\Users\\鑫\\src");
        row("French", "Fran\xe7ois a \xe9t\xe9 ici", "François a été ici");
        row("German that is valid GBK", "Gr\xf6\xdfte", "Größte");
        row("nothing", "", "");
    }

    void readsLegacyText()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, text);
        QCOMPARE(QString::fromStdString(legacyTextToUtf8(bytes.toStdString())), text);
    }

    void anyTwoBytesBecomeUtf8()
    {
        for (int pair = 0x8000; pair <= 0xffff; ++pair) {
            const std::string text = legacyTextToUtf8(std::string{'[', char(pair / 256), char(pair), ']'});
            QVERIFY(text.size() > 3 && QByteArrayView(text).isValidUtf8());
        }
    }

    void readsFilesAndFolders()
    {
        const QTemporaryDir folder;
        test::putFile(folder.filePath("b/中文.txt"), "text");
        test::putFile(folder.filePath(".a"), QByteArray(5 << 20, 'x'));
        const Host &host = realHost();
        QCOMPARE(host.list(folder.path()), (QStringList{".a", "b"}));
        QCOMPARE(host.list({}), QStringList());
        QCOMPARE(host.kindOf(folder.filePath("b")), FileKind::Folder);
        QCOMPARE(host.kindOf(folder.filePath("b/中文.txt")), FileKind::File);
        QCOMPARE(host.kindOf(folder.filePath("c")), FileKind::Missing);
        QCOMPARE(host.kindOf(test::programPath("gpuwiz-test-child")), FileKind::Program);
        QCOMPARE(host.read(folder.filePath("b/中文.txt")), QByteArray("text"));
        QCOMPARE(host.read(folder.filePath(".a")).value_or(QByteArray()).size(), 4 << 20);
        QVERIFY(!host.read(folder.filePath("b")));
        QCOMPARE(host.canonical(folder.filePath("c")), folder.filePath("c"));
        QVERIFY(host.freeSpace(folder.filePath("not/made/yet")) > 0);
    }

    void measuresTheMachine()
    {
        const std::shared_ptr<void> awake = keepAwake();
        const SystemLoad load = systemLoad();
        QVERIFY(load.busyTicks > 0 && load.busyTicks <= load.totalTicks);
        QVERIFY(load.availableMemory > 0 && load.availableMemory <= load.totalMemory);
        QVERIFY(realHost().cores() >= 1);
    }

    void takesTheTightestControlGroup()
    {
        const QTemporaryDir root;
        test::putFile(root.filePath("proc/self/cgroup"), "0::/outer/inner\n");
        QVERIFY(!readGroupLimits(root.path()).totalMemory);
        const QString outer = root.filePath("sys/fs/cgroup/outer/");
        test::putFile(outer + "cpu.max", "250000 100000\n");
        test::putFile(outer + "memory.max", "8000\n");
        test::putFile(outer + "memory.current", "7000\n");
        test::putFile(outer + "memory.stat", "anon 4000\ninactive_file 2000\nactive_file 1000\n");
        test::putFile(outer + "inner/cpu.max", "max 100000\n");
        test::putFile(outer + "inner/memory.max", "max\n");
        const GroupLimits limits = readGroupLimits(root.path());
        QCOMPARE(limits.cores, 3);
        QCOMPARE(limits.totalMemory, 8000);
        QCOMPARE(limits.availableMemory, 4000);
    }

    void readsOlderControlGroupsInAContainer()
    {
        const QTemporaryDir root;
        test::putFile(root.filePath("proc/self/cgroup"), "4:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f\n");
        const QString groups = root.filePath("sys/fs/cgroup/");
        test::putFile(groups + "cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
        test::putFile(groups + "cpu,cpuacct/cpu.cfs_period_us", "100000\n");
        test::putFile(groups + "memory/memory.limit_in_bytes", "4096\n");
        test::putFile(groups + "memory/memory.usage_in_bytes", "1024\n");
        const GroupLimits limits = readGroupLimits(root.path());
        QCOMPARE(limits.cores, 2);
        QCOMPARE(limits.availableMemory, 3072);
    }
};

GPUWIZ_SUITE(SystemTest)
#include "system_test.moc"
