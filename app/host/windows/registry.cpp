#include "host/platform.h"

#include "host/windows/win32.h"

#include <QtEndian>

#include <array>
#include <vector>

namespace gpuwiz::platform
{
namespace
{

struct KeyCloser {
    void operator()(HKEY key) const { RegCloseKey(key); }
};
using Key = std::unique_ptr<std::remove_pointer_t<HKEY>, KeyCloser>;

Key openKey(const QString &path, RegistryView view)
{
    const QMap<QString, HKEY> hives{{"HKLM", HKEY_LOCAL_MACHINE}, {"HKCU", HKEY_CURRENT_USER}};
    HKEY hive = hives.value(path.section('\\', 0, 0).toUpper());
    const REGSAM access = KEY_READ | (view == RegistryView::Bits32 ? KEY_WOW64_32KEY : KEY_WOW64_64KEY);
    HKEY key = nullptr;
    if (hive == nullptr || RegOpenKeyExW(hive, wide(path.section('\\', 1)), 0, access, &key) != ERROR_SUCCESS)
        return {};
    return Key(key);
}

QString expanded(const QString &text)
{
    std::vector<wchar_t> buffer(ExpandEnvironmentStringsW(wide(text), nullptr, 0) + 1);
    ExpandEnvironmentStringsW(wide(text), buffer.data(), DWORD(buffer.size()));
    return QString::fromWCharArray(buffer.data());
}

QString asText(DWORD type, QByteArrayView data)
{
    if (type == REG_DWORD && data.size() == sizeof(quint32))
        return QString::number(qFromUnaligned<quint32>(data.data()));
    if (type == REG_QWORD && data.size() == sizeof(quint64))
        return QString::number(qFromUnaligned<quint64>(data.data()));
    if (type != REG_SZ && type != REG_EXPAND_SZ && type != REG_MULTI_SZ)
        return {};
    // Installers store text with any number of terminators, none included.
    const QString text = QString::fromUtf16(reinterpret_cast<const char16_t *>(data.data()), data.size() / 2);
    if (type == REG_MULTI_SZ)
        return text.split(QChar::Null, Qt::SkipEmptyParts).join('\n');
    const QString first = text.section(QChar::Null, 0, 0);
    return type == REG_EXPAND_SZ ? expanded(first) : first;
}

} // namespace

QStringList registryKeys(const QString &key, RegistryView view)
{
    const Key opened = openKey(key, view);
    QStringList names;
    std::array<wchar_t, 256> name{};
    while (opened &&
           RegEnumKeyW(opened.get(), DWORD(names.size()), name.data(), DWORD(name.size())) == ERROR_SUCCESS)
        names << QString::fromWCharArray(name.data());
    names.sort();
    return names;
}

QMap<QString, QString> registryValues(const QString &key, RegistryView view)
{
    const Key opened = openKey(key, view);
    DWORD count = 0;
    DWORD longestName = 0;
    DWORD longestData = 0;
    if (!opened || RegQueryInfoKeyW(opened.get(), nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                                    &count, &longestName, &longestData, nullptr, nullptr) != ERROR_SUCCESS)
        return {};

    QMap<QString, QString> values;
    std::vector<wchar_t> name(longestName + 1);
    std::vector<BYTE> data(longestData + sizeof(wchar_t));
    for (DWORD index = 0; index < count; ++index) {
        auto nameSize = DWORD(name.size());
        auto dataSize = DWORD(data.size());
        DWORD type = REG_NONE;
        if (RegEnumValueW(opened.get(), index, name.data(), &nameSize, nullptr, &type, data.data(),
                          &dataSize) == ERROR_SUCCESS)
            values.insert(QString::fromWCharArray(name.data()),
                          asText(type, {data.data(), qsizetype(dataSize)}));
    }
    return values;
}

} // namespace gpuwiz::platform
