#include "recipes/checkout.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

// Reads the libraries' own sources, unpacked side by side in the folder GPUWIZ_TEST_SOURCES.
class RealSourcesTest : public QObject
{
    Q_OBJECT

    static QString sourcesOf(const QString &pattern)
    {
        const QString folder = qEnvironmentVariable("GPUWIZ_TEST_SOURCES");
        return folder.isEmpty() ? QString()
                                : QDir(folder).entryInfoList({pattern}, QDir::Dirs).value(0).filePath();
    }

    static QByteArray cli(const QStringList &arguments, int expectedStatus)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(programPath("gpuwiz-cli"), arguments + QStringList{"--language", "en"});
        process.waitForFinished(300000);
        const QByteArray output = process.readAll();
        if (process.exitCode() != expectedStatus)
            QTest::qFail(output.constData(), __FILE__, __LINE__);
        return output;
    }

private slots:
    void everyDefinitionIsInTheBuildFiles_data()
    {
        QTest::addColumn<QString>("library");
        QTest::addColumn<QString>("pattern");
        // Those that only another version, or one of CMake's own modules, reads.
        QTest::addColumn<QStringList>("elsewhere");
        QTest::newRow("ggml") << "ggml"
                              << "ggml*" << QStringList{"Vulkan_GLSLC_EXECUTABLE"};
        QTest::newRow("dlib") << "dlib"
                              << "dlib-19*"
                              << QStringList{"CUDA_TOOLKIT_ROOT_DIR", "CUDNN_INCLUDE_PATH",
                                             "CUDNN_LIBRARY_PATH"};
        // OpenCV puts these names together from those of its modules.
        QTest::newRow("opencv") << "opencv"
                                << "opencv-4*" << QStringList{"BUILD_opencv_python3"};
        QTest::newRow("tflite") << "tflite"
                                << "tensorflow-2*" << QStringList();
        QTest::newRow("caffe2") << "caffe2"
                                << "pytorch-1*" << QStringList();
    }

    void everyDefinitionIsInTheBuildFiles()
    {
        QFETCH(const QString, library);
        QFETCH(const QString, pattern);
        QFETCH(const QStringList, elsewhere);
        const QString folder = sourcesOf(pattern);
        if (folder.isEmpty())
            QSKIP("GPUWIZ_TEST_SOURCES lacks these sources");
        QString buildFiles;
        for (QDirIterator file(folder, {"CMakeLists.txt", "*.cmake"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();)
            buildFiles += QString::fromUtf8(fileBytes(file.next()));
        QStringList unknown;
        for (const BuildSettings &settings : recipeCatalog().find(library)->settings)
            unknown << settings.definitions.keys();
        unknown.removeIf([&](const QString &name) {
            return name.startsWith("CMAKE_") || elsewhere.contains(name) ||
                   buildFiles.contains(QRegularExpression("\\b" + name + "\\b"));
        });
        QCOMPARE(unknown.join(' '), QString());
    }

    void caseAnyCastFromAnMsvcLog_data()
    {
        QTest::addColumn<QString>("fix");
        QTest::addColumn<QByteArray>("cast");
        QTest::newRow("the include alone") << "add-includes" << QByteArray("std::any_cast<");
        QTest::newRow("the recipe's patch") << "tflite-any-cast" << QByteArray("absl::any_cast<");
    }

    void caseAnyCastFromAnMsvcLog()
    {
        QFETCH(const QString, fix);
        QFETCH(const QByteArray, cast);
        const QString real = sourcesOf("tensorflow-2.14*");
        if (real.isEmpty())
            QSKIP("GPUWIZ_TEST_SOURCES lacks TensorFlow 2.14");
        const QString common = "tensorflow/lite/delegates/gpu/common/";
        const QStringList files{common + "selectors/operation_selector.cc",
                                common + "tasks/special/conv_pointwise.cc"};
        QMap<QString, QByteArray> originals;
        for (const QString &file : files + QStringList{common + "model.h"})
            originals[file] = fileBytes(real + '/' + file);
        const TestCheckout checkout("tflite", originals);

        QString log;
        for (const QString &file : files) {
            const qsizetype line =
                originals[file].left(originals[file].indexOf("std::any_cast")).count('\n') + 1;
            log += QString("%1(%2,20): error C2039: 'any_cast': is not a member of 'std' [%3]\r\n"
                           "%1(%2,20): error C2065: 'any_cast': undeclared identifier [%3]\r\n")
                       .arg(QString("D:/tensorflow_src/" + file).replace('/', '\\'), QString::number(line),
                            R"(D:\b\tensorflow-lite.vcxproj)");
        }
        const QString logPath = checkout.path("../build.log");
        putFile(logPath, log.toUtf8());

        const QByteArray diagnosis = cli({"diagnose", logPath, "--source", checkout.path()}, 1);
        QVERIFY2(diagnosis.contains("missing-std-include") && diagnosis.contains(fix.toUtf8()),
                 diagnosis.constData());
        cli({"fix", fix, "--log", logPath, "--source", checkout.path()}, 0);
        for (const QString &file : files) {
            QByteArray edited = fileBytes(checkout.path(file));
            QCOMPARE(edited.count("#include <any>\n"), 1);
            QVERIFY(edited.indexOf("#include <any>") < edited.indexOf("namespace tflite"));
            QCOMPARE(edited.replace("#include <any>\n", ""),
                     QByteArray(originals[file]).replace("std::any_cast<", cast));
        }
        cli({"undo"}, 0);
        for (const QString &file : files)
            QCOMPARE(fileBytes(checkout.path(file)), originals[file]);
    }

    void patchesFitTheRealFiles_data()
    {
        QTest::addColumn<QString>("library");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("id");
        QTest::addColumn<qsizetype>("changed");
        const auto row = [](const char *library, const char *pattern, const char *id, qsizetype changed) {
            QTest::newRow(id) << library << pattern << id << changed;
        };
        row("tflite", "tensorflow-2.14*", "tflite-dll-exports", 1);
        row("tflite", "tensorflow-2.14*", "tflite-any-cast", 7);
        row("tflite", "tensorflow-2.14*", "tflite-opencl-name", 1);
        row("tflite", "tensorflow-2.14*", "tflite-opencl-platform", 1);
        row("ggml", "ggml*", "ggml-unoptimised-shaders", 1);
        row("dlib", "dlib-19*", "dlib-probe-architecture", 2);
        row("dlib", "dlib-19*", "dlib-installed-pybind11", 1);
        row("caffe2", "pytorch-1.13*", "caffe2-protobuf-constexpr", 0); // this version rewrites it itself
    }

    void patchesFitTheRealFiles()
    {
        QFETCH(const QString, library);
        QFETCH(const QString, pattern);
        QFETCH(const QString, id);
        QFETCH(const qsizetype, changed);
        const QString real = sourcesOf(pattern);
        if (real.isEmpty())
            QSKIP("GPUWIZ_TEST_SOURCES lacks these sources");
        QMap<QString, QByteArray> originals;
        for (const Patch &patch : recipeCatalog().find(library)->patches) {
            for (const PatchEdit &edit : patch.edits)
                originals[edit.file] = fileBytes(real + '/' + edit.file);
        }
        const TestCheckout checkout(library, originals);
        QCOMPARE(checkout.applyPatch(id, {{"arch.oldest", "86"}}), changed);
        QCOMPARE(checkout.applyPatch(id, {{"arch.oldest", "86"}}), 0);
    }
};

GPUWIZ_SUITE(RealSourcesTest)
#include "real_sources_test.moc"
