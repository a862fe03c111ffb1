#include "host/msvc_environment.h"

#include "core/paths.h"
#include "core/tr.h"
#include "core/version.h"
#include "host/system.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace gpuwiz::msvc
{
namespace
{

constexpr const char *scriptVariable = "GPUWIZ_VCVARSALL";
constexpr QStringView beginMarker = u"GPUWIZ-ENVIRONMENT-BEGIN";
constexpr QStringView endMarker = u"GPUWIZ-ENVIRONMENT-END";

QByteArray asUtf16(QStringView text)
{
    return QStringEncoder(QStringConverter::Utf16LE)(text);
}

QString complaintIn(const QByteArray &output)
{
    const QByteArray bytes = output.right(2000);
    const std::string text =
        bytes.isValidUtf8() ? bytes.toStdString() : legacyTextToUtf8(bytes.toStdString());
    return QString::fromStdString(text).simplified();
}

Environment variablesIn(const QString &listing)
{
    Environment environment;
    for (const QString &line : listing.split("\r\n")) {
        if (const qsizetype equals = line.indexOf('='); equals > 0)
            environment.insert(line.left(equals).toUpper(), line.mid(equals + 1));
    }
    environment.remove(scriptVariable);
    return environment;
}

} // namespace

Environment withoutVisualStudio(Environment environment)
{
    static const QRegularExpression added(
        "^(_*VSCMD_.*|_*DOTNET_(ADD|PREFERRED)_.*|VS\\d+COMNTOOLS|VSINSTALLDIR|VISUALSTUDIOVERSION|DEVENVDIR|"
        "VC(IDE)?INSTALLDIR|VCTOOLS.*|WINDOWSSDK.*|WINDOWSLIBPATH|UCRTVERSION|UNIVERSALCRTSDKDIR|"
        "EXTENSIONSDKDIR|NETFXSDKDIR|FRAMEWORK(DIR|VERSION|40VERSION).*|COMMANDPROMPTTYPE|PLATFORM|"
        "PREFERREDTOOLARCHITECTURE|(EXTERNAL_)?INCLUDE|LIB|LIBPATH)$");
    if (!environment.contains("VSINSTALLDIR") && !environment.contains("VSCMD_VER"))
        return environment;

    QStringList folders = environment.value("PATH").split(';', Qt::SkipEmptyParts);
    for (const char *name : {"VSINSTALLDIR", "WINDOWSSDKDIR"}) {
        QString root = withBackslashes(environment.value(name));
        if (root.isEmpty())
            continue;
        if (!root.endsWith('\\'))
            root += '\\';
        folders.removeIf([&root](const QString &folder) {
            return withBackslashes(folder).startsWith(root, Qt::CaseInsensitive);
        });
    }
    environment.insert("PATH", folders.join(';'));
    environment.removeIf([](Environment::iterator entry) { return added.match(entry.key()).hasMatch(); });
    return environment;
}

Result<Capture> prepareCapture(const MsvcEnvironmentRequest &request, const Environment &base)
{
    for (const QString &version : {request.toolsetVersion, request.sdkVersion}) {
        if (!Version::parse(version))
            return Failure{Tr::tr("\"%1\" is not the version of a toolset or an SDK.").arg(version)};
    }
    if (request.vcvarsall.contains('"'))
        return Failure{Tr::tr("%1 is not a valid path.").arg(request.vcvarsall)};

    const QString script = withBackslashes(request.vcvarsall);
    Capture capture{.environment = withoutVisualStudio(base),
                    .workingDir = script.section('\\', 0, -2) + '\\'};
    capture.environment.insert(scriptVariable, ".\\" + script.section('\\', -1));
    capture.environment.insert("VSCMD_SKIP_SENDTELEMETRY", "1");
    // A stray quote in PATH makes the script fail with "was unexpected at this time".
    capture.environment["PATH"].remove('"');

    QString arguments = "x64";
    if (!request.sdkVersion.isEmpty())
        arguments += ' ' + request.sdkVersion;
    if (!request.toolsetVersion.isEmpty())
        arguments += " -vcvars_ver=" + request.toolsetVersion;
    // The script's exit code proves nothing, hence & and not &&. The inner cmd.exe /u prints Unicode, while
    // the script itself runs as in any prompt.
    capture.cmdArguments =
        QString("/d /v:off /s /c \"\"%%1%\" %2 & \"%COMSPEC%\" /d /u /c \"echo %3& set& echo %4\"\"")
            .arg(QLatin1StringView(scriptVariable), arguments, beginMarker, endMarker);
    return capture;
}

Result<Environment> readCapture(const MsvcEnvironmentRequest &request, const QByteArray &output)
{
    const qsizetype begin = output.indexOf(asUtf16(beginMarker));
    const qsizetype end = output.lastIndexOf(asUtf16(endMarker));
    const QString script = withBackslashes(request.vcvarsall);
    const QString complaint = complaintIn(output.left(begin < 0 ? output.size() : begin));
    if (begin < 0 || end < begin)
        return Failure{Tr::tr("%1 stopped before it had finished. It said: %2").arg(script, complaint)};

    const Environment environment =
        variablesIn(QStringDecoder(QStringConverter::Utf16LE)(output.sliced(begin, end - begin)));
    const Version toolset = Version::find(environment.value("VCTOOLSVERSION"));
    const Version wanted = Version::find(request.toolsetVersion);
    const bool isRight = toolset.isKnown() && toolset.first(wanted.partCount()) == wanted &&
                         environment.value("VSCMD_ARG_TGT_ARCH") == "x64" &&
                         !environment.value("INCLUDE").isEmpty();
    if (!isRight) {
        return Failure{Tr::tr("%1 did not set up the 64-bit MSVC %2. It said: %3")
                           .arg(script, request.toolsetVersion, complaint)};
    }
    return environment;
}

} // namespace gpuwiz::msvc
