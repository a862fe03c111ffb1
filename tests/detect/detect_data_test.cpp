#include "core/json.h"
#include "detect/gpu_catalog.h"
#include "detect/machine_file.h"
#include "detect/made_up_parts.h"
#include "detect/parsers.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::detect;
using namespace gpuwiz::test;

namespace
{

const char *const hostConfig = R"(
#if (__GRCO_CLANG_COMPILER__ == 1) && ((__clang_major__ < 16) || (__clang_major__ > 18))
#error -- unsupported Grace clang version!
#endif
#if __GNUC__ > 13

#error -- unsupported GNU version! gcc versions later than 13 are not supported!
#endif /* __GNUC__ > 12 */
#if (__clang_major__ >= 16) || (__clang_major__ < 3)
#error -- unsupported HOS clang version!
#endif
#if (__clang_major__ >= 18) || (__clang_major__ < 3)
#error -- unsupported clang version!
#endif
#if _MSC_VER < 1910 || _MSC_VER >= 1950
#error -- unsupported Microsoft Visual Studio version!
#elif _MSC_VER >= 1910 && _MSC_VER < 1910
#endif
)";

// Every value of a JSON tree changed to another of its type, so that a field that is not read back shows.
QJsonValue altered(const QString &key, const QJsonValue &value)
{
    static const Variables others{
        {"os", "linux"}, {"fault", "hung"}, {"vendor", "intel"}, {"family", "clang"}};
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (const QString &name : object.keys())
            object[name] = altered(name, object[name]);
        return object;
    }
    if (value.isArray()) {
        QJsonArray array;
        for (const auto &element : value.toArray())
            array << altered(key, element);
        return array;
    }
    if (value.isBool())
        return !value.toBool();
    if (value.isDouble())
        return value.toInteger() + (key == "format" ? 0 : 7);
    return others.value(key, "7.07");
}

QByteArray mutated(QByteArray bytes, QRandomGenerator &random)
{
    const QByteArrayList pieces{
        "99999999999999999999", ",", "\n", "\"", "{", "[", ".", "#if ", "\xff", QByteArray(1, '\0'),
        QByteArray(5000, '1')};
    for (int edits = random.bounded(1, 6); edits > 0; --edits)
        bytes.replace(random.bounded(bytes.size() + 1), random.bounded(4),
                      pieces[random.bounded(pieces.size())]);
    return bytes.left(random.bounded(bytes.size() * 2 + 1));
}

} // namespace

class DetectDataTest : public QObject
{
    Q_OBJECT

private slots:
    void hostConfigIgnoresDecoys()
    {
        const HostLimits limits = parseHostConfig(hostConfig);
        QCOMPARE(QList<int>({limits.newestGcc, limits.newestClang, limits.oldestMsc, limits.newestMsc}),
                 QList<int>({13, 17, 1910, 1949}));
        QCOMPARE(parseHostConfig(
                     "#if _MSC_VER < 1600 || _MSC_VER > 1911\n#error -- unsupported Microsoft Visual Studio")
                     .newestMsc,
                 1911);
    }

    void driverOutputIsRead()
    {
        const SmiReport report =
            parseSmiQuery("WARNING: infoROM is corrupted\nNVIDIA GB10, 580.95.05, [N/A], 0x2E1210DE, 12.1\n"
                          "Tesla K80, 580.95.05, 11441, [N/A], [N/A]\n");
        QCOMPARE(report.gpus.size(), 2);
        QCOMPARE(report.gpus[0].arch, 121);
        QCOMPARE(report.gpus[0].memory, 0);
        QCOMPARE(report.gpus[1].arch, 0);
        QCOMPARE(
            parseSmiCudaVersion("| NVIDIA-SMI 610.43.02  KMD Version: 610.43.02  CUDA UMD Version: 13.3 |"),
            "13.3"_v);
        QVERIFY(!parseSmiCudaVersion("Driver Version: 550.1  CUDA Version: N/A |\n| 0.5").isKnown());
        QCOMPARE(parseWindowsDriverVersion("31.0.15.5161").toString(), "551.61");
        QCOMPARE(parseWindowsDriverVersion("32.0.16.502").toString(), "605.02");
        QCOMPARE(parseGpuCodes("sm_90\r\nsm_90a\r\nsm_110\r\nsm_103\r\n"), QList<int>({90, 103, 110}));
    }

    void vswhereBytesAreRepaired()
    {
        // The last character of the description ends in the byte of a backslash.
        const QList<VisualStudio> studios = parseVisualStudios(
            "[\r\n  {\r\n    \"displayName\": \"\xc9\xfa\xb3\xc9\",\r\n    \"description\": \"\x95\x5c\",\r\n"
            "    \"installationPath\": \"D:\\\\工具\\\\VS\"\r\n  }\r\n]\r\n");
        QCOMPARE(pathsOf(studios), QStringList{"D:/工具/VS"});
    }

    void junkGivesNothingAbsurd()
    {
        const QByteArrayList seeds{hostConfig,
                                   "NVIDIA T4, 550.54.14, 15360, 0x1EB810DE, 7.5\n",
                                   "sm_75\nsm_120\n",
                                   "31.0.15.5161",
                                   "#define A A\n#define __GNUC__ 12\n#define __GLIBC__ 2\n",
                                   "device\t86\t1\tx\n",
                                   "\n10de  N\n\t1d13  G [M]\n",
                                   R"({"generators":[{"name":"Ninja"}],"version":{"string":"4.1.0"}})",
                                   R"([{"installationPath":"C:\\VS","installationVersion":"17.1.2.3"}])"};
        QRandomGenerator random(20240229);
        for (int round = 0; round < 900; ++round) {
            const QByteArray bytes = mutated(seeds[round % seeds.size()], random);
            const QString text = QString::fromUtf8(bytes);
            for (const Gpu &gpu : parseSmiQuery(text).gpus)
                QVERIFY(gpu.memory >= 0 && gpu.arch >= 0 && gpu.arch < 1000 && gpu.name.size() <= 200);
            for (const VisualStudio &studio : parseVisualStudios(bytes))
                QVERIFY(!studio.path.isEmpty() && !studio.path.contains('\\'));
            const HostLimits limits = parseHostConfig(text);
            QVERIFY(std::min({limits.newestGcc, limits.newestClang, limits.oldestMsc, limits.newestMsc}) >=
                    0);
            QVERIFY(std::ranges::is_sorted(parseGpuCodes(text)));
            QVERIFY(parseCompilerMacros(text).libstdcxx >= 0);
            QVERIFY(!parseCMakeCapabilities(bytes).generators.contains(QString()));
            QVERIFY(parseWindowsDriverVersion(text) < "1000"_v);
            QVERIFY(parseChildRecords(text, "device").size() <= text.count("device"));
            QVERIFY(!parsePciName(text, "10de:1d13").contains('\n'));
            QVERIFY(!plainExcerpt(text, 80).contains(QChar(0)));
            QCOMPARE(macroNumber("#define A A\n" + text, "A"), -1);
        }
    }

    void cardsAreFoundAsPeopleTypeThem()
    {
        const Variables best{{"3060", "GeForce RTX 3060"},
                             {"rtx3060 ti", "GeForce RTX 3060 Ti"},
                             {"mx 250", "GeForce MX250"},
                             {"ＲＴＸ４０９０显卡", "GeForce RTX 4090"},
                             {"a100", "A100"},
                             {"t4", "Tesla T4"},
                             {"orin nano", "Jetson Orin Nano"},
                             {"NVIDIA GeForce RTX 4070 Laptop GPU", "GeForce RTX 4070"},
                             {"radeon 6800", ""},
                             {" ", ""}};
        for (const auto &[typed, name] : best.asKeyValueRange())
            QCOMPARE(searchGpuModels(typed).value(0).name, name);
        QCOMPARE(searchGpuModels("ampere").value(0).family, "Ampere");
        QCOMPARE(searchGpuModels("sm_89").value(0).arch, 89);
    }

    void everyModelLeadsBackToItsArchitecture()
    {
        QVERIFY(knownArchitectures().size() > 20);
        for (const int arch : knownArchitectures()) {
            QVERIFY(!familyOfArchitecture(arch).isEmpty());
            for (const GpuModel &model : searchGpuModels(QString("sm_%1").arg(arch)))
                QVERIFY2(guessArchitecture({}, "NVIDIA " + model.name) == arch, qPrintable(model.name));
        }
        QCOMPARE(guessArchitecture({}, "NVIDIA RTX 4000 Ada Generation"), 89);
        QCOMPARE(guessArchitecture({}, "Tesla V100-SXM2-16GB"), 70);
        // One name covered a Fermi and a Kepler chip.
        QCOMPARE(guessArchitecture("10de:0f02", "GeForce GT 730"), 21);
        QCOMPARE(guessArchitecture("10de:ffff", "Graphics Device"), 0);
    }

    void savedMachineComesBackWhole()
    {
        FakeHost host = windowsWorkstation("17.14.1.1", {"14.44.35207"});
        installWindowsCuda(host, "12.4.131");
        Machine machine = scanMachine(host);
        machine.gpus.resize(1);
        machine.drivers.resize(1);
        machine.cudnns.resize(1);
        machine.openCls.resize(1);
        machine.compilers.resize(1);
        const QTemporaryDir folder;
        for (const QJsonValue &json :
             {QJsonValue(machineToJson(machine)), altered({}, machineToJson(machine))}) {
            putFile(folder.filePath("doctor.json"), printJson({{"tools", QJsonArray()}, {"machine", json}}));
            const Result<Machine> loaded = loadMachineFile(folder.filePath("doctor.json"));
            QCOMPARE(loaded.error(), QString());
            QCOMPARE(machineToJson(*loaded), json.toObject());
        }
    }

    void badMachineFileNamesTheCause()
    {
        const Variables cases{
            {R"({"findings": []})", "does not describe a machine"},
            {R"({"machine": {"format": 2, "os": "linux"}})", "newer"},
            {R"({"machine": {"format": 1, "os": "linux", "cores": 0}})", "cores"},
            {R"({"machine": {"format": 1, "os": "linux", "gits": [{"path": "/g", "version": "x"}]}})",
             "gits[0].version"},
            {"{", "line 1"}};
        const QTemporaryDir folder;
        for (const auto &[text, cause] : cases.asKeyValueRange()) {
            putFile(folder.filePath("m.json"), text.toUtf8());
            const QString error = loadMachineFile(folder.filePath("m.json")).error();
            QVERIFY2(error.contains(cause) && error.contains("m.json"), qPrintable(error));
        }
    }
};

GPUWIZ_SUITE(DetectDataTest)
#include "detect_data_test.moc"
