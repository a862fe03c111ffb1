#pragma once

#include "host/host.h"

namespace gpuwiz::test
{

ProcessResult printing(const QByteArray &output, int exitCode = 0);

// A machine in memory. As on Windows itself, its Windows paths and registry keys ignore case.
class FakeHost final : public Host
{
public:
    using Program = std::function<ProcessResult(const QStringList &arguments)>;

    explicit FakeHost(Os os);

    void addFile(const QString &path, const QByteArray &bytes = {});
    void addLink(const QString &path, const QString &target);
    void addProgram(const QString &path, const Program &program);
    void addProgram(const QString &path, const ProcessResult &result);
    void addKey(const QString &key, const QMap<QString, QString> &values = {},
                RegistryView view = RegistryView::Native);
    void remove(const QString &path);
    void prependToPath(const QString &folder);

    Environment variables;
    SystemLoad memory{.totalMemory = qint64(32) << 30, .availableMemory = qint64(24) << 30};
    qint64 diskFree = qint64(200) << 30;

    Os os() const override { return m_os; }
    Environment environment() const override { return variables; }
    SystemLoad load() const override { return memory; }
    int cores() const override { return 8; }
    FileKind kindOf(const QString &path) const override;
    QStringList list(const QString &folder) const override;
    std::optional<QByteArray> read(const QString &path) const override;
    QString canonical(const QString &path) const override;
    qint64 freeSpace(const QString & /*path*/) const override { return diskFree; }
    QStringList registryKeys(const QString &key, RegistryView view) const override;
    QMap<QString, QString> registryValues(const QString &key, RegistryView view) const override;
    ProcessResult run(const Command &command, const ProcessOptions &options) const override;

private:
    // A file, link, program or registry key. Folders are implied by what lies below them.
    struct Node {
        QString path;
        QByteArray bytes;
        QString linkTarget;
        Program program;
        QMap<QString, QString> values;
    };

    QString folded(const QString &path) const { return m_os == Os::Windows ? path.toLower() : path; }
    Node &add(const QString &path);

    Os m_os;
    QMap<QString, Node> m_nodes;
};

} // namespace gpuwiz::test
