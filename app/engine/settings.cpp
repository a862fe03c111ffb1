#include "engine/settings.h"

#include "core/application.h"
#include "core/json_fields.h"
#include "engine/credentials.h"
#include "host/system.h"

namespace gpuwiz
{

QStringList namesOf(Theme /*tag*/)
{
    return {"system", "light", "dark"};
}

template <class Io>
void describe(Io &io, Settings &settings)
{
    io("language", settings.language);
    io("theme", settings.theme);
    io("extra_locations", settings.extraLocations);
    io("proxy", settings.network.proxy);
    io("github_mirror", settings.network.githubMirror);
    io("pip_index", settings.network.pipIndex);
    io.ifSet("mirrors", settings.network.mirrors);
    io.ifSet("nvidia_mirror", settings.network.nvidiaMirror);
    io.ifSet("conda_mirror", settings.network.condaMirror);
    io.ifSet("git_mirror", settings.network.gitMirror);
    io.ifSet("tools_folder", settings.toolsFolder);
}

namespace
{

constexpr int settingsFormat = 1;
constexpr int choicesFormat = 1;

QString settingsPath()
{
    return configFolder() + "/settings.json";
}

const QMap<QString, QString> &chinaMirrors()
{
    static const QMap<QString, QString> mirrors{
        {"nvidia_mirror", "https://developer.download.nvidia.cn/compute/"},
        {"conda_mirror", "https://mirrors.tuna.tsinghua.edu.cn/anaconda/cloud/conda-forge"},
        {"git_mirror", "https://registry.npmmirror.com/-/binary/git-for-windows/"},
        {"pip_index", "https://pypi.tuna.tsinghua.edu.cn/simple"}};
    return mirrors;
}

} // namespace

QMap<QString, QString *> textFieldsOf(Settings &settings)
{
    NetworkSettings &network = settings.network;
    return {{"proxy", &network.proxy},
            {"github_mirror", &network.githubMirror},
            {"mirrors", &network.mirrors},
            {"pip_index", &network.pipIndex},
            {"nvidia_mirror", &network.nvidiaMirror},
            {"conda_mirror", &network.condaMirror},
            {"git_mirror", &network.gitMirror},
            {"tools_folder", &settings.toolsFolder}};
}

void useMirrorsOf(Region region, Settings &settings)
{
    for (const auto &[name, mirror] : chinaMirrors().asKeyValueRange()) {
        QString &field = *textFieldsOf(settings)[name];
        if (region == Region::MainlandChina)
            field = mirror;
        else if (field == mirror)
            field.clear();
    }
}

Region regionOf(Settings settings)
{
    const NetworkSettings before = settings.network;
    useMirrorsOf(Region::World, settings);
    // The pip index alone may have been typed by anyone.
    settings.network.pipIndex = before.pipIndex;
    return settings.network == before ? Region::World : Region::MainlandChina;
}

Result<Settings> loadSettings()
{
    if (!QFileInfo::exists(settingsPath()))
        return Settings();
    Result<Settings> settings = loadJsonFile<Settings>(settingsPath(), settingsFormat, UnknownKeys::Ignore);
    // The first release, or an editor, may have left a password readable by others.
    Secrets secrets;
    hidden(settings.valueOr({}).network, secrets);
    if (!secrets.isEmpty() && currentOs() != Os::Windows)
        QFile::setPermissions(settingsPath(),
                              QFile::permissions(settingsPath()) & (QFile::ReadOwner | QFile::WriteOwner));
    return settings;
}

Result<> saveSettings(const Settings &settings)
{
    return replaceJsonFile(settingsPath(), settingsFormat, settings, Readers::OwnerOnly);
}

Result<Choices> loadChoices(const QString &path)
{
    Result<Choices> choices = loadJsonFile<Choices>(path, choicesFormat, UnknownKeys::Reject);
    if (!choices)
        return choices;
    for (const auto field :
         {&Choices::sourceDir, &Choices::buildDir, &Choices::installDir, &Choices::downloadsDir,
          &Choices::cudaDir, &Choices::cudnnDir, &Choices::compiler, &Choices::cmake, &Choices::python}) {
        QString &typed = (*choices).*field;
        // Choices for a Linux machine, opened on Windows, must not gain a drive.
        if (currentOs() != Os::Windows || !typed.startsWith('/'))
            typed = cleanUserPath(typed, QFileInfo(path).absolutePath());
    }
    return choices;
}

Result<> saveChoices(const QString &path, const Choices &choices, Secrets secrets)
{
    const Choices masked = hidden(choices, secrets);
    const Result<> stored = storeCredentials(masked, secrets);
    return stored ? saveJsonFile(path, choicesFormat, masked) : stored;
}

} // namespace gpuwiz
