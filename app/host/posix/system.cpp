#include "host/platform.h"

#include "host/chinese_text.h"
#include "host/control_group.h"

#include <QThread>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include <iconv.h>
#include <unistd.h>

namespace gpuwiz
{
namespace
{

std::string latin1ToUtf8(std::string_view bytes)
{
    return QString::fromLatin1(bytes.data(), qsizetype(bytes.size())).toStdString();
}

class Gb18030Decoder
{
public:
    Gb18030Decoder() = default;
    Q_DISABLE_COPY_MOVE(Gb18030Decoder)
    ~Gb18030Decoder()
    {
        if (isOpen())
            iconv_close(m_converter);
    }

    bool isOpen() const { return reinterpret_cast<intptr_t>(m_converter) != -1; }

    // Whatever cannot be decoded is kept as Latin-1.
    std::string decode(std::string_view bytes)
    {
        std::string text(bytes.size() * 2, '\0');
        char *input = const_cast<char *>(bytes.data());
        char *output = text.data();
        size_t inputLeft = bytes.size();
        size_t outputLeft = text.size();
        iconv(m_converter, &input, &inputLeft, &output, &outputLeft);
        text.resize(text.size() - outputLeft);
        return text + latin1ToUtf8({input, inputLeft});
    }

private:
    iconv_t m_converter = iconv_open("UTF-8", "GB18030");
};

FILE *fileOf(StandardStream stream)
{
    return stream == StandardStream::Output ? stdout : stderr;
}

std::atomic<const CancelToken *> interruptToken;
std::atomic_bool isOutputCut;

} // namespace

Os currentOs()
{
    return Os::Linux;
}

Environment currentEnvironment()
{
    return platform::processEnvironment();
}

std::string legacyTextToUtf8(std::string_view bytes)
{
    thread_local Gb18030Decoder decoder;
    return decoder.isOpen() && looksLikeGbk(bytes) ? decoder.decode(bytes) : latin1ToUtf8(bytes);
}

void cancelOnInterrupt(const CancelToken &token)
{
    // Never freed: a handler may be reading the previous one.
    interruptToken = new CancelToken(token);
    struct sigaction action = {};
    action.sa_handler = [](int /*signal*/) { interruptToken.load()->cancel(); };
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Under nohup, a closed terminal is meant to change nothing.
    struct sigaction previous = {};
    sigaction(SIGHUP, nullptr, &previous);
    if (previous.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, nullptr);
}

void writeToStream(StandardStream stream, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    const auto size = size_t(bytes.size());
    const bool isWritten =
        std::fwrite(bytes.constData(), 1, size, fileOf(stream)) == size && std::fflush(fileOf(stream)) == 0;
    if (!isWritten && stream == StandardStream::Output && (errno == ENOSPC || errno == EDQUOT))
        isOutputCut = true;
}

bool outputRanOutOfSpace()
{
    return isOutputCut;
}

bool streamTakesColour(StandardStream stream)
{
    return isatty(fileno(fileOf(stream))) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR") &&
           qgetenv("TERM") != "dumb";
}

bool hasDesktop()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

std::shared_ptr<void> keepAwake()
{
    // The lock lasts as long as the program that holds it. Without systemd this ends at once.
    return runInBackground(
        {"/usr/bin/systemd-inhibit",
         {"--what=sleep", "--who=GPU Build Wizard", "--why=Building", "sleep", "infinity"}});
}

SystemLoad systemLoad()
{
    SystemLoad load;
    // "cpu user nice system idle iowait irq softirq steal"
    const QByteArray statistics = realHost().read("/proc/stat").value_or(QByteArray());
    const QList<QByteArray> ticks = statistics.left(statistics.indexOf('\n')).simplified().split(' ');
    for (const QByteArray &field : ticks.mid(1, 8))
        load.totalTicks += field.toLongLong();
    load.busyTicks = load.totalTicks - ticks.value(4).toLongLong() - ticks.value(5).toLongLong();

    const QByteArray memory = realHost().read("/proc/meminfo").value_or(QByteArray());
    const qint64 total = namedNumber(memory, "MemTotal:") * 1024;
    const qint64 available = namedNumber(memory, "MemAvailable:") * 1024;
    const GroupLimits limits = readGroupLimits({});
    load.totalMemory = std::min(total, limits.totalMemory.value_or(total));
    load.availableMemory = std::min(available, limits.availableMemory.value_or(available));
    return load;
}

void platform::makeStandardInputBinary() {}

int platform::usableCores()
{
    // Qt counts the affinity mask.
    const int cores = QThread::idealThreadCount();
    return std::min(cores, readGroupLimits({}).cores.value_or(cores));
}

QStringList platform::registryKeys(const QString & /*key*/, RegistryView /*view*/)
{
    return {};
}

QMap<QString, QString> platform::registryValues(const QString & /*key*/, RegistryView /*view*/)
{
    return {};
}

} // namespace gpuwiz
