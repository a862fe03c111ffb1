#include "detect/fake_host.h"

namespace gpuwiz::test
{
namespace
{

QString registryPath(const QString &key, RegistryView view)
{
    return (view == RegistryView::Native ? "registry/" : "registry32/") + QString(key).replace('\\', '/');
}

} // namespace

ProcessResult printing(const QByteArray &output, int exitCode)
{
    return {.ending = Ending::Exited, .exitCode = exitCode, .output = output};
}

FakeHost::FakeHost(Os os) : m_os(os)
{
    if (os == Os::Linux) {
        variables = {{"PATH", "/usr/local/bin:/usr/bin"}, {"HOME", "/home/user"}};
        return;
    }
    variables = {{"PATH", R"(C:\Windows\System32)"},
                 {"SYSTEMDRIVE", "C:"},
                 {"SYSTEMROOT", R"(C:\Windows)"},
                 {"PROGRAMFILES", R"(C:\Program Files)"},
                 {"PROGRAMFILES(X86)", R"(C:\Program Files (x86))"},
                 {"PROGRAMDATA", R"(C:\ProgramData)"},
                 {"USERPROFILE", R"(C:\Users\用户 1)"},
                 {"LOCALAPPDATA", R"(C:\Users\用户 1\AppData\Local)"}};
}

FakeHost::Node &FakeHost::add(const QString &path)
{
    return m_nodes[folded(path)] = Node{.path = path};
}

void FakeHost::addFile(const QString &path, const QByteArray &bytes)
{
    add(path).bytes = bytes;
}

void FakeHost::addLink(const QString &path, const QString &target)
{
    add(path).linkTarget = target;
}

void FakeHost::addProgram(const QString &path, const Program &program)
{
    add(path).program = program;
}

void FakeHost::addProgram(const QString &path, const ProcessResult &result)
{
    addProgram(path, [result](const QStringList &) { return result; });
}

void FakeHost::addKey(const QString &key, const QMap<QString, QString> &values, RegistryView view)
{
    add(registryPath(key, view)).values = values;
}

void FakeHost::remove(const QString &path)
{
    m_nodes.remove(folded(path));
}

void FakeHost::prependToPath(const QString &folder)
{
    variables["PATH"].prepend(m_os == Os::Windows ? QString(folder).replace('/', '\\') + ';' : folder + ':');
}

FileKind FakeHost::kindOf(const QString &path) const
{
    const QString real = folded(canonical(path));
    if (const auto node = m_nodes.find(real); node != m_nodes.end())
        return node->program ? FileKind::Program : FileKind::File;
    const auto below = m_nodes.lowerBound(real + '/');
    return below != m_nodes.end() && below.key().startsWith(real + '/') ? FileKind::Folder
                                                                        : FileKind::Missing;
}

QStringList FakeHost::list(const QString &folder) const
{
    const QString prefix = folded(canonical(folder)) + '/';
    QStringList names;
    for (auto node = m_nodes.lowerBound(prefix); node != m_nodes.end() && node.key().startsWith(prefix);
         ++node)
        names << node->path.mid(prefix.size()).section('/', 0, 0);
    names.removeDuplicates();
    names.sort();
    return names;
}

std::optional<QByteArray> FakeHost::read(const QString &path) const
{
    const auto node = m_nodes.find(folded(canonical(path)));
    return node == m_nodes.end() ? std::nullopt : std::optional(node->bytes);
}

QString FakeHost::canonical(const QString &path) const
{
    QString real = path.section('/', 0, 0);
    for (const QString &name : path.section('/', 1).split('/', Qt::SkipEmptyParts)) {
        real += '/' + name;
        if (const QString target = m_nodes.value(folded(real)).linkTarget; !target.isEmpty())
            real = canonical(target);
    }
    return real;
}

QStringList FakeHost::registryKeys(const QString &key, RegistryView view) const
{
    return list(registryPath(key, view));
}

QMap<QString, QString> FakeHost::registryValues(const QString &key, RegistryView view) const
{
    return m_nodes.value(folded(registryPath(key, view))).values;
}

ProcessResult FakeHost::run(const Command &command, const ProcessOptions & /*options*/) const
{
    const Program program = m_nodes.value(folded(canonical(command.program))).program;
    return program ? program(command.arguments) : ProcessResult{.error = "No such program"};
}

} // namespace gpuwiz::test
