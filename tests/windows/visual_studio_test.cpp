#include "detect/scan.h"
#include "host/host.h"
#include "plan/health.h"
#include "support/suite.h"
#include "windows/made_up_windows.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace std::chrono_literals;
using test::MadeUpWindows;

namespace
{

Machine scan()
{
    return scanMachine(realHost(), {.toolTimeout = 60s});
}

bool flagsMissingIntegration(const Machine &machine)
{
    return std::ranges::any_of(judgeMachine(machine), [](const ToolRow &row) {
        return std::ranges::find(row.findings, "cuda-toolset-missing", &Finding::cause) != row.findings.end();
    });
}

} // namespace

// The real detection, planning and cmake.exe, against a made-up Visual Studio and CUDA.
class VisualStudioTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!MadeUpWindows::isPossible())
            QSKIP("Needs the Wine prefix and the cmake.exe of installer/windows/with-wine.sh");
        m_windows = std::make_unique<MadeUpWindows>();
    }

    void cleanup() { m_windows.reset(); }

    void findsWhatIsInstalled()
    {
        const Machine machine = scan();
        QCOMPARE(machine.visualStudios.size(), 1);
        const VisualStudio &studio = machine.visualStudios.first();
        QCOMPARE(studio.name, "Visual Studio Build Tools 2019");
        QCOMPARE(studio.toolsets.value(0).version.toString(), "14.29.30133");
        QCOMPARE(machine.windowsSdks.value(0).version.toString(), "10.0.19041.0");
        QCOMPARE(machine.cudaToolkits.value(0).version.toString(), "11.8.89");
        QCOMPARE(machine.cudaToolkits.value(0).newestMsc, 1939);
        QVERIFY(machine.cmakes.value(0).generators.contains("Visual Studio 16 2019"));
        QVERIFY(flagsMissingIntegration(machine));
    }

private:
    std::unique_ptr<MadeUpWindows> m_windows;
};

GPUWIZ_SUITE(VisualStudioTest)
#include "visual_studio_test.moc"
