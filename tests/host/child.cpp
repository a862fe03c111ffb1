// A program that behaves, or misbehaves, as its first argument says.

#include "core/files.h"
#include "host/host.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <csignal>
#include <cstdio>
#include <map>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <unistd.h>
#endif

using namespace gpuwiz;

namespace
{

void print(const QString &text)
{
    writeToStream(StandardStream::Output, text);
}

int hang(const QStringList & /*arguments*/ = {})
{
    QThread::sleep(120);
    return 0;
}

int crash(const QStringList & /*arguments*/)
{
#ifdef Q_OS_WIN
    TerminateProcess(GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
#else
    signal(SIGSEGV, SIG_DFL); // a sanitizer would turn it into an exit status
    raise(SIGSEGV);
#endif
    return 0;
}

// Holds a lock for as long as it lives, which is how the tests know whether it does.
int hold(const QStringList &arguments)
{
#ifndef Q_OS_WIN
    if (arguments.contains("own-group"))
        setpgid(0, 0);
    if (arguments.contains("stubborn"))
        std::signal(SIGTERM, SIG_IGN);
#endif
    QLockFile lock(arguments.value(0));
    lock.lock();
    return hang();
}

// Starts a holder that shares this program's output.
int spawn(const QStringList &arguments)
{
    QProcess holder;
    holder.setProcessChannelMode(QProcess::ForwardedChannels);
    holder.start(QCoreApplication::applicationFilePath(), QStringList{"hold"} + arguments);
    while (QFileInfo(arguments.value(0)).size() == 0)
        QThread::msleep(10);
    print("spawned");
    if (arguments.contains("leave"))
        std::_Exit(0);
    return hang();
}

// Plays the wizard, running this program again with the remaining arguments.
int supervise(const QStringList &arguments)
{
    const ProcessOptions options{.onOutput = [](QByteArrayView bytes) { print(QString::fromUtf8(bytes)); }};
    cancelOnInterrupt(options.cancel);
    const ProcessResult result = runProcess({QCoreApplication::applicationFilePath(), arguments}, options);
    print(result.ending == Ending::Cancelled ? "cancelled" : "ended");
    return 0;
}

int echo(const QStringList &arguments)
{
    for (const QString &argument : arguments)
        print('[' + argument + ']');
    return 0;
}

// Writes the other arguments to the file that the first names, and counts them in the exit code.
int record(const QStringList &arguments)
{
    return writeFile(arguments.value(0), arguments.mid(1).join('\n').toUtf8()) ? int(arguments.size()) - 1
                                                                               : -1;
}

int showVariables(const QStringList &names)
{
    for (const QString &name : names)
        print('[' + qEnvironmentVariable(qPrintable(name), "unset") + ']');
    return 0;
}

int showFolder(const QStringList & /*arguments*/)
{
    print(QDir::currentPath());
    return 0;
}

int fail(const QStringList &arguments)
{
    print("out ");
    writeToStream(StandardStream::Error, "error");
    return arguments.value(0).toInt();
}

int readInput(const QStringList & /*arguments*/)
{
    return std::getchar() == EOF ? 0 : 1;
}

int flood(const QStringList &arguments)
{
    const QString block = QString("a line of a compiler's chatter\n").repeated(1000);
    for (int left = arguments.value(0).toInt(); left > 0; left -= 1000)
        print(block);
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    // Later releases of Qt would add a warning about the C locale to the output that the tests compare.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QCoreApplication application(argc, argv);
    const std::map<QString, int (*)(const QStringList &)> modes{
        {"crash", crash},       {"echo", echo},   {"fail", fail},           {"flood", flood},
        {"folder", showFolder}, {"hang", hang},   {"hold", hold},           {"read", readInput},
        {"record", record},     {"spawn", spawn}, {"supervise", supervise}, {"variables", showVariables}};
    const QStringList arguments = QCoreApplication::arguments();
    const auto mode = modes.find(arguments.value(1));
    return mode == modes.end() ? 2 : mode->second(arguments.mid(2));
}
