#include "run/build_log.h"

#include "core/files.h"

#include <QDateTime>
#include <QDir>

namespace gpuwiz
{

Result<> BuildLog::open(const QString &folder)
{
    constexpr int logsKept = 20;
    QDir logs(folder);
    logs.mkpath(".");
    for (const QString &old :
         logs.entryList({"build-2*-*.log"}, QDir::Files, QDir::Name | QDir::Reversed).mid(logsKept))
        logs.remove(old);
    m_file.setFileName(
        logs.filePath("build-" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz") + ".log"));
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(path(), m_file.errorString());
    return {};
}

void BuildLog::append(std::string_view line)
{
    m_pending.append(line.data(), qsizetype(line.size())).append('\n');
    ++m_lineCount;
    if (m_pending.size() > 1 << 18)
        flush();
}

void BuildLog::flush()
{
    if (!m_pending.isEmpty() && m_file.write(m_pending) != m_pending.size())
        m_ranOutOfSpace = true;
    m_pending.resize(0);
}

} // namespace gpuwiz
